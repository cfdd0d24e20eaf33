//! Finds the words that can name a crate or a macro. Strings and comments hold no tokens, so they
//! are never mistaken for paths.

use crate::project::source::{Tokens, each_level};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum WordRole {
    /// `name::…`, `use name` or `extern crate name`.
    PathStart,
    /// `::name::…`, whose range takes in the leading colons.
    GlobalPathStart,
    /// `name!(…)`.
    MacroCall,
    /// `macro_rules! name`.
    MacroDefinition,
}

pub struct Word {
    pub name: String,
    pub role: WordRole,
    pub range: Range<usize>,
    /// Inside a module or a macro's body, where the crate root's names may not be in scope.
    pub nested: bool,
}

impl Word {
    pub fn starts_a_path(&self) -> bool {
        matches!(self.role, WordRole::PathStart | WordRole::GlobalPathStart)
    }
}

/// After these, `::` starts a path instead of continuing one.
const KEYWORDS: [&str; 16] = [
    "as", "break", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "mut",
    "return", "use", "where", "while",
];

#[derive(Clone, Copy, Default)]
struct Place {
    nested: bool,
    in_use: bool,
    /// In the braces of `prefix::{…}`.
    after_prefix: bool,
}

pub fn words(stream: TokenStream) -> Vec<Word> {
    let mut found = Vec::new();
    collect(stream, Place::default(), &mut found);
    found
}

/// Does `::` after this token go on with a path? After `>` it does in `<T>::name` and
/// `Vec::<T>::name`, but not in `a > ::name` or `-> ::name`, where a space stands between.
pub fn continues_a_path(tokens: &Tokens, at: isize) -> bool {
    let touches = || tokens.range(at, at).end == tokens.range(at + 1, at + 1).start;
    let is_arrow = tokens.is(at - 1, '-') || tokens.is(at - 1, '=');
    let is_lifetime = tokens.is(at - 1, '\'');
    (tokens.is(at, '>') && touches() && !is_arrow)
        || tokens.word(at).is_some_and(|word| !is_lifetime && !KEYWORDS.contains(&word.as_str()))
}

fn collect(stream: TokenStream, mut place: Place, found: &mut Vec<Word>) {
    let tokens = Tokens::new(stream);
    let defines_macro =
        |name: isize| tokens.is_word(name - 2, "macro_rules") && tokens.is(name - 1, '!');
    for (at, token) in tokens.iter() {
        let after_colons = tokens.is_double(at - 2, ':');
        match token {
            TokenTree::Group(group) => {
                let in_macro = defines_macro(at - 1);
                let nested = place.nested || in_macro || tokens.is_word(at - 2, "mod");
                let in_use = place.in_use && group.delimiter() == Delimiter::Brace;
                let after_prefix = in_use && (after_colons || place.after_prefix);
                collect(group.stream(), Place { nested, in_use, after_prefix }, found);
            }
            TokenTree::Punct(punct) if punct.as_char() == ';' => place.in_use = false,
            TokenTree::Ident(ident) if ident == "use" => place.in_use = !tokens.is(at + 1, '<'),
            TokenTree::Ident(ident)
                if !place.after_prefix && (!tokens.is(at - 1, '$') || ident == "crate") =>
            {
                let leads = (tokens.is_double(at + 1, ':') && !tokens.is(at + 3, '<'))
                    || (place.in_use && !tokens.is_word(at - 1, "as"))
                    || (tokens.is_word(at - 2, "extern") && tokens.is_word(at - 1, "crate"));
                let role = if after_colons {
                    (leads && !continues_a_path(&tokens, at - 3))
                        .then_some(WordRole::GlobalPathStart)
                } else if defines_macro(at) {
                    Some(WordRole::MacroDefinition)
                } else if tokens.calls_macro(at) {
                    Some(WordRole::MacroCall)
                } else {
                    leads.then_some(WordRole::PathStart)
                };
                found.extend(role.map(|role| Word {
                    name: ident.to_string(),
                    role,
                    range: tokens.range(if after_colons { at - 2 } else { at }, at),
                    nested: place.nested,
                }));
            }
            _ => {}
        }
    }
}

/// `target` and the macros defined in `code` whose rules call it, directly or through each other.
pub fn macros_that_reach(code: TokenStream, target: &str) -> BTreeSet<String> {
    let mut definitions = Vec::new();
    each_level(code, &mut |tokens| {
        for (at, _) in tokens.iter().filter(|&(at, _)| tokens.is_word(at, "macro_rules")) {
            let calls = tokens.group(at + 3).map(|rules| called_macros(rules.stream()));
            definitions.extend(tokens.word(at + 2).zip(calls));
        }
    });
    let mut found = BTreeSet::from([target.to_owned()]);
    while let Some(next) = definitions.iter().position(|(_, calls)| !calls.is_disjoint(&found)) {
        found.insert(definitions.swap_remove(next).0);
    }
    found
}

/// By their last names.
pub fn called_macros(code: TokenStream) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    each_level(code, &mut |tokens| {
        names.extend(
            tokens
                .iter()
                .filter(|&(at, _)| tokens.calls_macro(at))
                .filter_map(|(at, _)| tokens.word(at)),
        );
    });
    names
}
