//! Cuts a statement at its labels: `Example 1:`, `Input:`, `输出：` and the like.

use anyhow::{Context, Result, ensure};

const EXAMPLE: [&str; 4] = ["Example", "示例", "样例", "例子"];
const INPUT: [&str; 2] = ["Input", "输入"];
const OUTPUT: [&str; 2] = ["Output", "输出"];
pub const EXPLANATION: [&str; 5] = ["Explanation", "解释", "说明", "解析", "Note"];
/// What follows the examples.
const CLOSING: [&str; 3] = ["Constraints", "提示", "限制"];
/// What follows the statement on the site's page, and speaks of other problems.
const PAGE_FOOT: [&str; 4] =
    ["Seen this question", "Similar Questions", "面试中遇到过", "相似题目"];

pub struct Sections<'a> {
    /// What stands before the examples.
    pub description: &'a str,
    pub examples: Vec<ExampleText<'a>>,
    /// The examples' lines, but for inputs and outputs.
    pub explanations: String,
    /// What stands after them.
    pub constraints: String,
}

pub struct ExampleText<'a> {
    pub label: String,
    /// From after the label `Input`, or without one the heading, to the example's end.
    pub text: &'a str,
    pub has_input: bool,
}

#[derive(Clone, Copy)]
pub struct Parts<'a> {
    pub input: &'a str,
    /// With the explanation after it.
    pub output: &'a str,
}

/// As the console has them, each with a final line break.
#[derive(Debug, PartialEq)]
pub struct ExampleCase {
    pub input: String,
    pub answer: String,
}

/// With plain spaces and line breaks, and nothing invisible.
pub fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    text.replace(['\u{a0}', '\u{202f}', '\u{3000}'], " ")
        .replace(['\u{feff}', '\u{200b}', '\u{200c}', '\u{2060}'], "")
}

/// Spaces, and the marks of a text that was copied as Markdown.
fn is_padding(c: char) -> bool {
    matches!(c, ' ' | '\t' | '*' | '#' | '>')
}

fn after_word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    let text = text.trim_start_matches(is_padding);
    let starts =
        |word: &&&str| text.get(..word.len()).is_some_and(|s| s.eq_ignore_ascii_case(word));
    words.iter().find(starts).map(|word| text[word.len()..].trim_start_matches([' ', '\t', '*']))
}

/// The colon is optional before a line break or an array.
fn after_colon(text: &str) -> Option<&str> {
    let bare = (text.is_empty() || text.starts_with(['\n', '['])).then_some(text);
    text.strip_prefix([':', '：']).map(|rest| rest.trim_start_matches('*')).or(bare)
}

pub fn after_label<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    after_word(text, words).and_then(after_colon)
}

/// The number in an example's heading, which may be empty, and what follows the heading.
fn heading(text: &str) -> Option<(&str, &str)> {
    let text = after_word(text, &EXAMPLE)?.trim_start_matches('#');
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || "一二三四五".contains(c));
    let number = &text[..text.len() - rest.len()];
    let rest = rest.trim_start_matches([' ', '\t', '*', '.']);
    Some((number, after_colon(rest).or(after_label(rest, &INPUT).map(|_| rest))?))
}

impl<'a> Sections<'a> {
    pub fn split(text: &'a str) -> Self {
        let lines = || {
            let starts = text.match_indices('\n').map(|(at, _)| at + 1);
            [0].into_iter().chain(starts).map(|at| (at, &text[at..]))
        };
        // A heading without a number may be prose, unless an input follows it.
        let first = lines().find(|(_, rest)| {
            heading(rest).is_some_and(|(number, after)| {
                let next = after.lines().map(str::trim).filter(|line| !line.is_empty());
                !number.is_empty() || next.take(2).any(|line| after_label(line, &INPUT).is_some())
            })
        });
        let first_input = || {
            lines().find(|(_, rest)| heading(rest).is_some() || after_label(rest, &INPUT).is_some())
        };
        // Before `Example 2` stands another, however it is headed.
        let first = first.filter(|(_, rest)| matches!(heading(rest), Some(("" | "1" | "一", _))));
        let start = first.or_else(first_input).map_or(text.len(), |(at, _)| at);
        let end = lines().find(|&(at, rest)| at > start && after_word(rest, &PAGE_FOOT).is_some());
        let end = end.map_or(text.len(), |(at, _)| at);

        // Each example's number and text, and whether an input has begun it.
        let mut found: Vec<(&str, std::ops::Range<usize>, bool)> = Vec::new();
        let (mut explanations, mut constraints) = (String::new(), String::new());
        let (mut closed, mut in_data) = (false, false);
        for (at, mut rest) in lines().filter(|(at, _)| (start..end).contains(at)) {
            let line = rest.split_inclusive('\n').next().unwrap_or_default();
            if let Some((number, after)) = heading(rest) {
                found.push((number, at..at, false));
                (rest, closed, in_data) = (after, false, false);
            }
            if let Some(after) = after_label(rest, &INPUT).filter(|_| !closed) {
                let number = found.pop_if(|(.., has_input)| !*has_input).map_or("", |(n, ..)| n);
                let from = text.len() - after.len();
                found.push((number, from..from, true));
                in_data = true;
            }
            closed |= after_label(rest, &CLOSING).is_some();
            in_data &= !closed && after_label(rest, &EXPLANATION).is_none();
            if let Some((_, range, _)) = found.last_mut().filter(|_| !closed) {
                range.end = range.start.max(at + line.len());
            }
            if closed {
                constraints += line;
            } else if !(in_data && line.contains('"')) {
                // Data without strings cannot be mistaken for prose, and may have some beside it.
                explanations += line;
            }
        }
        // A bare `Example:` with nothing to run is prose, if there are others.
        if found.iter().any(|&(.., has_input)| has_input) {
            found.retain(|&(number, _, has_input)| !number.is_empty() || has_input);
        }
        let examples = (1..).zip(found).map(|(count, (number, range, has_input))| ExampleText {
            label: format!("example {}", number.parse().unwrap_or(count)),
            text: &text[range],
            has_input,
        });
        Self {
            description: &text[..start],
            examples: examples.collect(),
            explanations,
            constraints,
        }
    }
}

impl<'a> ExampleText<'a> {
    pub fn parts(&self) -> Result<Parts<'a>> {
        ensure!(self.has_input, "it has no line `Input:` or `输入：`");
        let text = self.text;
        let (mut quoted, mut escaped) = (false, false);
        let parts = text.char_indices().find_map(|(at, c)| {
            quoted = c != '\n' && quoted != (c == '"' && !escaped);
            escaped = c == '\\' && !escaped;
            let may_start = !quoted && matches!(c, 'O' | 'o' | '输');
            let output = may_start.then(|| after_label(&text[at..], &OUTPUT))??;
            let input = text[..at].trim_end_matches(|c| is_padding(c) || c == '\n');
            Some(Parts { input, output })
        });
        parts.context("it has no line `Output:` or `输出：`")
    }
}
