//! A list of tokens that can be asked what stands around a place. Macro bodies have no other form.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use std::ops::Range;

pub struct Tokens(pub Vec<TokenTree>);

impl Tokens {
    pub fn new(stream: TokenStream) -> Self {
        Self(stream.into_iter().collect())
    }

    /// Positions are signed so that one before the start is simply nothing.
    pub fn get(&self, at: isize) -> Option<&TokenTree> {
        self.0.get(usize::try_from(at).ok()?)
    }

    pub fn iter(&self) -> impl Iterator<Item = (isize, &TokenTree)> {
        (0..).zip(&self.0)
    }

    pub fn word(&self, at: isize) -> Option<String> {
        match self.get(at)? {
            TokenTree::Ident(ident) => Some(ident.to_string()),
            _ => None,
        }
    }

    /// The value of the string literal here.
    pub fn string(&self, at: isize) -> Option<String> {
        syn::parse2::<syn::LitStr>(self.get(at)?.clone().into()).ok().map(|text| text.value())
    }

    pub fn is_word(&self, at: isize, word: &str) -> bool {
        matches!(self.get(at), Some(TokenTree::Ident(ident)) if ident == word)
    }

    pub fn is(&self, at: isize, mark: char) -> bool {
        matches!(self.get(at), Some(TokenTree::Punct(punct)) if punct.as_char() == mark)
    }

    /// Is `mark` doubled here, as in `::` and `..`?
    pub fn is_double(&self, at: isize, mark: char) -> bool {
        let joint = matches!(self.get(at), Some(TokenTree::Punct(punct)) if punct.spacing() == Spacing::Joint);
        joint && self.is(at, mark) && self.is(at + 1, mark)
    }

    pub fn group(&self, at: isize) -> Option<&Group> {
        match self.get(at)? {
            TokenTree::Group(group) => Some(group),
            _ => None,
        }
    }

    pub fn is_group(&self, at: isize, delimiter: Delimiter) -> bool {
        self.group(at).is_some_and(|group| group.delimiter() == delimiter)
    }

    /// Is the word here a field or a method?
    pub fn follows_a_dot(&self, at: isize) -> bool {
        self.is(at - 1, '.') && !self.is_double(at - 2, '.')
    }

    /// The words of the path that starts here. Each takes three tokens with its `::`.
    pub fn path(&self, at: isize) -> Vec<String> {
        let goes_on = |step| step == at || self.is_double(step - 2, ':');
        (at..).step_by(3).map_while(|step| self.word(step).filter(|_| goes_on(step))).collect()
    }

    /// Is the word here followed by `!` and a macro's arguments?
    pub fn calls_macro(&self, at: isize) -> bool {
        self.is(at + 1, '!') && self.group(at + 2).is_some()
    }

    /// The word or mark that the group here starts with, if it starts with one.
    pub fn opening(&self, at: isize) -> String {
        match self.group(at).and_then(|group| group.stream().into_iter().next()) {
            Some(first @ (TokenTree::Ident(_) | TokenTree::Punct(_))) => first.to_string(),
            _ => String::new(),
        }
    }

    /// The bytes from the token at `first` to the one at `last`.
    pub fn range(&self, first: isize, last: isize) -> Range<usize> {
        let bytes = |at| self.get(at).map_or(0..0, |token| token.span().byte_range());
        bytes(first).start..bytes(last).end
    }

    pub fn text(&self) -> String {
        self.0.iter().cloned().collect::<TokenStream>().to_string()
    }

    /// The parts between commas.
    pub fn split(&self) -> impl Iterator<Item = Self> {
        let is_comma =
            |token: &TokenTree| matches!(token, TokenTree::Punct(punct) if punct.as_char() == ',');
        self.0.split(is_comma).filter(|part| !part.is_empty()).map(|part| Self(part.to_vec()))
    }
}

/// Calls `visit` on `stream` and on the inside of every group in it.
pub fn each_level(stream: TokenStream, visit: &mut impl FnMut(&Tokens)) {
    let tokens = Tokens::new(stream);
    visit(&tokens);
    for token in &tokens.0 {
        if let TokenTree::Group(group) = token {
            each_level(group.stream(), visit);
        }
    }
}
