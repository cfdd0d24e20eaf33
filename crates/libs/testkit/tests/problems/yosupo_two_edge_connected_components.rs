use crate::checked::{
    assert_right_at_full_size, assert_right_on_generated_inputs, assert_verdicts,
};
use testkit::{Problem, Program};

const PROBLEM: Problem = Problem("yosupo-two-edge-connected-components");

fn programs() -> [Program; 1] {
    [PROBLEM.solution()]
}

#[test]
fn the_checker_accepts_the_outputs_for_generated_inputs() {
    assert_right_on_generated_inputs(PROBLEM, &programs());
}

#[test]
#[ignore = "slow"]
fn the_longest_path() {
    assert_right_at_full_size(PROBLEM, &programs(), &[1]);
}

#[test]
fn the_checker_tells_right_from_wrong() {
    let right = ["3\n2 0 1\n1 2\n1 3", "3\n1 2\n1 3\n2 1 0"];
    let wrong = [
        ("4\n1 0\n1 1\n1 2\n1 3", "0 and 1 are apart"),
        ("2\n3 0 1 2\n1 3", "0 and 2 are not connected"),
        ("2\n2 0 1\n2 2 3", "2 and 3 are not connected"),
        ("2\n2 0 1\n1 2", "vertex 3 is in no component"),
        ("3\n2 0 1\n1 2\n2 3 3", "vertex 3 is listed twice"),
        ("4\n2 0 1\n1 2\n1 3\n0", "empty"),
        ("3\n2 0 1\n1 2\n1 3\n0", "goes on"),
        ("", "ends too early"),
    ];
    assert_verdicts(PROBLEM, "4 4\n0 1\n1 0\n1 2\n3 3", &right, &wrong);
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("200001 1", "a number from 1 to 200000");
    PROBLEM.solution().refuses("2 1\n1 2", "from 0 to 1, found \"2\"");
    PROBLEM.solution().refuses("2 2\n0 1", "found the end of the input");
}
