//! The code around the body of a traced function or closure, and what a call or a turn shows.
//!
//! ```text
//! fn dfs(…) -> R { let call = OpenCall::enter(…); let result = run(move || -> R { BODY }); call.leave(…); result }
//! ```

use super::directives::Directive;
use super::inputs::{Holding, Input};
use super::syntax::{mentions, words};
use super::targets::Part;
use crate::project::source::File;
use quote::ToTokens;

/// As many as the runtime keeps.
const MOST_SCALARS: usize = 4;

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub file: &'a File,
    pub file_number: usize,
    pub part: &'a Part,
    pub inputs: &'a [Input],
    /// From the comments above it, each with its line.
    pub directives: &'a [(usize, Directive)],
    pub may_lock_stdout: bool,
    /// Whether it may depend on more than its `inputs`.
    pub has_unseen: bool,
    /// Whether `inputs` has all the arguments, and all the state that can be watched.
    pub is_whole: bool,
}

/// What a body is written in.
#[derive(Clone, Copy)]
pub struct Enclosure<'a> {
    pub output: &'a syn::ReturnType,
    /// Or else a closure.
    pub is_function: bool,
}

fn probe(reference: &str) -> String {
    format!("(&&&Probe({reference}))")
}

/// Whether it may be part of a key to a memo.
fn is_plain(input: &Input) -> bool {
    !input.is_fixed && !input.is_state()
}

impl Frame<'_> {
    /// Each input with the code of a reference to it.
    fn references(&self) -> impl Iterator<Item = (&Input, String)> {
        self.inputs.iter().enumerate().map(|(index, input)| match pointer(input) {
            Some(_) => (input, format!("__watch{index}.get()")),
            None => (input, format!("&{}", input.name)),
        })
    }

    fn draws_choices(&self) -> bool {
        self.directives.iter().any(|(_, directive)| matches!(directive, Directive::Choices))
    }

    fn may_recall(&self) -> bool {
        let has_state = self.has_unseen || self.inputs.iter().any(Input::is_state);
        has_state && self.is_whole && self.inputs.iter().any(is_plain)
    }

    pub fn watches(&self) -> String {
        let pointers = self.inputs.iter().map(pointer).enumerate();
        let watch = |(index, it): (_, Option<_>)| {
            Some(format!("let __watch{index} = __trace::Watch{}; ", it?))
        };
        pointers.filter_map(watch).collect()
    }

    pub fn opening(&self, Enclosure { output, is_function }: Enclosure) -> String {
        let mut code = format!("use crate::__trace::{{self, values::*}}; {}", self.watches());
        if self.pictures_after(is_function).contains("__self") {
            code += "let __self = __trace::Watch::shared(&*self); ";
        }
        let annotation = match output {
            // A closure cannot be declared to return `impl Trait`.
            _ if mentions(output, "impl") => String::new(),
            syn::ReturnType::Default if is_function => "-> ()".to_owned(),
            _ => output.to_token_stream().to_string().replace('\n', " "),
        };
        // What a closure captures must stay where it is, and its result's type may be inferred
        // from outside or from inside.
        let (keyword, tie) = match is_function {
            true => ("move", ""),
            false => ("", "if false { return __trace::value_of(__type); } "),
        };
        let (function, scalars) = self.description();
        let [fixed, varying] =
            [true, false].map(|is_constant| match self.has_unseen || !self.is_whole {
                true => "__key.is_whole = false;".to_owned(),
                false => self.hashing(|it| it.is_compared && it.is_constant == is_constant),
            });
        code + &format!(
            "let __type = ::std::marker::PhantomData; {tie}\
             let __call = __trace::OpenCall::enter(&{function}, &[{scalars}], |__key| {{ {fixed} }}, \
             |__key| {{ {varying} }}, |__key| {{ {} }}, |__entry| {{ {} }}); \
             let __reach = &::std::cell::Cell::new(0); \
             let __result = __trace::run(__type, {keyword} || {annotation} {{ \
             let __cuts = __trace::cuts(); let __answered = &::std::cell::Cell::new(false); {}",
            self.hashing(|it| self.may_recall() && is_plain(it)),
            self.entry(),
            self.answers(),
        )
    }

    pub fn closing(&self, Enclosure { output, is_function }: Enclosure) -> String {
        let result = probe("&__result");
        let (shown, hashed) = match words(output).last().map(String::as_str) {
            _ if mentions(output, "impl") => ("__exit.result(None); ".to_owned(), String::new()),
            Some("!") => Default::default(),
            _ => (
                format!("if !__trace::is_unit(&__result) {{ __exit.result({result}.__show()); }} "),
                format!("{result}.__hash(__key); ::std::mem::size_of_val(&__result) > 1"),
            ),
        };
        let hashed = if hashed.is_empty() || !self.may_recall() { "false" } else { &hashed };
        let (states, pictures) = (self.states("__exit"), self.pictures_after(is_function));
        format!(
            " }}); __call.leave(__reach.get(), |__key| {{ {hashed} }}, \
             |__exit| {{ {states}{shown}{pictures} }}); __result "
        )
    }

    /// What a loop's turn shows as it ends.
    pub fn exit(&self) -> String {
        self.states("__exit") + &self.pictures_after(false)
    }

    pub fn answers(&self) -> String {
        let answers = self.directives.iter().filter_map(|(line, directive)| match directive {
            Directive::Answer(condition) => Some(answer(condition, *line)),
            _ => None,
        });
        answers.collect()
    }

    /// The runtime's `FunctionSite`, and the values of its scalars.
    pub fn description(&self) -> (String, String) {
        let changing = || self.inputs.iter().filter(|input| !input.is_fixed);
        let scalars = changing().filter_map(|input| Some((&input.name, input.scalar()?)));
        let scalars: Vec<_> = scalars.take(MOST_SCALARS).collect();
        let (kinds, values): (String, String) = (scalars.iter())
            .map(|(name, kind)| {
                (format!("({name:?}, __trace::Scalar::{kind}), "), format!("{name} as u64, "))
            })
            .unzip();
        let function = format!(
            "__trace::FunctionSite {{ name: {:?}, file: {}, line: {}, last_line: {}, \
             scalars: &[{kinds}], has_more: {}, may_recall: {}, may_lock_stdout: {} }}",
            if self.draws_choices() { "" } else { &self.part.name },
            self.file_number,
            self.file.line(self.part.at),
            self.file.line(self.part.body.end - 1),
            changing().count() > scalars.len() || !self.is_whole,
            self.may_recall(),
            self.may_lock_stdout && !self.draws_choices(),
        );
        (function, values)
    }

    fn hashing(&self, is_chosen: impl Fn(&Input) -> bool) -> String {
        let chosen = self.references().filter(|(input, _)| is_chosen(input));
        chosen.map(|(_, reference)| format!("{}.__hash(__key); ", probe(&reference))).collect()
    }

    pub fn entry(&self) -> String {
        let mut code = String::new();
        for (index, (input, reference)) in self.references().enumerate() {
            let Input { name, is_fixed, kind, .. } = input;
            let shown = format!("{}.__show()", probe(&reference));
            let argument = format!("__entry.argument({name:?}, {shown}, {is_fixed});");
            code += &match kind {
                _ if self.is_hidden(name) => continue,
                Holding::Borrowed if *is_fixed => {
                    format!("if {shown}.is_none() && !{} {{ {argument} }} ", self.flush(index))
                }
                Holding::Value | Holding::Shared if name.starts_with("self.") => {
                    format!("if {shown}.is_some() {{ {argument} }} ")
                }
                Holding::Value | Holding::Shared | Holding::Borrowed => argument,
                _ => continue,
            };
        }
        code += &self.states("__entry");
        for (_, directive) in self.directives {
            match directive {
                Directive::Label(text) => code += &format!("__entry.label({text}); "),
                Directive::Square(at) => code += &format!("__entry.numbers(\"square\", {at}); "),
                Directive::Picture(picture) => code += &picture.on_entry,
                _ => {}
            }
        }
        code
    }

    fn is_hidden(&self, name: &str) -> bool {
        self.directives.iter().any(|(_, directive)| match directive {
            Directive::Hide(names) => names.iter().any(|hidden| hidden == name),
            _ => false,
        })
    }

    /// Flushes an input that buffers stdout, and tells whether it is one.
    fn flush(&self, index: usize) -> String {
        let Input { name, kind, type_name, .. } = &self.inputs[index];
        let lent = match kind {
            Holding::Borrowed | Holding::Field | Holding::Static => {
                format!("__watch{index}.get_mut()")
            }
            Holding::CapturedWriter => format!("{name}.__lend()"),
            _ => return "false".to_owned(),
        };
        match type_name.as_deref() == Some("Output") && self.file.text.contains("judge_io") {
            true => format!("({lent}.flush(), true).1"),
            false => format!("(&mut &mut Sink({lent})).__flush()"),
        }
    }

    fn states(&self, taker: &str) -> String {
        let states = self.references().enumerate().filter(|(_, (input, _))| input.is_state());
        let lines = states.map(|(index, (Input { name, .. }, reference))| {
            let (flush, value) = (self.flush(index), probe(&reference));
            let state = match self.is_hidden(name) {
                true => String::new(),
                false => format!("{taker}.state({name:?}, {reference}, {value}.__show());"),
            };
            format!("if {flush} {{ {taker}.0.note_buffer(); }} else {{ {state} }} ")
        });
        lines.collect()
    }

    /// `has_taken_self` tells whether the body is a closure, which may own `self` by now.
    fn pictures_after(&self, has_taken_self: bool) -> String {
        let statements = self.directives.iter().filter_map(|(_, directive)| {
            let Directive::Picture(picture) = directive else { return None };
            let (event, text) = picture.on_exit.as_ref()?;
            let text = self.after_body(text, has_taken_self)?;
            Some(format!("__exit.picture({event:?}, || {text}); "))
        });
        statements.filter(|_| self.is_whole && !self.draws_choices()).collect()
    }

    /// An expression's code for after the body, unless the body has taken what it needs.
    fn after_body(&self, expression: &str, has_taken_self: bool) -> Option<String> {
        let tokens: proc_macro2::TokenStream = expression.parse().ok()?;
        let used = words(&tokens);
        let mut code = String::new();
        for (input, reference) in self.references().filter(|(input, _)| used.contains(&input.name))
        {
            match input.kind {
                Holding::Value => return None,
                Holding::Borrowed if input.name != "self" => {
                    code += &format!("let {} = {reference}; ", input.name);
                }
                _ => {}
            }
        }
        Some(format!("{{ {code}{} }}", if has_taken_self { without_self(tokens) } else { tokens }))
    }
}

/// What follows `Watch` for state that the body takes with it, or that is a static.
fn pointer(Input { name, kind, .. }: &Input) -> Option<String> {
    Some(match kind {
        Holding::Borrowed => format!("(&mut *{name})"),
        Holding::Field => format!("(&mut {name})"),
        Holding::Cell if !name.starts_with("self.") => format!("::shared(&*{name})"),
        Holding::Cell | Holding::StaticCell => format!("::shared(&{name})"),
        Holding::Static => format!("(unsafe {{ ::std::ptr::addr_of_mut!({name}) }})"),
        _ => return None,
    })
}

fn without_self(tokens: proc_macro2::TokenStream) -> proc_macro2::TokenStream {
    use proc_macro2::{Group, TokenTree};
    let replaced = tokens.into_iter().map(|token| match token {
        TokenTree::Ident(name) if name == "self" => quote::quote!(__self.get()),
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), without_self(group.stream())).into_token_stream()
        }
        other => other.into(),
    });
    replaced.collect()
}

pub fn answer(condition: &str, line: usize) -> String {
    format!("if {condition} {{ __trace::answer(__answered, {line}); }} ")
}
