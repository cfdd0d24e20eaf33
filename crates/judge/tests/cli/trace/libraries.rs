//! A search in one of the user's own libraries.

use super::trace_file;
use crate::support::Folder;

const GRAPHS: &str = "\
pub struct Depth(pub u8);

pub fn down(Depth(left): Depth) {
    assert!(left != 7, \"unlucky\");
    if left > 0 {
        down(Depth(left - 1));
    }
}

pub fn unused(n: u8) {
    if n > 0 {
        unused(n - 1);
    }
}
";

#[test]
fn a_lone_file_is_traced_into_a_library_that_another_one_uses_too() {
    let folder = Folder::new();
    let manifest = |name: &str, rest: &str| {
        format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'\n{rest}")
    };
    folder.write("judge.toml", "libraries = ['graphs', 'reading']");
    folder.write("graphs/Cargo.toml", manifest("graphs", ""));
    folder.write("graphs/src/lib.rs", "#![forbid(unsafe_code)]\nmod walks;\npub use walks::*;");
    folder.write("graphs/src/walks.rs", GRAPHS);
    folder.write(
        "reading/Cargo.toml",
        manifest("reading", "[dependencies]\ngraphs.path = '../graphs'"),
    );
    folder.write(
        "reading/src/lib.rs",
        "pub fn depth() -> graphs::Depth {\n\
         graphs::Depth(std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap()) }",
    );
    folder.write("a.rs", "fn main() { graphs::down(reading::depth()) }");
    let trace = |flags, input| trace_file(&folder.path(""), "a.rs".as_ref(), flags, input);

    trace("", "2").exits(0).says("└─ down(left = 0)").says("✗ left <= 0");
    let run = trace("--fn graphs::walks::down", "8").exits(1);
    assert!(!run.says("walks.rs:4: unlucky").stderr.contains("traced"));
    assert_eq!(folder.read("graphs/src/walks.rs"), GRAPHS);
}
