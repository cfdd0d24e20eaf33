use testkit::Problem;

const PROBLEM: Problem = Problem("p1434");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn an_even_slope_is_not_walked_path_by_path() {
    let heights: String = (0..10_000).map(|cell| format!("{} ", cell / 100 + cell % 100)).collect();
    assert_eq!(PROBLEM.solution().answer(format!("100 100 {heights}")), "199\n");
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("1 0", "a number from 1 to 100");
    PROBLEM.solution().refuses("1 2\n3 high", "found \"high\"");
    PROBLEM.solution().refuses("2 2\n1 2\n3", "the end of the input");
}
