use testkit::Problem;

const PROBLEM: Problem = Problem("p1074");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("0 ".repeat(80), "the end of the input after 80");
    PROBLEM.solution().refuses("10 ".repeat(81), "a number from 0 to 9");
    PROBLEM.solution().refuses("0 ".repeat(81), "at least 24 given digits, found 0");
}
