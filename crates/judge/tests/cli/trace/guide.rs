//! The code, drawings, counts and terminal output in the course, `docs/dfs*.md`, are current.
//!
//! Refresh the drawings and the output with
//! `REFRESH_DOCS=1 cargo test -p judge --test cli trace::guide -- --include-ignored`.

use super::trace;
use crate::support::{Folder, root};
use std::fs;

const FIRST_LESSON: [&str; 2] = ["dfs.md", "dfs.zh-CN.md"];

fn read(file: &str) -> String {
    fs::read_to_string(root().join(file)).unwrap()
}

fn source(problem: &str) -> String {
    read(&format!("crates/problems/{problem}/src/main.rs"))
}

fn names_in(folder: &str) -> impl Iterator<Item = String> {
    let entries = root().join(folder).read_dir().unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap())
}

/// Each page's name and text.
fn course() -> Vec<(String, String)> {
    let pages = names_in("docs").filter(|name| name.starts_with("dfs"));
    pages.map(|name| (name.clone(), read(&format!("docs/{name}")))).collect()
}

/// Runs a command of the form `echo INPUT | cargo judge trace WORDS`.
fn output(command: &str) -> String {
    let (echo, words) = command.split_once(" | cargo judge trace ").expect(command);
    trace(words, echo.strip_prefix("echo ").expect(command)).exits(0).stdout
}

#[track_caller]
fn keep_equal(file: &str, made: &str) {
    let path = root().join(file);
    if std::env::var_os("REFRESH_DOCS").is_some() {
        fs::write(&path, made).unwrap();
    }
    assert!(
        fs::read_to_string(path).is_ok_and(|committed| committed == made),
        "{file} is out of date; run \
         `REFRESH_DOCS=1 cargo test -p judge --test cli trace::guide -- --include-ignored`"
    );
}

/// A command that writes `target/NAME.svg` makes `docs/img/NAME.svg`, and a `text` block right
/// after a `sh` block quotes the output of its trace command.
fn assert_traces_are_current(page: &str) {
    let text = read(&format!("docs/{page}"));
    for (command, name) in text.lines().filter_map(|line| line.split_once(" -o target/")) {
        if name.ends_with(".svg") {
            keep_equal(&format!("docs/img/{name}"), &output(&format!("{command} --format svg")));
        }
    }
    let mut parts: Vec<String> = text.split("```").map(str::to_owned).collect();
    for index in 2..parts.len() {
        let command = parts[index - 2].strip_prefix("sh\n");
        if let Some(command) = command.filter(|sh| sh.contains("judge trace"))
            && parts[index - 1].trim().is_empty()
            && parts[index].starts_with("text\n")
        {
            parts[index] = format!("text\n{}\n", output(command.trim()).trim_end());
        }
    }
    keep_equal(&format!("docs/{page}"), &parts.join("```"));
}

#[test]
#[ignore = "slow"]
fn the_first_lessons_traces_are_current() {
    FIRST_LESSON.into_iter().for_each(assert_traces_are_current);
}

#[test]
#[ignore = "slow"]
fn the_later_traces_are_current() {
    for (page, _) in course().iter().filter(|(page, _)| !FIRST_LESSON.contains(&page.as_str())) {
        assert_traces_are_current(page);
    }
}

#[test]
fn every_drawing_has_its_command() {
    for name in names_in("docs/img").filter(|name| name.ends_with(".svg")) {
        let is_made = course().iter().any(|(_, text)| text.contains(&format!("-o target/{name}")));
        assert!(is_made, "no command in the course makes {name}");
    }
}

#[test]
fn the_quoted_code_is_the_source() {
    let p1706 = source("p1706");
    let (_heading, program) = p1706.split_once("\n\n").unwrap();
    for (page, text) in course() {
        let links = text.split("](../").filter_map(|rest| rest.split(')').next());
        let sources = Vec::from_iter(links.filter(|link| link.ends_with(".rs")).map(read));
        let blocks =
            Vec::from_iter(text.split("```").filter_map(|part| part.strip_prefix("rust\n")));
        if FIRST_LESSON.contains(&page.as_str()) {
            assert!(blocks.contains(&program), "{page} must show all of p1706 below its heading");
        }
        for block in blocks {
            let is_current = sources.iter().any(|source| source.contains(block));
            assert!(is_current, "{page} has code that is in no file that it links to:\n{block}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_quoted_diagnosis_is_current() {
    let folder = Folder::workspace(&["p1706"]);
    folder.judge(&["new", "my-p1706", "--like", "p1706"]).exits(0);
    let program = source("p1706").split_once("\n\n").unwrap().1.to_owned();
    let mistaken = program.replace("        used[number] = false;\n", "");
    folder.write("crates/problems/my-p1706/src/main.rs", mistaken);
    let printed = folder.judge(&["test", "my-p1706"]).exits(1).stdout.replace('\\', "/");
    for page in FIRST_LESSON {
        let text = read(&format!("docs/{page}"));
        let mut quotes = text.split("```").filter_map(|part| part.strip_prefix("text\n"));
        let quote = quotes.find(|quote| quote.contains("missing undo")).expect(page);
        assert!(printed.contains(quote), "{page} must quote from:\n{printed}");
    }
}

/// Each later row of such a table would need a build. They hold as long as the first row does, and
/// the code that they replace is still there.
#[test]
#[ignore = "slow"]
fn the_tables_of_cuts_count_todays_searches() {
    for (page, problem) in [("dfs-sticks.md", "p1120"), ("dfs-sudoku.md", "p1074")] {
        let text = read(&format!("docs/{page}"));
        let table = text.lines().skip_while(|line| !line.starts_with("| Without |"));
        let rows: Vec<Vec<&str>> = table
            .map_while(|line| line.strip_prefix('|')?.strip_suffix('|'))
            .map(|row| row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect())
            .collect();
        for (case, nodes) in rows[0].iter().zip(&rows[2]).skip(3) {
            let run = trace(&format!("{problem} --case {case} --json"), "").exits(0);
            assert_eq!(run.records()[0]["nodes"].to_string(), nodes.replace(',', ""), "{case}");
        }
        for row in &rows[3..] {
            assert_eq!(source(problem).matches(row[1]).count(), 1, "{page}: {}", row[1]);
        }
    }
}
