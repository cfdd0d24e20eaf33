//! A copy of a program with every undo that it may lack, each behind a switch. So one build tries
//! them all, alone and together.

mod changes;
mod gaps;
mod helpers;
mod visits;

pub use gaps::Remedy;

use super::copy::RewrittenCopy;
use super::rewrite::ParsedCrate;
use super::rewrite::adapt::finish;
use crate::process::Program;
use crate::project::build::{CompileError, Source};
use crate::project::source::{Edits, File, with_deep_stack};
use anyhow::Result;
use changes::OLD;
use gaps::{Gap, Spot};
use std::path::PathBuf;

const VARIABLE: &str = "JUDGE_UNDO";
/// As many as the switches have bits.
const MOST_UNDOS: usize = 128;
/// The compiler objects to types first, and to moves only then.
const MOST_BUILDS: usize = 3;
/// Comments around the code of a gap, by which a compiler's error is traced to it.
const MARKS: (&str, &str) = ("/*undo ", "/*end*/");

/// One way to take one change back.
pub struct Undo {
    pub file: PathBuf,
    pub remedy: Remedy,
    /// The line of the change, or of the undo that is taken out.
    pub line: usize,
    /// Tells changes apart. Two undos of one change exclude each other.
    pub change: (usize, usize),
    /// What is changed.
    pub target: String,
    pub statement: String,
    /// The statement that it needs before the change.
    pub preparation: Option<String>,
    /// As in `after line 14`.
    pub position: String,
}

pub struct UndoCopy {
    pub undos: Vec<Undo>,
    program: Program,
}

impl UndoCopy {
    /// `None` if the program has no place for these `remedies`, or none that compiles.
    pub fn build(source: &Source, remedies: &[Remedy]) -> Result<Option<Self>> {
        with_deep_stack(|| {
            let files = File::read_crate(&source.main)?;
            let code = ParsedCrate::new(&files, None, &[]);
            let mut gaps = visits::amend(&code, gaps::find(&code));
            gaps.retain(|gap| remedies.contains(&gap.remedy));
            let mut room = MOST_UNDOS;
            gaps.retain(|gap| {
                room.checked_sub(gap.ways.len()).inspect(|&left| room = left).is_some()
            });
            for _ in 0..MOST_BUILDS {
                if gaps.is_empty() {
                    break;
                }
                let texts = rewrite(&files, &gaps);
                let copy = RewrittenCopy::write(source, &files, &texts, None, VARIABLE)?;
                let refused = match copy.source.build(&|_| {})? {
                    Ok(program) => {
                        let undos = gaps.iter().flat_map(|gap| describe(&files[gap.file], gap));
                        return Ok(Some(Self { undos: undos.collect(), program }));
                    }
                    Err(error) => refused(&error),
                };
                if refused.is_empty() {
                    break;
                }
                let kept = gaps.into_iter().enumerate().filter(|(at, _)| !refused.contains(at));
                gaps = kept.map(|(_, gap)| gap).collect();
            }
            Ok(None)
        })?
    }

    /// The program with these of its `undos` switched on.
    pub fn with(&self, undos: &[usize]) -> Program {
        let switches: u128 = undos.iter().map(|undo| 1 << undo).sum();
        self.program.clone().with_variable(VARIABLE, switches.to_string())
    }
}

fn rewrite(files: &[File], gaps: &[Gap]) -> Vec<String> {
    let mut edits: Vec<Edits> = files.iter().map(|file| Edits::new(&file.text)).collect();
    let mut spots: Vec<(usize, &Spot, String)> = Vec::new();
    let mut switches = 0..;
    for (number, gap) in gaps.iter().enumerate() {
        let marked = |code: String| format!("{}{number}*/{code}{} ", MARKS.0, MARKS.1);
        let old = format!("{OLD}{number}");
        if let Some(kept) = gap.change.kept.as_ref().filter(|_| gap.remedy != Remedy::Removal) {
            edits[gap.file].insert(gap.start, marked(format!("let {old} = {kept};")));
        }
        for (way, switch) in gap.ways.iter().zip(&mut switches) {
            let undo = gap.change.undo.replace(OLD, &old);
            for spot in way {
                let code = marked(match spot {
                    Spot::Stray(_) => format!("!crate::__undoes({switch}) &&"),
                    _ => format!("if crate::__undoes({switch}) {{ {undo}; }}"),
                });
                match spots.iter_mut().find(|known| (known.0, known.1) == (gap.file, spot)) {
                    // The last change is taken back first.
                    Some(known) => known.2.insert_str(0, &code),
                    None => spots.push((gap.file, spot, code)),
                }
            }
        }
    }
    // Where spots start or end together, the outer one opens first and closes last.
    spots.sort_by_key(|(_, spot, _)| {
        (spot.range().len(), !matches!(spot, Spot::Exit(..) | Spot::Stray(_)))
    });
    for (file, spot, code) in spots.iter().rev() {
        match spot {
            Spot::After(_) => {}
            Spot::AfterValue(range) => edits[*file].insert(range.start, "let __value = "),
            Spot::Exit(_, Some(value)) => edits[*file].insert(value.start, "{ let __value = "),
            Spot::Exit(range, None) => edits[*file].insert(range.start, format!("{{ {code}")),
            Spot::Stray(range) => edits[*file].insert(range.start, format!("if {code}true {{ ")),
        }
    }
    for (file, spot, code) in spots {
        let closing = match spot {
            Spot::After(_) => format!(" {code}"),
            Spot::AfterValue(_) => format!("; {code}__value"),
            Spot::Exit(_, Some(_)) => format!("; {code}__value }}"),
            Spot::Exit(_, None) | Spot::Stray(_) => " }".to_owned(),
        };
        edits[file].insert(spot.range().end, closing);
    }
    let mut texts = finish(files, None, edits);
    texts[0] += &format!(
        "\nfn __undoes(switch: u32) -> bool {{
            static ON: ::std::sync::OnceLock<u128> = ::std::sync::OnceLock::new();
            *ON.get_or_init(|| ::std::env::var({VARIABLE:?}).unwrap().parse().unwrap()) >> switch & 1 == 1
        }}\n"
    );
    texts
}

/// The numbers of the gaps whose code the compiler points at.
fn refused(error: &CompileError) -> Vec<usize> {
    let CompileError::Code { errors, .. } = error else { return Vec::new() };
    let lines = errors.iter().flat_map(|error| &error.spans).filter_map(|span| span.text.first());
    let gaps = lines.filter_map(|line| {
        let before: String = line.text.chars().take(line.highlight_start).collect();
        let (_, inside) = before.rsplit_once(MARKS.0).filter(|(_, it)| !it.contains(MARKS.1))?;
        inside.split_once('*')?.0.parse().ok()
    });
    gaps.collect()
}

fn describe<'a>(file: &'a File, gap: &'a Gap) -> impl Iterator<Item = Undo> {
    let position = |spot: &Spot| match spot {
        Spot::Stray(range) => format!("remove it from line {}", file.line(range.start)),
        Spot::AfterValue(range) => {
            format!("after line {} (keep any result in a variable)", file.line(range.end - 1))
        }
        Spot::Exit(range, value) => {
            let has_call = value.clone().is_some_and(|value| file.text[value].contains('('));
            let mut words = file.text[range.clone()].split(|c: char| !c.is_alphabetic());
            format!(
                "before the `{}` on line {}{}",
                words.next().unwrap_or(""),
                file.line(range.start),
                if has_call { " (work out its value first)" } else { "" }
            )
        }
        Spot::After(range) => format!("after line {}", file.line(range.end - 1)),
    };
    gap.ways.iter().map(move |way| Undo {
        file: file.path.clone(),
        remedy: gap.remedy,
        line: file.line(match gap.remedy {
            Remedy::Removal => way[0].range().start,
            _ => gap.change.offset,
        }),
        change: (gap.file, gap.change.offset),
        target: gap.change.target.clone(),
        statement: format!("{};", gap.change.undo.replace(OLD, "old")).replace("; };", "; }"),
        preparation: gap.change.kept.as_ref().map(|kept| format!("let old = {kept};")),
        position: way.iter().map(position).collect::<Vec<_>>().join(" and "),
    })
}
