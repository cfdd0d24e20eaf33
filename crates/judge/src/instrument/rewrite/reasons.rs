//! The comments that give the reason for a cut or an early return.

use super::flow::inside;
use crate::project::source::File;
use crate::project::source::comments::{self, Comment};

/// The comments on an `if` or a `let … else`, in the order in which they count.
#[derive(Clone, Copy)]
pub struct Reasons<'a>([&'a [Comment]; 3]);

impl<'a> Reasons<'a> {
    /// Those that end its line, those above it, and those inside a `block` that only `leaves`.
    pub fn on(file: &'a File, start: usize, block: &syn::Block, leaves: bool) -> Self {
        let open = inside(block);
        let line_end =
            file.text[open.start..].find('\n').map_or(file.text.len(), |at| open.start + at);
        Self([
            comments::within(file.comments(), start..line_end),
            comments::above(file.comments(), &file.text, start),
            comments::within(file.comments(), if leaves { open } else { 0..0 }),
        ])
    }

    pub fn all(self) -> impl Iterator<Item = &'a Comment> {
        self.0.into_iter().flatten()
    }

    /// The text of the first group of ordinary comments.
    pub fn plain(self) -> Option<String> {
        let mut texts = self.0.into_iter().map(|group| {
            let plain = group.iter().filter(|comment| comment.directive().is_none());
            plain.map(|comment| comment.text.as_str()).collect::<Vec<_>>().join(" ")
        });
        let text = texts.find(|text| !text.trim().is_empty())?;
        // The drawing says itself which of these it is.
        let is_heading = |word: &str| ["exit", "prune", "cut"].contains(&&*word.to_lowercase());
        let rest = text.split_once(": ").filter(|(word, _)| is_heading(word));
        Some(rest.map_or(&*text, |(_, rest)| rest).to_owned())
    }
}
