//! Gives each name one spelling in all crates, since the pruner compares names as text.

use crate::project::source::{Edits, each_level, range_of};
use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::ext::IdentExt;

/// With `r#` if it is a keyword, as `gen` is since edition 2024, and otherwise without.
pub fn usual(name: &Ident) -> String {
    let plain = name.unraw();
    match plain == "gen" || syn::parse2::<Ident>(TokenTree::from(plain.clone()).into()).is_err() {
        true => format!("r#{plain}"),
        false => plain.to_string(),
    }
}

pub fn unify(stream: TokenStream, edits: &mut Edits) {
    let text = edits.text();
    let ends_a_word = |at: usize| !text[at..].starts_with(char::is_alphanumeric);
    if !text.contains("r#") && !text.match_indices("gen").any(|(at, _)| ends_a_word(at + 3)) {
        return;
    }
    each_level(stream, &mut |tokens| {
        for token in &tokens.0 {
            if let TokenTree::Ident(name) = token
                && (name == "gen" || name.to_string().starts_with("r#"))
            {
                edits.replace(range_of(name), usual(name));
            }
        }
    });
}
