//! Cuts macros and their calls into units. A call is looked through where it can be expanded, and
//! kept where it cannot.

use super::Cutter;
use crate::project::source::Tokens;
use crate::tools::bundle::lexical::{ends_in, has_attribute};
use crate::tools::bundle::prune::index::{Id, Kind, ROOT};
use crate::tools::bundle::prune::macros::definition;
use quote::ToTokens;

/// As rustc's own limit.
const DEEPEST_EXPANSION: usize = 128;

impl Cutter<'_> {
    pub fn macro_(&mut self, module: Id, item: syn::ItemMacro) {
        let Some(name) = &item.ident else { return self.macro_call(module, &item) };
        self.macros.in_scope.push((name.to_string(), definition(&item)));
        let id = self.add(module, Kind::Macro);
        self.set_place(id, &item);
        self.set_mentions(id, item.mac.tokens.clone());
        self.index.macros.entry((self.owner, name.to_string())).or_default().push(id);
        self.bind(if has_attribute(&item.attrs, "macro_export") { ROOT } else { module }, name, id);
    }

    fn macro_call(&mut self, module: Id, item: &syn::ItemMacro) {
        let (call, may_expand) = (&item.mac, self.expansions < DEEPEST_EXPANSION);
        let Some(items) = may_expand.then(|| self.macros.expand(call)).flatten() else {
            let statics = statics_of(call);
            let id = self.add(module, if statics.is_empty() { Kind::Opaque } else { Kind::Value });
            statics.into_iter().for_each(|name| self.bind(module, name, id));
            return self.set_code(id, item.to_token_stream());
        };
        let id = self.add(module, Kind::Value);
        self.set_place(id, item);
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

/// The names that a call of `thread_local!` defines. It makes nothing else.
fn statics_of(call: &syn::Macro) -> Vec<String> {
    let tokens = Tokens::new(call.tokens.clone());
    let defines = |at| tokens.is_word(at, "static") && !tokens.is(at - 1, '\'');
    let keywords =
        tokens.iter().filter(|&(at, _)| ends_in(&call.path, "thread_local") && defines(at));
    keywords.filter_map(|(at, _)| tokens.word(at + 1)).collect()
}
