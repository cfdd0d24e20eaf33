//! Loads a solution and the crates that it names, and decides what becomes of each.

use super::cfg::Configuration;
use super::crates::{self, Crate, Linkage, Origin};
use super::error::{BundleError, Result};
use super::load::{Loader, Respelled, SettledCrate};
use super::paths;
use super::plain::fastout;
use super::request::CargoBuild;
use super::special;
use crate::project::cargo_json::{CargoPackage, CargoTarget, Metadata, Node};
use anyhow::Context;
use std::collections::BTreeSet;

/// They read a file while the code is compiled.
const FILE_MACROS: [&str; 3] = ["include", "include_bytes", "include_str"];

/// The solution comes first.
pub fn gather(metadata: &Metadata, build: &CargoBuild) -> Result<Vec<Crate>> {
    let source = build.request.source;
    let mut all = Gatherer { metadata, build, crates: Vec::new(), respelled: Vec::new() };
    let package = metadata.root_package().context("Cargo names no root package")?;
    let main = package.targets.iter().find(|target| target.is_bin()).context("no binary")?;
    all.add(package, main, Origin::Solution)?;
    all.crates[0].name = source.name.clone();
    all.ensure_no_name_becomes_text()?;
    fastout::write_out(&mut all.crates)?;
    Ok(all.crates)
}

struct Gatherer<'a> {
    metadata: &'a Metadata,
    build: &'a CargoBuild<'a>,
    crates: Vec<Crate>,
    respelled: Vec<Respelled>,
}

impl<'a> Gatherer<'a> {
    fn node(&self, package: &CargoPackage) -> Result<&'a Node> {
        Ok(self.metadata.node(package).context("Cargo resolved no dependencies")?)
    }

    /// What the package's build script sets. Cargo runs it once and remembers.
    fn scripted_cfgs(&self, package: &CargoPackage) -> Result<Vec<String>> {
        if !package.targets.iter().any(CargoTarget::is_custom_build) {
            return Ok(Vec::new());
        }
        match self.build.libraries()?.scripts.get(&package.id) {
            Some(script) if script.linked_libs.is_empty() => Ok(script.cfgs.clone()),
            Some(_) => Err(BundleError::CannotInline(format!(
                "the build script of `{}` links a library that is not Rust source, which one file cannot carry: do without that crate",
                package.name
            ))),
            None => Ok(Vec::new()),
        }
    }

    /// A crate without its dependencies, and the words that may name them.
    fn read(
        &mut self,
        package: &CargoPackage,
        target: &CargoTarget,
        origin: Origin,
    ) -> Result<(Crate, BTreeSet<String>)> {
        let procedural = special::of(&package.name).procedural_feature;
        let features = self.node(package)?.features.iter().map(ToString::to_string);
        let features: Vec<String> = features.filter(|it| Some(it.as_str()) != procedural).collect();
        let scripted = self.scripted_cfgs(package)?;
        let loader = |judge| Loader {
            configuration: Configuration { features: &features, scripted: &scripted, judge },
            keep_docs: origin == Origin::Solution,
        };

        let (source, root) = (self.build.request.source, &target.src_path);
        let as_judged = loader(Some(source.judge.cfgs));
        let SettledCrate { loaded: settled, path_starts, called_macros } = match origin {
            Origin::ThirdParty => SettledCrate::load_once(&as_judged, root, &source.package.cache)?,
            _ => SettledCrate::load(&as_judged, root)?,
        };
        if let Some(name) = FILE_MACROS.iter().find(|&&name| called_macros.contains(name)) {
            let user = if origin == Origin::Solution { &source.name } else { &package.name };
            return Err(BundleError::CannotInline(format!(
                "`{name}!` in `{user}` reads a file that the judge will not have: paste its content in"
            )));
        }
        // The user's own conditions stay as they were written.
        let text =
            if origin == Origin::Solution { loader(None).load(root)?.text } else { settled.text };
        self.respelled.extend(settled.respelled);
        let read = Crate {
            package: package.id.clone(),
            edition: target.edition.as_str().parse().context("Cargo names an unknown edition")?,
            module: target.name.replace('-', "_"),
            files: settled.files,
            debug_calls: settled.debug_calls,
            ..Crate::new(&package.name, origin, text)
        };
        Ok((read, path_starts))
    }

    fn add(
        &mut self,
        package: &'a CargoPackage,
        target: &CargoTarget,
        origin: Origin,
    ) -> Result<usize> {
        let (added, path_starts) = self.read(package, target, origin)?;
        let index = self.crates.len();
        self.crates.push(added);

        let own_library = library(package).filter(|_| origin == Origin::Solution);
        let own_library = own_library.map(|target| (&target.name, &package.id));
        for (name, id) in self.node(package)?.imports().chain(own_library) {
            if path_starts.contains(name) {
                let dependency = self.dependency(&self.metadata[id])?;
                self.crates[index].dependencies.insert(name.clone(), dependency);
                self.crates[index].externs.push((name.clone(), id.clone()));
            }
        }
        Ok(index)
    }

    fn dependency(&mut self, package: &'a CargoPackage) -> Result<Linkage> {
        let judge = self.build.request.source.judge;
        let (name, version) = (package.name.clone(), package.version.clone());
        let target = library(package).with_context(|| format!("`{name}` has no library"))?;
        let origin = if package.source.is_none() { Origin::Local } else { Origin::ThirdParty };
        // A copy in the user's folders may differ from the judge's.
        let mut offered = judge.crates.iter().filter(|_| origin == Origin::ThirdParty);
        if offered.any(|known| known.name == name && known.stands_for(&version)) {
            return Ok(Linkage::Provided(target.name.clone()));
        }
        if origin == Origin::Local && special::of(&name).plays_the_site {
            return match judge.calls_a_function {
                true => Ok(Linkage::Root),
                false => Err(BundleError::Refused(format!(
                    "the `{name}` library is never submitted: bundle this for its own site, or for {} write a `main` that reads its input with `input!`",
                    judge.name
                ))),
            };
        }
        if target.is_proc_macro() {
            let remedy =
                "write out the code that it generates, or do without the crate that uses it";
            return Err(BundleError::procedural_macro(&name, remedy));
        }
        let loaded = self.crates.iter().position(|it| it.is_library() && it.package == package.id);
        loaded.map_or_else(|| self.add(package, target, origin), Ok).map(Linkage::Inlined)
    }

    /// A name that is spelled anew must not reach `stringify!` through a macro's argument.
    fn ensure_no_name_becomes_text(&self) -> Result<()> {
        if self.respelled.is_empty() {
            return Ok(());
        }
        // The readers' macros name a variable only in an error message.
        let all = crates::tokens(&self.crates, |own| !own.special().reads_input)?;
        let stringifying = paths::macros_that_reach(all, "stringify");
        match self.respelled.iter().find(|it| stringifying.contains(&it.receiver)) {
            Some(Respelled { place, name, receiver }) => Err(BundleError::Refused(format!(
                "{place}: `{receiver}!` may turn `{name}` into text, and a bundle spells that name differently: rename it"
            ))),
            None => Ok(()),
        }
    }
}

fn library(package: &CargoPackage) -> Option<&CargoTarget> {
    package.targets.iter().find(|it| it.is_lib() || it.is_proc_macro())
}
