//! Arrays whose items may come in any order.

use super::value::{DEEPEST, items, key, offset, series};
use super::{Order, Rule, ordered};
use crate::judging::check::Difference;
use crate::judging::check::excerpt::{Excerpt, Position};
use std::cmp::Ordering;
use std::collections::VecDeque;

/// With a tolerance, how many of the answer's sorted items are tried for each of the output's.
const NEIGHBOURS: usize = 64;

/// The parts of the output and the answer that differ, where `None` is the end of the text.
struct Clash<'a> {
    output: Option<&'a str>,
    answer: Option<&'a str>,
    remark: Option<String>,
}

pub fn compare(output: &[u8], answer: &[u8], rule: Rule) -> Option<Difference> {
    let excerpt = |text: &[u8], part: Option<&str>| {
        let at = part.map_or(text.len(), |part| offset(text, part.as_bytes()));
        Excerpt::new(text, at, Position::START)
    };
    let (mut outputs, mut answers) = (series(output), series(answer).flatten());
    loop {
        let expected = answers.next();
        let clash = match (outputs.next().transpose(), expected) {
            (Ok(None), None) => return None,
            (Ok(Some(got)), Some(expected)) => in_any_order(got, expected, rule),
            (Ok(output), answer) => Some(Clash { output, answer, remark: None }),
            (Err(error), _) => {
                let lines = output.split_inclusive(|&byte| byte == b'\n');
                let line_start: usize =
                    lines.take(error.line().saturating_sub(1)).map(<[u8]>::len).sum();
                let at = output.len().min(line_start + error.column().saturating_sub(1));
                return Some(Difference {
                    output: Excerpt::new(output, at, Position::START),
                    answer: excerpt(answer, expected),
                    remark: Some(format!("the output is not JSON: {error}")),
                    doubt: None,
                });
            }
        };
        if let Some(clash) = clash {
            let (output, answer) = (excerpt(output, clash.output), excerpt(answer, clash.answer));
            return Some(Difference { output, answer, remark: clash.remark, doubt: None });
        }
    }
}

/// An item of an array, in a form that sorts next to its equals.
struct Item<'a> {
    text: &'a str,
    key: String,
    /// With a tolerance: its strings and the like, which must be equal, and then its numbers.
    rank: Option<Box<(String, Vec<f64>)>>,
}

impl<'a> Item<'a> {
    fn new(text: &'a str, rule: Rule) -> Self {
        let inner = (rule.order == Order::AnyAtBothLevels).then(|| items(text)).flatten();
        let key = inner.map_or_else(
            || key(text),
            |inner| {
                let inner = sorted(&inner, Rule { order: Order::AnyAtTheTop, ..rule });
                format!("[{}]", inner.iter().map(|item| &*item.key).collect::<Vec<_>>().join(","))
            },
        );
        let rank = rule.tolerance.map(|_| {
            let mut rank = Box::default();
            split_numbers(&key, 0, &mut rank);
            rank
        });
        Self { text, key, rank }
    }

    fn cmp(&self, other: &Self) -> Ordering {
        let ranks = self.rank.partial_cmp(&other.rank).unwrap_or(Ordering::Equal);
        ranks.then_with(|| self.key.cmp(&other.key))
    }
}

fn split_numbers(value: &str, depth: usize, rank: &mut (String, Vec<f64>)) {
    match (items(value).filter(|_| depth < DEEPEST), value.parse()) {
        (Some(items), _) => items.iter().for_each(|item| split_numbers(item, depth + 1, rank)),
        (None, Ok(number)) => rank.1.push(number),
        (None, Err(_)) => rank.0.push_str(value),
    }
}

fn sorted<'a>(items: &[&'a str], rule: Rule) -> Vec<Item<'a>> {
    let mut items: Vec<Item> = items.iter().map(|text| Item::new(text, rule)).collect();
    items.sort_unstable_by(Item::cmp);
    items
}

fn in_any_order<'a>(got: &'a str, expected: &'a str, mut rule: Rule) -> Option<Clash<'a>> {
    if got == expected {
        return None;
    }
    let Some((got_items, expected_items)) = items(got).zip(items(expected)) else {
        let clash = Clash { output: Some(got), answer: Some(expected), remark: None };
        return (!ordered::matches(got, expected, rule.tolerance)).then_some(clash);
    };
    let mut wanted = sorted(&expected_items, rule);
    let mut how = "in any order";
    // An answer that lists both [1,2] and [2,1] tells them apart, whatever the rule says.
    let are_rearranged =
        |pair: &[Item]| pair[0].key == pair[1].key && key(pair[0].text) != key(pair[1].text);
    if rule.order == Order::AnyAtBothLevels && wanted.windows(2).any(are_rearranged) {
        rule.order = Order::AnyAtTheTop;
        wanted = sorted(&expected_items, rule);
        how = "in any order at the top only, since the answer has items that differ just in order";
    }
    let (surplus, missing) = unmatched(sorted(&got_items, rule), wanted.into(), rule.tolerance);
    let first = |items: &[&'a str], array: &'a str| {
        items.iter().copied().min_by_key(|item| item.as_ptr()).or(array.get(array.len() - 1..))
    };
    (surplus.len() + missing.len() > 0).then(|| Clash {
        output: first(&surplus, got),
        answer: first(&missing, expected),
        remark: Some(format!("{how}: {} missing, {} not expected", missing.len(), surplus.len())),
    })
}

/// Merges two sorted lists, and returns what is left of each.
fn unmatched<'a>(
    got: Vec<Item<'a>>,
    mut wanted: VecDeque<Item<'a>>,
    tolerance: Option<f64>,
) -> (Vec<&'a str>, Vec<&'a str>) {
    let (mut surplus, mut missing) = (Vec::new(), Vec::new());
    let reach = if tolerance.is_some() { NEIGHBOURS } else { 1 };
    for item in got {
        let fits = |other: &Item| {
            item.key == other.key
                || tolerance.is_some() && ordered::matches(&item.key, &other.key, tolerance)
        };
        loop {
            if let Some(index) = wanted.iter().take(reach).position(fits) {
                wanted.remove(index);
                break;
            }
            if wanted.front().is_none_or(|first| first.cmp(&item).is_gt()) {
                surplus.push(item.text);
                break;
            }
            missing.extend(wanted.pop_front().map(|passed| passed.text));
        }
    }
    missing.extend(wanted.iter().map(|item| item.text));
    (surplus, missing)
}
