//! Expands a `macro_rules!` call, so that the pruner can see the items that it makes. The bundle
//! keeps the call as it was written.

use crate::project::source::Tokens;
use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use std::collections::HashMap;
use syn::parse::{ParseStream, Parser};

/// The marks that are one token to a macro, though they are several characters.
const OPERATORS: [&str; 25] = [
    "&&", "||", "<<", ">>", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=",
    "::", "..", "->", "=>", "<-", "<<=", ">>=", "..=", "...",
];

/// A piece of either side of a rule.
enum Piece {
    Token(TokenTree),
    Group(Delimiter, Vec<Piece>),
    /// `$name`, with its kind on the left side.
    Variable(String, String),
    /// `$(…)` with its separator and its `*`, `+` or `?`.
    Repeated(Vec<Piece>, Vec<TokenTree>, char),
}

enum Captured {
    One(Vec<TokenTree>),
    Many(Vec<Captured>),
}

type Captures = HashMap<String, Captured>;

pub struct MacroRules(Vec<(Vec<Piece>, Vec<Piece>)>);

impl MacroRules {
    pub fn parse(rules: TokenStream) -> Option<Self> {
        let tokens = Tokens::new(rules);
        let side = |at, is_left| pieces(tokens.group(at)?.stream(), is_left);
        let starts = (0..tokens.0.len() as isize).step_by(5);
        starts.map(|at| side(at, true).zip(side(at + 3, false))).collect::<Option<_>>().map(Self)
    }

    /// `None` if no rule takes these arguments.
    pub fn expand(&self, arguments: TokenStream) -> Option<TokenStream> {
        let arguments = Tokens::new(arguments).0;
        let (captures, body) = self.0.iter().find_map(|(pattern, body)| {
            let mut captures = Captures::new();
            take(pattern, &arguments, &mut captures)?.is_empty().then_some((captures, body))
        })?;
        let mut written = Vec::new();
        write(body, &captures, &mut Vec::new(), &mut written)?;
        Some(written.into_iter().collect())
    }
}

fn pieces(stream: TokenStream, is_left: bool) -> Option<Vec<Piece>> {
    let (tokens, mut found, mut at) = (Tokens::new(stream), Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        let (piece, last) = match (token, tokens.get(at + 1).filter(|_| tokens.is(at, '$'))) {
            (_, Some(TokenTree::Group(group))) => {
                let operator = |at| "*+?".chars().find(|&mark| tokens.is(at, mark)).zip(Some(at));
                let (mark, last) = (at + 2..at + 6).find_map(operator)?;
                let separator = tokens.0[at as usize + 2..last as usize].to_vec();
                (Piece::Repeated(pieces(group.stream(), is_left)?, separator, mark), last)
            }
            (_, Some(name)) if tokens.is_word(at + 1, "crate") => {
                (Piece::Token(name.clone()), at + 1)
            }
            (_, Some(name)) if is_left => {
                (Piece::Variable(name.to_string(), tokens.word(at + 3)?), at + 3)
            }
            (_, Some(name)) => (Piece::Variable(name.to_string(), String::new()), at + 1),
            (TokenTree::Group(group), _) => {
                (Piece::Group(group.delimiter(), pieces(group.stream(), is_left)?), at)
            }
            _ => (Piece::Token(token.clone()), at),
        };
        found.push(piece);
        at = last + 1;
    }
    Some(found)
}

/// Matches the start of `input`, and returns the rest.
fn take<'a>(
    pattern: &[Piece],
    mut input: &'a [TokenTree],
    captures: &mut Captures,
) -> Option<&'a [TokenTree]> {
    for piece in pattern {
        input = match piece {
            Piece::Token(token) => skip(std::slice::from_ref(token), input)?,
            Piece::Group(delimiter, inner) => {
                let (TokenTree::Group(group), rest) = input.split_first()? else { return None };
                let inside = Tokens::new(group.stream()).0;
                (group.delimiter() == *delimiter && take(inner, &inside, captures)?.is_empty())
                    .then_some(rest)?
            }
            Piece::Variable(name, kind) => {
                let (taken, rest) = input.split_at(fragment_length(kind, input)?);
                let mut taken = taken.to_vec();
                if kind == "ty" || kind.starts_with("expr") {
                    taken = vec![Group::new(Delimiter::None, taken.into_iter().collect()).into()];
                }
                captures.insert(name.clone(), Captured::One(taken));
                rest
            }
            Piece::Repeated(inner, separator, mark) => {
                let mut rounds: Vec<Captures> = Vec::new();
                while *mark != '?' || rounds.is_empty() {
                    let start =
                        if rounds.is_empty() { Some(input) } else { skip(separator, input) };
                    let mut round = Captures::new();
                    match start.and_then(|start| take(inner, start, &mut round)) {
                        Some(rest) if rest.len() < input.len() => input = rest,
                        _ => break,
                    }
                    rounds.push(round);
                }
                for name in variables(inner) {
                    let each = rounds.iter_mut().filter_map(|round| round.remove(name)).collect();
                    captures.insert(name.to_owned(), Captured::Many(each));
                }
                (*mark != '+' || !rounds.is_empty()).then_some(input)?
            }
        };
    }
    Some(input)
}

fn skip<'a>(expected: &[TokenTree], input: &'a [TokenTree]) -> Option<&'a [TokenTree]> {
    let (start, rest) = input.split_at_checked(expected.len())?;
    let same = |(a, b): (&TokenTree, &TokenTree)| {
        !matches!(b, TokenTree::Group(_)) && a.to_string() == b.to_string()
    };
    expected.iter().zip(start).all(same).then_some(rest)
}

fn variables(pieces: &[Piece]) -> Vec<&str> {
    let names = pieces.iter().flat_map(|piece| match piece {
        Piece::Token(_) => Vec::new(),
        Piece::Variable(name, _) => vec![name.as_str()],
        Piece::Group(_, inner) | Piece::Repeated(inner, ..) => variables(inner),
    });
    names.collect()
}

/// How many tokens at the start of `input` are one fragment of this kind.
fn fragment_length(kind: &str, input: &[TokenTree]) -> Option<usize> {
    let parse: fn(ParseStream) -> syn::Result<()> = match kind {
        "tt" => return token_length(input),
        "ident" => {
            return matches!(input.first()?, TokenTree::Ident(word) if word != "_").then_some(1);
        }
        "ty" => |input| input.parse::<syn::Type>().map(drop),
        "expr" | "expr_2021" => |input| input.parse::<syn::Expr>().map(drop),
        "path" => |input| input.parse::<syn::Path>().map(drop),
        "item" => |input| input.parse::<syn::Item>().map(drop),
        "block" => |input| input.parse::<syn::Block>().map(drop),
        "meta" => |input| input.parse::<syn::Meta>().map(drop),
        "vis" => |input| input.parse::<syn::Visibility>().map(drop),
        "literal" => |input| input.parse::<syn::Lit>().map(drop),
        "lifetime" => |input| input.parse::<syn::Lifetime>().map(drop),
        "pat" => |input| syn::Pat::parse_multi_with_leading_vert(input).map(drop),
        "pat_param" => |input| syn::Pat::parse_single(input).map(drop),
        _ => return None,
    };
    let rest = |input: ParseStream| parse(input).and_then(|()| input.parse::<TokenStream>());
    let rest = rest.parse2(input.iter().cloned().collect()).ok()?;
    input.len().checked_sub(rest.into_iter().count())
}

fn token_length(input: &[TokenTree]) -> Option<usize> {
    let mut marks = String::new();
    for token in input.iter().take(3) {
        let TokenTree::Punct(punct) = token else { break };
        marks.push(punct.as_char());
        if punct.spacing() == Spacing::Alone {
            break;
        }
    }
    let operators = OPERATORS.iter().filter(|operator| marks.starts_with(**operator));
    let length = operators.map(|operator| operator.len()).max();
    let length = length.unwrap_or(if marks.starts_with('\'') { 2 } else { 1 });
    (length <= input.len()).then_some(length)
}

/// `rounds` holds the round of each repetition around `body`.
fn write(
    body: &[Piece],
    captures: &Captures,
    rounds: &mut Vec<usize>,
    written: &mut Vec<TokenTree>,
) -> Option<()> {
    let current = |name: &str, rounds: &[usize]| {
        rounds.iter().try_fold(captures.get(name)?, |captured, &round| match captured {
            Captured::Many(each) => each.get(round),
            one => Some(one),
        })
    };
    for piece in body {
        match piece {
            Piece::Token(token) => written.push(token.clone()),
            Piece::Group(delimiter, inner) => {
                let mut inside = Vec::new();
                write(inner, captures, rounds, &mut inside)?;
                written.push(Group::new(*delimiter, inside.into_iter().collect()).into());
            }
            // It belongs to a macro that this one defines.
            Piece::Variable(name, _) if !captures.contains_key(name) => {
                written.extend(format!("${name}").parse::<TokenStream>().ok()?)
            }
            Piece::Variable(name, _) => match current(name, rounds)? {
                Captured::One(tokens) => written.extend_from_slice(tokens),
                Captured::Many(_) => return None,
            },
            Piece::Repeated(inner, separator, _) => {
                let count =
                    variables(inner).into_iter().find_map(|name| match current(name, rounds)? {
                        Captured::Many(each) => Some(each.len()),
                        Captured::One(_) => None,
                    })?;
                for round in 0..count {
                    written.extend_from_slice(if round == 0 { &[] } else { separator });
                    rounds.push(round);
                    write(inner, captures, rounds, written)?;
                    rounds.pop();
                }
            }
        }
    }
    Some(())
}
