//! JSON values as slices of their text.

use anyhow::{Result, ensure};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// Below this, a value's spelling counts.
pub const DEEPEST: usize = 128;

pub fn series(text: &[u8]) -> impl Iterator<Item = serde_json::Result<&str>> {
    let stream = serde_json::Deserializer::from_slice(text).into_iter::<&RawValue>();
    stream.map(|value| value.map(RawValue::get))
}

/// `None` if `value` is no array.
pub fn items(value: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> =
        value.starts_with('[').then(|| serde_json::from_str(value))?.ok()?;
    Some(items.into_iter().map(RawValue::get).collect())
}

/// Where `part`, a slice of `text`, starts.
pub fn offset(text: &[u8], part: &[u8]) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Are two valid values without parts the same, or numbers within the tolerance?
pub fn scalars_match(got: &str, expected: &str, tolerance: Option<f64>) -> bool {
    let close = |tolerance: f64| {
        if let (Ok(x), Ok(y)) = (got.parse::<i128>(), expected.parse::<i128>()) {
            return x.abs_diff(y) as f64 <= tolerance;
        }
        // The slack absorbs rounding at the very edge of the tolerance.
        matches!((got.parse::<f64>(), expected.parse::<f64>()), (Ok(x), Ok(y))
            if y.is_finite() && (x - y).abs() <= tolerance + 1e-15 * y.abs().max(1.0))
    };
    tolerance.is_some_and(close) || key(got) == key(expected)
}

/// One spelling for all equal values.
pub fn key(value: &str) -> String {
    if is_canonical(value) {
        return value.to_owned();
    }
    canonical(value, 0).unwrap_or_else(|_| value.to_owned())
}

/// True of the console's usual output: compact arrays of integers and of plain ASCII strings.
fn is_canonical(value: &str) -> bool {
    let (mut rest, mut in_string) = (value.as_bytes(), false);
    while let [byte, after @ ..] = rest {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => return false,
            b' '..=b'~' if in_string => {}
            b'0'..=b'9' | b',' | b'[' | b']' => {}
            b'-' if after.first() != Some(&b'0') => {}
            _ => return false,
        }
        rest = after;
    }
    true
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
