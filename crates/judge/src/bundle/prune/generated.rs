//! What can be told of a macro from its rules, without expanding it.

use super::mentions::{Mention, mentions};
use crate::bundle::tokens::Tokens;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

const DEFINERS: [&str; 8] = ["struct", "enum", "trait", "type", "fn", "const", "static", "mod"];

#[derive(Default)]
pub struct Generated {
    /// The names that it may define.
    pub names: Vec<String>,
    /// The header of each `impl`. An empty one is always needed.
    pub headers: Vec<Vec<Mention>>,
    names_an_argument: bool,
    /// Otherwise a lower-case argument is only a variable.
    names_a_function: bool,
}

/// Guesses what a call among items makes. `rules` is `None` for a macro from elsewhere, such as `thread_local!`.
pub fn by_macro(rules: Option<TokenStream>, arguments: TokenStream) -> Generated {
    let mut made = Generated::default();
    made.scan(arguments.clone());
    let rules = Tokens::new(rules.unwrap_or_default());
    for (at, _) in rules.iter().filter(|&(at, _)| rules.is(at - 1, '>')) {
        made.scan(rules.group(at).map(|body| body.stream()).unwrap_or_default());
    }
    if made.names_an_argument {
        made.names.extend(mentions(arguments).into_iter().filter_map(|mention| {
            match mention {
                Mention::Path(mut path) => path
                    .pop()
                    .filter(|name| made.names_a_function || name.starts_with(char::is_uppercase)),
                _ => None,
            }
        }));
    }
    if made.names.is_empty() && made.headers.is_empty() {
        made.headers.push(Vec::new());
    }
    made
}

/// If the last rule takes anything: where it starts, and the words that the other rules open with.
/// In `read_value!` that rule alone reads standard input, which `read_value!(from …)` never needs.
pub fn catch_all(rules: &Tokens) -> Option<(usize, Vec<String>)> {
    let matchers: Vec<isize> =
        rules.iter().map(|(at, _)| at).filter(|&at| rules.is(at + 1, '=')).collect();
    let (&last, others) = matchers.split_last()?;
    let matcher = rules.group(last)?.stream().to_string().replace(' ', "");
    let name = matcher.strip_prefix("$($")?.strip_suffix(":tt)*")?;
    let openings: Vec<String> = others
        .iter()
        .map(|&at| rules.opening(at))
        .filter(|opening| !["", "$"].contains(&opening.as_str()))
        .collect();
    (!name.contains('$') && !openings.is_empty()).then_some((last as usize, openings))
}

impl Generated {
    fn scan(&mut self, items: TokenStream) {
        let tokens = Tokens::new(items);
        for (at, token) in tokens.iter() {
            match token {
                TokenTree::Group(repeated) if tokens.is(at - 1, '$') => {
                    self.scan(repeated.stream())
                }
                TokenTree::Ident(word) if word == "impl" => self.header(&tokens, at + 1),
                TokenTree::Ident(word) if DEFINERS.iter().any(|definer| word == definer) => {
                    self.names_an_argument |= tokens.is(at + 1, '$');
                    self.names_a_function |=
                        tokens.is(at + 1, '$') && (word == "fn" || word == "mod");
                    self.names.extend(tokens.word(at + 1));
                }
                _ => {}
            }
        }
    }

    fn header(&mut self, tokens: &Tokens, mut start: isize) {
        // The bounds in `impl<…>` say nothing of when it is needed.
        let mut open = 0;
        while tokens.get(start).is_some() && (open > 0 || tokens.is(start, '<')) {
            open += i32::from(tokens.is(start, '<'))
                - i32::from(tokens.is(start, '>') && !tokens.is(start - 1, '-'));
            start += 1;
        }
        let inside = |&at: &isize| {
            tokens.get(at).is_some()
                && !tokens.is_word(at, "where")
                && !tokens.is_group(at, Delimiter::Brace)
        };
        let header: Vec<isize> = (start..).take_while(inside).collect();
        // An `impl` for a type that this very call defines is needed only when that name is.
        let for_own_type = self.names_an_argument
            && header.iter().any(|&at| tokens.is_word(at, "for") && tokens.is(at + 1, '$'));
        if !for_own_type {
            self.headers
                .push(mentions(header.iter().filter_map(|&at| tokens.get(at).cloned()).collect()));
        }
    }
}
