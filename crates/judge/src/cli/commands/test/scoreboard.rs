//! Prints and counts the results of `judge test`, for people or as JSON.

use super::findings::Findings;
use super::record::Record;
use super::section::Section;
use crate::base::case_names::is_compressed;
use crate::base::limits::{show_memory, show_time};
use crate::base::text::{counted, flag, printable, printable_lines, shell_word, short_path};
use crate::cli::commands::Status;
use crate::cli::report::{self, BAD, FAINT, GOOD, STRONG};
use crate::judging::cases::Case;
use crate::judging::run::{Judgement, Rules, Verdict};
use crate::process::Program;
use crate::project::build::CompileError;
use anyhow::Result;
use indicatif::ProgressBar;
use std::collections::HashMap;
use std::io::Write;
use unicode_width::UnicodeWidthStr;

pub struct Scoreboard {
    json: bool,
    passed: usize,
    failed: usize,
    unchecked: usize,
    /// The practice crates that were not named and do not pass.
    unsolved: Vec<String>,
    status: Status,
    name_width: usize,
    /// For each way of failing in this section, the case that shows it.
    shown: HashMap<Vec<String>, String>,
    bar: ProgressBar,
}

impl Scoreboard {
    pub fn new(json: bool) -> Self {
        Self {
            json,
            passed: 0,
            failed: 0,
            unchecked: 0,
            unsolved: Vec::new(),
            status: Status::Passed,
            name_width: 0,
            shown: HashMap::new(),
            bar: ProgressBar::hidden(),
        }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    pub fn expect(&mut self, cases: usize) {
        self.bar = report::progress_bar(cases as u64, "{bar:30} {pos}/{len} cases, {elapsed}");
    }

    pub fn unusable(&mut self, problem: &str, error: &anyhow::Error) -> Result<()> {
        report::error(error);
        self.status = Status::Unusable;
        self.count(
            problem,
            None,
            &Judgement::without_a_run(Verdict::Unjudged, format!("{error:#}")),
        )
    }

    pub fn start(&mut self, section: &Section) -> Result<()> {
        self.shown.clear();
        self.name_width =
            section.cases.iter().map(|case| printable(&case.name).width()).max().unwrap_or(0);
        let Section { name, rules: rules @ Rules { limits, .. }, .. } = section;
        let decider = match rules.checker_program {
            // One that was built from Rust has only a long path in the cache.
            Some(_) if !rules.interactive => "checker program".to_owned(),
            _ => rules.decider(),
        };
        let rules =
            format!("{}, {}, {decider}", show_time(limits.time), show_memory(limits.memory));
        let notes: String =
            section.notes.iter().map(|note| format!("  note: {}\n", printable(note))).collect();
        self.show(&format!(
            "{STRONG}{}{STRONG:#} {FAINT}({rules}){FAINT:#}\n{}",
            printable(name),
            notes
        ))
    }

    pub fn case(
        &mut self,
        section: &Section,
        program: &Program,
        case: &Case,
        judgement: &Judgement,
        findings: Option<&Findings>,
    ) -> Result<()> {
        self.add(judgement);
        self.record(&section.name, Some(case), judgement, findings)?;
        self.bar.suspend(report::warnings);
        let row = report::row(&case.name, self.name_width, judgement);
        if let Some(way) = report::way_of_failing(judgement) {
            if let Some(first) = self.shown.get(&way) {
                return self.show(&format!("{row}  {FAINT}like {first}{FAINT:#}\n"));
            }
            self.shown.insert(way, printable(&case.name));
        }
        let mut text = row + "\n";
        text += &report::indent(&report::explain(judgement));
        if !judgement.verdict.passes() && judgement.outcome.is_some() {
            text += &report::indent(&reproduction(section, program, case, judgement));
        }
        self.show(&text)
    }

    pub fn not_compiled(&mut self, section: &Section, error: &CompileError) -> Result<()> {
        let errors = error.to_string();
        let judgement = Judgement::without_a_run(Verdict::CompileError, errors.clone());
        if section.cases.is_empty() {
            self.count(&section.name, None, &judgement)?;
        }
        for case in &section.cases {
            self.count(&section.name, Some(case), &judgement)?;
        }
        let row = report::row("does not compile", 0, &judgement);
        let detail = format!(
            "{}\n{FAINT}rerun:{FAINT:#} {}",
            printable_lines(errors.trim_end()),
            section.rerun
        );
        self.show(&format!("{row}\n{}", report::indent(&detail)))
    }

    pub fn no_cases(&mut self, section: &Section) -> Result<()> {
        let advice = format!("no cases: {}", section.folder.advice());
        let judgement = Judgement::without_a_run(Verdict::Unjudged, advice.clone());
        self.count(&section.name, None, &judgement)?;
        self.show(&(report::row(&advice, 0, &judgement) + "\n"))
    }

    /// Reports a practice crate that does not pass in one line, apart from the real failures.
    pub fn unsolved(
        &mut self,
        section: &Section,
        results: &[(Option<&Case>, Judgement)],
    ) -> Result<()> {
        self.unsolved.push(printable(&section.name));
        self.status = self.status.max(Status::Failed);
        for (case, judgement) in results {
            self.record(&section.name, *case, judgement, None)?;
        }
        let passing = results.iter().filter(|(_, judgement)| judgement.verdict.passes()).count();
        self.show(&format!(
            "  {STRONG}TODO{STRONG:#}  practice, with {passing} of {} passing; to see them: {}\n",
            counted(section.cases.len(), "case"),
            section.rerun
        ))
    }

    pub fn finish(self) -> Result<Status> {
        self.bar.finish_and_clear();
        let style = if self.failed == 0 { GOOD } else { BAD };
        let mut summary = format!("{style}{} passed, {} failed{style:#}", self.passed, self.failed);
        if self.unchecked > 0 {
            summary += &format!(", {} not checked", self.unchecked);
        }
        if !self.unsolved.is_empty() {
            summary += &format!(
                "\n{STRONG}unsolved practice:{STRONG:#} {} (add --no-practice to leave practice out)",
                self.unsolved.join(", ")
            );
        }
        if self.json {
            report::say(summary)
        } else {
            writeln!(report::stdout(), "{summary}")?
        }
        Ok(self.status)
    }

    fn count(&mut self, problem: &str, case: Option<&Case>, judgement: &Judgement) -> Result<()> {
        self.add(judgement);
        self.record(problem, case, judgement, None)
    }

    fn add(&mut self, judgement: &Judgement) {
        if judgement.verdict == Verdict::Accepted {
            self.passed += 1;
        } else if judgement.verdict == Verdict::Unchecked {
            self.unchecked += 1;
        } else {
            self.failed += 1;
            self.status = self.status.max(Status::Failed);
        }
    }

    fn record(
        &self,
        problem: &str,
        case: Option<&Case>,
        judgement: &Judgement,
        findings: Option<&Findings>,
    ) -> Result<()> {
        self.bar.inc(case.is_some().into());
        if !self.json {
            return Ok(());
        }
        let record = Record::of(problem, case, judgement, findings);
        let line = serde_json::to_string(&record)? + "\n";
        Ok(self.bar.suspend(|| report::stdout().write_all(line.as_bytes()))?)
    }

    /// For people only.
    pub fn show(&self, text: &str) -> Result<()> {
        if !self.json {
            self.bar.suspend(|| report::stdout().write_all(text.as_bytes()))?;
        }
        Ok(())
    }
}

/// The commands that judge the case again, and that run the program on it by hand.
fn reproduction(
    section: &Section,
    program: &Program,
    case: &Case,
    judgement: &Judgement,
) -> String {
    let mut text = format!("{FAINT}rerun:{FAINT:#} {}{}", section.rerun, flag("case", &case.name));
    // Run by hand, a program that uses files might write over an answer.
    let uses_files = judgement.expects_files || !section.rules.files.is_empty();
    let reads_stdin = !section.rules.interactive && !uses_files;
    if let (Ok(input), true) = (case.input(), reads_stdin && !case.is_extracted()) {
        let file = shell_word(short_path(input));
        let by_hand = match is_compressed(input) {
            true => format!("gzip -dc {file} | {program}"),
            false => format!("{program} < {file}"),
        };
        text += &format!("\n{FAINT}by hand:{FAINT:#} {by_hand}");
    }
    text
}
