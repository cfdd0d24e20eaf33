//! A `use` declaration as a flat list of what it imports.

use crate::project::source::{Edits, range_of};
use syn::{ItemUse, UseTree};

#[derive(Clone)]
pub struct Import {
    pub path: Vec<String>,
    /// The name that it binds; `None` for a glob.
    pub name: Option<String>,
}

pub fn flatten(tree: &UseTree) -> Vec<Import> {
    let single = |ident: &syn::Ident, name: &syn::Ident| {
        vec![Import { path: vec![ident.to_string()], name: Some(name.to_string()) }]
    };
    match tree {
        UseTree::Name(leaf) => single(&leaf.ident, &leaf.ident),
        UseTree::Rename(leaf) => single(&leaf.ident, &leaf.rename),
        UseTree::Glob(_) => vec![Import { path: Vec::new(), name: None }],
        UseTree::Group(group) => group.items.iter().flat_map(flatten).collect(),
        UseTree::Path(step) => {
            let mut imports = flatten(&step.tree);
            for Import { path, name } in &mut imports {
                if *path == ["self"] {
                    path.clear();
                    *name = name
                        .take()
                        .map(|name| if name == "self" { step.ident.to_string() } else { name });
                }
                path.insert(0, step.ident.to_string());
            }
            imports
        }
    }
}

/// Those that stand at the top level of a file.
pub fn at_root(file: &syn::File) -> impl Iterator<Item = Import> {
    file.items.iter().flat_map(|item| match item {
        syn::Item::Use(declaration) => flatten(&declaration.tree),
        _ => Vec::new(),
    })
}

/// Cuts a declaration down to the imports that stay, which are asked in the order of [`flatten`].
pub fn retain(declaration: &ItemUse, edits: &mut Edits, stays: impl FnMut(Import) -> bool) {
    let kept: Vec<bool> = flatten(&declaration.tree).into_iter().map(stays).collect();
    if kept.iter().all(|&keep| keep) && !kept.is_empty() {
        return;
    }
    match render(&declaration.tree, &mut kept.iter().copied()) {
        Some(tree) => edits.replace(range_of(&declaration.tree), tree),
        // A comment above the first import is often the file's heading.
        None => edits.remove(range_of(declaration)),
    }
}

fn render(tree: &UseTree, kept: &mut impl Iterator<Item = bool>) -> Option<String> {
    match tree {
        UseTree::Name(leaf) => kept.next()?.then(|| leaf.ident.to_string()),
        UseTree::Rename(leaf) => kept.next()?.then(|| format!("{} as {}", leaf.ident, leaf.rename)),
        UseTree::Glob(_) => kept.next()?.then(|| "*".to_owned()),
        UseTree::Path(step) => Some(format!("{}::{}", step.ident, render(&step.tree, kept)?)),
        UseTree::Group(group) => {
            let parts: Vec<String> =
                group.items.iter().filter_map(|item| render(item, kept)).collect();
            match parts.as_slice() {
                [] => None,
                [only] if !only.starts_with("self") => Some(only.clone()),
                _ => Some(format!("{{{}}}", parts.join(", "))),
            }
        }
    }
}
