//! The trees as SVG elements, for the drawing and for the page.

use super::board::{self, Look};
use super::shapes::{Figure, class, pill, with_board};
use super::{escape, layout, words};
use crate::trace::{Forest, Item, Kind, Tree};
use indicatif::HumanCount;

const SIBLING_GAP: f64 = 6.0;
const LEVEL_GAP: f64 = 32.0;
/// The most cells of all boards in a drawing.
const BOARD_CELLS: usize = 2500;

/// The trees one below another. Each item is a `g.item`, in depth-first order. With `boards`, all
/// nodes show their pictures if there are few, and else the first answers do.
pub fn trees(forest: &Forest, boards: bool) -> Figure {
    let cells = |item: &Item| {
        let (columns, rows) = board::size(&item.picture);
        columns * rows
    };
    let all_fit = forest.trees.iter().flatten().map(cells).sum::<usize>() <= BOARD_CELLS;
    let mut room = if boards { BOARD_CELLS } else { 0 };
    let mut has_board = |item: &Item| {
        let fits = (all_fit || item.kind == Kind::Answer) && (1..=room).contains(&cells(item));
        room -= if fits { cells(item) } else { 0 };
        fits
    };

    let (look, mut figure) = (Look::of(forest), Figure::default());
    for (index, tree) in forest.trees.iter().enumerate() {
        let shapes = tree.iter().map(|item| {
            let label = match (item.kind, item.parent) {
                (_, None) => words::root(forest, index),
                (Kind::LeftOut(Some(counts)), _) => {
                    format!("+{}", HumanCount(counts.nodes + counts.cuts))
                }
                (Kind::LeftOut(None), _) => "…".to_owned(),
                _ => item.label.clone(),
            };
            let before = item.parent.map_or(&item.picture, |parent| &tree[parent].picture);
            let shape = pill(item.kind, &label);
            if has_board(item) {
                with_board(shape, item, board::board(&item.picture, before, look))
            } else {
                shape
            }
        });
        add_tree(&mut figure, tree, &shapes.collect::<Vec<_>>());
    }
    figure
}

fn add_tree(figure: &mut Figure, tree: &Tree, shapes: &[Figure]) {
    let parents: Vec<_> = tree.iter().map(|item| item.parent).collect();
    let widths: Vec<f64> = shapes.iter().map(|shape| shape.width).collect();
    let x: Vec<f64> =
        layout::centres(&parents, &widths, SIBLING_GAP).iter().map(|x| x.round()).collect();

    // Each level's height, and the longest way sideways from it, which needs room to bend.
    let levels = tree.iter().map(|item| item.depth).max().unwrap_or(0) + 1;
    let (mut heights, mut reaches) = (vec![0.0_f64; levels], vec![0.0_f64; levels]);
    for (index, item) in tree.iter().enumerate() {
        heights[item.depth] = heights[item.depth].max(shapes[index].height);
        if let Some(parent) = item.parent {
            reaches[item.depth - 1] = reaches[item.depth - 1].max((x[index] - x[parent]).abs());
        }
    }
    let mut tops = vec![if figure.height > 0.0 { figure.height + LEVEL_GAP } else { 0.0 }];
    for depth in 1..levels {
        let gap = (reaches[depth - 1] / 8.0).clamp(LEVEL_GAP, 4.0 * LEVEL_GAP).round();
        tops.push(tops[depth - 1] + heights[depth - 1] + gap);
    }
    figure.height = tops[levels - 1] + heights[levels - 1];

    let mut leads_to_answer: Vec<bool> =
        tree.iter().map(|item| item.kind == Kind::Answer).collect();
    for (index, item) in tree.iter().enumerate().rev() {
        if let Some(parent) = item.parent {
            let is_fruitful =
                matches!(item.kind, Kind::LeftOut(Some(counts)) if counts.solutions > 0);
            leads_to_answer[index] |= is_fruitful;
            leads_to_answer[parent] |= leads_to_answer[index];
        }
    }

    for (index, item) in tree.iter().enumerate() {
        let y = tops[item.depth];
        // An edge bends only between two levels, so that it crosses no item.
        let edge = item.parent.map(|parent| {
            let (from, top) = (x[parent] - x[index], tops[item.depth - 1] - y);
            let (start, bend) = (top + shapes[parent].height, top + heights[item.depth - 1]);
            let half = bend / 2.0;
            format!(r#"<path class="edge" d="M{from} {start}V{bend}C{from} {half} 0 {half} 0 0"/>"#)
        });
        figure.elements += &format!(
            "<g class=\"item {}{}\" transform=\"translate({} {y})\">{}{}{}</g>\n",
            class(item.kind),
            if leads_to_answer[index] { " fruitful" } else { "" },
            x[index],
            tooltip(item)
                .map(|text| format!("<title>{}</title>", escape(&text)))
                .unwrap_or_default(),
            edge.unwrap_or_default(),
            shapes[index].elements,
        );
        figure.width = figure.width.max(x[index] + widths[index] / 2.0);
    }
}

fn tooltip(item: &Item) -> Option<String> {
    match item.kind {
        Kind::LeftOut(counts) => Some(words::left_out(counts)),
        _ if item.is_stop => Some("the search stops here".to_owned()),
        _ => (!item.reason.is_empty()).then(|| item.reason.clone()),
    }
}
