//! What a traced function works on: its arguments, the fields of `self`, and mutable statics.

use super::functions::{Function, type_name};
use super::groups::Graph;
use super::mentions::bindings;
use super::syntax::words;
use super::uses::Uses;
use std::collections::HashSet;

pub struct Input {
    /// As the user would write it, such as `row` or `self.path`.
    pub name: String,
    pub kind: Kind,
    /// Whether every recursive call hands it on as it is.
    pub is_fixed: bool,
    /// Whether a call that differs in it is another call.
    pub is_compared: bool,
    /// The name of its type.
    pub type_name: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Owned by the call.
    Value,
    /// Behind `&`, or a primitive: still there after the body has run.
    Shared,
    /// Behind `&` but able to change, as in a `RefCell`.
    Cell,
    /// Behind `&mut`.
    Borrowed,
    /// A field of `&mut self`.
    Field,
    Static,
}

impl Input {
    pub fn is_state(&self) -> bool {
        matches!(self.kind, Kind::Cell | Kind::Borrowed | Kind::Field | Kind::Static)
    }

    /// The variant of the runtime's `Scalar`.
    pub fn scalar(&self) -> Option<&'static str> {
        scalar(self.type_name.as_deref()?)
    }
}

fn scalar(type_name: &str) -> Option<&'static str> {
    match type_name {
        "i8" | "i16" | "i32" | "i64" | "isize" => Some("Signed"),
        "u8" | "u16" | "u32" | "u64" | "usize" => Some("Unsigned"),
        "bool" => Some("Bool"),
        "char" => Some("Char"),
        _ => None,
    }
}

/// The name of each parameter that is a plain variable.
fn parameter_names(function: &Function) -> Vec<Option<String>> {
    let name = |input: &syn::FnArg| match input {
        syn::FnArg::Receiver(_) => Some("self".to_owned()),
        syn::FnArg::Typed(typed) => match &*typed.pat {
            syn::Pat::Ident(plain) => Some(plain.ident.to_string()),
            _ => None,
        },
    };
    function.signature.inputs.iter().map(name).collect()
}

/// The parameters to which some recursive call passes anything but the caller's own of that name.
pub fn varying(graph: &Graph, group: &[usize]) -> HashSet<String> {
    let mut varying = HashSet::new();
    for &caller in group {
        let function = &graph.items.functions[caller];
        let own = parameter_names(function);
        for (input, name) in function.signature.inputs.iter().zip(&own) {
            if let syn::FnArg::Typed(typed) = input {
                let is_mut =
                    matches!(&*typed.pat, syn::Pat::Ident(plain) if plain.mutability.is_some());
                if name.is_none() || is_mut && kind_of(&typed.ty) != Kind::Borrowed {
                    varying.extend(bindings(&typed.pat));
                }
            }
        }
        for (call, callee) in graph.calls_into(caller, group) {
            for (index, name) in
                parameter_names(&graph.items.functions[callee]).into_iter().enumerate()
            {
                let passed = call.arguments.as_ref().map(|arguments| &arguments[index].variable);
                let is_rebound =
                    name.as_ref().is_some_and(|n| graph.mentions[caller].bound.contains(n));
                if passed != Some(&name) || !own.contains(&name) || is_rebound {
                    varying.extend(name);
                }
            }
        }
    }
    varying
}

fn kind_of(ty: &syn::Type) -> Kind {
    let words = words(ty);
    let has = |part: &str| words.iter().any(|word| word.contains(part));
    match ty {
        syn::Type::Reference(reference) if reference.mutability.is_some() => Kind::Borrowed,
        syn::Type::Reference(_) if has("Cell") || has("Mutex") || has("Atomic") => Kind::Cell,
        syn::Type::Reference(_) => Kind::Shared,
        _ if type_name(ty).is_some_and(|name| scalar(&name).is_some()) => Kind::Shared,
        _ => Kind::Value,
    }
}

fn add_pattern(
    pattern: &syn::Pat,
    ty: &syn::Type,
    inputs: &mut Vec<(String, Kind, Option<String>)>,
) {
    match (pattern, ty) {
        (syn::Pat::Ident(plain), _) if plain.by_ref.is_none() => {
            let kind = kind_of(ty);
            let is_reference = matches!(ty, syn::Type::Reference(_));
            let name = type_name(ty).filter(|name| !is_reference || scalar(name).is_none());
            inputs.push((plain.ident.to_string(), kind, name));
        }
        (syn::Pat::Tuple(patterns), syn::Type::Tuple(types))
            if patterns.elems.len() == types.elems.len() =>
        {
            let pairs = patterns.elems.iter().zip(&types.elems);
            pairs.for_each(|(pattern, ty)| add_pattern(pattern, ty, inputs));
        }
        _ => inputs.extend(bindings(pattern).into_iter().map(|name| (name, Kind::Value, None))),
    }
}

/// The fields of a `self` that stays the same object, which need no `Debug` on its type.
fn fields(
    graph: &Graph,
    function: &Function,
    kind: Kind,
) -> Option<Vec<(String, Kind, Option<String>)>> {
    let mut types = graph.items.types.iter().filter(|known| known.scope.reaches(function));
    let known = types.find(|known| Some(&known.name) == function.owner.as_ref())?;
    let is_certain = |field: &&syn::Field| !field.attrs.iter().any(|a| a.path().is_ident("cfg"));
    let fields = known.fields.iter().copied().enumerate().filter(|(_, field)| is_certain(field));
    let fields = fields.map(|(index, field)| {
        let name = field.ident.as_ref().map_or(index.to_string(), syn::Ident::to_string);
        let ty = &field.ty;
        let kind =
            if kind == Kind::Borrowed { Kind::Field } else { kind_of(&syn::parse_quote!(&#ty)) };
        (format!("self.{name}"), kind, type_name(ty))
    });
    (known.is_plain_struct && kind != Kind::Value).then(|| fields.collect())
}

pub fn of(graph: &Graph, group: &[usize], index: usize, varying: &HashSet<String>) -> Vec<Input> {
    let function = &graph.items.functions[index];
    let mut found = Vec::new();
    for input in &function.signature.inputs {
        match input {
            syn::FnArg::Typed(typed) => add_pattern(&typed.pat, &typed.ty, &mut found),
            syn::FnArg::Receiver(receiver) => {
                let kind = match &receiver.kind {
                    syn::ReceiverKind::Reference(.., Some(_mutable)) => Kind::Borrowed,
                    syn::ReceiverKind::Reference(..) => Kind::Shared,
                    syn::ReceiverKind::Typed(_, ty) => kind_of(ty),
                    _ => Kind::Value,
                };
                let fields = fields(graph, function, kind).filter(|_| !varying.contains("self"));
                found.extend(fields.unwrap_or_else(|| vec![("self".to_owned(), kind, None)]));
            }
        }
    }
    let statics = graph.items.statics.iter().filter(|(_, scope)| {
        scope.reaches(function) && scope.block.as_ref() != Some(&function.body_range)
    });
    found.extend(statics.map(|(name, _)| (name.clone(), Kind::Static, None)));

    let with_helpers = graph.with_helpers(group);
    let inputs = found.into_iter().filter_map(|(name, kind, type_name)| {
        let users = if kind == Kind::Static { &with_helpers } else { group };
        let uses = Uses::of(&name, users.iter().map(|&user| graph.items.functions[user].body));
        let calls = group.iter().flat_map(|&member| graph.calls_into(member, group));
        let arguments = calls.flat_map(|(call, _)| call.arguments.iter().flatten());
        let handed_on = arguments.filter(|passed| passed.variable.as_ref() == Some(&name)).count();
        let is_only_added_to = uses.adding > 0 && uses.all <= uses.adding + handed_on;
        let is_fixed = !varying.contains(&name);
        // A cell that each call gets anew is a node of a tree, not the search's state.
        let kind = if kind == Kind::Cell && !is_fixed { Kind::Shared } else { kind };
        let is_compared = match kind {
            Kind::Static if uses.all == 0 => return None,
            Kind::Static => uses.is_written && !is_only_added_to,
            Kind::Borrowed | Kind::Field => !(is_fixed && is_only_added_to),
            _ => true,
        };
        Some(Input { name, kind, is_fixed, is_compared, type_name })
    });
    inputs.collect()
}
