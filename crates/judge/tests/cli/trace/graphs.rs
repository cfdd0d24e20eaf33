//! `// trace: graph`.

use super::fixture;

/// A triangle with a tail, and an edge apart from them.
const EDGES: &str = "6  1 2  2 3  3 1  3 4  5 6";

fn pictures(input: &str) -> Vec<String> {
    let svg = fixture("bridges.rs", "--format svg", input).exits(0).stdout;
    let graphs = svg.lines().filter(|line| line.contains(r#"<g class="graph""#));
    graphs.map(str::to_owned).collect()
}

fn marks<'a>(picture: &'a str, class: &str) -> Vec<&'a str> {
    let start = format!(r#"<g class="{class}" data-mark=""#);
    picture.split(&start).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn the_drawing_marks_the_graph_at_its_end_and_at_each_call() {
    let pictures = pictures(&format!("undirected {EDGES}"));
    let [end, _, _, _, fourth, _, _] = &pictures[..] else { panic!("{pictures:?}") };
    assert_eq!(marks(end, "vertex"), ["finished"; 6]);
    assert_eq!(marks(end, "link"), ["tree", "refused", "tree", "tree", "tree"]);
    let lows = end.split("class=\"value").skip(1).map(|rest| rest.split(['>', '<']).nth(1));
    assert_eq!(lows.flatten().collect::<Vec<_>>(), ["1", "1", "1", "4", "5", "6"]);
    assert_eq!(marks(fourth, "vertex"), ["path", "path", "path", "current", "", ""]);
    assert_eq!(marks(fourth, "link"), ["path", "refused", "path", "path", ""]);
    assert!(!end.contains("class=\"tip\""));
}

#[test]
fn edges_that_are_listed_one_way_have_arrows() {
    let end = &pictures(&format!("directed {EDGES}"))[0];
    assert_eq!(end.matches("class=\"tip\"").count(), 5);
    assert_eq!(marks(end, "link"), ["tree", "tree", "refused", "tree", "tree"]);
}

#[test]
fn a_call_that_turns_back_from_a_visited_vertex_refuses_its_edge() {
    let svg = fixture("weights.rs", "--format svg", "").exits(0).stdout;
    let end = svg.lines().find(|line| line.contains("After the search")).unwrap();
    assert_eq!(marks(end, "link"), ["tree", "refused", "tree"]);
    assert!([">30<", ">c<"].iter().all(|text| end.contains(text)), "{end}");
}

#[test]
fn a_graph_that_is_too_large_leaves_the_tree_and_says_why() {
    let path: String = (1..70).map(|vertex| format!(" {vertex} {}", vertex + 1)).collect();
    let svg = fixture("bridges.rs", "--format svg", &format!("directed 70{path}")).exits(0).stdout;
    assert!(svg.contains("over 64 vertices") && !svg.contains("class=\"graph\""));
    assert_eq!(svg.matches("class=\"item node").count(), 70);
}
