//! Settles the `cfg` conditions that would mean something else in the bundle, or that the judge's
//! profile decides. Conditions on the target are left for the judge's compiler.

use crate::project::source::{Edits, Tokens};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

#[derive(Clone, Copy, Hash)]
pub struct Configuration<'a> {
    pub features: &'a [String],
    /// What the crate's build script sets: `name` or `name="value"`.
    pub scripted: &'a [String],
    /// What the judge sets. Without it, `ONLINE_JUDGE`, `debug_assertions` and the like stay open.
    pub judge: Option<&'a [&'a str]>,
}

/// The inside of an attribute, once `cfg_attr` is unwrapped.
pub struct Conditional {
    /// Those that are still open.
    pub conditions: Vec<String>,
    pub meta: Tokens,
}

impl Configuration<'_> {
    /// `None` if it is left to the judge's compiler.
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
        let name = condition.word(0)?;
        let value = match &condition.0[1..] {
            [] => None,
            [_, TokenTree::Literal(value)] => Some(value.to_string()),
            _ => return None,
        };
        let whole = value.as_ref().map_or(name.clone(), |value| format!("{name}={value}"));
        match name.as_str() {
            _ if self.scripted.contains(&whole) => Some(true),
            "feature" => Some(self.features.contains(&value?.trim_matches('"').to_owned())),
            "true" => Some(true),
            "false" | "test" | "doc" | "doctest" | "docsrs" => Some(false),
            "unix" | "windows" | "panic" => None,
            _ if name.starts_with("target_") => None,
            _ => Some(self.judge?.contains(&whole.as_str())),
        }
    }

    /// Whether the inside of an attribute keeps its node in, or takes it out of, the bundle.
    pub fn decides(&self, meta: &Tokens) -> Option<bool> {
        match (meta.word(0)?.as_str(), meta.group(1)) {
            ("cfg", Some(group)) => self.holds(&Tokens::new(group.stream()).split().next()?),
            ("test", None) if meta.0.len() == 1 => Some(false),
            _ => None,
        }
    }

    /// The attributes that `meta` stands for, less those whose condition is false.
    pub fn unwrap(&self, meta: Tokens) -> Vec<Conditional> {
        let Some(group) = meta.group(1).filter(|_| meta.is_word(0, "cfg_attr")) else {
            return vec![Conditional { conditions: Vec::new(), meta }];
        };
        let arguments = Tokens::new(group.stream());
        let mut parts = arguments.split();
        let open = match parts.next().map(|condition| (self.holds(&condition), condition)) {
            Some((Some(true), _)) => None,
            Some((None, condition)) => Some(self.settled(&condition)),
            _ => return Vec::new(),
        };
        let mut attributes: Vec<Conditional> = parts.flat_map(|part| self.unwrap(part)).collect();
        attributes.iter_mut().for_each(|attribute| attribute.conditions.extend(open.clone()));
        attributes
    }

    /// A condition's text with what is known spelled out.
    pub fn settled(&self, condition: &Tokens) -> String {
        match (self.holds(condition), condition.word(0), condition.group(1)) {
            (Some(value), ..) => constant(value).to_owned(),
            (None, Some(operator), Some(group)) => {
                let parts: Vec<String> =
                    Tokens::new(group.stream()).split().map(|part| self.settled(&part)).collect();
                format!("{operator}({})", parts.join(", "))
            }
            _ => condition.text(),
        }
    }

    /// Spells out what is known in every condition in `stream`, macro arguments and `cfg!` included.
    pub fn settle_all(&self, stream: TokenStream, edits: &mut Edits) {
        if edits.text().contains("cfg") {
            self.settle_inside(stream, false, edits);
        }
    }

    fn settle_inside(&self, stream: TokenStream, in_attribute: bool, edits: &mut Edits) {
        let tokens = Tokens::new(stream);
        for (at, token) in tokens.iter() {
            let TokenTree::Group(group) = token else { continue };
            let is_macro = tokens.is(at - 1, '!');
            let name = if is_macro { at - 2 } else { at - 1 };
            let placed = is_macro || name == 0 || tokens.is(name - 1, ',');
            if placed && (tokens.is_word(name, "cfg") || tokens.is_word(name, "cfg_attr")) {
                // Elsewhere it is a macro's argument, or a call of a function with a variable.
                let judge = self.judge.filter(|_| is_macro || in_attribute);
                if let Some(condition) = Tokens::new(group.stream()).split().next() {
                    Self { judge, ..*self }.settle(&condition, edits);
                }
            }
            let opens_attribute = group.delimiter() == Delimiter::Bracket && tokens.is(name, '#');
            self.settle_inside(group.stream(), in_attribute || opens_attribute, edits);
        }
    }

    fn settle(&self, condition: &Tokens, edits: &mut Edits) {
        // It is false on the judge too, so it can stay as it was written.
        if condition.is_word(0, "test") {
            return;
        }
        if let Some(value) = self.holds(condition) {
            edits.replace(condition.range(0, condition.0.len() as isize - 1), constant(value));
        } else if let Some(group) = condition.group(1) {
            Tokens::new(group.stream()).split().for_each(|part| self.settle(&part, edits));
        }
    }

    /// Removes the tests and other disabled items from what a macro's `rules` write.
    pub fn drop_disabled_items(&self, rules: TokenStream, edits: &mut Edits) {
        let rules = Tokens::new(rules);
        for body in
            rules.iter().filter_map(|(at, _)| rules.group(at).filter(|_| rules.is(at - 1, '>')))
        {
            self.drop_disabled(&Tokens::new(body.stream()), edits);
        }
    }

    fn drop_disabled(&self, items: &Tokens, edits: &mut Edits) {
        let is_end = |at: isize| items.is(at, ';') || items.is_group(at, Delimiter::Brace);
        for (start, _) in items.iter().filter(|&(at, _)| at == 0 || is_end(at - 1)) {
            let (mut at, mut disabled) = (start, false);
            while let Some(attribute) = items.group(at + 1).filter(|_| items.is(at, '#')) {
                disabled |= self.decides(&Tokens::new(attribute.stream())) == Some(false);
                at += 2;
            }
            let Some(end) = (at..items.0.len() as isize).find(|&at| is_end(at)) else { continue };
            if disabled && ["mod", "fn", "impl"].iter().any(|word| items.is_word(at, word)) {
                edits.remove(items.range(start, end));
            } else if let Some(body) = items.group(end).filter(|_| items.is_word(at, "impl")) {
                self.drop_disabled(&Tokens::new(body.stream()), edits);
            }
        }
    }
}

fn constant(value: bool) -> &'static str {
    if value { "all()" } else { "any()" }
}
