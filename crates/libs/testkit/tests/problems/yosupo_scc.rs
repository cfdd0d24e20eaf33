use crate::checked::{
    assert_right_at_full_size, assert_right_on_generated_inputs, assert_verdicts,
};
use testkit::{Problem, Program};

const PROBLEM: Problem = Problem("yosupo-scc");

fn programs() -> [Program; 2] {
    [PROBLEM.solution(), PROBLEM.variant("fast")]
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
    let right = ["3\n2 0 1\n1 2\n1 3", "3\n1 3\n2 1 0\n1 2"];
    let wrong = [
        ("3\n1 2\n2 0 1\n1 3", "from 1 to 2 leads to an earlier component"),
        ("4\n1 0\n1 1\n1 2\n1 3", "from 1 to 0 leads to an earlier component"),
        ("2\n3 0 1 2\n1 3", "2 cannot reach 0"),
        ("2\n3 2 0 1\n1 3", "2 cannot reach 0"),
        ("2\n2 0 1\n1 2", "vertex 3 is in no component"),
        ("3\n2 0 1\n1 2\n2 3 3", "vertex 3 is listed twice"),
        ("3\n2 0 1\n1 2\n1 4", "vertex 4"),
        ("4\n2 0 1\n1 2\n1 3\n0", "empty"),
        ("3\n2 0 1\n1 2\n1 3\n0", "goes on"),
        ("99999999999\n99999999999", "ends too early"),
    ];
    assert_verdicts(PROBLEM, "4 3\n0 1\n1 0\n1 2", &right, &wrong);
}

#[test]
fn bad_input_is_refused() {
    for program in programs() {
        program.refuses("1 500001", "a number from 1 to 500000");
        program.refuses("2 1\n1 2", "from 0 to 1, found \"2\"");
        program.refuses("2 2\n0 1", "found the end of the input");
        assert_eq!(program.answer("\u{feff}1 1\r\n0 0"), "1\n1 0\n");
    }
}
