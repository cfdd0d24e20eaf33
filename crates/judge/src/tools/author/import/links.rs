//! Symbolic links in a zip, which Kattis's packages use for a case that is in several groups.
//! A link is followed only to another entry of the archive.

use std::collections::HashMap;

const LONGEST_CHAIN: usize = 8;

/// The index among `files` of the entry that the link `name` leads to. `links` has their targets.
pub fn follow(
    name: &str,
    links: &HashMap<String, String>,
    files: &HashMap<&str, usize>,
) -> Option<usize> {
    let mut name = name.to_owned();
    for _ in 0..LONGEST_CHAIN {
        let target = links.get(&name).filter(|target| !target.starts_with('/'))?;
        let mut parts: Vec<&str> = name.split('/').collect();
        parts.pop();
        for part in target.split('/') {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop()?),
                part => parts.push(part),
            }
        }
        name = parts.join("/");
        if let Some(&index) = files.get(name.as_str()) {
            return Some(index);
        }
    }
    None
}
