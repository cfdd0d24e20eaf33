//! The statics that can change, wherever they are declared.

use crate::instrument::rewrite::functions::Function;
use crate::instrument::rewrite::groups::Graph;
use crate::instrument::rewrite::syntax::{mentions, words};
use crate::project::source::File;

/// Can a value of the program change behind `&`?
pub fn has_cells(all_words: &[String]) -> bool {
    let kinds = ["Cell", "Mutex", "Atomic", "RwLock"];
    all_words.iter().any(|word| kinds.iter().any(|kind| word.contains(kind)))
}

/// It goes by words, since a macro such as `thread_local!` may declare them.
pub fn names(all_words: &[String]) -> Vec<String> {
    let has_cells = has_cells(all_words);
    let starts = (0..all_words.len()).filter(|&at| all_words[at] == "static");
    let declarations = starts.filter(|&at| at == 0 || all_words[at - 1] != "'");
    let names = declarations.filter_map(|at| match &all_words[at + 1..] {
        [keyword, name, ..] if keyword == "mut" || keyword == "ref" => Some(name),
        rest => rest.first().filter(|_| has_cells),
    });
    names.cloned().collect()
}

/// Code for the start of `function` that hashes the static, or else says that it cannot.
pub fn hashing(name: &str, files: &[File], graph: &Graph, function: &Function) -> String {
    let hash = |reference: &str| format!("(&&&Probe({reference})).__hash(__key); ");
    let is_in_reach = graph.items.statics.iter().any(|(known, scope)| {
        known.ident == name
            && matches!(known.mutability, syn::StaticMutability::Mut(_))
            && scope.reaches(function)
            && scope.block.as_ref() != Some(&function.body_range)
    });
    if is_in_reach {
        return hash(&format!("unsafe {{ &*::std::ptr::addr_of!({name}) }}"));
    }
    let file = &files[function.scope.file];
    let mut beside = file.syntax.items.iter().filter(|_| file.module == function.scope.module);
    let code = beside.find_map(|item| match item {
        syn::Item::Static(plain) if plain.ident == name => Some(hash(&format!("&{name}"))),
        syn::Item::Macro(local) if mentions(&local.mac.path, "thread_local") => {
            let declares = words(&local.mac.tokens).windows(2).any(|run| run == ["static", name]);
            declares.then(|| format!("{name}.with(|__it| {{ {} }}); ", hash("__it")))
        }
        _ => None,
    });
    code.unwrap_or_else(|| "__key.is_whole = false; ".to_owned())
}
