//! The syntax of `input!`, `read_value!` and judge-io's rules.

use super::items::InputItem;
use super::names::Names;
use crate::project::source::{Tokens, each_level, range_of};
use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use std::cell::Cell;
use std::ops::Range;
use syn::parse::{ParseStream, Parser};
use syn::{Expr, Token, token};

/// What is read. Types and expressions are the user's text.
pub enum ReadForm {
    Parsed(String),
    Marker(InputItem),
    Tuple(Vec<ReadForm>),
    /// Without a length, the input gives it. A rule's `times` makes one too.
    List(Box<ReadForm>, Option<String>),
    /// A number, whose type only the compiler knows. Each has its own `id`.
    Within {
        id: usize,
        range: String,
    },
    Letters {
        length: String,
    },
    /// Any other `with`.
    OwnRule,
}

impl ReadForm {
    pub fn is_a_rule(&self) -> bool {
        match self {
            Self::List(item, _) => item.is_a_rule(),
            other => matches!(other, Self::Within { .. } | Self::Letters { .. }),
        }
    }
}

pub struct Declaration {
    /// With its `mut`. `read_value!` has none.
    pub pattern: String,
    pub form: ReadForm,
    pub range: Range<usize>,
    pub form_range: Range<usize>,
}

pub struct InputCall {
    has_own_source: bool,
    pub declarations: Vec<Declaration>,
}

impl InputCall {
    pub fn has_a_plain_form(&self) -> bool {
        let has_own_rule = self.declarations.iter().any(|it| matches!(it.form, ReadForm::OwnRule));
        !self.has_own_source && !has_own_rule
    }
}

pub struct Forms<'a> {
    pub text: &'a str,
    pub names: &'a Names<'a>,
    /// How many rules have been met.
    pub rules: Cell<usize>,
}

impl Forms<'_> {
    /// The arguments of `input!`, or else of `read_value!`.
    pub fn call(&self, arguments: TokenStream, is_input: bool) -> Option<InputCall> {
        let parser = |input: ParseStream| {
            let (has_own_source, mut declarations) = (own_source(input)?, Vec::new());
            while !input.is_empty() {
                let (start, mut pattern) = (input.span().byte_range().start, String::new());
                if is_input {
                    pattern.extend(input.parse::<Option<Token![mut]>>()?.map(|_| "mut "));
                    pattern += &self.quote(&input.parse::<TokenTree>()?);
                    input.parse::<Token![:]>()?;
                }
                let (form, form_range) = self.outermost(input)?;
                let range = start..form_range.end;
                declarations.push(Declaration { pattern, form, range, form_range });
                comma(input)?;
            }
            Ok(InputCall { has_own_source, declarations })
        };
        let call = parser.parse2(self.join_parameters(arguments)).ok();
        call.filter(|call| is_input || call.declarations.len() == 1)
    }

    /// The arguments of `read("name", rule)`.
    pub fn named_rule(&self, arguments: TokenStream) -> Option<ReadForm> {
        let parser = |input: ParseStream| {
            input.parse::<Expr>()?;
            comma(input)?;
            let rule = input.parse()?;
            comma(input).map(|()| self.rule(&rule))
        };
        parser.parse2(self.join_parameters(arguments)).ok()?
    }

    /// In a macro's body, makes one word of each `$name` that stands for a whole type or value. A
    /// `tt` may be any form, and so is left to fail.
    fn join_parameters(&self, arguments: TokenStream) -> TokenStream {
        let (tokens, mut joined) = (Tokens::new(arguments), Vec::new());
        for (at, token) in tokens.iter() {
            let next = match token {
                TokenTree::Group(group) => {
                    let inside = self.join_parameters(group.stream());
                    let mut rebuilt = Group::new(group.delimiter(), inside);
                    rebuilt.set_span(group.span());
                    rebuilt.into()
                }
                TokenTree::Ident(name) if tokens.is(at - 1, '$') && !self.may_be_any_form(name) => {
                    let span =
                        joined.pop().and_then(|dollar: TokenTree| dollar.span().join(name.span()));
                    Ident::new("parameter", span.unwrap_or(name.span())).into()
                }
                other => other.clone(),
            };
            joined.push(next);
        }
        joined.into_iter().collect()
    }

    fn may_be_any_form(&self, parameter: &Ident) -> bool {
        self.text.replace(char::is_whitespace, "").contains(&format!("${parameter}:tt"))
    }

    fn outermost(&self, input: ParseStream) -> syn::Result<(ReadForm, Range<usize>)> {
        let (start, mut passed) = (input.span().byte_range(), input.cursor());
        let form = match skip_word(input, "with")? {
            true => self.rule(&input.parse()?).unwrap_or(ReadForm::OwnRule),
            false => self.form(input)?,
        };
        let mut end = start.end;
        while let Some((token, rest)) = passed.token_tree().filter(|_| passed < input.cursor()) {
            (end, passed) = (range_of(&token).end, rest);
        }
        Ok((form, start.start..end))
    }

    fn form(&self, input: ParseStream) -> syn::Result<ReadForm> {
        let inside;
        if input.peek(token::Bracket) {
            syn::bracketed!(inside in input);
            let item = Box::new(self.form(&inside)?);
            if inside.parse::<Option<Token![;]>>()?.is_none() {
                return Ok(ReadForm::List(item, None));
            }
            let length = self.expression(&inside.parse()?).ok_or(inside.error("it reads"))?;
            Ok(ReadForm::List(item, Some(length)))
        } else if input.peek(token::Paren) {
            syn::parenthesized!(inside in input);
            let mut parts = Vec::new();
            while !inside.is_empty() {
                parts.push(self.form(&inside)?);
                comma(&inside)?;
            }
            Ok(ReadForm::Tuple(parts))
        } else {
            let written: syn::Type = input.parse()?;
            let syn::Type::Path(syn::TypePath { path, .. }) = &written else {
                return Ok(ReadForm::Parsed(self.quote(&written)));
            };
            Ok(match self.names.item(path) {
                Some(item) if item.is_a_marker() => ReadForm::Marker(item),
                _ => ReadForm::Parsed(self.quote(&written)),
            })
        }
    }

    fn rule(&self, rule: &Expr) -> Option<ReadForm> {
        match rule {
            Expr::MethodCall(call) if call.method == "times" => {
                let each = Box::new(self.rule(&call.receiver)?);
                Some(ReadForm::List(each, Some(self.expression(call.args.first()?)?)))
            }
            Expr::Call(call) => {
                let Expr::Path(function) = &*call.func else { return None };
                let (bounds, id) = (self.expression(call.args.first()?)?, self.rules.get());
                let form = match (
                    self.names.item(&function.path)?,
                    &function.path.segments.last()?.arguments,
                ) {
                    (InputItem::Within, syn::PathArguments::None) => {
                        ReadForm::Within { id, range: bounds }
                    }
                    (InputItem::Within, syn::PathArguments::AngleBracketed(given)) => {
                        let range = format!(
                            "std::convert::identity::<std::ops::RangeInclusive<{}>>({bounds})",
                            self.quote(&given.args)
                        );
                        ReadForm::Within { id, range }
                    }
                    (InputItem::Letters, _) => ReadForm::Letters { length: bounds },
                    _ => return None,
                };
                self.rules.set(id + 1);
                Some(form)
            }
            _ => None,
        }
    }

    /// Its text, unless it reads input itself.
    fn expression(&self, expression: &Expr) -> Option<String> {
        let mut reads = false;
        each_level(expression.to_token_stream(), &mut |tokens| {
            for (at, _) in tokens.iter().filter(|&(at, _)| !tokens.is(at - 1, '.')) {
                let is_used = tokens.calls_macro(at)
                    || tokens.group(at + 1).is_some()
                    || tokens.is_double(at + 1, ':');
                let meaning = tokens.word(at).and_then(|word| self.names.meaning(&[word]));
                reads |=
                    is_used && meaning.is_some_and(|it| self.names.bindings.replaces(it.source));
            }
        });
        (!reads).then(|| self.quote(expression))
    }

    fn quote(&self, node: &impl ToTokens) -> String {
        self.text[range_of(node)].to_owned()
    }
}

/// Passes `word`, unless it is a variable's name or starts a path.
fn skip_word(input: ParseStream, word: &str) -> syn::Result<bool> {
    let is_there =
        input.cursor().ident().is_some_and(|(ident, _)| ident == word) && !input.peek2(Token![:]);
    if is_there {
        input.parse::<TokenTree>()?;
    }
    Ok(is_there)
}

fn own_source(input: ParseStream) -> syn::Result<bool> {
    let has_one = skip_word(input, "from")?;
    if has_one {
        input.parse::<Expr>()?;
        comma(input)?;
    }
    Ok(has_one)
}

fn comma(input: ParseStream) -> syn::Result<()> {
    if input.is_empty() { Ok(()) } else { input.parse::<Token![,]>().map(drop) }
}
