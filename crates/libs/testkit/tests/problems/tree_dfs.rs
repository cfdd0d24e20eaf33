use itertools::Itertools;
use testkit::Problem;

const PROBLEM: Problem = Problem("tree-dfs");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn the_explicit_stack_agrees_too() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.variant("stack"));
}

#[test]
#[ignore = "slow"]
fn ten_million_slots() {
    // Only the way from the root to the last slot is filled.
    let m = 10_000_000_usize;
    let path = (0..=m.ilog2()).rev().map(|up| m >> up).collect_vec();
    let mut slots = vec![0; m];
    path.iter().for_each(|&slot| slots[slot - 1] = slot);
    assert_eq!(
        PROBLEM.solution().answer(format!("{m} 0\n{}", slots.iter().join(" "))),
        path.iter().join(" ") + "\n"
    );
}

#[test]
fn bad_input_is_refused() {
    for program in [PROBLEM.solution(), PROBLEM.variant("stack")] {
        program.refuses("10000001 0", "a number from 0 to 10000000");
        program.refuses("1", "another value, found the end of the input");
        program.refuses("3 0\n1 2", "another value, found the end of the input");
        program.refuses("2 0\n1 2 3", "the end of the input after 2 slots, found \"3\"");
        program.refuses("1 0\n9223372036854775808", "found \"9223372036854775808\"");
        program
            .refuses("4 0\n1 0 3 4", "0 in slot 4, because its parent, slot 2, is empty, found 4");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    PROBLEM.solution().ends_quietly_on_a_closed_pipe("1 0 5");
}
