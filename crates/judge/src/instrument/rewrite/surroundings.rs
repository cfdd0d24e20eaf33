//! What a closure or a loop works on: parameters, variables of its function, and statics.

use super::captures::{self, Capture, Use};
use super::closures::Closure;
use super::inputs::{self, Holding, Input};
use super::loops::Loop;
use super::mentions::locals;
use super::syntax::{as_block, is_among, words};
use super::targets::{ParsedCrate, Part};
use super::uses::Uses;
use crate::project::source::range_of;

pub struct Surroundings {
    pub inputs: Vec<Input>,
    /// Whether it also changes something that cannot be watched.
    pub has_unseen: bool,
}

pub fn of_closure(code: &ParsedCrate, part: &Part, closure: &Closure) -> Surroundings {
    let (fixed, mut inputs) = (closure.fixed(), Vec::new());
    let unknown: syn::Type = syn::parse_quote!(_);
    for (pattern, ty) in closure.parameters() {
        for mut input in inputs::of_parameter(&code.graph, pattern, ty.unwrap_or(&unknown)) {
            let uses = Uses::of(&input.name, [&closure.code]);
            // With no type to say so, a parameter that is handed on may be a `&mut`.
            input.is_fixed = fixed.contains(&input.name) && (ty.is_some() || !uses.is_written);
            input.is_constant &= input.is_fixed && ty.is_some() && !input.is_state();
            if input.is_fixed && input.kind == Holding::Borrowed {
                input.is_compared = !uses.is_only_added_to(closure.calls.len());
            }
            inputs.push(input);
        }
    }
    let mut outer = of(code, part, closure.whole, "");
    outer.inputs.splice(..0, inputs);
    outer
}

pub fn of_loop(code: &ParsedCrate, part: &Part, found: &Loop) -> Surroundings {
    let mut outer = of(code, part, found.whole, &found.container);
    outer.inputs.retain(|input| input.is_state() && !input.is_constant);
    outer
}

fn of(code: &ParsedCrate, part: &Part, whole: &syn::Expr, container: &str) -> Surroundings {
    let (function, text) = (code.function(part), &code.file(part).text);
    let before = &text[function.start..range_of(whole).start];
    let (block, all) = (as_block(whole), captures::of(whole, before));
    let locals = locals(function.body);
    let is_function = |name: &str| code.graph.items.functions.iter().any(|it| it.name == name);

    let (mut inputs, mut has_unseen) = (Vec::new(), false);
    for capture in &all {
        let Capture { name, how } = capture;
        let value = locals.iter().rfind(|it| it.0 == *name && it.1 < part.start).map(|it| it.2);
        if let Some(helper @ syn::Expr::Closure(_)) = value {
            has_unseen |= captures::of(helper, before).iter().any(|it| it.how > Use::Lent);
            continue;
        }
        let is_parameter = words(&function.signature.inputs).contains(name);
        if *how == Use::Called || is_function(name) && value.is_none() && !is_parameter {
            has_unseen |= value.is_some() || is_parameter;
            continue;
        }
        if capture.holds(container)
            || all.iter().any(|it| it.name != *name && capture.holds(&it.name))
        {
            has_unseen |= *how > Use::Read;
            continue;
        }
        let made_by = value.map(words).unwrap_or_default();
        let is_output = made_by.first().is_some_and(|it| is_among("Output judge_io", it));
        let is_buffer = *how == Use::PrintedTo || is_output;
        let kind = match how {
            _ if is_buffer => Holding::CapturedWriter,
            Use::Read => Holding::Unchanged,
            _ => Holding::Captured,
        };
        inputs.push(Input {
            name: name.clone(),
            kind,
            is_fixed: true,
            is_constant: kind == Holding::Unchanged,
            is_compared: !is_buffer && !Uses::of(name, [&block]).is_only_added_to(0),
            type_name: is_output.then(|| "Output".to_owned()),
        });
    }
    let helpers = code.graph.with_helpers_of(&[(part.function, range_of(whole))]);
    let helpers = helpers[1..].iter().map(|(it, _)| code.graph.items.functions[*it].body);
    let users: Vec<&syn::Block> = helpers.chain([&block]).collect();
    inputs.extend(inputs::statics(&code.graph, function, &part.body, &users));
    Surroundings { inputs, has_unseen }
}
