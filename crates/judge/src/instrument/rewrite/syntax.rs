//! Questions about a piece of syntax that its words answer.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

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

pub fn mentions(node: &impl ToTokens, word: &str) -> bool {
    words(node).iter().any(|other| other == word)
}

pub fn is_test(attributes: &[syn::Attribute]) -> bool {
    let is_test = |meta: &syn::Meta| meta.path().is_ident("test") || words(meta) == ["cfg", "test"];
    attributes.iter().any(|attribute| is_test(&attribute.meta))
}
