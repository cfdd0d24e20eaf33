//! Reads the `Debug` texts of adjacency lists and of values, so that any container will do.

use crate::base::text::clipped;
use crate::instrument::short_number;

const VALUE_LENGTH: usize = 8;

/// What stands between the commas in the outermost brackets. `None` if there are no brackets, or if
/// they are not closed.
pub fn parts(text: &str) -> Option<Vec<&str>> {
    let mut start = text.find(['[', '{', '(']).filter(|_| !text.starts_with(['"', '\'']))? + 1;
    let (mut parts, mut depth, mut quote, mut is_escaped) = (Vec::new(), 0, None, false);
    for (index, byte) in text.bytes().enumerate().skip(start) {
        match (quote, byte) {
            _ if is_escaped => is_escaped = false,
            (Some(_), b'\\') => is_escaped = true,
            (Some(mark), _) if mark == byte => quote = None,
            (Some(_), _) => {}
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'[' | b'{' | b'(') => depth += 1,
            (None, b']' | b'}' | b')') if depth > 0 => depth -= 1,
            (None, b']' | b'}' | b')' | b',') if depth == 0 => {
                parts.extend(Some(text[start..index].trim()).filter(|part| !part.is_empty()));
                if byte != b',' {
                    return Some(parts);
                }
                start = index + 1;
            }
            _ => {}
        }
    }
    None
}

/// A list's items by their indices, or a map's by their keys.
pub fn entries(text: &str) -> Option<Vec<(String, &str)>> {
    let parts = parts(text)?.into_iter();
    match text.as_bytes()[0] {
        b'[' => Some(parts.enumerate().map(|(index, part)| (index.to_string(), part)).collect()),
        b'{' => parts
            .map(|part| part.split_once(": ").map(|(key, item)| (name(key).to_owned(), item)))
            .collect(),
        _ => None,
    }
}

/// The values in a tuple, in a struct or in an entry of a map, or else the value itself.
pub fn fields(text: &str) -> Vec<&str> {
    let fields = match parts(text) {
        Some(parts) if text.ends_with('}') => {
            parts.iter().map(|part| part.split_once(": ").map_or(*part, |it| it.1)).collect()
        }
        Some(parts) => parts,
        None => text.splitn(2, ": ").collect(),
    };
    fields.into_iter().map(name).collect()
}

pub fn name(text: &str) -> &str {
    text.trim_matches(['"', '\''])
}

/// The numbers and names in a text.
pub fn words(text: &str) -> Vec<&str> {
    let is_inside = |c: char| c.is_alphanumeric() || c == '_';
    text.split(|c| !is_inside(c)).filter(|word| !word.is_empty()).collect()
}

/// A value as a vertex or an edge shows it.
pub fn short(text: &str) -> String {
    let inner = text.strip_prefix("Some(").and_then(|rest| rest.strip_suffix(')'));
    match inner.unwrap_or(text) {
        "None" => String::new(),
        value => clipped(&short_number(name(value)), VALUE_LENGTH),
    }
}
