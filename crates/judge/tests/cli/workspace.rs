//! `judge test` and `judge list` on problem crates.

use crate::support::{Folder, Run, judge_in, root};

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// A problem that was just started has no cases yet, and is left to `scripts/regress.sh` to report.
#[test]
fn the_regression_cases_pass() {
    let testdata = root().join("testdata");
    let folders = testdata.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let with_cases =
        folders.filter(|folder| folder.read_dir().is_ok_and(|mut files| files.next().is_some()));
    let mut command = judge_in(&testdata, &["test"]);
    command.args(with_cases.map(|folder| folder.file_name().unwrap().to_owned()));
    assert!(Run::of(&mut command, "").exits(0).says("n9").stdout.ends_with(" passed, 0 failed\n"));
}

#[test]
fn a_broken_crate_fails_alone_and_its_old_binary_is_not_used() {
    let folder = Folder::workspace(&[]).with_empty_cache();
    folder.add_problem("a", "", ECHO).add_problem("b", "", ECHO).add_problem("c", "", ECHO);
    folder.case("testdata/a/1", "x", "x").case("testdata/b/1", "x", "x").case(
        "testdata/typo/1",
        "",
        "",
    );
    folder.judge(&["test", "a", "b"]).exits(0).says("Compiling a").says("2 passed, 0 failed");

    folder.write("crates/problems/a/src/main.rs", "fn main() { missing() }");
    let run = folder.judge(&["test"]).exits(1).says("CE").says("cannot find function `missing`");
    assert!(run.says("no cases").says("testdata/typo").stdout.ends_with("\n1 passed, 2 failed\n"));
    let records = folder.judge(&["test", "a", "b", "--json"]).exits(1).records();
    assert_eq!((&records[0]["verdict"], &records[1]["verdict"]), (&"CE".into(), &"AC".into()));
}

#[test]
fn flags_outrank_the_manifest_which_outranks_the_judge() {
    let folder = Folder::workspace(&[]);
    folder.add_problem(
        "a",
        "[package.metadata.judge]\nsite = \"kattis\"\ntime-limit = \"3s\"",
        ECHO,
    );
    folder.case("testdata/a/1", "YES", "yes");
    folder.judge(&["test"]).exits(0).says("(3s, 1024MiB, tokens-nocase)");
    folder
        .judge(&["test", "--checker", "lines", "--time-limit", "1.5s"])
        .exits(1)
        .says("(1500ms, 1024MiB, lines)");

    if cfg!(windows) {
        return;
    }
    folder.replace(
        "crates/problems/a/Cargo.toml",
        "time-limit = \"3s\"",
        "checker-cmd = \"sh check.sh\"",
    );
    folder.write("crates/problems/a/check.sh", "echo never; exit 1");
    folder.judge(&["test"]).exits(1).says("checker: never");
}

#[test]
fn misspelt_names_get_the_nearest_right_one() {
    let folder = Folder::workspace(&["p1706"]);
    folder.judge(&["test", "P1760"]).exits(2).says("`P1760`; the nearest is `p1706`");
    folder.judge(&["test", "nope7"]).exits(2).says("nor one like it");
    for (table, message) in [
        ("judge]\ntime_limit = \"1s\"", "`time_limit`; the nearest is `time-limit`"),
        ("judge]\nsite = \"lougu\"", "the nearest is `luogu`"),
        ("judge]\ntime-limit = 1", "text in quotes"),
        ("jugde]\nsite = \"luogu\"", "the nearest is [package.metadata.judge]"),
    ] {
        folder.add_problem("a", &format!("[package.metadata.{table}"), ECHO);
        folder
            .judge(&["list"])
            .exits(2)
            .says(message)
            .says("crates/problems/a/Cargo.toml")
            .says("全排列问题");
    }
    folder.judge(&["test"]).exits(2).says("passed, 1 failed");
}

/// Stored manifests must open in every later release: add to this text, and never change it.
#[test]
fn a_manifest_with_every_key_opens_as_windows_saves_it() {
    let manifest = r#"[package]
name = "a"
edition = "2024"

[package.metadata.judge]
title = "Two\tsums"
site = "cses"
url = "https://cses.fi/problemset/task/1640"
time-limit = "1500ms"
memory-limit = "125MiB"
checker = "float:1e-6"
note = "any pair will do"
"#;
    let folder = Folder::workspace(&[]);
    folder.add_problem("a", "", ECHO).write(
        "crates/problems/a/Cargo.toml",
        format!("\u{feff}{}", manifest.replace('\n', "\r\n")),
    );
    let list = folder.judge(&["list"]).exits(0).stdout;
    let row: Vec<&str> = list.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(row, ["a", "cses", "1500ms", "125MiB", "float:1e-6", "0", r"Two\tsums"]);
}

/// The same holds for this text.
#[test]
fn a_manifest_with_the_keys_for_interactors_practice_and_leetcode_opens() {
    let manifest = r#"[package.metadata.judge]
interactive = true
interactor = "python3 referee.py"
protocol = "kattis"
like = "b"
result = "prefix:1"
node-arguments = [2, 3]
"#;
    let folder = Folder::workspace(&[]);
    folder.add_problem("a", manifest, ECHO).judge(&["list"]).exits(0).says("interactive");
}

#[test]
fn a_variant_runs_on_the_same_cases() {
    let folder = Folder::workspace(&["tree-dfs"]);
    folder.judge(&["test", "tree-dfs", "--variant", "stack"]).exits(0).says("sample");
    folder
        .judge(&["test", "tree-dfs", "--variant", "stak"])
        .exits(2)
        .says("the nearest is `stack`");
}
