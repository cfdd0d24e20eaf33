//! What a file's name says of the case that it belongs to.

use std::ffi::OsStr;
use std::path::Path;

pub fn is_compressed(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

/// Escaped if it is not UTF-8, so that two such names stay two.
pub fn readable(name: &OsStr) -> String {
    name.to_str().map_or_else(|| name.as_encoded_bytes().escape_ascii().to_string(), str::to_owned)
}

/// The name of the case that a file belongs to, and whether it is the input.
pub fn part_of_a_case(path: &Path) -> Option<(String, bool)> {
    let plain = if is_compressed(path) { path.file_stem()?.as_ref() } else { path };
    let is_input = match plain.extension()?.to_ascii_lowercase().to_str()? {
        "in" => true,
        "out" | "ans" | "any" => false,
        "txt" => return competitests(plain.file_stem()?.to_str()?),
        _ => return None,
    };
    Some((readable(plain.file_stem()?), is_input))
}

/// competitest.nvim's `a_input0.txt` and `a_output0.txt` are the case `a_0`.
fn competitests(stem: &str) -> Option<(String, bool)> {
    let (solution, rest) = stem.rsplit_once('_')?;
    let number = rest.strip_prefix("input").or(rest.strip_prefix("output"))?;
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| (format!("{solution}_{number}"), rest.starts_with("input")))
}

/// Is this file an input or an answer, by its name or by its place in `in/` or `out/`?
pub fn is_case_file(path: &Path) -> bool {
    let is_a_side = |folder: &Path| {
        folder.ends_with("in") || (folder.ends_with("out") && folder.with_file_name("in").is_dir())
    };
    part_of_a_case(path).is_some() || path.parent().is_some_and(is_a_side)
}
