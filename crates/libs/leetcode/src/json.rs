use nojson::{RawJson, RawJsonValue};
use std::any::Any;
use std::fmt::Write;

pub type Value<'a> = RawJsonValue<'a, 'a>;

/// The text of each item of an array.
pub fn items_of(array: &str) -> Option<Vec<&str>> {
    Some(RawJson::parse(array).ok()?.value().to_array().ok()?.map(|it| it.as_raw_str()).collect())
}

/// A type that LeetCode's console reads and shows.
pub trait Json: Sized + 'static {
    /// What the console expects, for an error message.
    fn expected() -> String;
    fn from_json(value: Value) -> Option<Self>;
    fn write_json(&self, out: &mut String);

    /// Reads an argument. A case's first tree is kept in `tree`, for those that are nodes of it.
    #[doc(hidden)]
    fn from_argument(value: Value, _tree: &mut Option<Box<dyn Any>>) -> Option<Self> {
        Self::from_json(value)
    }
}

macro_rules! scalar {
    ($type:ty, $expected:literal, |$value:ident| $read:expr, |$this:ident| $show:expr) => {
        impl Json for $type {
            fn expected() -> String {
                $expected.to_owned()
            }
            fn from_json($value: Value) -> Option<Self> {
                $read
            }
            fn write_json(&self, out: &mut String) {
                let $this = self;
                // Writing to a `String` cannot fail.
                let _ = write!(out, "{}", $show);
            }
        }
    };
}

scalar!(i32, "a 32-bit integer", |value| value.try_into().ok(), |n| n);
scalar!(i64, "a 64-bit integer", |value| value.try_into().ok(), |n| n);
// The site shows five decimals, and answers are copied from there.
scalar!(f64, "a number", |value| value.try_into().ok(), |x| format_args!("{x:.5}"));
scalar!(bool, "true or false", |value| value.try_into().ok(), |b| b);
scalar!(char, "one character in double quotes", |value| value.try_into().ok(), |c| {
    nojson::Json(c)
});
scalar!(String, "a string in double quotes", |value| value.try_into().ok(), |s| {
    nojson::Json(s)
});

impl<T: Json> Json for Vec<T> {
    fn expected() -> String {
        format!("an array, each item {}", T::expected())
    }

    fn from_json(value: Value) -> Option<Self> {
        value.to_array().ok()?.map(T::from_json).collect()
    }

    fn from_argument(value: Value, tree: &mut Option<Box<dyn Any>>) -> Option<Self> {
        value.to_array().ok()?.map(|item| T::from_argument(item, tree)).collect()
    }

    fn write_json(&self, out: &mut String) {
        out.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                out.push(',');
            }
            item.write_json(out);
        }
        out.push(']');
    }
}

/// An `i32` argument that must lie from `MIN` to `MAX`:
/// `leetcode::run(|n: Within<1, 9>| Solution::total_n_queens(n.0))`.
#[derive(Clone, Copy, Debug)]
pub struct Within<const MIN: i32, const MAX: i32>(pub i32);

impl<const MIN: i32, const MAX: i32> Json for Within<MIN, MAX> {
    fn expected() -> String {
        format!("a number from {MIN} to {MAX}")
    }

    fn from_json(value: Value) -> Option<Self> {
        i32::from_json(value).filter(|n| (MIN..=MAX).contains(n)).map(Self)
    }

    fn write_json(&self, out: &mut String) {
        self.0.write_json(out);
    }
}
