//! Decides what to trace: what `--fn` names, or else the likeliest search of the program or of its
//! libraries.

use super::libraries::Library;
use super::rewrite::{ParsedCrate, Traceable};
use crate::base::text::short_path;
use crate::project::build::Source;
use crate::project::source::File;
use anyhow::{Result, bail};
use std::collections::HashSet;

pub struct ParsedProgram<'a> {
    pub source: &'a Source,
    pub files: Vec<File>,
    /// Read only if the program's own files may not hold the search.
    pub libraries: Vec<Library>,
}

/// The index of a crate among [`ParsedProgram::crates`], and one of its targets.
pub type Chosen<'a> = (usize, &'a Traceable<'a>);

impl<'a> ParsedProgram<'a> {
    pub fn read(source: &'a Source, names: &[String]) -> Result<Self> {
        let files = File::read_crate(&source.main)?;
        let own = ParsedCrate::new(&files, None, names);
        let is_own = |name: &String| own.targets.iter().any(|it| own.is_named(it, name));
        let is_here = match names {
            [] => !own.targets.is_empty() && !uses_a_walk(&own),
            _ => names.iter().all(is_own),
        };
        let libraries = if is_here { Vec::new() } else { Library::all_of(source)? };
        Ok(Self { source, files, libraries })
    }

    /// The program first.
    pub fn crates(&self, names: &[String]) -> Vec<ParsedCrate<'_>> {
        let libraries =
            self.libraries.iter().map(|it| ParsedCrate::new(&it.files, Some(&it.name), names));
        [ParsedCrate::new(&self.files, None, names)].into_iter().chain(libraries).collect()
    }

    /// Refuses a name that is no search in any of the `programs`.
    pub fn check_name(programs: &[&Self], name: &str) -> Result<()> {
        let mut known = Vec::new();
        for program in programs {
            let crates = program.crates(&[name.to_owned()]);
            if all(&crates).any(|(at, target)| crates[at].is_named(target, name)) {
                return Ok(());
            }
            let own = all(&crates[..1]).chain(reached(&crates));
            known.extend(own.map(|(at, target)| crates[at].describe(target)));
        }
        let known = match known.is_empty() {
            true => "nor does any other function".to_owned(),
            false => format!("these can be traced:\n  {}", known.join("\n  ")),
        };
        bail!("no function `{name}` calls itself in {}; {known}", programs[0].source.name)
    }
}

pub fn uses_a_walk(program: &ParsedCrate) -> bool {
    let words = program.words();
    let has = |word: &str| words.iter().any(|other| other == word);
    let names_it =
        |run: &[String]| run[..3] == ["backtrack", ":", ":"] && (run[3] != "Bits" || has("Search"));
    words.windows(4).any(names_it)
}

fn all<'a>(crates: &'a [ParsedCrate<'a>]) -> impl Iterator<Item = Chosen<'a>> {
    crates.iter().enumerate().flat_map(|(at, code)| code.targets.iter().map(move |it| (at, it)))
}

/// The libraries' targets that the program may get to.
fn reached<'a>(crates: &'a [ParsedCrate<'a>]) -> Vec<Chosen<'a>> {
    let mut words: HashSet<String> = crates[0].words().into_iter().collect();
    let (mut found, mut unused) = (Vec::new(), Vec::from_iter(1..crates.len()));
    let is_used = |at: usize, words: &HashSet<String>| {
        crates[at].library.is_some_and(|it| words.contains(it))
    };
    while !unused.is_empty() {
        // A library may be imported under another name.
        let at = unused.remove(unused.iter().position(|&at| is_used(at, &words)).unwrap_or(0));
        found.extend(crates[at].reached_by(&words).into_iter().map(|target| (at, target)));
        words.extend(crates[at].words());
    }
    found
}

/// The first of `names` that there is, or else the one search that there is.
pub fn choose<'a>(
    source: &Source,
    crates: &'a [ParsedCrate<'a>],
    names: &[String],
) -> Result<Chosen<'a>> {
    let named = names
        .iter()
        .map(|name| all(crates).filter(|&(at, it)| crates[at].is_named(it, name)).collect());
    let walks =
        all(crates).filter(|&(at, it)| uses_a_walk(&crates[0]) && crates[at].draws_choices(it));
    let unnamed = [walks.collect(), all(&crates[..1]).collect(), reached(crates)];
    let mut found: Vec<Chosen> =
        named.chain(unnamed).find(|it: &Vec<_>| !it.is_empty()).unwrap_or_default();

    let rank = |&(at, target): &Chosen| (at > 0, crates[at].is_wrapper(target), target.rank());
    let has_comments =
        |&(at, it): &Chosen| crates[at].has_comments(it) && !crates[at].draws_choices(it);
    if names.is_empty() && found.iter().any(has_comments) {
        found.retain(has_comments);
    }
    let best = found.iter().map(rank).min();
    found.retain(|it| Some(rank(it)) == best);
    let name = &source.name;
    match found[..] {
        [only] => Ok(only),
        [] => bail!(
            "{name} has no recursive function, so there is no search to trace; in {}, its modules \
             or your libraries, a `fn` or a closure must call itself, or a loop must pop from a \
             `Vec`, a `VecDeque` or a `BinaryHeap` and push to it. What a macro defines does not count",
            short_path(&source.main).display()
        ),
        [(_, first), ..] => bail!(
            "{name} has {} {}; pick one with --fn NAME, or with --fn NAME:LINE if two share a name:\n  {}",
            found.len(),
            ["recursive functions", "recursive closures", "loops that search"][first.rank()],
            found.iter().map(|&(at, it)| crates[at].describe(it)).collect::<Vec<_>>().join("\n  ")
        ),
    }
}
