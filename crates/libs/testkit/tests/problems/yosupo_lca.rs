use itertools::Itertools;
use testkit::{Problem, Program};

const PROBLEM: Problem = Problem("yosupo-lca");

fn programs() -> [Program; 2] {
    [PROBLEM.solution(), PROBLEM.variant("fast")]
}

#[test]
fn generated_inputs_get_the_naive_answers() {
    for program in programs() {
        PROBLEM.assert_agrees_with_naive(&program);
    }
}

/// Run directly, so with the system's usual stack. Vertex 1 has two arms, one a single vertex, so
/// the climb from the end of the other needs the longest jump.
#[test]
#[ignore = "slow"]
fn the_deepest_tree() {
    let parents = (0..499_998).join(" ");
    let input = format!("500000 3\n{parents} 1\n499998 499999\n499997 499998\n0 499998");
    for program in programs() {
        assert_eq!(program.answer(&input), "1\n499997\n0\n");
    }
}

#[test]
#[ignore = "slow"]
fn the_two_methods_agree_on_large_trees_of_every_shape() {
    for seed in 0..5 {
        let input = PROBLEM.variant("gen").generate(seed, 50_000);
        assert!(programs().iter().map(|program| program.answer(&input)).all_equal(), "{seed}");
    }
}

#[test]
fn bad_input_is_refused() {
    for program in programs() {
        program.refuses("1 1", "a number from 2 to 500000");
        program.refuses("3 1\n0 2\n0 1", "from 0 to 1, found \"2\"");
        program.refuses("2 1\n0\n0 2", "from 0 to 1, found \"2\"");
        program.refuses("2 2\n0\n0 1", "found the end of the input");
        assert_eq!(program.answer("\u{feff}2 1\r\n0\r\n0 1"), "0\n");
    }
}
