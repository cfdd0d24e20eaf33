//! The verdicts that need no answer: a broken limit, a crash, or no output file.

use super::Verdict;
use crate::base::limits::{Limits, MIB, show_memory, show_time};
use crate::process::{End, Outcome};

/// A smaller stack is no sign of a deep recursion.
const DEEP_STACK: u64 = MIB;
/// Rust's own words.
const OVERFLOW_MESSAGE: &str = "has overflowed its stack";

/// `overflow` is the output limit, if the program passed it.
pub fn breach(
    limits: &Limits,
    outcome: &Outcome,
    overflow: Option<u64>,
) -> Option<(Verdict, String)> {
    let (verdict, remark) = if let Some(cap) = overflow {
        (Verdict::OutputLimit, format!("stopped after {} of output", show_memory(cap)))
    } else if outcome.peak.is_some_and(|peak| peak > limits.memory) {
        (Verdict::MemoryLimit, format!("over the memory limit of {}", show_memory(limits.memory)))
    } else if outcome.time() > limits.time {
        (Verdict::TimeLimit, format!("over the time limit of {}", show_time(limits.time)))
    } else if outcome.end == End::OverWall {
        let waited = show_time(limits.wall_clock());
        (
            Verdict::TimeLimit,
            format!("still not done after {waited} by the clock: it sleeps or waits"),
        )
    } else if outcome.end != End::Code(0) {
        (Verdict::RuntimeError, outcome.end.to_string())
    } else {
        let name = outcome.unwritten.as_ref()?;
        let remark = format!("it wrote no file {name}, and what it prints is not judged");
        return Some((Verdict::WrongAnswer, remark));
    };
    if let Some(cap) = outcome.stack_cap.filter(|&cap| filled_its_stack(outcome, cap)) {
        let remark = format!(
            "the stack overflowed at {}, which is all that this system allows. The judge gives \
             more, so this may pass there, unless a recursion never ends",
            show_memory(cap)
        );
        return Some((Verdict::Unjudged, remark));
    }
    Some(match about_the_stack(verdict, outcome) {
        Some(finding) => (
            verdict,
            format!(
                "{remark}\n{finding}: a recursion never ends or goes too deep, or a local array \
                 is too large"
            ),
        ),
        None => (verdict, remark),
    })
}

fn filled_its_stack(outcome: &Outcome, size: u64) -> bool {
    let End::Signal(signal) = &outcome.end else { return false };
    (signal.starts_with("SIGSEGV") || outcome.stderr.text().contains(OVERFLOW_MESSAGE))
        && outcome.peak.is_some_and(|peak| peak >= size * 3 / 4)
}

/// Endless recursion can meet any limit first, or the end of the stack.
fn about_the_stack(verdict: Verdict, outcome: &Outcome) -> Option<String> {
    if outcome.stderr.text().contains(OVERFLOW_MESSAGE) {
        return Some("the stack overflowed".to_owned());
    }
    let counts = match verdict {
        // Each call may also take several times its frame from the heap.
        Verdict::MemoryLimit => outcome.stack >= outcome.peak? / 32,
        Verdict::RuntimeError => matches!(outcome.end, End::Signal(_)),
        Verdict::TimeLimit => outcome.end != End::Code(0),
        _ => true,
    };
    (counts && outcome.stack >= DEEP_STACK)
        .then(|| format!("the stack had grown to {}MiB", outcome.stack / MIB))
}
