//! A graph as SVG elements.

use super::list::{Edge, Graph};
use super::placing;
use super::point::Point;
use crate::base::text::clipped;
use crate::tools::draw::paint::escape;
use std::collections::HashMap;

const RADIUS: f64 = 14.0;
/// Between the middles of two edges that join the same vertices.
const LANE: f64 = 11.0;
const ARROW: f64 = 9.0;
const NAME_LENGTH: usize = 4;
/// Around everything, for the vertices and their values.
const MARGIN: Point = Point { x: 46.0, y: 32.0 };

pub struct Figure {
    pub graph: Graph,
    pub size: Point,
    /// The top left corner.
    corner: Point,
    centres: Vec<Point>,
    /// For each vertex, the direction with the most room, where its value stands.
    free: Vec<Point>,
    curves: Vec<Curve>,
}

/// Classes of the style sheet for the vertices and the edges, and the vertices' values.
#[derive(Default)]
pub struct Marks {
    pub vertices: HashMap<usize, &'static str>,
    pub edges: HashMap<usize, &'static str>,
    pub values: Vec<String>,
}

/// A cubic Bézier curve from one rim to another.
struct Curve([Point; 4]);

impl Curve {
    /// Its middle lies about `bend` to the side.
    fn between(from: Point, to: Point, bend: f64) -> Self {
        let pull = (from + to) * 0.5 + (to - from).unit().normal() * (1.7 * bend);
        let [from, to] = [from, to].map(|end| end + (pull - end).unit() * RADIUS);
        Self([from, from + (pull - from) * (2.0 / 3.0), to + (pull - to) * (2.0 / 3.0), to])
    }

    fn around(centre: Point, outwards: Point, reach: f64) -> Self {
        let [left, right] = [0.6, -0.6].map(|side| (outwards + outwards.normal() * side).unit());
        Self([left * RADIUS, left * reach, right * reach, right * RADIUS].map(|way| centre + way))
    }

    fn at(&self, t: f64) -> Point {
        let ([a, b, c, d], s) = (self.0, 1.0 - t);
        a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
    }
}

impl Figure {
    pub fn new(graph: Graph, roots: &[usize]) -> Self {
        let centres = placing::centres(&graph, roots);
        let mut ways: Vec<Vec<Point>> = vec![Vec::new(); centres.len()];
        let mut lanes: HashMap<[usize; 2], Vec<usize>> = HashMap::new();
        for (edge, &Edge { ends: [from, to], .. }) in graph.edges.iter().enumerate() {
            lanes.entry([from.min(to), from.max(to)]).or_default().push(edge);
            if from != to {
                ways[from].push((centres[to] - centres[from]).unit());
                ways[to].push((centres[from] - centres[to]).unit());
            }
        }
        let loops: Vec<Point> = ways.iter().map(|ways| freest(ways)).collect();

        let curve = |(edge, &Edge { ends: [from, to], .. }): (usize, &Edge)| {
            let ends = [from.min(to), from.max(to)];
            let (lane, count) = (lanes[&ends].partition_point(|&it| it < edge), lanes[&ends].len());
            if from == to {
                ways[from].push(loops[from]);
                return Curve::around(centres[from], loops[from], 58.0 + 24.0 * lane as f64);
            }
            let bend = detour(&centres, ends) + LANE * (2 * lane + 1) as f64 - LANE * count as f64;
            Curve::between(centres[from], centres[to], if from < to { bend } else { -bend })
        };
        let curves: Vec<Curve> = graph.edges.iter().enumerate().map(curve).collect();
        let middles = curves.iter().map(|curve| curve.at(0.5));
        let (least, most) = Point::bounds(centres.iter().copied().chain(middles));
        let (corner, size) = ((least - MARGIN).round(), (most - least + MARGIN * 2.0).round());
        let free = ways.iter().map(|ways| freest(ways)).collect();
        Self { graph, size, corner, centres, free, curves }
    }

    /// With the top left corner at the origin. Edges and vertices keep the graph's order.
    pub fn elements(&self, marks: &Marks) -> String {
        let mut out = format!(r#"<g class="graph" transform="translate({})">"#, self.corner * -1.0);
        for (index, (edge, curve)) in self.graph.edges.iter().zip(&self.curves).enumerate() {
            let (mark, [a, b, c, mut d]) = (marks.edges.get(&index).unwrap_or(&""), curve.0);
            out += &format!(r#"<g class="link" data-mark="{mark}">"#);
            if self.graph.is_directed {
                let back = (c - d).unit() * ARROW;
                let [left, right] = [0.45, -0.45].map(|side| d + back + back.normal() * side);
                out += &format!(r#"<path class="tip" d="M{d}L{left}L{right}z"/>"#);
                d = d + back * 0.8;
            }
            out += &format!(r#"<path class="line" d="M{a}C{b} {c} {d}"/>"#);
            if !edge.label.is_empty() {
                // Off the middle, where two edges that cross would have theirs.
                out += &text("weight", curve.at(0.36), &edge.label);
            }
            out += "</g>";
        }
        for (index, name) in self.graph.names.iter().enumerate() {
            let (mark, centre) = (marks.vertices.get(&index).unwrap_or(&""), self.centres[index]);
            let value = marks.values.get(index).map_or("", String::as_str);
            out += &format!(
                r#"<g class="vertex" data-mark="{mark}" transform="translate({centre})"><circle r="{RADIUS}"/>{}{}</g>"#,
                text("name", Point::default(), &clipped(name, NAME_LENGTH)),
                text("value", self.free[index] * (RADIUS + 10.0), value),
            );
        }
        out + "</g>"
    }
}

fn text(class: &str, Point { x, y }: Point, text: &str) -> String {
    // A value grows away from its vertex.
    let side = match x {
        ..-10.0 if class == "value" => " left",
        10.0.. if class == "value" => " right",
        _ => "",
    };
    let x = if side.is_empty() { x } else { x - 4.0 * x.signum() };
    format!(r#"<text class="{class}{side}" x="{x:.1}" y="{y:.1}">{}</text>"#, escape(text))
}

/// The least bend that takes an edge past the other vertices, or else the one that comes nearest to it.
fn detour(centres: &[Point], [from, to]: [usize; 2]) -> f64 {
    let (middle, reach) =
        ((centres[from] + centres[to]) * 0.5, (centres[to] - centres[from]).length());
    let others = (0..centres.len()).filter(|&other| other != from && other != to);
    let near: Vec<Point> = others
        .map(|at| centres[at])
        .filter(|&it| (it - middle).length() < reach / 2.0 + RADIUS)
        .collect();
    let room = |&bend: &f64| {
        let curve = Curve::between(centres[from], centres[to], bend);
        let points = (1..16).map(|step| curve.at(f64::from(step) / 16.0));
        let gaps = points.flat_map(|point| near.iter().map(move |&other| (other - point).length()));
        gaps.fold(RADIUS + 7.0, f64::min)
    };
    let bends = [-42.0, 42.0, -28.0, 28.0, -14.0, 14.0, 0.0].map(|bend| (room(&bend), bend));
    bends.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, bend)| bend)
}

/// Of eight directions, the one farthest from all `ways`.
fn freest(ways: &[Point]) -> Point {
    let compass = [(1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1), (1, 0), (-1, 0), (0, 1)];
    let compass = compass.map(|(x, y)| Point { x: x.into(), y: y.into() }.unit());
    let crowding = |it: &Point| ways.iter().map(|way| way.dot(*it)).fold(0.3, f64::max);
    compass.into_iter().min_by(|a, b| crowding(a).total_cmp(&crowding(b))).unwrap_or_default()
}
