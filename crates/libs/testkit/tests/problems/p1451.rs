use testkit::Problem;

const PROBLEM: Problem = Problem("p1451");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
    PROBLEM.assert_agrees_with_naive(&PROBLEM.variant("bfs"));
}

#[test]
fn a_file_saved_on_windows_gives_the_same_answer() {
    assert_eq!(PROBLEM.solution().answer("\u{feff}2\t3\r\n\r\n101\r\n001"), "2\n");
}

#[test]
fn bad_input_is_refused() {
    PROBLEM.solution().refuses("101 1", "a number from 1 to 100");
    PROBLEM.solution().refuses("2 3\n101\n10", "found \"10\"");
    PROBLEM.solution().refuses("1 3\n1x1", "found \"1x1\"");
    PROBLEM.solution().refuses("2 3\n101", "the end of the input");
}
