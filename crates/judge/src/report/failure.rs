//! The lines under a failed case.

use super::{BAD, FAINT, GOOD};
use crate::check::{Difference, Excerpt};
use crate::run::Judgement;
use crate::text::{printable_lines, visible};
use anstyle::Style;
use unicode_width::UnicodeWidthStr;

/// Enough for a panic's message above a short backtrace.
const STDERR_LINES: usize = 30;

/// The difference, the remarks and the end of stderr, one line after another.
pub fn explain(judgement: &Judgement) -> String {
    let mut lines: Vec<String> =
        judgement.difference.iter().flat_map(|difference| diff(difference)).collect();
    lines.extend(judgement.remarks.iter().map(|remark| printable_lines(remark)));

    let stderr = judgement.outcome.as_ref().map(|outcome| printable_lines(&outcome.stderr.text()));
    let stderr: Vec<&str> = stderr.iter().flat_map(|text| text.lines()).collect();
    let shown = &stderr[stderr.len().saturating_sub(STDERR_LINES)..];
    lines.extend(shown.iter().map(|line| format!("{FAINT}stderr |{FAINT:#} {line}")));
    lines.join("\n")
}

/// Sets `text` under a case's row.
pub fn indent(text: &str) -> String {
    text.lines().map(|line| format!("        {line}").trim_end().to_owned() + "\n").collect()
}

fn diff(Difference { output, answer, remark }: &Difference) -> Vec<String> {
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
    side("expected", answer, GOOD);
    let caret = side("output", output, BAD);
    lines.push(format!("{:caret$}^", ""));
    lines
}
