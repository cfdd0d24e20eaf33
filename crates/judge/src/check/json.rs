//! Compares a series of JSON values, as LeetCode's console prints them. Spacing, the order of an
//! object's keys and the spelling of a number or string do not count.

use super::Difference;
use super::excerpt::{Excerpt, Position};
use anyhow::{Context, Result, ensure};
use serde_json::value::RawValue;
use std::collections::{BTreeMap, HashMap};

const DEEPEST: usize = 128;

/// The parts of the output and the answer that differ, where `None` is the end of the text.
struct Clash<'a> {
    output: Option<&'a str>,
    answer: Option<&'a str>,
    remark: Option<String>,
}

pub fn compare(output: &[u8], answer: &[u8], ordered: bool) -> Result<Option<Difference>> {
    // First, so that a broken answer is never taken for a wrong output.
    let answers: Vec<&str> =
        values(answer).collect::<Result<_, _>>().context("the answer is not JSON")?;
    let excerpt = |text: &[u8], part: Option<&str>| {
        let at = part.map_or(text.len(), |part| part.as_ptr().addr() - text.as_ptr().addr());
        Excerpt::new(text, at, Position::START)
    };
    let (mut outputs, mut answers) = (values(output), answers.into_iter());
    loop {
        let expected = answers.next();
        let clash = match (outputs.next().transpose(), expected) {
            (Ok(None), None) => return Ok(None),
            (Ok(Some(got)), Some(expected)) if ordered => in_order(got, expected, 0),
            (Ok(Some(got)), Some(expected)) => in_any_order(got, expected),
            (Ok(output), answer) => Some(Clash { output, answer, remark: None }),
            (Err(error), _) => {
                let lines = output.split_inclusive(|&byte| byte == b'\n');
                let line_start: usize =
                    lines.take(error.line().saturating_sub(1)).map(<[u8]>::len).sum();
                let at = output.len().min(line_start + error.column().saturating_sub(1));
                return Ok(Some(Difference {
                    output: Excerpt::new(output, at, Position::START),
                    answer: excerpt(answer, expected),
                    remark: Some(format!("the output is not JSON: {error}")),
                }));
            }
        };
        if let Some(clash) = clash {
            let (output, answer) = (excerpt(output, clash.output), excerpt(answer, clash.answer));
            return Ok(Some(Difference { output, answer, remark: clash.remark }));
        }
    }
}

fn values(text: &[u8]) -> impl Iterator<Item = serde_json::Result<&str>> {
    let stream = serde_json::Deserializer::from_slice(text).into_iter::<&RawValue>();
    stream.map(|value| value.map(RawValue::get))
}

/// An array's items, as slices of it.
fn items(value: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> = serde_json::from_str(value).ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

fn closing_bracket(array: &str) -> &str {
    &array[array.len() - 1..]
}

fn in_order<'a>(got: &'a str, expected: &'a str, depth: usize) -> Option<Clash<'a>> {
    let clash = |output: &'a str, answer: &'a str| Clash {
        output: Some(output),
        answer: Some(answer),
        remark: None,
    };
    if got == expected {
        return None;
    }
    let Some((got_items, expected_items)) =
        items(got).zip(items(expected)).filter(|_| depth < DEEPEST)
    else {
        return (key(got) != key(expected)).then(|| clash(got, expected));
    };
    (0..got_items.len().max(expected_items.len())).find_map(|index| {
        match (got_items.get(index), expected_items.get(index)) {
            (Some(a), Some(b)) => in_order(a, b, depth + 1),
            (a, b) => Some(clash(
                a.unwrap_or(&closing_bracket(got)),
                b.unwrap_or(&closing_bracket(expected)),
            )),
        }
    })
}

fn in_any_order<'a>(got: &'a str, expected: &'a str) -> Option<Clash<'a>> {
    if got == expected {
        return None;
    }
    let Some((got_items, expected_items)) = items(got).zip(items(expected)) else {
        return in_order(got, expected, 0);
    };
    let mut unmatched: HashMap<String, Vec<&str>> = HashMap::new();
    for item in expected_items {
        unmatched.entry(key(item)).or_default().push(item);
    }
    let surplus: Vec<&str> = got_items
        .into_iter()
        .filter(|item| unmatched.get_mut(&key(item)).and_then(Vec::pop).is_none())
        .collect();
    let missing: Vec<&str> = unmatched.into_values().flatten().collect();
    (surplus.len() + missing.len() > 0).then(|| Clash {
        output: Some(surplus.first().unwrap_or(&closing_bracket(got))),
        answer: Some(
            missing.iter().min_by_key(|item| item.as_ptr()).unwrap_or(&closing_bracket(expected)),
        ),
        remark: Some(format!(
            "in any order: {} missing, {} not expected",
            missing.len(),
            surplus.len()
        )),
    })
}

/// One spelling for all equal values. A value nested too deep equals only its own text.
fn key(value: &str) -> String {
    canonical(value, 0).unwrap_or_else(|_| value.to_owned())
}

fn canonical(value: &str, depth: usize) -> Result<String> {
    ensure!(depth < DEEPEST, "nested too deep");
    Ok(match value.as_bytes().first() {
        Some(b'[') => {
            let items =
                items(value).unwrap_or_default().into_iter().map(|item| canonical(item, depth + 1));
            format!("[{}]", items.collect::<Result<Vec<_>>>()?.join(","))
        }
        Some(b'{') => {
            let fields: BTreeMap<String, &RawValue> = serde_json::from_str(value)?;
            let fields = fields
                .iter()
                .map(|(name, v)| Ok(format!("{name:?}:{}", canonical(v.get(), depth + 1)?)));
            format!("{{{}}}", fields.collect::<Result<Vec<_>>>()?.join(","))
        }
        Some(b'"') => format!("{:?}", serde_json::from_str::<String>(value)?),
        // Integers stay text, since a float would merge large neighbours. Adding zero unsigns -0.
        _ => match value.parse::<f64>() {
            Ok(x) if x.is_finite() && (x == 0.0 || value.contains(['.', 'e', 'E'])) => {
                (x + 0.0).to_string()
            }
            _ => value.to_owned(),
        },
    })
}
