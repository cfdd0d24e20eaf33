//! What a traced function works on: its arguments, the fields of `self`, and statics that can change.

use super::functions::{OwnFunction, parameter_names, type_name};
use super::groups::CallGraph;
use super::mentions::bindings;
use super::syntax::{mentions, words};
use super::uses::Uses;
use std::collections::HashSet;
use std::ops::Range;

pub struct Input {
    /// As the user would write it, such as `row` or `self.path`.
    pub name: String,
    pub kind: Holding,
    /// Whether every recursive call hands it on as it is.
    pub is_fixed: bool,
    /// Whether it stays the same throughout a search.
    pub is_constant: bool,
    /// Whether a call that differs in it is another call.
    pub is_compared: bool,
    /// The name of its type.
    pub type_name: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holding {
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
    /// A `static mut`.
    Static,
    /// A static such as a `Mutex` or an atomic.
    StaticCell,
    /// These three are declared outside a closure or a loop.
    Captured,
    CapturedWriter,
    Unchanged,
}

impl Input {
    pub(super) fn new(name: String, kind: Holding, type_name: Option<String>) -> Self {
        Self { name, kind, is_fixed: false, is_constant: false, is_compared: true, type_name }
    }

    pub fn is_state(&self) -> bool {
        !matches!(self.kind, Holding::Value | Holding::Shared | Holding::Unchanged)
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

/// The parameters to which some recursive call passes anything but the caller's own of that name.
pub fn varying(graph: &CallGraph, group: &[usize]) -> HashSet<String> {
    let mut varying = HashSet::new();
    for &caller in group {
        let function = &graph.items.functions[caller];
        let own = parameter_names(function.signature);
        for (input, name) in function.signature.inputs.iter().zip(&own) {
            if let syn::FnArg::Typed(typed) = input {
                let is_mut =
                    matches!(&*typed.pat, syn::Pat::Ident(plain) if plain.mutability.is_some());
                if name.is_none() || is_mut && kind_of(&typed.ty) != Holding::Borrowed {
                    varying.extend(bindings(&typed.pat));
                }
            }
        }
        for (call, callee) in graph.calls_into(caller, group) {
            for (index, name) in
                parameter_names(graph.items.functions[callee].signature).into_iter().enumerate()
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

fn kind_of(ty: &syn::Type) -> Holding {
    let words = words(ty);
    let has = |part: &str| words.iter().any(|word| word.contains(part));
    match ty {
        syn::Type::Reference(reference) if reference.mutability.is_some() => Holding::Borrowed,
        syn::Type::Reference(_) if has("Cell") || has("Mutex") || has("Atomic") => Holding::Cell,
        syn::Type::Reference(_) => Holding::Shared,
        _ if type_name(ty).is_some_and(|name| scalar(&name).is_some()) => Holding::Shared,
        _ => Holding::Value,
    }
}

/// It is constant so far as its type can tell.
fn typed(
    graph: &CallGraph,
    name: String,
    kind: Holding,
    ty: &syn::Type,
    shown: Option<String>,
) -> Input {
    Input { is_constant: !graph.items.may_hold_cell(&words(ty)), ..Input::new(name, kind, shown) }
}

pub(super) fn of_parameter(graph: &CallGraph, pattern: &syn::Pat, ty: &syn::Type) -> Vec<Input> {
    match (pattern, ty) {
        (syn::Pat::Ident(plain), _) if plain.by_ref.is_none() => {
            let is_reference = matches!(ty, syn::Type::Reference(_));
            let name = type_name(ty).filter(|name| !is_reference || scalar(name).is_none());
            vec![typed(graph, plain.ident.to_string(), kind_of(ty), ty, name)]
        }
        (syn::Pat::Tuple(patterns), syn::Type::Tuple(types))
            if patterns.elems.len() == types.elems.len() =>
        {
            let pairs = patterns.elems.iter().zip(&types.elems);
            pairs.flat_map(|(pattern, ty)| of_parameter(graph, pattern, ty)).collect()
        }
        _ => bindings(pattern).into_iter().map(|it| Input::new(it, Holding::Value, None)).collect(),
    }
}

/// The fields of a `self` that stays the same object, which need no `Debug` on its type.
fn fields(graph: &CallGraph, function: &OwnFunction, kind: Holding) -> Option<Vec<Input>> {
    let mut types = graph.items.types.iter().filter(|known| known.scope.reaches(function));
    let known = types.find(|known| Some(&known.name) == function.owner.as_ref())?;
    let is_certain = |field: &&syn::Field| !field.attrs.iter().any(|a| a.path().is_ident("cfg"));
    let fields = known.fields.iter().copied().enumerate().filter(|(_, field)| is_certain(field));
    let fields = fields.map(|(index, field)| {
        let name = field.ident.as_ref().map_or(index.to_string(), syn::Ident::to_string);
        let ty = &field.ty;
        let kind = if kind == Holding::Borrowed {
            Holding::Field
        } else {
            kind_of(&syn::parse_quote!(&#ty))
        };
        typed(graph, format!("self.{name}"), kind, ty, type_name(ty))
    });
    (known.is_plain_struct && kind != Holding::Value).then(|| fields.collect())
}

pub fn of(
    graph: &CallGraph,
    group: &[usize],
    index: usize,
    varying: &HashSet<String>,
) -> Vec<Input> {
    let function = &graph.items.functions[index];
    let mut found = Vec::new();
    for input in &function.signature.inputs {
        match input {
            syn::FnArg::Typed(typed) => found.extend(of_parameter(graph, &typed.pat, &typed.ty)),
            syn::FnArg::Receiver(receiver) => {
                let kind = match &receiver.kind {
                    syn::ReceiverKind::Reference(.., Some(_mutable)) => Holding::Borrowed,
                    syn::ReceiverKind::Reference(..) => Holding::Shared,
                    syn::ReceiverKind::Typed(_, ty) => kind_of(ty),
                    _ => Holding::Value,
                };
                let fields = fields(graph, function, kind).filter(|_| !varying.contains("self"));
                let mut whole = Input::new("self".to_owned(), kind, None);
                whole.is_constant =
                    !whole.is_state() && !graph.items.may_hold_cell(function.owner.as_slice());
                found.extend(fields.unwrap_or_else(|| vec![whole]));
            }
        }
    }

    let bodies =
        |all: &[usize]| Vec::from_iter(all.iter().map(|&it| graph.items.functions[it].body));
    let (own, with_helpers) = (bodies(group), bodies(&graph.with_helpers(group)));
    for input in &mut found {
        let users = if input.kind == Holding::Field { &with_helpers } else { &own };
        let calls = group.iter().flat_map(|&member| graph.calls_into(member, group));
        let arguments = calls.flat_map(|(call, _)| call.arguments.iter().flatten());
        let handed_on = arguments.filter(|it| it.variable.as_ref() == Some(&input.name)).count();
        input.is_fixed = !varying.contains(&input.name);
        input.is_constant &= input.is_fixed;
        match input.kind {
            // A cell that each call gets anew is a node of a tree, not the search's state.
            Holding::Cell if !input.is_fixed => input.kind = Holding::Shared,
            Holding::Borrowed | Holding::Field if input.is_fixed => {
                let uses = Uses::of(&input.name, users.iter().copied());
                // A helper may know a field's owner by another name than `self`.
                let field = input.name.strip_prefix("self.");
                let has_alias =
                    field.is_some_and(|it| Uses::of(it, users.iter().copied()).all > uses.all);
                input.is_compared = has_alias || !uses.is_only_added_to(handed_on);
                input.is_constant &= !has_alias && uses.is_only_looked_into(handed_on);
            }
            _ => input.is_constant &= !input.is_state(),
        }
    }
    found.extend(statics(graph, function, &function.body_range, &with_helpers));
    found
}

/// Those that can change, that the `users` name, and that can be named just outside `body`.
pub(super) fn statics(
    graph: &CallGraph,
    function: &OwnFunction,
    body: &Range<usize>,
    users: &[&syn::Block],
) -> Vec<Input> {
    let found = graph.items.statics.iter().filter_map(|(item, scope)| {
        let name = item.ident.to_string();
        let kind = match item.mutability {
            _ if !scope.reaches(function) || scope.block.as_ref() == Some(body) => return None,
            _ if !users.iter().any(|user| mentions(user, &name)) => return None,
            syn::StaticMutability::Mut(_) => Holding::Static,
            _ if graph.items.may_hold_cell(&words(&item.ty)) => Holding::StaticCell,
            _ => return None,
        };
        let uses = Uses::of(&name, users.iter().copied());
        let (is_constant, is_compared) =
            (kind == Holding::Static && !uses.is_written, !uses.is_only_added_to(0));
        Some(Input { is_fixed: true, is_constant, is_compared, ..Input::new(name, kind, None) })
    });
    found.collect()
}

#[cfg(test)]
mod tests {
    use crate::instrument::rewrite::{ParsedCrate, inputs_of};
    use crate::project::source::File;

    #[test]
    fn a_table_is_constant_only_if_nothing_can_change_it() {
        for (entry, statement, is_constant) in [
            ("u8", "let x = t[0] + t[1];", true),
            ("u8", "(t[0], t[1]) = (t[1], t[0]);", false),
            ("Option<u8>", "if let Some(ref mut x) = t[0] { *x += 1 }", false),
            ("Cell<u8>", "let x = &t[0]; x.set(1);", false),
        ] {
            let text = format!("fn f(t: &mut [{entry}]) {{ {statement} f(t) }}");
            let files = [File::parse("a.rs".as_ref(), &text).unwrap()];
            let code = ParsedCrate::new(&files, None, &[]);
            let table = &inputs_of(&code, &code.targets[0], &code.part_of(0)).inputs[0];
            assert_eq!(table.is_constant, is_constant, "{statement}");
        }
    }
}
