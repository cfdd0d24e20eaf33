//! Questions about a piece of syntax that its words answer.

use crate::project::source::Tokens;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;

/// The names and signs of `node` in order, without its brackets and literals.
pub fn words(node: &impl ToTokens) -> Vec<String> {
    fn collect(stream: TokenStream, words: &mut Vec<String>) {
        for token in stream {
            match token {
                TokenTree::Group(group) => collect(group.stream(), words),
                TokenTree::Literal(_) => {}
                word => words.push(word.to_string()),
            }
        }
    }
    let mut words = Vec::new();
    collect(node.to_token_stream(), &mut words);
    words
}

pub fn code(expression: &syn::Expr) -> String {
    expression.to_token_stream().to_string()
}

pub fn mentions(node: &impl ToTokens, word: &str) -> bool {
    words(node).iter().any(|other| other == word)
}

pub fn is_test(attributes: &[syn::Attribute]) -> bool {
    let is_test = |meta: &syn::Meta| meta.path().is_ident("test") || words(meta) == ["cfg", "test"];
    attributes.iter().any(|attribute| is_test(&attribute.meta))
}

/// The names and signs of `node` that lie in `range`. A macro that is called keeps its `!`.
pub fn words_in(node: &impl ToTokens, range: &Range<usize>) -> Vec<String> {
    let (tokens, mut found) = (Tokens::new(node.to_token_stream()), Vec::new());
    for (at, token) in tokens.iter() {
        if let TokenTree::Group(group) = token {
            found.extend(words_in(&group.stream(), range));
        } else if range.contains(&tokens.range(at, at).start) {
            let name = tokens
                .word(at)
                .filter(|it| tokens.calls_macro(at) && !is_among("if while match return in", it));
            found.push(name.map_or_else(|| token.to_string(), |name| name + "!"));
        }
    }
    found
}

/// Whether `word` is in a `list` with spaces between its words.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

pub fn may_branch(code: &syn::Block) -> bool {
    words(code).iter().any(|word| is_among("if match for while", word))
}

/// For questions that take a block. The braces are nowhere in the source.
pub fn as_block(expression: &syn::Expr) -> syn::Block {
    let stmts = vec![syn::Stmt::Expr(expression.clone(), None)];
    syn::Block { brace_token: syn::token::Brace::default(), stmts }
}
