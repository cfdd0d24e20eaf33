//! Functions that call themselves.

use super::{fixture, totals};
use crate::support::{Folder, Run};

#[track_caller]
fn draw(flags: &str) -> String {
    let run = fixture("kinds.rs", flags, "").exits(0);
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    run.stdout
}

#[test]
fn results_early_returns_and_repeats() {
    let expected = "\
fib(n = 4) → 3
├─ fib(n = 3) → 2
│  ├─ fib(n = 2) → 1
│  │  ├─ fib(n = 1) → 1 · exit: n < 2
│  │  └─ fib(n = 0) → 0 · exit: n < 2
│  └─ fib(n = 1) → 1 · repeat · exit: n < 2
└─ fib(n = 2) → 1 · repeat
   ├─ fib(n = 1) → 1 · repeat · exit: n < 2
   └─ fib(n = 0) → 0 · repeat · exit: n < 2

8 nodes, 5 leaves, 0 cuts, 4 repeats
";
    assert_eq!(draw("--fn fib"), expected);
    // Nine calls, with five different arguments.
    let object = fixture("kinds.rs", "--fn fib --json", "").exits(0).records().remove(0);
    assert_eq!(totals(&object), [8, 5, 0, 0]);
    assert_eq!((&object["searches"], &object["repeats"]), (&1.into(), &4.into()));
    assert!(draw("--fn fib --max-depth 1").contains("└─ … 4 nodes left out"));
}

#[test]
fn a_forgotten_undo_shows_beside_the_cut_that_it_causes() {
    let expected = "\
permute() · left changed used[0]: false → true, used[1]: false → true
├─ 0   permute() · path: [] → [0], used[0]: false → true · left changed used[1]: false → true
│  ├─ 0 ✗ taken already
│  └─ 1   permute() · path: [0] → [0, 1], used[1]: false → true · prints \"[0, 1]\" · exit: path.len() == n
└─ 1 ✗ taken already

In every call: n = 2
Calls leave `used` changed, which a cut or an exit reads.
That is right for a visited mark or a best result. Otherwise an undo is missing.
2 nodes, 1 leaf, 2 cuts
";
    assert_eq!(draw("--fn permute"), expected);
}

#[test]
#[ignore = "slow"]
fn the_marks_of_a_flood_and_a_best_result_need_no_undo() {
    for function in ["flood", "sink", "shortest", "fib", "paths", "longest"] {
        let is_warned = function == "paths" || function == "longest";
        let tree = fixture("lasting.rs", &format!("--fn {function}"), "").exits(0).stdout;
        assert!(tree.contains("left changed") && tree.contains('✗'), "{tree}");
        assert_eq!(tree.contains("an undo is missing"), is_warned, "{tree}");
    }
}

#[test]
fn an_exit_that_reads_a_mark_is_warned_of_in_a_search_for_paths() {
    fixture("lasting.rs", "--fn routes", "").exits(0).says("Calls leave `seen` changed");
}

#[test]
fn a_memo_of_bools_in_a_match_is_recalled() {
    // Nine calls, with six different arguments.
    let object = fixture("lasting.rs", "--fn wins --json", "").exits(0).records().remove(0);
    assert_eq!((&object["nodes"], &object["recalled"]), (&8.into(), &3.into()));
}

#[test]
fn a_false_if_is_no_cut_when_a_later_call_takes_its_place() {
    let expected = "\
fill() · left changed rest: Chars(['1', '.']) → Chars([])
└─ fill() · rest: Chars(['1', '.']) → Chars(['.']) · left changed rest: Chars(['.']) → Chars([])
   └─ fill ✗ rest.as_str().len() <= 9

fill() · exit: no place is left
";
    let tree = draw("--fn fill");
    assert!(tree.starts_with(expected), "{tree}");
}

#[test]
fn a_long_argument_is_not_said_again_as_a_label() {
    let tree = draw("--fn shorten");
    assert!(tree.contains("\n└─ shorten(text = "), "{tree}");
}

#[test]
fn a_generic_method_recurses_in_a_closure_over_types_without_debug() {
    let expected = "\
sum(root = …, depth = 0) → Some(30) · prints \"<1>\"
├─ sum(root = …, depth = 1) → Some(20) · prints \"<2>\"
│  ├─ sum(root = …, depth = 2) → None
│  └─ prints \"</2>\"
└─ prints \"</1>\"
";
    let tree = draw("--fn Solution::sum");
    assert!(tree.starts_with(expected), "{tree}");
}

#[test]
fn a_nested_function_changes_a_static_on_a_thread() {
    let tree = draw("--fn flood");
    assert!(
        tree.contains("flood(at = 2) · SEEN[1]: false → true · left changed SEEN[2]"),
        "{tree}"
    );
    assert!(tree.contains("0 ✗ SEEN[0]"), "{tree}");
}

#[test]
fn functions_of_a_module_call_each_other_in_two_searches() {
    let tree = draw("--fn odd");
    assert!(tree.starts_with("even(n = 2) → true\n└─ odd(n = 1) → true\n"), "{tree}");
    let totals = "5 calls in 2 searches (2 roots + 3 nodes), 2 leaves, 0 cuts, 2 repeats\n";
    assert!(tree.ends_with(totals), "{tree}");
}

#[test]
fn comments_pick_the_function_and_add_answers_labels_and_boards() {
    assert!(draw("").contains("c1 ✗ 1 is attacked"));
    assert!(draw("").ends_with("16 nodes, 6 leaves, 44 cuts, 2 solutions\n"));
    assert!(draw("--format steps").contains("\nc2 c4 c1 c3\n"));
    let (svg, page) = (draw("--format svg"), draw("--format html"));
    assert!(svg.contains("c4") && page.contains("count += self.place(row + 1);"));
    assert!(page.contains(".Q..") && !page.contains("__trace"));
}

#[test]
fn buffered_output_stays_before_the_cuts_that_follow_it() {
    let tree = super::trace("p1706", 3).exits(0).stdout;
    let printing: Vec<&str> = tree.lines().filter(|line| line.contains("prints")).collect();
    assert!(printing.len() == 6 && printing.iter().all(|line| line.contains("✓")), "{tree}");
}

#[test]
fn a_wrong_name_lists_the_functions() {
    fixture("kinds.rs", "--fn dfs", "")
        .exits(2)
        .says("Solution::sum (kinds.rs:")
        .says("even (parts/parity.rs:1) with odd (parts/parity.rs:5)");
}

#[test]
#[ignore = "slow"]
fn a_leetcode_solution_shows_its_tree_nodes() {
    let folder = Folder::workspace(&["lc144"]);
    folder.replace("crates/problems/lc144/src/main.rs", "// trace: hide node\n", "");
    Run::of(&mut folder.command(&["trace", "lc144"]), "[1,null,2,3]")
        .exits(0)
        .says("TreeNode { val: 3, left: None, right: None }");
}

#[test]
fn a_static_that_only_a_helper_touches_is_state() {
    let tree = draw("--fn pick");
    assert!(tree.contains("TAKEN[1]: false → true") && !tree.contains("repeat"), "{tree}");
}
