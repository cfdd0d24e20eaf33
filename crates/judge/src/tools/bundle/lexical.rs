//! Small questions about words, paths and attributes, which most steps ask.

use syn::visit::Visit;

/// Comments and strings count too.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// `best`, or else `other` with as many `_` as it takes.
pub fn free_name(best: &str, other: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut name = best.to_owned();
    while is_taken(&name) {
        name = if name == best && best != other { other.to_owned() } else { name + "_" };
    }
    name
}

pub fn words_of(path: &syn::Path) -> Vec<String> {
    path.segments.iter().map(|step| step.ident.to_string()).collect()
}

pub fn ends_in(path: &syn::Path, name: &str) -> bool {
    path.segments.last().is_some_and(|last| last.ident == name)
}

pub fn has_attribute(attributes: &[syn::Attribute], name: &str) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident(name))
}

/// Each `macro_rules!`, in whichever scope, with its name.
pub fn macro_definitions(file: &syn::File) -> Vec<(String, &syn::ItemMacro)> {
    struct Finder<'a>(Vec<(String, &'a syn::ItemMacro)>);
    impl<'a> Visit<'a> for Finder<'a> {
        fn visit_item_macro(&mut self, item: &'a syn::ItemMacro) {
            self.0.extend(item.ident.as_ref().map(|name| (name.to_string(), item)));
        }
    }
    let mut finder = Finder(Vec::new());
    finder.visit_file(file);
    finder.0
}
