//! Which state needs an undo, because the search reads it to refuse a step.
//!
//! Some is meant to outlast a call though a cut reads it: a best result, a memo, and the mark of a
//! flood fill. A search for paths that forgets its undo runs exactly as a flood does, so only the
//! signs of its purpose tell them apart.

use super::reads;
use super::signs::Signs;
use super::syntax::is_among;
use super::targets::{ParsedCrate, Part};
use std::collections::HashSet;

/// The names of such variables and fields, for the search that has these `parts`. `cuts` has the
/// words of its cuts' conditions.
pub fn needing_undo(parsed: &ParsedCrate, parts: &[Part], cuts: Vec<String>) -> HashSet<String> {
    let (signs, own) = (Signs::of(parsed, parts), Part::bodies(parts));
    let read = |words: &[String]| reads::names(&parsed.graph, &own, words);
    // What the calls add up belongs to the path, unless it says where they are.
    let position = read(&signs.position);
    let lengths = Vec::from_iter(signs.summed.iter().filter(|it| !position.contains(*it)));
    let is_limited = lengths.iter().any(|it| cuts.contains(it) || signs.exits.contains(it));
    let is_ranked = signs.ranks_calls || lengths.iter().any(|it| signs.ranked.contains(it));
    // Only the name tells the depth of the deepest call from the length of the longest path.
    let is_depth = |name: &&String| name.split('_').any(|it| is_among("depth dep level", it));
    let sounds_depth = signs.has_starter && !lengths.is_empty() && lengths.iter().all(is_depth);
    let seeks_paths = signs.seeks_paths || is_limited || is_ranked && !sounds_depth;
    let is_flood = !seeks_paths && (signs.has_starter || !signs.may_have_goal);

    let mut names = read(&if seeks_paths { [cuts, signs.exits].concat() } else { cuts });
    names.retain(|name| {
        // A second write is an undo, which the search lacks on some way out.
        let writes = |all: &[String]| all.iter().filter(|it| *it == name).count();
        let is_mark = writes(&signs.written) == 1 && writes(&signs.written_by_starter) <= 1;
        !(signs.results.contains(name) || is_flood && is_mark)
    });
    names
}

#[cfg(test)]
mod tests {
    use crate::instrument::rewrite::{Detail, ParsedCrate, rewrite};
    use crate::project::source::File;

    const ONCE: &str = "dfs(0, 0);";
    const AT_EACH: &str = "for v in 0..n { if !marks[v] { dfs(v, 0); } }";

    /// For a search that marks `seen`, does `more`, and hands on `carried + 1`.
    fn is_warned(start: &str, carried: &str, more: &str) -> bool {
        let text = format!(
            "fn dfs(v: usize, {carried}: u32) {{ seen[v] = true; {more}
                 for w in next(v) {{ if !seen[w] {{ dfs(w, {carried} + 1); }} }} }}
             fn other(v: usize) {{ other(v) }}
             fn main() {{ {start} for v in 0..n {{ if !seen[v] {{ other(v); }} }} }}"
        );
        let files = [File::parse("a.rs".as_ref(), &text).unwrap()];
        let code = ParsedCrate::new(&files, None, &[]);
        rewrite(&code, &code.targets[0], Detail::Full, &[]).unwrap().read_by_cuts.contains("seen")
    }

    #[test]
    fn a_flood_may_carry_a_depth() {
        for (start, carried, more) in [
            (ONCE, "d", ""),
            (ONCE, "d", "dist[v] = d; order.push(v);"),
            (AT_EACH, "d", r#"println!("{}{v}", " ".repeat(d));"#),
            (AT_EACH, "k", "if k % 2 == 0 { even += 1 } else { odd += 1 }"),
            (AT_EACH, "depth", "*deepest = depth.max(*deepest);"),
            (AT_EACH, "depth", "if depth > *deepest { *deepest = depth; }"),
            (AT_EACH, "d", "seen[v] = 2;"),
            ("while let Some(v) = pick() { dfs(v, 0); }", "d", ""),
        ] {
            assert!(!is_warned(start, carried, more), "{start} {more}");
        }
    }

    #[test]
    fn a_goal_a_length_or_half_an_undo_tells_a_search_for_paths() {
        for (start, carried, more) in [
            (AT_EACH, "depth", "if depth == n { return true; }"),
            (AT_EACH, "length", "if length > *best { *best = length; }"),
            (AT_EACH, "d", "if v == goal { *count += 1; return; }"),
            (AT_EACH, "d", "if v == goal { return; } seen[v] = false;"),
            (AT_EACH, "d", "path.push(v); path.pop();"),
            (ONCE, "depth", "*best = depth.max(*best);"),
            (ONCE, "d", "if v == goal { *count += 1; }"),
            (ONCE, "d", "let Some(v) = free() else { return true };"),
            (
                "for case in cases { if case.is_empty() { continue; } dfs(0, 0); }",
                "d",
                "match v {}",
            ),
        ] {
            assert!(is_warned(start, carried, more), "{start} {more}");
        }
    }
}
