//! The manual says what the product does.

use crate::support::{Folder, root};
use std::path::PathBuf;

/// These need the tool's own sources, and `.ci/run` runs them.
const RUN_BY_CI: [&str; 4] = ["cargo test", "cargo install", "cargo regress", "scripts/"];

fn pages() -> Vec<PathBuf> {
    let docs = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut docs: Vec<PathBuf> =
        docs.filter(|path| path.extension().is_some_and(|kind| kind == "md")).collect();
    docs.sort();
    let first = ["README.md", "README.zh-CN.md", "CHANGELOG.md"].map(|name| root().join(name));
    [first.to_vec(), docs].concat()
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
fn the_readme_quotes_the_file_that_p1706_submits() {
    let readme = std::fs::read_to_string(root().join("README.md")).unwrap();
    let quote = readme.split("```").find_map(|block| block.strip_prefix("rust\n")).unwrap();
    Folder::workspace(&["p1706"]).judge(&["bundle", "p1706", "--no-verify"]).exits(0).says(quote);
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn every_example_command_works() {
    let folder = documented_workspace();
    std::fs::create_dir(folder.path("target")).unwrap();
    let mut count = 0;
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let commands =
            text.split("```").filter_map(|block| block.strip_prefix("sh\n")).flat_map(str::lines);
        for command in
            commands.filter(|command| !RUN_BY_CI.iter().any(|start| command.starts_with(start)))
        {
            let run = folder.shell("", command);
            assert_eq!(run.code, 0, "{}: {command}\n{}{}", page.display(), run.stdout, run.stderr);
            count += 1;
        }
    }
    assert!(count > 30);
}

/// The names that GitHub gives a page's headings.
fn anchors(page: &std::path::Path) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let is_dropped = |c: char| !c.is_alphanumeric() && !" -_".contains(c);
    headings.map(|line| line.replace(is_dropped, "").trim().replace(' ', "-")).collect()
}

#[test]
fn every_link_to_a_file_leads_to_one() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        let targets = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(file.exists(), "{}: {target}", page.display());
            let found = anchor.is_empty() || anchors(&file).iter().any(|own| own == anchor);
            assert!(found, "{}: {target}", page.display());
        }
    }
}

#[test]
fn every_command_has_help_with_examples_and_completions() {
    let folder = Folder::new();
    let completions = folder.judge(&["completions", "zsh"]).exits(0).stdout;
    let help = folder.judge(&["--help"]).exits(0).stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<&str> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.len() > 10);
    let manual = std::fs::read_to_string(root().join("README.md")).unwrap();
    let rows = manual.lines().filter(|line| line.starts_with("| `"));
    let named: String = rows.filter_map(|row| row.split('|').nth(1)).collect();
    for command in commands.into_iter().filter(|&command| command != "help") {
        assert!(named.contains(&format!("`{command}`")), "{command}");
        folder.judge(&[command, "--help"]).exits(0).says("Example");
        assert!(completions.contains(&format!("({command})")), "{command}");
    }
}
