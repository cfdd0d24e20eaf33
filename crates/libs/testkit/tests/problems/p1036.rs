use testkit::Problem;

const PROBLEM: Problem = Problem("p1036");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("2 3\n1 1", "a number from 0 to 2");
    PROBLEM.solution().refuses("2 1\n1 5000001", "to 5000000, found \"5000001\"");
    PROBLEM.solution().refuses("3 1\n1 2", "found the end of the input after 2");
}
