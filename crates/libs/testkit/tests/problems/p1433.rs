use testkit::Problem;

const PROBLEM: Problem = Problem("p1433");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn fifteen_equal_points_are_not_tried_in_every_order() {
    assert_eq!(PROBLEM.solution().answer(format!("15 {}", "3 4 ".repeat(15))), "5.00\n");
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("16", "a number from 1 to 15");
    PROBLEM.solution().refuses("1\n0 200.5", "found \"200.5\"");
    PROBLEM.solution().refuses("1\n0 NaN", "found \"NaN\"");
    PROBLEM.solution().refuses("2\n1 1\n2", "the end of the input");
}
