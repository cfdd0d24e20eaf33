//! Changes to source text by byte range, so that all else stays as it was written.

use std::cmp::Reverse;
use std::ops::Range;
use syn::spanned::Spanned;

pub fn range_of(node: &(impl Spanned + ?Sized)) -> Range<usize> {
    node.span().byte_range()
}

pub struct Edits<'a> {
    text: &'a str,
    /// `None` removes whole lines.
    changes: Vec<(Range<usize>, Option<String>)>,
}

impl<'a> Edits<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, changes: Vec::new() }
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    /// Texts for one offset come out in the order in which they went in, and before a change that
    /// starts there.
    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.replace(offset..offset, text);
    }

    /// A change inside another one is dropped.
    pub fn replace(&mut self, range: Range<usize>, with: impl Into<String>) {
        self.changes.push((range, Some(with.into())));
    }

    /// Removes `range`, and its lines if it has them to itself.
    pub fn remove(&mut self, range: Range<usize>) {
        match self.own_lines(&range) {
            Some(lines) => self.changes.push((lines, None)),
            None => self.replace(range, ""),
        }
    }

    /// Like `remove`, with the comment lines directly above.
    pub fn remove_with_comments(&mut self, range: Range<usize>) {
        let Some(mut lines) = self.own_lines(&range) else { return self.replace(range, "") };
        for line in self.text[..lines.start].split_inclusive('\n').rev() {
            let comment = line.trim();
            // A line can start like a comment and be the end of a string or of a block comment.
            let ends_something =
                comment.contains("*/") || (comment.contains('"') && comment.ends_with([';', '}']));
            if !comment.starts_with("//") || comment.starts_with("//!") || ends_something {
                break;
            }
            lines.start -= line.len();
        }
        self.changes.push((lines, None));
    }

    fn own_lines(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let mut after = self.text[range.end..].trim_start_matches([' ', '\t']);
        if after.starts_with("//") {
            after = &after[after.find('\n').unwrap_or(after.len())..];
        }
        let after = after.strip_prefix('\n').or(after.is_empty().then_some(""))?;
        (before.is_empty() || before.ends_with('\n'))
            .then_some(before.len()..self.text.len() - after.len())
    }

    /// Like `apply`, with every line at its old number, provided that no new text has a line break.
    pub fn apply_keeping_lines(mut self) -> String {
        for (range, replacement) in &mut self.changes {
            replacement.get_or_insert_default().extend(self.text[range.clone()].matches('\n'));
        }
        self.apply()
    }

    pub fn apply(mut self) -> String {
        self.changes.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        let (mut result, mut copied) = (String::with_capacity(self.text.len()), 0);
        for (range, replacement) in self.changes {
            if range.start < copied && (range.end <= copied || replacement.is_some()) {
                continue;
            }
            result += &self.text[copied.min(range.start)..range.start];
            copied = range.end;
            let rest = &self.text[copied..];
            // Where lines go, leave no double blank line, and none at the edge of a block.
            match replacement {
                Some(replacement) => result += &replacement,
                None if rest.starts_with('\n')
                    && (result.is_empty()
                        || result.ends_with("\n\n")
                        || result.ends_with("{\n")) =>
                {
                    copied += 1
                }
                None if result.ends_with("\n\n")
                    && (rest.is_empty() || rest.trim_start().starts_with('}')) =>
                {
                    result.pop();
                }
                None => {}
            }
        }
        result + &self.text[copied..]
    }
}
