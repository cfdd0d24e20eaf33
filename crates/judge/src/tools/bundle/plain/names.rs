//! What a crate's words mean in proconio and judge-io. An import counts for the whole crate, and
//! whatever that leaves in doubt has no plain form.

use super::items::{ITEMS, InputCrate, Item, item_at};
use super::orphans::WordCounts;
use crate::project::source::{Edits, File, Tokens, each_level, range_of};
use crate::tools::bundle::imports::{self, Import};
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::Visit;

/// How a library names the file's root until it is linked.
pub const ROOT_ALIAS: &str = "__root";

/// By the names that a crate has for them.
pub type InputCrates = BTreeMap<String, InputCrate>;

#[derive(Clone, Copy)]
pub struct Meaning {
    pub source: InputCrate,
    /// `None` for one that has no plain form.
    pub item: Option<Item>,
    /// How many of the path's names it took: `Output::new` means `Output`.
    pub length: usize,
}

pub struct Names<'a> {
    /// Only judge-io goes, and its rules become proconio's own forms.
    pub keeps_proconio: bool,
    pub sources: &'a InputCrates,
    /// Each name with its path inside its source.
    bound: BTreeMap<String, (InputCrate, Vec<String>)>,
    /// Each with whether it stands at the crate's root.
    declarations: Vec<(&'a syn::ItemUse, bool)>,
}

#[derive(Default)]
struct Declarations<'a> {
    uses: Vec<&'a syn::ItemUse>,
    crates: Vec<&'a syn::ItemExternCrate>,
}

impl<'a> Visit<'a> for Declarations<'a> {
    fn visit_item_use(&mut self, declaration: &'a syn::ItemUse) {
        self.uses.push(declaration);
    }

    fn visit_item_extern_crate(&mut self, declaration: &'a syn::ItemExternCrate) {
        self.crates.push(declaration);
    }
}

impl<'a> Names<'a> {
    pub fn of(file: &'a File, sources: &'a InputCrates, keeps_proconio: bool) -> Option<Self> {
        let mut found = Declarations::default();
        found.visit_file(&file.syntax);
        let at_root = |declaration| {
            let mut items = file.syntax.items.iter();
            items.any(|item| matches!(item, syn::Item::Use(it) if std::ptr::eq(it, declaration)))
        };
        let declarations = found.uses.iter().map(|&it| (it, at_root(it))).collect();
        let bound = sources.iter().map(|(name, &source)| (name.clone(), (source, Vec::new())));
        let mut names = Self { keeps_proconio, sources, bound: bound.collect(), declarations };

        let (mut opened, mut own) = (Vec::new(), defined_names(file));
        for declaration in found.crates {
            if let Some(&source) = sources.get(&declaration.ident.to_string()) {
                declaration.rename.is_none().then_some(())?;
                let opens = declaration.attrs.iter().any(|it| it.path().is_ident("macro_use"));
                opened.extend(opens.then(|| (source, Vec::new())));
            }
        }
        let (mut imported_again, words) = (Vec::new(), WordCounts::new(file.tokens.clone()));
        for declaration in found.uses {
            for Import { path, name } in imports::flatten(&declaration.tree) {
                let Some((source, inside)) = names.expand(&path, true) else {
                    let is_own = |first: &String| ["crate", "super", "self"].contains(&&**first);
                    imported_again.extend(path.last().cloned().filter(|_| is_own(&path[0])));
                    own.extend(name);
                    continue;
                };
                let is_private = matches!(declaration.vis, syn::Visibility::Inherited);
                // People's templates import more than each solution uses.
                let is_idle = name.as_ref().is_some_and(|name| words.of(name) == 1);
                let is_plain = is_private && (is_idle || item_at(source, &inside).is_some());
                (is_plain || !names.replaces(source)).then_some(())?;
                match name {
                    Some(name) => drop(names.bound.insert(name, (source, inside))),
                    None => opened.push((source, inside)),
                }
            }
        }
        let is_in_doubt = |name: &String| match names.meaning(std::slice::from_ref(name)) {
            Some(Meaning { source, .. }) if !names.replaces(source) => false,
            Some(Meaning { item: Some(Item::Input | Item::ReadValue), .. }) => {
                own.contains(&format!("{name}!")) || imported_again.contains(name)
            }
            _ => own.contains(&format!("mod {name}")) || imported_again.contains(name),
        };
        (!names.bound.keys().any(is_in_doubt)).then_some(())?;
        opened.into_iter().for_each(|(source, module)| names.open(source, &module, &own));
        Some(names)
    }

    /// Binds what a glob brings, unless the crate has `own` things of those names.
    fn open(&mut self, source: InputCrate, module: &[String], own: &BTreeSet<String>) {
        let known =
            ITEMS.iter().filter(|(of, ..)| *of == source).map(|&(_, path, item)| (path, item));
        for (path, item) in known.chain([("source", Item::Module)]) {
            let path: Vec<String> = path.split("::").map(str::to_owned).collect();
            let Some([name]) = path.strip_prefix(module) else { continue };
            let is_macro = matches!(item, Item::Input | Item::ReadValue);
            let spellings = [name.clone(), format!("mod {name}")];
            let is_hidden = match is_macro {
                true => own.contains(&format!("{name}!")),
                false => spellings.iter().any(|spelling| own.contains(spelling)),
            };
            if !is_hidden {
                self.bound.entry(name.clone()).or_insert((source, path));
            }
        }
    }

    pub fn replaces(&self, source: InputCrate) -> bool {
        source == InputCrate::JudgeIo || !self.keeps_proconio
    }

    /// A path can go on only through a module or a type: `input::parse` is the user's own.
    fn expand(&self, path: &[String], is_import: bool) -> Option<(InputCrate, Vec<String>)> {
        let (first, rest) = path.split_first()?;
        let (source, start) = self.bound.get(first)?;
        let is_container = matches!(item_at(*source, start), None | Some(Item::Module));
        let goes_on = is_container || (!is_import && start == &["Output"]);
        (goes_on || (rest.is_empty() && !is_import)).then(|| (*source, [start, rest].concat()))
    }

    pub fn meaning(&self, path: &[String]) -> Option<Meaning> {
        let (source, inside) = self.expand(path, false)?;
        Some(match inside.split_first() {
            Some((first, members)) if first == "Output" => {
                Meaning { source, item: Some(Item::Output), length: path.len() - members.len() }
            }
            _ => Meaning { source, item: item_at(source, &inside), length: path.len() },
        })
    }

    pub fn item(&self, path: &syn::Path) -> Option<Item> {
        let path: Vec<String> = path.segments.iter().map(|step| step.ident.to_string()).collect();
        self.meaning(&path)?.item
    }

    pub fn starts_an_import(&self, tokens: &Tokens, at: isize) -> bool {
        let is_here = |it: &syn::ItemUse| range_of(&it.use_token) == tokens.range(at, at);
        tokens.is_word(at, "use") && self.declarations.iter().any(|(it, _)| is_here(it))
    }

    /// Leaves only the imports that lead to a helper in use, which the linker points at the root.
    pub fn drop_imports(&self, used: &BTreeSet<Item>, is_library: bool, edits: &mut Edits) {
        for &(declaration, at_root) in &self.declarations {
            let stays = |Import { path, name }: Import| {
                let expanded =
                    self.expand(&path, true).filter(|(source, _)| self.replaces(*source));
                let Some((source, inside)) = expanded else { return true };
                let is_at_hand = at_root && !is_library;
                let leads_to = |helper: &str| match &name {
                    Some(name) => inside == [helper] && !(is_at_hand && name == helper),
                    None => inside.is_empty() && !is_at_hand,
                };
                let mut items =
                    ITEMS.iter().filter(|(of, _, it)| *of == source && used.contains(it));
                items.any(|(.., item)| item.helper().is_some_and(leads_to))
            };
            let kept: Vec<bool> =
                imports::flatten(&declaration.tree).into_iter().map(stays).collect();
            imports::retain(declaration, &kept, edits);
        }
    }
}

/// A macro as `name!`, and a module as `mod name`.
fn defined_names(file: &File) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    each_level(file.tokens.clone(), &mut |tokens| {
        for (at, _) in tokens.iter() {
            names.extend(match tokens.word(at).as_deref() {
                Some("macro_rules") => tokens.word(at + 2).map(|name| name + "!"),
                Some("mod") => tokens.word(at + 1).map(|name| format!("mod {name}")),
                Some("fn" | "struct" | "enum") => tokens.word(at + 1),
                _ => None,
            });
        }
    });
    names
}
