//! The `// trace: …` comments. Each becomes Rust code on one line.

use anyhow::{Context, Result, anyhow, bail, ensure};
use quote::ToTokens;
use syn::parse::Parser;
use syn::punctuated::Punctuated;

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
}

pub struct Picture {
    /// Gives a `Grid`.
    pub grid: String,
    /// These two give a `String`.
    pub goal: Option<String>,
    pub origin: Option<String>,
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
        "label" => Directive::Label(template(rest)?),
        "cut" => Directive::Cut(template(rest)?),
        "square" => Directive::Square(square(&expression(&format!("({rest})"))?)),
        "hide" => Directive::Hide(rest.split(',').map(|name| name.trim().to_owned()).collect()),
        "board" | "grid" => Directive::Picture(picture(word, rest)?),
        _ => bail!("after `trace:` comes answer, label, cut, square, hide, board or grid"),
    })
}

fn code(expression: &syn::Expr) -> String {
    expression.to_token_stream().to_string()
}

fn expression(text: &str) -> Result<String> {
    syn::parse_str(text)
        .map(|parsed| code(&parsed))
        .map_err(|_| anyhow!("`{text}` is no Rust expression"))
}

fn square(pair: &str) -> String {
    format!("unsafe {{ __trace::square({pair}) }}")
}

/// The code that shows `value` by `Display`, or else by `Debug`.
pub fn label_of(value: &str) -> String {
    format!("(&&&Probe(&({value}))).__label()")
}

/// Text with `{EXPRESSION}` parts, and `{{` and `}}` for braces.
fn template(text: &str) -> Result<String> {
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

fn picture(kind: &str, text: &str) -> Result<Picture> {
    let (known, example): (&[&str], _) = match kind {
        "board" => (&["size", "from"], "board queens, size = n, from = 1"),
        _ => (&["marks", "goal", "width", "from"], "grid maze, marks = seen, goal = (r, c)"),
    };
    let advice = || format!("write it like `{example}`; the options are {}", known.join(", "));
    let parts = Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated.parse_str(text);
    let mut parts = parts.ok().with_context(advice)?.into_iter();
    let cells = code(&parts.next().with_context(advice)?);
    let options = parts.map(|part| match part {
        syn::Expr::Assign(pair) if known.contains(&code(&pair.left).as_str()) => {
            Some((code(&pair.left), code(&pair.right)))
        }
        _ => None,
    });
    let options: Vec<_> = options.collect::<Option<_>>().with_context(advice)?;
    let option = |name: &str| options.iter().find(|(key, _)| key == name).map(|(_, value)| value);
    let number = |name: &str| option(name).map(|value| format!("({value}) as usize"));

    let grid = if kind == "board" {
        let size = number("size").unwrap_or_else(|| format!("({cells}).len()"));
        let from = number("from").unwrap_or_else(|| "0".to_owned());
        format!("__trace::board(&({cells})[..], {size}, {from})")
    } else {
        let width = number("width").map_or("None".to_owned(), |width| format!("Some({width})"));
        let grid = |cells: &str| format!("__trace::Grid::new(&({cells}), {width})");
        let marks = option("marks").map(|marks| format!(".marked({})", grid(marks)));
        grid(&cells) + &marks.unwrap_or_default()
    };
    Ok(Picture {
        grid: format!("unsafe {{ {grid} }}"),
        goal: option("goal").map(|goal| square(goal)),
        origin: number("from").map(|from| format!("({from}).to_string()")),
    })
}
