//! Settles the `cfg` conditions that would mean something else in the bundle: features and tests.
//! Conditions on the target are left for the judge's compiler.

use super::edits::Edits;
use super::tokens::Tokens;
use proc_macro2::{TokenStream, TokenTree};

pub struct Configuration<'a> {
    pub features: &'a [String],
    /// Judges build with optimisation, so a library's debug-only code is dead weight.
    pub drop_debug_code: bool,
}

impl Configuration<'_> {
    /// `None` if it depends on the judge.
    pub fn holds(&self, condition: &Tokens) -> Option<bool> {
        let Some(group) = condition.group(1) else { return self.atom(condition) };
        let values: Vec<Option<bool>> =
            Tokens::new(group.stream()).split().map(|part| self.holds(&part)).collect();
        let decided_by = |decisive: bool| match values.contains(&Some(decisive)) {
            true => Some(decisive),
            false => (!values.contains(&None)).then_some(!decisive),
        };
        match condition.word(0)?.as_str() {
            "all" => decided_by(false),
            "any" => decided_by(true),
            "not" => values.first()?.map(|value| !value),
            _ => None,
        }
    }

    fn atom(&self, condition: &Tokens) -> Option<bool> {
        match condition.word(0)?.as_str() {
            "feature" => {
                let TokenTree::Literal(name) = condition.get(2)? else { return None };
                Some(
                    self.features
                        .iter()
                        .any(|feature| feature == name.to_string().trim_matches('"')),
                )
            }
            "test" | "doc" | "doctest" | "docsrs" => Some(false),
            "debug_assertions" if self.drop_debug_code => Some(false),
            _ => None,
        }
    }

    /// Spells out what is known in every condition in `stream`, macro arguments and `cfg!` included.
    pub fn settle_all(&self, stream: TokenStream, edits: &mut Edits) {
        let tokens = Tokens::new(stream);
        for (at, token) in tokens.iter() {
            let TokenTree::Group(group) = token else { continue };
            let name = if tokens.is(at - 1, '!') { at - 2 } else { at - 1 };
            // In an attribute, a macro's arguments or `cfg!`, but not in a call of a function `cfg`.
            let placed = name == at - 2 || name == 0 || tokens.is(name - 1, ',');
            if placed && (tokens.is_word(name, "cfg") || tokens.is_word(name, "cfg_attr")) {
                Tokens::new(group.stream())
                    .split()
                    .take(1)
                    .for_each(|condition| self.settle(&condition, edits));
            } else {
                self.settle_all(group.stream(), edits);
            }
        }
    }

    fn settle(&self, condition: &Tokens, edits: &mut Edits) {
        // It is false on the judge too, so it can stay as it was written.
        if condition.is_word(0, "test") {
            return;
        }
        if let (Some(value), Some(first), Some(last)) =
            (self.holds(condition), condition.0.first(), condition.0.last())
        {
            let range = first.span().byte_range().start..last.span().byte_range().end;
            edits.replace(range, if value { "all()" } else { "any()" });
        } else if let Some(group) = condition.group(1) {
            Tokens::new(group.stream()).split().for_each(|part| self.settle(&part, edits));
        }
    }
}
