//! Closures that call themselves, and which calls are known to be repeats.

use super::{fixture, trace, trace_file};
use crate::support::Folder;

#[track_caller]
fn draw(function: &str) -> String {
    let run = fixture("closures.rs", &format!("--fn {function}"), "").exits(0);
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    run.stdout
}

#[test]
fn any_wrapper_will_do() {
    let tree = draw("fib");
    assert!(tree.starts_with("fib(n = 4) → 3\n├─ fib(n = 3) → 2\n"), "{tree}");
    assert!(tree.ends_with("8 nodes, 5 leaves, 0 cuts, 4 repeats\n"), "{tree}");
    assert!(draw("halvings").contains("└─ halvings(x = 0.625) → 0"));
}

#[test]
fn the_closure_is_traced_rather_than_its_wrapper() {
    let folder = Folder::new();
    folder.write(
        "a.rs",
        "fn fix(body: &dyn Fn(&dyn Fn(u8), u8), n: u8) { body(&|n| fix(body, n), n) }\n\
         fn main() { fix(&|down, left| if left > 0 { down(left - 1) }, 1) }",
    );
    trace_file(&folder.path(""), "a.rs".as_ref(), "", "").exits(0).says("└─ down(left = 0)");
}

#[test]
fn what_it_captures_and_changes_is_state() {
    let tree = draw("dfs");
    assert!(tree.contains("vertex 1   dfs(v = 1) · seen[0]: false → true, count: 0 → 1"), "{tree}");
    assert!(tree.contains("✗ seen[2]") && tree.contains("Calls leave `seen` changed"), "{tree}");
}

#[test]
#[ignore = "slow"]
fn calls_that_a_memo_answers_are_recalled() {
    assert!(draw("ways").ends_with("6 nodes, 4 leaves, 0 cuts, 2 recalled\n"));
    // Each of the 25 cells is worked out once, in 65 calls.
    let object = trace("p1434 --case sample --json", "").exits(0).records().remove(0);
    assert_eq!((&object["recalled"], &object["repeats"]), (&40.into(), &0.into()));
    assert_eq!(trace("p1706 --json", 4).exits(0).records()[0]["recalled"], 0);
    // The second pass walks the reversed edges, so a vertex that had children is now a leaf.
    assert_eq!(trace("yosupo-scc --json", "2 1 0 1").exits(0).records()[0]["recalled"], 0);
}

#[test]
#[ignore = "builds five programs"]
fn a_repeat_is_claimed_only_when_it_is_known() {
    for function in ["by_thread_local", "by_atomic", "by_input", "by_field"] {
        assert!(draw(function).ends_with("6 nodes, 4 leaves, 0 cuts\n"), "{function}");
    }
    assert!(draw("counted").ends_with("4 repeats\n"));
}
