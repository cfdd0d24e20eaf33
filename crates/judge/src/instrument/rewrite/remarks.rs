//! The `// trace:` comments of one function, and a warning for each that goes unused.

use super::directives::{self, Directive};
use super::inputs::Input;
use crate::base::text::short_path;
use crate::project::source::File;
use crate::project::source::comments::{self, Comment};
use std::collections::BTreeMap;
use std::ops::Range;

pub struct Remarks<'a> {
    file: &'a File,
    /// By their offsets.
    unused: BTreeMap<usize, Directive>,
    warnings: Vec<String>,
    pub marks_answers: bool,
}

/// The comments above `range`, and in it.
pub fn all(file: &File, range: Range<usize>) -> impl Iterator<Item = &Comment> {
    let above = comments::above(file.comments(), &file.text, range.start);
    let own = comments::within(file.comments(), range);
    above.iter().chain(own).filter(|comment| comment.directive().is_some())
}

impl<'a> Remarks<'a> {
    pub fn new<'b>(file: &'a File, comments: impl Iterator<Item = &'b Comment>) -> Self {
        let mut remarks =
            Self { file, unused: BTreeMap::new(), warnings: Vec::new(), marks_answers: false };
        for comment in comments {
            match directives::parse(comment.directive().unwrap_or_default()) {
                Ok(directive) => drop(remarks.unused.insert(comment.range.start, directive)),
                Err(error) => remarks.warn(comment.range.start, &error.to_string()),
            }
        }
        remarks
    }

    fn warn(&mut self, offset: usize, why: &str) {
        self.warnings.push(format!("{}: this comment is ignored: {why}", self.file.locate(offset)));
    }

    fn take_if(&mut self, offset: usize, wanted: impl Fn(&Directive) -> bool) -> Option<Directive> {
        self.unused.get(&offset).filter(|directive| wanted(directive))?;
        let directive = self.unused.remove(&offset)?;
        self.marks_answers |= matches!(directive, Directive::Answer(_));
        Some(directive)
    }

    /// Those that stand before the body, each with its line.
    pub fn take_heading(&mut self, body: usize) -> Vec<(usize, Directive)> {
        let offsets: Vec<usize> = self.unused.range(..body).map(|(&at, _)| at).collect();
        let taken = offsets.into_iter().filter_map(|offset| {
            let directive = self.take_if(offset, |directive| {
                !matches!(directive, Directive::Cut(_) | Directive::Stop | Directive::Candidates(_))
            })?;
            Some((self.file.line(offset), directive))
        });
        taken.collect()
    }

    pub fn check_hidden(&mut self, heading: &[(usize, Directive)], inputs: &[Input]) {
        for (line, directive) in heading {
            let Directive::Hide(names) = directive else { continue };
            for name in names.iter().filter(|&name| inputs.iter().all(|input| input.name != *name))
            {
                let file = short_path(&self.file.path).display();
                self.warnings.push(format!(
                    "{file}:{line}: `{name}` is no argument, field or static that a call shows"
                ));
            }
        }
    }

    pub fn take_statement(&mut self, comment: &Comment) -> Option<Directive> {
        self.take_if(comment.range.start, |d| {
            !matches!(
                d,
                Directive::Cut(_) | Directive::Picture(_) | Directive::Hide(_) | Directive::Choices
            )
        })
    }

    pub fn take_reason<'b>(
        &mut self,
        mut comments: impl Iterator<Item = &'b Comment>,
    ) -> Option<String> {
        let is_cut = |directive: &Directive| matches!(directive, Directive::Cut(_));
        match comments.find_map(|comment| self.take_if(comment.range.start, is_cut))? {
            Directive::Cut(text) => Some(text),
            _ => None,
        }
    }

    pub fn into_warnings(mut self) -> Vec<String> {
        for (offset, directive) in std::mem::take(&mut self.unused) {
            let why = match directive {
                Directive::Cut(_) => "it must stand on an `if` that skips a call or a push",
                Directive::Picture(_) | Directive::Hide(_) => {
                    "it must stand above the `fn`, the closure, or a loop that names its item"
                }
                _ => "it must stand between two statements, or above the `fn`",
            };
            self.warn(offset, why);
        }
        self.warnings
    }
}
