use itertools::Itertools;
use testkit::Problem;

const PROBLEM: Problem = Problem("eight-queens");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn small_boards_are_the_peaceful_permutations() {
    for n in 0..=8_usize {
        let peaceful = |queens: &Vec<usize>| {
            queens
                .iter()
                .zip(0..)
                .tuple_combinations()
                .all(|((a, i), (b, j))| a.abs_diff(*b) != j - i)
        };
        let row =
            |column: usize| format!("\"{}Q{}\"", ".".repeat(column), ".".repeat(n - 1 - column));
        let mut boards = (0..n)
            .permutations(n)
            .filter(peaceful)
            .map(|queens| format!("[{}]", queens.into_iter().map(row).join(",")));
        assert_eq!(PROBLEM.solution().answer(n.to_string()), format!("[{}]\n", boards.join(",")));
    }
}

#[test]
fn how_the_file_was_saved_changes_nothing() {
    let saved = PROBLEM.solution().answer("\u{feff}1\r\n\r\n\t2 \r\n1");
    assert_eq!(saved, "[[\"Q\"]]\n[]\n[[\"Q\"]]\n");
}

#[test]
#[ignore = "slow"]
fn large_boards_have_the_known_counts() {
    let output = PROBLEM.solution().answer("11\n12\n13");
    assert_eq!(
        output.lines().map(|line| line.matches('[').count() - 1).collect_vec(),
        [2680, 14200, 73712]
    );
}

#[test]
fn bad_input_is_refused() {
    for input in ["", "14", "-1", "four", "4.5", "4 5"] {
        PROBLEM.solution().refuses(input, "a number from 0 to 13");
    }
    PROBLEM.solution().refuses(b"\xff4", "not UTF-8");
    let partly = PROBLEM.solution().run("1\n14\n1\n");
    assert_eq!((partly.status.code(), partly.stdout), (Some(2), b"[[\"Q\"]]\n".to_vec()));
}

#[test]
fn a_closed_pipe_is_no_error() {
    PROBLEM.solution().ends_quietly_on_a_closed_pipe("10");
}
