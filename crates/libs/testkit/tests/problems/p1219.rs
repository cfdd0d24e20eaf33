use itertools::Itertools;
use testkit::Problem;

const PROBLEM: Problem = Problem("p1219");

/// The expected output, from every permutation of the columns.
fn by_permutations(n: usize) -> String {
    let peaceful = |queens: &Vec<usize>| {
        (0..n).tuple_combinations().all(|(a, b)| queens[a].abs_diff(queens[b]) != b - a)
    };
    let placements = (1..=n).permutations(n).filter(peaceful).collect_vec();
    let shown = placements.iter().take(3).map(|queens| queens.iter().join(" ") + "\n").join("");
    format!("{shown}{}\n", placements.len())
}

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

#[test]
fn the_sample() {
    assert_eq!(PROBLEM.solution().answer("6\n"), "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4\n");
}

#[test]
fn small_boards_agree_with_permutations() {
    for n in 1..=9 {
        let expected = by_permutations(n);
        assert_eq!(PROBLEM.solution().answer(format!("{n}\n")), expected, "n = {n}");
        assert_eq!(PROBLEM.variant("naive").answer(format!("{n}\n")), expected, "naive, n = {n}");
    }
}

#[test]
#[ignore = "slow"]
fn larger_boards_agree_with_the_textbook_recursion() {
    for n in 10..=13 {
        let input = format!("{n}\n");
        assert_eq!(
            PROBLEM.solution().answer(&input),
            PROBLEM.variant("naive").answer(&input),
            "n = {n}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_largest_board_fits_the_masks() {
    let expected = "1 3 5 2 13 9 14 12 15 6 16 7 4 11 8 10";
    let answer = PROBLEM.solution().answer("16\n");
    let lines = answer.lines().collect_vec();
    assert_eq!((lines.len(), lines[0], lines[3]), (4, expected, "14772512"));
}

#[test]
fn bad_input_is_refused() {
    for program in [PROBLEM.solution(), PROBLEM.variant("naive")] {
        for input in ["", "0\n", "17\n", "-1\n", "8.0\n", "eight\n", "99999999999999999999\n"] {
            program.refuses(input, "a number from 1 to 16");
        }
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    PROBLEM.solution().ends_quietly_on_a_closed_pipe("8\n");
}
