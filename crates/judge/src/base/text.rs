//! Shows other people's text so that it stays text.

use anyhow::anyhow;
use std::ffi::OsStr;
use std::fmt::Write;
use std::path::Path;
use unicode_width::UnicodeWidthStr;

/// Control characters, and the invisible ones that hide or reorder text.
fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// One line that a terminal shows and does not obey.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unsafe(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// Like [`printable`], but keeps line breaks and indentation.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(&line.replace('\t', "    "))).collect::<Vec<_>>().join("\n")
}

/// Bytes of any kind on one line, with whitespace made visible.
pub fn visible(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                ' ' => shown.push('·'),
                '\t' => shown.push('→'),
                '\r' => shown.push('␍'),
                '\n' => shown.push('↵'),
                c if is_unsafe(c) || c.is_whitespace() => shown.extend(c.escape_default()),
                c => shown.push(c),
            }
        }
        for byte in chunk.invalid() {
            let _ = write!(shown, "\\x{byte:02x}");
        }
    }
    shown
}

/// `text`, with spaces added up to `width` terminal columns.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Such as `1 case` or `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// One word of a command that the user can paste into a shell.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    match word.to_str().filter(|word| !word.contains(is_unsafe)) {
        Some(plain) => shlex::try_quote(plain).unwrap_or_default().into_owned(),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}

/// ` --name VALUE` for such a command.
pub fn flag(name: &str, value: impl AsRef<OsStr>) -> String {
    let separator = if value.as_ref().as_encoded_bytes().starts_with(b"-") { '=' } else { ' ' };
    format!(" --{name}{separator}{}", shell_word(value))
}

/// `path` as short as it can be said from the current folder.
pub fn short_path(path: &Path) -> &Path {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).ok().filter(|rest| *rest != Path::new("")).unwrap_or(path)
}

/// The error for a name that is not among the `known` ones, with the nearest that is.
pub fn unknown<'a>(
    kind: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> anyhow::Error {
    let lower = name.to_lowercase();
    let likeness = |candidate: &str| strsim::jaro_winkler(&lower, candidate);
    let nearest = known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest {
        Some(nearest) if likeness(nearest) > 0.7 => {
            anyhow!("there is no {kind} `{name}`; the nearest is `{nearest}`")
        }
        Some(example) => anyhow!(
            "there is no {kind} `{name}`, nor one like it; there is `{example}`, for example"
        ),
        None => anyhow!("there is no {kind} `{name}`, nor any other"),
    }
}

pub fn clipped(text: &str, length: usize) -> String {
    match text.chars().nth(length) {
        Some(_) => text.chars().take(length - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}
