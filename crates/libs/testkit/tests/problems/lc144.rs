use testkit::Problem;

const PROBLEM: Problem = Problem("lc144");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("[1,null,null,2]", "a parent for every value");
    PROBLEM.solution().refuses("[1,2", "found \"[1,2\" on line 1");
}

#[test]
#[ignore = "slow"]
fn a_huge_tree_is_refused_without_overflowing_the_stack() {
    let chain = |nodes: usize| format!("[{}1]", "1,null,".repeat(nodes - 1));
    PROBLEM.solution().refuses(chain(1_000_000), "at most 100 nodes, found 1000000");
    PROBLEM.solution().refuses(chain(1_000_001), "a million at most");
}
