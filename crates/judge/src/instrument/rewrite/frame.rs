//! The code around a traced function's body.
//!
//! ```text
//! fn dfs(…) -> R { let call = Call::enter(…); let result = run(move || -> R { BODY }); call.leave(…); result }
//! ```

use super::directives::Directive;
use super::functions::Function;
use super::inputs::{Input, Kind};
use super::syntax::{mentions, words};
use crate::project::source::File;
use quote::ToTokens;

/// As many as the runtime keeps.
const MOST_SCALARS: usize = 4;

pub struct Frame<'a> {
    pub file: &'a File,
    pub file_number: usize,
    pub function: &'a Function<'a>,
    pub inputs: &'a [Input],
    /// From the comments above the function, each with its line.
    pub directives: &'a [(usize, Directive)],
    pub may_lock_stdout: bool,
}

fn probe(reference: &str) -> String {
    format!("(&&&Probe({reference}))")
}

impl Frame<'_> {
    /// Each input with the code of a reference to it.
    fn references(&self) -> impl Iterator<Item = (&Input, String)> {
        self.inputs.iter().enumerate().map(|(index, input)| match input.is_state() {
            true => (input, format!("__watch{index}.get()")),
            false => (input, format!("&{}", input.name)),
        })
    }

    fn result_type(&self) -> String {
        match &self.function.signature.output {
            syn::ReturnType::Default => "()".to_owned(),
            syn::ReturnType::Type(_, ty) => ty.to_token_stream().to_string().replace('\n', " "),
        }
    }

    /// A closure cannot be declared to return `impl Trait`.
    fn is_result_opaque(&self) -> bool {
        mentions(&self.function.signature.output, "impl")
    }

    pub fn opening(&self) -> String {
        let mut code = "use crate::__trace::{self, values::*}; ".to_owned();
        for (index, Input { name, kind, .. }) in self.inputs.iter().enumerate() {
            let pointer = match kind {
                Kind::Borrowed => format!("(&mut *{name})"),
                Kind::Field => format!("(&mut {name})"),
                Kind::Cell if name.starts_with("self.") => format!("::shared(&{name})"),
                Kind::Cell => format!("::shared(&*{name})"),
                Kind::Static => format!("(unsafe {{ ::std::ptr::addr_of_mut!({name}) }})"),
                _ => continue,
            };
            code += &format!("let __watch{index} = __trace::Watch{pointer}; ");
        }
        if self.pictures_after().contains("__self") {
            code += "let __self = __trace::Watch::shared(&*self); ";
        }
        let (function, scalars) = self.description();
        let annotation = match self.is_result_opaque() {
            true => String::new(),
            false => format!("-> {}", self.result_type()),
        };
        code += &format!(
            "let __call = __trace::Call::enter(&{function}, &[{scalars}], |__key| {{ {} }}, \
             |__key| {{ {} }}, |__entry| {{ {} }}); \
             let __result = __trace::run(move || {annotation} {{ \
             let __cuts = __trace::cuts(); let __answered = &::std::cell::Cell::new(false); ",
            self.hashing(true),
            self.hashing(false),
            self.entry(),
        );
        for (line, directive) in self.directives {
            if let Directive::Answer(condition) = directive {
                code += &answer(condition, *line);
            }
        }
        code
    }

    pub fn closing(&self) -> String {
        let mut code = self.states("__exit");
        match self.result_type().as_str() {
            "()" | "!" => {}
            _ if self.is_result_opaque() => code += "__exit.result(None); ",
            _ => code += &format!("__exit.result({}.__show()); ", probe("&__result")),
        }
        code += &self.pictures_after();
        format!(" }}); __call.leave(|__exit| {{ {code} }}); __result ")
    }

    /// The runtime's `Function`, and the values of its scalars.
    fn description(&self) -> (String, String) {
        let changing = self.inputs.iter().filter(|input| !input.is_fixed && !input.is_state());
        let (kinds, values): (String, String) = changing
            .filter_map(|input| Some((&input.name, input.scalar()?)))
            .take(MOST_SCALARS)
            .map(|(name, kind)| {
                (format!("({name:?}, __trace::Scalar::{kind}), "), format!("{name} as u64, "))
            })
            .unzip();
        let Function { name, signature, body_range, .. } = self.function;
        let function = format!(
            "__trace::Function {{ name: {name:?}, file: {}, line: {}, last_line: {}, \
             scalars: &[{kinds}], may_lock_stdout: {} }}",
            self.file_number,
            self.file.line(signature.fn_token.span.byte_range().start),
            self.file.line(body_range.end - 1),
            self.may_lock_stdout,
        );
        (function, values)
    }

    /// Hashes the inputs that cannot change during a search, or the others.
    fn hashing(&self, constant: bool) -> String {
        let is_constant =
            |input: &Input| input.is_fixed && matches!(input.kind, Kind::Value | Kind::Shared);
        let chosen = self
            .references()
            .filter(|(input, _)| input.is_compared && is_constant(input) == constant);
        let lines = chosen.map(|(_, reference)| format!("{}.__hash(__key); ", probe(&reference)));
        lines.collect()
    }

    fn entry(&self) -> String {
        let mut code = String::new();
        for (index, (input, reference)) in self.references().enumerate() {
            let Input { name, is_fixed, kind, .. } = input;
            let shown = format!("{}.__show()", probe(&reference));
            let argument = format!("__entry.argument({name:?}, {shown}, {is_fixed});");
            code += &match kind {
                Kind::Field | Kind::Static | Kind::Cell => continue,
                _ if self.is_hidden(name) => continue,
                Kind::Borrowed if *is_fixed => {
                    format!("if {shown}.is_none() && !{} {{ {argument} }} ", self.flush(index))
                }
                _ if name.starts_with("self.") => format!("if {shown}.is_some() {{ {argument} }} "),
                _ => argument,
            };
        }
        code += &self.states("__entry");
        for (_, directive) in self.directives {
            match directive {
                Directive::Label(text) => code += &format!("__entry.label({text}); "),
                Directive::Square(at) => code += &format!("__entry.numbers(\"square\", {at}); "),
                Directive::Picture(picture) => code += &picture.on_entry,
                Directive::Answer(_) | Directive::Cut(_) | Directive::Hide(_) => {}
            }
        }
        code
    }

    fn is_hidden(&self, name: &str) -> bool {
        self.directives.iter().any(|(_, directive)| matches!(directive, Directive::Hide(names) if names.iter().any(|hidden| hidden == name)))
    }

    /// Flushes an input that buffers stdout, and tells whether it is one.
    fn flush(&self, index: usize) -> String {
        let is_judge_io = self.inputs[index].type_name.as_deref() == Some("Output")
            && self.file.text.contains("judge_io");
        match is_judge_io {
            _ if self.inputs[index].kind == Kind::Cell => "false".to_owned(),
            true => format!("(__watch{index}.get_mut().flush(), true).1"),
            false => format!("(&mut &mut Sink(__watch{index}.get_mut())).__flush()"),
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

    fn pictures_after(&self) -> String {
        let statements = self.directives.iter().filter_map(|(_, directive)| {
            let Directive::Picture(picture) = directive else { return None };
            let (event, text) = picture.on_exit.as_ref()?;
            Some(format!("__exit.picture({event:?}, || {}); ", self.after_body(text)?))
        });
        statements.collect()
    }

    /// An expression's code for after the body, unless the body has taken what it needs.
    fn after_body(&self, expression: &str) -> Option<String> {
        let tokens: proc_macro2::TokenStream = expression.parse().ok()?;
        let used = words(&tokens);
        let mut code = String::new();
        for (input, reference) in self.references().filter(|(input, _)| used.contains(&input.name))
        {
            match input.kind {
                Kind::Value => return None,
                Kind::Borrowed if input.name != "self" => {
                    code += &format!("let {} = {reference}; ", input.name);
                }
                _ => {}
            }
        }
        Some(format!("{{ {code}{} }}", without_self(tokens)))
    }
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
