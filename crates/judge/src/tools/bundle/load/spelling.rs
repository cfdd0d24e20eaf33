//! Gives each name one spelling in all crates, since the pruner compares names as text.

use crate::project::source::{Edits, File, Tokens, range_of};
use proc_macro2::{Ident, TokenTree};
use serde::{Deserialize, Serialize};
use syn::ext::IdentExt;

/// With `r#` if it is a keyword, as `gen` is since edition 2024, and otherwise without.
pub fn usual(name: &Ident) -> String {
    let plain = name.unraw();
    match plain == "gen" || syn::parse2::<Ident>(TokenTree::from(plain.clone()).into()).is_err() {
        true => format!("r#{plain}"),
        false => plain.to_string(),
    }
}

/// A name in the arguments of the macro `receiver`, which gets another spelling.
#[derive(Serialize, Deserialize)]
pub struct Respelled {
    pub place: String,
    pub name: String,
    pub receiver: String,
}

pub fn unify(file: &File, edits: &mut Edits) -> Vec<Respelled> {
    let (text, mut respelled) = (edits.text(), Vec::new());
    let ends_a_word = |at: usize| !text[at..].starts_with(char::is_alphanumeric);
    if !text.contains("r#") && !text.match_indices("gen").any(|(at, _)| ends_a_word(at + 3)) {
        return respelled;
    }
    // Each with the macros whose arguments it is in, the innermost last.
    let mut levels = vec![(Tokens::new(file.tokens.clone()), Vec::<String>::new())];
    while let Some((tokens, receivers)) = levels.pop() {
        let is_text = receivers.iter().any(|it| it == "stringify");
        for (at, token) in tokens.iter() {
            match token {
                TokenTree::Group(group) => {
                    let receiver = tokens.word(at - 2).filter(|_| tokens.calls_macro(at - 2));
                    levels.push((
                        Tokens::new(group.stream()),
                        receivers.iter().cloned().chain(receiver).collect(),
                    ));
                }
                TokenTree::Ident(name) if name == "gen" || name.to_string().starts_with("r#") => {
                    let (spelling, is_a_parameter) = (usual(name), tokens.is(at - 1, '$'));
                    if *name == spelling || (is_text && !is_a_parameter) {
                        continue;
                    }
                    edits.replace(range_of(name), spelling);
                    respelled.extend(receivers.iter().filter(|_| !is_a_parameter).map(
                        |receiver| Respelled {
                            place: file.locate(range_of(name).start),
                            name: name.to_string(),
                            receiver: receiver.clone(),
                        },
                    ));
                }
                _ => {}
            }
        }
    }
    respelled
}
