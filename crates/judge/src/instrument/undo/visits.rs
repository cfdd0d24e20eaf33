//! The remedies for a search that needs only one visit to each place, as a flood fill does. An undo
//! makes it walk every path, so its marks stay, and are reset between searches.

use super::changes::{OLD, UndoableChange};
use super::gaps::{Gap, Remedy, Spot, has_call};
use super::helpers::parameters;
use crate::instrument::rewrite::ParsedCrate;
use crate::instrument::rewrite::mentions::Mention;
use crate::project::source::range_of;
use syn::visit::{self, Visit};
use syn::{Expr, Stmt};

/// `gaps` with the resets of their marks and without unlikely removals, the likeliest first.
pub fn amend(code: &ParsedCrate, mut gaps: Vec<Gap>) -> Vec<Gap> {
    let backtracking: Vec<usize> =
        gaps.iter().filter(|gap| minds_its_path(code, gap)).map(|gap| gap.function).collect();
    let backtracks = |gap: &Gap| backtracking.contains(&gap.function);
    gaps.retain(|gap| gap.remedy != Remedy::Removal || gap.change.is_mark() && !backtracks(gap));
    // An assignment has several guesses at its undo, which share their reset and their removal.
    gaps.dedup_by(|a, b| a.remedy == Remedy::Removal && a.ways == b.ways);
    let mut marks: Vec<&Gap> =
        gaps.iter().filter(|gap| gap.remedy == Remedy::Undo && gap.change.is_mark()).collect();
    marks.dedup_by_key(|gap| (gap.function, table(gap)));
    let resets: Vec<Gap> = marks.into_iter().flat_map(|mark| resets(code, mark)).collect();
    gaps.extend(resets);
    gaps.sort_by_key(|gap| match gap.remedy {
        Remedy::Removal => 0,
        Remedy::Reset if !backtracks(gap) => 1,
        Remedy::Undo => 2,
        Remedy::Reset => 3,
    });
    gaps
}

/// As in `seen` for `seen[r][c]`.
fn table(gap: &Gap) -> &str {
    gap.change.target.split('[').next().unwrap_or_default().trim_start_matches('*')
}

/// Does the search count its steps, carry a sum, or look at all that it has marked? Then weak cases
/// may pass without the undo that it needs.
fn minds_its_path(code: &ParsedCrate, gap: &Gap) -> bool {
    let (text, function) = (&code.files[gap.file].text, [gap.function]);
    let arguments = |(call, _): (&Mention, usize)| -> Vec<String> {
        let given = call.arguments.iter().flatten();
        given.map(|argument| text[argument.range.clone()].replace(' ', "")).collect()
    };
    let calls: Vec<_> = code.graph.calls_into(gap.function, &function).map(arguments).collect();
    let marked: Vec<&str> = gap.change.undo.split(|c: char| !is_in_name(c)).collect();
    let removes_a_mark = gap.remedy == Remedy::Removal && gap.change.is_mark();
    let counts = |argument: &String| {
        // Unlike the `r + dr` of a grid, `rest - a[i]` names no place that is marked.
        let is_a_sum = argument.split_once(['+', '-']).is_some_and(|(name, _)| {
            removes_a_mark && name.chars().all(is_in_name) && !marked.contains(&name)
        });
        (is_a_sum || ["+1", "-1", "[1..]"].iter().any(|step| argument.ends_with(step)))
            && calls.iter().all(|call| call.contains(argument))
    };
    let body = &text[code.graph.items.functions[gap.function].body_range.clone()];
    let signs = [format!("{}.len()", gap.change.target), format!("{}.iter()", table(gap))];
    let is_sum = gap.change.undo.contains(" -= ") || gap.change.undo.contains(" += ");
    calls.iter().flatten().any(counts)
        || gap.remedy == Remedy::Removal && (is_sum || signs.iter().any(|it| body.contains(it)))
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// One for each loop around a call that starts the search, and for each start that another follows.
fn resets(code: &ParsedCrate, mark: &Gap) -> Vec<Gap> {
    let (functions, search) = (&code.graph.items.functions, [mark.function]);
    let mut gaps = Vec::new();
    let text = &code.files[mark.file].text;
    let callers = functions.iter().enumerate().filter(|it| it.1.scope.file == mark.file);
    for (index, caller) in callers.filter(|it| it.0 != mark.function) {
        let calls: Vec<_> = code.graph.calls_into(index, &search).map(|it| it.0).collect();
        let name = calls.first().and_then(|call| name_outside(code, mark, call, text));
        let Some(name) = name else { continue };
        let (kept, undo) = match name.contains(char::is_lowercase) {
            true => (format!("{name}.clone()"), format!("{name}.clone_from(&{OLD})")),
            false => (format!("unsafe {{ {name} }}"), format!("unsafe {{ {name} = {OLD} }}")),
        };
        let variable = name.split('.').next().unwrap_or_default();
        let calls = calls.iter().map(|call| call.range.start).collect();
        let mut starts = Starts { calls, found: Vec::new() };
        starts.visit_block(caller.body);
        for (start, spot) in starts.found {
            // It is made anew for each search.
            if text[start..caller.body_range.end].contains(&format!("let mut {variable} ")) {
                continue;
            }
            let (target, kept, undo) = (name.clone(), Some(kept.clone()), undo.clone());
            let change = UndoableChange { target, kept, undo, ..mark.change.clone() };
            let (remedy, ways) = (Remedy::Reset, vec![vec![spot]]);
            gaps.push(Gap { remedy, change, start, ways, ..*mark });
        }
    }
    gaps
}

/// What the maker of `call` names the marks, if it has a plain name for them.
fn name_outside(code: &ParsedCrate, mark: &Gap, call: &Mention, text: &str) -> Option<String> {
    let (inside, function) = (table(mark), &code.graph.items.functions[mark.function]);
    let (variable, fields) = inside.split_at(inside.find('.').unwrap_or(inside.len()));
    let variable = match parameters(function).iter().position(|name| name == variable) {
        Some(at) => &text[call.arguments.as_ref()?.get(at)?.range.clone()],
        None if variable.contains(char::is_lowercase) => return None,
        None => variable,
    };
    let name = variable.trim_start_matches("&mut ").to_owned() + fields;
    name.chars().all(|it| is_in_name(it) || it == '.').then_some(name)
}

struct Starts {
    calls: Vec<usize>,
    /// Where the marks are kept, and where they are put back.
    found: Vec<(usize, Spot)>,
}

impl Visit<'_> for Starts {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_block(&mut self, block: &syn::Block) {
        visit::visit_block(self, block);
        let searching: Vec<&Stmt> =
            block.stmts.iter().filter(|it| has_call(&self.calls, it)).collect();
        for (at, statement) in searching.iter().enumerate() {
            let whole = range_of(statement);
            if let Stmt::Expr(Expr::ForLoop(syn::ExprForLoop { body, .. }), _)
            | Stmt::Expr(Expr::While(syn::ExprWhile { body, .. }), _) = statement
            {
                let brace = range_of(body).start;
                self.found.push((whole.start, Spot::After(brace..brace + 1)));
            }
            if at + 1 < searching.len() {
                self.found.push((whole.start, Spot::After(whole)));
            }
        }
    }
}
