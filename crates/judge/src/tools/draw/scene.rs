//! The trees as SVG elements, for the drawing and for the page. They are measured first and then
//! written item by item, so that their text is never held in memory.

use super::board::Boards;
use super::paint::escape;
use super::shapes::{Shape, class, likeness};
use super::{layout, words};
use crate::instrument::{Forest, Item, ItemKind, Tree};
use indicatif::HumanCount;
use std::io::{self, Write};

const SIBLING_GAP: f64 = 6.0;
const LEVEL_GAP: f64 = 32.0;
/// A tree with more items than this is far wider than a screen. Its parents stand at most `LEAN`
/// to the right of their first branch and its levels stay close, so that its root and its first
/// steps can be seen together.
const LARGE: usize = 200;
const LEAN: f64 = 70.0;

/// What a drawing shows of an item beside its label.
pub trait Dress {
    /// Each with its class in the style sheet.
    fn captions(&self, item: &Item) -> Vec<(&'static str, String)>;

    /// `number` counts the items of all trees.
    fn has_board(&self, number: usize) -> bool;

    fn tooltip(&self, item: &Item) -> String;
}

/// The trees one below another. Each item is a `g.item`, in depth-first order.
pub struct Scene<'a> {
    forest: &'a Forest,
    dress: &'a dyn Dress,
    boards: &'a Boards<'a>,
    /// For the items of all trees.
    spots: Vec<Spot>,
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy)]
struct Spot {
    /// The top centre.
    x: f64,
    y: f64,
    /// The lower edge of the item, and that of the tallest item on its level.
    bottom: f64,
    floor: f64,
}

impl<'a> Scene<'a> {
    pub fn new(forest: &'a Forest, dress: &'a dyn Dress, boards: &'a Boards) -> Self {
        let mut scene = Self { forest, dress, boards, spots: Vec::new(), width: 0.0, height: 0.0 };
        (0..forest.trees.len()).for_each(|search| scene.place(search));
        scene
    }

    fn shape(&self, search: usize, item: &Item, number: usize) -> Shape {
        let board = self.dress.has_board(number).then(|| self.boards.size(&item.picture));
        let label = label(self.forest, search, item);
        Shape { kind: item.kind, label, captions: self.dress.captions(item), board }
    }

    fn place(&mut self, search: usize) {
        let tree = &self.forest.trees[search];
        let numbered = tree.iter().zip(self.spots.len()..);
        let (widths, heights): (Vec<f64>, Vec<f64>) =
            numbered.map(|(item, number)| self.shape(search, item, number).size()).unzip();
        let parents: Vec<_> = tree.iter().map(|item| item.parent).collect();
        let (lean, most_gaps) = if tree.len() > LARGE { (LEAN, 1.5) } else { (f64::INFINITY, 4.0) };
        let mut x = layout::centres(&parents, &widths, SIBLING_GAP, lean);
        drop(parents);
        x.iter_mut().for_each(|x| *x = x.round());

        // Each level's height, and the longest way sideways from it, which needs room to bend.
        let levels = tree.iter().map(|item| item.depth).max().unwrap_or(0) + 1;
        let (mut tallest, mut reaches) = (vec![0.0_f64; levels], vec![0.0_f64; levels]);
        for (index, item) in tree.iter().enumerate() {
            tallest[item.depth] = tallest[item.depth].max(heights[index]);
            if let Some(parent) = item.parent {
                reaches[item.depth - 1] = reaches[item.depth - 1].max((x[index] - x[parent]).abs());
            }
        }
        let mut tops = vec![if search > 0 { self.height + LEVEL_GAP } else { 0.0 }];
        for depth in 1..levels {
            let gap = (reaches[depth - 1] / 8.0).clamp(LEVEL_GAP, most_gaps * LEVEL_GAP).round();
            tops.push(tops[depth - 1] + tallest[depth - 1] + gap);
        }
        self.height = tops[levels - 1] + tallest[levels - 1];

        for (index, item) in tree.iter().enumerate() {
            let (x, y) = (x[index], tops[item.depth]);
            self.spots.push(Spot {
                x,
                y,
                bottom: y + heights[index],
                floor: y + tallest[item.depth],
            });
            self.width = self.width.max(x + widths[index] / 2.0);
        }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut first = 0;
        for (search, tree) in self.forest.trees.iter().enumerate() {
            let (spots, fruitful) = (&self.spots[first..], leads_to_answer(tree));
            for (index, item) in tree.iter().enumerate() {
                let Spot { x, y, .. } = spots[index];
                let classes = self.classes(item, fruitful[index]);
                write!(out, r#"<g class="item {classes}" transform="translate({x} {y})">"#)?;
                let tooltip = self.dress.tooltip(item);
                if !tooltip.is_empty() {
                    write!(out, "<title>{}</title>", escape(&tooltip))?;
                }
                if let Some(parent) = item.parent {
                    write_edge(spots[parent], spots[index], out)?;
                }
                let board = || self.boards.elements((search, index));
                self.shape(search, item, first + index).write(board, out)?;
                writeln!(out, "</g>")?;
            }
            first += tree.len();
        }
        Ok(())
    }

    fn classes(&self, item: &Item, is_fruitful: bool) -> String {
        let classes = [
            Some(class(item.kind)),
            is_fruitful.then_some("fruitful"),
            likeness(item),
            (item.is_open && self.forest.failure.is_some()).then_some("failing"),
            words::failed_in(self.forest, item).then_some("failed"),
        ];
        Vec::from_iter(classes.into_iter().flatten()).join(" ")
    }
}

fn label(forest: &Forest, search: usize, item: &Item) -> String {
    match (item.kind, item.parent) {
        (_, None) => words::root(forest, search),
        (ItemKind::LeftOut(Some(counts)), _) => {
            format!("+{}", HumanCount(counts.nodes + counts.cuts))
        }
        (ItemKind::LeftOut(None), _) => "…".to_owned(),
        _ => item.label.clone(),
    }
}

/// An edge bends only between two levels, so that it crosses no item.
fn write_edge(parent: Spot, child: Spot, out: &mut dyn Write) -> io::Result<()> {
    let (from, start, bend) = (parent.x - child.x, parent.bottom - child.y, parent.floor - child.y);
    let half = bend / 2.0;
    write!(out, r#"<path class="edge" d="M{from} {start}V{bend}C{from} {half} 0 {half} 0 0"/>"#)
}

fn leads_to_answer(tree: &Tree) -> Vec<bool> {
    let holds_answer = |item: &Item| match item.kind {
        ItemKind::LeftOut(Some(counts)) => counts.solutions > 0,
        kind => kind == ItemKind::Answer,
    };
    let mut leads: Vec<bool> = tree.iter().map(holds_answer).collect();
    for (index, item) in tree.iter().enumerate().rev() {
        if let Some(parent) = item.parent {
            leads[parent] |= leads[index];
        }
    }
    leads
}
