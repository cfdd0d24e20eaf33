//! What is known of all the crates' macros: their rules, and the effects of what they write.

use super::effects::{Effects, effects};
use super::expand::MacroRules;
use crate::project::source::each_level;
use crate::tools::bundle::crates::{Crate, hidden_name};
use crate::tools::bundle::lexical::{has_attribute, macro_definitions, words_of};
use crate::tools::bundle::outline;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// How many tokens all expansions may have together. It stops a macro that grows without end.
const TOKEN_BUDGET: usize = 2_000_000;

/// `None` where the definition depends on the judge's system, or cannot be read.
type Definition = Option<Rc<MacroRules>>;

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

pub fn definition(item: &syn::ItemMacro) -> Definition {
    MacroRules::parse(item.mac.tokens.clone())
        .filter(|_| !has_attribute(&item.attrs, "cfg"))
        .map(Rc::new)
}

impl Macros {
    pub fn new(crates: &[Crate], files: &[syn::File]) -> Self {
        let (mut macros, mut bodies) = (Self::default(), Vec::new());
        for (owner, file) in crates.iter().zip(files) {
            for (name, item) in macro_definitions(file) {
                let usual = name.strip_prefix(&hidden_name(&owner.module, "")).unwrap_or(&name);
                bodies.push((usual.to_owned(), effects(item.mac.tokens.clone())));
                if has_attribute(&item.attrs, "macro_export") {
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

    pub fn expand(&mut self, call: &syn::Macro) -> Option<Vec<syn::Item>> {
        let rules = match &words_of(&call.path)[..] {
            [name] => &self.in_scope.iter().rfind(|(defined, _)| defined == name)?.1,
            [root, module, name] if root == "crate" => {
                self.exported.get(&hidden_name(module, name))?
            }
            _ => return None,
        };
        let rules = rules.as_ref().filter(|_| self.tokens_written < TOKEN_BUDGET)?;
        let code = rules.expand(call.tokens.clone())?;
        each_level(code.clone(), &mut |tokens| self.tokens_written += tokens.0.len());
        Some(syn::parse2::<syn::File>(outline::wrap_bodies(code, &|_| true)).ok()?.items)
    }
}
