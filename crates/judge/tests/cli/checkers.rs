//! The checkers, with `cat` as the program so that a case's input is its output.

use crate::support::{Folder, Run, gzip};

fn test(folder: &Folder, flags: &[&str]) -> Run {
    folder.judge(&[&["test", "--cmd", "cat", "--dir", "."], flags].concat())
}

/// Each pair is an output and an answer.
#[track_caller]
fn check(checker: &str, accepted: &[(&str, &str)], rejected: &[(&str, &str)]) {
    let folder = Folder::new();
    let pairs = [accepted, rejected].concat();
    for (index, (output, answer)) in pairs.iter().enumerate() {
        folder.case(&index.to_string(), output, answer);
    }
    let records = test(&folder, &["--checker", checker, "--json"]).exits(1).records();
    assert_eq!(records.len(), pairs.len());
    for (index, record) in records.iter().enumerate() {
        assert_eq!(
            record["verdict"],
            if index < accepted.len() { "AC" } else { "WA" },
            "{:?}",
            pairs[index]
        );
    }
}

#[test]
fn text_rules() {
    check(
        "lines",
        &[("4\r\n", "4"), ("4 \0\n\n", "4\r\n"), ("", "\n"), ("4\n", "\u{feff}4\n")],
        &[("\n4", "4"), ("1\n2", "1 2"), ("4\t", "4"), (" 4", "4"), ("a", "A"), ("\u{feff}4", "4")],
    );
    check("exact", &[("4\n", "4\n"), ("4", "\u{feff}4")], &[("4", "4\n"), ("4\r\n", "4\n")]);
    check("tokens", &[("\n1\t2", "1\n2\n")], &[("12", "1 2"), ("yes", "YES"), ("1", "1 2")]);
    check("tokens-nocase", &[("yes  No", "YES\nno")], &[("ye s", "YES")]);
}

#[test]
fn floats() {
    check(
        "float:1e-6",
        &[("0.0000005", "0"), ("1000000.5", "1e6"), ("x 1.000001", "x 1")],
        &[
            ("1.00001", "1"),
            ("NaN", "1"),
            ("nan", "nan"),
            ("inf", "1e308"),
            ("1 1", "1"),
            ("y 1", "x 1"),
        ],
    );
}

#[test]
fn json() {
    let deep = "[".repeat(50_000) + &"]".repeat(50_000);
    check(
        "json",
        &[
            ("[1, 2.0]\n\"\\u0041\"", "[1,2.00000]\r\n\"A\""),
            (r#"{"a":1,"b":2}"#, r#"{"b":2,"a":1}"#),
        ],
        &[
            ("[2,1]", "[1,2]"),
            ("[1]", "[1]\n[1]"),
            ("[1", "[1]"),
            ("\"1\"", "1"),
            ("", "[]"),
            (&deep, "[[1]]"),
            ("9007199254740993", "9007199254740992"),
        ],
    );
    check(
        "json-unordered",
        &[("[[3],[1,2]]\n[2,1]", "[[1,2], [3]]\n[1,2]"), ("5", "5")],
        &[
            ("[[2,1]]", "[[1,2]]"),
            ("[1,1,2]", "[1,2,2]"),
            ("[1]", "[1,1]"),
            ("[1]\n[2]", "[2]\n[1]"),
        ],
    );
    for answer in ["Output: [1]", "[2]\nOutput: [1]"] {
        test(Folder::new().case("1", "[1]", answer), &["--checker", "json"])
            .exits(1)
            .says("ERROR")
            .says("the answer is not JSON");
    }
}

#[test]
fn a_difference_is_shown_with_its_place_and_its_whitespace() {
    let folder = Folder::new();
    folder.case("1", "same\n皇后  2\n", "same\n皇后 2\n");
    test(&folder, &[]).exits(1).says(
        "        first difference at line 2, column 4
                 1 | same↵
        expected 2 | 皇后·2↵
        output   2 | 皇后··2↵
                          ^
",
    );
    let long = "7 ".repeat(500_000);
    let run = test(folder.case("1", format!("{long}1 {long}"), format!("{long}2 {long}")), &[]);
    assert!(run.says("line 1, column 1000001").stdout.len() < 2000);
    test(folder.case("1", "1\n", "1\n2\n"), &[]).says("line 2, column 1").says("<end>");
    test(folder.case("1", "1", b"\xff\xfe1\0"), &[]).says("the answer is UTF-16");
}

#[test]
fn a_checker_program_gets_input_output_and_answer() {
    let folder = Folder::new();
    folder.write("1.in.gz", gzip("in\n")).write("1.out", "\u{feff}answer\n");
    folder
        .write("checker.sh", "echo \"saw $(cat \"$2\") $(cat \"$3\") $(cat \"$4\")\" >&2; exit $1");
    let run = |code: &str| {
        let checker = format!("sh checker.sh {code}");
        folder.judge(&["test", "--cmd", "echo out", "--dir", ".", "--checker-cmd", &checker])
    };
    run("0").exits(0);
    run("1").exits(1).says("WA").says("checker: saw in out answer");
    run("2").exits(1).says("WA");
    test(&folder, &["--checker-cmd", "sh missing.sh"]).exits(1).says("the checker itself failed");
    assert!(
        !run("3")
            .exits(1)
            .says("ERROR")
            .says("the checker itself failed, exit code 3")
            .stdout
            .contains("WA")
    );
}
