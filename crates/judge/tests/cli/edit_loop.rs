//! Choosing problems, `--watch`, overflow, and practice in the regression.

use crate::support::{Folder, Run, cat, mock};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

pub const I32_SUM: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = text.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    let total: i32 = numbers.sum();
    println!("{total}");
}"#;

#[test]
fn a_pattern_or_the_current_folder_names_problems() {
    let folder = Folder::workspace(&[]);
    for name in ["cf1-a", "cf1-b", "cf2-a"] {
        folder.add_problem(name, "", ECHO).case(&format!("testdata/{name}/1"), "x", "x");
    }
    let tested = |place: &str, arguments: &[&str]| {
        let mut command = folder.command(&[&["test", "--json"], arguments].concat());
        let records = Run::of(command.current_dir(folder.path(place)), "").exits(0).records();
        records
            .iter()
            .map(|record| record["problem"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(tested("", &["cf1-*"]), ["cf1-a", "cf1-b"]);
    assert_eq!(tested("crates/problems/cf2-a/src", &[]), ["cf2-a"]);
    assert_eq!(tested("testdata/cf1-b", &[]), ["cf1-b"]);
    folder.judge(&["test", "cf3*"]).exits(2).says("no problem's name matches");
}

#[test]
fn overflow_is_named_with_its_line_and_the_verdict_stays_the_judges() {
    let folder = Folder::new();
    folder.write("sum.rs", I32_SUM).case("wrong/1", "2000000000 1000000000", "3000000000");
    folder.case("meant/1", "2000000000 1000000000", "-1294967296").case("plain/1", "1 2", "4");
    let test = |flags: &[&str]| folder.judge(&[&["test", "sum.rs", "--dir"], flags].concat());
    let place = "overflow at sum.rs:4: attempt to add with overflow";
    test(&["wrong"]).exits(1).says("WA").says(place).says("4 | let total: i32 = numbers.sum();");
    test(&["meant", "--debug"]).exits(0).says("AC").says(place);
    assert!(!test(&["meant"]).exits(0).stdout.contains("overflow"));
    // It has no search to draw, either.
    let plain = test(&["plain"]).exits(1).stdout;
    assert!(!plain.contains("overflow") && !plain.contains(" trace "), "{plain}");
}

#[test]
fn an_index_below_zero_is_explained() {
    let folder = Folder::new();
    let above =
        "fn main() { let row = std::env::args().count() - 1; print!(\"{}\", [7][row - 1]) }";
    folder.write("a.rs", above).case("a", "", "7");
    let run = folder.judge(&["test", "a.rs"]).exits(1).says("RE").says("index out of bounds");
    run.says("overflow at a.rs:1: attempt to subtract").says("cannot go below 0");
}

#[test]
fn watch_judges_on_each_save_and_stops_a_run_in_progress() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { loop { std::thread::park() } }").case("a", "x", "x");
    let mut command = folder.command(&["test", "a.rs", "--watch", "--time-limit", "1h"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut wait_for =
        |text: &str| assert!(lines.any(|line| line.unwrap().contains(text)), "{text}");
    wait_for("a.rs (3600s");
    folder.write("a.rs", ECHO);
    wait_for("1 passed, 0 failed");
    folder.case("a2", "x", "y");
    wait_for("1 passed, 1 failed");
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn unsolved_practice_is_counted_separately_and_can_be_left_out() {
    let folder = Folder::workspace(&[]);
    folder.add_problem("ours", "", ECHO).case("testdata/ours/1", "x", "x");
    folder.add_problem("mine", "[package.metadata.judge]\nlike = 'ours'", "fn main() { todo!() }");
    folder.case("testdata/mine/1", "x", "x");
    let whole = folder.judge(&["test"]).exits(1).says("1 passed, 0 failed");
    whole.says("unsolved practice: mine").says("--no-practice");
    folder.judge(&["test", "--no-practice"]).exits(0);
    folder.judge(&["test", "mine"]).exits(1).says("not yet implemented").says("0 passed, 1 failed");

    let generator = mock("--");
    let generator = ["stress", "mine", "--gen", &generator, "--rounds", "1"];
    folder.judge(&generator).exits(1).says("RE").says("testdata/mine/stress1.in");
    assert_eq!(folder.read("testdata/mine/stress1.out"), folder.read("testdata/mine/stress1.in"));
}

#[test]
fn a_reader_that_leaves_early_changes_no_exit_code() {
    let folder = Folder::new();
    folder.case("right/1", "x", "x").case("wrong/1", "x", "y");
    for (cases, code) in [("right", 0), ("wrong", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status =
            folder.command(&["test", "--cmd", cat(), "--dir", cases]).stdout(writer).status();
        assert_eq!(status.unwrap().code(), Some(code));
    }
}
