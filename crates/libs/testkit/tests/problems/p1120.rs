use testkit::Problem;

const PROBLEM: Problem = Problem("p1120");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("66", "a number from 1 to 65");
    PROBLEM.solution().refuses("2\n5 0", "found \"0\"");
    PROBLEM.solution().refuses("2\n51 60", "a piece no longer than 50");
    PROBLEM.solution().refuses("3\n1 2", "the end of the input");
}
