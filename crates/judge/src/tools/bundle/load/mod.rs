//! Reads a crate into one text: `mod` files inlined, tests and disabled code dropped.

mod modules;
mod pass;
mod spelling;

use super::cfg::Configuration;
use super::failure::{Failure, Result};
use crate::base::text::short_path;
use crate::project::source::{Edits, File, ModuleFile, Unreadable};
use pass::FilePass;
use std::path::Path;
use syn::visit::Visit;

const DEEPEST_MODULES: usize = 32;

pub struct Loader<'a> {
    pub configuration: Configuration<'a>,
    /// Libraries lose their doc comments.
    pub keep_docs: bool,
}

pub struct Loaded {
    pub text: String,
    /// Where it calls `dbg!`, as `file:line`.
    pub debug_calls: Vec<String>,
}

impl Loader<'_> {
    pub fn load(&self, root: &Path) -> Result<Loaded> {
        self.load_file(ModuleFile::root(root), 0)
    }

    fn load_file(&self, ModuleFile { path, folders }: ModuleFile, depth: usize) -> Result<Loaded> {
        let shown = short_path(&path).display().to_string();
        if depth >= DEEPEST_MODULES {
            let cause =
                format!("modules nest more than {DEEPEST_MODULES} deep; does one include itself?");
            return Err(Failure::Unreadable { place: shown, cause });
        }
        let file = File::read(&path)
            .map_err(|Unreadable { place, cause }| Failure::Unreadable { place, cause })?;
        let stream = file.tokens.clone();
        let mut pass = FilePass::new(self, &file.text, folders, depth);
        pass.visit_file(&file.syntax);
        if let Some(failure) = pass.failure {
            return Err(failure);
        }
        let lines = pass.debug_lines(stream.clone());
        pass.debug_calls.extend(lines.into_iter().map(|line| format!("{shown}:{line}")));
        spelling::unify(stream.clone(), &mut pass.edits);
        drop_tracing(&file, &mut pass.edits);
        self.configuration.settle_all(stream, &mut pass.edits);
        Ok(Loaded { text: pass.edits.apply(), debug_calls: pass.debug_calls })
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
