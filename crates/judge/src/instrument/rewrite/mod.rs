//! Rewrites a copy of a crate so that one recursive function, or one group that call each other,
//! reports its calls to the runtime. Text is only spliced in, so every line keeps its number.

pub mod adapt;
mod body;
mod directives;
mod frame;
pub mod functions;
pub mod groups;
pub mod inputs;
pub mod mentions;
mod pictures;
mod remarks;
pub mod syntax;
pub mod uses;

use super::SourceFile;
use crate::base::text::short_path;
use crate::project::source::{Edits, File, range_of};
use anyhow::{Result, ensure};
use body::{Body, Call};
use frame::Frame;
use functions::{Function, Items};
use groups::Graph;
use remarks::Remarks;
use std::collections::HashSet;
use syn::visit::Visit;

/// The name under which the copy knows the runtime's crate.
pub const RUNTIME: &str = "__trace";

/// How much is spliced in. Less is tried when more does not compile.
#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub enum Detail {
    Full,
    WithoutComments,
    /// No cuts, labels or state.
    CallsOnly,
}

pub struct Rewritten {
    /// For each file.
    pub texts: Vec<String>,
    pub marks_answers: bool,
    pub warnings: Vec<String>,
}

pub struct Crate<'a> {
    pub files: &'a [File],
    pub graph: Graph<'a>,
    /// The recursive groups, as indices of functions.
    pub groups: Vec<Vec<usize>>,
}

impl<'a> Crate<'a> {
    pub fn new(files: &'a [File], named: &[String]) -> Self {
        let graph = Graph::of(Items::of(files), named);
        Self { files, groups: graph.groups(), graph }
    }

    /// Whether some path starts with `name::`.
    pub fn names_crate(&self, name: &str) -> bool {
        let starts_path = |words: Vec<String>| words.windows(3).any(|run| run == [name, ":", ":"]);
        self.files.iter().any(|file| starts_path(syntax::words(&file.syntax)))
    }

    /// The indices of the files that hold `group`. An event names a file by its place in this list.
    fn files_of(&self, group: &[usize]) -> Vec<usize> {
        let mut files: Vec<usize> = self.members(group).map(|(_, f)| f.scope.file).collect();
        files.dedup();
        files
    }

    pub fn sources(&self, group: &[usize]) -> Vec<SourceFile> {
        let source = |file: &File| SourceFile {
            name: short_path(&file.path).display().to_string(),
            text: file.text.clone(),
        };
        self.files_of(group).into_iter().map(|index| source(&self.files[index])).collect()
    }

    fn mentions(&self, word: &str) -> bool {
        let mut files = self.files.iter().filter(|file| file.text.contains(word));
        files.any(|file| syntax::mentions(&file.syntax, word))
    }

    fn members<'b>(
        &'b self,
        group: &'b [usize],
    ) -> impl Iterator<Item = (&'b File, &'b Function<'a>)> {
        let functions = group.iter().map(|&index| &self.graph.items.functions[index]);
        functions.map(|function| (&self.files[function.scope.file], function))
    }

    /// Whether `name` is `dfs`, `Solution::dfs`, `module::dfs` or `dfs:LINE` for one of the group.
    pub fn is_named(&self, group: &[usize], name: &str) -> bool {
        self.members(group).any(|(file, function)| {
            let path = format!("::{}::{}", function.scope.module.join("::"), function.full_name());
            let line = format!(":{}", file.line(range_of(&function.signature.ident).start));
            path.ends_with(&format!("::{}", name.strip_suffix(&line).unwrap_or(name)))
        })
    }

    /// As in `even (src/main.rs:3) with odd (src/main.rs:7)`.
    pub fn describe(&self, group: &[usize]) -> String {
        let members = self.members(group).map(|(file, function)| {
            format!(
                "{} ({})",
                function.full_name(),
                file.locate(range_of(&function.signature.ident).start)
            )
        });
        members.collect::<Vec<_>>().join(" with ")
    }

    pub fn has_comments(&self, group: &[usize]) -> bool {
        self.members(group).any(|(file, function)| remarks::all(file, function).next().is_some())
    }

    pub fn rewrite(&self, group: &[usize], detail: Detail) -> Result<Rewritten> {
        let mut edits: Vec<Edits> = self.files.iter().map(|file| Edits::new(&file.text)).collect();
        adapt::declare_runtime(&self.files[0], RUNTIME, &mut edits[0]);
        let mut rewritten =
            Rewritten { texts: Vec::new(), marks_answers: false, warnings: Vec::new() };
        let varying = inputs::varying(&self.graph, group);
        // Flushing stdout would wait for ever if another thread held its lock. A function that
        // uses `print!` takes that lock anyway.
        let may_be_held =
            self.mentions("spawn") && (self.mentions("lock") || self.mentions("fastout"));
        let may_lock_stdout =
            !may_be_held || self.members(group).any(|(_, f)| syntax::mentions(f.body, "print"));
        for (&index, (file, function)) in group.iter().zip(self.members(group)) {
            let edits = &mut edits[function.scope.file];
            prepare(file, function, edits)?;
            let comments = remarks::all(file, function).filter(|comment| {
                detail == Detail::Full && !self.is_in_nested_function(function, comment.range.start)
            });
            let mut remarks = Remarks::new(file, comments);
            let mut inputs = inputs::of(&self.graph, group, index, &varying);
            if detail == Detail::CallsOnly {
                inputs.retain(|input| input.scalar().is_some() && !input.is_state());
            }
            let directives = &remarks.take_heading(function);
            remarks.check_hidden(directives, &inputs);
            let file_number =
                self.files_of(group).partition_point(|&other| other < function.scope.file);
            let frame =
                Frame { file, file_number, function, inputs: &inputs, directives, may_lock_stdout };
            edits.insert(body_start(function), frame.opening());
            if detail != Detail::CallsOnly {
                let calls = self.calls(group, index, &varying);
                Body::new(file, &calls, edits, &mut remarks).visit_block(function.body);
            }
            edits.insert(function.body_range.end - 1, frame.closing());
            rewritten.marks_answers |= remarks.marks_answers;
            rewritten.warnings.extend(remarks.into_warnings());
        }
        for (file, mut edits) in self.files.iter().zip(edits) {
            adapt::adapt(file, Some(RUNTIME), &mut edits);
            rewritten.texts.push(edits.apply_keeping_lines());
        }
        Ok(rewritten)
    }

    fn is_in_nested_function(&self, outer: &Function, offset: usize) -> bool {
        let file = &self.files[outer.scope.file];
        let mut nested = self.graph.items.functions.iter().filter(|inner| {
            inner.scope.file == outer.scope.file && outer.body_range.contains(&inner.start)
        });
        nested.any(|inner| remarks::all(file, inner).any(|comment| comment.range.start == offset))
    }

    fn calls(&self, group: &[usize], caller: usize, varying: &HashSet<String>) -> Vec<Call> {
        let text = &self.files[self.graph.items.functions[caller].scope.file].text;
        let bound = &self.graph.mentions[caller].bound;
        let calls = self.graph.calls_into(caller, group).map(|(call, callee)| {
            let changing = (call.arguments.iter().flatten()).filter(|argument| {
                argument
                    .variable
                    .as_ref()
                    .is_none_or(|name| varying.contains(name) || bound.contains(name))
            });
            let written: Vec<&str> =
                changing.map(|argument| &text[argument.range.clone()]).collect();
            let text = written.join(", ").split_whitespace().collect::<Vec<_>>().join(" ");
            let name = || self.graph.items.functions[callee].name.clone();
            Call { range: call.range.clone(), text: if text.is_empty() { name() } else { text } }
        });
        calls.collect()
    }
}

/// After the brace, and after any `#![…]`, which must come first.
fn body_start(function: &Function) -> usize {
    let inner = function.attributes.iter().map(|attribute| range_of(attribute).end);
    inner.fold(function.body_range.start + 1, usize::max)
}

/// Refuses a function that cannot be traced, and takes from the others what would hide their work.
fn prepare(file: &File, function: &Function, edits: &mut Edits) -> Result<()> {
    let (name, place) = (&function.name, file.locate(range_of(&function.signature.ident).start));
    ensure!(
        function.signature.asyncness.is_none(),
        "{place}: `{name}` is an `async fn`, whose calls do not nest; only a plain `fn` can be traced"
    );
    if let Some(keyword) = &function.signature.constness {
        edits.replace(range_of(keyword), "");
    }
    for attribute in function.attributes {
        // It holds the output back until the call ends, so that none would be the call's own.
        if attribute.path().segments.last().is_some_and(|last| last.ident == "fastout") {
            edits.replace(range_of(attribute), "");
        }
    }
    Ok(())
}
