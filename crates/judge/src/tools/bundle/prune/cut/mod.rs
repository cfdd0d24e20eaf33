//! Cuts the crates' items into units.

mod macro_units;

use super::effects::{self, effects};
use super::index::{CodeUnit, Id, Index, Kind, ROOT};
use super::macros::Macros;
use super::mentions::{NameMention, mentions};
use crate::project::source::range_of;
use crate::tools::bundle::crates::{Crate, Origin};
use crate::tools::bundle::imports::{self, Import};
use crate::tools::bundle::{lexical, outline};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{ForeignItem, ImplItem, Item, TraitItem};

pub fn index(crates: &[Crate]) -> syn::Result<Index> {
    let files = crates.iter().map(|each| outline::parse(each.text.parse()?, &each.text));
    let files: Vec<syn::File> = files.collect::<syn::Result<_>>()?;
    let macros = Macros::new(crates, &files);
    let mut cutter = Cutter { index: Index::default(), crates, owner: 0, macros, expansions: 0 };
    for (owner, file) in files.into_iter().enumerate() {
        cutter.owner = owner;
        let root = cutter.add(ROOT, Kind::Module);
        if crates[owner].is_library() {
            cutter.bind(ROOT, &crates[owner].module, root);
        }
        cutter.index.roots.push(root);
        file.items.into_iter().for_each(|item| cutter.item(root, item));
        cutter.macros.in_scope.clear();
    }
    Ok(cutter.index)
}

struct Cutter<'a> {
    index: Index,
    crates: &'a [Crate],
    owner: usize,
    macros: Macros,
    /// How many macro calls the current item is inside.
    expansions: usize,
}

impl Cutter<'_> {
    fn origin(&self) -> Origin {
        self.crates[self.owner].origin
    }

    /// Notes where `code` stands in the crate's text, unless a macro made it.
    fn set_place(&mut self, id: Id, code: &impl ToTokens) {
        self.index.units[id].range = (self.expansions == 0).then(|| range_of(code));
    }

    fn add(&mut self, parent: Id, kind: Kind) -> Id {
        self.index.units.push(CodeUnit {
            headers: if matches!(kind, Kind::Opaque) { vec![Vec::new()] } else { Vec::new() },
            kind,
            owner: self.owner,
            parent,
            range: None,
            mentions: Vec::new(),
            acts: false,
            tied: Vec::new(),
            is_private: true,
            in_body: false,
        });
        self.index.units.len() - 1
    }

    fn set_mentions(&mut self, id: Id, code: TokenStream) {
        let found = mentions(code);
        for mention in &found {
            // Treated as if it stood in the module, which can only keep too much.
            if let NameMention::Import(import) = mention {
                let import = self.import(self.index.module_of(id), import.clone());
                self.index.units[import].in_body = true;
            }
        }
        self.index.units[id].mentions = found;
    }

    fn set_code(&mut self, id: Id, code: TokenStream) {
        self.set_place(id, &code);
        let mut found = effects(code.clone());
        self.macros.add_effects(&mut found);
        self.index.units[id].headers.extend(found.headers);
        self.index.units[id].acts = found.acts;
        self.set_mentions(id, code);
    }

    fn bind(&mut self, module: Id, name: impl ToString, id: Id) {
        self.index.names.entry((module, name.to_string())).or_default().push(id);
    }

    fn import(&mut self, module: Id, import: Import) -> Id {
        let id = self.add(module, Kind::Import(import.clone()));
        self.bind(module, import.name.as_deref().unwrap_or("*"), id);
        self.index.units[id].mentions.push(NameMention::Import(import));
        id
    }

    fn item(&mut self, module: Id, item: Item) {
        let item = match item {
            Item::Mod(item) => return self.module(module, item),
            Item::Use(item) => return self.declaration(module, item),
            Item::Trait(item) => return self.trait_(module, item),
            Item::Impl(item) => return self.impl_(module, item),
            Item::Macro(item) => return self.macro_(module, item),
            undivided => undivided,
        };
        let code = item.to_token_stream();
        let (kind, names) = match item {
            Item::Const(item) if item.ident == "_" => (Kind::Impl, Vec::new()),
            Item::Fn(item) => (Kind::Value, vec![item.sig.ident]),
            Item::Const(item) => (Kind::Value, vec![item.ident]),
            Item::Static(item) => (Kind::Value, vec![item.ident]),
            Item::Struct(item) => (Kind::Type, vec![item.ident]),
            Item::Enum(item) => (Kind::Type, vec![item.ident]),
            Item::Union(item) => (Kind::Type, vec![item.ident]),
            Item::Type(item) if effects::is_computed(&item.ty) => (Kind::Value, vec![item.ident]),
            Item::Type(item) => (Kind::Alias, vec![item.ident]),
            Item::ExternCrate(item) if self.origin() != Origin::Solution => {
                (Kind::Value, vec![item.rename.map_or(item.ident, |(_, alias)| alias)])
            }
            Item::ForeignMod(block) => {
                (Kind::Impl, block.items.into_iter().filter_map(foreign_name).collect())
            }
            _ => (Kind::Opaque, Vec::new()),
        };
        let stays_with_its_crate = matches!(kind, Kind::Impl);
        let id = self.add(module, kind);
        self.index.units[id].headers.extend(stays_with_its_crate.then(Vec::new));
        self.set_code(id, code);
        for name in names {
            self.forget_own_name(id, &name);
            self.bind(module, name, id);
        }
    }

    fn module(&mut self, parent: Id, mut item: syn::ItemMod) {
        // The braces are enough to tell its place, and cost far less.
        let items = item.content.as_mut().map(|(_, items)| std::mem::take(items));
        let id = self.add(parent, Kind::Module);
        self.set_place(id, &item);
        self.bind(parent, item.ident, id);
        let macros_before = self.macros.in_scope.len();
        items.into_iter().flatten().for_each(|item| self.item(id, item));
        if !lexical::has_attribute(&item.attrs, "macro_use") {
            self.macros.in_scope.truncate(macros_before);
        }
    }

    fn declaration(&mut self, module: Id, item: syn::ItemUse) {
        let imports = imports::flatten(&item.tree).into_iter();
        let ids: Vec<Id> = imports.map(|import| self.import(module, import)).collect();
        for &id in &ids {
            self.index.units[id].is_private = matches!(item.vis, syn::Visibility::Inherited);
        }
        if self.expansions == 0 {
            self.index.declarations.push((self.owner, item, ids));
        }
    }

    /// `fn name` in a unit's own header is no use of a method of that name.
    fn forget_own_name(&mut self, id: Id, name: &syn::Ident) {
        let found = &mut self.index.units[id].mentions;
        let is_own =
            |mention: &NameMention| matches!(mention, NameMention::Definition(own) if name == own);
        if let Some(own) = found.iter().position(is_own) {
            found.remove(own);
        }
    }

    fn member(&mut self, parent: Id, name: &syn::Ident, code: TokenStream) {
        let id = self.add(parent, Kind::Member(name.to_string()));
        self.set_code(id, code);
        self.forget_own_name(id, name);
    }

    fn is_drawing_method(&self, trait_name: Option<&syn::Ident>, method: &syn::Ident) -> bool {
        let known = self.crates[self.owner].inlined().chain([self.owner]);
        let mut tables = known.filter_map(|index| self.crates[index].special().drawing_methods);
        tables.any(|(owner, methods)| {
            trait_name.is_some_and(|name| name == owner)
                && methods.iter().any(|name| method == name)
        })
    }

    fn trait_(&mut self, module: Id, mut item: syn::ItemTrait) {
        let members = item.items.iter().filter_map(|inner| match inner {
            TraitItem::Fn(method) => Some(Some(method.sig.ident.to_string())),
            TraitItem::Const(constant) => Some(Some(constant.ident.to_string())),
            TraitItem::Type(_) => None,
            _ => Some(None),
        });
        let name = item.ident.clone();
        let id = self.add(module, Kind::Trait(name.to_string(), members.collect()));
        item.items.retain(|inner| {
            let TraitItem::Fn(method) = inner else { return true };
            let optional = self.origin() == Origin::ThirdParty
                || self.is_drawing_method(Some(&name), &method.sig.ident);
            let separate = optional && method.default.is_some();
            if separate {
                self.member(id, &method.sig.ident, method.to_token_stream());
            }
            !separate
        });
        self.set_code(id, item.to_token_stream());
        self.bind(module, name, id);
    }

    fn impl_(&mut self, module: Id, mut item: syn::ItemImpl) {
        let header = effects::subjects_of(&item);
        let only_functions = item.items.iter().all(|inner| matches!(inner, ImplItem::Fn(_)));
        let divisible =
            item.trait_.is_none() && only_functions && self.origin() != Origin::Solution;
        let implemented = item.trait_.as_ref().and_then(|(path, _)| path.segments.last());
        let trait_name = implemented.map(|last| last.ident.clone());
        let kind = if divisible { Kind::Methods(header.clone()) } else { Kind::Impl };
        let id = self.add(module, kind);
        self.index.units[id].headers.extend((!divisible).then_some(header));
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
}

fn foreign_name(item: ForeignItem) -> Option<syn::Ident> {
    match item {
        ForeignItem::Fn(function) => Some(function.sig.ident),
        ForeignItem::Static(variable) => Some(variable.ident),
        _ => None,
    }
}
