//! The traces in `docs/dfs-*.md`, against the commands that make them.
//!
//! Refresh them with `REFRESH_DOCS=1 cargo test -p judge --test cli lessons`.

use crate::support::{Run, judge_in, root};
use std::fs;

fn trace(words: &str, input: &str) -> Run {
    let arguments: Vec<&str> = ["trace"].into_iter().chain(words.split(' ')).collect();
    Run::of(&mut judge_in(root(), &arguments), input).exits(0)
}

/// Runs `echo INPUT | cargo judge trace WORDS`.
fn output(command: &str) -> String {
    let (echo, words) = command.split_once(" | cargo judge trace ").expect(command);
    trace(words, echo.strip_prefix("echo ").expect(command)).stdout
}

/// A `text` block right after a `sh` block quotes that command's output.
fn assert_quotes_are_current(page: &str) {
    let path = root().join("docs").join(page);
    let text = fs::read_to_string(&path).unwrap();
    let mut parts: Vec<String> = text.split("```").map(str::to_owned).collect();
    let mut quotes = 0;
    for index in 2..parts.len() {
        if let Some(command) = parts[index - 2].strip_prefix("sh\n")
            && parts[index - 1].trim().is_empty()
            && parts[index].starts_with("text\n")
        {
            parts[index] = format!("text\n{}\n", output(command.trim()).trim_end());
            quotes += 1;
        }
    }
    assert!(quotes > 0, "{page} quotes no output");
    if std::env::var_os("REFRESH_DOCS").is_some() {
        return fs::write(path, parts.join("```")).unwrap();
    }
    assert!(
        text == parts.join("```"),
        "{page} is out of date; run `REFRESH_DOCS=1 cargo test -p judge --test cli lessons`"
    );
}

#[test]
#[ignore = "slow"]
fn the_quoted_traces_are_current() {
    assert_quotes_are_current("dfs-memory.md");
    assert_quotes_are_current("dfs-bounds.md");
}
