//! Writes the pruned crates one after another: the solution, the user's libraries, other crates.

use super::compact::compact;
use super::crates::{Crate, Origin};
use super::error::{BundleError, Result};
use super::indent;
use super::notice::Notices;
use super::paths::{self, WordRole};
use super::prune::Pruned;
use crate::project::cargo_json::Metadata;
use crate::project::source::range_of;
use proc_macro2::TokenStream;
use std::collections::HashSet;
use std::ops::Range;

/// Stands above each library.
pub const QUIET: &str = "#[allow(warnings, unused, unsafe_code)]";

/// A file that may become the bundle.
#[derive(Clone, Default)]
pub struct Draft {
    pub text: String,
    pub parts: Vec<DraftPart>,
    /// A third party's method stayed whose name the user's code may mean otherwise.
    pub has_lookalikes: bool,
    /// A smaller one failed its check.
    pub is_a_retry: bool,
}

#[derive(Clone)]
pub struct DraftPart {
    /// The index of its crate.
    pub owner: usize,
    pub name: String,
    pub range: Range<usize>,
}

impl Draft {
    /// Other people's code is minified only if the file would be over `limit` otherwise.
    pub fn new(
        crates: &[Crate],
        pruned: Pruned,
        metadata: &Metadata,
        limit: Option<usize>,
    ) -> Result<Self> {
        let readable = Self::write(crates, &pruned, metadata, false)?;
        match readable.ensure_it_fits(limit) {
            Ok(()) => Ok(readable),
            Err(_) => Self::write(crates, &pruned, metadata, true),
        }
    }

    fn write(
        crates: &[Crate],
        pruned: &Pruned,
        metadata: &Metadata,
        minifies: bool,
    ) -> Result<Self> {
        let texts = pruned.texts.iter().cloned().enumerate();
        let mut kept: Vec<_> = texts.filter_map(|(owner, text)| Some((owner, text?))).collect();
        kept.sort_by_key(|&(owner, _)| crates[owner].origin);

        let mut draft = Self { has_lookalikes: pruned.has_lookalikes, ..Self::default() };
        if hides_a_macro(&kept)? {
            let (_, solution) = &mut kept[0];
            let file: syn::File = syn::parse_str(solution)?;
            let end_of_attributes = file.attrs.last().map_or(0, |last| range_of(last).end);
            draft.text = solution.drain(..end_of_attributes).collect();
            kept.rotate_left(1);
        }
        let mut notices = Notices::default();
        for (owner, code) in kept {
            let Crate { name, module, origin, package, .. } = &crates[owner];
            let start = draft.text.len();
            let heading = match origin {
                Origin::Solution => String::new(),
                Origin::Local if *package == crates[0].package => {
                    format!("// The library {name}, as far as it is used.\n")
                }
                _ => notices.comment(&metadata[package]),
            };
            draft.text += &match origin {
                Origin::Solution => format!("{}\n", code.trim_end()),
                Origin::ThirdParty if minifies => {
                    format!("\n{heading}{QUIET}\nmod {module}{{{}}}\n", compact(&code)?)
                }
                _ => format!(
                    "\n{heading}{QUIET}\n{}\n",
                    indent::module(&format!("mod {module}"), &code, "")?
                ),
            };
            draft.parts.push(DraftPart {
                owner,
                name: name.clone(),
                range: start..draft.text.len(),
            });
        }
        Ok(draft)
    }

    /// The index of the crate that this byte belongs to.
    pub fn owner_at(&self, byte: usize) -> Option<usize> {
        self.parts.iter().find(|part| part.range.contains(&byte)).map(|part| part.owner)
    }

    pub fn ensure_it_fits(&self, limit: Option<usize>) -> Result<()> {
        let Some(limit) = limit.filter(|&limit| self.text.len() > limit) else { return Ok(()) };
        let mut parts: Vec<_> =
            self.parts.iter().map(|it| (it.name.clone(), it.range.len())).collect();
        parts.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
        Err(BundleError::TooLarge { size: self.text.len(), limit, parts })
    }
}

/// Does the solution, which is first in `kept`, define a macro such as `vec!` that a library calls?
/// A macro reaches all the text after it, so the libraries must then come first.
fn hides_a_macro(kept: &[(usize, String)]) -> syn::Result<bool> {
    let names = |code: TokenStream, role: WordRole| -> HashSet<String> {
        let words = paths::words(code).into_iter();
        words.filter(|word| word.role == role).map(|word| word.name).collect()
    };
    let [(_, solution), libraries @ ..] = kept else { return Ok(false) };
    // One inside a function, as `#[fastout]` has, ends with it.
    let mut items = syn::parse_str::<syn::File>(solution)?.items;
    items.retain(|item| !matches!(item, syn::Item::Fn(_)));
    let defined = names(quote::quote!(#(#items)*), WordRole::MacroDefinition);
    for (_, library) in libraries.iter().filter(|_| !defined.is_empty()) {
        if !names(library.parse()?, WordRole::MacroCall).is_disjoint(&defined) {
            return Ok(true);
        }
    }
    Ok(false)
}
