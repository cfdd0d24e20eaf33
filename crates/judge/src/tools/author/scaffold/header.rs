//! The comment that opens a new solution.

use crate::base::text::printable;
use crate::project::solution::Solution;

/// The paragraphs of a solution's header that set its task. The others would give the solution away.
const OF_THE_TASK: [&str; 3] = ["**Task.**", "**Input.**", "**Output.**"];

/// The title, and for practice the task and the address of the `original`.
pub(super) fn header(title: &str, original: Option<&Solution>) -> String {
    let mut paragraphs = vec![format!("//! # {}\n", printable(title).trim())];
    if let Some(original) = original {
        let source = std::fs::read(&original.source.main).unwrap_or_default();
        paragraphs.extend(task(&String::from_utf8_lossy(&source)));
        if paragraphs.len() == 1 {
            let name = printable(&original.name);
            paragraphs.push(format!("//! Practice for `{name}`, on the same cases.\n"));
        }
        paragraphs
            .extend(original.manifest.url.iter().map(|url| format!("//! <{}>\n", printable(url))));
    }
    paragraphs.join("//!\n")
}

fn task(source: &str) -> Vec<String> {
    let lines = source.trim_start_matches('\u{feff}').trim_start().lines();
    let lines: Vec<&str> =
        lines.map_while(|line| Some(line.strip_prefix("//!")?.trim_end())).collect();
    let sets_the_task = |paragraph: &&[&str]| {
        let first = paragraph.first().map_or("", |line| line.trim_start());
        OF_THE_TASK.iter().any(|label| first.starts_with(label))
    };
    let paragraphs = lines.split(|line| line.is_empty()).filter(sets_the_task);
    paragraphs.map(|lines| lines.iter().map(|line| format!("//!{line}\n")).collect()).collect()
}
