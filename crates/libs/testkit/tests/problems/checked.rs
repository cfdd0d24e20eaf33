//! For the problems that have several right answers, and so a `check` example.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use testkit::{Problem, Program};

/// The checker's exit code and message.
fn check(problem: Problem, input: &str, output: &str, answer: &str) -> (Option<i32>, String) {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let name = format!("check-{}-{}", std::process::id(), RUNS.fetch_add(1, Relaxed));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder).unwrap();
    let mut command = Command::new(problem.variant("check").0);
    for (file, text) in [("input", input), ("output", output), ("answer", answer)] {
        std::fs::write(folder.join(file), text).unwrap();
        command.arg(folder.join(file));
    }
    let ending = command.output().unwrap();
    std::fs::remove_dir_all(folder).unwrap();
    (ending.status.code(), String::from_utf8(ending.stderr).unwrap())
}

/// The checker also checks the answer, so this holds the naive variant to it as well.
#[track_caller]
pub fn assert_right_on_generated_inputs(problem: Problem, programs: &[Program]) {
    for input in problem.generated_inputs() {
        let answer = problem.variant("naive").answer(&input);
        for program in programs {
            let (code, message) = check(problem, &input, &program.answer(&input), &answer);
            assert_eq!(code, Some(0), "{:?}: {message}{input}", program.0);
        }
    }
}

/// Each seed is one of the generator's shapes. The programs run with the system's usual stack.
#[track_caller]
pub fn assert_right_at_full_size(problem: Problem, programs: &[Program], seeds: &[u64]) {
    for &seed in seeds {
        let input = problem.variant("gen").generate(seed, 500_000);
        for program in programs {
            let (code, message) = check(problem, &input, &program.answer(&input), "");
            assert_eq!(code, Some(0), "{:?}, seed {seed}: {message}", program.0);
        }
    }
}

/// Asserts that each `right` output is accepted, and each `wrong` one rejected for its reason. As
/// the case's own answer, a wrong one is the case's fault, and so is an input that is cut short.
#[track_caller]
pub fn assert_verdicts(problem: Problem, input: &str, right: &[&str], wrong: &[(&str, &str)]) {
    for output in right {
        let answer = format!("\u{feff}{}\r\n", right[0]);
        let verdict = check(problem, &format!("\u{feff}{input}"), output, &answer);
        assert_eq!(verdict, (Some(0), String::new()), "{output}");
    }
    for (output, reason) in wrong {
        let (code, message) = check(problem, input, output, right[0]);
        assert!(code == Some(1) && message.contains(reason), "{output}: {code:?}, {message}");
    }
    assert_eq!(check(problem, input, right[0], wrong[0].0).0, Some(3));
    assert_eq!(check(problem, &input[..input.len() - 2], right[0], right[0]).0, Some(3));
}
