//! The checkers, with `cat` as the program so that a case's input is its output.

use crate::support::{Folder, Run, cat, gzip};

fn test(folder: &Folder, flags: &[&str]) -> Run {
    folder.judge(&[&["test", "--cmd", cat(), "--dir", "."], flags].concat())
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
        &[
            ("\n4", "4"),
            ("1\n2", "1 2"),
            ("4\t", "4"),
            (" 4", "4"),
            ("a", "A"),
            ("\u{feff}\u{feff}4", "4"),
        ],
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
fn kattis_compares_words_without_case_beside_floats() {
    check("float-nocase:1e-6", &[("Case 1.0000001", "CASE 1")], &[("Cas 1", "CASE 1")]);
    let folder = Folder::new();
    folder.case("1", "Case 1.0000001", "CASE 1");
    test(&folder, &["--checker", "float:1e-6", "--for", "kattis"]).exits(0);
    test(&folder, &["--checker", "float:1e-6"]).exits(1).says("--checker float-nocase:1e-6");
}

#[test]
fn floats_show_where_long_tokens_differ() {
    let folder = Folder::new();
    for length in [30, 60, 2047, 2048, 2049, 300_000] {
        let long = "x".repeat(length);
        test(folder.case("1", format!("1 {long}a"), format!("1 {long}b")), &["--checker", "float"])
            .says(&format!("column {}", length + 3))
            .says("xxxa\n")
            .says("xxxb\n");
    }
    test(folder.case("1", "NaN", "NaN"), &["--checker", "float"])
        .says("matches nothing")
        .says("both     1 | NaN");
}

#[test]
fn a_plain_cause_is_hinted_at() {
    let many: String = (0..50_000).map(|n| format!("{n}\n")).collect();
    let (first_last, last_first) = (format!("{many}end\n"), format!("end\n{many}"));
    let cases = [
        ("x 0.6120000000\n2", "x 0.612\n2\n", Some("--checker float:1e-9")),
        ("0.3333333 5", "0.333333333 5", Some("--checker float:1e-6")),
        ("2", "2.00", Some("--checker float:1e-9")),
        ("YES\nno", "Yes\nNo", Some("--checker tokens-nocase")),
        ("1\n2", "1 2", Some("--checker tokens")),
        ("a\n1 3\n1 2\n", "a\r\n1 2\r\n1 3", Some("the right lines in another order")),
        (&last_first, &first_last, Some("the right lines in another order")),
        ("1\n\nn = 5\n2\nhere\n", "1\n\n2\n", Some("2 extra lines, starting at line 3: `n = 5`")),
        ("1\ndone", "1", Some("1 extra line, starting at line 2: `done`")),
        ("12 ms\n12\n", "12\n", Some("starting at line 1: `12 ms`")),
        ("1000000007", "1000000008", None),
        ("0.61", "0.62", None),
        ("0.50 7", "0.5 8", None),
        ("YES 1", "Yes 2", None),
        ("1\n1\n2", "1\n2\n2", None),
        ("1 2", "2 1", None),
        ("1", "1\n2", None),
        ("debug\n3", "2", None),
        ("1", "", None),
        ("1", "1\n1.0", None),
    ];
    let folder = Folder::new();
    for (index, (output, answer, _)) in cases.iter().enumerate() {
        folder.case(&index.to_string(), output, answer);
    }
    let records = test(&folder, &["--json"]).says("0 passed, 20 failed").records();
    for (record, (.., hint)) in records.iter().zip(cases) {
        let found = record["detail"].as_str().unwrap().split_once("\nhint: ");
        assert_eq!(found.is_some(), hint.is_some(), "{record}");
        assert!(found.unwrap_or_default().1.contains(hint.unwrap_or_default()), "{record}");
    }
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
    test(folder.case("1", "1", b"\xff\xfe1\0"), &[]).says("ERROR").says("the answer is UTF-16");
}

#[test]
#[cfg(unix)]
fn a_checker_program_gets_input_output_and_answer() {
    let folder = Folder::new();
    folder.write("1.in.gz", gzip("in\n")).write("1.out", "\u{feff}answer\n");
    folder
        .write("checker.sh", "echo \"saw $(cat \"$2\") $(cat \"$3\") $(cat \"$4\")\" >&2; exit $1");
    let run = |code: &str| {
        let checker = format!("sh checker.sh {code}");
        folder.judge(&["test", "--cmd", "echo out", "--dir", ".", "--checker-cmd", &checker])
    };
    run("0").exits(0).says("(2s, 256MiB, checker program)");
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

#[test]
#[cfg(unix)]
fn a_broken_checker_is_told_from_one_that_rejects() {
    let folder = Folder::new();
    let judged = |checker: &str| test(&folder, &["--checker-cmd", checker]).exits(1);
    folder.case("1", "x", "x").write("crlf.sh", "if true; then\r\n  exit 0\r\nfi\r\n");
    judged("sh crlf.sh").says("the checker itself failed");
    folder.write("usage.sh", r#"echo "diff: Try 'diff --help' for more information." >&2; exit 2"#);
    judged("sh usage.sh").says("the checker itself failed");
    judged("./missing").says("ERROR").says("build the program first");
    folder.write("quotes.sh", "echo 'wrong answer expected SyntaxError, found x' >&2; exit 1");
    judged("sh quotes.sh").says("WA").says("checker: wrong answer");
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn a_checker_that_sleeps_gets_ten_seconds() {
    let start = std::time::Instant::now();
    let run = test(Folder::new().case("1", "", ""), &["--checker-cmd", "sh -c 'sleep 60'"]);
    run.exits(1).says("ERROR").says("stopped for taking over 10s");
    assert!(start.elapsed().as_secs() >= 10);
}

mod portable {
    use crate::support::Folder;
    use crate::verdicts::stage::{mock, play};

    #[test]
    fn a_checker_that_only_misses_the_answer_gives_no_verdict() {
        let folder = Folder::new();
        folder.write("1.in", "");
        play(&folder, "idle", &["--checker-cmd", &mock("compare")])
            .is("ERROR")
            .says("needs an answer");
        play(&folder, "idle", &["--checker-cmd", &mock("exit 1")]).is("WA");
    }

    #[test]
    fn a_rejection_shows_the_output_and_the_answer() {
        let folder = Folder::new();
        let checker = mock("warn 'not a path' exit 1");
        play(folder.case("1", "", "1 2\n3\n"), "say 5", &["--checker-cmd", &checker])
            .is("WA")
            .says("checker: not a path\noutput | 5\noutput | ok\nanswer | 1 2\nanswer | 3");
    }

    #[test]
    fn a_partial_score_is_no_pass_whatever_its_exit_code() {
        let folder = Folder::new();
        folder.case("1", "", "");
        let judged = |steps: &str| play(&folder, "idle", &["--checker-cmd", &mock(steps)]);
        for code in [0, 3, 50, 90] {
            let steps = format!("warn 'partially correct ({code}) half of it' exit {code}");
            judged(&steps).is("WA").says("a partial score is not a pass");
        }
        judged("warn 'points 0.5' exit 0").is("WA");
        judged("exit 7").is("WA").says("partial");
        judged("warn 'ok points are in order' exit 0").is("AC");
        judged("exit 42").is("ERROR").says("--protocol kattis");
    }

    #[test]
    fn a_kattis_checker_reads_the_output_from_stdin() {
        let folder = Folder::new();
        let judged = |steps: &str| {
            play(&folder, "say mine", &["--protocol", "kattis", "--checker-cmd", &mock(steps)])
        };
        folder.write("1.in", "in");
        judged("exit 42").is("AC");
        judged("exit 43").is("WA").says("no answer file");
        folder.write("1.ans", "ans");
        judged("show-stdin show-files feedback 'too long' exit 43")
            .is("WA")
            .says("checker: too long\nstdin: mine\nfiles: [\"in\", \"ans\", \"-\"]");
        for steps in ["exit 0", "exit 1", "panic"] {
            judged(steps).is("ERROR").says("the checker itself failed");
        }
    }
}
