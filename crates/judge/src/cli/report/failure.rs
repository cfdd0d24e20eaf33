//! The lines under a case's row.

use super::styles::{BAD, FAINT, GOOD};
use crate::base::text::{pad, printable, printable_lines, visible};
use crate::judging::check::{Difference, Excerpt};
use crate::judging::run::{Judgement, Quote};
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

const STDERR_LINES: usize = 30;
const SHOWN_LINES: usize = 20;
const SHOWN_COLUMNS: usize = 200;
/// Rust's advice after a panic, which would not work here.
const BACKTRACE_NOTE: &str = "note: run with `RUST_BACKTRACE=1`";

/// The difference, the remarks, the quotes and the end of stderr, one line after another. For a
/// pass it is empty, but for what a LeetCode solution printed.
pub fn explain(judgement: &Judgement) -> String {
    let mut lines: Vec<String> =
        judgement.difference.iter().flat_map(|difference| diff(difference)).collect();
    lines.extend(judgement.remarks.iter().map(|remark| printable_lines(remark)));

    let mut quotes = judgement.quotes.clone();
    if let Some(outcome) = &judgement.outcome {
        let source = if judgement.shows_prints { "printed" } else { "stderr" };
        if judgement.shows_prints || !judgement.verdict.passes() {
            let said = Quote::last_lines([(source, &outcome.stderr)], STDERR_LINES);
            quotes.extend(said.into_iter().filter(|quote| !quote.line.starts_with(BACKTRACE_NOTE)));
        }
    }
    let width = quotes.iter().map(|quote| quote.source.len()).max().unwrap_or(0);
    lines.extend(quotes.iter().map(|Quote { source, line }| {
        format!("{FAINT}{} |{FAINT:#} {}", pad(source, width), printable_lines(line))
    }));
    lines.join("\n")
}

/// Sets `text` under a case's row.
pub fn indent(text: &str) -> String {
    text.lines().map(|line| format!("        {line}").trim_end().to_owned() + "\n").collect()
}

/// The start of an input.
pub fn excerpt(input: &[u8]) -> String {
    let input = String::from_utf8_lossy(input);
    let clip = |line: &str| match line.char_indices().nth(SHOWN_COLUMNS) {
        Some((cut, _)) => printable(&line[..cut]) + "…\n",
        None => printable(line) + "\n",
    };
    let more = if input.lines().nth(SHOWN_LINES).is_some() { "…" } else { "" };
    input.lines().take(SHOWN_LINES).map(clip).collect::<String>() + more
}

fn diff(Difference { output, answer, remark, .. }: &Difference) -> Vec<String> {
    // An output that has ended is best placed by what should have come next.
    let place =
        if output.after.is_empty() && !answer.after.is_empty() { answer } else { output }.position;
    let mut lines =
        vec![format!("first difference at line {}, column {}", place.line, place.column)];
    lines.extend(remark.as_deref().map(printable_lines));

    let width = output.position.line.max(answer.position.line).to_string().len();
    let margin = |label: &str, line: u64| format!("{label:8} {line:width$} | ");
    if let Some(above) = &answer.above {
        lines.push(format!(
            "{FAINT}{}{}{FAINT:#}",
            margin("", answer.position.line - 1),
            visible(above)
        ));
    }
    let mut side = |label: &str, excerpt: &Excerpt, style: Style| {
        let ellipsis = |cut: bool| if cut { "…" } else { "" };
        let before = margin(label, excerpt.position.line)
            + ellipsis(excerpt.cut_before)
            + &visible(&excerpt.before);
        let after =
            if excerpt.after.is_empty() { "<end>".to_owned() } else { visible(&excerpt.after) };
        lines.push(format!("{before}{style}{after}{style:#}{}", ellipsis(excerpt.cut_after)));
        before.width()
    };
    // As when both say NaN.
    let alike = (&output.before, &output.after) == (&answer.before, &answer.after);
    if !alike {
        side("expected", answer, GOOD);
    }
    let caret = side(if alike { "both" } else { "output" }, output, BAD);
    lines.push(format!("{:caret$}^", ""));
    lines
}
