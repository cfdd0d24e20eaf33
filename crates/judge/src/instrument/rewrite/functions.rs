//! The functions, types and statics of a crate.

use super::mentions::bindings;
use super::syntax::{is_among, is_test, words};
use crate::project::source::{File, Tokens, range_of};
use quote::ToTokens;
use std::ops::Range;
use syn::visit::{self, Visit};

/// Types that cannot change behind `&`, unless what they hold can.
const PLAIN_TYPES: &str = "Vec VecDeque HashMap HashSet BTreeMap BTreeSet BinaryHeap String Option \
    Box Rc Arc Reverse Range RangeInclusive Self LazyLock OnceLock Lazy";

/// Where an item is declared.
#[derive(Clone, Default)]
pub struct Scope {
    pub file: usize,
    pub module: Vec<String>,
    /// The block around an item inside a function.
    pub block: Option<Range<usize>>,
}

impl Scope {
    /// Whether `function` can name an item of this scope with no path.
    pub fn reaches(&self, function: &OwnFunction) -> bool {
        let holds = |block: &Range<usize>| block.contains(&function.body_range.start);
        (self.file, &self.module) == (function.scope.file, &function.scope.module)
            && self.block.as_ref().is_none_or(holds)
    }
}

pub struct OwnFunction<'a> {
    pub name: String,
    /// The type of its `impl`, or its trait.
    pub owner: Option<String>,
    pub implements_trait: bool,
    pub scope: Scope,
    pub attributes: &'a [syn::Attribute],
    pub signature: &'a syn::Signature,
    pub body: &'a syn::Block,
    pub body_range: Range<usize>,
    /// Where its first attribute or keyword starts.
    pub start: usize,
}

impl OwnFunction<'_> {
    /// As in `dfs` or `Solution::dfs`.
    pub fn full_name(&self) -> String {
        self.owner.as_ref().map_or(self.name.clone(), |owner| format!("{owner}::{}", self.name))
    }
}

pub struct OwnType<'a> {
    pub name: String,
    pub scope: Scope,
    pub fields: Vec<&'a syn::Field>,
    /// Whether a reference can be taken to each field by its name.
    pub is_plain_struct: bool,
}

/// A function, a closure in a variable, or a macro.
pub struct Callable<'a> {
    /// That of a macro ends in `!`.
    pub name: String,
    /// Each with its name, if it has just one.
    pub parameters: Vec<Option<String>>,
    pub scope: Scope,
    pub code: &'a dyn ToTokens,
    /// Whether it can name the variables around it.
    pub sees_variables: bool,
}

#[derive(Default)]
pub struct Items<'a> {
    pub callables: Vec<Callable<'a>>,
    pub functions: Vec<OwnFunction<'a>>,
    pub types: Vec<OwnType<'a>>,
    pub statics: Vec<(&'a syn::ItemStatic, Scope)>,
    aliases: Vec<&'a syn::ItemType>,
}

impl<'a> Items<'a> {
    pub fn of(files: &'a [File]) -> Self {
        let mut finder = Finder::default();
        for (index, file) in files.iter().enumerate() {
            finder.scope = Scope { file: index, module: file.module.clone(), block: None };
            finder.visit_file(&file.syntax);
        }
        finder.items
    }

    pub fn type_named(&self, name: &str) -> Option<&OwnType<'a>> {
        self.types.iter().find(|known| known.name == name)
    }

    /// Whether a type with these words may change behind `&`. One that is not known may.
    pub fn may_hold_cell(&self, ty: &[String]) -> bool {
        let (mut due, mut seen) = (ty.to_vec(), Vec::new());
        while let Some(name) = due.pop() {
            let is_constant = name.len() > 1 && !name.contains(char::is_lowercase);
            let is_type = name.starts_with(char::is_uppercase) && !is_constant;
            if !is_type || is_among(PLAIN_TYPES, &name) || seen.contains(&name) {
                continue;
            }
            match (self.type_named(&name), self.aliases.iter().find(|it| it.ident == name)) {
                (Some(known), _) => due.extend(known.fields.iter().flat_map(|it| words(&it.ty))),
                (None, Some(alias)) => due.extend(words(&alias.ty)),
                // A lone capital between brackets is most often a length.
                (None, None) if ty.windows(2).any(|it| it[0] == ";" && it[1] == name) => {}
                (None, None) => return true,
            }
            seen.push(name);
        }
        false
    }
}

/// The name of each parameter that is a plain variable.
pub fn parameter_names(signature: &syn::Signature) -> Vec<Option<String>> {
    let name = |input: &syn::FnArg| match input {
        syn::FnArg::Receiver(_) => Some("self".to_owned()),
        syn::FnArg::Typed(typed) => match &*typed.pat {
            syn::Pat::Ident(plain) => Some(plain.ident.to_string()),
            _ => None,
        },
    };
    signature.inputs.iter().map(name).collect()
}

/// The last name of a path type, behind any references.
pub fn type_name(ty: &syn::Type) -> Option<String> {
    match ty {
        syn::Type::Path(path) => Some(path.path.segments.last()?.ident.to_string()),
        syn::Type::Reference(reference) => type_name(&reference.elem),
        _ => None,
    }
}

#[derive(Default)]
struct Finder<'a> {
    items: Items<'a>,
    scope: Scope,
    /// The name of the current `impl` or trait, and whether it implements a trait.
    owner: Option<(String, bool)>,
}

impl<'a> Finder<'a> {
    fn add_function(
        &mut self,
        start: usize,
        attributes: &'a [syn::Attribute],
        signature: &'a syn::Signature,
        body: &'a syn::Block,
    ) {
        if is_test(attributes) {
            return;
        }
        let (owner, name) = (self.owner.take(), signature.ident.to_string());
        self.add_callable(name.clone(), parameter_names(signature), body, false);
        self.items.functions.push(OwnFunction {
            name,
            owner: owner.as_ref().map(|(name, _)| name.clone()),
            implements_trait: owner.as_ref().is_some_and(|&(_, implements)| implements),
            scope: self.scope.clone(),
            attributes,
            signature,
            body,
            body_range: body.brace_token.span.join().byte_range(),
            start,
        });
        self.visit_block(body);
        self.owner = owner;
    }

    fn add_callable(
        &mut self,
        name: String,
        parameters: Vec<Option<String>>,
        code: &'a dyn ToTokens,
        sees_variables: bool,
    ) {
        let scope = self.scope.clone();
        self.items.callables.push(Callable { name, parameters, scope, code, sees_variables });
    }

    fn add_type(&mut self, name: &syn::Ident, fields: Vec<&'a syn::Field>, is_plain_struct: bool) {
        let (name, scope) = (name.to_string(), self.scope.clone());
        self.items.types.push(OwnType { name, scope, fields, is_plain_struct });
    }
}

impl<'a> Visit<'a> for Finder<'a> {
    fn visit_item(&mut self, item: &'a syn::Item) {
        match item {
            syn::Item::Fn(f) => self.add_function(range_of(f).start, &f.attrs, &f.sig, &f.block),
            syn::Item::Mod(module) if !is_test(&module.attrs) => {
                let outer = self.scope.clone();
                self.scope.module.push(module.ident.to_string());
                self.scope.block = None;
                visit::visit_item_mod(self, module);
                self.scope = outer;
            }
            syn::Item::Impl(block) if !is_test(&block.attrs) => {
                let name = type_name(&block.self_ty).unwrap_or_else(|| "_".to_owned());
                self.owner = Some((name, block.trait_.is_some()));
                visit::visit_item_impl(self, block);
                self.owner = None;
            }
            syn::Item::Trait(block) => {
                self.owner = Some((block.ident.to_string(), false));
                visit::visit_item_trait(self, block);
                self.owner = None;
            }
            syn::Item::Struct(item) => {
                let is_packed = item.attrs.iter().flat_map(words).any(|word| word == "packed");
                self.add_type(&item.ident, item.fields.iter().collect(), !is_packed);
            }
            syn::Item::Enum(item) => {
                let fields = item.variants.iter().flat_map(|variant| &variant.fields);
                self.add_type(&item.ident, fields.collect(), false);
            }
            syn::Item::Macro(syn::ItemMacro { ident: Some(name), mac, .. }) => {
                let first_rule = Tokens::new(mac.tokens.clone()).group(0).map(|it| it.stream());
                let matcher = Tokens::new(first_rule.unwrap_or_default());
                let parameters = matcher.split().map(|fragment| fragment.word(1)).collect();
                self.add_callable(format!("{name}!"), parameters, &mac.tokens, true);
            }
            syn::Item::Static(item) => self.items.statics.push((item, self.scope.clone())),
            syn::Item::Type(item) => self.items.aliases.push(item),
            _ => {}
        }
    }

    fn visit_impl_item_fn(&mut self, f: &'a syn::ImplItemFn) {
        self.add_function(range_of(f).start, &f.attrs, &f.sig, &f.block);
    }

    fn visit_trait_item_fn(&mut self, f: &'a syn::TraitItemFn) {
        if let Some(body) = &f.default {
            self.add_function(range_of(f).start, &f.attrs, &f.sig, body);
        }
    }

    fn visit_local(&mut self, local: &'a syn::Local) {
        if let Some(syn::Expr::Closure(closure)) = local.init.as_ref().map(|init| &*init.expr) {
            let parameters = closure.inputs.iter().map(|input| bindings(input).pop()).collect();
            self.add_callable(bindings(&local.pat).concat(), parameters, &closure.body, true);
        }
        visit::visit_local(self, local);
    }

    fn visit_block(&mut self, block: &'a syn::Block) {
        let outer = self.scope.block.replace(block.brace_token.span.join().byte_range());
        visit::visit_block(self, block);
        self.scope.block = outer;
    }
}
