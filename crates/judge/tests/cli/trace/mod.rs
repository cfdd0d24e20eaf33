//! `judge trace`.

mod bounds;
mod closures;
mod counts;
mod drawings;
mod endings;
mod errors;
mod graphs;
mod guide;
mod libraries;
mod loops;
mod places;
mod plain;

use crate::support::{Folder, Run, judge_in, root};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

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

fn trace_file(folder: &Path, file: &Path, flags: &str, input: &str) -> Run {
    let mut command = judge_in(folder, &arguments(""));
    Run::of(command.arg(file).args(flags.split_whitespace()), input)
}

/// Traces a lone file of `fixtures`.
fn fixture(name: &str, flags: &str, input: &str) -> Run {
    trace_file(&root().join("crates/judge/tests/cli/trace/fixtures"), name.as_ref(), flags, input)
}

/// A folder to work in, for the program `shapes`, whose input names the searches to run.
struct Shapes(Folder);

impl Shapes {
    fn new() -> Self {
        Self(Folder::new())
    }

    fn trace(&self, flags: &str, input: &str) -> Run {
        static MAIN: LazyLock<PathBuf> = LazyLock::new(|| {
            let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shapes");
            let library = root().join("crates/libs/backtrack");
            let manifest = format!(
                "[workspace]\n[package]\nname = 'shapes'\nedition = '2024'\n\
                 [dependencies]\nbacktrack.path = {library:?}\n"
            );
            fs::create_dir_all(package.join("src")).unwrap();
            let source = include_str!("fixtures/shapes.rs");
            for (name, text) in [("Cargo.toml", manifest.as_str()), ("src/main.rs", source)] {
                if !fs::read_to_string(package.join(name)).is_ok_and(|old| old == text) {
                    fs::write(package.join(name), text).unwrap();
                }
            }
            package.join("src/main.rs")
        });
        trace_file(&self.0.path(""), &MAIN, flags, input)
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
