//! The code that starts a recursive function, and hands its state to the probe.

use super::statics;
use super::steering::{self, is_among};
use crate::instrument::rewrite::groups::Graph;
use crate::instrument::rewrite::inputs::{self, Input, Kind};
use crate::instrument::rewrite::syntax::words;
use crate::instrument::rewrite::uses::Uses;
use crate::project::source::File;
use std::collections::HashSet;

/// Words by which a function gets something new each time, whatever its state.
const SOURCES: &str = "stdin input_interactive read_value random fastrand Instant SystemTime";
/// Macros by which each call matters, whatever its result.
const PRINTS: &str = "print println write writeln";
const COLLECTS: &str = "push push_str push_back extend extend_from_slice write_all words numbers";

pub struct Entry {
    pub code: String,
    /// The name of the first function of its group.
    pub leader: String,
    /// The arguments that change but steer nothing.
    pub passengers: Vec<String>,
    /// It reads, prints or collects, so no stored result could stand in for a call.
    pub has_effects: bool,
}

/// What the functions of one recursive group have in common.
pub struct Recursion<'a> {
    files: &'a [File],
    graph: &'a Graph<'a>,
    group: &'a [usize],
    /// With their helpers.
    bodies: Vec<&'a syn::Block>,
    /// Those of the `bodies`.
    words: Vec<String>,
    steering: HashSet<String>,
    varying: HashSet<String>,
    /// Those that it uses, and that can change.
    statics: Vec<String>,
    has_cells: bool,
    /// Something may differ between two calls that no hash of their state would show.
    is_opaque: bool,
}

impl<'a> Recursion<'a> {
    pub fn of(files: &'a [File], graph: &'a Graph<'a>, group: &'a [usize]) -> Self {
        let functions = graph.with_helpers(group);
        let bodies: Vec<_> = functions.iter().map(|&at| graph.items.functions[at].body).collect();
        let own: Vec<String> = bodies.iter().flat_map(words).collect();
        let all: Vec<String> = files.iter().flat_map(|file| words(&file.tokens)).collect();
        let hides = [["Hash", "for"], ["*", "mut"], ["*", "const"]];
        Self {
            statics: statics::names(&all).into_iter().filter(|name| own.contains(name)).collect(),
            has_cells: statics::has_cells(&all),
            is_opaque: own.iter().any(|word| is_among(SOURCES, word))
                || own.windows(2).any(|run| run == ["input", "!"])
                || all.windows(2).any(|run| hides.iter().any(|sign| run == sign)),
            steering: steering::names(graph, &functions),
            varying: inputs::varying(graph, group),
            words: own,
            bodies,
            files,
            graph,
            group,
        }
    }

    /// A struct's fields in its place, since it may have neither `Hash` nor `Debug`.
    fn parts(&self, function: usize, input: &Input) -> Vec<String> {
        let function = &self.graph.items.functions[function];
        let known = input.type_name.as_deref().and_then(|name| self.graph.items.type_named(name));
        let known =
            known.filter(|it| it.is_plain_struct && it.scope.module == function.scope.module);
        let fields = known.and_then(|known| {
            let name =
                |field: &&syn::Field| Some(format!("{}.{}", input.name, field.ident.as_ref()?));
            known.fields.iter().map(name).collect()
        });
        fields.unwrap_or_else(|| vec![input.name.clone()])
    }

    fn steers(&self, name: &str) -> bool {
        let last = last_name(name);
        last == "self" || last.starts_with(char::is_numeric) || self.steering.contains(last)
    }

    fn collects_in(&self, name: &str) -> bool {
        let collects =
            |run: &[String]| run[..2] == [last_name(name), "."] && is_among(COLLECTS, &run[2]);
        self.words.windows(3).any(collects)
    }

    pub fn entry(&self, index: usize) -> Entry {
        let (graph, function) = (self.graph, &self.graph.items.functions[index]);
        let inputs = inputs::of(graph, self.group, index, &self.varying);
        let mut has_effects = self.is_opaque
            || self.words.windows(2).any(|run| is_among(PRINTS, &run[0]) && run[1] == "!");
        let (mut plain, mut whole, mut background) = (String::new(), String::new(), String::new());
        if self.is_opaque {
            whole += "__key.is_whole = false; ";
        }
        for name in &self.statics {
            let hashing = statics::hashing(name, self.files, graph, function);
            let uses = Uses::of(name, self.bodies.iter().copied());
            if uses.adding == uses.all {
                has_effects |= self.collects_in(name);
            } else if !inputs.iter().any(|it| it.name == *name && it.is_compared && !it.is_constant)
            {
                background += &hashing;
            }
            whole.extend(self.steers(name).then_some(hashing));
        }

        let (mut labels, mut passengers) = (Vec::new(), Vec::new());
        for input in
            inputs.iter().filter(|input| !matches!(input.kind, Kind::Static | Kind::StaticCell))
        {
            let name = &input.name;
            let is_lent = input.is_fixed && matches!(input.kind, Kind::Shared | Kind::Value);
            let is_argument = !input.is_fixed && !input.is_state();
            for part in self.parts(index, input).iter().filter(|_| !is_lent || self.has_cells) {
                let hashing = format!("(&&&Probe(&{part})).__hash(__key); ");
                background.extend(is_lent.then_some(&*hashing));
                let is_plain = is_argument && input.scalar().is_some();
                let hashed = if is_plain { &mut plain } else { &mut whole };
                hashed.extend(self.steers(part).then_some(hashing));
            }
            has_effects |= !input.is_compared && self.collects_in(name);
            if is_argument && self.steers(name) {
                labels.push(format!(
                    "::std::format!(\"{name} = {{:.40}}\", (&&&Probe(&{name})).__label())"
                ));
            } else if is_argument {
                passengers.push(name.clone());
            }
        }
        let code = format!(
            "let __call = {{ use crate::__trace::{{probe as __probe, values::*}}; \
             __probe::background::check({index}, &|__key| {{ {background} }}); \
             __probe::cycles::enter({index}, &|__key| {{ {plain} }}, &|__key| {{ {whole} }}, \
             &|| ::std::format!(\"{}({{}})\", <[::std::string::String]>::join(&[{}], \", \"))) }}; ",
            function.name,
            labels.join(", "),
        );
        let leader = graph.items.functions[self.group[0]].name.clone();
        Entry { code, leader, passengers, has_effects }
    }
}

/// As in `path` for `self.path`.
fn last_name(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}
