//! Prints code without comments, advisory attributes or needless spaces.

use crate::project::source::Tokens;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// A line ends at the first `;` or `}` past this, which keeps web editors responsive.
const LINE: usize = 160;

/// Marks that would become one token, or a comment, without the space between them.
const FUSING: [&str; 26] = [
    "&&", "||", "<<", ">>", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=",
    "::", "..", ".=", "->", "=>", "<-", "//", "/*", "##", "*/",
];

pub fn compact(text: &str) -> syn::Result<String> {
    let mut printer = Printer { text: String::new(), line_start: 0, last: Last::Bracket };
    printer.print(text.parse()?);
    Ok(printer.text)
}

#[derive(Clone, Copy)]
enum Last {
    Word,
    Literal,
    Mark(char, Spacing),
    Bracket,
}

struct Printer {
    text: String,
    line_start: usize,
    last: Last,
}

/// Is this the inside of an attribute that only documents or silences a warning?
fn is_advisory(attribute: TokenStream) -> bool {
    let text = attribute.to_string().replace(' ', "");
    let starts = [
        "doc=",
        "doc(",
        "must_use",
        "deprecated",
        "warn(",
        "deny(",
        "forbid(",
        "rustfmt::",
        "allow(missing_",
        "allow(clippy",
        "allow(unused",
        "allow(deprecated",
        "allow(non_",
        "allow(dead",
    ];
    let has_metavariable = Tokens::new(attribute)
        .0
        .iter()
        .any(|token| !matches!(token, TokenTree::Literal(_)) && token.to_string().contains('$'));
    starts.iter().any(|start| text.starts_with(start)) && !has_metavariable
}

impl Printer {
    fn print(&mut self, stream: TokenStream) {
        let tokens = Tokens::new(stream);
        let mut resume = 0;
        for (at, token) in tokens.iter() {
            if tokens.is(at, '#') {
                let body = if tokens.is(at + 1, '!') { at + 2 } else { at + 1 };
                if tokens.is_group(body, Delimiter::Bracket)
                    && tokens.group(body).is_some_and(|group| is_advisory(group.stream()))
                {
                    resume = body + 1;
                }
            }
            if at >= resume {
                self.token(token);
            }
        }
    }

    fn token(&mut self, token: &TokenTree) {
        match token {
            TokenTree::Group(group) => {
                let (open, close) = match group.delimiter() {
                    Delimiter::Parenthesis => ("(", ")"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::None => (" ", " "),
                };
                self.push(open, Last::Bracket);
                self.print(group.stream());
                self.push(close, Last::Bracket);
            }
            TokenTree::Ident(ident) => self.push(&ident.to_string(), Last::Word),
            TokenTree::Literal(literal) => self.push(&literal.to_string(), Last::Literal),
            TokenTree::Punct(punct) => {
                self.push(&punct.to_string(), Last::Mark(punct.as_char(), punct.spacing()))
            }
        }
    }

    fn push(&mut self, text: &str, kind: Last) {
        let needs_space = match (self.last, kind) {
            (
                Last::Word | Last::Literal,
                Last::Word | Last::Literal | Last::Mark('#' | '\'', _),
            ) => true,
            (Last::Literal, Last::Mark('.', spacing)) => {
                spacing == Spacing::Alone || self.text.ends_with('.')
            }
            (Last::Mark('#', _), Last::Literal) => true,
            (Last::Mark(first, Spacing::Alone), Last::Mark(second, _)) => {
                FUSING.contains(&format!("{first}{second}").as_str())
            }
            _ => false,
        };
        if needs_space {
            self.text.push(' ');
        }
        self.text += text;
        self.last = kind;
        if matches!(text, ";" | "}") && self.text.len() - self.line_start > LINE {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
    }
}
