//! Replaces each use of proconio and judge-io in one crate. It goes by tokens, since many stand in
//! another macro's arguments. Every step gives `None` for a use that has no plain form.

use super::forms::{Declaration, Forms, ReadForm};
use super::items::{InputCrate, InputItem};
use super::names::{Meaning, Names, ROOT_ALIAS};
use super::statements::Writer;
use crate::project::source::{Edits, Tokens, comments};
use crate::tools::bundle::indent;
use crate::tools::bundle::paths::continues_a_path;
use proc_macro2::{Delimiter, TokenStream};
use std::collections::BTreeSet;
use std::ops::Range;

/// What the rewritten crates need of the file.
#[derive(Default)]
pub struct Needs {
    /// `Read` stands for the function that reads a word.
    pub items: BTreeSet<InputItem>,
    pub rules: usize,
    /// judge-io itself reads a word, which leaves the rest of its line to be read in other ways.
    pub shares_lines: bool,
}

pub struct Calls<'a> {
    names: &'a Names<'a>,
    forms: Forms<'a>,
    writer: Writer<'a>,
    edits: Edits<'a>,
    needs: &'a mut Needs,
    is_library: bool,
}

/// A path, and the group after it if it is called.
#[derive(Clone, Copy)]
struct Call<'a> {
    tokens: &'a Tokens,
    first: isize,
    last: isize,
    /// In a module or a macro's body, where the root's names may not be in scope.
    is_nested: bool,
}

impl Call<'_> {
    fn arguments(&self) -> Option<TokenStream> {
        self.tokens.group(self.last).map(|group| group.stream())
    }

    fn range(&self) -> Range<usize> {
        self.tokens.range(self.first, self.last)
    }

    /// With its `;`.
    fn statement(&self) -> Range<usize> {
        self.tokens.range(self.first, self.last + isize::from(self.tokens.is(self.last + 1, ';')))
    }

    fn starts_a_statement(&self) -> bool {
        let before = self.first - 1;
        before < 0 || self.tokens.is(before, ';') || self.tokens.is_group(before, Delimiter::Brace)
    }

    /// Whether no operator beside it binds more tightly than a minus.
    fn stands_alone(&self) -> bool {
        let is_edge = |at, marks: &str| {
            self.tokens.get(at).is_none() || marks.chars().any(|it| self.tokens.is(at, it))
        };
        (self.starts_a_statement() || is_edge(self.first - 1, "=,")) && is_edge(self.last + 1, ";,")
    }
}

impl<'a> Calls<'a> {
    pub fn rewrite(
        names: &'a Names,
        writer: Writer<'a>,
        is_library: bool,
        needs: &'a mut Needs,
    ) -> Option<String> {
        let file = names.file;
        let forms = Forms { text: &file.text, names, rules: needs.rules.into() };
        let edits = Edits::new(&file.text);
        let mut calls = Self { names, forms, writer, edits, needs, is_library };
        calls.walk(&Tokens::new(file.tokens.clone()), false)?;
        names.drop_declarations(&calls.needs.items, is_library, &mut calls.edits);
        calls.needs.rules = calls.forms.rules.get();
        Some(calls.edits.apply())
    }

    fn walk(&mut self, tokens: &Tokens, is_nested: bool) -> Option<()> {
        let mut at = 0;
        while tokens.get(at).is_some() {
            if self.names.starts_a_declaration(tokens, at) {
                at = (at..).find(|&at| tokens.is(at, ';'))?;
            } else if let Some(group) = tokens.group(at) {
                let opens = tokens.is_word(at - 2, "mod") || tokens.is_word(at - 3, "macro_rules");
                self.walk(&Tokens::new(group.stream()), is_nested || opens)?;
            } else if let Some((meaning, first)) = self.path_at(tokens, at) {
                let last = at + 3 * (meaning.length as isize - 1);
                at = self.replace(meaning, Call { tokens, first, last, is_nested })?;
            }
            at += 1;
        }
        Some(())
    }

    /// What the path that starts with the word here means, and where its first token is.
    fn path_at(&self, tokens: &Tokens, at: isize) -> Option<(Meaning, isize)> {
        let (path, after_colons) = (tokens.path(at), tokens.is_double(at - 2, ':'));
        let is_named_here = ["fn", "type", "crate"].iter().any(|word| tokens.is_word(at - 1, word));
        let after_dollar = tokens.is(at - 1, '$');
        if path.is_empty()
            || tokens.follows_a_dot(at)
            || is_named_here
            || (after_dollar && path[0] != "crate")
            || (after_colons && continues_a_path(tokens, at - 3))
        {
            return None;
        }
        Some((
            self.names.meaning(&path)?,
            if after_colons { at - 2 } else { at - isize::from(after_dollar) },
        ))
    }

    /// Returns the last token that has been dealt with.
    fn replace(&mut self, meaning: Meaning, path: Call) -> Option<isize> {
        let Call { tokens, last, .. } = path;
        let (is_bare, goes) = (meaning.length == 1, self.names.bindings.replaces(meaning.source));
        let is_called = tokens.is_group(last + 1, Delimiter::Parenthesis);
        let call = Call { last: if is_called { last + 1 } else { last + 2 }, ..path };
        self.needs.shares_lines |= meaning.source == InputCrate::JudgeIo
            && match meaning.item {
                Some(InputItem::Input) => tokens.calls_macro(last),
                item => item == Some(InputItem::Read) && is_called,
            };
        match meaning.item {
            Some(InputItem::Input | InputItem::ReadValue) if tokens.calls_macro(last) => {
                let is_input = meaning.item == Some(InputItem::Input);
                let parsed = self.forms.call(call.arguments()?, is_input);
                if self.names.bindings.keeps_proconio {
                    let all = parsed.map(|it| it.declarations).unwrap_or_default();
                    if meaning.source == InputCrate::JudgeIo {
                        return None;
                    } else if !all.iter().any(|it| it.form.is_a_rule()) {
                        return Some(last);
                    }
                    self.drop_rules(&all, is_input, path, call);
                } else {
                    let all = parsed.filter(|it| it.has_a_plain_form())?.declarations;
                    match is_input {
                        true => self.input(&all, call)?,
                        false => self.expression(&all[0].form, call),
                    }
                }
            }
            _ if !goes => return Some(last),
            Some(InputItem::Read) if is_called && !self.names.bindings.keeps_proconio => {
                let rule = self.forms.named_rule(call.arguments()?)?;
                self.expression(&rule, call);
            }
            Some(InputItem::ExpectEnd) if is_called && call.starts_a_statement() => {
                self.edits.remove(call.statement())
            }
            Some(item) if item.helper().is_some() => {
                // A variable may have a function's name.
                if item == InputItem::Output || is_called || !is_bare {
                    self.needs.items.insert(item);
                }
                if !is_bare {
                    self.edits.replace(path.range(), self.at_root(item.helper()?, path));
                }
                return Some(last);
            }
            Some(item) if item.is_a_marker() => return None,
            Some(InputItem::Input | InputItem::ReadValue | InputItem::Module) | None if is_bare => {
                return Some(last);
            }
            _ if is_bare && !is_called && !tokens.is_double(last + 1, ':') => return Some(last),
            _ => return None,
        }
        Some(call.last)
    }

    fn at_root(&self, name: &str, call: Call) -> String {
        match (self.is_library, call.is_nested) {
            (true, _) => format!("{ROOT_ALIAS}::{name}"),
            (false, true) => format!("crate::{name}"),
            (false, false) => name.to_owned(),
        }
    }

    fn reader(&mut self, call: Call) -> Writer<'a> {
        self.needs.items.insert(InputItem::Read);
        Writer { read: self.at_root(&self.writer.read, call), ..self.writer.clone() }
    }

    fn expression(&mut self, form: &ReadForm, call: Call) {
        let value = self.reader(call).expression(form);
        let needs_brackets = value.ends_with(" - 1") && !call.stands_alone();
        self.edits.replace(call.range(), if needs_brackets { format!("({value})") } else { value });
    }

    /// One `let` for each variable, with the comments that stood around it.
    fn input(&mut self, all: &[Declaration], call: Call) -> Option<()> {
        // An attribute would hold only for the first `let`.
        let takes_any_number = call.starts_a_statement() || call.tokens.is(call.first - 3, '#');
        (takes_any_number || all.len() == 1).then_some(())?;

        let (text, whole) = (&self.names.file.text, call.statement());
        let indent = indent::of_line(text, whole.start);
        let (mut lines, mut done) = (Vec::<String>::new(), whole.start);
        for declaration in all.iter().map(Some).chain([None]) {
            let start = declaration.map_or(whole.end, |it| it.range.start);
            for comment in comments::within(self.names.file.comments(), done..start) {
                let written = &text[comment.range.clone()];
                match lines.last_mut().filter(|_| comment.is_trailing) {
                    Some(last) => *last += &format!(" {written}"),
                    None => lines.push(written.to_owned()),
                }
            }
            if let Some(Declaration { pattern, form, range, .. }) = declaration {
                lines.push(self.reader(call).statement(pattern, form, indent));
                done = range.end;
            }
        }
        // A last comment must not swallow what follows on its line.
        let is_followed = !text[whole.end..].starts_with('\n');
        lines.extend(
            (is_followed && lines.last().is_some_and(|it| it.contains("//"))).then(String::new),
        );
        match lines.is_empty() {
            true => self.edits.remove(whole),
            false => self.edits.replace(whole, lines.join(&format!("\n{indent}"))),
        }
        Some(())
    }

    /// For a call that stays proconio's, and has some of judge-io's rules.
    fn drop_rules(&mut self, all: &[Declaration], is_input: bool, path: Call, call: Call) {
        let text = &self.names.file.text;
        if self.writer.answers.is_some() {
            let proconio = self.names.sources.iter().find(|(_, it)| **it == InputCrate::Proconio);
            for Declaration { form, form_range, .. } in all.iter().filter(|it| it.form.is_a_rule())
            {
                let plain =
                    self.writer.unchecked(form, proconio.map_or("proconio", |(name, _)| name));
                self.edits.replace(form_range.clone(), plain);
            }
        } else if is_input {
            let probe = |it: &Declaration| match it.form.is_a_rule() {
                true => self.writer.statement(&it.pattern, &it.form, ""),
                false => format!("{}! {{ {} }}", &text[path.range()], &text[it.range.clone()]),
            };
            self.edits.replace(call.statement(), all.iter().map(probe).collect::<String>());
        } else {
            self.edits.replace(call.range(), self.writer.expression(&all[0].form));
        }
    }
}
