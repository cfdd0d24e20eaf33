//! Removes the `// trace:` comments, which only speak to `judge trace`.

use crate::tools::bundle::edits::{Edits, range_of};
use crate::tools::bundle::tokens::each_level;
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;

const MARK: &str = "trace:";

pub fn drop_tracing(stream: TokenStream, edits: &mut Edits) {
    let text = edits.text();
    if !text.contains(MARK) {
        return;
    }
    for comment in line_comments(text, stream) {
        if text[comment.start + 2..comment.end].trim_start().starts_with(MARK) {
            let code = text[..comment.start].trim_end_matches([' ', '\t']);
            edits.remove(code.len()..comment.end);
        }
    }
}

/// The plain `//` comments. Strings and doc comments are tokens, so they are passed over.
fn line_comments(text: &str, stream: TokenStream) -> Vec<Range<usize>> {
    let mut literals = Vec::new();
    each_level(stream, &mut |tokens| {
        let found = tokens.0.iter().filter(|token| matches!(token, TokenTree::Literal(_)));
        literals.extend(found.map(range_of));
    });
    literals.sort_by_key(|literal| literal.start);
    literals.push(text.len()..text.len());

    let (mut comments, mut at, mut open_blocks) = (Vec::new(), 0, 0);
    for literal in literals {
        while at < literal.start {
            at += match &text.as_bytes()[at..] {
                [b'/', b'*', ..] => {
                    open_blocks += 1;
                    2
                }
                [b'*', b'/', ..] if open_blocks > 0 => {
                    open_blocks -= 1;
                    2
                }
                [b'/', b'/', ..] if open_blocks == 0 => {
                    let length = text[at..].find('\n').unwrap_or(text.len() - at);
                    comments.push(at..at + length);
                    length
                }
                _ => 1,
            };
        }
        at = at.max(literal.end);
    }
    comments
}
