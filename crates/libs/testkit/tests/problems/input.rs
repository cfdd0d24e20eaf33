//! `judge_io` on standard input, alone and mixed with proconio. The letters that start each input
//! are explained in `judge-io/examples/judge-io-reads.rs`.

use itertools::Itertools;
use std::io::{BufRead, BufReader, Write};
use testkit::Program;

fn reads() -> Program {
    Program::example("judge-io-reads")
}

#[test]
fn any_two_ways_of_reading_take_the_tokens_in_order() {
    for ways in (0..2).map(|_| "iwrPIVW".chars()).multi_cartesian_product() {
        let ways = String::from_iter(ways);
        assert_eq!(reads().answer(format!("{ways}iE 1 2\r\n\n3")), "1\n2\n3\ntrue\n", "{ways}");
    }
}

#[test]
fn a_type_may_ask_for_the_end() {
    let numbers = (0..5).collect_vec();
    assert!(
        reads().answer(format!("a {} \n", numbers.iter().join(" "))) == format!("{numbers:?}\n")
    );
    assert_eq!(reads().answer("a \u{feff}"), "[]\n");
    assert_eq!(reads().answer("a 1 \u{3000}2 \u{3000}\u{a0}\n"), "[1, 2]\n");
}

#[test]
fn is_stdin_empty_sees_what_is_left() {
    assert_eq!(reads().answer("iEiEiE 1 2\n3 \n\n"), "1\nfalse\n2\nfalse\n3\ntrue\n");
}

#[test]
fn a_length_may_itself_be_read() {
    assert_eq!(reads().answer("vi 1 7 2 8 9 5"), "[[7], [8, 9]]\n5\n");
}

#[test]
fn a_byte_order_mark_and_ctrl_z_are_passed_over() {
    for way in ["i", "r", "W"] {
        assert_eq!(reads().answer(format!("{way}e \u{feff}1\x1a")), "1\n");
        assert_eq!(reads().answer(format!("{way}e \u{feff}\r\n1\r\n\x1a")), "1\n");
    }
}

#[test]
fn lines_lose_their_blanks_and_tokens_can_follow() {
    let answer = reads().answer("lli\n\u{feff} a  b\t\r\n\n c\n1");
    assert_eq!(answer, "Some(\"a  b\")\nSome(\"c\")\n1\n");
    assert_eq!(reads().answer("ll\nc\n\x1a"), "Some(\"c\")\nNone\n");
}

#[test]
fn a_line_is_read_on_from_the_end_of_a_token() {
    for way in ["i", "w", "r"] {
        let answer =
            reads().answer(format!("{way}L{way}LL{way}l{way}lP 1 a b\n2\r\nc\n3 d\n4\n\ne\n5"));
        let lines =
            "1\nSome(\" a b\")\n2\nSome(\"\")\nSome(\"c\")\n3\nSome(\"d\")\n4\nSome(\"e\")\n5\n";
        assert_eq!(answer, lines, "{way}");
    }
}

#[test]
fn words_are_split_where_proconio_splits_them() {
    let spaces = ('\0'..='\u{ffff}').filter(|c| c.is_whitespace()).collect_vec();
    let words = ["皇后", "à", "\u{2010}", "😀", "x", "12"];
    // Long enough for characters to be torn by the ends of several buffers.
    let text = words.iter().cycle().zip(spaces.iter().cycle()).take(20_001);
    let text: String = text.map(|(word, space)| format!("{word}{space}")).collect();
    let expected = format!("{:?}\n", text.split_whitespace().collect_vec());
    assert!(reads().answer(format!("se 20001 {text}")) == expected);
}

#[test]
fn junk_after_the_last_token_is_not_examined() {
    assert_eq!(reads().answer(b"i 1 \xff"), "1\n");
}

/// The exit code and stderr.
fn failure(input: impl AsRef<[u8]>) -> (Option<i32>, String) {
    let output = reads().run(input);
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn bad_input_gets_one_exact_line() {
    let (range, end) = ("a number from 0 to 99999", "the end of the input");
    let not_utf8 = "bytes that are not UTF-8; save the input as UTF-8";
    let cases: [(&[u8], &str, &str); 16] = [
        (b"i\r\n\r\nx\n", "a value of type i32", "\"x\""),
        (b"i", "another value", end),
        (b"i\n\xff", "text", not_utf8),
        (b"u 0", "a number from 1 up", "\"0\""),
        (b"w\n-1", range, "\"-1\""),
        (b"W", range, end),
        (b"W\n\xff", "text", not_utf8),
        (b"WP 1 `x`", "a value of type i32", "\"`x`\""),
        (b"r\n-1", &format!("n ({range})"), "\"-1\""),
        (b"t 99999999999999 1 x", &format!("99999999999999 values, each {range}"), "\"x\" after 1"),
        (b"f", "a value of type u8", "\"x\""),
        (b"Pe 1 2", "the end of the input after that", "\"2\""),
        (b"l\n\xff", "a line", not_utf8),
        (b"iix 1\n\n2\ny", "a number", "\"y\" on line 4"),
        (&[b"i\n", &vec![b'1'; 65 << 20][..]].concat(), "a value", "one of over 64 MiB"),
        (&[b"l\n", &vec![b'1'; 65 << 20][..]].concat(), "a line", "a line of over 64 MiB"),
    ];
    for (input, expected, found) in cases {
        let message = format!("bad input: expected {expected}, found {found}\n");
        assert_eq!(failure(input), (Some(2), message));
    }
}

#[test]
fn other_panics_stay_loud() {
    for (input, cause) in [
        ("b 1 5", "index out of bounds"),
        ("N 1 5", "cannot read in the middle of proconio's input!"),
        ("Pl 1\n2", "next_line cannot follow a read by proconio"),
    ] {
        let (code, message) = failure(input);
        assert!(code == Some(101) && message.contains(cause), "{input}: {message}");
    }
}

#[test]
fn each_typed_line_is_answered_before_the_next() {
    let mut child = reads().spawn();
    let mut keyboard = child.stdin.take().unwrap();
    let mut screen = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(keyboard, "irPi").unwrap();
    for number in 1..=4 {
        writeln!(keyboard, "{number}").unwrap();
        assert_eq!(screen.next().unwrap().unwrap(), number.to_string());
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn numbers_are_written_as_the_standard_library_writes_them() {
    let around_powers = (0..20).flat_map(|power| (0..3).map(move |i| 10_u64.pow(power) + i - 1));
    // Every group of four digits, in both halves of eight.
    let groups = (0..10_000).flat_map(|group| [group, group * 10_001, group * 10_000 + 9999]);
    let numbers = around_powers.chain(groups).chain([u64::MAX]).collect_vec();
    let line = numbers.iter().join(" ") + "\n";
    assert!(reads().answer(format!("nn {} {line} 0", numbers.len())) == line + "\n");
}
