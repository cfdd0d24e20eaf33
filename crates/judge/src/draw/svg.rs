//! The `svg` format: the trees on a sheet of their own, so that any page can show them.

use super::scene::trees;
use super::shapes::{COLUMN, legend};
use super::{escape, words};
use crate::trace::Forest;
use unicode_width::UnicodeWidthStr;

pub const STYLE: &str = include_str!("tree.css");

const MARGIN: f64 = 24.0;
const LINE: f64 = 20.0;

pub fn svg(forest: &Forest) -> String {
    let notes: Vec<String> =
        [words::summary(forest)].into_iter().chain(words::notice(forest).map(Into::into)).collect();
    let (trees, legend) = (trees(forest, true), legend(forest));
    let captions = notes.iter().chain([&forest.title]).map(|text| text.width() as f64 * COLUMN);
    let inner = captions.fold(trees.width.max(legend.width), f64::max);

    let mut y = MARGIN + LINE / 2.0;
    let title = escape(&forest.title);
    let mut body = format!("<text class=\"title\" x=\"{MARGIN}\" y=\"{y}\">{title}</text>\n");
    for note in &notes {
        y += LINE;
        body += &format!("<text class=\"note\" x=\"{MARGIN}\" y=\"{y}\">{note}</text>\n");
    }
    y += LINE;
    for (figure, x) in [(&trees, (inner - trees.width) / 2.0), (&legend, 0.0)] {
        body += &moved(&figure.elements, MARGIN + x.round(), y);
        y += figure.height + MARGIN;
    }

    let width = (inner + 2.0 * MARGIN).ceil();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"tree\" role=\"img\" width=\"{width}\" \
         height=\"{y}\" viewBox=\"0 0 {width} {y}\">\n<title>The search tree of {title}</title>\n\
         <style>\n{STYLE}</style>\n<rect class=\"paper\" x=\"0.5\" y=\"0.5\" width=\"{}\" \
         height=\"{}\" rx=\"12\"/>\n{body}</svg>\n",
        width - 1.0,
        y - 1.0,
    )
}

fn moved(elements: &str, x: f64, y: f64) -> String {
    format!("<g transform=\"translate({x} {y})\">\n{elements}</g>\n")
}
