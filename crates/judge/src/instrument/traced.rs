//! Decides what to trace in a program, and builds it so that it reports that.

use super::SourceFile;
use super::copy::{RewrittenCopy, Runtime};
use super::rewrite::{self, Crate, Detail};
use crate::base::text::{self, short_path};
use crate::process::Program;
use crate::project::build::{CompileError, Progress, Source};
use crate::project::source::{File, with_deep_stack};
use anyhow::{Result, bail, ensure};

macro_rules! runtime_files {
    ($($name:literal,)*) => { &[$(($name, include_str!(concat!("runtime/", $name)))),*] };
}
pub(super) const RUNTIME: Runtime = Runtime {
    name: rewrite::RUNTIME,
    files: runtime_files!(
        "call.rs",
        "changes.rs",
        "drawn.rs",
        "events.rs",
        "fingerprint.rs",
        "journal.rs",
        "lane.rs",
        "mod.rs",
        "pictures.rs",
        "probe/background.rs",
        "probe/cycles.rs",
        "probe/mod.rs",
        "repeats.rs",
        "sites.rs",
        "tally.rs",
        "values.rs",
        "watchdog.rs",
    ),
};

/// A program that reports its search.
pub struct Traced {
    pub name: String,
    pub program: Program,
    /// `None` for a `backtrack::Search`.
    pub(super) recursion: Option<Recursion>,
    pub warnings: Vec<String>,
}

pub(super) struct Recursion {
    /// As in `dfs (src/main.rs:3)`.
    pub description: String,
    pub sources: Vec<SourceFile>,
    pub marks_answers: bool,
    pub copy: RewrittenCopy,
}

/// A program that has been read.
struct ParsedProgram<'a> {
    source: &'a Source,
    files: Result<Vec<File>>,
}

type Built = Result<Traced, CompileError>;

impl Traced {
    /// Builds each of the `sources` to report the first search of `names` that it has, or else its
    /// one search. The list ends at the first that does not compile.
    pub fn build(
        sources: &[Source],
        names: &[String],
        on_progress: Progress,
    ) -> Result<Vec<Built>> {
        with_deep_stack(|| {
            let parsed: Vec<ParsedProgram> = sources.iter().map(ParsedProgram::of).collect();
            names.iter().try_for_each(|name| ParsedProgram::check_name(&parsed, name))?;
            let mut built = Vec::new();
            for program in parsed {
                built.push(program.build(names, on_progress)?);
                if built.last().is_some_and(Result::is_err) {
                    break;
                }
            }
            Ok(built)
        })?
    }
}

impl<'a> ParsedProgram<'a> {
    pub fn of(source: &'a Source) -> Self {
        Self { source, files: File::read_crate(&source.main).map_err(Into::into) }
    }

    /// Refuses a name that is no recursive function in any of the `parsed`.
    pub fn check_name(parsed: &[Self], name: &str) -> Result<()> {
        let mut known = Vec::new();
        for program in parsed {
            // Building it will say what is wrong with it.
            let Ok(files) = &program.files else { return Ok(()) };
            let code = Crate::new(files, &[name.to_owned()]);
            if code.groups.iter().any(|group| code.is_named(group, name)) {
                return Ok(());
            }
            known.extend(code.groups.iter().map(|group| code.describe(group)));
        }
        let known = match known.is_empty() {
            true => "nor does any other function".to_owned(),
            false => format!("these do:\n  {}", known.join("\n  ")),
        };
        bail!("no function `{name}` calls itself in {}; {known}", parsed[0].source.name)
    }

    /// Traces the first of `names` that the program has, or else the one search that it has.
    pub fn build(self, names: &[String], on_progress: Progress) -> Result<Built> {
        let source = self.source;
        let traced = self.files.and_then(|files| {
            let code = Crate::new(&files, names);
            match choose(source, &code, names)? {
                Some(group) => build_recursion(source, &code, group, on_progress),
                None => build_search(source, on_progress),
            }
        });
        // In code that does not compile, the compiler knows best what is wrong.
        traced.or_else(|refusal| match source.build(on_progress)? {
            Ok(_) => Err(refusal),
            Err(error) => Ok(Err(error)),
        })
    }
}

/// The group of functions to trace, or `None` for the walks of `backtrack`.
fn choose<'a>(source: &Source, code: &'a Crate, names: &[String]) -> Result<Option<&'a [usize]>> {
    let name = &source.name;
    let groups = || code.groups.iter().map(Vec::as_slice);
    let named = names.iter().map(|name| groups().filter(|g| code.is_named(g, name)).collect());
    let mut found: Vec<&[usize]> =
        named.into_iter().find(|g: &Vec<_>| !g.is_empty()).unwrap_or_default();
    if found.is_empty() {
        let has_library = source.package.dependency("backtrack").is_some();
        if has_library && (code.groups.is_empty() || code.names_crate("backtrack")) {
            return Ok(None);
        }
        found = groups().filter(|group| code.has_comments(group)).collect();
        if found.len() != 1 {
            found = groups().collect();
        }
    }
    match found[..] {
        [group] => Ok(Some(group)),
        [] => bail!(
            "{name} has no recursive function and does not use `backtrack`, so there is no search \
             to trace; a `fn` in {} or its modules must call itself, and a closure or a \
             function that a macro defines does not count",
            short_path(&source.main).display()
        ),
        _ => bail!(
            "{name} has {} recursive functions; pick one with --fn NAME, or with --fn NAME:LINE \
             if two share a name:\n  {}",
            found.len(),
            found.iter().map(|group| code.describe(group)).collect::<Vec<_>>().join("\n  ")
        ),
    }
}

fn build_search(source: &Source, on_progress: Progress) -> Result<Built> {
    let mut traced = source.clone();
    let feature =
        source.package.dependency("backtrack").map(|used| format!("{}/trace", used.key()));
    traced.package.features.entry("default".to_owned()).or_default().extend(feature);
    let name = source.name.clone();
    let built = traced.build(on_progress)?;
    Ok(built.map(|program| Traced { name, program, recursion: None, warnings: Vec::new() }))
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
fn build_recursion(
    source: &Source,
    code: &Crate,
    group: &[usize],
    on_progress: Progress,
) -> Result<Built> {
    let description = code.describe(group);
    let details = [Detail::Full, Detail::WithoutComments, Detail::CallsOnly];
    let mut refusal = String::new();
    for detail in details {
        if detail == Detail::WithoutComments && !code.has_comments(group) {
            continue;
        }
        let rewritten = code.rewrite(group, detail)?;
        let copy = RewrittenCopy::write(
            source,
            code.files,
            &rewritten.texts,
            Some(&RUNTIME),
            (group, detail),
        )?;
        let program = match copy.source.build(on_progress)? {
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
            Detail::CallsOnly => Some(format!(
                "{description} is drawn without cuts and state, since watching them breaks a \
                 rule of Rust: {refusal}"
            )),
        });
        let recursion = Some(Recursion {
            description,
            sources: code.sources(group),
            marks_answers: rewritten.marks_answers,
            copy,
        });
        return Ok(Ok(Traced { name: source.name.clone(), program, recursion, warnings }));
    }
    // The copy drops `const`, since a constant's calls could not report.
    ensure!(
        !refusal.contains("non-const"),
        "{description} cannot be traced while a constant or another `const fn` calls it, because \
         the compiler makes those calls; call it only from ordinary code, such as `main`"
    );
    bail!(
        "{description} compiles but cannot be traced, because its body must run inside a closure \
         for that, and there Rust objects: {refusal}"
    )
}
