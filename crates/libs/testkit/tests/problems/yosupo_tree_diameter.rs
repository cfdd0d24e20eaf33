use crate::checked::{
    assert_right_at_full_size, assert_right_on_generated_inputs, assert_verdicts,
};
use testkit::{Problem, Program};

const PROBLEM: Problem = Problem("yosupo-tree-diameter");

fn programs() -> [Program; 2] {
    [PROBLEM.solution(), PROBLEM.variant("fast")]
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
    let right = ["7 3\n2 1 3", "7 3\n3 1 2", "7 4\n2 1 0 4"];
    let wrong = [
        ("6 4\n3 1 0 4", "weighs 6, and the heaviest 7"),
        ("7 4\n3 1 0 4", "weighs 6, not 7"),
        ("8 3\n2 1 3", "weighs 7, not 8"),
        ("7 2\n2 3", "no edge joins 2 and 3"),
        ("8 3\n2 1 2", "vertex 2 is listed twice"),
        ("7 3\n2 1 5", "vertex 5"),
        ("7 2\n2 1 3", "2 vertices are announced, and 3 follow"),
        ("7 0", "from 1 up"),
        ("", "must start with a weight"),
        ("7 3\n2 1 -3", "only numbers"),
    ];
    assert_verdicts(PROBLEM, "5\n0 1 1\n1 2 4\n1 3 3\n0 4 2", &right, &wrong);
}

#[test]
fn bad_input_is_refused() {
    for program in programs() {
        program.refuses("500001", "a number from 1 to 500000");
        program.refuses("2\n0 2 1", "from 0 to 1, found \"2\"");
        program.refuses("2\n0 1 0", "from 1 to 1000000000, found \"0\"");
        program.refuses("3\n0 1 1", "found the end of the input");
        program.refuses("4\n0 1 1\n1 2 1\n2 0 1", "a tree");
        program.refuses("3\n0 1 1\n1 0 1", "a tree");
        program.refuses("2\n0 0 1", "a tree");
        assert_eq!(program.answer("\u{feff}1\r\n"), "0 1\n0\n");
    }
}
