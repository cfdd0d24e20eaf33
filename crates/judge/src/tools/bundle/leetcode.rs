//! LeetCode puts a submission inside a file of its own, with `main` and three types.

use super::error::{BundleError, Result};
use crate::project::source::{Edits, range_of};
use quote::ToTokens;
use syn::visit::Visit;
use syn::{ImplItem, Item};

/// The types that the site defines, each with its fields.
const SITE_TYPES: [(&str, &[&str]); 3] =
    [("Solution", &[]), ("TreeNode", &["val", "left", "right"]), ("ListNode", &["val", "next"])];

/// The name under which the check links the `leetcode` library, out of the submission's sight.
pub const CONSOLE_ALIAS: &str = "__console";

fn implements(item: &syn::ItemImpl, name: &str) -> bool {
    item.trait_.is_none()
        && item.self_ty.to_token_stream().to_string().rsplit(' ').next() == Some(name)
}

fn solution_functions(items: &[Item]) -> Vec<&syn::ImplItemFn> {
    let mut functions = Vec::new();
    for item in items {
        match item {
            Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) => {
                functions.extend(solution_functions(inner))
            }
            Item::Impl(block) if implements(block, "Solution") => {
                for item in &block.items {
                    if let ImplItem::Fn(function) = item {
                        functions.push(function);
                    }
                }
            }
            _ => {}
        }
    }
    functions
}

/// How the site calls a submission.
pub enum Driver {
    /// A function of `impl Solution`.
    Function(String),
    /// A design problem: the call of `design!` or `round_trip!` without its path, and the words of
    /// the struct's type.
    Design { call: String, type_words: Vec<String> },
}

impl Driver {
    /// The types whose methods the site calls.
    pub fn types(&self) -> Vec<String> {
        match self {
            Self::Function(_) => vec!["Solution".to_owned()],
            Self::Design { type_words, .. } => type_words.clone(),
        }
    }

    /// The submission in the middle of a program, as the site would have it.
    pub fn around(&self, submission: &str) -> String {
        let (solution, call) = match self {
            Self::Function(name) => ("struct Solution;", format!("run(Solution::{name})")),
            Self::Design { call, .. } => ("", call.clone()),
        };
        format!("{}{submission}\n{solution}\nfn main() {{ {CONSOLE_ALIAS}::{call}; }}\n", opening())
    }
}

/// What stands before the submission. It ends no line, so the compiler's line numbers are right.
pub fn opening() -> String {
    format!("{CONSOLE_ALIAS}::nodes!(); ")
}

fn design_driver(file: &syn::File) -> Option<Driver> {
    struct Finder(Option<Driver>);
    impl Visit<'_> for Finder {
        fn visit_macro(&mut self, call: &syn::Macro) {
            let name = call.path.segments.last().map(|last| last.ident.to_string());
            if let Some(name @ ("design" | "round_trip")) = name.as_deref() {
                let words = call.tokens.clone().into_iter().map(|token| token.to_string());
                let type_words = words.take_while(|word| word != ":").collect();
                self.0 =
                    Some(Driver::Design { call: format!("{name}!({})", call.tokens), type_words });
            }
        }
    }
    let mut finder = Finder(None);
    finder.visit_item(file.items.iter().find(|item| is_main(item))?);
    finder.0
}

fn is_main(item: &Item) -> bool {
    matches!(item, Item::Fn(function) if function.sig.ident == "main")
}

/// How the console calls the submission: as `main` drives a design problem, or with the function
/// of `impl Solution` that `main` calls, or else with its first public one.
pub fn driver(text: &str) -> Result<Driver> {
    let file: syn::File = syn::parse_str(text)?;
    if let Some(driver) = design_driver(&file) {
        return Ok(driver);
    }
    let functions = solution_functions(&file.items);
    let main = file.items.iter().find(|item| is_main(item)).to_token_stream().to_string();
    let words: Vec<&str> = main
        .split(|c: char| !c.is_alphanumeric() && c != '_' && c != '#')
        .filter(|word| !word.is_empty())
        .collect();
    let is_called = |function: &syn::ImplItemFn| {
        words.windows(2).any(|pair| pair[0] == "Solution" && function.sig.ident == pair[1])
    };
    let entry = functions.into_iter().min_by_key(|function| {
        (!is_called(function), matches!(function.vis, syn::Visibility::Inherited))
    });
    let entry = entry.ok_or(BundleError::Refused(
        "LeetCode takes an `impl Solution` or a struct that `main` gives to `leetcode::design!`, and this solution has neither: choose another judge with --for".to_owned(),
    ))?;
    Ok(Driver::Function(entry.sig.ident.to_string()))
}

/// Removes what the site supplies, and what may stand only at the top of a file.
pub fn strip(text: &str) -> Result<String> {
    let file: syn::File = syn::parse_str(text)?;
    let mut edits = Edits::new(text);
    // A design problem's struct is the user's, even if it is named `Solution`.
    let site_types = &SITE_TYPES[usize::from(design_driver(&file).is_some())..];
    for range in file.attrs.iter().map(range_of) {
        match &text[range.start..range.start + 2] {
            // An inner doc comment becomes a plain one.
            start @ ("//" | "/*") => edits.replace(range.start..range.start + 3, start),
            _ => edits.remove(range),
        }
    }
    for item in &file.items {
        let is_constructor =
            |item: &ImplItem| matches!(item, ImplItem::Fn(function) if function.sig.ident == "new");
        match item {
            _ if is_main(item) => edits.remove_with_comments(range_of(item)),
            Item::Macro(call)
                if call.mac.path.segments.last().is_some_and(|last| last.ident == "nodes") =>
            {
                edits.remove_with_comments(range_of(item))
            }
            Item::Struct(definition) => {
                if let Some((name, fields)) =
                    site_types.iter().find(|(name, _)| definition.ident == name)
                {
                    let same = definition
                        .fields
                        .iter()
                        .map(|field| field.ident.to_token_stream().to_string())
                        .eq(fields.iter().copied());
                    if !same {
                        return Err(BundleError::Refused(format!(
                            "LeetCode defines its own `{name}`, with other fields: rename yours"
                        )));
                    }
                    edits.remove_with_comments(range_of(item));
                }
            }
            Item::Impl(block)
                if SITE_TYPES[1..].iter().any(|(name, _)| implements(block, name)) =>
            {
                match block.items.as_slice() {
                    [only] if is_constructor(only) => edits.remove_with_comments(range_of(item)),
                    items => items
                        .iter()
                        .filter(|item| is_constructor(item))
                        .for_each(|new| edits.remove_with_comments(range_of(new))),
                }
            }
            _ => {}
        }
    }
    Ok(edits.apply())
}
