//! Wrong calls, bad input and broken solutions.

use super::{Shapes, fixture, trace, trace_file};
use crate::support::Folder;

#[test]
fn a_wrong_call_says_what_to_do() {
    for (words, advice) in [
        ("p1707", "the nearest is `p1706`"),
        ("p1706 --variant nave", "the nearest is `naive`"),
        ("p1706 --compare nave", "the nearest is `naive`"),
        ("p1706 --compare naive --format svg", "use --format stats"),
        ("p1706 --compare", "is no practice crate"),
        ("p1706 --case nope", "there is no case `nope`"),
        ("p1706 --fn main", "no function `main` calls itself"),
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
    let run =
        trace("p1706", "three").exits(2).says("exit code 2").says("bad input: expected a number");
    assert_eq!(run.stdout, "");
}

#[test]
fn a_solution_without_a_search_is_told_so() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { let apply = |f: fn(u8) -> u8, x| f(x); apply(|x| x, 1); }");
    trace_file(&folder.path(""), "a.rs".as_ref(), "", "")
        .exits(2)
        .says("has no recursive function");
    fixture("endings.rs", "", "none").exits(2).says("never calls dive (endings.rs:5)");
    Shapes::new().trace("", "").exits(2).says("does not use `backtrack` on this input");
}

#[test]
fn candidates_out_of_order_get_a_warning() {
    let run = Shapes::new().trace("", "each 1 3 order=reversed").exits(0);
    run.says("`1` is missing or out of place");
}

#[test]
fn a_failure_before_any_search_leaves_the_output_file_alone() {
    let shapes = Shapes::new();
    let old = r#"<svg xmlns="http://www.w3.org/2000/svg" class="tree"/>"#;
    shapes.0.write("old.svg", old);
    shapes.trace("-o old.svg", "each x 1").exits(1).says("exit code 101").says("ParseIntError");
    shapes.0.write("a.rs", "fn f(n: u8) { f(n); missing() }\nfn main() { f(1) }");
    for output in ["-o old.svg", "-o new.svg"] {
        let run = trace_file(&shapes.0.path(""), "a.rs".as_ref(), output, "").exits(1);
        assert!(!run.says("--> a.rs:1:21").stderr.contains("__trace"));
    }
    assert_eq!(shapes.0.read("old.svg"), old);
    assert!(!shapes.0.path("new.svg").exists());
}

#[test]
#[ignore = "slow"]
fn what_cannot_be_traced_is_explained_in_the_users_terms() {
    let folder = Folder::new();
    let trace = |source: &str| {
        folder.write("a.rs", source);
        let run = trace_file(&folder.path(""), "a.rs".as_ref(), "", "");
        assert!(!run.stderr.contains("__"), "{}", run.stderr);
        run
    };
    trace("async fn f() { Box::pin(f()).await }\nfn main() { drop(f()) }")
        .exits(2)
        .says("a.rs:1: `f` is an `async fn`");
    trace("const fn f(n: u8) { if n > 0 { f(n - 1) } }\nconst _: () = f(1);\nfn main() {}")
        .exits(2)
        .says("while a constant or another `const fn` calls it");
    trace("fn f( {").exits(1).says("unclosed delimiter");
    trace("// trace: label {m}\nfn f(n: u8) { if n > 0 { f(n - 1) } }\nfn main() { f(1) }")
        .exits(0)
        .says("comments of f (a.rs:2) are ignored")
        .says("cannot find value `m`")
        .says("1 node, 1 leaf, 1 cut");
    trace("// trace: colour\nfn f(n: u8) { if n > 0 { f(n - 1) } }\nfn main() { f(1) }")
        .exits(0)
        .says("a.rs:1: this comment is ignored");
}

#[test]
#[cfg(unix)]
fn sources_and_cases_are_never_overwritten() {
    let folder = Folder::workspace(&[]);
    folder.add_problem("own", "", "fn main() {}");
    let source = "crates/problems/own/src/main.rs";
    folder.case("testdata/own/1", "in", "out").case("elsewhere/1", "in", "out");
    std::os::unix::fs::symlink(folder.path(source), folder.path("link.svg")).unwrap();
    let trace_to = |file| folder.judge(&["trace", "own", "--format", "tree", "-o", file]).exits(2);
    for file in [source, "Cargo.toml", "testdata/own/1.out", "elsewhere/1.in", "link.svg"] {
        let before = folder.read(file);
        trace_to(file).says("not overwritten");
        assert_eq!(folder.read(file), before);
    }
    trace_to("testdata/own/2.in").says("another folder");
}
