//! Builds a program so that it reports its search.

use super::SourceFile;
use super::choice::{self, ParsedProgram};
use super::copy::{RewrittenCopy, Runtime};
use super::rewrite::{self, Detail, ParsedCrate, Traceable};
use crate::base::text::{self, short_path};
use crate::process::Program;
use crate::project::build::{CompileError, Progress, Source};
use crate::project::source::{File, with_deep_stack};
use anyhow::{Result, bail, ensure};
use std::collections::HashSet;

macro_rules! runtime_files {
    ($($name:literal,)*) => { &[$(($name, include_str!(concat!("runtime/", $name)))),*] };
}
pub(super) const RUNTIME: Runtime = Runtime {
    name: rewrite::RUNTIME,
    files: runtime_files!(
        "call.rs",
        "candidates.rs",
        "changes.rs",
        "containers.rs",
        "drawn.rs",
        "events.rs",
        "fingerprint.rs",
        "heap.rs",
        "journal.rs",
        "lane.rs",
        "mod.rs",
        "pictures.rs",
        "probe/cycles.rs",
        "probe/mod.rs",
        "recalls.rs",
        "repeats.rs",
        "sites.rs",
        "tally.rs",
        "turns.rs",
        "values.rs",
        "watch.rs",
        "watchdog.rs",
        "worklist.rs",
    ),
};

/// A program that reports its search.
pub struct Traced {
    pub name: String,
    pub program: Program,
    pub warnings: Vec<String>,
    /// As in `dfs (src/main.rs:3)`.
    pub(super) description: String,
    pub(super) style: Style,
    pub(super) sources: Vec<SourceFile>,
    pub(super) marks_answers: bool,
    pub(super) read_by_cuts: HashSet<String>,
    /// Of the program, and of the library that holds the search.
    pub(super) copies: Vec<RewrittenCopy>,
}

/// What a node stands for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Calls,
    Loop,
    /// Those of a generic walk, whose own code is of no interest.
    Choices,
}

type Built = Result<Traced, CompileError>;

impl Traced {
    /// Whether its own files hold a search, or use the search template. Nothing is built.
    pub fn has_search(source: &Source) -> bool {
        let look = || {
            let files = File::read_crate(&source.main).ok()?;
            let code = ParsedCrate::new(&files, None, &[]);
            Some(!code.targets.is_empty() || choice::uses_a_walk(&code))
        };
        matches!(with_deep_stack(look), Ok(Some(true)))
    }

    /// Builds each of the `sources` to report the first search of `names` that it has, or else its
    /// one search. The list ends at the first that does not compile.
    pub fn build(
        sources: &[Source],
        names: &[String],
        on_progress: Progress,
    ) -> Result<Vec<Built>> {
        with_deep_stack(|| {
            let parsed: Vec<_> = sources.iter().map(|it| ParsedProgram::read(it, names)).collect();
            // Building one that cannot be read will say what is wrong with it.
            if let Ok(all) = parsed.iter().map(Result::as_ref).collect::<Result<Vec<_>, _>>() {
                names.iter().try_for_each(|name| ParsedProgram::check_name(&all, name))?;
            }
            let mut built = Vec::new();
            for (parsed, source) in parsed.into_iter().zip(sources) {
                let traced = parsed.and_then(|parsed| build(&parsed, names, on_progress));
                // In code that does not compile, the compiler knows best what is wrong.
                built.push(traced.or_else(|refusal| match source.build(on_progress)? {
                    Ok(_) => Err(refusal),
                    Err(error) => Ok(Err(error)),
                })?);
                if built.last().is_some_and(Result::is_err) {
                    break;
                }
            }
            Ok(built)
        })?
    }
}

fn source_file(file: &File) -> SourceFile {
    SourceFile { name: short_path(&file.path).display().to_string(), text: file.text.clone() }
}

/// The compiler's first complaint, without the code that it quotes, which the user did not write.
fn complaint(error: &CompileError) -> String {
    match error {
        CompileError::Code { errors, .. } => {
            let message = errors.first().map_or("", |first| &first.message);
            let is_spliced = |quoted: &&str| quoted.contains("__") || quoted.contains("Probe");
            let parts =
                message.split('`').map(|part| Some(part).filter(|p| !is_spliced(p)).unwrap_or("…"));
            text::printable(&parts.collect::<Vec<_>>().join("`"))
        }
        CompileError::Cargo(said) => said.clone(),
    }
}

/// Splices in less and less until the copy compiles.
fn build(parsed: &ParsedProgram, names: &[String], on_progress: Progress) -> Result<Built> {
    let (source, crates) = (parsed.source, parsed.crates(names));
    let (index, target) = choice::choose(source, &crates, names)?;
    let (code, words) = (&crates[index], crates[0].words());
    let (description, has_comments) = (code.describe(target), code.has_comments(target));
    let style = match target {
        Traceable::Loop(..) => Style::Loop,
        _ if code.draws_choices(target) => Style::Choices,
        _ => Style::Calls,
    };
    let mut refusal = String::new();
    for detail in [Detail::Full, Detail::WithoutComments, Detail::WithoutState, Detail::CallsOnly] {
        if detail == Detail::WithoutComments && !has_comments {
            continue;
        }
        let rewritten = rewrite::rewrite(code, target, detail, &words)?;
        let way = (code.targets.iter().position(|it| std::ptr::eq(it, target)), detail);
        let copies = match index.checked_sub(1).map(|at| &parsed.libraries[at]) {
            None => vec![RewrittenCopy::write(
                source,
                &parsed.files,
                &rewritten.texts,
                Some(&RUNTIME),
                way,
            )?],
            Some(library) => {
                let texts = rewrite::as_host(&parsed.files);
                let mut host =
                    RewrittenCopy::write(source, &parsed.files, &texts, Some(&RUNTIME), ())?;
                let new = (&rewritten.texts[..], &RUNTIME);
                let copy = library.replace_in(&mut host.source, &parsed.libraries, new, way)?;
                vec![host, copy]
            }
        };
        let program = match copies[0].source.build(on_progress)? {
            Ok(program) => program,
            Err(error @ CompileError::Cargo(_)) => return Ok(Err(error)),
            Err(error) => {
                if detail == Detail::Full
                    && let Err(own) = source.build(on_progress)?
                {
                    return Ok(Err(own));
                }
                refusal = complaint(&error);
                continue;
            }
        };
        let mut warnings = rewritten.warnings;
        warnings.extend(match detail {
            Detail::Full => None,
            Detail::WithoutComments => Some(format!(
                "the `// trace:` comments of {description} are ignored, since one does not fit \
                 the code: {refusal}"
            )),
            Detail::WithoutState => Some(format!(
                "{description} is drawn without its state, since watching that breaks a rule of \
                 Rust: {refusal}"
            )),
            Detail::CallsOnly => Some(format!(
                "{description} is drawn without cuts and state, since watching them breaks a \
                 rule of Rust: {refusal}"
            )),
        });
        let files = rewritten.files.iter().filter(|_| style != Style::Choices);
        return Ok(Ok(Traced {
            name: source.name.clone(),
            program,
            warnings,
            description,
            style,
            sources: files.map(|&at| source_file(&code.files[at])).collect(),
            marks_answers: rewritten.marks_answers,
            read_by_cuts: rewritten.read_by_cuts,
            copies,
        }));
    }
    // The copy drops `const`, since a constant's calls could not report.
    ensure!(
        !refusal.contains("non-const"),
        "{description} cannot be traced while a constant or another `const fn` calls it, because \
         the compiler makes those calls; call it only from ordinary code, such as `main`"
    );
    ensure!(
        style != Style::Loop,
        "{description} cannot be traced; its items must wait in a `Vec`, a `VecDeque` or a \
         `BinaryHeap` of the standard library: {refusal}"
    );
    bail!(
        "{description} compiles but cannot be traced, because its body must run inside a closure \
         for that, and there Rust objects: {refusal}"
    )
}
