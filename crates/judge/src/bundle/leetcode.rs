//! LeetCode puts a submission inside a file of its own, with `main` and three types.

use super::edits::{Edits, range_of};
use anyhow::{Context, Result};
use quote::ToTokens;
use syn::{ImplItem, Item};

const SITE_TYPES: [&str; 3] = ["Solution", "TreeNode", "ListNode"];

/// The name under which the proof links the `leetcode` library, out of the submission's sight.
pub const CONSOLE_ALIAS: &str = "__console";

fn implements(item: &syn::ItemImpl, name: &str) -> bool {
    item.trait_.is_none() && item.self_ty.to_token_stream().to_string() == name
}

/// The function of `impl Solution` that `main` calls, or else its first public one.
pub fn entry_point(text: &str) -> Result<String> {
    let file: syn::File = syn::parse_str(text)?;
    let (mut functions, mut main) = (Vec::new(), String::new());
    for item in &file.items {
        match item {
            Item::Impl(block) if implements(block, "Solution") => {
                functions.extend(block.items.iter().filter_map(|item| match item {
                    ImplItem::Fn(function) => Some(function),
                    _ => None,
                }))
            }
            Item::Fn(function) if function.sig.ident == "main" => {
                main = function.block.to_token_stream().to_string()
            }
            _ => {}
        }
    }
    let words: Vec<&str> = main
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
        .collect();
    let is_called = |function: &syn::ImplItemFn| {
        words.windows(2).any(|pair| pair[0] == "Solution" && function.sig.ident == pair[1])
    };
    let entry = functions.into_iter().min_by_key(|function| {
        (!is_called(function), matches!(function.vis, syn::Visibility::Inherited))
    });
    let entry = entry.context(
        "LeetCode takes an `impl Solution`, and main.rs has none: choose another judge with --for",
    )?;
    Ok(entry.sig.ident.to_string())
}

/// Removes what the site supplies, and what may stand only at the top of a file.
pub fn strip(text: &str) -> Result<String> {
    let file: syn::File = syn::parse_str(text)?;
    let mut edits = Edits::new(text);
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
            Item::Fn(function) if function.sig.ident == "main" => {
                edits.remove_with_comments(range_of(item))
            }
            Item::Struct(definition) if SITE_TYPES.iter().any(|name| definition.ident == name) => {
                edits.remove_with_comments(range_of(item))
            }
            Item::Impl(block) if SITE_TYPES[1..].iter().any(|name| implements(block, name)) => {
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

/// The submission in the middle of a program, as the site would have it. It starts on the first
/// line, so that the compiler's line numbers are the submission's.
pub fn as_on_the_site(submission: &str, entry_point: &str) -> String {
    format!(
        "#[allow(unused)] use {CONSOLE_ALIAS}::{{ListNode, TreeNode}}; {submission}\n\
         struct Solution;\nfn main() {{ {CONSOLE_ALIAS}::run(Solution::{entry_point}); }}\n"
    )
}
