use itertools::Itertools;
use testkit::Problem;

const PROBLEM: Problem = Problem("p1706");

#[test]
fn generated_inputs_get_the_naive_answers() {
    PROBLEM.assert_agrees_with_naive(&PROBLEM.solution());
}

fn by_itertools(n: usize) -> String {
    (1..=n)
        .permutations(n)
        .map(|order| order.iter().map(|number| format!("{number:5}")).join("") + "\n")
        .join("")
}

fn assert_every_variant_is_right(n: usize) {
    let expected = by_itertools(n);
    let variants = ["fast", "template", "itertools"].map(|name| PROBLEM.variant(name));
    for program in variants.iter().chain([&PROBLEM.solution()]) {
        assert!(program.answer(n.to_string()) == expected, "{:?}, n = {n}", program.0);
    }
}

#[test]
fn small_n_give_the_bytes_that_itertools_does() {
    (0..=8).for_each(assert_every_variant_is_right);
}

#[test]
#[ignore = "slow"]
fn the_largest_n_does_too() {
    assert_every_variant_is_right(9);
}

#[test]
fn how_the_file_was_saved_and_what_follows_change_nothing() {
    let inputs: [&[u8]; 5] =
        [b"\xef\xbb\xbf3\r\n", b"\xef\xbb\xbf\r\n\r\n\t3\t", b"3\x1a", b"3\njunk", b"3\n\xff\xfe"];
    for input in inputs {
        assert_eq!(PROBLEM.solution().answer(input), by_itertools(3));
    }
}

#[test]
fn bad_input_is_refused() {
    for program in [PROBLEM.solution(), PROBLEM.variant("naive")] {
        program.refuses(" \n", "a number from 0 to 9, found the end of the input");
        program.refuses("\n\nthree", "found \"three\"");
        program.refuses("10", "found \"10\"");
        program.refuses("-1", "found \"-1\"");
        program.refuses(b"\xff\xfe3\0", "not UTF-8");
        program.refuses("\x1b[2J", r"\u{1b}[2J");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    PROBLEM.solution().ends_quietly_on_a_closed_pipe("9");
}

#[test]
fn a_typed_line_is_answered_without_waiting_for_more() {
    let mut child = PROBLEM.solution().spawn();
    let mut keyboard = child.stdin.take().unwrap();
    std::io::Write::write_all(&mut keyboard, b"1\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"    1\n");
}
