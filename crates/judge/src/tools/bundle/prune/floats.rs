//! Spares a solution that computes with integers alone the floating-point half of num-traits.

use super::conditions::{Condition, KeepRule};
use super::index::{Index, Kind};
use super::mentions::NameMention;
use crate::project::source::each_level;
use crate::tools::bundle::crates::{self, Crate, Origin};
use proc_macro2::TokenTree;
use std::collections::HashSet;

const FLOATS: [&str; 2] = ["f32", "f64"];

/// If a float gets in some other way, the file does not compile, and the next try keeps these.
pub fn idle_rules(
    crates: &[Crate],
    index: &Index,
    rules: &[KeepRule],
) -> syn::Result<HashSet<usize>> {
    let is_for_floats = |(units, condition): &KeepRule| {
        let unit = match *condition {
            Condition::MethodOf { definition, .. } => &index.units[definition],
            _ => &index.units[units[0]],
        };
        let special = crates[unit.owner].special();
        let names = |names: &[&str]| {
            unit.headers.iter().flatten().any(|mention| {
                matches!(mention, NameMention::Path(path) if names.contains(&path[0].as_str()))
            })
        };
        match &unit.kind {
            Kind::Trait(name, _) => special.float_traits.contains(&name.as_str()),
            Kind::Impl if special.float_traits.is_empty() => false,
            Kind::Impl => names(&FLOATS) && !names(special.converting_traits),
            _ => false,
        }
    };
    let idle: HashSet<usize> = (0..rules.len()).filter(|&at| is_for_floats(&rules[at])).collect();
    let is_users = |own: &Crate| own.origin != Origin::ThirdParty && !own.special().reads_input;
    let mut has_floats = false;
    let code = crates::tokens(crates, |own| !idle.is_empty() && is_users(own))?;
    each_level(code, &mut |tokens| has_floats |= tokens.0.iter().any(is_float_token));
    Ok(if has_floats { HashSet::new() } else { idle })
}

fn is_float_token(token: &TokenTree) -> bool {
    if matches!(token, TokenTree::Group(_) | TokenTree::Punct(_)) {
        return false;
    }
    let text = token.to_string();
    let is_number = text.starts_with(|c: char| c.is_ascii_digit());
    let has_fraction = is_number && matches!(syn::parse_str(&text), Ok(syn::Lit::Float(_)));
    has_fraction || FLOATS.iter().any(|float| text.ends_with(float))
}
