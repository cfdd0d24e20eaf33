//! Chooses the snippets that a file gets at its end, and names for them that the solution leaves free.

use super::items::InputItem;
use super::names::Names;
use super::probe::{ProbeAnswers, REPORT_UNUSED};
use super::snippets::*;
use crate::project::source::{Edits, each_level};
use crate::tools::bundle::{imports, lexical};
use proc_macro2::Delimiter;
use std::collections::BTreeSet;

pub struct Helpers {
    /// The name of the function that reads a word.
    pub read: String,
    /// The words that a helper's name could hide, or be hidden by.
    words: BTreeSet<String>,
    /// What the solution's root defines, or imports from elsewhere.
    root_names: BTreeSet<String>,
    /// The root's statics and constants in lower case. No variable may have such a name.
    globals: Vec<String>,
}

impl Helpers {
    pub fn beside(names: &Names) -> Self {
        let solution = names.file;
        let (mut words, mut root_names) = (BTreeSet::new(), BTreeSet::new());
        let mut globals = Vec::new();
        for item in &solution.syntax.items {
            match item {
                syn::Item::Fn(it) => root_names.extend([it.sig.ident.to_string()]),
                syn::Item::Struct(it) => root_names.extend([it.ident.to_string()]),
                syn::Item::Enum(it) => root_names.extend([it.ident.to_string()]),
                syn::Item::Type(it) => root_names.extend([it.ident.to_string()]),
                syn::Item::Static(it) => globals.push(it.ident.to_string()),
                syn::Item::Const(it) => globals.push(it.ident.to_string()),
                _ => {}
            }
        }
        let others =
            imports::at_root(&solution.syntax).filter(|it| names.meaning(&it.path).is_none());
        root_names.extend(others.filter_map(|it| it.name));
        each_level(solution.tokens.clone(), &mut |tokens| {
            let places = tokens.iter().filter(|&(at, _)| !tokens.follows_a_dot(at));
            words.extend(places.filter_map(|(at, _)| tokens.word(at)));
        });
        globals.retain(|name| name.starts_with(char::is_lowercase));
        let mut helpers = Self { read: String::new(), words, root_names, globals };
        helpers.read = helpers.free_name("read", "read_word");
        helpers
    }

    fn free_name(&self, best: &str, other: &str) -> String {
        lexical::free_name(best, other, |name| self.words.contains(name))
    }

    /// `None` if the solution has something else under a helper's name. `users` are the crates' texts.
    pub fn text(
        &self,
        needs: &BTreeSet<InputItem>,
        users: &[&str],
        answers: Option<&ProbeAnswers>,
    ) -> Option<String> {
        if needs.iter().filter_map(|item| item.helper()).any(|name| self.root_names.contains(name))
        {
            return None;
        }
        let says = |word: &str| users.iter().any(|text| text.contains(word));
        let parts = [
            (&[InputItem::Read][..], READ),
            (&[InputItem::IsStdinEmpty], IS_STDIN_EMPTY),
            (&[InputItem::Read, InputItem::IsStdinEmpty], FIND_WORD),
            (&[InputItem::NextLine], NEXT_LINE),
            (&[InputItem::BadInput], BAD_INPUT),
            (&[InputItem::Quoted], QUOTED),
            (&[InputItem::Output], OUTPUT),
        ];
        let parts =
            parts.into_iter().filter(|(users, _)| users.iter().any(|it| needs.contains(it)));
        let mut text: String = parts.map(|(_, text)| text).collect();
        if needs.contains(&InputItem::Output) {
            let is_used = |method: &&str| {
                let mut unused = answers.iter().flat_map(|it| &it.unused_methods);
                !unused.any(|name| method.contains(&format!("fn {name}(")))
            };
            let methods = METHODS.split("\n\n").filter(is_used).collect::<Vec<_>>().join("\n\n");
            let question = if answers.is_none() { REPORT_UNUSED } else { "" };
            text += &format!("\n{question}impl Output {{\n{methods}\n}}\n");
            text += if says("Default") || says("::default") { DEFAULT } else { "" };
            // Only `write_fmt` reads that field.
            let formats = methods.contains("fn write_fmt(");
            for (word, field) in [("$string", ", String"), ("$new_string", ", String::new()")] {
                text = text.replace(word, if formats { field } else { "" });
            }
        }
        self.avoid_globals(
            text.replace("$read", &self.read)
                .replace("$find_word", &self.free_name("find_word", "find_next_word"))
                .replace("$LINE", &self.free_name("LINE", "INPUT_LINE"))
                .replace("$pub", if says("pub ") { "pub " } else { "" }),
        )
    }

    /// Renames each variable of the helpers that is a global of the solution, as `used` often is.
    fn avoid_globals(&self, mut text: String) -> Option<String> {
        for name in &self.globals {
            let (free, mut edits) = (self.free_name(name, &format!("{name}_")), Edits::new(&text));
            each_level(text.parse().ok()?, &mut |tokens| {
                for (at, _) in tokens.iter().filter(|&(at, _)| tokens.is_word(at, name)) {
                    let is_no_variable = tokens.is_group(at + 1, Delimiter::Parenthesis)
                        || tokens.calls_macro(at)
                        || tokens.is_double(at - 2, ':')
                        || tokens.is_double(at + 1, ':');
                    if !is_no_variable {
                        edits.replace(tokens.range(at, at), &free);
                    }
                }
            });
            text = edits.apply().replace(&format!("{{{name}}}"), &format!("{{{free}}}"));
        }
        Some(text)
    }
}
