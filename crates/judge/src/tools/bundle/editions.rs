//! A file has one edition, so crates in an older one get the fixes that `cargo fix --edition` would
//! make. rustc reads each such crate alone, and its answer is kept for the next bundle.

use super::compiler::{self, Said};
use super::crates::{Crate, Linkage};
use super::error::Result;
use super::request::CargoBuild;
use crate::base::files;
use crate::base::files::Scratch;
use crate::project::build::digest;
use crate::project::cargo_json::diagnostic::Diagnostic;
use crate::project::source::Edits;
use anyhow::Context;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;

const EDITIONS: [u32; 3] = [2018, 2021, 2024];

/// The code means the same without their fixes, or has had them from the loader.
const HARMLESS: [&str; 2] = ["unsafe_op_in_unsafe_fn", "keyword_idents_2024"];

/// Edition 2024 only turns it from a warning into an error.
const STATIC_MUT_REFS: &str = "static_mut_refs";

type Change = (Range<usize>, String);

pub fn migrate(
    crates: &mut [Crate],
    build: &CargoBuild,
    is_due: impl Fn(&Crate) -> bool,
) -> Result<()> {
    let edition = build.request.source.judge.edition.parse().context("an unknown edition")?;
    let reader = Reader { crates, build, edition };
    let mut results = Vec::new();
    for index in
        (0..crates.len()).filter(|&index| crates[index].edition < edition && is_due(&crates[index]))
    {
        let said = reader.read(index)?;
        results.push((index, fix(&crates[index].text, &reader.file_name(index), &said)));
    }
    for (index, result) in results {
        (crates[index].text, crates[index].unfixed) = result;
    }
    Ok(())
}

struct Reader<'a> {
    crates: &'a [Crate],
    build: &'a CargoBuild<'a>,
    edition: u32,
}

impl Reader<'_> {
    /// The inlined crate that the crate `index` imports under this name.
    fn inlined(&self, index: usize, name: &str) -> Option<usize> {
        match self.crates[index].dependencies.get(name)? {
            Linkage::Inlined(used) => Some(*used).filter(|&used| used != index),
            _ => None,
        }
    }

    /// A name for all that rustc's answer depends on.
    fn key(&self, index: usize) -> String {
        let Crate { module, text, edition, externs, .. } = &self.crates[index];
        let used = externs.iter().map(|(name, id)| {
            (name, self.inlined(index, name).map_or(id.clone(), |used| self.key(used)))
        });
        let cfgs = self.build.request.source.judge.cfgs;
        let cfgs = if self.crates[index].is_library() { &[] } else { cfgs };
        let compiler = &self.build.compiler.version;
        digest((module, text, edition, self.edition, Vec::from_iter(used), cfgs, compiler))
    }

    fn file_name(&self, index: usize) -> String {
        format!("{}.rs", self.key(index))
    }

    fn crate_name(&self, index: usize) -> &str {
        if self.crates[index].is_library() { &self.crates[index].module } else { "__solution" }
    }

    fn library_name(&self, index: usize) -> String {
        format!("lib{}-{}.rmeta", self.crate_name(index), self.key(index))
    }

    fn cache(&self) -> PathBuf {
        self.build.request.source.package.cache.join("editions")
    }

    /// The compiled crates that the crate `index` imports, which are read first.
    fn libraries(&self, index: usize) -> Result<Vec<(String, PathBuf)>> {
        let mut libraries = Vec::new();
        for (name, id) in &self.crates[index].externs {
            let file = match self.inlined(index, name) {
                Some(used) => {
                    self.read(used)?;
                    Some(self.cache().join(self.library_name(used)))
                }
                None => self.build.libraries()?.files.get(id).cloned(),
            };
            libraries.extend(file.map(|file| (name.clone(), file)));
        }
        Ok(libraries)
    }

    fn read(&self, index: usize) -> Result<Said> {
        let (own, key, cache) = (&self.crates[index], self.key(index), self.cache());
        let answer = cache.join(format!("{key}.json"));
        if let Ok(stderr) = std::fs::read_to_string(&answer) {
            return Ok(Said { succeeded: true, stderr });
        }
        let (request, libraries) = (self.build.request, self.libraries(index)?);
        (request.on_progress)(&format!("checking {} for edition {}", own.name, self.edition));
        let (judge, folder) = (request.source.judge, Scratch::new()?);
        let file = folder.path().join(self.file_name(index));
        std::fs::write(&file, &own.text)?;

        let mut rustc = self.build.compiler.command(request.source);
        compiler::add_file(&mut rustc, &file, &libraries);
        rustc.args(["--crate-type=lib", "--emit=metadata", "--cap-lints=allow"]);
        rustc.arg(format!("--edition={}", own.edition)).args(judge.shared_flags());
        rustc.args(["--crate-name", self.crate_name(index)]);
        rustc.args([format!("-Cmetadata={key}"), format!("-Cextra-filename=-{key}")]);
        // So that two commands at once write the same bytes.
        rustc.arg(format!("--remap-path-prefix={}=", folder.path().display()));
        for later in EDITIONS.iter().filter(|&&it| own.edition < it && it <= self.edition) {
            rustc.arg(format!("--force-warn=rust-{later}-compatibility"));
        }
        // A library of an inlined one may be the judge's.
        let built = self.build.libraries.get().and_then(|built| built.files.values().next());
        rustc.args(built.map(|file| format!("-Ldependency={}", file.with_file_name("").display())));
        let said = Said::by(rustc.arg("--out-dir").arg(folder.path()))?;
        // Errors are left for the check of the whole file to report.
        if said.succeeded {
            let library = self.library_name(index);
            let compiled = std::fs::read(folder.path().join(&library))?;
            std::fs::create_dir_all(&cache)?;
            files::replace(&cache.join(library), |file| Ok(file.write_all(&compiled)?))?;
            files::replace(&answer, |file| Ok(file.write_all(said.stderr.as_bytes())?))?;
        }
        Ok(said)
    }
}

/// The changes of the first suggestion that rustc is sure of.
fn suggestion(lint: &Diagnostic, file: &str) -> Option<Vec<Change>> {
    lint.children.iter().filter(|help| !help.spans.is_empty()).find_map(|help| {
        let changes = help.spans.iter().map(|span| {
            let is_sure = span.suggestion_applicability.as_deref() == Some("MachineApplicable");
            let replacement = span.suggested_replacement.clone();
            let range = span.byte_start..span.byte_end;
            Some((range, replacement.filter(|_| is_sure && span.file_name.ends_with(file))?))
        });
        changes.collect()
    })
}

/// The fixed text, and the lints that are left.
fn fix(text: &str, file: &str, said: &Said) -> (String, BTreeSet<String>) {
    let (mut fixes, mut unfixed) = (Vec::<Vec<Change>>::new(), BTreeSet::new());
    for lint in said.diagnostics().filter(|_| said.succeeded) {
        let Some(name) = lint.code.as_ref().map(|code| code.code.clone()) else { continue };
        let overlaps = |(new, _): &Change| {
            fixes.iter().flatten().any(|(old, _)| old.start < new.end && new.start < old.end)
        };
        match suggestion(&lint, file) {
            _ if HARMLESS.contains(&name.as_str()) => {}
            // A macro's body is reported once for each call.
            Some(changes) if fixes.contains(&changes) => {}
            Some(changes) if !changes.iter().any(overlaps) => fixes.push(changes),
            _ => drop(unfixed.insert(name)),
        }
    }
    let mut edits = Edits::new(text);
    if unfixed.remove(STATIC_MUT_REFS) {
        edits.insert(0, format!("#![allow({STATIC_MUT_REFS})]\n"));
    }
    fixes.into_iter().flatten().for_each(|(range, replacement)| edits.replace(range, replacement));
    (edits.apply(), unfixed)
}
