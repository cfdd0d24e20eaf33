//! proconio's procedural macros, for a judge without them. `#[fastout]` is written out as a buffer
//! with local print macros; `#[derive_readable]` is refused.

use crate::project::source::{Edits, range_of};
use crate::tools::bundle::crates::{self, Crate, Origin};
use crate::tools::bundle::error::{BundleError, Result};
use crate::tools::bundle::{imports, indent, lexical, paths};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};

const MACROS: [&str; 2] = ["fastout", "derive_readable"];

pub fn write_out(crates: &mut [Crate]) -> Result<()> {
    if !crates.iter().any(|own| own.special().procedural_feature.is_some()) {
        return Ok(());
    }
    let defines = |own: &Crate| {
        ["fn", "mod", "macro_rules!"].iter().any(|it| own.text.contains(&format!("{it} fastout")))
    };
    let has_namesake = crates.iter().any(|own| !own.special().reads_input && defines(own));
    let is_due =
        |own: &Crate| !own.special().reads_input && MACROS.iter().any(|it| own.text.contains(it));
    if !crates.iter().any(is_due) {
        return Ok(());
    }
    // A library's macro prints with the `print!` of the place where it is called.
    let all_code = crates::tokens(crates, |own| own.origin != Origin::ThirdParty || is_due(own))?;
    for own in crates.iter_mut().filter(|own| is_due(own)) {
        own.text = expand(&own.text, &all_code, has_namesake)?;
    }
    Ok(())
}

fn expand(text: &str, all_code: &TokenStream, has_namesake: bool) -> Result<String> {
    let file: syn::File = syn::parse_str(text)?;
    let names = MACROS.map(|name| (name.to_owned(), name)).to_vec();
    let mut pass = Pass {
        edits: Edits::new(text),
        file: &file,
        all_code,
        names,
        has_namesake,
        derives_readable: false,
    };
    pass.visit_file(&file);
    if pass.derives_readable {
        let remedy = "read a tuple instead, or implement `proconio::source::Readable`";
        return Err(BundleError::procedural_macro("#[derive_readable]", remedy));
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
    file: &'a syn::File,
    all_code: &'a TokenStream,
    /// Each name in use, with the macro that it stands for.
    names: Vec<(String, &'static str)>,
    /// The user has a `fastout` too, so an import through another module may be of that.
    has_namesake: bool,
    derives_readable: bool,
}

impl Pass<'_> {
    fn is(&self, attribute: &syn::Attribute, wanted: &str) -> bool {
        // Buffering changes no output, so a condition on it need not be kept.
        let inner = under_condition(attribute);
        let path = inner.as_ref().unwrap_or(&attribute.meta).path();
        self.names.iter().any(|(name, meaning)| *meaning == wanted && lexical::ends_in(path, name))
    }

    fn buffer(
        &mut self,
        attributes: &[syn::Attribute],
        signature: &syn::Signature,
        body: &syn::Block,
    ) {
        if let Some(attribute) = attributes.iter().find(|attribute| self.is(attribute, "fastout")) {
            self.edits.remove(range_of(attribute));
            let inner = attributes
                .iter()
                .rfind(|attribute| matches!(attribute.style, syn::AttrStyle::Inner(_)));
            let opening = inner.map_or(body.brace_token.span.open().byte_range(), range_of);
            let indent = indent::of_line(self.edits.text(), range_of(attribute).start);
            let lines = self.buffer_lines(body, signature);
            let mut text: String =
                lines.iter().map(|line| format!("\n{indent}    {line}")).collect();
            text.extend((!lines.is_empty()).then_some('\n'));
            self.edits.insert(opening.end, text);
        }
    }

    /// A buffer, and those of `print!` and `println!` that `body` may reach, writing to it.
    fn buffer_lines(&self, body: &syn::Block, signature: &syn::Signature) -> Vec<String> {
        let called = paths::called_macros(body.to_token_stream());
        // Hygiene keeps the buffer from the body's own variables, but it would hide what is outside.
        let code = format!("{} {}", signature.to_token_stream(), body.to_token_stream());
        let name = lexical::free_name("stdout", "buffer", |name| {
            lexical::words(&code).any(|it| it == name)
        });
        let mut lines = Vec::new();
        for (print, write) in [("print", "write"), ("println", "writeln")] {
            if !called.is_disjoint(&paths::macros_that_reach(self.all_code.clone(), print)) {
                lines.push(format!("macro_rules! {print} {{"));
                lines.push(format!(
                    "    ($($text:tt)*) => {{ {write}!({name}, $($text)*).unwrap() }};"
                ));
                lines.push("}".to_owned());
            }
        }
        if !lines.is_empty() {
            lines.insert(
                0,
                format!("let mut {name} = std::io::BufWriter::new(std::io::stdout().lock());"),
            );
            if !self.imports_write() {
                lines.insert(0, "use std::io::Write as _;".to_owned());
            }
        }
        lines
    }

    /// Whether the trait is surely in scope, so that one more import would leave that one unused.
    fn imports_write(&self) -> bool {
        let has_modules = self.file.items.iter().any(|item| matches!(item, syn::Item::Mod(_)));
        !has_modules
            && imports::at_root(self.file).any(|import| import.path == ["std", "io", "Write"])
    }
}

impl Visit<'_> for Pass<'_> {
    fn visit_item_use(&mut self, declaration: &syn::ItemUse) {
        imports::retain(declaration, &mut self.edits, |import| {
            let is_proconios = !self.has_namesake || import.path.iter().any(|it| it == "proconio");
            let last = import.path.last().filter(|_| is_proconios);
            let meaning = MACROS.into_iter().find(|name| last.is_some_and(|last| last == name));
            self.names.extend(import.name.zip(meaning));
            meaning.is_none()
        });
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        self.derives_readable |= self.is(attribute, "derive_readable");
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.buffer(&function.attrs, &function.sig, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.buffer(&function.attrs, &function.sig, &function.block);
        visit::visit_impl_item_fn(self, function);
    }
}
