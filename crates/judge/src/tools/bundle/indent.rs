//! Puts a file's text inside a module's braces.

use crate::project::source::{each_level, range_of};
use proc_macro2::TokenTree;

/// The blanks at the start of the line that the byte `at` is on.
pub fn of_line(text: &str, at: usize) -> &str {
    let line = text[..at].rsplit('\n').next().unwrap_or_default();
    &line[..line.len() - line.trim_start().len()]
}

/// `header { code }`, for a line that starts with `indent`. A string that spans lines stays as it is.
pub fn module(header: &str, code: &str, indent: &str) -> syn::Result<String> {
    let (code, mut strings) = (code.trim(), Vec::new());
    each_level(code.parse()?, &mut |tokens| {
        let literals = tokens.0.iter().filter(|token| matches!(token, TokenTree::Literal(_)));
        strings.extend(literals.map(range_of).filter(|range| code[range.clone()].contains('\n')));
    });
    let (mut text, mut start) = (format!("{header} {{\n"), 0);
    for line in code.split_inclusive('\n') {
        if line != "\n" && !strings.iter().any(|string| string.start < start && start < string.end)
        {
            text.extend([indent, "    "]);
        }
        text += line;
        start += line.len();
    }
    Ok(format!("{text}\n{indent}}}"))
}
