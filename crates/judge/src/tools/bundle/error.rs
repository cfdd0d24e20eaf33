//! Why there is no bundle.

use super::special;
use crate::judging::run::Judgement;
use crate::project::cargo_json::Metadata;
use crate::project::profile::Profile;
use std::fmt;

pub type Result<T, E = BundleError> = std::result::Result<T, E>;

/// `suspects` are sentences about the crates that may be to blame.
#[derive(Debug)]
pub enum BundleError {
    /// The solution is not at fault: Cargo cannot be run, for example.
    Setup(anyhow::Error),
    /// With the reason, and what to do.
    Refused(String),
    /// Likewise, for a crate that cannot become part of one file.
    CannotInline(String),
    DoesNotCompile {
        toolchain: String,
        errors: String,
        suspects: Vec<String>,
    },
    /// With the size of each part, the largest first.
    TooLarge {
        size: usize,
        limit: usize,
        parts: Vec<(String, usize)>,
    },
    /// With the name of each case that failed.
    FailsCases {
        failed: Vec<(String, Judgement)>,
        total: usize,
        suspects: Vec<String>,
    },
}

impl BundleError {
    pub fn procedural_macro(name: &str, remedy: &str) -> Self {
        Self::CannotInline(format!(
            "`{name}` is a procedural macro, which the judge lacks and one file cannot carry: {remedy}"
        ))
    }

    /// Adds the solution's dependencies that the judge has in another version, if they may be the cause.
    pub fn with_versions(self, metadata: &Metadata, judge: &Profile) -> Self {
        let is_from_inlining = match &self {
            Self::TooLarge { parts, .. } => parts.len() > 1,
            Self::DoesNotCompile { suspects, .. } => !suspects.is_empty(),
            other => matches!(other, Self::CannotInline(_)),
        };
        let root = metadata.root_package().and_then(|root| metadata.node(root));
        let direct = root.into_iter().flat_map(|root| root.imports()).map(|(_, id)| &metadata[id]);
        let advice = direct.filter_map(|package| {
            let known = judge.crates.iter().find(|known| package.name == known.name)?;
            let (judge, name, used, offered) = (judge.name, known.name, &package.version, known.version);
            (!known.stands_for(used)).then(|| format!(
                "\n{judge} has {name} {offered}, so {name} {used} would have to be inlined. To use the judge's: cargo add {name}@={offered}"
            ))
        });
        match is_from_inlining {
            true => Self::Refused(format!("{self}{}", String::from_iter(advice))),
            false => self,
        }
    }
}

impl From<anyhow::Error> for BundleError {
    fn from(error: anyhow::Error) -> Self {
        Self::Setup(error)
    }
}

impl From<std::io::Error> for BundleError {
    fn from(error: std::io::Error) -> Self {
        Self::Setup(error.into())
    }
}

/// Every file has been parsed once by then, so it is the rewritten text that is at fault.
impl From<syn::Error> for BundleError {
    fn from(error: syn::Error) -> Self {
        let line = error.span().start().line;
        Self::CannotInline(format!("line {line} of a crate's inlined text: {error}"))
    }
}

impl fmt::Display for BundleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Setup(error) => write!(f, "{error:#}"),
            Self::Refused(reason) | Self::CannotInline(reason) => f.write_str(reason),
            Self::DoesNotCompile { toolchain, errors, suspects } => {
                write!(f, "it does not compile with {toolchain}\n{}", errors.trim_end())?;
                suspects.iter().try_for_each(|suspect| write!(f, "\n{suspect}"))
            }
            Self::TooLarge { size, limit, parts } => {
                write!(f, "{size} bytes is over the limit of {limit}. The largest parts:")?;
                parts.iter().try_for_each(|(name, size)| write!(f, "\n{size:10}  {name}"))?;
                let large = parts.iter().filter(|(_, part)| part * 4 > *size);
                let mut advice = large.filter_map(|(name, _)| special::of(name).advice);
                advice.try_for_each(|advice| write!(f, "\n{advice}"))
            }
            Self::FailsCases { failed, total, suspects } => {
                write!(f, "{} of {total} cases failed", failed.len())?;
                suspects.iter().try_for_each(|suspect| write!(f, "\n{suspect}"))
            }
        }
    }
}
