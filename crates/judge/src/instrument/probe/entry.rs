//! The code that starts a recursive function or closure, and hands its state to the search for a
//! cycle.

use super::steering;
use crate::instrument::rewrite::inputs::{Holding, Input};
use crate::instrument::rewrite::syntax::{is_among, words_in};
use crate::instrument::rewrite::{ParsedCrate, Part, Traceable, inputs_of, unseen};
use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;

/// Macros by which each call matters, whatever its result.
const PRINTS: &str = "print! println! write! writeln!";
const COLLECTS: &str = "push push_str push_back extend extend_from_slice write_all words numbers";

/// A recursion, by the place and the name of its first function.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recursion {
    pub file: PathBuf,
    pub line: usize,
    pub name: String,
    /// It prints or collects, so no stored result could stand in for a call.
    pub has_effects: bool,
}

/// What the parts of one recursion have in common.
pub struct Study<'a> {
    code: &'a ParsedCrate<'a>,
    target: &'a Traceable<'a>,
    pub parts: Vec<Part>,
    /// The bodies of the parts, each with the function that it lies in.
    pub own: Vec<(usize, Range<usize>)>,
    /// The same, and all that they call.
    pub with_helpers: Vec<(usize, Range<usize>)>,
    steering: HashSet<String>,
}

impl<'a> Study<'a> {
    pub fn of(code: &'a ParsedCrate<'a>, target: &'a Traceable<'a>) -> Self {
        let parts = code.parts(target);
        let own = Part::bodies(&parts);
        let with_helpers = code.graph.with_helpers_of(&own);
        let steering = steering::names(&code.graph, target, &own, &with_helpers);
        Self { code, target, parts, own, with_helpers, steering }
    }

    pub fn recursion(&self) -> Recursion {
        let (code, first) = (self.code, &self.parts[0]);
        let bodies = self.with_helpers.iter();
        let words =
            bodies.flat_map(|(at, range)| words_in(code.graph.items.functions[*at].body, range));
        let words: Vec<String> = words.collect();
        let collects = |input: &Input| {
            let adds = |run: &[String]| {
                run[..2] == [last_name(&input.name), "."] && is_among(COLLECTS, &run[2])
            };
            !input.is_compared && words.windows(3).any(adds)
        };
        let has_effects = words.iter().any(|word| is_among(PRINTS, word))
            || inputs_of(code, self.target, first).inputs.iter().any(collects);
        let file = code.file(first);
        Recursion {
            file: file.path.clone(),
            line: file.line(first.at),
            name: first.name.clone(),
            has_effects,
        }
    }

    /// A struct's fields in its place, since it may have neither `Hash` nor `Debug`.
    fn places(&self, part: &Part, input: &Input) -> Vec<String> {
        let module = &self.code.function(part).scope.module;
        let known = input.type_name.as_deref().and_then(|it| self.code.graph.items.type_named(it));
        let known = known.filter(|it| it.is_plain_struct && it.scope.module == *module);
        let name = |field: &&syn::Field| Some(format!("{}.{}", input.name, field.ident.as_ref()?));
        let fields = known.and_then(|known| known.fields.iter().map(name).collect());
        fields.unwrap_or_else(|| vec![input.name.clone()])
    }

    fn steers(&self, name: &str) -> bool {
        let last = last_name(name);
        last == "self" || last.starts_with(char::is_numeric) || self.steering.contains(last)
    }

    /// The code for `part`, which the runtime is to know by `number`, and the arguments that change
    /// but steer nothing. There is none if something that the calls depend on cannot be read.
    pub fn entry(&self, part: &Part, number: usize) -> Option<(String, Vec<String>)> {
        let found = inputs_of(self.code, self.target, part);
        if found.has_unseen
            || unseen::has_any(self.code.files, &self.code.graph, &self.own, &found.inputs)
        {
            return None;
        }
        let (mut plain, mut whole) = (String::new(), String::new());
        let (mut labels, mut passengers) = (Vec::new(), Vec::new());
        for input in found.inputs.iter().filter(|input| !input.is_constant) {
            let value = |place: &str| match input.kind {
                Holding::Static => {
                    format!("(&&&Probe(unsafe {{ &*::std::ptr::addr_of!({place}) }}))")
                }
                _ => format!("(&&&Probe(&{place}))"),
            };
            let (name, is_argument) = (&input.name, !input.is_fixed && !input.is_state());
            let hashed =
                if is_argument && input.scalar().is_some() { &mut plain } else { &mut whole };
            for place in self.places(part, input).iter().filter(|place| self.steers(place)) {
                *hashed += &format!("{}.__hash(__key); ", value(place));
            }
            if is_argument && self.steers(name) {
                labels.push(format!(
                    "::std::format!(\"{name} = {{:.40}}\", {}.__label())",
                    value(name)
                ));
            } else if is_argument {
                passengers.push(name.clone());
            }
        }
        if labels.is_empty() && found.inputs.iter().any(|input| input.is_fixed) {
            labels.push("::std::string::String::from('…')".to_owned());
        }
        let code = format!(
            "let __call = {{ use crate::__trace::values::*; \
             crate::__trace::probe::cycles::enter({number}, &|__key| {{ {plain} }}, &|__key| {{ {whole} }}, \
             &|| ::std::format!(\"{}({{}})\", <[::std::string::String]>::join(&[{}], \", \"))) }}; ",
            part.name,
            labels.join(", "),
        );
        Some((code, passengers))
    }
}

/// As in `path` for `self.path`.
fn last_name(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}
