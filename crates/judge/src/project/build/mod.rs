//! Builds a program as its judge would, and as it stands alone.
//!
//! Cargo builds only libraries, once for all the sources that depend on the same ones. The compiler
//! is then run on each source directly, on every core, with its judge's flags. So no lint, profile
//! or feature of anything around a solution can change its verdict.
//!
//! A build is used again only while every file that went into it has the same content. Times of
//! change would not do: a file that is moved into place keeps its older one.

mod cache;
pub mod cargo;
mod error;
mod executable;
mod inputs;
mod libraries;
mod other_languages;
mod package;
mod rustc;
mod source;
mod stand_in;
mod toolchain;
mod units;

pub use cache::digest;
pub use error::{CompileError, advice};
pub use inputs::has_an_input_changed;
pub use libraries::Libraries;
pub use package::{Dependency, Package};
pub use source::{Progress, Source};
pub use stand_in::library_manifest;

use crate::base::language::Language;
use crate::process::Program;
use crate::project::cargo_json::Metadata;
use anyhow::{Result, anyhow};
use rustc::Rustc;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

pub type Built = Result<Program, CompileError>;

/// The work that is left for the source at an index.
type Job<'a> = (usize, Box<dyn FnOnce() -> Result<Built> + Send + 'a>);

/// Builds all `sources`; one that does not compile does not stop the others.
pub fn build(sources: &[&Source], on_progress: Progress) -> Result<Vec<Built>> {
    build_each(sources, on_progress)?.into_iter().collect()
}

/// Like [`build`], but a source whose compiler is missing has an error of its own.
pub fn build_each(sources: &[&Source], on_progress: Progress) -> Result<Vec<Result<Built>>> {
    let (queue, jobs) = mpsc::channel::<Job>();
    let jobs = Mutex::new(jobs);
    let work = || -> Vec<(usize, Result<Built>)> {
        let jobs = std::iter::from_fn(|| jobs.lock().ok()?.recv().ok());
        jobs.map(|(index, job)| (index, job())).collect()
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let built: Result<BTreeMap<usize, Result<Built>>> = thread::scope(|scope| {
        // This thread keeps a core for the libraries, which all else waits for, and then joins in.
        let workers: Vec<_> = (1..cores.min(sources.len())).map(|_| scope.spawn(work)).collect();
        hand_out(sources, queue, on_progress)?;
        let mut finished = work();
        for worker in workers {
            finished.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        Ok(finished.into_iter().collect())
    });
    for source in sources {
        cache::mark_copies_used(source);
    }
    if let Some(source) = sources.first() {
        cache::drop_unused(&source.package.cache);
    }
    Ok(built?.into_values().collect())
}

/// Builds each set of libraries in turn, since Cargo locks its folder, and queues their users.
fn hand_out<'a>(
    sources: &[&'a Source],
    queue: mpsc::Sender<Job<'a>>,
    on_progress: Progress<'a>,
) -> Result<()> {
    let send = |job: Job<'a>| queue.send(job).map_err(|_| anyhow!("the build has stopped"));
    let mut sets: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, &source) in sources.iter().enumerate() {
        let Source { package, judge, .. } = source;
        match source.language() {
            Language::Rust => {
                let set =
                    (stand_in::manifest(source)?, &package.folder, &package.cache, judge.name);
                sets.entry(set).or_default().push(index);
            }
            Language::Cpp => {
                send((index, Box::new(move || other_languages::cpp(source, on_progress))))?
            }
            Language::Python => send((index, Box::new(move || other_languages::python(source))))?,
        }
    }
    // What keeps the cores busy soonest and longest goes first.
    let mut sets: Vec<Vec<usize>> = sets.into_values().collect();
    sets.sort_by_key(|set| (sources[set[0]].package.needs_cargo(), usize::MAX - set.len()));
    let mut compilers: BTreeMap<&Path, Rustc> = BTreeMap::new();
    for set in sets {
        let first = sources[set[0]];
        let rustc = match compilers.entry(&first.package.folder) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(Rustc::find(first, None)?),
        };
        let shared = Arc::new((rustc.clone(), Libraries::of(first, rustc, on_progress)?));
        for index in set {
            let (source, shared) = (sources[index], Arc::clone(&shared));
            let job = move || match &*shared {
                (rustc, Ok(libraries)) => {
                    executable::of_rust(source, rustc, libraries, on_progress)
                }
                (_, Err(error)) => Ok(Err(error.clone())),
            };
            send((index, Box::new(job)))?;
        }
    }
    Ok(())
}

impl Source {
    pub fn build(&self, on_progress: Progress) -> Result<Built> {
        Ok(build(&[self], on_progress)?.remove(0))
    }

    /// The platform that it is built on.
    pub fn host(&self) -> Result<String> {
        Ok(Rustc::find(self, None)?.host)
    }

    /// Cargo's view of this source alone, with its dependencies for `host`. The root package
    /// stands in for the user's, and has the source as its one binary.
    pub fn metadata(&self, host: &str) -> Result<Metadata> {
        stand_in::StandIn::write(self)?.metadata(host)
    }

    /// The libraries that this source depends on, built by the usual `rustc` or another. It fails if
    /// the source itself does not compile.
    pub fn libraries(
        &self,
        rustc: Option<&Path>,
        on_progress: Progress,
    ) -> Result<Result<Libraries, CompileError>> {
        match self.build(on_progress)? {
            Ok(_) => Libraries::of(self, &Rustc::find(self, rustc)?, on_progress),
            Err(error) => Ok(Err(error)),
        }
    }
}
