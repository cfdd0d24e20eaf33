//! Puts the pieces of a probed copy together.

use super::entry::Study;
use super::marks::{Mark, Marker};
use crate::instrument::rewrite::adapt::{declare_runtime, finish};
use crate::instrument::rewrite::functions::OwnFunction;
use crate::instrument::rewrite::syntax::{is_among, words};
use crate::instrument::rewrite::{CALLING_METHODS, ParsedCrate, RUNTIME, Traceable};
use crate::project::source::{Edits, range_of};

pub struct Spliced {
    /// For each file.
    pub texts: Vec<String>,
    /// By their numbers. The first stands for the probe's own work.
    pub marks: Vec<Mark>,
    /// For each recursive function by its number, the arguments that are not compared.
    pub passengers: Vec<Vec<String>>,
}

/// Such a function only hands a recursive closure to itself, so the closure's line is to blame.
fn may_wrap_a_closure(function: &OwnFunction) -> bool {
    is_among(CALLING_METHODS, &function.name)
        || words(function.signature).iter().any(|word| is_among("Fn FnMut", word))
}

pub fn splice(code: &ParsedCrate, finds_cycles: bool) -> Spliced {
    let (files, functions) = (code.files, &code.graph.items.functions);
    let recursive = code.targets.iter().filter(|target| !matches!(target, Traceable::Loop(..)));
    let studies: Vec<Study> = recursive.map(|target| Study::of(code, target)).collect();
    let recursions: Vec<_> = studies.iter().map(Study::recursion).collect();
    let has_closures = code.targets.iter().any(|target| matches!(target, Traceable::Closure(..)));
    let redefines = |run: &[String]| run[0] == "macro_rules" && run[2].starts_with("print");
    let prints_are_plain = !code.words().windows(3).any(redefines);

    let mut edits: Vec<Edits> = files.iter().map(|file| Edits::new(&file.text)).collect();
    declare_runtime(&files[0], RUNTIME, &mut edits[0]);
    let (mut marks, mut passengers) = (vec![Mark::default()], Vec::new());
    for (index, function) in functions.iter().enumerate() {
        let first = function.body.stmts.first().filter(|_| function.signature.constness.is_none());
        let Some(start) = first.map(|first| range_of(first).start) else { continue };
        let (file, edits) = (&files[function.scope.file], &mut edits[function.scope.file]);
        let holds_a_closure =
            |it: &Traceable| matches!(it, Traceable::Closure(at, _) if *at == index);
        if has_closures && may_wrap_a_closure(function) && !code.targets.iter().any(holds_a_closure)
        {
            continue;
        }
        if function.full_name() == "main" {
            edits.insert(start, "crate::__trace::probe::start(); ");
        }
        for study in studies.iter().filter(|_| finds_cycles) {
            for part in study.parts.iter().filter(|part| part.function == index) {
                let Some((entry, own)) = study.entry(part, passengers.len()) else { continue };
                passengers.push(own);
                if part.body == function.body_range {
                    edits.insert(start, entry);
                } else {
                    edits.insert(part.body.start, format!("{{ {entry}"));
                    edits.insert(part.body.end, " }");
                }
            }
        }

        let is_buffered = function.attributes.iter().flat_map(words).any(|word| word == "fastout");
        let (first_mark, prints_are_plain) = (marks.len(), prints_are_plain && !is_buffered);
        let recursive_calls = code.recursive_calls(index);
        let (marks, loops) = (&mut marks, Vec::new());
        Marker { file, edits, marks, loops, recursive_calls, prints_are_plain }
            .visit_body(function.body);
        for mark in &mut marks[first_mark..] {
            let holds = |(at, range): &(usize, std::ops::Range<usize>)| {
                *at == index && (file.line(range.start)..=file.line(range.end)).contains(&mark.line)
            };
            let own = studies.iter().position(|study| study.own.iter().any(holds));
            let served = || studies.iter().position(|study| study.with_helpers.iter().any(holds));
            mark.recursion = own.or_else(served).map(|at| recursions[at].clone());
        }
    }
    Spliced { texts: finish(files, Some(RUNTIME), edits), marks, passengers }
}
