use testkit::Problem;

const PROBLEM: Problem = Problem("p1157");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn the_largest_output() {
    assert!(PROBLEM.solution().answer("20 10") == PROBLEM.variant("naive").answer("20 10"));
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("21 1", "a number from 0 to 20");
    PROBLEM.solution().refuses("3 4", "a number from 0 to 3");
}
