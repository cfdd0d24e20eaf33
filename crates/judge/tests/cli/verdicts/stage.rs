//! One case, played by `fixtures/mock.rs`. Tests in modules named `portable` use nothing else, so
//! that `.ci/windows` can run them on the Windows build, whose folder it names in `JUDGE_WINDOWS`.

use crate::support::{self, Folder, Run};
use serde_json::Value;
use std::process::Command;
use std::time::Duration;

fn windows_build() -> Option<String> {
    std::env::var("JUDGE_WINDOWS").ok()
}

pub fn on_windows() -> bool {
    cfg!(windows) || windows_build().is_some()
}

/// Can the tool see what a program waits for, and how deep its stack is?
pub fn on_linux() -> bool {
    cfg!(target_os = "linux") && !on_windows()
}

/// The command line of the mock with these steps, after which the judge may add paths.
pub fn mock(steps: &str) -> String {
    match windows_build() {
        Some(folder) => format!("'Z:{folder}/mock.exe' {steps} --"),
        None => support::mock(&format!("{steps} --")),
    }
}

/// `judge test` of the mock on the cases in `folder`.
pub fn command(folder: &Folder, steps: &str, flags: &[&str]) -> Command {
    let program = mock(steps);
    let arguments = [&["test", "--cmd", &program, "--dir", "."], flags].concat();
    match windows_build() {
        Some(build) => {
            let mut wine = Command::new("wine");
            wine.arg(format!("{build}/judge.exe")).args(arguments).current_dir(folder.path(""));
            wine
        }
        None => folder.command(&arguments),
    }
}

/// The record of the only case in `folder`.
#[track_caller]
pub fn play(folder: &Folder, steps: &str, flags: &[&str]) -> Record {
    let run = Run::of(command(folder, steps, flags).arg("--json"), "");
    let record = run.records().pop().unwrap_or_else(|| panic!("{run:?}"));
    run.exits((record["verdict"] != "AC" && record["verdict"] != "RAN").into());
    Record(record)
}

pub struct Record(pub Value);

impl Record {
    #[track_caller]
    pub fn is(self, verdict: &str) -> Self {
        assert_eq!(self.0["verdict"], verdict, "{}", self.0);
        self
    }

    fn detail(&self) -> &str {
        self.0["detail"].as_str().unwrap_or_default()
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.detail().contains(text), "no {text:?} in:\n{}", self.detail());
        self
    }

    #[track_caller]
    pub fn omits(self, text: &str) -> Self {
        assert!(!self.detail().contains(text), "{text:?} in:\n{}", self.detail());
        self
    }

    pub fn figure(&self, name: &str) -> u64 {
        self.0[name].as_u64().unwrap()
    }
}

/// Another process writes it. A file that this one had open for writing may be open still in a child
/// that another test is just starting, and could not be run until then.
#[cfg(unix)]
pub fn write_script(folder: &Folder, name: &str, text: &str) {
    let mut shell = Command::new("sh");
    Run::of(shell.args(["-c", r#"cat > "$0"; chmod +x "$0""#]).arg(folder.path(name)), text)
        .exits(0);
}

/// The step that starts a child, which keeps adding to this file of `folder`.
pub fn breed(folder: &Folder, file: &str) -> String {
    let drive = if windows_build().is_some() { "Z:" } else { "" };
    format!("breed '{drive}{}'", folder.path(file).display())
}

/// Is the child of [`breed`] still alive?
pub fn still_beats(folder: &Folder, file: &str) -> bool {
    let before = folder.read(file);
    std::thread::sleep(Duration::from_millis(150));
    folder.read(file) != before
}
