//! The manual says what the product does.

use crate::support::{Folder, JUDGE, Run, root};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

/// These need the tool's own sources, and `.ci/run` runs them.
const RUN_BY_CI: [&str; 3] = ["cargo test", "cargo install", "scripts/regress.sh"];

fn pages() -> Vec<PathBuf> {
    let docs = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut docs: Vec<PathBuf> =
        docs.filter(|path| path.extension().is_some_and(|kind| kind == "md")).collect();
    docs.sort();
    [vec![root().join("README.md"), root().join("README.zh-CN.md")], docs].concat()
}

/// The rows of the README's table of problems, as cells.
fn table() -> Vec<Vec<String>> {
    let readme = std::fs::read_to_string(root().join("README.md")).unwrap();
    let rows = readme
        .lines()
        .filter(|line| line.starts_with("| [") && line.contains("](crates/problems/"));
    rows.map(|row| row.trim_matches('|').split('|').map(|cell| cell.trim().to_owned()).collect())
        .collect()
}

/// The text and the target of a Markdown link.
fn link(cell: &str) -> (&str, &str) {
    cell.trim_start_matches('[').trim_end_matches(')').split_once("](").unwrap_or((cell, ""))
}

/// The problems that the README lists, whatever else has been added to the workspace.
fn documented_workspace() -> Folder {
    Folder::workspace(&table().iter().map(|row| link(&row[0]).0).collect::<Vec<_>>())
}

#[test]
fn the_table_of_problems_matches_the_manifests() {
    let folder = documented_workspace();
    let list = folder.judge(&["list"]).exits(0).stdout;
    assert!(table().len() >= 15);
    for row in table() {
        let (name, (site, url)) = (link(&row[0]).0, link(&row[1]));
        let mut lines = list.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        let listed = lines.find(|words| words[0] == name).unwrap();
        let manifest: toml_edit::DocumentMut =
            folder.read(&format!("crates/problems/{name}/Cargo.toml")).parse().unwrap();
        let stated = |key: &str| {
            manifest["package"]["metadata"]["judge"].get(key).and_then(|value| value.as_str())
        };

        assert_ne!(listed[5], "0", "{name} has no cases");
        let assumed = if stated("time-limit").is_some() { "" } else { " ?" };
        assert_eq!((site, url), (listed[1], stated("url").unwrap_or("")), "{name}");
        assert_eq!(row[4], format!("{} {}{assumed}", listed[2], listed[3]), "{name}");
    }
}

#[test]
fn every_example_command_works() {
    let folder = documented_workspace();
    // Without the alias, Cargo finds `cargo judge` on PATH.
    folder.write("bin/cargo-judge", "#!/bin/sh\nshift\nexec judge \"$@\"\n");
    std::fs::set_permissions(folder.path("bin/cargo-judge"), PermissionsExt::from_mode(0o755))
        .unwrap();
    std::os::unix::fs::symlink(JUDGE, folder.path("bin/judge")).unwrap();
    let path = format!("{}:{}", folder.path("bin").display(), std::env::var("PATH").unwrap());
    // In place of `scripts/regress.sh`, whose builds later examples use.
    folder.judge(&["test", "p1706"]).exits(0);

    let mut count = 0;
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let commands =
            text.split("```").filter_map(|block| block.strip_prefix("sh\n")).flat_map(str::lines);
        for command in
            commands.filter(|command| !RUN_BY_CI.iter().any(|start| command.starts_with(start)))
        {
            let mut shell = Command::new("sh");
            shell.args(["-c", command]).current_dir(folder.path("")).env("PATH", &path);
            let run = Run::of(shell.env("CARGO_TARGET_DIR", folder.path("target")), "");
            assert_eq!(run.code, 0, "{}: {command}\n{}{}", page.display(), run.stdout, run.stderr);
            count += 1;
        }
    }
    assert!(count > 30);
}

#[test]
fn every_link_to_a_file_leads_to_one() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}

#[test]
fn every_command_has_help_with_examples_and_completions() {
    let folder = Folder::new();
    let completions = folder.judge(&["completions", "zsh"]).exits(0).stdout;
    for command in
        ["test", "bundle", "trace", "stress", "new", "listen", "import", "list", "completions"]
    {
        folder.judge(&[command, "--help"]).exits(0).says("Example");
        assert!(completions.contains(&format!("({command})")), "{command}");
    }
}
