//! The tool's folders are layers, and each uses only those before it.

use crate::support::root;
use std::path::Path;
use syn::visit::{self, Visit};

const LAYERS: [&str; 7] = ["base", "process", "judging", "project", "instrument", "tools", "cli"];

/// Every path in a file, with the groups of a `use` spelled out.
#[derive(Default)]
struct Paths {
    prefix: Vec<String>,
    found: Vec<Vec<String>>,
}

impl Visit<'_> for Paths {
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        self.prefix.push(path.ident.to_string());
        visit::visit_use_path(self, path);
        self.found.push(self.prefix.clone());
        self.prefix.pop();
    }

    fn visit_use_name(&mut self, name: &syn::UseName) {
        self.found.push([self.prefix.clone(), vec![name.ident.to_string()]].concat());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.found.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

/// The paths in `text` that lead to a later layer or to another tool. `file` starts at `src`.
fn wrong_ways(file: &Path, text: &str) -> Vec<String> {
    let module = file.with_extension("");
    let module: Vec<&str> =
        module.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod").collect();
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let own = rank(module[0]).unwrap_or_else(|| panic!("{} is in no layer", file.display()));
    let mut paths = Paths::default();
    paths.visit_file(&syn::parse_file(text).unwrap());
    let is_wrong = |path: &&Vec<String>| {
        let path: Vec<&str> = path.iter().map(String::as_str).collect();
        let ups = path.iter().take_while(|part| **part == "super").count();
        let target = match path[0] {
            "crate" => path[1..].to_vec(),
            "super" => [&module[..module.len().saturating_sub(ups)], &path[ups..]].concat(),
            _ => return false,
        };
        match (&module[..], &target[..]) {
            (["tools", tool, ..], ["tools", other, ..]) => tool != other,
            (_, [layer, ..]) => rank(layer) > Some(own),
            _ => false,
        }
    };
    paths.found.iter().filter(is_wrong).map(|path| path.join("::")).collect()
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let planted = "use crate::{base::text, cli}; fn f() { super::super::draw::svg() }";
    let found = wrong_ways(Path::new("tools/bundle/link.rs"), planted);
    assert_eq!(found, ["crate::cli", "super::super::draw::svg"]);

    let source = root().join("crates/judge/src");
    for entry in walkdir::WalkDir::new(&source) {
        let path = entry.unwrap().into_path();
        let file = path.strip_prefix(&source).unwrap();
        let is_root = file == Path::new("lib.rs") || file == Path::new("main.rs");
        if !is_root && file.extension().is_some_and(|extension| extension == "rs") {
            let found = wrong_ways(file, &std::fs::read_to_string(&path).unwrap());
            assert!(found.is_empty(), "{} uses {found:?}", file.display());
        }
    }
}
