//! Says what differs between two `Debug` texts of one value.

use super::fingerprint::fingerprint;

/// A value this short is shown whole.
const SHORT: usize = 24;

/// A name such as `grid[1][2]`, and what it was and is.
pub type PartChange = (String, String, String);

pub fn compare(name: &str, before: &str, after: &str, changes: &mut Vec<PartChange>) {
    // Texts that were clipped agree as far as both go.
    let (start, other) = (before.trim_end_matches('…'), after.trim_end_matches('…'));
    let is_clipped = start.len() < before.len() || other.len() < after.len();
    if before == after || is_clipped && (start.starts_with(other) || other.starts_with(start)) {
        return;
    }
    let whole = || (name.to_owned(), before.to_owned(), after.to_owned());
    let (Some((head, old)), Some((new_head, new))) = (split(before), split(after)) else {
        return changes.push(whole());
    };
    let is_short = before.len().max(after.len()) <= SHORT;
    if head != new_head {
        changes.push(whole());
    } else if head == "[" && (old.len() == new.len() || is_clipped) {
        for (index, (old, new)) in old.iter().zip(&new).enumerate().filter(|(_, (a, b))| a != b) {
            compare(&format!("{name}[{index}]"), old, new, changes);
        }
    } else if head.ends_with(" {") {
        for (old, new) in old.iter().zip(&new) {
            if let (Some((field, old)), Some((_, new))) =
                (old.split_once(": "), new.split_once(": "))
            {
                let is_cell = matches!(head, "RefCell {" | "Cell {" | "Mutex {" | "RwLock {");
                let name = if is_cell { name.to_owned() } else { format!("{name}.{field}") };
                compare(&name, old, new, changes);
            }
        }
    } else if head == "{" {
        let (gone, added) = (only_in(&old, &new), only_in(&new, &old));
        // A hash table that has grown lists its entries in another order, and so others are clipped.
        if is_clipped || gone.is_empty() && added.is_empty() {
            return;
        }
        let shown = |own: &[&str]| format!("{{{}}}", [&["…"], own].concat().join(", "));
        let is_whole = is_short || gone.len() == old.len();
        changes.push(if is_whole {
            whole()
        } else {
            (name.to_owned(), shown(&gone), shown(&added))
        });
    } else if is_short {
        changes.push(whole());
    } else if head == "[" && old.first() == new.first() {
        let same = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let rest = |items: &[&str]| format!("[{}]", items[same..].join(", "));
        changes.push((format!("{name}[{same}..]"), rest(&old), rest(&new)));
    } else if let ([old], [new]) = (&old[..], &new[..]) {
        compare(name, old, new, changes);
    } else {
        changes.push(whole());
    }
}

/// The entries of a map or a set that the other lacks.
fn only_in<'a>(entries: &[&'a str], other: &[&str]) -> Vec<&'a str> {
    let other: std::collections::HashSet<_> = other.iter().map(|it| fingerprint(it)).collect();
    entries.iter().copied().filter(|entry| !other.contains(&fingerprint(entry))).collect()
}

/// Splits `Name { a: 1, b: 2 }` or `[1, 2]` into the text up to its bracket, and its parts.
fn split(text: &str) -> Option<(&str, Vec<&str>)> {
    let open = text.find(['[', '{', '(']).filter(|_| !text.starts_with(['"', '\'']))? + 1;
    let (mut parts, mut start, mut end) = (Vec::new(), open, text.len());
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    for (index, byte) in text.bytes().enumerate().skip(open) {
        match (quote, byte) {
            _ if is_escaped => is_escaped = false,
            (Some(_), b'\\') => is_escaped = true,
            (Some(mark), _) if mark == byte => quote = None,
            (Some(_), _) => {}
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'[' | b'{' | b'(') => depth += 1,
            (None, b']' | b'}' | b')') if depth > 0 => depth -= 1,
            (None, b']' | b'}' | b')') if index + 1 == text.len() => end = index,
            (None, b']' | b'}' | b')') => return None,
            (None, b',') if depth == 0 => {
                parts.push(text[start..index].trim());
                start = index + 1;
            }
            _ => {}
        }
    }
    parts.extend(Some(text[start..end].trim()).filter(|last| !last.is_empty()));
    Some((&text[..open], parts))
}

#[cfg(test)]
mod tests {
    use super::compare;

    fn changes(before: impl std::fmt::Debug, after: impl std::fmt::Debug) -> Vec<String> {
        let mut changes = Vec::new();
        compare("x", &format!("{before:?}"), &format!("{after:?}"), &mut changes);
        changes.iter().map(|(name, old, new)| format!("{name}: {old} {new}")).collect()
    }

    #[test]
    fn exactly_the_changed_cells_of_any_grid_are_named() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut cell = || ["", ",", "\"", "]", "\\", "[{", "'"][random.usize(..7)];
        for _ in 0..300 {
            let [before, after] = [(); 2].map(|()| [(); 2].map(|()| [cell(), cell(), cell()]));
            let cells = (0..6).map(|i| (i / 3, i % 3, before[i / 3][i % 3], after[i / 3][i % 3]));
            let expected: Vec<String> = cells
                .filter(|(_, _, old, new)| old != new)
                .map(|(row, column, old, new)| format!("x[{row}][{column}]: {old:?} {new:?}"))
                .collect();
            assert_eq!(changes(before, after), expected);
        }
    }

    #[test]
    fn a_set_changes_by_its_entries_and_not_by_their_order() {
        assert!(changes(format_args!("{{1, 2}}"), format_args!("{{2, 1}}")).is_empty());
        assert!(
            changes(format_args!("{{0: {{1, 2}}}}"), format_args!("{{0: {{2, 1}}}}")).is_empty()
        );
        assert!(changes(format_args!("{{1, 2, …"), format_args!("{{3, 1, …")).is_empty());
        let set = |end| (0..end).collect::<std::collections::BTreeSet<u8>>();
        assert_eq!(changes(set(20), set(21)), ["x: {…} {…, 20}"]);
        assert_eq!(changes(set(0), set(9)), ["x: {} {0, 1, 2, 3, 4, 5, 6, 7, 8}"]);
    }

    #[test]
    fn a_long_list_shows_its_new_end_and_a_cell_its_value() {
        let list = |end| (0..end).collect::<Vec<u8>>();
        assert_eq!(changes(list(20), list(21)), ["x[20..]: [] [20]"]);
        assert_eq!(changes(list(9), list(0)), ["x: [0, 1, 2, 3, 4, 5, 6, 7, 8] []"]);
        assert_eq!(changes(std::cell::Cell::new(1), std::cell::Cell::new(2)), ["x: 1 2"]);
    }
}
