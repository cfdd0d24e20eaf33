//! One line of `judge test --json`.

use super::findings::Findings;
use crate::base::text::short_path;
use crate::cli::report;
use crate::judging::cases::Case;
use crate::judging::run::{Judgement, Verdict};
use serde::Serialize;

/// A figure is 0 if the program did not run, and null if it is not measured.
#[derive(Serialize)]
pub struct Record<'a> {
    problem: &'a str,
    case: Option<&'a str>,
    verdict: &'static str,
    cpu_ms: Option<u128>,
    wall_ms: u128,
    peak_kib: Option<u64>,
    #[serde(skip_serializing_if = "String::is_empty")]
    detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<CauseRecord>,
}

#[derive(Serialize)]
struct CauseRecord {
    kind: &'static str,
    file: Option<String>,
    line: Option<usize>,
    text: String,
}

impl<'a> Record<'a> {
    pub fn of(
        problem: &'a str,
        case: Option<&'a Case>,
        judgement: &Judgement,
        findings: Option<&Findings>,
    ) -> Self {
        let outcome = judgement.outcome.as_ref();
        let mut detail = match judgement.verdict {
            Verdict::Unchecked => format!("not checked\n{}", report::explain(judgement)),
            _ => report::explain(judgement),
        };
        detail.extend(findings.zip(case).map(|(found, case)| format!("\n{}", found.text(case))));
        let cause = findings.and_then(|found| found.cause.as_ref()).map(|cause| CauseRecord {
            kind: cause.kind.code(),
            file: cause.place.as_ref().map(|(file, _)| short_path(file).display().to_string()),
            line: cause.place.as_ref().map(|&(_, line)| line),
            text: cause.to_string(),
        });
        Self {
            problem,
            case: case.map(|case| case.name.as_str()),
            verdict: judgement.verdict.code(),
            cpu_ms: outcome.map_or(Some(0), |outcome| outcome.cpu.map(|cpu| cpu.as_millis())),
            wall_ms: outcome.map_or(0, |outcome| outcome.wall.as_millis()),
            peak_kib: outcome.map_or(Some(0), |outcome| outcome.peak.map(|peak| peak >> 10)),
            detail: anstream::adapter::strip_str(detail.trim_end()).to_string(),
            cause,
        }
    }
}
