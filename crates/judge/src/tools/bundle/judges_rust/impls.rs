//! Clippy's lint knows the age of a function, but not that of a trait's `impl`, such as the one
//! behind `for x in boxed_slice`. rustc's MIR spells each call with its types and its place.

use std::ops::Range;

/// With these a nightly compiler writes `main.mir`, in which each line ends in its place.
pub const MIR_FLAGS: [&str; 2] = ["--emit=mir", "-Zmir-include-spans=yes"];

/// Each with its version in the standard library's documentation, and the start of a call in which
/// `*` stands for any text.
const IMPLS: [(u32, &str, &str); 8] = [
    (79, "<* as Iterator>::collect::<(*,*)>(", "collecting into a tuple"),
    (80, "<Box<[*]> as IntoIterator>::", "a loop over a boxed slice without `.iter()`"),
    (80, "<&Box<[*]> as IntoIterator>::", "a loop over a boxed slice without `.iter()`"),
    (80, "<&mut Box<[*]> as IntoIterator>::", "a loop over a boxed slice without `.iter_mut()`"),
    (80, "<* as Extend<*>>::extend::<Box<[", "extending with a boxed slice"),
    (80, "<* as Iterator>::collect::<Box<str>>(", "collecting into a `Box<str>`"),
    (87, "<String as TryFrom<Vec<u8>>>::", "`String::try_from` for bytes"),
    (94, "<usize as TryFrom<char>>::", "`usize::try_from` for a `char`"),
];

/// Each piece of `program` for which Rust 1.`rust` has no `impl`, with the reason.
pub fn newer_than(rust: u32, mir: &str, program: &str) -> Vec<(Range<usize>, String)> {
    let own_collections: Vec<&str> = mir
        .lines()
        .filter(|line| line.starts_with("fn ") && line.contains(">::from_iter("))
        .filter_map(|header| header.rsplit_once(" -> ")?.1.strip_suffix(" {"))
        .collect();
    let found = mir.lines().filter(|line| line.contains(" = <")).filter_map(|line| {
        let (call, place) = line.split_once(" = ")?.1.rsplit_once("main.rs:")?;
        let (since, _, what) = IMPLS.iter().find(|it| it.0 > rust && starts_like(call, it.1))?;
        let (start, end) = place.split_once(": ")?;
        let range = offset(start, program)?..offset(end, program)?;
        // An older Rust finds the slice's own method.
        let code = program.get(range.clone())?.replace(char::is_whitespace, "");
        let is_old = code.ends_with(".into_iter()")
            || own_collections.iter().any(|own| call.contains(&format!("::collect::<{own}>(")));
        (!is_old).then(|| (range, format!("{what} came with Rust 1.{since}")))
    });
    found.collect()
}

fn starts_like(call: &str, pattern: &str) -> bool {
    let mut parts = pattern.split('*');
    let rest = parts.next().and_then(|first| call.strip_prefix(first));
    rest.and_then(|rest| parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1)))
        .is_some()
}

/// Of `line:column`, both from 1.
fn offset(place: &str, program: &str) -> Option<usize> {
    let (line, column) = place.split_once(':')?;
    let [line, column] = [line, column].map(|it| it.parse::<usize>().ok()?.checked_sub(1));
    let start: usize = program.split_inclusive('\n').take(line?).map(str::len).sum();
    Some(start + program[start..].chars().take(column?).map(char::len_utf8).sum::<usize>())
}
