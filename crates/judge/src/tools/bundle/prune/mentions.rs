//! What a piece of code may refer to, judged from its tokens. Too much is harmless; too little is not.

use crate::project::source::Tokens;
use crate::tools::bundle::imports::{self, Import};
use crate::tools::bundle::lexical;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

#[derive(Clone)]
pub enum NameMention {
    Path(Vec<String>),
    Macro(Vec<String>),
    /// A method or associated item of some type or trait.
    Member(String),
    /// `fn name`, which may implement a trait's method.
    Definition(String),
    /// `.$method(…)` in a macro: any word of its caller may name a member.
    AnyMember,
    /// A `use` inside a body.
    Import(Import),
}

pub fn mentions(stream: TokenStream) -> Vec<NameMention> {
    let mut found = Vec::new();
    scan(stream, &mut found);
    found
}

fn scan(stream: TokenStream, found: &mut Vec<NameMention>) {
    let tokens = Tokens::new(stream);
    let mut resume = 0;
    for (at, token) in tokens.iter() {
        match token {
            _ if at < resume => {}
            TokenTree::Group(group)
                if tokens.is_word(at - 2, "mod") || tokens.is_word(at - 3, "mod") =>
            {
                found.extend(mentions(group.stream()).into_iter().map(seen_from_outside))
            }
            TokenTree::Group(group) => scan(group.stream(), found),
            TokenTree::Literal(literal) => found.extend(captured_names(&literal.to_string())),
            TokenTree::Ident(ident) if ident == "use" => {
                resume = scan_use(&tokens, at + 1, found).unwrap_or(0)
            }
            TokenTree::Ident(ident) => resume = scan_word(&tokens, at, ident.to_string(), found),
            TokenTree::Punct(_) => {}
        }
    }
}

/// In a module inside a body, `super` is the module around that body.
fn seen_from_outside(mut mention: NameMention) -> NameMention {
    if let NameMention::Path(path)
    | NameMention::Macro(path)
    | NameMention::Import(Import { path, .. }) = &mut mention
        && let Some(first) = path.first_mut().filter(|first| *first == "super")
    {
        *first = "self".to_owned();
    }
    mention
}

/// The names in a format string's `{name}`.
fn captured_names(literal: &str) -> impl Iterator<Item = NameMention> {
    let names = literal.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
    let names = names.flat_map(|(inside, _)| lexical::words(inside));
    names.map(|name| NameMention::Path(vec![name.to_owned()]))
}

/// Returns where the declaration ends, if it is a plain one.
fn scan_use(tokens: &Tokens, start: isize, found: &mut Vec<NameMention>) -> Option<isize> {
    let end = (start..tokens.0.len() as isize).find(|&at| tokens.is(at, ';'))?;
    let start = (start..end).find(|&at| !tokens.is(at, '$') && !tokens.is(at, ':'))?;
    let tree =
        syn::parse2(tokens.0[start as usize..end as usize].iter().cloned().collect()).ok()?;
    found.extend(imports::flatten(&tree).into_iter().map(NameMention::Import));
    Some(end)
}

/// Returns where the path that starts with this word ends.
fn scan_word(tokens: &Tokens, at: isize, word: String, found: &mut Vec<NameMention>) -> isize {
    if tokens.is(at - 1, '\'') || (tokens.is(at - 1, '$') && word != "crate") {
        let is_called = tokens.is_group(at + 1, Delimiter::Parenthesis) || tokens.is(at + 3, '<');
        let is_member = (tokens.is(at - 2, '.') && is_called)
            || tokens.is_double(at - 3, ':')
            || tokens.is_word(at - 2, "fn");
        found.extend((is_member && tokens.is(at - 1, '$')).then_some(NameMention::AnyMember));
        return at + 1;
    }
    if tokens.is_word(at - 1, "fn") {
        found.push(NameMention::Definition(word));
        return at + 1;
    }
    let after_dot = tokens.follows_a_dot(at);
    if after_dot || tokens.is_double(at - 2, ':') {
        let is_field = after_dot
            && !tokens.is_group(at + 1, Delimiter::Parenthesis)
            && !tokens.is_double(at + 1, ':');
        found.extend((!is_field).then_some(NameMention::Member(word)));
        return at + 1;
    }

    let path = tokens.path(at);
    let last = at + 3 * (path.len() as isize - 1);
    if tokens.calls_macro(last) {
        // These two call a method without naming it.
        let writes = tokens.is_word(last, "write") || tokens.is_word(last, "writeln");
        found.extend(writes.then(|| NameMention::Member("write_fmt".to_owned())));
        found.push(NameMention::Macro(path));
    } else if path.len() > 1 || !tokens.is(at + 1, ':') || tokens.is_double(at + 1, ':') {
        found.extend(path.iter().skip(1).cloned().map(NameMention::Member));
        found.push(NameMention::Path(path));
    }
    last + 1
}
