//! Finds the code that acts although nothing names it.

use super::mentions::{NameMention, mentions};
use crate::project::source::{Tokens, each_level};
use proc_macro2::{Delimiter, TokenStream};

/// The attributes through which an item acts.
const ACTING: [&str; 5] = ["global_allocator", "no_mangle", "export_name", "link_section", "used"];

#[derive(Default)]
pub struct Effects {
    /// It has an attribute such as `#[global_allocator]`.
    pub acts: bool,
    /// The header of each `impl` inside it that can be seen from outside. An empty one is in doubt.
    pub headers: Vec<Vec<NameMention>>,
    /// The macros that it calls, which may have effects of their own.
    pub calls: Vec<String>,
}

pub fn effects(code: TokenStream) -> Effects {
    let mut search = Search::default();
    search.read(&Tokens::new(code), false);
    let Search { mut found, headers, has_module, .. } = search;
    // A module's names are not those of the code around it.
    let seen = headers.into_iter().filter(|(_, is_local)| has_module || !is_local);
    found.headers = seen.map(|(header, _)| if has_module { Vec::new() } else { header }).collect();
    found
}

#[derive(Default)]
struct Search {
    found: Effects,
    /// Each with whether it names a type that the code outside cannot.
    headers: Vec<(Vec<NameMention>, bool)>,
    /// Those of the block being read and of the blocks around it.
    local_types: Vec<String>,
    has_module: bool,
}

impl Search {
    fn read(&mut self, tokens: &Tokens, is_inside: bool) {
        let outer_types = self.local_types.len();
        let defines =
            |at: isize| ["struct", "enum", "trait"].iter().any(|it| tokens.is_word(at, it));
        let definitions = tokens.iter().filter(|&(at, _)| is_inside && defines(at));
        self.local_types.extend(definitions.filter_map(|(at, _)| tokens.word(at + 1)));
        for (at, _) in tokens.iter() {
            self.found.acts |= tokens.is(at, '#') && is_acting(tokens, at + 1);
            match tokens.word(at).as_deref() {
                Some("impl") if is_inside && !is_for_a_new_type(tokens, at) => {
                    let Some(header) = header(tokens, at) else { continue };
                    let is_local = header.iter().any(|mention| self.is_local(mention));
                    self.headers.push((header, is_local));
                }
                Some("mod") => self.has_module = true,
                Some(name) if tokens.calls_macro(at) => self.found.calls.push(name.to_owned()),
                _ => {}
            }
            if let Some(group) = tokens.group(at) {
                self.read(&Tokens::new(group.stream()), true);
            }
        }
        self.local_types.truncate(outer_types);
    }

    fn is_local(&self, mention: &NameMention) -> bool {
        matches!(mention, NameMention::Path(path) if self.local_types.contains(&path[0]))
    }
}

fn is_acting(tokens: &Tokens, at: isize) -> bool {
    let mut acts = false;
    if let Some(attribute) = tokens.group(at) {
        each_level(attribute.stream(), &mut |inside| {
            acts |= inside.iter().any(|(at, _)| ACTING.iter().any(|name| inside.is_word(at, name)));
        });
    }
    acts
}

/// In a macro that writes `enum $name {} impl T for $name {}`, the `impl` matters only where the
/// call's own type can be named.
fn is_for_a_new_type(tokens: &Tokens, at: isize) -> bool {
    let variable = |at: isize| tokens.word(at + 1).filter(|_| tokens.is(at, '$'));
    let body = (at..tokens.0.len() as isize).find(|&at| tokens.is_group(at, Delimiter::Brace));
    let subject =
        body.filter(|&body| tokens.is_word(body - 3, "for")).and_then(|body| variable(body - 2));
    let defines = |at: isize| tokens.is_word(at, "struct") || tokens.is_word(at, "enum");
    subject.is_some() && tokens.iter().any(|(at, _)| defines(at) && variable(at + 1) == subject)
}

/// What the `impl` item at `at` is for. `None` for `impl Trait` as a type.
fn header(tokens: &Tokens, at: isize) -> Option<Vec<NameMention>> {
    let starts_item = at == 0
        || tokens.is(at - 1, ';')
        || tokens.is(at - 1, '*')
        || tokens.is_word(at - 1, "unsafe")
        || tokens.group(at - 1).is_some();
    let end = tokens.0.len() as isize;
    let body =
        (at..end).take_while(|_| starts_item).find(|&at| tokens.is_group(at, Delimiter::Brace))?;
    let code: TokenStream = tokens.0[at as usize..body as usize].iter().cloned().collect();
    let item = syn::parse2::<syn::ItemImpl>(quote::quote!(#code {}));
    Some(item.map_or(Vec::new(), |item| subjects_of(&item)))
}

/// The names in an `impl`'s trait and type. The bounds in `impl<…>` say nothing of when it is needed.
pub fn subjects_of(item: &syn::ItemImpl) -> Vec<NameMention> {
    let implemented = item.trait_.as_ref().map(|(path, _)| path);
    let own_type = Some(&item.self_ty).filter(|own_type| !is_computed(own_type));
    let is_parameter =
        |name: &String| item.generics.type_params().any(|parameter| parameter.ident == name);
    let mut header = mentions(quote::quote!(#implemented, #own_type));
    header.retain(|mention| matches!(mention, NameMention::Path(path) if !is_parameter(&path[0])));
    header
}

/// `<A as B>::C` and `m!(A)` may be any type, whatever they name.
pub fn is_computed(written: &syn::Type) -> bool {
    matches!(written, syn::Type::Macro(_) | syn::Type::Path(syn::TypePath { qself: Some(_), .. }))
}
