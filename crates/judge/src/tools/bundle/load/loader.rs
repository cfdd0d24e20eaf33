//! Edits each file of a crate, and puts it in the place of its `mod` line.

use super::pass::{FilePass, ModuleLine};
use super::spelling::{self, Respelled};
use crate::base::text::short_path;
use crate::project::source::{Edits, File, ModuleFile};
use crate::tools::bundle::cfg::Configuration;
use crate::tools::bundle::error::{BundleError, Result};
use crate::tools::bundle::indent;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use syn::visit::Visit;

const DEEPEST_MODULES: usize = 32;

#[derive(Hash)]
pub struct Loader<'a> {
    pub configuration: Configuration<'a>,
    /// Libraries lose their doc comments.
    pub keep_docs: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Loaded {
    pub text: String,
    pub files: Vec<PathBuf>,
    /// Where it calls `dbg!`, as `file:line`.
    pub debug_calls: Vec<String>,
    pub respelled: Vec<Respelled>,
}

impl Loader<'_> {
    pub fn load(&self, root: &Path) -> Result<Loaded> {
        self.load_file(ModuleFile::root(root), 0)
    }

    fn load_file(&self, ModuleFile { path, folders }: ModuleFile, depth: usize) -> Result<Loaded> {
        let shown = short_path(&path).display().to_string();
        if depth >= DEEPEST_MODULES {
            return Err(BundleError::CannotInline(format!(
                "{shown}: modules nest more than {DEEPEST_MODULES} deep; does one include itself?"
            )));
        }
        let file =
            File::read(&path).map_err(|cause| BundleError::CannotInline(cause.to_string()))?;
        let stream = file.tokens.clone();
        let mut pass = FilePass::new(self.configuration, self.keep_docs, &file.text, folders);
        pass.visit_file(&file.syntax);
        if let Some(failure) = pass.failure {
            return Err(failure);
        }
        let debug_lines = pass.debug_lines(stream.clone());
        let FilePass { mut edits, module_lines, .. } = pass;
        let mut loaded = Loaded { files: vec![path], ..Loaded::default() };
        for line in module_lines {
            self.inline(line, depth, &mut edits, &mut loaded)?;
        }
        loaded.debug_calls.extend(debug_lines.into_iter().map(|line| format!("{shown}:{line}")));
        loaded.respelled.extend(spelling::unify(&file, &mut edits));
        drop_tracing(&file, &mut edits);
        self.configuration.settle_all(stream, &mut edits);
        Ok(Loaded { text: edits.apply(), ..loaded })
    }

    /// Where the judge's system decides between files, each goes in under its own condition.
    fn inline(
        &self,
        line: ModuleLine,
        depth: usize,
        edits: &mut Edits,
        outer: &mut Loaded,
    ) -> Result<()> {
        let ModuleLine { range, header, attributes, files } = line;
        let indent = indent::of_line(edits.text(), range.start);
        let needed = short_path(&files[0].0.path).display().to_string();
        let (mut copies, mut passed_over) = (Vec::new(), Vec::new());
        for (file, conditions) in files {
            if file.path.exists() {
                let loaded = self.load_file(file, depth + 1)?;
                outer.files.extend(loaded.files);
                outer.debug_calls.extend(loaded.debug_calls);
                outer.respelled.extend(loaded.respelled);
                let guard = match [&passed_over[..], &conditions].concat() {
                    none if none.is_empty() => String::new(),
                    some => format!("#[cfg(all({}))]\n{indent}", some.join(", ")),
                };
                copies.push(guard + &indent::module(&header, &loaded.text, indent)?);
            }
            passed_over.push(format!("not(all({}))", conditions.join(", ")));
        }
        if !copies.is_empty() {
            edits.replace(range, copies.join(&format!("\n{indent}{attributes}")));
        // With a `cfg`, the judge's compiler may never look for the file.
        } else if !attributes.contains("#[cfg(") {
            return Err(BundleError::CannotInline(format!(
                "`{header};`: it needs the file {needed}"
            )));
        }
        Ok(())
    }
}

/// Removes the `// trace:` comments, which only speak to `judge trace`.
fn drop_tracing(file: &File, edits: &mut Edits) {
    if !file.text.contains("trace:") {
        return;
    }
    for comment in file.comments().iter().filter(|comment| comment.directive().is_some()) {
        let code = file.text[..comment.range.start].trim_end_matches([' ', '\t']);
        // A block comment can be all that parts two words.
        match file.text[comment.range.end..].starts_with('\n') {
            true => edits.remove(code.len()..comment.range.end),
            false => edits.replace(code.len()..comment.range.end, " "),
        }
    }
}
