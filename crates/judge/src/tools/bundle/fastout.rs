//! proconio's procedural macros, for a judge without them. `#[fastout]` is written out as a buffer
//! with local print macros; `#[derive_readable]` is refused.

use super::failure::{Failure, Result};
use super::imports;
use crate::project::source::{Edits, range_of};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};

const BUFFER: &str = "
    // Buffered output, in place of proconio's attribute.
    #[allow(unused_mut)]
    let mut __stdout = ::std::io::BufWriter::new(::std::io::stdout().lock());
    #[allow(unused_macros)]
    macro_rules! print { ($($t:tt)*) => {{ use ::std::io::Write as _; ::std::write!(__stdout, $($t)*).unwrap() }} }
    #[allow(unused_macros)]
    macro_rules! println { ($($t:tt)*) => {{ use ::std::io::Write as _; ::std::writeln!(__stdout, $($t)*).unwrap() }} }";

const MACROS: [&str; 2] = ["fastout", "derive_readable"];

pub fn expand(text: &str) -> Result<String> {
    let file: syn::File = syn::parse_str(text)?;
    let names = MACROS.map(|name| (name.to_owned(), name)).to_vec();
    let mut pass = Pass { edits: Edits::new(text), names, derives_readable: false };
    pass.visit_file(&file);
    if pass.derives_readable {
        return Err(Failure::ProceduralMacro {
            name: "#[derive_readable]".to_owned(),
            remedy: "read a tuple instead, or implement `proconio::source::Readable`",
        });
    }
    Ok(pass.edits.apply())
}

/// The `inner` of `#[cfg_attr(condition, inner)]`.
fn under_condition(attribute: &syn::Attribute) -> Option<syn::Meta> {
    if !attribute.path().is_ident("cfg_attr") {
        return None;
    }
    let arguments = attribute
        .parse_args_with(Punctuated::<syn::Meta, syn::Token![,]>::parse_terminated)
        .ok()?;
    let [_condition, inner] = Vec::from_iter(arguments).try_into().ok()?;
    Some(inner)
}

struct Pass<'a> {
    edits: Edits<'a>,
    /// Each name in use, with the macro that it stands for.
    names: Vec<(String, &'static str)>,
    derives_readable: bool,
}

impl Pass<'_> {
    fn is(&self, attribute: &syn::Attribute, wanted: &str) -> bool {
        // Buffering changes no output, so a condition on it need not be kept.
        let inner = under_condition(attribute);
        let last = inner.as_ref().unwrap_or(&attribute.meta).path().segments.last();
        self.names.iter().any(|(name, meaning)| {
            *meaning == wanted && last.is_some_and(|last| last.ident == name)
        })
    }

    fn buffer(&mut self, attributes: &[syn::Attribute], body: &syn::Block) {
        if let Some(attribute) = attributes.iter().find(|attribute| self.is(attribute, "fastout")) {
            self.edits.remove(range_of(attribute));
            let inner = attributes
                .iter()
                .rfind(|attribute| matches!(attribute.style, syn::AttrStyle::Inner(_)));
            let opening = inner.map_or(body.brace_token.span.open().byte_range(), range_of);
            self.edits.replace(opening.clone(), format!("{}{BUFFER}", &self.edits.text()[opening]));
        }
    }
}

impl Visit<'_> for Pass<'_> {
    fn visit_item_use(&mut self, declaration: &syn::ItemUse) {
        let mut kept = Vec::new();
        for import in imports::flatten(&declaration.tree) {
            let meaning = MACROS
                .into_iter()
                .find(|name| import.path.ends_with(&["proconio", name].map(str::to_owned)));
            kept.push(meaning.is_none());
            self.names.extend(import.name.zip(meaning));
        }
        imports::retain(declaration, &kept, &mut self.edits);
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        self.derives_readable |= self.is(attribute, "derive_readable");
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.buffer(&function.attrs, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.buffer(&function.attrs, &function.block);
        visit::visit_impl_item_fn(self, function);
    }
}
