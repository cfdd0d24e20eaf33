//! Wrong calls, bad input and broken solutions.

use super::{Shapes, trace};

#[test]
fn a_wrong_call_says_what_to_do() {
    for (words, advice) in [
        ("p1707", "the nearest is `p1706`"),
        ("p1706 --variant nave", "the nearest is `naive`"),
        ("p1706 --compare nave", "the nearest is `naive`"),
        ("p1706 --compare naive --format svg", "use --format stats"),
        ("p1706 --json -o a.html", "use --format stats"),
        ("p1706 -o a.png", "or give --format"),
        ("p1706 -o missing/a.svg", "make its folder first"),
        ("p1706 --format svg -o crates", "is a folder"),
        ("p1706 --max-nodes 0", "--max-nodes"),
    ] {
        assert_eq!(trace(words, 3).exits(2).says(advice).stdout, "");
    }
}

#[test]
fn bad_input_shows_the_solutions_own_error() {
    let run = trace("p1706", "three").exits(2).says("exit code 2").says("bad input: expected n");
    assert_eq!(run.stdout, "");
}

#[test]
fn a_solution_without_backtrack_is_told_so() {
    trace("tree-dfs --variant stack", "1 0 5").exits(2).says("does not use `backtrack`");
    let Shapes(folder) = Shapes::new();
    folder.add_problem("plain", "", "fn main() {}");
    folder.judge(&["trace", "plain"]).exits(2).says("plain does not use `backtrack`");
}

#[test]
fn candidates_out_of_order_get_a_warning() {
    let run = Shapes::new().trace("", "each 1 3 order=reversed").exits(0);
    run.says("`1` is missing or out of place");
}

#[test]
fn a_failure_leaves_the_output_file_alone() {
    let shapes = Shapes::new();
    shapes.0.write("old.svg", "old");
    shapes.trace("-o old.svg", "fly 1 1").exits(1).says("exit code 101").says("no such walk");
    shapes.0.write("crates/problems/shapes/src/main.rs", "fn main() { missing() }");
    shapes.trace("-o old.svg", "").exits(1).says("cannot find function `missing`");
    shapes.trace("-o new.svg", "").exits(1);
    assert_eq!(shapes.0.read("old.svg"), "old");
    assert!(!shapes.0.path("new.svg").exists());
}

#[test]
fn sources_and_cases_are_never_overwritten() {
    let shapes = Shapes::new();
    let source = "crates/problems/shapes/src/main.rs";
    shapes.0.case("testdata/shapes/1", "in", "out").case("elsewhere/1", "in", "out");
    std::os::unix::fs::symlink(shapes.0.path(source), shapes.0.path("link.svg")).unwrap();
    for file in [source, "Cargo.toml", "testdata/shapes/1.out", "elsewhere/1.in", "link.svg"] {
        let before = shapes.0.read(file);
        shapes
            .trace(&format!("--format tree -o {file}"), "each 1 1")
            .exits(2)
            .says("not overwritten");
        assert_eq!(shapes.0.read(file), before);
    }
    shapes
        .trace("--format tree -o testdata/shapes/2.in", "each 1 1")
        .exits(2)
        .says("another folder");
}
