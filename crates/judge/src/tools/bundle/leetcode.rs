//! LeetCode puts a submission inside a file of its own, with `main` and three types.

use super::error::{BundleError, Result};
use super::lexical::{ends_in, words};
use crate::project::source::{Edits, each_level, range_of};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::ext::IdentExt;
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

/// Cuts `text` down to a submission, and tells how the console calls it.
pub fn adapt(text: &mut String) -> Result<Driver> {
    let file: syn::File = syn::parse_str(text)?;
    let main = file.items.iter().find(|item| is_main(item)).to_token_stream();
    let driver = design_driver(main.clone()).map_or_else(|| function_driver(&file, &main), Ok)?;
    *text = strip(text, &file, &driver)?;
    Ok(driver)
}

fn design_driver(main: TokenStream) -> Option<Driver> {
    let mut found = None;
    each_level(main, &mut |tokens| {
        for (at, _) in tokens.iter().filter(|&(at, _)| tokens.calls_macro(at)) {
            if let Some(name @ ("design" | "round_trip")) = tokens.word(at).as_deref()
                && let Some(arguments) = tokens.group(at + 2).map(|group| group.stream())
            {
                let call = format!("{name}!({arguments})");
                let words = arguments.into_iter().map(|token| token.to_string());
                let type_words = words.take_while(|word| word != ":").collect();
                found = Some(Driver::Design { call, type_words });
            }
        }
    });
    found
}

fn is_main(item: &Item) -> bool {
    matches!(item, Item::Fn(function) if function.sig.ident == "main")
}

/// The function of `impl Solution` that `main` calls, or else its first public one.
fn function_driver(file: &syn::File, main: &TokenStream) -> Result<Driver> {
    let main = main.to_string().replace("r#", "");
    let words: Vec<&str> = words(&main).collect();
    let is_called = |function: &syn::ImplItemFn| {
        words.windows(2).any(|pair| pair[0] == "Solution" && function.sig.ident.unraw() == pair[1])
    };
    let entry = solution_functions(&file.items).into_iter().min_by_key(|function| {
        (!is_called(function), matches!(function.vis, syn::Visibility::Inherited))
    });
    let entry = entry.ok_or(BundleError::Refused(
        "LeetCode takes an `impl Solution` or a struct that `main` gives to `leetcode::design!`, and this solution has neither: choose another judge with --for".to_owned(),
    ))?;
    Ok(Driver::Function(entry.sig.ident.to_string()))
}

/// Removes what the site supplies, and what may stand only at the top of a file.
fn strip(text: &str, file: &syn::File, driver: &Driver) -> Result<String> {
    let mut edits = Edits::new(text);
    // A design problem's struct is the user's, even if it is named `Solution`.
    let site_types = &SITE_TYPES[usize::from(matches!(driver, Driver::Design { .. }))..];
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
            Item::Macro(call) if ends_in(&call.mac.path, "nodes") => {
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
