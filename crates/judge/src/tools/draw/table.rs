//! The `stats` format, for one program or for two side by side.

use super::paint::{Paint, Role};
use super::words::counted;
use crate::base::text;
use crate::instrument::{Counts, Stats};
use indicatif::HumanCount;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

/// A program's name and its counts.
type Run<'a> = (&'a str, Stats);

pub fn table(runs: &[Run], paint: Paint) -> String {
    let depths = 0..runs.iter().map(|(_, stats)| stats.rows.len()).max().unwrap_or(0);
    let is_used = |&depth: &usize| {
        runs.iter()
            .any(|(_, stats)| row(stats, depth) != Counts::default() || repeats(stats, depth) > 0)
    };
    let depths: Vec<usize> = depths.filter(is_used).collect();

    let depth_name = |&depth: &usize| {
        let is_shared = runs.iter().any(|(_, stats)| stats.is_shared_row(depth));
        format!("{depth}{}", if is_shared { "+" } else { "" })
    };
    let mut lines = column("depth", depths.iter().map(depth_name).chain(["total".to_owned()]));
    let mut names = " ".repeat(lines[0].len());
    for (name, stats) in runs {
        let divider = if runs.len() > 1 { "  │" } else { "" };
        names =
            format!("{}{divider}  {}", text::pad(&names, lines[0].width()), text::printable(name));
        lines.iter_mut().for_each(|line| *line += divider);
        for (heading, counts) in columns(stats, &depths) {
            let cells = counts.into_iter().map(|count| HumanCount(count).to_string());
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
        lines[index] = paint(Role::Strong, lines[index].trim_end());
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

fn row(stats: &Stats, depth: usize) -> Counts {
    stats.rows.get(depth).copied().unwrap_or_default()
}

fn repeats(stats: &Stats, depth: usize) -> u64 {
    stats.repeats_by_depth.get(depth).copied().unwrap_or(0)
}

/// Each heading with its counts at `depths` and their total. Repeats show only if there are any.
fn columns(stats: &Stats, depths: &[usize]) -> Vec<(&'static str, Vec<u64>)> {
    let rows = || depths.iter().map(|&depth| row(stats, depth)).chain([stats.total()]);
    let counts = |index: usize| rows().map(|counts| counts.values()[index]).collect();
    let repeats = stats.repeats.filter(|&total| total > 0).map(|total| {
        ("repeats", depths.iter().map(|&depth| repeats(stats, depth)).chain([total]).collect())
    });
    Counts::NAMES
        .into_iter()
        .enumerate()
        .map(|(index, name)| (name, counts(index)))
        .chain(repeats)
        .collect()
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
            let (roots, nodes) = (stats.searches, stats.total().nodes);
            remarks.push(format!(
                "{name} ran {0} searches, added up here. Their roots count as no nodes: {0} + {1} = {2} in all.",
                HumanCount(roots),
                HumanCount(nodes),
                HumanCount(roots + nodes),
            ));
        }
        if stats.recalled > 0 {
            remarks.push(format!(
                "{name} recalls the work of an earlier call in {} of {} calls.",
                HumanCount(stats.recalled),
                HumanCount(stats.calls()),
            ));
        }
        if stats.is_shared_row(stats.rows.len().saturating_sub(1)) {
            remarks.push(format!("{name} reaches depth {}.", HumanCount(stats.max_depth)));
        }
        // The repeats of an endless recursion call for an exit, not for a table of results.
        if let (Some(repeats @ 1..), false) = (stats.repeats, stats.is_partial) {
            remarks.push(format!(
                "{name} repeats the arguments of an earlier call in {}{} of {} calls. \
                 If they alone decide the result, memoising saves those calls.",
                if stats.uncompared > 0 { "at least " } else { "" },
                HumanCount(repeats),
                HumanCount(stats.calls()),
            ));
        }
        if stats.is_partial && stats.uncompared > 0 && stats.repeats > Some(0) {
            let count = HumanCount(stats.uncompared);
            remarks.push(format!("{count} calls of {name} were not checked for being repeats."));
        }
        if stats.is_partial {
            remarks.push(format!("{name} did not finish, so only what ran is counted."));
        }
    }
    if let [first, second] = runs
        && !(first.1.is_partial || second.1.is_partial)
    {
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
        let mut object = json!({
            "program": name, "nodes": nodes, "leaves": leaves, "cuts": cuts, "solutions": solutions,
            "max_depth": stats.max_depth, "searches": stats.searches,
        });
        if let Some(repeats) = stats.repeats {
            object["repeats"] = repeats.into();
            object["recalled"] = stats.recalled.into();
        }
        if stats.uncompared > 0 {
            object["uncompared"] = stats.uncompared.into();
        }
        if stats.is_partial {
            object["partial"] = true.into();
        }
        object
    });
    let mut object = objects.next().unwrap_or(Value::Null);
    if let Some(other) = objects.next() {
        object["compare"] = other;
    }
    format!("{object}\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::draw::fixtures;
    use crate::tools::draw::paint::plain;

    #[test]
    fn repeats_are_counted_and_a_failed_run_wins_no_comparison() {
        let failed = Stats { repeats: Some(0), ..fixtures::panicked().stats.unwrap() };
        let runs = [("a", fixtures::calls().stats.unwrap()), ("b", failed)];
        let expected = "       │  a                                        │  b
depth  │  nodes  leaves  cuts  solutions  repeats  │  nodes  leaves  cuts  solutions
    1  │      2       2     1          0        1  │      2       2     1          0
total  │      2       2     1          0        1  │      2       2     1          0

a repeats the arguments of an earlier call in 1 of 3 calls. If they alone decide the result, memoising saves those calls.
b did not finish, so only what ran is counted.
";
        assert_eq!(table(&runs, plain), expected);
        let object: Value = serde_json::from_str(&totals(&runs)).unwrap();
        assert_eq!((&object["repeats"], &object["partial"]), (&json!(1), &Value::Null));
        assert_eq!(object["compare"]["partial"], true);
    }
}
