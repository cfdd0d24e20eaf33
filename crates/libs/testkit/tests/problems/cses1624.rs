use testkit::Problem;

const PROBLEM: Problem = Problem("cses1624");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("........\n".repeat(7), "the end of the input after 7");
    PROBLEM.solution().refuses("........\n.......\n", "found \".......\"");
    PROBLEM.solution().refuses("...Q....", "8 characters out of \".*\"");
}
