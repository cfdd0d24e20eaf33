//! The `html` format: one page that holds the drawing, its data and the player, and needs no network.
//!
//! `data.rs` writes the run as JSON, `timeline.js` turns that into steps, `story.js` puts a step
//! into words, and `player.js` hands it to one small script for each panel. A program's text enters
//! the page only as text, never as markup.
//!
//! A step must cost the same in any tree. So it changes only the items that it passes and those on
//! the path, and sets nothing on an element above the tree that the items would inherit.
//! `culling.js` bounds what is painted.
//!
//! `.ci/browser/run target/debug/judge` checks the scripts' JSDoc types, and tests the page in
//! Chromium at widths of 1280, 390 and 320 pixels. Other browsers are not tested.

mod data;
mod room;

use super::board::Boards;
use super::graph::{self, Graphs, Marks};
use super::legend::{self, LegendEntry};
use super::paint::escape;
use super::scene::{Dress, Scene};
use super::{svg, words};
use crate::base::text::clipped;
use crate::instrument::{Forest, Item};
use std::io::{self, Write};

const TEMPLATE: &str = include_str!("page.html");
const STYLE: [&str; 5] = [
    svg::STYLE,
    graph::STYLE,
    include_str!("layout.css"),
    include_str!("parts.css"),
    include_str!("pictures.css"),
];
/// They run as one module, in this order.
const SCRIPT: [&str; 14] = [
    include_str!("dom.js"),
    include_str!("timeline.js"),
    include_str!("story.js"),
    include_str!("culling.js"),
    include_str!("camera.js"),
    include_str!("gestures.js"),
    include_str!("tree.js"),
    include_str!("board.js"),
    include_str!("graph.js"),
    include_str!("source.js"),
    include_str!("stack.js"),
    include_str!("results.js"),
    include_str!("player.js"),
    include_str!("controls.js"),
];

const RESULT_LENGTH: usize = 14;

pub fn page(forest: &Forest, out: &mut dyn Write) -> io::Result<()> {
    let (boards, graphs) = (Boards::of(forest), Graphs::of(forest));
    // One pass over the template alone, so that a label is never taken for a slot.
    for (index, part) in TEMPLATE.split("@@").enumerate() {
        match part {
            _ if index % 2 == 0 => out.write_all(part.as_bytes()),
            "trees" => Scene::new(forest, &Bare, &boards).write(out),
            "data" => data::write(forest, &boards, graphs.as_ref(), out),
            slot => out.write_all(fill(forest, graphs.as_ref(), slot).as_bytes()),
        }?;
    }
    Ok(())
}

fn fill(forest: &Forest, graphs: Option<&Graphs>, slot: &str) -> String {
    match slot {
        "title" => escape(&forest.title),
        "summary" if forest.name == forest.title || forest.name.is_empty() => {
            words::summary(forest)
        }
        "summary" => format!("{} · {}", escape(&forest.name), words::summary(forest)),
        // A failure's path is told at the last step.
        "notices" => {
            let cause = forest.failure.as_ref().map(words::stopped).map(|[cause, _]| cause);
            let notice = words::notice(forest).into_iter().chain(graphs.and_then(|it| it.notice.as_deref()));
            let notice = notice.map(|line| format!(r#"<p class="warning">{line}</p>"#));
            let failure = cause.map(|line| {
                format!(r##"<p><a class="failure" href="#end">{}</a></p>"##, escape(&line))
            });
            notice.chain(failure).collect()
        }
        "legend" => list(legend::of_trees(forest).into_iter().chain(legend::of_waiting(forest)).collect()),
        "graph-key" => list(graphs.map(|_| legend::of_graphs(|_| true)).unwrap_or_default()),
        "graphs" => (graphs.iter().flat_map(|graphs| &graphs.figures))
            .map(|figure| {
                let (size, elements) = (figure.size, figure.elements(&Marks::default()));
                format!(
                    r#"<svg class="tree" role="img" aria-label="The graph" viewBox="0 0 {size}" style="--width: {}px; --height: {}px">{elements}</svg>"#,
                    size.x, size.y
                )
            })
            .collect(),
        "style" => STYLE.concat(),
        "script" => SCRIPT.join("\n"),
        _ => unreachable!("the template has no slot `{slot}`"),
    }
}

fn list(keys: Vec<LegendEntry>) -> String {
    let item = |(sample, name): &LegendEntry| {
        format!(r#"<li><svg width="14" height="14">{sample}</svg>{name}</li>"#)
    };
    keys.iter().map(item).collect()
}

/// The page's tree shows results alone, since its panels show the rest.
struct Bare;

impl Dress for Bare {
    fn captions(&self, item: &Item) -> Vec<(&'static str, String)> {
        let result = item.call.iter().flat_map(|call| &call.result);
        result.map(|result| ("outcome", format!("→ {}", clipped(result, RESULT_LENGTH)))).collect()
    }

    fn has_board(&self, _: usize) -> bool {
        false
    }

    fn tooltip(&self, item: &Item) -> String {
        words::note(item).unwrap_or_default()
    }
}
