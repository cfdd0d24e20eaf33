//! A design problem's example in its older form: lines of Java, with each result in a comment.

use super::literal::{Literal, Reader};
use crate::tools::author::leetcode::stub::Design;
use anyhow::{Context, Result, ensure};

const COMMENTS: [&str; 3] = ["//", "-->", "->"];
const RETURNS: [&str; 4] = ["returns", "return", "返回", "输出"];

/// The names of the calls, their arguments and their results, as the newer form lists them.
pub fn columns(design: &Design, text: &str) -> Result<[Vec<Literal>; 3]> {
    let mut columns: [Vec<Literal>; 3] = Default::default();
    for line in text.lines() {
        let comment = COMMENTS.iter().filter_map(|mark| Some((line.find(mark)?, mark.len()))).min();
        let (code, comment) = comment.map_or((line, ""), |(at, n)| (&line[..at], &line[at + n..]));
        let call = code.split_once('(').and_then(|(a, b)| Some((a, b.rsplit_once(')')?.0)));
        let Some((callee, arguments)) = call else { continue };
        let name = callee.rsplit([' ', '=', '.']).next().unwrap_or_default();
        let returns_a_value = match design.method(name) {
            _ if columns[0].is_empty() && name == design.name => false,
            Some(method) if !columns[0].is_empty() => method.result.is_some(),
            _ => {
                let is_a_call = callee.trim().is_ascii() && callee.contains('.');
                ensure!(!is_a_call, "`{}` is no call of the stub", callee.trim());
                continue;
            }
        };
        let arguments =
            Reader(arguments).list().with_context(|| format!("the call of `{name}`"))?;
        let result = match returns_a_value {
            true => result(comment).with_context(|| format!("a call of `{name}` has no result"))?,
            false => Literal::Word("null".to_owned()),
        };
        columns[0].push(Literal::Word(name.to_owned()));
        columns[1].push(Literal::Array(arguments.into_iter().map(|(_, value)| value).collect()));
        columns[2].push(result);
    }
    ensure!(
        columns[0].len() > 1,
        "it has no line `Input:` or `输入：`, and no calls of `{}`",
        design.name
    );
    Ok(columns)
}

fn result(comment: &str) -> Result<Literal> {
    let lower = comment.to_ascii_lowercase();
    let after = RETURNS.iter().find_map(|word| Some(lower.find(word)? + word.len()));
    Reader(comment[after.unwrap_or(0)..].trim_start_matches([':', '：'])).value(0)
}
