use testkit::Problem;

const PROBLEM: Problem = Problem("p1605");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("6 1 0", "a number from 1 to 5");
    PROBLEM.solution().refuses("2 3 0\n1 1 3 1", "a number from 1 to 2, found \"3\"");
    PROBLEM.solution().refuses("2 2 1\n1 1 2 2", "found the end of the input");
}
