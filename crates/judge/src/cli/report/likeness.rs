//! Tells which failures are alike, so that one of them can be shown for all.

use crate::judging::run::{Judgement, Verdict};

/// What the failures that get one block have in common. `None` if this one needs its own.
pub fn way_of_failing(judgement: &Judgement) -> Option<Vec<String>> {
    let verdict = judgement.verdict;
    let outcome = judgement.outcome.as_ref()?;
    (!verdict.passes() && verdict != Verdict::Unjudged).then_some(())?;
    // Numbers and quotations differ from case to case.
    let wording = |text: &str| {
        let end = text.find(|c: char| c.is_ascii_digit() || c == '`');
        text[..end.unwrap_or(text.len())].to_owned()
    };
    let mut way = vec![verdict.code().to_owned()];
    way.extend(judgement.remarks.iter().flat_map(|remark| remark.lines()).map(wording));
    if let Some(difference) = &judgement.difference {
        let ends = [&difference.output, &difference.answer].map(|side| side.after.is_empty());
        way.push(format!("{ends:?}"));
        way.extend(difference.remark.as_deref().map(wording));
    }
    if verdict == Verdict::RuntimeError {
        let stderr = outcome.stderr.text();
        way.push(outcome.end.to_string());
        way.push(match stderr.split_once(" panicked at ") {
            Some((_, panic)) => {
                let mut lines = panic.lines();
                lines.next().unwrap_or_default().to_owned() + &wording(lines.next().unwrap_or(""))
            }
            None => wording(stderr.lines().next_back().unwrap_or_default()),
        });
    }
    Some(way)
}
