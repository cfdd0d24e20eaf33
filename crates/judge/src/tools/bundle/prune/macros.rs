//! Cuts macros and their calls into units. A call is looked through where it can be expanded, and
//! kept where it cannot.

use super::cut::Cutter;
use super::effects::{Effects, effects};
use super::expand::Rules;
use super::index::{Id, Kind, ROOT};
use crate::project::source::{Tokens, each_level};
use crate::tools::bundle::crates::{Crate, Origin, hidden_name};
use crate::tools::bundle::special;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;
use syn::visit::Visit;

/// As rustc's own limit.
const DEEPEST_EXPANSION: usize = 128;
/// How many tokens all expansions may have together. It stops a macro that grows without end.
const TOKEN_BUDGET: usize = 2_000_000;

/// `None` where the definition depends on the judge's system, or cannot be read.
type Definition = Option<Rc<Rules>>;

#[derive(Default)]
pub struct Macros {
    /// The definitions that the current item can see, the nearest last.
    pub in_scope: Vec<(String, Definition)>,
    /// By their names at the root.
    exported: HashMap<String, Definition>,
    /// The names of those that write an `impl`, and of those that write an item that acts.
    implementing: HashSet<String>,
    acting: HashSet<String>,
    tokens_written: usize,
}

struct Definitions<'a>(Vec<&'a syn::ItemMacro>);

impl<'a> Visit<'a> for Definitions<'a> {
    fn visit_item_macro(&mut self, item: &'a syn::ItemMacro) {
        self.0.extend(item.ident.is_some().then_some(item));
    }
}

fn has_attribute(item: &syn::ItemMacro, name: &str) -> bool {
    item.attrs.iter().any(|attribute| attribute.path().is_ident(name))
}

fn definition(item: &syn::ItemMacro) -> Definition {
    Rules::parse(item.mac.tokens.clone()).filter(|_| !has_attribute(item, "cfg")).map(Rc::new)
}

impl Macros {
    pub fn new(crates: &[Crate], files: &[syn::File]) -> Self {
        let (mut macros, mut bodies) = (Self::default(), Vec::new());
        for (owner, file) in crates.iter().zip(files) {
            let mut definitions = Definitions(Vec::new());
            definitions.visit_file(file);
            for item in definitions.0 {
                let name = item.ident.to_token_stream().to_string();
                let usual = name.strip_prefix(&hidden_name(&owner.module, "")).unwrap_or(&name);
                bodies.push((usual.to_owned(), effects(item.mac.tokens.clone())));
                if has_attribute(item, "macro_export") {
                    macros.exported.insert(name, definition(item));
                }
            }
        }
        // A macro has the effects of those that it calls, so repeat until nothing is new.
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (name, body) in &mut bodies {
                macros.add_effects(body);
                changed |= body.acts && macros.acting.insert(name.clone());
                changed |= !body.headers.is_empty() && macros.implementing.insert(name.clone());
            }
        }
        macros
    }

    /// Adds what the macros that some code calls may do.
    pub fn add_effects(&self, found: &mut Effects) {
        found.acts |= found.calls.iter().any(|name| self.acting.contains(name));
        if found.calls.iter().any(|name| self.implementing.contains(name)) {
            found.headers = vec![Vec::new()];
        }
    }

    fn expand(&mut self, call: &syn::Macro) -> Option<Vec<syn::Item>> {
        let path: Vec<String> =
            call.path.segments.iter().map(|step| step.ident.to_string()).collect();
        let rules = match path.as_slice() {
            [name] => &self.in_scope.iter().rfind(|(defined, _)| defined == name)?.1,
            [root, module, name] if root == "crate" => {
                self.exported.get(&hidden_name(module, name))?
            }
            _ => return None,
        };
        let rules = rules.as_ref().filter(|_| self.tokens_written < TOKEN_BUDGET)?;
        let code = rules.expand(call.tokens.clone())?;
        each_level(code.clone(), &mut |tokens| self.tokens_written += tokens.0.len());
        Some(syn::parse2::<syn::File>(code).ok()?.items)
    }
}

impl Cutter<'_> {
    pub fn macro_(&mut self, module: Id, range: Option<Range<usize>>, item: syn::ItemMacro) {
        let Some(name) = &item.ident else { return self.macro_call(module, range, &item.mac) };
        self.macros.in_scope.push((name.to_string(), definition(&item)));
        let id = self.add(module, Kind::Macro, range);
        let mut rules = Tokens::new(item.mac.tokens.clone());
        if let Some((start, openings)) = catch_all(&rules)
            && self.origin() == Origin::ThirdParty
        {
            let code: TokenStream = rules.0.drain(start..).collect();
            let rule = self.add(id, Kind::Macro, self.place(&code));
            self.set_mentions(rule, code);
            self.index.catch_alls.insert(id, (rule, openings));
        }
        self.set_mentions(id, rules.0.into_iter().collect());
        self.index.macros.entry((self.owner, name.to_string())).or_default().push(id);
        self.bind(if has_attribute(&item, "macro_export") { ROOT } else { module }, name, id);
    }

    fn macro_call(&mut self, module: Id, range: Option<Range<usize>>, call: &syn::Macro) {
        let may_expand = self.expansions < DEEPEST_EXPANSION;
        let Some(items) = may_expand.then(|| self.macros.expand(call)).flatten() else {
            let statics = statics_of(call);
            let id = self.add(
                module,
                if statics.is_empty() { Kind::Opaque } else { Kind::Value },
                range,
            );
            statics.into_iter().for_each(|name| self.bind(module, name, id));
            return self.set_code(id, call.to_token_stream());
        };
        let id = self.add(module, Kind::Value, range);
        self.set_mentions(id, call.to_token_stream());
        self.expansions += 1;
        items.into_iter().for_each(|item| self.item(module, item));
        self.expansions -= 1;
        if self.expansions == 0 {
            let made = id + 1..self.index.units.len();
            made.clone().for_each(|unit| self.index.units[unit].tied.push(id));
            self.index.units[id].tied.extend(made);
        }
    }
}

/// The names that a call such as `thread_local!` defines.
fn statics_of(call: &syn::Macro) -> Vec<String> {
    let is_named = |name: &&str| call.path.segments.last().is_some_and(|last| last.ident == name);
    let tokens = Tokens::new(call.tokens.clone());
    let names =
        tokens.iter().filter(|&(at, _)| tokens.is_word(at, "static") && !tokens.is(at - 1, '\''));
    match special::of("std").static_macros.iter().any(is_named) {
        true => names.filter_map(|(at, _)| tokens.word(at + 1)).collect(),
        false => Vec::new(),
    }
}

/// If the last rule takes anything: where it starts, and the words that the other rules open with.
/// In `read_value!` that rule alone reads standard input, which `read_value!(from …)` never needs.
fn catch_all(rules: &Tokens) -> Option<(usize, Vec<String>)> {
    let matchers: Vec<isize> =
        rules.iter().map(|(at, _)| at).filter(|&at| rules.is(at + 1, '=')).collect();
    let (&last, others) = matchers.split_last()?;
    let matcher = rules.group(last)?.stream().to_string().replace(' ', "");
    let name = matcher.strip_prefix("$($")?.strip_suffix(":tt)*")?;
    let openings: Vec<String> = others
        .iter()
        .map(|&at| rules.opening(at))
        .filter(|opening| !["", "$"].contains(&opening.as_str()))
        .collect();
    (!name.contains('$') && !openings.is_empty()).then_some((last as usize, openings))
}
