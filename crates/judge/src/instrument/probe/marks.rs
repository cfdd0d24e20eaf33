//! Makes each statement of a function say that it is running.

use super::entry::Recursion;
use crate::instrument::rewrite::mentions::macro_arguments;
use crate::instrument::rewrite::syntax::mentions;
use crate::project::source::{Edits, File, range_of};
use std::ops::Range;
use std::path::PathBuf;
use syn::visit::{self, Visit};
use syn::{Expr, Stmt};

const OUTER: &str = "let __outer = crate::__trace::probe::outer(); ";
const COPIES: [&str; 4] = ["clone", "collect", "to_vec", "vec"];

#[derive(Clone, Copy, PartialEq)]
pub enum Printing {
    Stdout,
    Stderr,
}

/// A place whose time is counted.
#[derive(Clone, Default)]
pub struct Mark {
    pub file: PathBuf,
    pub line: usize,
    /// Where it writes, if it is the unbuffered writing of a print.
    pub printing: Option<Printing>,
    /// The lines of the loops around it, from the outside, but for those with a recursive call.
    pub loops: Vec<usize>,
    /// The recursion that it is in, or that it serves.
    pub recursion: Option<Recursion>,
}

pub struct Marker<'a, 'b> {
    pub file: &'a File,
    pub edits: &'a mut Edits<'b>,
    /// Those of the whole program. A mark's number is its index.
    pub marks: &'a mut Vec<Mark>,
    /// The lines of those around this place.
    pub loops: Vec<usize>,
    /// Where the function's calls of recursive ones start.
    pub recursive_calls: Vec<usize>,
    /// Do `print!` and `println!` mean Rust's own?
    pub prints_are_plain: bool,
}

impl Marker<'_, '_> {
    /// A function's, a loop's or a closure's.
    pub fn visit_body(&mut self, body: &syn::Block) {
        if let Some(first) = body.stmts.first() {
            self.edits.insert(range_of(first).start, OUTER);
        }
        self.visit_block(body);
    }

    fn add(&mut self, offset: usize, printing: Option<Printing>) -> usize {
        let (file, line, loops) =
            (self.file.path.clone(), self.file.line(offset), self.loops.clone());
        self.marks.push(Mark { file, line, printing, loops, recursion: None });
        self.marks.len() - 1
    }

    fn at(&mut self, offset: usize) -> String {
        format!("crate::__trace::probe::at({}); ", self.add(offset, None))
    }

    /// For an expression that is no statement but deserves its own line.
    fn visit_apart(&mut self, expression: &Expr) {
        let Range { start, end } = range_of(expression);
        let at = self.at(start);
        self.edits.insert(start, format!("{{ {at}"));
        self.visit_expr(expression);
        self.edits.insert(end, " }");
    }

    fn visit_loop(&mut self, whole: Range<usize>, body: &syn::Block) {
        let outer = self.loops.len();
        // The time of a loop around a recursive call is that of the whole search.
        if !self.recursive_calls.iter().any(|call| whole.contains(call)) {
            self.loops.push(self.file.line(whole.start));
        }
        self.visit_body(body);
        self.loops.truncate(outer);
    }
}

impl Visit<'_> for Marker<'_, '_> {
    // Constants cannot report, and a nested function has its own turn.
    fn visit_item(&mut self, _: &syn::Item) {}
    fn visit_type(&mut self, _: &syn::Type) {}
    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}
    fn visit_expr_const(&mut self, _: &syn::ExprConst) {}
    fn visit_expr_repeat(&mut self, _: &syn::ExprRepeat) {}

    fn visit_stmt(&mut self, statement: &Stmt) {
        if !matches!(statement, Stmt::Item(_)) {
            let start = range_of(statement).start;
            let at = self.at(start);
            self.edits.insert(start, at);
            let mark = self.marks.len() - 1;
            visit::visit_stmt(self, statement);
            // Freeing a copy costs as much as making it, and would count for a later line.
            if matches!(statement, Stmt::Local(_))
                && COPIES.iter().any(|it| mentions(statement, it))
            {
                let freeing = format!(" let __freeing = crate::__trace::probe::Outer({mark});");
                self.edits.insert(range_of(statement).end, freeing);
            }
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::ForLoop(syn::ExprForLoop { body, expr: head, .. })
            | Expr::While(syn::ExprWhile { body, cond: head, .. }) => {
                self.visit_expr(head);
                self.visit_loop(range_of(expression), body);
            }
            Expr::Loop(endless) => self.visit_loop(range_of(expression), &endless.body),
            Expr::Closure(closure) => match &*closure.body {
                Expr::Block(body) => self.visit_body(&body.block),
                body => self.visit_expr(body),
            },
            Expr::If(test) => {
                self.visit_expr(&test.cond);
                self.visit_block(&test.then_branch);
                test.else_branch.iter().for_each(|(_, otherwise)| self.visit_apart(otherwise));
            }
            Expr::Match(choice) => {
                self.visit_expr(&choice.expr);
                choice.arms.iter().for_each(|arm| self.visit_apart(&arm.body));
            }
            _ => visit::visit_expr(self, expression),
        }
    }

    /// Parts a print's writing from the work in its arguments, by making the text first.
    fn visit_macro(&mut self, mac: &syn::Macro) {
        let (Some(name), syn::MacroDelimiter::Paren(parentheses), Some(arguments)) =
            (mac.path.get_ident(), &mac.delimiter, macro_arguments(mac))
        else {
            return;
        };
        let (printing, writer) = match (name.to_string().trim_end_matches("ln"), arguments.first())
        {
            ("print", _) if self.prints_are_plain => (Printing::Stdout, None),
            ("eprint", _) => (Printing::Stderr, None),
            // The writer is named twice, so naming it must do nothing.
            ("write", Some(writer)) => match self.file.quote(writer) {
                text if text.replace("stdout()", "").contains('(') => return,
                text => (Printing::Stdout, Some(text)),
            },
            _ => return,
        };
        let (start, close) = (range_of(name).start, parentheses.span.close().byte_range());
        let format = arguments.get(usize::from(writer.is_some()));
        let opening = start..format.map_or(close.start, |format| range_of(format).start);
        let mark = self.add(start, Some(printing));
        let (report, writer) = match writer {
            Some(writer) => (format!("writing({mark}, &__text, &({writer}))"), writer + ", "),
            None => (format!("printing({mark}, &__text)"), String::new()),
        };
        let empty = if format.is_some() { "" } else { "\"\"" };
        self.edits.replace(opening, format!("({{ let __text = ::std::format!({empty}"));
        let print = format!("{name}!({writer}\"{{}}\", __text)");
        self.edits
            .replace(close, format!("); {OUTER}crate::__trace::probe::{report}; {print} }})"));
    }
}
