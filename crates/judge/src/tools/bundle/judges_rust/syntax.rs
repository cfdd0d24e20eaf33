//! The additions to the language that solutions use, which Clippy's lint does not look for.

use crate::project::profile::Profile;
use crate::project::source::{Tokens, each_level, range_of};
use crate::tools::bundle::cfg::Configuration;
use crate::tools::bundle::imports;
use proc_macro2::{Delimiter, TokenStream};
use quote::ToTokens;
use std::collections::HashSet;
use std::ops::Range;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Token};

/// They joined the prelude in Rust 1.80.
const FROM_MEM: [&str; 4] = ["size_of", "size_of_val", "align_of", "align_of_val"];

#[derive(Default)]
pub struct Survey {
    /// Each piece that the judge's Rust cannot read, with the reason.
    pub too_new: Vec<(Range<usize>, String)>,
    /// The name of each method that a trait declares, and where.
    pub trait_methods: Vec<(String, usize)>,
    rust: u32,
    /// What a `cfg` may take out on the judge.
    optional: Vec<Range<usize>>,
    from_mem: Vec<syn::Ident>,
    /// The names that the file imports or binds anywhere.
    defined: HashSet<String>,
}

impl Survey {
    pub fn of(text: &str, judge: &Profile) -> syn::Result<Self> {
        let code: TokenStream = text.parse()?;
        let optional = optional_code(code.clone(), judge);
        let mut survey = Self { rust: judge.rust, optional, ..Self::default() };
        survey.visit_file(&syn::parse2(code)?);
        for name in std::mem::take(&mut survey.from_mem) {
            if !survey.defined.contains(&name.to_string()) {
                survey.note_if_compiled(&name, 80, &format!("`{name}` without `std::mem::`"));
            }
        }
        Ok(survey)
    }

    /// For what an older compiler refuses even behind a false `cfg`.
    fn note(&mut self, node: &impl Spanned, since: u32, what: &str) {
        if since > self.rust {
            self.too_new.push((range_of(node), format!("{what} came with Rust 1.{since}")));
        }
    }

    fn note_if_compiled(&mut self, node: &impl Spanned, since: u32, what: &str) {
        if !self.optional.iter().any(|code| code.contains(&range_of(node).start)) {
            self.note(node, since, what);
        }
    }
}

/// From each `cfg` that is not sure to hold to the end of its item or statement.
fn optional_code(code: TokenStream, judge: &Profile) -> Vec<Range<usize>> {
    let configuration = Configuration { features: &[], scripted: &[], judge: Some(judge.cfgs) };
    let mut found = Vec::new();
    each_level(code, &mut |tokens| {
        let last = tokens.0.len() as isize - 1;
        let is_end = |&at: &isize| tokens.is(at, ';') || tokens.is_group(at, Delimiter::Brace);
        for at in (1..last).filter(|&at| tokens.is(at - 1, '#') && tokens.opening(at) == "cfg") {
            let inside = tokens.group(at).map(|attribute| Tokens::new(attribute.stream()));
            if inside.and_then(|meta| configuration.decides(&meta)) != Some(true) {
                found.push(tokens.range(at, (at..last).find(is_end).unwrap_or(last)));
            }
        }
    });
    found
}

fn has_a_let(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(both) => has_a_let(&both.left) || has_a_let(&both.right),
        other => matches!(other, Expr::Let(_)),
    }
}

impl Visit<'_> for Survey {
    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Const(block) => self.note(block, 79, "a `const` block"),
            Expr::RawAddr(address) => self.note(address, 82, "`&raw`"),
            Expr::Path(syn::ExprPath { path, .. }) if path.segments.len() == 1 => {
                let name = &path.segments[0].ident;
                self.from_mem.extend(FROM_MEM.iter().any(|it| name == it).then(|| name.clone()));
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_pat(&mut self, pattern: &syn::Pat) {
        use syn::{Pat, PatRange, RangeLimits::HalfOpen};
        match pattern {
            Pat::Range(PatRange { limits: HalfOpen(_), end: Some(_), .. }) => {
                self.note_if_compiled(pattern, 80, "`..` for `..=` in a pattern")
            }
            Pat::Guard(arm) if has_a_let(&arm.guard) => {
                self.note(&arm.guard, 95, "`if let` in a match guard")
            }
            Pat::Ident(variable) => drop(self.defined.insert(variable.ident.to_string())),
            _ => {}
        }
        visit::visit_pat(self, pattern);
    }

    fn visit_type_array(&mut self, array: &syn::TypeArray) {
        if matches!(array.len, Expr::Infer(_)) {
            self.note_if_compiled(array, 89, "`_` for an array's length");
        }
        visit::visit_type_array(self, array);
    }

    fn visit_expr_repeat(&mut self, array: &syn::ExprRepeat) {
        if matches!(*array.len, Expr::Infer(_)) {
            self.note_if_compiled(array, 89, "`_` for an array's length");
        }
        visit::visit_expr_repeat(self, array);
    }

    fn visit_lit_cstr(&mut self, literal: &syn::LitCStr) {
        self.note(literal, 77, "a C string");
    }

    fn visit_constraint(&mut self, bound: &syn::Constraint) {
        self.note_if_compiled(bound, 79, "a bound on an associated type");
    }

    fn visit_precise_capture(&mut self, bound: &syn::PreciseCapture) {
        self.note(bound, 82, "`use<…>`");
    }

    fn visit_item_foreign_mod(&mut self, block: &syn::ItemForeignMod) {
        block.unsafety.iter().for_each(|word| self.note_if_compiled(word, 82, "`unsafe extern`"));
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if attribute.path().is_ident("expect") {
            self.note_if_compiled(attribute, 81, "`#[expect]`");
        } else if attribute.path().is_ident("unsafe") {
            self.note(attribute, 82, "`#[unsafe]`");
        }
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        let name = &method.sig.ident;
        self.trait_methods
            .extend(method.sig.receiver().map(|_| (name.to_string(), range_of(name).start)));
        visit::visit_trait_item_fn(self, method);
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        for input in signature.inputs.iter().filter(|_| signature.constness.is_some()) {
            if input.to_token_stream().to_string().contains("& mut ") {
                self.note_if_compiled(input, 83, "`&mut` in a `const fn`");
            }
        }
        self.defined.insert(signature.ident.to_string());
        visit::visit_signature(self, signature);
    }

    fn visit_item_use(&mut self, declaration: &syn::ItemUse) {
        for import in imports::flatten(&declaration.tree) {
            if import.name.is_none() && import.path.last().is_some_and(|last| last == "mem") {
                self.defined.extend(FROM_MEM.map(str::to_owned));
            }
            self.defined.extend(import.name);
        }
    }

    /// Only the standard library's macros are known to take Rust as it is.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let is_one_of = |names: &[&str]| names.iter().any(|name| call.path.is_ident(name));
        if is_one_of(&["print", "println", "write", "writeln", "format", "assert", "assert_eq"]) {
            let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
            arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
        } else if is_one_of(&["matches"]) {
            let _ = call.parse_body_with(|input: syn::parse::ParseStream| {
                input.parse::<Expr>().and_then(|_| input.parse::<Token![,]>())?;
                syn::Pat::parse_multi_with_leading_vert(input).map(|it| self.visit_pat(&it))
            });
        }
    }
}
