//! Cuts the sources into units, each of which is kept or dropped whole.

use super::generated;
use super::mentions::{Mention, mentions};
use crate::bundle::edits::range_of;
use crate::bundle::gather::{Origin, Source};
use crate::bundle::imports::{self, Import};
use crate::bundle::tokens::Tokens;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use std::collections::HashMap;
use std::ops::Range;
use syn::{ImplItem, Item, TraitItem};

/// The methods of `backtrack::Search` that only feed a drawing.
const DRAWING_METHODS: [&str; 4] = ["label", "candidates", "why_cut", "picture"];

pub type Id = usize;
pub const ROOT: Id = 0;

pub enum Kind {
    Module,
    Import(Import),
    /// A function, constant or static.
    Value,
    Type,
    Alias,
    /// With the names of all its methods.
    Trait(Vec<String>),
    /// A `macro_rules!` with its rules.
    Macro(TokenStream),
    /// An `impl`, or a macro call that makes some: needed once all the types and traits in any one
    /// header are.
    Impl(Vec<Vec<Mention>>),
    /// An inherent `impl` with this header, needed only for its members.
    Methods(Vec<Mention>),
    /// A method that can go while its `impl` or trait stays.
    Member(String),
}

pub struct Unit {
    pub kind: Kind,
    pub source: usize,
    /// The module, `impl` or trait around it.
    pub parent: Id,
    /// `None` for what is not removed by its range: crate roots and imports.
    pub range: Option<Range<usize>>,
    pub mentions: Vec<Mention>,
}

#[derive(Default)]
pub struct Index {
    pub units: Vec<Unit>,
    /// The root module of each source.
    pub roots: Vec<Id>,
    /// What a name means in a module.
    pub names: HashMap<(Id, String), Vec<Id>>,
    /// The macros of a source by name: their scope follows the text, not the modules.
    pub macros: HashMap<(usize, String), Vec<Id>>,
    /// A macro's catch-all rule, with the openings of its other rules, which make it needless.
    pub catch_alls: HashMap<Id, (Id, Vec<String>)>,
    /// The `use` declarations outside bodies, with their sources and their imports.
    pub declarations: Vec<(usize, syn::ItemUse, Vec<Id>)>,
}

impl Index {
    pub fn new(sources: &[Source]) -> syn::Result<Self> {
        let mut index = Self::default();
        for (number, source) in sources.iter().enumerate() {
            let mut builder = Builder { index: &mut index, number, source };
            let root = builder.add(ROOT, Kind::Module, None, TokenStream::new());
            if source.origin != Origin::Solution {
                builder.bind(ROOT, &source.module, root);
            }
            builder.items(root, syn::parse_str::<syn::File>(&source.text)?.items);
            index.roots.push(root);
        }
        Ok(index)
    }

    /// The module whose names a unit sees.
    pub fn module_of(&self, id: Id) -> Id {
        let parent = self.units[id].parent;
        if matches!(self.units[parent].kind, Kind::Module) {
            parent
        } else {
            self.module_of(parent)
        }
    }
}

struct Builder<'a> {
    index: &'a mut Index,
    number: usize,
    source: &'a Source<'a>,
}

impl Builder<'_> {
    fn add(
        &mut self,
        parent: Id,
        kind: Kind,
        range: Option<Range<usize>>,
        code: TokenStream,
    ) -> Id {
        let id = self.index.units.len();
        self.index.units.push(Unit {
            kind,
            source: self.number,
            parent,
            range,
            mentions: Vec::new(),
        });
        self.set_code(id, code);
        id
    }

    fn set_code(&mut self, id: Id, code: TokenStream) {
        let found = mentions(code);
        for mention in &found {
            // Treated as if it stood in the module, which can only keep too much.
            if let Mention::Import(import) = mention {
                self.import(self.index.module_of(id), import.clone());
            }
        }
        self.index.units[id].mentions = found;
    }

    fn bind(&mut self, module: Id, name: impl ToString, id: Id) {
        self.index.names.entry((module, name.to_string())).or_default().push(id);
    }

    fn import(&mut self, module: Id, import: Import) -> Id {
        let id = self.add(module, Kind::Import(import.clone()), None, TokenStream::new());
        self.bind(module, import.name.as_deref().unwrap_or("*"), id);
        self.index.units[id].mentions.push(Mention::Import(import));
        id
    }

    fn items(&mut self, module: Id, items: Vec<Item>) {
        for item in items {
            self.item(module, item);
        }
    }

    fn item(&mut self, module: Id, item: Item) {
        let code = item.to_token_stream();
        let range = Some(range_of(&code));
        let (kind, name) = match item {
            Item::Mod(item) => {
                let id = self.add(module, Kind::Module, range, TokenStream::new());
                self.bind(module, item.ident, id);
                return self.items(id, item.content.map(|(_, items)| items).unwrap_or_default());
            }
            Item::Use(item) => {
                let ids = imports::flatten(&item.tree)
                    .into_iter()
                    .map(|import| self.import(module, import))
                    .collect();
                return self.index.declarations.push((self.number, item, ids));
            }
            Item::Trait(item) => return self.trait_(module, range, item),
            Item::Impl(item) => return self.impl_(module, range, item),
            Item::Macro(item) => return self.macro_(module, range, item),
            Item::Fn(item) => (Kind::Value, item.sig.ident),
            Item::Const(item) => (Kind::Value, item.ident),
            Item::Static(item) => (Kind::Value, item.ident),
            Item::Struct(item) => (Kind::Type, item.ident),
            Item::Enum(item) => (Kind::Type, item.ident),
            Item::Union(item) => (Kind::Type, item.ident),
            Item::Type(item) => (Kind::Alias, item.ident),
            _ => {
                self.add(module, Kind::Impl(vec![Vec::new()]), range, code);
                return;
            }
        };
        let id = self.add(module, kind, range, code);
        self.forget_own_name(id, &name);
        self.bind(module, name, id);
    }

    /// `fn name` in a unit's own header is no use of a method of that name.
    fn forget_own_name(&mut self, id: Id, name: &syn::Ident) {
        let found = &mut self.index.units[id].mentions;
        if let Some(own) = found
            .iter()
            .position(|mention| matches!(mention, Mention::Member(member) if name == member))
        {
            found.remove(own);
        }
    }

    fn member(&mut self, parent: Id, name: &syn::Ident, code: TokenStream) {
        let id = self.add(parent, Kind::Member(name.to_string()), Some(range_of(&code)), code);
        self.forget_own_name(id, name);
    }

    fn is_drawing_method(&self, trait_name: Option<&syn::Ident>, method: &syn::Ident) -> bool {
        let knows_backtrack = self.source.package.name == "backtrack"
            || self.source.dependencies.contains_key("backtrack");
        knows_backtrack
            && trait_name.is_some_and(|name| name == "Search")
            && DRAWING_METHODS.iter().any(|name| method == name)
    }

    fn trait_(&mut self, module: Id, range: Option<Range<usize>>, mut item: syn::ItemTrait) {
        let id = self.add(module, Kind::Trait(Vec::new()), range, TokenStream::new());
        let (name, mut methods) = (item.ident.clone(), Vec::new());
        item.items.retain(|inner| {
            let TraitItem::Fn(method) = inner else { return true };
            methods.push(method.sig.ident.to_string());
            let optional = self.source.origin == Origin::ThirdParty
                || self.is_drawing_method(Some(&name), &method.sig.ident);
            let separate = optional && method.default.is_some();
            if separate {
                self.member(id, &method.sig.ident, method.to_token_stream());
            }
            !separate
        });
        self.index.units[id].kind = Kind::Trait(methods);
        self.set_code(id, item.to_token_stream());
        self.bind(module, name, id);
    }

    fn impl_(&mut self, module: Id, range: Option<Range<usize>>, mut item: syn::ItemImpl) {
        let (implemented, own_type) =
            (item.trait_.as_ref().map(|(_, path, _)| path), &item.self_ty);
        let mut header = mentions(quote!(#implemented, #own_type));
        let is_parameter =
            |name: &String| item.generics.type_params().any(|parameter| parameter.ident == name);
        header.retain(|mention| matches!(mention, Mention::Path(path) if !is_parameter(&path[0])));

        let only_functions = item.items.iter().all(|inner| matches!(inner, ImplItem::Fn(_)));
        let divisible =
            implemented.is_none() && only_functions && self.source.origin != Origin::Solution;
        let trait_name =
            implemented.and_then(|path| path.segments.last()).map(|last| last.ident.clone());
        let id = self.add(
            module,
            if divisible { Kind::Methods(header) } else { Kind::Impl(vec![header]) },
            range,
            TokenStream::new(),
        );
        item.items.retain(|inner| match inner {
            ImplItem::Fn(method)
                if divisible || self.is_drawing_method(trait_name.as_ref(), &method.sig.ident) =>
            {
                self.member(id, &method.sig.ident, method.to_token_stream());
                false
            }
            _ => true,
        });
        self.set_code(id, item.to_token_stream());
    }

    fn macro_(&mut self, module: Id, range: Option<Range<usize>>, item: syn::ItemMacro) {
        let Some(name) = &item.ident else { return self.macro_call(module, range, &item.mac) };
        let id = self.add(module, Kind::Macro(item.mac.tokens.clone()), range, TokenStream::new());
        let mut rules = Tokens::new(item.mac.tokens);
        if let Some((start, openings)) =
            generated::catch_all(&rules).filter(|_| self.source.origin == Origin::ThirdParty)
        {
            let rule: TokenStream = rules.0.drain(start..).collect();
            let rule = self.add(id, Kind::Macro(TokenStream::new()), Some(range_of(&rule)), rule);
            self.index.catch_alls.insert(id, (rule, openings));
        }
        self.set_code(id, rules.0.into_iter().collect());
        self.index.macros.entry((self.number, name.to_string())).or_default().push(id);
        let exported = item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export"));
        self.bind(if exported { ROOT } else { module }, name, id);
    }

    fn macro_call(&mut self, module: Id, range: Option<Range<usize>>, call: &syn::Macro) {
        let name = call.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
        let definition = self.index.macros.get(&(self.number, name)).and_then(|ids| ids.last());
        let rules = definition.and_then(|&id| match &self.index.units[id].kind {
            Kind::Macro(rules) => Some(rules.clone()),
            _ => None,
        });
        let made = generated::by_macro(rules, call.tokens.clone());
        let id = self.add(module, Kind::Impl(made.headers), range, call.to_token_stream());
        for name in made.names {
            self.bind(module, name, id);
        }
    }
}
