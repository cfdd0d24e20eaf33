use crate::checked::{
    assert_right_at_full_size, assert_right_on_generated_inputs, assert_verdicts,
};
use testkit::{Problem, Program};

const PROBLEM: Problem = Problem("yosupo-cycle-detection");

fn programs() -> [Program; 1] {
    [PROBLEM.solution()]
}

#[test]
fn the_checker_accepts_the_outputs_for_generated_inputs() {
    assert_right_on_generated_inputs(PROBLEM, &programs());
}

#[test]
#[ignore = "slow"]
fn the_longest_cycle() {
    assert_right_at_full_size(PROBLEM, &programs(), &[2]);
}

#[test]
fn the_checker_tells_right_from_wrong() {
    // The last passes vertex 0 twice, which the judge allows.
    let right = ["2\n0\n1", "3\n3\n4\n2", "5\n0\n1\n2\n3\n4"];
    let wrong = [
        ("-1", "has a cycle"),
        ("2\n2\n3", "edge 3 ends at 3, but edge 2 starts at 0"),
        ("3\n4\n3\n2", "edge 4 ends at 0, but edge 3 starts at 2"),
        ("4\n0\n1\n0\n1", "edge 0 is listed twice"),
        ("2\n0\n5", "edge 5"),
        ("3\n0\n1", "3 edges are announced, and 2 follow"),
        ("2\n0 1", "one number on each line"),
        ("0", "from 1 up"),
        ("", "must be -1"),
    ];
    assert_verdicts(PROBLEM, "4 5\n0 1\n1 0\n0 2\n2 3\n3 0", &right, &wrong);
    let wrong = [("2\n0\n1", "edge 0 ends at 1"), ("1\n0", "edge 0 ends at 1"), ("-1 0", "-1")];
    assert_verdicts(PROBLEM, "2 2\n0 1\n0 1", &["-1\n"], &wrong);
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("1 1\n0 0", "a number from 2 to 500000");
    PROBLEM.solution().refuses("2 1\n1 2", "from 0 to 1, found \"2\"");
    PROBLEM.solution().refuses("2 2\n0 1", "found the end of the input");
}
