//! Finds where items are put into a loop's container: in the loop, and in the functions, closures
//! and macros that it calls. This goes by names, and the runtime ignores any other container.

use super::flow::Descent;
use super::functions::{Callable, Items};
use super::steps::ListEnd;
use crate::project::source::{Tokens, each_level};
use proc_macro2::{Delimiter, TokenStream};
use std::collections::HashMap;
use std::ops::Range;

pub struct Push {
    pub file: usize,
    /// From the method's name up to the item.
    pub opening: Range<usize>,
    /// `None` for `extend`.
    pub side: Option<ListEnd>,
}

/// Of the loop with this `code`: all pushes, and the calls in it that are one or lead to one.
pub fn find(
    items: &Items,
    file: usize,
    code: TokenStream,
    container: &str,
) -> (Vec<Push>, Vec<Descent>) {
    let owner = container.split('.').next().unwrap_or_default();
    let name = &container[container.rfind('.').unwrap_or(0)..];
    let mut scan = PushScan { items, owner, pushes: Vec::new(), followed: HashMap::new() };
    let mut calls = scan.calls_in(file, code, &[name.to_owned()]);
    calls.sort_by_key(|call| call.range.start);
    (scan.pushes, calls)
}

struct PushScan<'a> {
    items: &'a Items<'a>,
    /// The variable that holds the container.
    owner: &'a str,
    pushes: Vec<Push>,
    /// Whether a callable pushes to a container with these names.
    followed: HashMap<(usize, Vec<String>), bool>,
}

/// Of the variable or the field that ends at `at`, as in `queue` or `.queue`.
fn name_at(tokens: &Tokens, at: isize) -> String {
    let dot = if tokens.is(at - 1, '.') { "." } else { "" };
    tokens.get(at).map_or(String::new(), |name| format!("{dot}{name}"))
}

/// If this is a method that puts items in: where, and which argument they are.
fn putting(method: &str, arguments: &[Tokens]) -> Option<(Option<ListEnd>, usize)> {
    match (method, arguments) {
        ("push" | "push_back", [_, ..]) => Some((Some(ListEnd::Back), 0)),
        ("push_front", [_, ..]) => Some((Some(ListEnd::Front), 0)),
        ("insert", [place, _, ..]) if place.text() == "0" => Some((Some(ListEnd::Front), 1)),
        ("extend", [_, ..]) => Some((None, 0)),
        _ => None,
    }
}

impl PushScan<'_> {
    /// `names` are those that the container has in `code`.
    fn calls_in(&mut self, file: usize, code: TokenStream, names: &[String]) -> Vec<Descent> {
        let mut calls = Vec::new();
        each_level(code, &mut |tokens| {
            calls.extend(tokens.iter().filter_map(|(at, _)| self.call_at(file, tokens, at, names)));
        });
        calls
    }

    fn call_at(
        &mut self,
        file: usize,
        tokens: &Tokens,
        at: isize,
        names: &[String],
    ) -> Option<Descent> {
        let (word, is_macro) = (tokens.word(at)?, tokens.calls_macro(at));
        let last = at + 1 + isize::from(is_macro);
        let list = tokens.group(last);
        let list = list.filter(|it| is_macro || it.delimiter() == Delimiter::Parenthesis)?.stream();
        let (range, arguments) = (tokens.range(at, last), Tokens::new(list.clone()));
        let arguments: Vec<Tokens> = arguments.split().collect();
        if let Some((side, item)) = putting(&word, &arguments).filter(|_| tokens.is(at - 1, '.')) {
            let receiver = name_at(tokens, at - 2);
            if names.contains(&receiver) {
                let opening = range.start..arguments[item].range(0, 0).start;
                self.pushes.push(Push { file, opening, side });
                return Some(Descent { range, text: list.to_string() });
            } else if receiver != "self" && receiver != self.owner {
                return None;
            }
        }

        let (name, items) = (if is_macro { word + "!" } else { word }, self.items);
        let mut pushes = false;
        for (index, callable) in items.callables.iter().enumerate() {
            let Callable { scope, parameters, sees_variables, .. } = callable;
            let is_around =
                |block: &Range<usize>| scope.file == file && block.contains(&range.start);
            if callable.name != name || !scope.block.as_ref().is_none_or(is_around) {
                continue;
            }
            // From the end, since a method's first parameter is no argument.
            let handed = (arguments.iter().rev().zip(parameters.iter().rev()))
                .filter(|(given, _)| names.contains(&name_at(given, given.0.len() as isize - 1)));
            let kept = names.iter().filter(|name| *sees_variables || name.starts_with('.'));
            let mut inner = Vec::from_iter(kept.chain(handed.flat_map(|it| it.1)).cloned());
            inner.sort();
            inner.dedup();
            pushes |= !inner.is_empty() && self.follow(index, inner);
        }
        pushes.then(|| Descent { range, text: String::new() })
    }

    fn follow(&mut self, index: usize, names: Vec<String>) -> bool {
        let key = (index, names);
        if let Some(&pushes) = self.followed.get(&key) {
            return pushes;
        }
        self.followed.insert(key.clone(), false);
        let Callable { scope, code, .. } = &self.items.callables[index];
        let pushes = !self.calls_in(scope.file, code.to_token_stream(), &key.1).is_empty();
        self.followed.insert(key, pushes);
        pushes
    }
}
