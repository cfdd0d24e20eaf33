use testkit::Problem;

const PROBLEM: Problem = Problem("abc215-c");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("aab 4", "a number from 1 to 3");
    PROBLEM.solution().refuses("aab 0", "a number from 1 to 3");
    PROBLEM.solution().refuses("abcdefghi 1", "1 to 8 characters");
}
