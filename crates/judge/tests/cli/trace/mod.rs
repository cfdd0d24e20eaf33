//! `judge trace`.

mod bounds;
mod counts;
mod drawings;
mod errors;
mod guide;

use crate::support::{Folder, Run, judge_in, root};
use serde_json::Value;

const DRAWINGS: [&str; 4] = ["tree", "steps", "svg", "html"];

fn arguments(words: &str) -> Vec<&str> {
    ["trace"].into_iter().chain(words.split_whitespace()).collect()
}

/// Traces a problem of the real workspace.
fn trace(words: &str, input: impl ToString) -> Run {
    Run::of(&mut judge_in(root(), &arguments(words)), input.to_string())
}

/// Nodes, leaves, cuts and solutions.
fn totals(object: &Value) -> [u64; 4] {
    ["nodes", "leaves", "cuts", "solutions"].map(|key| object[key].as_u64().unwrap())
}

/// A workspace with the problem `shapes`, whose input names the searches to run.
struct Shapes(Folder);

impl Shapes {
    fn new() -> Self {
        let folder = Folder::workspace(&[]);
        let source = include_str!("fixtures/shapes.rs");
        folder.add_problem("shapes", "[dependencies]\nbacktrack.workspace = true", source);
        Self(folder)
    }

    fn trace(&self, flags: &str, input: &str) -> Run {
        Run::of(&mut self.0.command(&arguments(&format!("shapes {flags}"))), input)
    }

    #[track_caller]
    fn draw(&self, flags: &str, input: &str) -> String {
        self.trace(flags, input).exits(0).stdout
    }

    #[track_caller]
    fn json(&self, input: &str) -> Value {
        self.trace("--json", input).exits(0).records().remove(0)
    }
}
