//! A copy of a program that tells which lines take its time, and whether its recursion goes round
//! in a circle. It needs no profiler: its runtime is plain Rust.

mod entry;
mod marks;
mod statics;
mod steering;

use super::copy::RewrittenCopy;
use super::rewrite::adapt::{adapt, declare_runtime};
use super::rewrite::functions::Items;
use super::rewrite::groups::Graph;
use super::rewrite::syntax::words;
use super::traced::RUNTIME;
use crate::base::files::Scratch;
use crate::process::Program;
use crate::project::build::Source;
use crate::project::source::{Edits, File, range_of, with_deep_stack};
use anyhow::{Context, Result};
use entry::{Entry, Recursion};
use marks::Marker;
use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

const VARIABLE: &str = "JUDGE_PROBE";

#[derive(Clone, Copy, PartialEq)]
pub enum Printing {
    Stdout,
    Stderr,
}

/// A place whose time is counted.
#[derive(Clone, Default)]
pub struct Mark {
    pub file: PathBuf,
    pub line: usize,
    /// Where it writes, if it is the unbuffered writing of a print.
    pub printing: Option<Printing>,
    /// The lines of the loops around it, from the outside, but for those with a recursive call.
    pub loops: Vec<usize>,
    /// The file, line and name of the recursive function that it is in, or that it serves.
    pub recursion: Option<(PathBuf, usize, String)>,
}

/// A call that was made while it was on the stack, in the same state, and never returned.
pub struct Cycle {
    /// The statement that made it.
    pub caller: Mark,
    /// From that call to the same again.
    pub calls: Vec<String>,
    /// The arguments that were not compared, since they steer nothing.
    pub passengers: Vec<String>,
}

#[derive(Default)]
pub struct Profile {
    /// Each mark that was running, with its number of samples.
    pub samples: Vec<(Mark, u64)>,
    pub prints: u64,
    pub printed_bytes: u64,
    pub cycle: Option<Cycle>,
    /// The names of the recursive functions of which two calls may differ, though the count of
    /// repeats takes them for the same.
    pub impure: Vec<String>,
}

/// For one run.
pub struct Probe {
    pub program: Program,
    marks: Vec<Mark>,
    /// By the number of each recursive function.
    entries: HashMap<usize, Entry>,
    folder: Scratch,
}

impl Probe {
    /// `None` if the copy does not compile.
    pub fn build(source: &Source) -> Result<Option<Self>> {
        let (mut marks, mut entries) = (vec![Mark::default()], HashMap::new());
        let copy = with_deep_stack(|| {
            let files = File::read_crate(&source.main)?;
            let texts = rewrite(&files, &mut marks, &mut entries);
            RewrittenCopy::write(source, &files, &texts, Some(&RUNTIME), VARIABLE)
        })??;
        let Ok(program) = copy.source.build(&|_| {})? else { return Ok(None) };
        let folder = Scratch::new()?;
        let path = std::path::absolute(folder.path())?;
        let path = path.to_str().context("the temporary folder's path must be UTF-8")?;
        let program = program.with_variable(VARIABLE, path.to_owned());
        Ok(Some(Self { program, marks, entries, folder }))
    }

    /// What the run has left.
    pub fn profile(&self) -> Profile {
        let read = |name| fs::read_to_string(self.folder.path().join(name)).unwrap_or_default();
        let numbers: Vec<u64> =
            read("samples").split(' ').map_while(|it| it.parse().ok()).collect();
        let cycle = self.cycle(&read("cycle"));
        let [prints, printed_bytes, ref samples @ ..] = numbers[..] else {
            return Profile { cycle, ..Profile::default() };
        };
        let samples = self.marks.iter().zip(samples).skip(1).filter(|&(_, &count)| count > 0);
        let samples = samples.map(|(mark, &count)| (mark.clone(), count)).collect();
        let is_hidden = |number| self.folder.path().join(format!("hidden-{number}")).exists();
        let impure =
            self.entries.iter().filter(|&(number, it)| it.has_effects || is_hidden(number));
        let impure = impure.map(|(_, entry)| entry.leader.clone()).collect();
        Profile { samples, prints, printed_bytes, cycle, impure }
    }

    fn cycle(&self, text: &str) -> Option<Cycle> {
        let mut lines = text.lines();
        let caller = self.marks.get(lines.next()?.parse::<usize>().ok()?)?.clone();
        let passengers = self.entries.get(&lines.next()?.parse().ok()?)?.passengers.clone();
        Some(Cycle { caller, calls: lines.map(str::to_owned).collect(), passengers })
    }
}

fn rewrite(
    files: &[File],
    marks: &mut Vec<Mark>,
    entries: &mut HashMap<usize, Entry>,
) -> Vec<String> {
    let graph = Graph::of(Items::of(files), &[]);
    let (groups, functions) = (graph.groups(), &graph.items.functions);
    let recursive = groups.concat();
    let recursions: Vec<_> = groups.iter().map(|it| Recursion::of(files, &graph, it)).collect();
    let served: Vec<Vec<usize>> = groups.iter().map(|group| graph.with_helpers(group)).collect();
    let prints_are_plain = !files.iter().map(|file| words(&file.tokens)).any(|words| {
        let redefines = |run: &[String]| run[0] == "macro_rules" && run[2].starts_with("print");
        words.windows(3).any(redefines)
    });

    let mut edits: Vec<Edits> = files.iter().map(|file| Edits::new(&file.text)).collect();
    declare_runtime(&files[0], RUNTIME.name, &mut edits[0]);
    for (index, function) in functions.iter().enumerate() {
        let Some(first) = function.body.stmts.first() else { continue };
        if function.signature.constness.is_some() {
            continue;
        }
        let (file, edits) = (&files[function.scope.file], &mut edits[function.scope.file]);
        if function.full_name() == "main" {
            edits.insert(range_of(first).start, "crate::__trace::probe::start(); ");
        }
        let own_group = groups.iter().position(|group| group.contains(&index));
        if let Some(group) = own_group {
            let entry = recursions[group].entry(index);
            edits.insert(range_of(first).start, &entry.code);
            entries.insert(index, entry);
        }
        let group = own_group.or_else(|| served.iter().position(|all| all.contains(&index)));
        let recursion = group.map(|group| {
            let leader = &functions[groups[group][0]];
            let file = &files[leader.scope.file];
            (
                file.path.clone(),
                file.line(range_of(&leader.signature.ident).start),
                leader.name.clone(),
            )
        });
        let is_buffered = function.attributes.iter().flat_map(words).any(|word| word == "fastout");
        let mut marker = Marker {
            model: Mark { file: file.path.clone(), recursion, ..Mark::default() },
            recursive_calls: graph
                .calls_into(index, &recursive)
                .map(|it| it.0.range.start)
                .collect(),
            prints_are_plain: prints_are_plain && !is_buffered,
            file,
            edits,
            marks,
        };
        marker.visit_body(function.body);
    }
    let adapted = files.iter().zip(edits).map(|(file, mut edits)| {
        adapt(file, Some(RUNTIME.name), &mut edits);
        edits.apply_keeping_lines()
    });
    adapted.collect()
}
