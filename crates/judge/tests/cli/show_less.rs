//! One block for failures that are alike, and the one test that fails among many.

use crate::support::{Folder, Run};

#[test]
fn cases_that_fail_alike_share_a_block() {
    let folder = Folder::new();
    for n in 1..=9 {
        folder.case(&format!("cases/n{n}"), format!("{n} {n}\n"), format!("{n}   {n}\n"));
    }
    folder.case("cases/other", "1\n", "2\n");
    let test = |flags: &[&str]| {
        folder.judge(&[&["test", "--cmd", "cat", "--dir", "cases"], flags].concat()).exits(1)
    };
    let run = test(&[]).says("0 passed, 10 failed");
    assert_eq!(run.stdout.matches("first difference").count(), 2, "{}", run.stdout);
    assert_eq!(run.stdout.matches("like n1").count(), 8);
    let has_its_own =
        |record: &serde_json::Value| record["detail"].to_string().contains("first difference");
    assert!(test(&["--json"]).records().iter().all(has_its_own));
}

/// 10,000 lists, each ended by a 0 if `ragged`, and their sums. Only list 7312 has a 7.
fn many_sums(ragged: bool) -> Folder {
    let (mut input, mut answer) = ("10000\n".to_owned(), String::new());
    for test in 1..=10_000 {
        let length = if ragged { 1 + test % 3 } else { 1 };
        let item = if test == 7312 { 7 } else { 1 + test % 5 };
        input += &(format!("{item}\n").repeat(length) + "0\n");
        answer += &format!("{}\n", item * length);
    }
    let folder = Folder::new();
    folder.case("cases/big", input, answer);
    folder
}

/// Logs each run. `on_each` handles a number of a list, and `after` the end of a list.
fn summing(folder: &Folder, on_each: &str, after: &str) -> String {
    let log = folder.path("log");
    format!(
        "awk 'NR == 1 {{ t = $1; print >> \"{}\"; next }} done < t {{ {on_each}; \
         if (!$1) {{ print s; {after}; done++ }} }} END {{ if (done < t) exit 3 }}'",
        log.display()
    )
}

fn on_big(folder: &Folder, command: &str, program: &str, flags: &[&str]) -> Run {
    let arguments = [command, "--cmd", program, "--dir", "cases", "--case", "big"];
    folder.judge(&[&arguments, flags].concat())
}

#[test]
#[ignore = "slow"]
fn the_failing_test_is_shown_with_no_other_program() {
    let folder = many_sums(true);
    let test = |on_each, after, flags| {
        on_big(&folder, "test", &summing(&folder, on_each, after), flags).exits(1)
    };
    let the_test = "big fails at test 7312 of 10000. As an input of its own:
        1
        7
        7
        0\n0 passed";
    test("s += $1 % 7", "s = 0", &[]).says(the_test);
    assert!(folder.read("log").lines().count() < 60);
    test("s += $1; if ($1 == 7) { t = 0; exit 1 }", "s = 0", &[]).says("RE").says("test 7312 of");
    test("s += $1", "if (s != 14) s = 0", &[]).says("test 7313 of 10000. It passes alone");
    assert!(!test("s += $1 % 7", "s = 0", &["--no-explain"]).stdout.contains("at test"));
}

#[test]
fn one_list_with_a_running_total_is_not_taken_for_many_tests() {
    let folder = Folder::new();
    folder.case("cases/big", "4\n7\n1\n2\n3\n", "7\n8\n10\n13\n");
    for wrong in ["$1 % 7", "$1 % 3 + ($1 == 7) * 6"] {
        let program = format!("awk 'NR > 1 {{ print s += {wrong} }}'");
        assert!(!on_big(&folder, "test", &program, &[]).exits(1).stdout.contains("at test"));
    }
}

#[test]
fn a_test_that_is_cut_out_is_numbered_as_the_first() {
    let folder = Folder::new();
    folder.case("cases/big", "3\n1\n7\n2\n", "Case #1: 1\nCase #2: 7\nCase #3: 2\n");
    let wrong = r#"awk 'NR == 1 { t = $1; next } k < t { print "Case #" ++k ":", $1 % 7 }
        END { exit k < t }'"#;
    on_big(&folder, "stress", wrong, &[]).exits(1).says("cut down to 1 of its 3 cases");
    assert_eq!(folder.read("cases/stress1.out"), "Case #1: 7\n");
}

#[test]
fn a_test_that_is_cut_out_keeps_a_label_that_counts_nothing() {
    for (print, answer, own) in [
        (r#"$1 ":", $1 % 7"#, "1: 1\n7: 7\n2: 2\n", "7: 7\n"),
        (r##"($1 < 7 ? "#." : "..")"##, "#.\n.#\n#.\n", ".#\n"),
    ] {
        let folder = Folder::new();
        folder.case("cases/big", "3\n1\n7\n2\n", answer);
        let wrong = format!(
            "awk 'NR == 1 {{ t = $1; next }} k < t {{ k++; print {print} }} END {{ exit k < t }}'"
        );
        on_big(&folder, "stress", &wrong, &[]).exits(1).says("cut down to 1 of its 3 cases");
        assert_eq!(folder.read("cases/stress1.out"), own);
    }
}

#[test]
fn a_stored_case_is_shrunk_by_halving() {
    let folder = many_sums(false);
    let [right, wrong] = ["s += $1", "s += $1 % 7"].map(|code| summing(&folder, code, "s = 0"));
    on_big(&folder, "stress", &wrong, &[]).exits(1).says("big, cut down to 1 of its 10000 cases");
    assert_eq!(
        [folder.read("cases/stress1.in"), folder.read("cases/stress1.out")],
        ["1\n7\n0\n", "7\n"]
    );
    assert!(folder.read("log").lines().count() < 36);

    let leaks = summing(&folder, "s += $1", "if (s != 7) s = 0");
    on_big(&folder, "stress", &leaks, &[]).exits(1).says("a naive program may help");
    on_big(&folder, "stress", &leaks, &["--brute", &right]).exits(1).says("cut down to 2 of");
    assert_eq!(folder.read("cases/stress2.in"), "2\n7\n0\n4\n0\n");
    on_big(&folder, "stress", &right, &[]).exits(0).says("nothing to shrink");
}
