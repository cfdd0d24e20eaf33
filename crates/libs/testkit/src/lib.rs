//! Runs a problem's programs from its tests, as a user would.

mod problem;

pub use problem::Problem;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};

pub struct Program(pub PathBuf);

impl Program {
    pub fn spawn(&self) -> Child {
        let mut command = Command::new(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().unwrap_or_else(|error| panic!("{}: {error}", self.0.display()))
    }

    pub fn run(&self, input: impl AsRef<[u8]>) -> Output {
        let input = input.as_ref();
        let mut child = self.spawn();
        let mut stdin = child.stdin.take().expect("stdin is piped");
        std::thread::scope(|scope| {
            // The program may rightly stop reading early.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().expect("the program can be waited for")
        })
    }

    /// The output for `input`, which must be accepted in silence.
    #[track_caller]
    pub fn answer(&self, input: impl AsRef<[u8]>) -> String {
        let output = self.run(input);
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success(), "{}", output.status);
        String::from_utf8(output.stdout).expect("the output is UTF-8")
    }

    /// What this generator prints.
    pub fn generate(&self, seed: u64, size: u64) -> String {
        let output = Command::new(&self.0).args([seed, size].map(|n| n.to_string())).output();
        let output = output.unwrap_or_else(|error| panic!("{}: {error}", self.0.display()));
        assert!(output.status.success(), "seed {seed}, size {size}: {}", output.status);
        String::from_utf8(output.stdout).expect("the input is UTF-8")
    }

    /// Asserts that `input` gets no output, exit code 2, and one line that holds `cause`.
    #[track_caller]
    pub fn refuses(&self, input: impl AsRef<[u8]>, cause: &str) {
        let output = self.run(input);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.starts_with("bad input: expected "), "{message}");
        assert!(message.contains(cause), "no {cause:?} in {message}");
        assert_eq!(message.lines().count(), 1, "{message}");
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(output.stdout, b"");
    }

    /// Asserts that the program ends quietly when nobody reads its output.
    #[track_caller]
    pub fn ends_quietly_on_a_closed_pipe(&self, input: &str) {
        let mut child = self.spawn();
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().expect("stdin is piped");
        stdin.write_all(input.as_bytes()).expect("the input is read");
        drop(stdin);
        let output = child.wait_with_output().expect("the program can be waited for");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success(), "{}", output.status);
    }
}
