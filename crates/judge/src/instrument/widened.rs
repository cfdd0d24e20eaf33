//! A copy of a program whose integers have 128 bits. Where it fails just as the program does, the
//! width of an operation is not to blame.

use super::copy::RewrittenCopy;
use super::rewrite::adapt::finish;
use super::rewrite::mentions::macro_arguments;
use crate::process::Program;
use crate::project::build::Source;
use crate::project::source::{Edits, File, each_level, range_of, with_deep_stack};
use anyhow::Result;
use std::ops::Range;
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr};
use unicode_width::UnicodeWidthStr;

/// The widths that are replaced, at first and then if that does not compile, as `pow` wants a `u32`.
const WIDTHS: [&[&str]; 2] = [&["32", "64"], &["64"]];
/// Only a value of 128 bits compiles. A product with many even factors becomes 0 at any width, so
/// the copy gives up on the way there.
const GUARD: &str = "
trait __Wide: Copy + PartialEq + From<u8> { fn low(self) -> u64; }
impl __Wide for i128 { fn low(self) -> u64 { self as u64 } }
impl __Wide for u128 { fn low(self) -> u64 { self as u64 } }
fn __wide<T: __Wide>(value: T) -> T {
    if value.low() == 0 && value != T::from(0) { ::std::process::abort() }
    value
}
";

/// `None` unless the sum or product at this line and column, as a panic counts them, is widened.
pub fn build(
    source: &Source,
    (path, line, column): (&Path, usize, usize),
) -> Result<Option<Program>> {
    with_deep_stack(|| {
        let (files, path) = (File::read_crate(&source.main)?, path.canonicalize()?);
        let is_at_fault = |file: &File| file.path.canonicalize().is_ok_and(|it| it == path);
        let Some(at) = files.iter().position(is_at_fault) else { return Ok(None) };
        let mut guard = Guard { file: &files[at], place: (line, column), insertions: Vec::new() };
        guard.visit_file(&files[at].syntax);
        for widths in WIDTHS.iter().filter(|_| !guard.insertions.is_empty()) {
            let mut edits: Vec<Edits> = files.iter().map(|file| widen(file, widths)).collect();
            guard.insertions.iter().for_each(|(offset, text)| edits[at].insert(*offset, text));
            let mut texts = finish(&files, None, edits);
            texts[0] += GUARD;
            let copy = RewrittenCopy::write(source, &files, &texts, None, widths)?;
            if let Ok(program) = copy.source.build(&|_| {})? {
                return Ok(Some(program));
            }
        }
        Ok(None)
    })?
}

/// In the names of types and the suffixes of numbers, also inside macros.
fn widen<'a>(file: &'a File, widths: &[&str]) -> Edits<'a> {
    let mut edits = Edits::new(&file.text);
    each_level(file.tokens.clone(), &mut |tokens| {
        for (_, token) in tokens.iter() {
            let range = token.span().byte_range();
            let text = &file.text[range.clone()];
            let start =
                widths.iter().find_map(|width| text.strip_suffix(width)?.strip_suffix(['i', 'u']));
            let Some(start) = start.filter(|it| it.is_empty() || it.starts_with(char::is_numeric))
            else {
                continue;
            };
            let wide = format!("{}128", &text[..=start.len()]);
            match file.text.get(range.end..range.end + "::MAX".len()) {
                // As an infinity, the wider limit would overflow just the same.
                Some(limit @ ("::MAX" | "::MIN")) => {
                    let path = file.text[..range.start].trim_end_matches("std::").len();
                    let same_value = format!("({text}{limit} as {wide})");
                    edits.replace(path..range.end + limit.len(), same_value);
                }
                _ => edits.replace(range, wide),
            }
        }
    });
    edits
}

struct Guard<'a> {
    file: &'a File,
    place: (usize, usize),
    insertions: Vec<(usize, String)>,
}

impl Guard<'_> {
    fn is_at_the_place(&self, expression: &Expr) -> bool {
        let start = range_of(expression).start;
        let before = || self.file.text[..start].rsplit('\n').next().unwrap_or_default();
        self.file.line(start) == self.place.0
            && before().replace('\t', "    ").width() + 1 == self.place.1
    }
}

impl Visit<'_> for Guard<'_> {
    fn visit_macro(&mut self, mac: &syn::Macro) {
        macro_arguments(mac).iter().flatten().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_expr(&mut self, expression: &Expr) {
        // A panic points at the brackets around an operation.
        let inner =
            if let Expr::Paren(brackets) = expression { &brackets.expr } else { expression };
        if let Expr::Binary(operation) = inner
            && self.is_at_the_place(expression)
        {
            let Range { start, end } = range_of(inner);
            match operation.op {
                BinOp::Add(_) | BinOp::Mul(_) => {
                    self.insertions.extend([(start, "crate::__wide(".into()), (end, ")".into())]);
                }
                BinOp::AddAssign(_) | BinOp::MulAssign(_) => {
                    let check =
                        format!("; crate::__wide({}); }}", self.file.quote(&operation.left));
                    self.insertions.extend([(start, "{ ".into()), (end, check)]);
                }
                _ => {}
            }
        }
        visit::visit_expr(self, expression);
    }
}
