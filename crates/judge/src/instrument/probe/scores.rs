//! Finds where a variable only serves as the score of a path, as a count of steps does in a maze.

use crate::instrument::rewrite::mentions::variable;
use crate::instrument::rewrite::syntax::code;
use crate::project::source::{each_level, range_of};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr};

type Words = Vec<(usize, String)>;

/// Those of `step` in `return step`, and in `step >= best` and `best = step` if `body` has both.
/// Only a variable that is added to, as in `step + 1`, counts.
pub fn offsets(body: &syn::Block) -> Vec<usize> {
    let mut found = Scores::default();
    found.visit_block(body);
    let mut offsets = found.returned;
    let has = |words: &Words, name: &str| words.iter().any(|word| word.1 == name);
    for (best, value) in &found.assignments {
        for (side, _) in found.comparisons.iter().filter(|(_, other)| has(other, best)) {
            for (offset, name) in side.iter().filter(|(_, name)| name != best && has(value, name)) {
                offsets.push(*offset);
                offsets.extend(value.iter().filter(|it| it.1 == *name).map(|it| it.0));
            }
        }
    }
    let counts = words(body).into_iter().filter(|(_, name)| found.counts.contains(name));
    counts.map(|(offset, _)| offset).filter(|offset| offsets.contains(offset)).collect()
}

/// The names in `node`, each with its offset. `self` and `mut` would link everything.
pub fn words(node: &impl ToTokens) -> Words {
    let mut words = Vec::new();
    each_level(node.to_token_stream(), &mut |tokens| {
        let names =
            tokens.iter().filter_map(|(at, it)| Some((range_of(it).start, tokens.word(at)?)));
        words.extend(names.filter(|(_, name)| name != "self" && name != "mut"));
    });
    words
}

#[derive(Default)]
struct Scores {
    counts: Vec<String>,
    returned: Vec<usize>,
    /// The variable or field, and the words of its new value.
    assignments: Vec<(String, Words)>,
    /// Each in both orders.
    comparisons: Vec<(Words, Words)>,
}

impl Visit<'_> for Scores {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Return(syn::ExprReturn { expr: Some(value), .. }) => {
                let value = match &**value {
                    Expr::Call(call) if code(&call.func) == "Some" => {
                        call.args.first().unwrap_or(value)
                    }
                    value => value,
                };
                self.returned.extend(matches!(value, Expr::Path(_)).then(|| range_of(value).start));
            }
            Expr::Assign(assign) => {
                if let [(_, best)] = &words(&assign.left)[..] {
                    self.assignments.push((best.clone(), words(&assign.right)));
                }
            }
            Expr::Binary(syn::ExprBinary {
                left,
                op: BinOp::Lt(_) | BinOp::Le(_) | BinOp::Gt(_) | BinOp::Ge(_),
                right,
                ..
            }) => {
                self.comparisons.extend([(words(left), words(right)), (words(right), words(left))])
            }
            Expr::Binary(sum) if matches!(sum.op, BinOp::Add(_)) => {
                self.counts.extend(variable(&sum.left));
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }
}
