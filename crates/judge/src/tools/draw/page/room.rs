//! JSON for a `script` element, within a budget of bytes.

use serde_json::Value;
use std::io::{self, Write};

/// Bytes that are left.
#[derive(Clone, Copy)]
pub struct Room(pub usize);

impl Room {
    pub fn admit<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        self.0 = self.0.saturating_sub(encoded(text.into()).len());
        (self.0 > 0 || text.is_empty()).then_some(text)
    }
}

/// Without the fields that are null or false, which a script reads alike when they are missing.
pub fn trimmed(mut value: Value) -> Value {
    if let Value::Object(fields) = &mut value {
        fields.retain(|_, field| !matches!(field, Value::Null | Value::Bool(false)));
    }
    value
}

/// JSON that is safe inside a `script` element.
pub fn encoded(value: Value) -> String {
    trimmed(value).to_string().replace('<', "\\u003c")
}

pub fn write_list(out: &mut dyn Write, values: impl Iterator<Item = Value>) -> io::Result<()> {
    write!(out, "[")?;
    for (index, value) in values.enumerate() {
        write!(out, "{}\n{}", if index > 0 { "," } else { "" }, encoded(value))?;
    }
    write!(out, "]")
}
