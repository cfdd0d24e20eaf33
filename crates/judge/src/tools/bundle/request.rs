//! What is to be bundled, and with which compiler.

use super::compiler::Compiler;
use super::error::{BundleError, Result};
use crate::judging::cases::Case;
use crate::judging::run::Rules;
use crate::project::build::{Libraries, Progress, Source};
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

/// The solution as Cargo builds it, which most bundles never need to wait for.
pub struct CargoBuild<'a> {
    pub request: &'a Request<'a>,
    pub compiler: &'a Compiler,
    pub libraries: OnceCell<Libraries>,
}

impl<'a> CargoBuild<'a> {
    pub fn new(request: &'a Request, compiler: &'a Compiler) -> Self {
        Self { request, compiler, libraries: OnceCell::new() }
    }

    pub fn libraries(&self) -> Result<&Libraries> {
        if let Some(libraries) = self.libraries.get() {
            return Ok(libraries);
        }
        let Request { source, on_progress, .. } = self.request;
        let built = source.libraries(self.compiler.chosen.as_deref(), on_progress)?;
        let built = built.map_err(|error| {
            BundleError::Refused(format!("the solution does not compile\n{error}"))
        })?;
        Ok(self.libraries.get_or_init(|| built))
    }
}
