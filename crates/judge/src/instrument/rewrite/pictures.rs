//! The comments `board`, `grid` and `graph`.

use super::syntax::code;
use anyhow::{Context, Result};
use syn::parse::Parser;
use syn::punctuated::Punctuated;

pub struct Picture {
    /// Statements for a call's entry, which use `__entry`.
    pub on_entry: String,
    /// An event for its exit, and the expression that gives its text.
    pub on_exit: Option<(&'static str, String)>,
}

/// What follows the comment's first word.
struct Parts {
    subject: syn::Expr,
    options: Vec<(String, syn::Expr)>,
}

pub fn square(pair: &str) -> String {
    format!("unsafe {{ __trace::square({pair}) }}")
}

impl Picture {
    pub fn parse(kind: &str, text: &str) -> Result<Self> {
        let (known, example): (&[&str], _) = match kind {
            "board" => (&["size", "from"], "board queens, size = n, from = 1"),
            "grid" => {
                (&["marks", "goal", "width", "from"], "grid maze, marks = seen, goal = (r, c)")
            }
            _ => (&["at", "values", "directed"], "graph edges, at = v, values = low"),
        };
        let picture = Parts::parse(text, known).and_then(|parts| match kind {
            "graph" => parts.graph(),
            _ => Some(parts.grid(kind == "board")),
        });
        picture.with_context(|| {
            format!("write it like `{example}`; the options are {}", known.join(", "))
        })
    }
}

impl Parts {
    fn parse(text: &str, known: &[&str]) -> Option<Self> {
        let parts = Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated.parse_str(text);
        let mut parts = parts.ok()?.into_iter();
        let subject = parts.next()?;
        let options = parts.map(|part| match part {
            syn::Expr::Assign(pair) if known.contains(&code(&pair.left).as_str()) => {
                Some((code(&pair.left), *pair.right))
            }
            _ => None,
        });
        Some(Self { subject, options: options.collect::<Option<_>>()? })
    }

    fn option(&self, name: &str) -> Option<&syn::Expr> {
        self.options.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    fn grid(&self, is_board: bool) -> Picture {
        let number = |name: &str| self.option(name).map(|it| format!("({}) as usize", code(it)));
        let cells = code(&self.subject);
        let grid = if is_board {
            let size = number("size").unwrap_or_else(|| format!("({cells}).len()"));
            let from = number("from").unwrap_or_else(|| "0".to_owned());
            format!("__trace::board(&({cells})[..], {size}, {from})")
        } else {
            let width = number("width").map_or("None".to_owned(), |width| format!("Some({width})"));
            let grid = |cells: &str| format!("__trace::Grid::new(&({cells}), {width})");
            let marks =
                self.option("marks").map(|marks| format!(".marked({})", grid(&code(marks))));
            grid(&cells) + &marks.unwrap_or_default()
        };
        let text = format!("unsafe {{ __trace::grid_text(&{grid}) }}");
        let numbers = [
            self.option("goal").map(|goal| ("goal", square(&code(goal)))),
            number("from").map(|from| ("origin", format!("({from}).to_string()"))),
        ];
        let mut on_entry = format!("__entry.picture(\"picture\", || {text}); ");
        for (event, value) in numbers.iter().flatten() {
            on_entry += &format!("__entry.numbers({event:?}, {value}); ");
        }
        on_entry.extend(naming("grid name", &self.subject).filter(|_| !is_board));
        Picture { on_entry, on_exit: Some(("after", text)) }
    }

    fn graph(&self) -> Option<Picture> {
        let text =
            |part: &syn::Expr| format!("unsafe {{ __trace::graph_text(&({})) }}", code(part));
        let tell = |method: &str, event: &str, part: &syn::Expr| {
            format!("__entry.{method}({event:?}, || {}); ", text(part))
        };
        let values = self.option("values");
        let statements = [
            Some(tell("picture", "vertex", self.option("at")?)),
            Some(tell("root_picture", "edges", &self.subject)),
            self.option("directed").map(|flag| tell("root_picture", "directed", flag)),
            values.map(|values| tell("picture", "values", values)),
            values.and_then(|values| naming("values name", values)),
        ];
        let on_exit = values.map(|values| ("values after", text(values)));
        Some(Picture { on_entry: statements.into_iter().flatten().collect(), on_exit })
    }
}

/// The statement that names a variable or a field. A computed table has no name to show.
fn naming(event: &str, table: &syn::Expr) -> Option<String> {
    let name = code(table).replace(' ', "");
    matches!(table, syn::Expr::Path(_) | syn::Expr::Field(_) | syn::Expr::Index(_))
        .then(|| format!("__entry.root_picture({event:?}, || String::from({name:?})); "))
}
