//! Plants mistakes in right programs, and compares the causes that are named with the true ones.
//!
//! The mistakes marked `quick` are always tried. The whole measure takes some minutes:
//!
//! ```text
//! JUDGE_MISTAKES=all cargo test -p judge --test cli planted -- --ignored --nocapture
//! ```
//!
//! In place of `all`, a part of a title selects some. The files beside this one hold the programs:
//!
//! | Line | Meaning |
//! |---|---|
//! | `=== NAME FLAGS` | Starts a program, whose code follows. With none it is the course's problem |
//! | `cases NAME` | It solves that problem of the course |
//! | `case INPUT => ANSWER` | A case of its own, with `/` between lines |
//! | `--- KIND TITLE` | Starts a mistake. `other` must get no cause, and `slow` at most a hot line |
//! | `- OLD`, `+ NEW` | Replaces the last such text, or removes it |
//! | `@ TEXT` | The cause is on a line with this text |
//! | `? TEXT` | The cause says this |

use crate::support::{Folder, root};
use serde_json::Value;

const PROGRAMS: [&str; 4] = [
    include_str!("course.txt"),
    include_str!("undoing.txt"),
    include_str!("walking.txt"),
    include_str!("slow.txt"),
];
/// Every program of these files may call them.
const READERS: &str = "
fn text() -> String { std::io::read_to_string(std::io::stdin()).unwrap().replace('\\u{feff}', \"\") }
fn numbers() -> Vec<usize> { text().split_whitespace().flat_map(str::parse).collect() }
";

struct Program {
    folder: Folder,
    file: String,
    code: String,
    arguments: Vec<String>,
}

impl Program {
    fn of(text: &str) -> Self {
        let (heading, rest) = text.split_once('\n').unwrap_or((text, ""));
        let mut arguments: Vec<String> = heading.split(' ').map(str::to_owned).collect();
        if rest.is_empty() {
            let folder = Folder::workspace(&[&arguments[0]]);
            let file = format!("crates/problems/{}/src/main.rs", arguments[0]);
            return Self { code: folder.read(&file), folder, file, arguments };
        }
        let (folder, mut code, mut cases) = (Folder::new(), String::new(), "cases".into());
        for (number, line) in rest.lines().enumerate() {
            if let Some(problem) = line.strip_prefix("cases ") {
                cases = root().join("testdata").join(problem).display().to_string();
            } else if let Some(case) = line.strip_prefix("case ") {
                let case = case.replace(" / ", "\n");
                let (input, answer) = case.split_once(" => ").unwrap();
                folder.case(
                    &format!("cases/{number}"),
                    format!("{input}\n"),
                    format!("{answer}\n"),
                );
            } else {
                code += &format!("{line}\n");
            }
        }
        arguments[0] += ".rs";
        arguments.extend(["--dir".to_owned(), cases]);
        Self { folder, file: arguments[0].clone(), code: code + READERS, arguments }
    }

    /// The cause that is named for this code, or the output if it does not get the code `exit`.
    fn test(&self, code: &str, exit: i32) -> Result<Option<Value>, String> {
        self.folder.write(&self.file, code);
        let mut command = vec!["test", "--json"];
        command.extend(self.arguments.iter().map(String::as_str));
        let run = self.folder.judge(&command);
        let records = run.records();
        if run.code != exit || records[0]["verdict"] == "CE" {
            return Err(format!("exit code {}: {}\n{}", run.code, records[0], run.stderr));
        }
        assert_eq!(self.folder.read(&self.file), code);
        let mut causes = records.iter().filter_map(|record| record.get("cause").cloned());
        let cause = causes.next();
        assert_eq!(causes.next(), None, "only one case is examined");
        Ok(cause)
    }

    fn with(&self, mistake: &str) -> String {
        let (mut code, mut at) = (self.code.clone(), 0);
        for line in mistake.lines() {
            if let Some(old) = line.strip_prefix("- ") {
                at = code.rfind(old).unwrap_or_else(|| panic!("no `{old}` in {}", self.file));
                code.replace_range(at..at + old.len(), "");
            } else if let Some(new) = line.strip_prefix("+ ") {
                code.insert_str(at, new);
            }
        }
        code
    }
}

fn is_true_of(cause: &Value, mistake: &str, code: &str) -> bool {
    let line = code.lines().nth(cause["line"].as_u64().unwrap() as usize - 1).unwrap();
    let mut places = mistake.lines().filter_map(|line| line.strip_prefix("@ "));
    let mut phrases = mistake.lines().filter_map(|line| line.strip_prefix("? "));
    match mistake.split(' ').next().unwrap() {
        _ if !phrases.all(|it| cause["text"].as_str().unwrap().contains(it)) => false,
        "slow" => cause["kind"] == "hot-line",
        kind => cause["kind"] == kind && places.any(|text| line.contains(text)),
    }
}

#[test]
#[ignore = "builds and runs dozens of programs"]
fn planted_mistakes_get_their_cause_and_others_get_none() {
    let wanted = std::env::var("JUDGE_MISTAKES").unwrap_or_else(|_| "quick".to_owned());
    let (mut planted, mut others, mut missed, mut wrong) = (0, 0, Vec::new(), Vec::new());
    for text in PROGRAMS.iter().flat_map(|file| file.split("=== ").skip(1)) {
        let mut parts = text.trim_end().split("\n--- ");
        let (text, mut program) = (parts.next().unwrap(), None);
        for mistake in parts {
            let name = text.split_whitespace().next().unwrap();
            let title = format!("{name}: {}", mistake.lines().next().unwrap());
            if wanted != "all" && !wanted.split(',').any(|part| title.contains(part)) {
                continue;
            }
            let program = program.get_or_insert_with(|| {
                let program = Program::of(text);
                if wanted == "all" {
                    wrong.extend(program.test(&program.code, 0).err());
                }
                program
            });
            let (code, has_cause) = (program.with(mistake), mistake.contains("\n@ "));
            *(if has_cause { &mut planted } else { &mut others }) += 1;
            let cause = program.test(&code, 1).unwrap_or_else(|error| {
                wrong.push(format!("{title}: {error}"));
                None
            });
            println!(
                "{title}\n{}\n",
                cause.as_ref().map_or("no cause", |it| it["text"].as_str().unwrap())
            );
            match cause {
                Some(cause) if !is_true_of(&cause, mistake, &code) => wrong.push(title),
                None if has_cause => missed.push(title),
                _ => {}
            }
        }
    }
    println!("{planted} with a cause, {others} without; missed: {missed:#?}; wrong: {wrong:#?}");
    let allowed = if wanted == "all" { planted / 10 } else { 0 };
    assert!(planted + others > 0 && wrong.is_empty() && missed.len() <= allowed);
}
