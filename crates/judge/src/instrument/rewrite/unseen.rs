//! Tells whether a recursion may depend on something that its calls do not compare: a
//! `thread_local!`, a static out of reach, the input, the clock. Then no call is known to repeat.

use super::groups::CallGraph;
use super::inputs::Input;
use super::mentions::Form;
use super::syntax::{is_among, words, words_in};
use crate::project::source::File;
use std::ops::Range;

const SOURCES: &str = "stdin rand fastrand Instant SystemTime elapsed";
/// Macros of other crates that bring no state of their own.
const PLAIN_MACROS: &str = "print println eprint eprintln write writeln format format_args vec \
    assert assert_eq assert_ne debug_assert debug_assert_eq debug_assert_ne dbg panic todo \
    unreachable unimplemented matches cfg addr_of addr_of_mut iproduct izip chmin chmax min max";
/// Functions of other crates that take no argument and always give the same.
const PLAIN_FUNCTIONS: &str = "stdout stderr empty size_of";

/// `own` holds each traced body: the function that it is or lies in, and its range.
pub fn has_any(
    files: &[File],
    graph: &CallGraph,
    own: &[(usize, Range<usize>)],
    seen: &[Input],
) -> bool {
    let mut used = Vec::new();
    let mut macros =
        Vec::from_iter(graph.items.callables.iter().filter(|it| it.name.ends_with('!')));
    let all: Vec<String> = files.iter().flat_map(|file| words(&file.tokens)).collect();
    for (function, range) in graph.with_helpers_of(own) {
        if calls_a_source(graph, function, &range) {
            return true;
        }
        used.extend(words_in(graph.items.functions[function].body, &range));
    }
    while let Some(at) = macros.iter().position(|it| used.contains(&it.name)) {
        used.extend(words_in(&macros.swap_remove(at).code, &(0..usize::MAX)));
    }

    let is_foreign = |word: &String| {
        word.strip_suffix('!').is_some_and(|name| !name.is_empty() && !is_among(PLAIN_MACROS, name))
            && graph.items.callables.iter().all(|own| own.name != *word)
    };
    let has_pointers = all.windows(2).any(|run| run[0] == "*" && is_among("mut const", &run[1]));
    let is_used = |name: &str| used.iter().any(|word| word == name);
    used.iter().any(|word| is_among(SOURCES, word) || is_foreign(word))
        || has_pointers && is_used("unsafe")
        || changing_statics(graph, &all)
            .any(|name| is_used(name) && seen.iter().all(|it| it.name != name))
}

/// What a function of another crate gives for no argument is a constant, or comes from its state.
fn calls_a_source(graph: &CallGraph, function: usize, range: &Range<usize>) -> bool {
    graph.mentions[function].calls.iter().enumerate().any(|(index, call)| {
        let Form::Path(owner) = &call.form else { return false };
        let is_of_a_type = |owner: &String| {
            owner.starts_with(char::is_uppercase)
                || owner.ends_with(char::is_numeric)
                || owner.ends_with("size")
        };
        range.contains(&call.range.start)
            && call.arguments.as_ref().is_some_and(Vec::is_empty)
            && !owner.as_ref().is_some_and(is_of_a_type)
            && !is_among(PLAIN_FUNCTIONS, &call.name)
            && graph.calls[function].iter().all(|&(known, _)| known != index)
    })
}

/// Going by words finds those in `thread_local!` and `lazy_static!` too.
fn changing_statics<'a>(graph: &CallGraph, all: &'a [String]) -> impl Iterator<Item = &'a str> {
    let declarations = all
        .iter()
        .enumerate()
        .filter(|(at, word)| *word == "static" && all[at.saturating_sub(1)] != "'");
    declarations.filter_map(|(at, _)| {
        let declaration = all[at + 1..].split(|word| word == "=").next()?;
        let colon = declaration.iter().position(|word| word == ":")?;
        let (name, ty) = (declaration.get(colon.checked_sub(1)?)?, &declaration[colon..]);
        (declaration[0] == "mut" || graph.items.may_hold_cell(ty)).then_some(name.as_str())
    })
}
