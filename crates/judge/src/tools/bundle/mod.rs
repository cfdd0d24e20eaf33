//! Turns a solution and the crates that it uses into one file.
//!
//! Every step edits source text by span, so comments and layout survive. `gather` and `load` read
//! the crates, `editions` brings them to the judge's edition, and `link` makes them modules of one
//! crate. Then `attempts` has `prune` cut them down and `layout` write them out, until a file passes
//! its `check`.

mod attempts;
mod cfg;
mod check;
mod compact;
mod compiler;
mod crates;
mod editions;
mod failure;
mod fastout;
mod gather;
mod globals;
mod imports;
mod layout;
mod leetcode;
mod link;
mod load;
mod notice;
mod paths;
mod prune;
mod scopes;
mod special;
#[cfg(test)]
mod tests;
mod warnings;

pub use check::Checked;
pub use compiler::Compiler;
pub use failure::Failure;
pub use warnings::Warning;

use crate::base::files::Scratch;
use crate::judging::cases::Case;
use crate::judging::run::Rules;
use crate::project::build::{Libraries, Progress, Source};
use crate::project::source::with_deep_stack;
use cargo_metadata::Metadata;
use check::Workbench;
use crates::Crate;
use failure::Result;
use leetcode::Driver;
use prune::{Pruner, Start};
use std::cell::OnceCell;

pub struct Request<'a> {
    pub source: &'a Source,
    /// For the check. What goes into the file is decided with Cargo's own compiler.
    pub compiler: &'a Compiler,
    /// `None` skips the check.
    pub verification: Option<Verification<'a>>,
    /// Gets a few words as each step starts, and Cargo's lines.
    pub on_progress: Progress<'a>,
}

/// What the file has to pass.
pub struct Verification<'a> {
    pub rules: &'a Rules,
    pub cases: &'a [Case],
    pub jobs: usize,
}

pub struct Bundle {
    pub text: String,
    pub checked: Checked,
    pub warnings: Vec<Warning>,
}

/// The solution as Cargo builds it, which most bundles never need to wait for.
struct CargoBuild<'a> {
    request: &'a Request<'a>,
    compiler: &'a Compiler,
    libraries: OnceCell<Libraries>,
}

impl<'a> CargoBuild<'a> {
    fn new(request: &'a Request, compiler: &'a Compiler) -> Self {
        Self { request, compiler, libraries: OnceCell::new() }
    }

    fn libraries(&self) -> Result<&Libraries> {
        if let Some(libraries) = self.libraries.get() {
            return Ok(libraries);
        }
        let Request { source, on_progress, .. } = self.request;
        let built = source.libraries(self.compiler.chosen.as_deref(), on_progress)?;
        let built = built.map_err(Failure::DoesNotBuild)?;
        Ok(self.libraries.get_or_init(|| built))
    }
}

pub fn bundle(request: &Request) -> Result<Bundle> {
    with_deep_stack(|| assemble(request))?
}

fn assemble(request: &Request) -> Result<Bundle> {
    let Request { source, compiler, on_progress, .. } = *request;
    let cargos_compiler = compiler.chosen.as_ref().map(|_| Compiler::find(None)).transpose()?;
    let usual = CargoBuild::new(request, cargos_compiler.as_ref().unwrap_or(compiler));
    let chosen = CargoBuild::new(request, compiler);

    on_progress("reading the sources");
    let metadata = source.metadata(&compiler.host)?;
    let bundle = || {
        let (crates, driver) = prepare(&metadata, &usual)?;
        let start = driver.as_ref().map_or(Start::WholeSolution, |it| Start::Types(it.types()));
        let workbench = Workbench {
            request,
            build: if cargos_compiler.is_some() { &chosen } else { &usual },
            metadata: &metadata,
            crates: &crates,
            pruner: Pruner::new(&crates, start)?,
            driver,
            folder: Scratch::new()?,
        };
        let (draft, checked) = attempts::best(&workbench)?;
        let warnings = warnings::about(&draft, &checked, &crates, &metadata, source.judge);
        Ok(Bundle { text: draft.text, checked, warnings })
    };
    bundle().map_err(|failure: Failure| failure.with_versions(&metadata, source.judge))
}

/// The crates as modules of one, and how the site calls them if it does.
fn prepare(metadata: &Metadata, build: &CargoBuild) -> Result<(Vec<Crate>, Option<Driver>)> {
    let mut crates = gather::gather(metadata, build)?;
    editions::migrate(&mut crates, build)?;
    let mut driver = None;
    if build.request.source.judge.calls_a_function {
        driver = Some(leetcode::driver(&crates[0].text)?);
        crates[0].text = leetcode::strip(&crates[0].text)?;
    }
    link::link(&mut crates)?;
    Ok((crates, driver))
}
