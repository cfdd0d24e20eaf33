//! Loops over a stack, a queue or a heap.

use super::{fixture, totals, trace};

#[track_caller]
fn draw(flags: &str) -> String {
    let run = fixture("loops.rs", flags, "").exits(0);
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    run.stdout
}

/// The path to each item, in the order in which they are taken.
fn paths(function: &str) -> String {
    let steps = draw(&format!("--fn {function} --format steps"));
    let paths: Vec<&str> = steps.lines().filter(|line| !line.starts_with('#')).collect();
    paths.join("|")
}

#[test]
#[ignore = "slow"]
fn an_item_hangs_from_the_one_that_put_it_in() {
    assert_eq!(paths("by_stack"), "2|2 3|2 3 4|1");
    assert_eq!(paths("by_heap"), "3,2|4,1|3,2 5,3|4,1 6,3|3,2 5,3 6,4");
    assert_eq!(paths("by_helper"), "2|2 1|2 1|1");
    assert!(draw("--fn by_heap").contains("turn 5 · exit: best[v].is_some()"));
}

#[test]
fn cuts_state_output_and_comments_work_as_in_a_function() {
    let expected = "\
queue(r = 0, c = 0, steps = 0) · turn 1 · seen[0][1]: false → true, seen[1][0]: false → true · prints \"at 0 0\"
├─ 1,0   queue(r = 1, c = 0, steps = 1) · turn 2 · seen[1][1]: false → true · prints \"at 1 0\"
│  ├─ 2,0 ✗ r >= 2
│  └─ 1,1   queue(r = 1, c = 1, steps = 2) · turn 4 · seen[1][2]: false → true · prints \"at 1 1\"
│     ├─ 2,1 ✗ r >= 2
│     └─ 1,2 ✓ queue(r = 1, c = 2, steps = 3) · turn 5 · prints \"at 1 2\" · exit: (r, c) == (1, 2)
└─ 0,1   queue(r = 0, c = 1, steps = 1) · turn 3 · prints \"at 0 1\" · dead end
   ├─ 1,1 ✗ seen[1][1]
   └─ 0,2 ✗ maze[0].as_bytes()[2] == b'#'

4 nodes, 2 leaves, 4 cuts, 1 solution
";
    assert_eq!(draw(""), expected);
    assert!(draw("--max-depth 1").contains("└─ … 2 nodes, 2 cuts, 1 solution left out"));
    assert!(draw("--format html").contains("(0, 1, 1)"));
}

#[test]
#[ignore = "slow"]
fn each_item_from_outside_the_loop_is_a_root() {
    let object = fixture("loops.rs", "--fn by_levels --json", "").exits(0).records().remove(0);
    assert_eq!((totals(&object), &object["searches"]), ([3, 3, 7, 0], &2.into()));
}

#[test]
#[ignore = "slow"]
fn items_that_stay_on_the_stack_nest_as_calls_do() {
    let tree = draw("--fn by_path");
    assert!(tree.contains("├─ path(v = 1) · seen[3]: false → true"), "{tree}");
    assert!(tree.contains("└─ 2 ✗ seen[2]"), "{tree}");
    assert!(tree.ends_with("4 nodes, 2 leaves, 6 cuts\n") && !tree.contains("turn"), "{tree}");
    let object = trace("tree-dfs --variant stack --case sample --json", "").exits(0).records();
    assert_eq!(totals(&object[0])[..2], [9, 4]);
}

#[test]
fn a_loop_that_moves_its_items_is_refused() {
    fixture("loops.rs", "--fn by_sorting", "").exits(2).says("`sort` moves the items of `due`");
}

#[test]
#[ignore = "slow"]
fn a_method_or_a_macro_may_put_the_items_in() {
    assert_eq!(paths("by_method"), "1|2|1 3|1 3 4");
    assert_eq!(paths("by_macro"), "1|1 0|0");
}

#[test]
#[ignore = "slow"]
fn a_refused_item_goes_by_its_value() {
    let tree = draw("--fn by_set");
    assert!(tree.contains("└─ 2 ✗ seen.insert(w) is false"), "{tree}");
    let tree = draw("--fn by_flags");
    assert!(tree.contains("└─ 3 ✗ is_small is false"), "{tree}");
}

#[test]
#[ignore = "slow"]
fn a_helper_may_fill_a_heap_or_either_end_of_a_queue() {
    assert_eq!(paths("by_offers"), "2|1|2 3|2 3 4");
    assert_eq!(paths("by_both_ends"), "2|2 4|3|3 6|2 5|3 7");
}
