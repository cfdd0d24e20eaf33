//! Finds plain comments, which the parser drops: they are what lies between two tokens.

use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;

pub struct Comment {
    pub range: Range<usize>,
    /// Without its slashes and stars, on one line.
    pub text: String,
    /// Whether code stands before it on its line.
    pub is_trailing: bool,
}

impl Comment {
    /// What follows `trace:`.
    pub fn directive(&self) -> Option<&str> {
        self.text.strip_prefix("trace:").map(str::trim)
    }
}

pub fn find(text: &str, stream: TokenStream) -> Vec<Comment> {
    let mut tokens = Vec::new();
    token_ranges(stream, &mut tokens);
    tokens.push(text.len()..text.len());
    let (mut comments, mut at) = (Vec::new(), 0);
    for token in tokens {
        let gap_start = at;
        while let Some(slash) = text.get(at..token.start).and_then(|gap| gap.find('/')) {
            let start = at + slash;
            at = start + length(&text[start..token.start]);
            let inner = text[start..at].trim_start_matches(['/', '*']);
            let inner = inner.strip_suffix("*/").unwrap_or(inner);
            comments.push(Comment {
                range: start..at,
                text: inner.split_whitespace().collect::<Vec<_>>().join(" "),
                is_trailing: gap_start > 0 && !text[gap_start..start].contains('\n'),
            });
        }
        at = at.max(token.end);
    }
    comments
}

fn token_ranges(stream: TokenStream, ranges: &mut Vec<Range<usize>>) {
    for token in stream {
        if let TokenTree::Group(group) = token {
            ranges.push(group.span_open().byte_range());
            token_ranges(group.stream(), ranges);
            ranges.push(group.span_close().byte_range());
        } else {
            ranges.push(token.span().byte_range());
        }
    }
}

/// Of the comment that starts `text`. Block comments nest.
fn length(text: &str) -> usize {
    if !text.starts_with("/*") {
        return text.find('\n').unwrap_or(text.len());
    }
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        match text.as_bytes().get(at..at + 2) {
            Some(b"/*") => (depth, at) = (depth + 1, at + 2),
            Some(b"*/") => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    at
}

/// The comments that start in `range`.
pub fn within(comments: &[Comment], range: Range<usize>) -> &[Comment] {
    let index = |offset| comments.partition_point(|comment| comment.range.start < offset);
    &comments[index(range.start)..index(range.end.max(range.start))]
}

/// The comments on the lines directly above `offset`, if nothing else starts its line.
pub fn above<'a>(comments: &'a [Comment], text: &str, offset: usize) -> &'a [Comment] {
    let before = within(comments, 0..offset);
    let mut next = offset;
    let adjacent = before.iter().rev().take_while(|comment| {
        let gap = &text[comment.range.end..std::mem::replace(&mut next, comment.range.start)];
        !comment.is_trailing && gap.trim().is_empty() && gap.matches('\n').count() <= 1
    });
    &before[before.len() - adjacent.count()..]
}
