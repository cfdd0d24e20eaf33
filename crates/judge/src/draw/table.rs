//! The `stats` format, for one program or for two side by side.

use super::words::counted;
use crate::text;
use crate::trace::{Counts, Stats};
use anstyle::Style;
use indicatif::HumanCount;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

const STRONG: Style = Style::new().bold();

/// A program's name and its counts.
type Run<'a> = (&'a str, Stats);

pub fn table(runs: &[Run]) -> String {
    let depths = 0..runs.iter().map(|(_, stats)| stats.rows.len()).max().unwrap_or(0);
    let row = |stats: &Stats, depth: usize| stats.rows.get(depth).copied().unwrap_or_default();
    let is_used = |&depth: &usize| runs.iter().any(|run| row(&run.1, depth) != Counts::default());
    let depths: Vec<usize> = depths.filter(is_used).collect();

    let depth_name = |&depth: &usize| {
        let is_shared = runs.iter().any(|(_, stats)| stats.is_shared_row(depth));
        format!("{depth}{}", if is_shared { "+" } else { "" })
    };
    let mut lines = column("depth", depths.iter().map(depth_name).chain(["total".to_owned()]));
    let mut names = " ".repeat(lines[0].len());
    for (name, stats) in runs {
        let rows = || depths.iter().map(|&depth| row(stats, depth)).chain([stats.total()]);
        let divider = if runs.len() > 1 { "  │" } else { "" };
        names =
            format!("{}{divider}  {}", text::pad(&names, lines[0].width()), text::printable(name));
        lines.iter_mut().for_each(|line| *line += divider);
        for (index, heading) in Counts::NAMES.into_iter().enumerate() {
            let cells = rows().map(|counts| HumanCount(counts.values()[index]).to_string());
            for (line, cell) in lines.iter_mut().zip(column(heading, cells)) {
                *line += &format!("  {cell}");
            }
        }
        // A long name widens its block.
        lines
            .iter_mut()
            .filter(|_| runs.len() > 1)
            .for_each(|line| *line = text::pad(line, names.width()));
    }

    for index in [0, lines.len() - 1] {
        lines[index] = format!("{STRONG}{}{STRONG:#}", lines[index].trim_end());
    }
    if runs.len() > 1 {
        lines.insert(0, names);
    }
    let remarks = remarks(runs);
    if !remarks.is_empty() {
        lines.push(String::new());
    }
    lines.iter().chain(&remarks).map(|line| format!("{}\n", line.trim_end())).collect()
}

/// The heading and the cells, aligned to the right.
fn column(heading: &str, cells: impl Iterator<Item = String>) -> Vec<String> {
    let cells: Vec<String> = [heading.to_owned()].into_iter().chain(cells).collect();
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    cells.iter().map(|cell| format!("{cell:>width$}")).collect()
}

fn remarks(runs: &[Run]) -> Vec<String> {
    let mut remarks = Vec::new();
    for (name, stats) in runs {
        let name = text::printable(name);
        if stats.searches > 1 {
            remarks.push(format!(
                "{name} ran {} searches, added up here.",
                HumanCount(stats.searches)
            ));
        }
        if stats.is_shared_row(stats.rows.len().saturating_sub(1)) {
            remarks.push(format!("{name} reaches depth {}.", HumanCount(stats.max_depth)));
        }
    }
    if let [first, second] = runs {
        let mut sides =
            [first, second].map(|(name, stats)| (stats.total().nodes, text::printable(name)));
        sides.sort();
        let [(fewer, smaller), (more, larger)] = sides;
        let times = match fewer {
            0 => String::new(),
            _ => format!(", which takes {} times as many", ratio(more, fewer)),
        };
        remarks.push(match more - fewer {
            0 => "Both take the same number of nodes.".to_owned(),
            saved => {
                format!(
                    "{smaller} takes {} than {larger}{times}.",
                    counted(saved, "node fewer", "nodes fewer")
                )
            }
        });
    }
    remarks
}

fn ratio(more: u64, fewer: u64) -> String {
    match more as f64 / fewer as f64 {
        ratio if ratio < 100.0 => format!("{ratio:.1}"),
        ratio => HumanCount(ratio.round() as u64).to_string(),
    }
}

/// One line of JSON. A second run goes under the key `compare`.
pub fn totals(runs: &[Run]) -> String {
    let mut objects = runs.iter().map(|(name, stats)| {
        let Counts { nodes, leaves, cuts, solutions } = stats.total();
        json!({
            "program": name, "nodes": nodes, "leaves": leaves, "cuts": cuts, "solutions": solutions,
            "max_depth": stats.max_depth, "searches": stats.searches,
        })
    });
    let mut object = objects.next().unwrap_or(Value::Null);
    if let Some(other) = objects.next() {
        object["compare"] = other;
    }
    format!("{object}\n")
}
