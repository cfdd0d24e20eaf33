//! Finds the functions in a stub or a solution. It reads tokens and not syntax, since the site's
//! stubs are not always Rust: one names an argument `box`.

use super::function::{Parameter, Signature, Type};
use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Code {
    /// Each with the type of its `impl`, which is empty for a free function.
    pub functions: Vec<(String, Signature)>,
    /// The identifiers in the body of `main`.
    pub main: Vec<String>,
}

fn word(token: &TokenTree) -> Option<String> {
    let TokenTree::Ident(word) = token else { return None };
    Some(word.to_string().trim_start_matches("r#").to_owned())
}

fn is_word(token: &TokenTree, text: &str) -> bool {
    matches!(token, TokenTree::Ident(word) if word == text)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == mark)
}

fn inside(token: &TokenTree, delimiter: Delimiter) -> Option<Vec<TokenTree>> {
    let TokenTree::Group(group) = token else { return None };
    (group.delimiter() == delimiter).then(|| group.stream().into_iter().collect())
}

fn ends_an_item(token: &TokenTree) -> bool {
    is_mark(token, ';')
        || matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

impl Code {
    /// A stub may stop before its closing braces.
    pub fn add(&mut self, text: &str) -> Result<()> {
        let text = text.replace(['\u{feff}', '\u{200b}'], "");
        let tokens = ["", "\n}", "\n}}"]
            .into_iter()
            .find_map(|end| format!("{text}{end}").parse::<TokenStream>().ok())
            .ok_or_else(|| {
                anyhow!("a bracket, quote or comment is not closed, or it is not Rust")
            })?;
        let mut blocks = VecDeque::from([(String::new(), Vec::from_iter(tokens))]);
        while let Some((owner, tokens)) = blocks.pop_front() {
            for item in tokens.split_inclusive(ends_an_item) {
                let keyword = ["fn", "impl", "mod"].into_iter().find_map(|keyword| {
                    Some((keyword, item.iter().position(|token| is_word(token, keyword))?))
                });
                let Some((keyword, at)) = keyword else { continue };
                let (head, body) = match item[at + 1..].split_last() {
                    Some((last, head)) if ends_an_item(last) => {
                        (head, inside(last, Delimiter::Brace))
                    }
                    _ => (&item[at + 1..], None),
                };
                match (keyword, body) {
                    ("fn", body) => {
                        let is_public = item[..at].iter().any(|token| is_word(token, "pub"));
                        let Some(function) = function(head, is_public) else { continue };
                        if owner.is_empty() && function.name == "main" {
                            self.main = words(body.unwrap_or_default());
                        } else {
                            self.functions.push((owner.clone(), function));
                        }
                    }
                    ("mod", Some(body)) => blocks.push_back((String::new(), body)),
                    (_, Some(body)) if !head.iter().any(|token| is_word(token, "for")) => {
                        blocks.push_back((type_text(head), body))
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    pub fn of<'a>(&'a self, owner: &'a str) -> impl Iterator<Item = &'a Signature> {
        self.functions.iter().filter(move |(name, _)| name == owner).map(|(_, function)| function)
    }
}

fn words(mut tokens: Vec<TokenTree>) -> Vec<String> {
    let mut words = Vec::new();
    tokens.reverse();
    while let Some(token) = tokens.pop() {
        words.extend(word(&token));
        if let TokenTree::Group(group) = token {
            tokens.extend(Vec::from_iter(group.stream()).into_iter().rev());
        }
    }
    words
}

/// Without spaces, and without paths such as `std::rc::`.
fn type_text(mut tokens: &[TokenTree]) -> String {
    let mut text = String::new();
    while let Some((first, rest)) = tokens.split_first() {
        tokens = match (first, rest) {
            (TokenTree::Ident(_), [a, b, rest @ ..]) if is_mark(a, ':') && is_mark(b, ':') => rest,
            (TokenTree::Group(group), _) => {
                let shown = if group.stream().is_empty() { "" } else { ".." };
                let is_round = group.delimiter() == Delimiter::Parenthesis;
                text += &if is_round { format!("({shown})") } else { format!("[{shown}]") };
                rest
            }
            _ => {
                text += &first.to_string();
                rest
            }
        };
    }
    text
}

/// `head` runs from after `fn` to before the body.
fn function(head: &[TokenTree], is_public: bool) -> Option<Signature> {
    let (at, list) = (0..)
        .zip(head)
        .find_map(|(at, token)| Some((at, inside(token, Delimiter::Parenthesis)?)))?;
    let result = type_text(&head[at + 1..]);
    let result = result.strip_prefix("->").unwrap_or(&result);
    let mut function = Signature {
        name: word(head.first()?)?,
        result: (!matches!(result, "" | "()")).then(|| Type::read(result)),
        is_public,
        is_generic: at > 1,
        ..Signature::default()
    };
    let mut open_angles = 0;
    let separates = |token: &TokenTree| {
        open_angles += i32::from(is_mark(token, '<')) - i32::from(is_mark(token, '>'));
        open_angles <= 0 && is_mark(token, ',')
    };
    for tokens in list.split(separates).filter(|tokens| !tokens.is_empty()) {
        match type_text(tokens).as_str() {
            "&self" => function.receiver = Some("&self"),
            "&mutself" => function.receiver = Some("&mut self"),
            "self" | "mutself" => function.receiver = Some("self"),
            _ => function.arguments.push(argument(tokens)),
        }
    }
    Some(function)
}

fn argument(tokens: &[TokenTree]) -> Parameter {
    let mut sides = tokens.splitn(2, |token| is_mark(token, ':'));
    let (pattern, kind) = (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
    let (name, rebound) = match pattern {
        _ if kind.is_empty() => (None, false),
        [name] => (word(name), false),
        [first, name] if is_word(first, "mut") => (word(name), true),
        _ => (None, false),
    };
    let (kind, lent) = match kind {
        [a, b, kind @ ..] if is_mark(a, '&') && is_word(b, "mut") => (kind, true),
        _ => (kind, false),
    };
    Parameter { name: name.unwrap_or_default(), kind: Type::read(&type_text(kind)), lent, rebound }
}
