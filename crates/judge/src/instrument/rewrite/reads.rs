//! The state that cuts read. Only of that can a forgotten undo change the search.

use super::groups::CallGraph;
use super::mentions::locals;
use super::syntax::{words, words_in};
use std::collections::HashSet;
use std::ops::Range;

/// The names that the `conditions` of cuts in the `own` bodies read: directly, through a local
/// variable, or through a helper if they are fields or statics.
pub fn names(
    graph: &CallGraph,
    own: &[(usize, Range<usize>)],
    conditions: &[String],
) -> HashSet<String> {
    // Each name, with the words that its value comes from.
    let mut sources = Vec::new();
    for (index, (function, range)) in graph.with_helpers_of(own).into_iter().enumerate() {
        let function = &graph.items.functions[function];
        if index < own.len() {
            sources.extend(locals(function.body).into_iter().map(|it| (it.0, words(it.2))));
            continue;
        }
        let words = words_in(function.body, &range);
        let called = |word: &String| graph.items.functions.iter().any(|it| it.name == *word);
        let shared = words.windows(2).filter(|pair| {
            pair[0] == "." || pair[1].starts_with(char::is_uppercase) || called(&pair[1])
        });
        let shared = shared.map(|pair| pair[1].clone()).chain(words.first().cloned());
        sources.push((function.name.clone(), shared.collect()));
    }
    let mut read: HashSet<String> = conditions.iter().cloned().collect();
    while let Some(at) = sources.iter().position(|(name, _)| read.contains(name)) {
        read.extend(sources.swap_remove(at).1);
    }
    read
}
