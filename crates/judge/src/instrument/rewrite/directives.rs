//! The `// trace: …` comments. Each becomes Rust code on one line.

use super::pictures::{Picture, square};
use super::syntax::code;
use anyhow::{Context, Result, anyhow, bail, ensure};

pub enum Directive {
    /// The condition.
    Answer(String),
    /// These three give a `String`.
    Label(String),
    Cut(String),
    Square(String),
    Picture(Picture),
    /// Arguments, fields and statics that are not shown.
    Hide(Vec<String>),
    /// `stop`: the search ends early at this node.
    Stop,
    /// The last two are for a generic walk, such as that of `backtrack`. With `choices` above it, a
    /// node is drawn as a bare choice, and not as a call. Then `instead CALL` above another function
    /// of the crate makes the copy run that call in its place.
    Choices,
    /// `candidates LIST`, above a `for` that opens with a cut: what the loop leaves out of this list
    /// is cut too.
    Candidates(String),
}

/// `text` is what follows `trace:`.
pub fn parse(text: &str) -> Result<Directive> {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    Ok(match word {
        "answer" if rest.is_empty() => Directive::Answer("true".to_owned()),
        "answer" => {
            let condition = rest.strip_prefix("if ").context("write `answer` or `answer if …`")?;
            Directive::Answer(format!("unsafe {{ {} }}", expression(condition)?))
        }
        "stop" => Directive::Stop,
        "choices" => Directive::Choices,
        "candidates" => Directive::Candidates(expression(rest)?),
        "label" => Directive::Label(template(rest)?),
        "cut" => Directive::Cut(template(rest)?),
        "square" => Directive::Square(square(&expression(&format!("({rest})"))?)),
        "hide" => Directive::Hide(rest.split(',').map(|name| name.trim().to_owned()).collect()),
        "board" | "grid" | "graph" => Directive::Picture(Picture::parse(word, rest)?),
        _ => bail!("after `trace:` comes answer, label, cut, square, hide, board, grid or graph"),
    })
}

fn expression(text: &str) -> Result<String> {
    syn::parse_str(text)
        .map(|parsed| code(&parsed))
        .map_err(|_| anyhow!("`{text}` is no Rust expression"))
}

/// The code that shows `value` by `Display`, or else by `Debug`.
pub fn label_of(value: &str) -> String {
    format!("(&&&Probe(&({value}))).__label()")
}

/// The code that shows these variables, with commas between them.
pub fn joined(names: &[String]) -> String {
    format!("[{}].join(\",\")", Vec::from_iter(names.iter().map(|name| label_of(name))).join(", "))
}

/// Text with `{EXPRESSION}` parts, and `{{` and `}}` for braces.
pub fn template(text: &str) -> Result<String> {
    ensure!(!text.is_empty(), "the text is missing");
    let (mut parts, mut rest) = (Vec::new(), text);
    let literal = |text: &str| format!("String::from({:?})", text.replace("}}", "}"));
    while let Some((before, after)) = rest.split_once('{') {
        parts.push(literal(before));
        if let Some(after) = after.strip_prefix('{') {
            parts.push(literal("{"));
            rest = after;
            continue;
        }
        let mut depth = 1;
        let end = after.find(|c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            depth == 0
        });
        let end = end.context("a `{` is not closed")?;
        parts.push(label_of(&expression(after[..end].trim_end_matches(":?"))?));
        rest = &after[end + 1..];
    }
    parts.push(literal(rest));
    Ok(format!("unsafe {{ [{}].concat() }}", parts.join(", ")))
}
