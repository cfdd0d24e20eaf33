//! Reads the fields of an event.

use super::{Place, Square, StateChange};
use crate::base::text;
use std::borrow::Cow;

pub const LABEL_LENGTH: usize = 48;
pub const REASON_LENGTH: usize = 100;
pub const VALUE_LENGTH: usize = 60;

pub fn unescape(field: &str) -> String {
    if !field.contains('\\') {
        return field.to_owned();
    }
    let parts = field.split("\\\\").map(|part| part.replace("\\t", "\t").replace("\\n", "\n"));
    parts.collect::<Vec<_>>().join("\\")
}

/// One printable line of at most `length` characters.
pub fn clipped(text: &str, length: usize) -> String {
    text::clipped(&text::printable(text), length)
}

pub fn shown(field: &str, length: usize) -> String {
    clipped(&unescape(field), length)
}

/// Of a branch.
pub fn label(field: &str) -> String {
    shown(&with_complements(field), LABEL_LENGTH)
}

/// In a `usize`, a step of -1 is written `!0`, and the way back out of vertex 4 is `!4`.
fn with_complements(text: &str) -> Cow<'_, str> {
    if !text.contains("18446744073") {
        return text.into();
    }
    let is_other = |c: char| !c.is_ascii_digit();
    let pieces = text.split_inclusive(is_other).map(|piece| {
        let digits = piece.trim_end_matches(is_other);
        match digits.parse::<u64>() {
            Ok(number) if !number < 1 << 24 => piece.replace(digits, &format!("!{}", !number)),
            _ => piece.to_owned(),
        }
    });
    pieces.collect()
}

/// A `Debug` text, made short.
pub fn value(field: &str) -> String {
    if field.parse() == Ok(u64::MAX) || field.parse() == Ok(i64::MAX) {
        return "MAX".to_owned();
    }
    let text = without_cells(&unescape(&with_complements(field)));
    let is_long = text.chars().nth(VALUE_LENGTH).is_some();
    clipped(&is_long.then(|| outermost(&text)).flatten().unwrap_or(text), VALUE_LENGTH)
}

/// `RefCell { value: 1 }` is `1`.
fn without_cells(text: &str) -> String {
    const OPENINGS: [&str; 2] = ["RefCell { value: ", "Cell { value: "];
    if !text.contains(OPENINGS[1]) || text.contains(['"', '\'']) {
        return text.to_owned();
    }
    let (mut plain, mut rest, mut is_cell) = (String::new(), text, Vec::new());
    while let Some(next) = rest.chars().next() {
        let starts_name = !plain.ends_with(char::is_alphanumeric);
        if let Some(inner) =
            OPENINGS.iter().find_map(|o| rest.strip_prefix(o).filter(|_| starts_name))
        {
            is_cell.push(true);
            rest = inner;
            continue;
        }
        rest = &rest[next.len_utf8()..];
        is_cell.extend((next == '{').then_some(false));
        if next == '}' && is_cell.pop() == Some(true) { _ = plain.pop() } else { plain.push(next) }
    }
    plain
}

/// Of a node of a tree or a list, the fields before its first link: `Some(Node { val: 1, … })`.
fn outermost(text: &str) -> Option<String> {
    let (head, fields) = text.split_once(" { ")?;
    let own = &fields[..fields.find(['{', '[', '(', '"', '\''])?];
    let (own, _) = own.rsplit_once(", ")?;
    let wrappers = head.matches('(').count();
    (!head.contains(['[', ',', '"', '}']))
        .then(|| format!("{head} {{ {own}, … }}{}", ")".repeat(wrappers)))
}

pub fn change(name: &str, before: &str, after: &str) -> StateChange {
    StateChange {
        name: shown(name, LABEL_LENGTH),
        before: value(before),
        after: value(after),
        is_read_by_cut: false,
    }
}

pub fn cells(field: &str) -> String {
    let is_printable = |c: char| text::printable(c.encode_utf8(&mut [0; 4])).starts_with(c);
    let cell = |c: char| if c.is_ascii_graphic() || is_printable(c) { c } else { '\u{fffd}' };
    let row = |row: &str| -> String {
        if !row.ends_with('\t') {
            return row.chars().map(cell).collect();
        }
        let cells = row.split_terminator('\t');
        cells
            .map(|text| short_number(text).chars().map(cell).chain(['\t']).collect::<String>())
            .collect()
    };
    unescape(field).split('\n').map(row).collect::<Vec<_>>().join("\n")
}

/// A number that fits a cell. One so large that it stands for "none" or "not yet" is `∞`.
pub fn short_number(text: &str) -> Cow<'_, str> {
    let Some(number) = text.parse::<i128>().ok().filter(|_| text.len() > 7) else {
        return text.into();
    };
    let is_limit = [i32::MIN.into(), i32::MAX.into(), u32::MAX.into()].contains(&number);
    match is_limit || number.unsigned_abs() >= 10_u128.pow(18) {
        true => if number < 0 { "-∞" } else { "∞" }.into(),
        false => format!("{number:.1e}").into(),
    }
}

pub fn square(field: &str) -> Option<Square> {
    let (row, column) = field.split_once(' ')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

pub fn place(field: &str) -> Option<Place> {
    square(field).map(|(file, line)| Place { file, line })
}

#[cfg(test)]
mod tests {
    use super::{label, value};

    #[test]
    fn the_largest_number_is_not_spelled_out() {
        assert_eq!([value(&i64::MAX.to_string()), value("17")], ["MAX", "17"]);
        assert_eq!(label(&format!("{},0", usize::MAX)), "!0,0");
        assert_eq!(value(&format!("{:?}", (!4_u64, 1_u64 << 63))), "(!4, 9223372036854775808)");
    }

    #[test]
    fn a_node_of_a_tree_shows_its_own_fields() {
        let leaf = "Some(RefCell { value: TreeNode { val: 2, left: None, right: None } })";
        assert_eq!(value(leaf), "Some(TreeNode { val: 2, left: None, right: None })");
        let parent =
            format!("Some(RefCell {{ value: TreeNode {{ val: 1, left: {leaf}, right: None }} }})");
        assert_eq!(value(&parent), "Some(TreeNode { val: 1, … })");
        assert_eq!(value("\"Cell { value: 1 }\""), "\"Cell { value: 1 }\"");
        assert_eq!(value("MazeCell { value: 1 }"), "MazeCell { value: 1 }");
    }
}
