//! Rewrites the crates' paths for a file in which every inlined crate is a module at the root.

use super::crates::{Crate, Linkage, hidden_name};
use super::globals;
use super::imports::{self, Import};
use super::lexical::{free_name, has_attribute};
use super::outline;
use super::paths::{self, Word, WordRole};
use super::scopes::Scopes;
use crate::project::source::{Edits, range_of};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::{self, Visit};

pub fn link(crates: &mut [Crate]) -> syn::Result<()> {
    crates[0].text = drop_redundant_imports(&crates[0])?;
    // Parsing is most of a bundle's time, so all steps share one tree for each crate.
    let (mut files, mut words) = (Vec::new(), Vec::new());
    for (index, own) in crates.iter_mut().enumerate() {
        let stream: TokenStream = own.text.parse()?;
        words.push(paths::words(stream.clone()));
        let file = outline::parse(stream, &own.text)?;
        own.exported_macros = globals::exported_macros(&file);
        globals::add_aliases(own, index, &file);
        files.push(file);
    }
    let scopes = Scopes::new(crates, &files);
    let modules = module_names(crates, &scopes);

    let (mut texts, mut hoisted) = (Vec::new(), BTreeSet::new());
    for (index, own) in crates.iter().enumerate() {
        let mut linker = Linker {
            crates,
            index,
            modules: &modules,
            scopes: &scopes,
            words: &words[index],
            edits: Edits::new(&own.text),
            adopted: BTreeMap::new(),
            hoisted: &mut hoisted,
            depth: 0,
        };
        linker.visit_file(&files[index]);
        texts.push(linker.finish());
    }
    texts[0].extend(hoisted);
    for ((own, text), module) in crates.iter_mut().zip(texts).zip(modules) {
        (own.text, own.module) = (text, module);
    }
    Ok(())
}

/// `use proconio;` clashes with `mod proconio`, as `use leetcode::TreeNode;` does with the site's own.
fn drop_redundant_imports(solution: &Crate) -> syn::Result<String> {
    let is_redundant = |Import { path, name }: &Import| match path
        .first()
        .and_then(|first| solution.dependencies.get(first))
    {
        Some(Linkage::Inlined(_)) => path.len() == 1 && name.as_ref() == path.first(),
        Some(Linkage::Root) => name.is_none() || name.as_ref() == path.last(),
        _ => false,
    };
    let mut edits = Edits::new(&solution.text);
    for item in &syn::parse_str::<syn::File>(&solution.text)?.items {
        if let syn::Item::Use(declaration) = item {
            imports::retain(declaration, &mut edits, |import| !is_redundant(&import));
        }
    }
    Ok(edits.apply())
}

/// A name for each crate's module that nothing else has at the root.
fn module_names(crates: &[Crate], scopes: &Scopes) -> Vec<String> {
    let mut names = vec![String::new()];
    for (index, library) in crates.iter().enumerate().skip(1) {
        let is_taken = |name: &str| {
            let means_another = |it: &Linkage| *it != Linkage::Inlined(index);
            names.iter().any(|it| it == name)
                || scopes.is_taken(name)
                || crates[0].dependencies.get(name).is_some_and(means_another)
        };
        names.push(free_name(&library.module, &library.module, is_taken));
    }
    names
}

struct Linker<'a> {
    crates: &'a [Crate],
    index: usize,
    modules: &'a [String],
    scopes: &'a Scopes<'a>,
    words: &'a [Word],
    edits: Edits<'a>,
    /// The macros that `#[macro_use]` made global, each with its module.
    adopted: BTreeMap<&'a str, &'a str>,
    /// Declarations of libraries that may stand only at the root.
    hoisted: &'a mut BTreeSet<String>,
    /// Of the module being visited.
    depth: usize,
}

impl<'a> Linker<'a> {
    fn own(&self) -> &'a Crate {
        &self.crates[self.index]
    }

    fn has(&self, name: &str, role: WordRole) -> bool {
        self.words.iter().any(|word| word.name == name && word.role == role)
    }

    fn hidden_name(&self, name: &str) -> String {
        hidden_name(&self.modules[self.index], name)
    }

    fn finish(mut self) -> String {
        for word in self.words {
            if let Some(replacement) = self.replacement(word) {
                self.edits.replace(word.range.clone(), replacement);
            }
        }
        let exported = self.own().exported_macros.iter().filter(|_| self.own().is_library());
        let exports: String = exported
            .map(|(name, cfg)| {
                format!("\n{cfg}pub use crate::{} as {name};\n", self.hidden_name(name))
            })
            .collect();
        self.edits.apply() + &exports
    }

    fn replacement(&self, word: &Word) -> Option<String> {
        let (name, own, module) = (word.name.as_str(), self.own(), &self.modules[self.index]);
        let exported =
            || own.is_library() && own.exported_macros.iter().any(|(exported, _)| exported == name);
        match word.role {
            WordRole::MacroDefinition => exported().then(|| self.hidden_name(name)),
            WordRole::MacroCall if exported() => Some(format!("crate::{module}::{name}")),
            WordRole::MacroCall => self.macro_path(word),
            _ if own.is_library() && name == "crate" => Some(format!("crate::{module}")),
            role => {
                let dependency = own.dependencies.get(name)?;
                let is_in_scope = |index: usize| {
                    let at_root = !word.nested && !own.is_library();
                    role == WordRole::PathStart && at_root && self.modules[index] == name
                };
                let path = match dependency {
                    Linkage::Inlined(index) if is_in_scope(*index) => return None,
                    Linkage::Provided(real) if real == name => return None,
                    dependency => self.path_of(dependency),
                };
                (!self.scopes.hides(self.index, word)).then_some(path)
            }
        }
    }

    fn path_of(&self, dependency: &Linkage) -> String {
        match dependency {
            Linkage::Root => "crate".to_owned(),
            Linkage::Provided(real) => format!("::{real}"),
            Linkage::Standard(real) => (*real).to_owned(),
            Linkage::Inlined(index) => format!("crate::{}", self.modules[*index]),
        }
    }

    fn macro_path(&self, call: &Word) -> Option<String> {
        let (name, module) = self.adopted.get_key_value(call.name.as_str())?;
        (call.nested || self.own().is_library()).then(|| format!("crate::{module}::{name}"))
    }

    /// For `#[macro_use] extern crate`, notes the macros in use and returns an import of them.
    fn adopt_macros(&mut self, library: usize, imported: &[String]) -> String {
        let (module, mut names) = (&self.modules[library], BTreeSet::new());
        for (name, _) in &self.crates[library].exported_macros {
            if self.has(name, WordRole::MacroCall) && !self.has(name, WordRole::MacroDefinition) {
                self.adopted.insert(name, module);
                names.extend((!imported.contains(name)).then_some(name.as_str()));
            }
        }
        match names.is_empty() {
            true => String::new(),
            false => format!("use crate::{module}::{{{}}};", Vec::from_iter(names).join(", ")),
        }
    }

    /// Turns an `extern crate` into imports, unless it can stay as it is.
    fn declare(&mut self, item: &syn::ItemExternCrate, imported: &[String]) {
        let name = item.rename.as_ref().map_or(&item.ident, |(_, alias)| alias).to_string();
        let macro_use = has_attribute(&item.attrs, "macro_use");
        let (own, at_root) = (self.own(), self.depth == 0);
        let import = |path: &str| format!("{} use {path} as {name};", item.vis.to_token_stream());
        let key = if item.ident == "self" { name.clone() } else { item.ident.to_string() };
        let imports = match own.dependencies.get(&key) {
            Some(Linkage::Root) => String::new(),
            Some(dependency @ Linkage::Inlined(index)) => {
                let is_there = at_root && !own.is_library() && self.modules[*index] == name;
                let module =
                    if is_there { String::new() } else { import(&self.path_of(dependency)) };
                module
                    + &if macro_use { self.adopt_macros(*index, imported) } else { String::new() }
            }
            Some(Linkage::Provided(real)) if own.is_library() || *real != key => {
                let global = format!("\n#[macro_use]\nextern crate {real} as _;\n");
                self.hoisted.extend(macro_use.then_some(global));
                import(&format!("::{real}"))
            }
            Some(Linkage::Standard(real)) => import(&format!("::{real}")),
            None if own.is_library() && at_root => import(&format!("::{key}")),
            _ => return,
        };
        match imports.trim() {
            "" => self.edits.remove(range_of(item)),
            imports => self.edits.replace(range_of(item), imports),
        }
    }
}

impl Visit<'_> for Linker<'_> {
    fn visit_file(&mut self, file: &syn::File) {
        // Only its `allow`s suit a module too.
        let for_crates = file.attrs.iter().filter(|attribute| !attribute.path().is_ident("allow"));
        if self.own().is_library() {
            for_crates.for_each(|attribute| self.edits.remove(range_of(attribute)));
        } else if self.crates.len() > 1 {
            // Unlike `forbid`, `deny` lets the libraries be exempted.
            let forbidding = for_crates.map(|it| it.path()).filter(|it| it.is_ident("forbid"));
            forbidding.for_each(|word| self.edits.replace(range_of(word), "deny"));
        }
        let imported: Vec<String> = imports::at_root(file).filter_map(|it| it.name).collect();
        for item in &file.items {
            match item {
                syn::Item::ExternCrate(item) => self.declare(item, &imported),
                item => self.visit_item(item),
            }
        }
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        self.depth += 1;
        self.declare(item, &[]);
        self.depth -= 1;
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.visit_visibility(&module.vis);
        self.depth += 1;
        let items = module.content.iter().flat_map(|(_, items)| items);
        items.for_each(|item| visit::visit_item(self, item));
        self.depth -= 1;
    }

    /// A library's `pub(crate)` must not open anything to the solution: such a method would win
    /// over a trait's of the same name.
    fn visit_vis_restricted(&mut self, visibility: &syn::VisRestricted) {
        if self.own().is_library() && visibility.path.is_ident("crate") {
            let narrower = match self.depth {
                0 => "pub(self)".to_owned(),
                1 => "pub(super)".to_owned(),
                _ => format!("pub(in crate::{})", self.modules[self.index]),
            };
            self.edits.replace(range_of(visibility), narrower);
        }
    }
}
