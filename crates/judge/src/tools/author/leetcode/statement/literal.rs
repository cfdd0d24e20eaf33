//! Values as statements write them, which is JSON only most of the time.

use super::sections::{EXPLANATION, after_label};
use crate::tools::author::leetcode::function::{Element, Type};
use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

const DEEPEST: usize = 32;
const COMMAS: [char; 2] = [',', '，'];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Array(Vec<Literal>),
    Quoted(String),
    /// A number, `null`, `_` and the like.
    Word(String),
}

/// The start of `text`, for a message.
fn sample(text: &str) -> String {
    let line = text.trim_start().lines().next().unwrap_or_default();
    match line.char_indices().nth(30) {
        Some((cut, _)) => format!("`{}...`", &line[..cut]),
        None if line.is_empty() => "nothing".to_owned(),
        None => format!("`{line}`"),
    }
}

/// The text that is still to be read.
pub struct Reader<'a>(pub &'a str);

impl<'a> Reader<'a> {
    /// Backticks are Markdown's.
    fn skip_space(&mut self) {
        self.0 = self.0.trim_start_matches(|c: char| c.is_whitespace() || c == '`');
    }

    fn take(&mut self, marks: &[char]) -> bool {
        self.skip_space();
        self.0.strip_prefix(marks).map(|rest| self.0 = rest).is_some()
    }

    /// Reads `name =`, if that comes next.
    pub fn name(&mut self) -> Option<&'a str> {
        self.skip_space();
        let rest = self.0.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let name = &self.0[..self.0.len() - rest.len()];
        let rest = rest.trim_start_matches([' ', '\t']).strip_prefix(['=', '＝', ':', '：'])?;
        (!name.is_empty() && after_label(self.0, &EXPLANATION).is_none()).then(|| {
            self.0 = rest;
            name
        })
    }

    /// Reads to the end: values, perhaps named, with commas or spaces between them.
    pub fn list(&mut self) -> Result<Vec<(Option<&'a str>, Literal)>> {
        let mut values = Vec::new();
        self.skip_space();
        while !self.0.is_empty() {
            values.push((self.name(), self.value(0)?));
            self.take(&[',', '，', ';', '；', '.', '。']);
            self.skip_space();
        }
        Ok(values)
    }

    /// Reads a value that has its line to itself, but for an explanation.
    pub fn last_value(&mut self) -> Result<Literal> {
        ensure!(after_label(self.0.trim_start(), &EXPLANATION).is_none(), "it is empty");
        let value = self.value(0)?;
        let rest = self.0.lines().next().unwrap_or_default();
        let rest = rest.trim_start_matches([' ', '\t', '.', '。', ',', '，', ';', '`']);
        let is_aside = ["(", "（", "//", "or ", "或"].iter().any(|start| rest.starts_with(start));
        ensure!(
            rest.is_empty() || is_aside || after_label(rest, &EXPLANATION).is_some(),
            "{} follows the value",
            sample(rest)
        );
        Ok(value)
    }

    pub fn value(&mut self, depth: usize) -> Result<Literal> {
        ensure!(depth < DEEPEST, "arrays are nested over {DEEPEST} deep");
        if self.take(&['[']) {
            let mut items = Vec::new();
            while !self.take(&[']']) {
                items.push(self.value(depth + 1)?);
                let goes_on = self.take(&COMMAS) || self.0.starts_with(']');
                ensure!(goes_on, "an array needs `,` or `]`, and has {}", sample(self.0));
            }
            return Ok(Literal::Array(items));
        }
        if let Some(&(open, close)) = QUOTES.iter().find(|(open, _)| self.0.starts_with(*open)) {
            return self.quoted(open, close).map(Literal::Quoted);
        }
        let ends = |c: char| c.is_whitespace() || ",，;；。[]`(（".contains(c);
        let word = self.0.split(ends).next().unwrap_or_default();
        // A Chinese explanation follows without a space.
        let word =
            EXPLANATION.iter().fold(word, |word, label| word.split(label).next().unwrap_or(word));
        ensure!(!word.is_empty(), "a value is needed, and there is {}", sample(self.0));
        self.0 = &self.0[word.len()..];
        let word = word.strip_suffix('.').filter(|word| !word.ends_with('.')).unwrap_or(word);
        Ok(Literal::Word(word.replace('−', "-")))
    }

    fn quoted(&mut self, open: char, close: char) -> Result<String> {
        let inside = &self.0[open.len_utf8()..];
        let mut escaped = false;
        let end = inside.find(|c: char| {
            let ends = c == '\n' || c == close && !escaped;
            escaped = c == '\\' && !escaped;
            ends
        });
        let Some((text, rest)) =
            end.and_then(|end| Some((&inside[..end], inside[end..].strip_prefix(close)?)))
        else {
            bail!("the quote in {} is not closed on its line", sample(self.0));
        };
        self.0 = rest;
        // A backslash that starts no escape of JSON stands for itself.
        Ok(serde_json::from_str(&format!("\"{text}\""))
            .unwrap_or_else(|_| text.replace("\\'", "'")))
    }
}

pub fn array(items: impl Iterator<Item = Result<String>>) -> Result<String> {
    Ok(format!("[{}]", items.collect::<Result<Vec<_>>>()?.join(",")))
}

impl Literal {
    pub fn is_null(&self) -> bool {
        matches!(self, Self::Word(word) if word.eq_ignore_ascii_case("null"))
    }

    pub fn integer(&self) -> Option<i64> {
        if let Self::Word(word) = self { word.parse().ok() } else { None }
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Self::Array(items) = self { Some(items) } else { None }
    }

    /// As the console writes a value of this type.
    pub fn to_json(&self, kind: &Type) -> Result<String> {
        let mismatch = || format!("{} is no {kind}", self.sample());
        if let Some(item) = kind.item() {
            return array(
                self.items().with_context(mismatch)?.iter().map(|one| one.to_json(&item)),
            );
        }
        let json = match (&kind.element, self) {
            // Older statements write 32 bits, which must not be read as a decimal number.
            (Element::I32 | Element::I64, Self::Word(word)) if word.len() == 32 => None,
            (Element::I32, Self::Word(word)) => word.parse::<i32>().ok().map(|n| n.to_string()),
            (Element::I64, Self::Word(word)) => word.parse::<i64>().ok().map(|n| n.to_string()),
            (Element::F64, Self::Word(word)) => match serde_json::from_str::<f64>(word) {
                Ok(_) => Some(word.clone()),
                Err(_) => word.parse().ok().filter(|x: &f64| x.is_finite()).map(|x| x.to_string()),
            },
            (Element::Bool, Self::Word(word)) => {
                word.to_lowercase().parse::<bool>().ok().map(|truth| truth.to_string())
            }
            (Element::Char, Self::Quoted(text) | Self::Word(text)) => {
                text.parse::<char>().ok().map(|_| Value::from(&**text).to_string())
            }
            (Element::String, Self::Word(text)) if self.is_null() || text.contains(['.', '…']) => {
                None
            }
            (Element::String, Self::Quoted(text) | Self::Word(text)) => {
                Some(Value::from(&**text).to_string())
            }
            (Element::List | Element::Tree, _) if self.is_null() => Some("[]".to_owned()),
            (Element::List, Self::Word(chain)) => {
                let links = chain.split("->").map(|link| Self::Word(link.to_owned()));
                return Self::Array(links.filter(|link| !link.is_null()).collect()).to_json(kind);
            }
            (Element::List, Self::Array(_)) => return self.to_json(&Type::read("Vec<i32>")),
            (Element::Tree, Self::Array(items)) => return tree(items),
            (Element::Other(_), Self::Array(items)) => {
                return array(items.iter().map(|item| item.to_json(kind)));
            }
            (Element::Other(_), Self::Quoted(text)) => Some(Value::from(&**text).to_string()),
            (Element::Other(_), Self::Word(word)) => {
                serde_json::from_str::<Value>(word).ok().map(|_| word.clone())
            }
            _ => None,
        };
        json.with_context(mismatch)
    }

    /// A node's value, or `null`.
    pub fn to_node(&self) -> Result<String> {
        if self.is_null() { Ok("null".to_owned()) } else { self.to_json(&Type::read("i32")) }
    }

    pub fn sample(&self) -> String {
        match self {
            Self::Array(_) => "an array".to_owned(),
            Self::Quoted(text) => sample(&format!("{text:?}")),
            Self::Word(word) => sample(word),
        }
    }
}

/// The console shows no `null` at the end.
fn tree(items: &[Literal]) -> Result<String> {
    let length = items.iter().rposition(|item| !item.is_null()).map_or(0, |last| last + 1);
    let mut open_places = 1;
    array(items[..length].iter().map(|item| {
        ensure!(open_places > 0, "the tree has a value with no parent");
        open_places += if item.is_null() { -1 } else { 1 };
        item.to_node()
    }))
}
