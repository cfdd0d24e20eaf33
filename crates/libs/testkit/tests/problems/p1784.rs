use testkit::Problem;

const PROBLEM: Problem = Problem("p1784");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn bad_input_is_refused() {
    let grid = |start: &str| format!("{start} {}", "0 ".repeat(81));
    PROBLEM.solution().refuses("0 ".repeat(80), "the end of the input after 80");
    PROBLEM.solution().refuses(grid("10"), "a number from 0 to 9");
    PROBLEM.solution().refuses(grid("5 0 5"), "a second 5 at row 1, column 3");
    PROBLEM.solution().refuses(grid("0 2 3 4 5 6 7 8 9 1"), "a sudoku with a solution");
}

#[test]
#[ignore = "slow"]
fn a_search_that_would_take_billions_of_steps_is_given_up() {
    let hopeless =
        "000005080000601043000000000010500000000106000300000005530000061000000004000000000";
    PROBLEM.solution().refuses(hopeless.replace("", " "), "a sudoku with a solution");
}
