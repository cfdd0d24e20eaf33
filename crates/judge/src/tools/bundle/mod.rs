//! Turns a solution and the crates that it uses into one file.
//!
//! Every step edits source text by span, so comments and layout survive.
//!
//! 1. `gather` and `load` read each crate that the code names into one text, and settle its `cfg`s.
//!    Conditions on the system, and the judge's own in the solution, are left to the judge.
//! 2. `editions` applies rustc's fixes to crates of an older edition, since a file has only one.
//! 3. `plain` writes out proconio's and judge-io's parts as ordinary Rust.
//! 4. `link` makes each remaining library a module, and rewrites paths to match.
//! 5. `prune` keeps what a name reaches from the solution, and `layout` writes a draft.
//! 6. `check` compiles the draft as the judge would and runs it, and `judges_rust` holds it to the
//!    judge's version. If it fails, `attempts` tries one that keeps more.
//!
//! What the other steps know about particular crates is one table, in `special`.

mod attempts;
mod cfg;
mod check;
mod compact;
mod compiler;
mod crates;
mod drafter;
mod editions;
mod error;
mod gather;
mod globals;
mod imports;
mod indent;
mod judges_rust;
mod layout;
mod leetcode;
mod lexical;
mod link;
mod load;
mod notice;
mod outline;
mod paths;
mod plain;
mod prune;
mod request;
mod scopes;
mod special;
#[cfg(test)]
mod tests;
mod warnings;

pub use check::BundleCheck;
pub use compiler::Compiler;
pub use error::BundleError;
pub use judges_rust::OnJudgesRust;
pub use request::{Request, Verification};

use crate::project::cargo_json::Metadata;
use crate::project::source::with_deep_stack;
use crates::Crate;
use drafter::Drafter;
use error::Result;
use leetcode::Driver;
use request::CargoBuild;

pub struct Bundle {
    pub text: String,
    pub checked: BundleCheck,
    /// `None` if the file was not compiled.
    pub on_judges_rust: Option<OnJudgesRust>,
    pub warnings: Vec<String>,
}

pub fn bundle(request: &Request) -> Result<Bundle> {
    let Request { source, compiler, on_progress, .. } = *request;
    let cargos_compiler =
        compiler.chosen.as_ref().map(|_| Compiler::find(None, source)).transpose()?;
    on_progress("reading the sources");
    let metadata = &source.metadata(&compiler.host)?;
    let work = || {
        let usual = &CargoBuild::new(request, cargos_compiler.as_ref().unwrap_or(compiler));
        let chosen = &CargoBuild::new(request, compiler);
        let for_check = if cargos_compiler.is_some() { chosen } else { usual };
        Bundler { metadata, usual, for_check }.bundle()
    };
    with_deep_stack(work)?.map_err(|error| error.with_versions(metadata, source.judge))
}

struct Bundler<'a> {
    metadata: &'a Metadata,
    /// What goes into the file is decided with Cargo's own compiler.
    usual: &'a CargoBuild<'a>,
    for_check: &'a CargoBuild<'a>,
}

impl Bundler<'_> {
    fn bundle(&self) -> Result<Bundle> {
        let mut crates = gather::gather(self.metadata, self.usual)?;
        editions::migrate(&mut crates, self.usual, |own| !own.special().reads_input)?;
        match self.written_out(&crates)?.map(|plain| self.finish(plain, false)) {
            None => self.finish(crates, false),
            // Either a word was misread, or the errors are best shown in the code as it was written.
            Some(Err(BundleError::DoesNotCompile { .. })) => self.finish(crates, true),
            Some(finished) => finished,
        }
    }

    /// The crates with plain Rust in place of proconio and judge-io, if that can be.
    fn written_out(&self, crates: &[Crate]) -> Result<Option<Vec<Crate>>> {
        let has_input = !self.usual.request.source.judge.calls_a_function;
        let Some(mut first) = has_input.then(|| plain::write_out(crates, None)).flatten() else {
            return Ok(None);
        };
        if !first.is_a_probe {
            return Ok(Some(first.crates));
        }
        self.link(&mut first.crates)?;
        let answers = Drafter::new(self.usual, self.metadata, &first.crates, None)?.probe()?;
        Ok(answers.and_then(|answers| plain::write_out(crates, Some(&answers))).map(|it| it.crates))
    }

    /// Makes the crates modules of one. Returns how the site calls them, if it does.
    fn link(&self, crates: &mut [Crate]) -> Result<Option<Driver>> {
        editions::migrate(crates, self.usual, |own| own.special().reads_input)?;
        let mut driver = None;
        if self.usual.request.source.judge.calls_a_function {
            driver = Some(leetcode::adapt(&mut crates[0].text)?);
        }
        link::link(crates)?;
        Ok(driver)
    }

    fn finish(&self, mut crates: Vec<Crate>, is_a_retry: bool) -> Result<Bundle> {
        let driver = self.link(&mut crates)?;
        let drafter = Drafter::new(self.for_check, self.metadata, &crates, driver)?;
        let Request { source, verification, .. } = self.usual.request;
        let (mut draft, checked) = attempts::smallest_that_passes(
            |pruning| drafter.draft(pruning),
            |draft| drafter.unused(draft),
            |draft| check::check(&drafter, draft),
            verification.as_ref().and(source.judge.source_limit),
        )?;
        draft.is_a_retry |= is_a_retry;
        let on_judges_rust =
            verification.as_ref().map(|_| judges_rust::check(&drafter, &draft)).transpose()?;
        let warnings = warnings::about(
            &draft,
            &checked,
            on_judges_rust.as_ref(),
            &crates,
            self.metadata,
            source.judge,
        );
        Ok(Bundle { text: draft.text, checked, on_judges_rust, warnings })
    }
}
