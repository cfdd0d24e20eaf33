//! Parses a crate for its items. Parsing is most of a bundle's time, and a function's statements
//! matter only as tokens, so they become the arguments of a macro, which syn does not look into.

use super::lexical;
use crate::project::source::Tokens;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

const DECLARING: [&str; 10] =
    ["pub", "use", "mod", "struct", "enum", "union", "type", "trait", "extern", "macro_rules"];

/// `tokens` are those of `text`. A body that may declare something is parsed too.
pub fn parse(tokens: TokenStream, text: &str) -> syn::Result<syn::File> {
    syn::parse2(wrap_bodies(tokens, &|body| {
        !lexical::words(&text[body.span().byte_range()]).any(|word| DECLARING.contains(&word))
    }))
}

pub fn wrap_bodies(stream: TokenStream, is_chosen: &dyn Fn(&Group) -> bool) -> TokenStream {
    let (mut tokens, mut in_signature) = (Tokens::new(stream), false);
    for at in 0..tokens.0.len() as isize {
        in_signature |= tokens.is_word(at - 1, "fn") && tokens.group(at).is_none();
        in_signature &= !tokens.is(at, ';');
        let Some(braces) = tokens.group(at).filter(|it| it.delimiter() == Delimiter::Brace) else {
            continue;
        };
        let (is_a_body, inside) = (std::mem::take(&mut in_signature), braces.stream());
        let inside = match is_a_body {
            _ if tokens.is(at - 1, '!') || tokens.is(at - 2, '!') => continue,
            true if is_chosen(braces) => quote::quote!(__body! { #inside }),
            true => continue,
            false => wrap_bodies(inside, is_chosen),
        };
        let mut wrapped = Group::new(Delimiter::Brace, inside);
        wrapped.set_span(braces.span());
        tokens.0[at as usize] = TokenTree::Group(wrapped);
    }
    tokens.0.into_iter().collect()
}
