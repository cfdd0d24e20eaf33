//! The patterns of a suite's `extend`, which are those of `.gitignore`.

use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};
use wildmatch::WildMatch;

/// The files below `base` that fit. A pattern without a slash fits at any depth.
pub fn matching(base: &Path, pattern: &str) -> Result<Vec<PathBuf>> {
    ensure!(
        !pattern.contains(['[', '{', '\\'])
            && !pattern.starts_with(['!', '#'])
            && !pattern.ends_with('/'),
        "the pattern {pattern:?} is not understood: write files' names with *, ? and ** only"
    );
    let anchored = if pattern.contains('/') { pattern.to_owned() } else { format!("**/{pattern}") };
    let parts: Vec<Option<WildMatch>> = (anchored.trim_start_matches('/').split('/'))
        .map(|part| (part != "**").then(|| WildMatch::new(part)))
        .collect();
    let depth = if parts.iter().any(Option::is_none) { usize::MAX } else { parts.len() };

    let mut found = Vec::new();
    let walk =
        WalkDir::new(base).min_depth(1).max_depth(depth).follow_links(true).sort_by_file_name();
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    for entry in
        base.is_dir().then(|| walk.into_iter().filter_entry(is_shown)).into_iter().flatten()
    {
        let path = entry?.into_path();
        if fits(&parts, path.strip_prefix(base)?) && !path.is_dir() {
            found.push(path);
        }
    }
    Ok(found)
}

/// A part that is `None` stands for any number of folders.
fn fits(parts: &[Option<WildMatch>], path: &Path) -> bool {
    let names: Vec<_> = path.iter().map(|name| name.to_string_lossy()).collect();
    // Can the parts so far stand for the first `index` names?
    let mut reached: Vec<bool> = (0..=names.len()).map(|index| index == 0).collect();
    for part in parts {
        let step = |index: usize| match part {
            Some(part) => index > 0 && reached[index - 1] && part.matches(&names[index - 1]),
            None => reached[..=index].contains(&true),
        };
        reached = (0..=names.len()).map(step).collect();
    }
    reached[names.len()]
}
