//! Why there is no bundle.

use super::special;
use crate::judging::run::Judgement;
use crate::project::build::CompileError;
use crate::project::cargo_json::Metadata;
use crate::project::profile::Profile;
use std::fmt;

pub type Result<T, E = BundleError> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum BundleError {
    /// The solution is not at fault: Cargo cannot be run, for example.
    Setup(anyhow::Error),
    Unreadable {
        place: String,
        cause: String,
    },
    ProceduralMacro {
        name: String,
        remedy: &'static str,
    },
    /// A macro such as `include_str!`.
    ReadsAFile {
        name: String,
        user: String,
    },
    LinksNativeCode {
        name: String,
    },
    /// The library that plays a site, in a solution for another judge.
    NeverSubmitted {
        name: String,
        judge: &'static str,
    },
    /// The site calls a function, and the solution has none for it.
    NothingToCall,
    RedefinesSiteType(&'static str),
    /// The site gives no input, and the submission reaches this crate, which reads it.
    ReadsInput {
        name: String,
    },
    /// Cargo cannot build the solution as it is.
    DoesNotBuild(CompileError),
    DoesNotCompile {
        toolchain: String,
        errors: String,
        suspects: Vec<Suspect>,
    },
    /// It compiles here, and would not with the judge's older Rust.
    TooNew {
        judge: &'static str,
        rust: u32,
        errors: String,
    },
    /// A macro would turn this name into other text than it does under Cargo.
    NameAsText {
        place: String,
        name: String,
        receiver: String,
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
        suspects: Vec<Suspect>,
    },
    /// `cause` arose from inlining crates that the judge has in other versions.
    OtherVersions {
        cause: Box<BundleError>,
        judge: &'static str,
        crates: Vec<OtherVersion>,
    },
}

/// A crate that may be to blame.
#[derive(Debug)]
pub enum Suspect {
    /// It has errors once it is a module.
    Inlined { name: String },
    /// It is written in another edition than the judge's.
    Edition { name: String, own: u32, judges: u32, unfixed: Vec<String> },
}

#[derive(Debug)]
pub struct OtherVersion {
    name: &'static str,
    used: String,
    offered: &'static str,
}

impl BundleError {
    /// Adds the solution's dependencies that the judge has in another version, if they may be the cause.
    pub fn with_versions(self, metadata: &Metadata, judge: &'static Profile) -> Self {
        let is_from_inlining = match &self {
            Self::TooLarge { parts, .. } => parts.len() > 1,
            Self::DoesNotCompile { suspects, .. } => !suspects.is_empty(),
            Self::Unreadable { .. }
            | Self::ProceduralMacro { .. }
            | Self::ReadsAFile { .. }
            | Self::LinksNativeCode { .. } => true,
            _ => false,
        };
        let root = metadata.root_package().and_then(|root| metadata.node(root));
        let direct = root.into_iter().flat_map(|root| root.imports()).map(|(_, id)| &metadata[id]);
        let crates = direct.filter_map(|package| {
            let known = judge.crates.iter().find(|known| package.name == known.name)?;
            let (name, used) = (known.name, package.version.clone());
            (!known.stands_for(&used)).then_some(OtherVersion {
                name,
                used,
                offered: known.version,
            })
        });
        let crates: Vec<OtherVersion> = crates.collect();
        match is_from_inlining && !crates.is_empty() {
            true => Self::OtherVersions { cause: Box::new(self), judge: judge.name, crates },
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
        let place = format!("line {} of a crate's inlined text", error.span().start().line);
        Self::Unreadable { place, cause: error.to_string() }
    }
}

impl fmt::Display for BundleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Setup(error) => write!(f, "{error:#}"),
            Self::Unreadable { place, cause } => write!(f, "{place}: {cause}"),
            Self::ProceduralMacro { name, remedy } => write!(
                f,
                "`{name}` is a procedural macro, which the judge lacks and one file cannot carry: {remedy}"
            ),
            Self::ReadsAFile { name, user } => write!(
                f,
                "`{name}!` in `{user}` reads a file that the judge will not have: paste its content in"
            ),
            Self::LinksNativeCode { name } => write!(
                f,
                "the build script of `{name}` links a library that is not Rust source, which one file cannot carry: do without that crate"
            ),
            Self::NeverSubmitted { name, judge } => write!(
                f,
                "the `{name}` library is never submitted: bundle this for its own site, or for {judge} write a `main` that reads its input with `input!`"
            ),
            Self::NothingToCall => f.write_str(
                "LeetCode takes an `impl Solution` or a struct that `main` gives to `leetcode::design!`, and this solution has neither: choose another judge with --for",
            ),
            Self::RedefinesSiteType(name) => {
                write!(f, "LeetCode defines its own `{name}`, with other fields: rename yours")
            }
            Self::ReadsInput { name } => write!(
                f,
                "the submission reaches input code in `{name}`, and the site gives it no input: take the values as arguments"
            ),
            Self::DoesNotBuild(error) => write!(f, "the solution does not compile\n{error}"),
            Self::DoesNotCompile { toolchain, errors, suspects } => {
                write!(f, "it does not compile with {toolchain}\n{}", errors.trim_end())?;
                suspects.iter().try_for_each(|suspect| write!(f, "\n{suspect}"))
            }
            Self::TooNew { judge, rust, errors } => write!(
                f,
                "{judge} has Rust 1.{rust}, which is too old for this code: do without the following\n{}",
                errors.trim_end()
            ),
            Self::NameAsText { place, name, receiver } => write!(
                f,
                "{place}: `{receiver}!` may turn `{name}` into text, and a bundle spells that name differently: rename it"
            ),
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
            Self::OtherVersions { cause, judge, crates } => {
                write!(f, "{cause}")?;
                crates.iter().try_for_each(|OtherVersion { name, used, offered }| {
                    write!(
                        f,
                        "\n{judge} has {name} {offered}, so {name} {used} would have to be inlined. To use the judge's: cargo add {name}@={offered}"
                    )
                })
            }
        }
    }
}

impl fmt::Display for Suspect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Inlined { name } => write!(f, "The errors are in the inlined crate `{name}`."),
            Self::Edition { name, own, judges, unfixed } => {
                write!(
                    f,
                    "`{name}` is written in edition {own}, and the judge compiles edition {judges}"
                )?;
                match unfixed.as_slice() {
                    [] => f.write_str(", which may be the cause."),
                    lints => write!(f, "; rustc has no fix for its {}.", lints.join(", ")),
                }
            }
        }
    }
}
