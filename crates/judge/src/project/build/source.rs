//! What to build.

use super::package::Package;
use crate::base::language::Language;
use crate::project::profile::Profile;
use std::path::PathBuf;

/// To build it in another way, change a clone.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    /// The absolute path of the file with `main`.
    pub main: PathBuf,
    pub package: Package,
    pub judge: &'static Profile,
    /// With overflow checks, and line numbers for backtraces. Only Rust has them.
    pub debug: bool,
    /// The environment that the program runs in.
    pub variables: Vec<(String, String)>,
}

/// Gets each line of a build's progress.
pub type Progress<'a> = &'a (dyn Fn(&str) + Sync);

impl Source {
    pub fn language(&self) -> Language {
        // A package's binary may have a file of any name.
        Language::of(&self.main).unwrap_or(Language::Rust)
    }

    pub fn is_rust(&self) -> bool {
        self.language() == Language::Rust
    }

    /// On Windows the linker sets the stack. It is only reserved, so the memory limit still decides.
    pub(super) fn stack_to_link(&self) -> Option<u64> {
        cfg!(windows).then(|| self.judge.limits.stack.unwrap_or(u64::MAX).min(1 << 30))
    }
}
