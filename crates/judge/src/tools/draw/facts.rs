//! What the `svg` format says of each item beside its label, since it has no panels.

use super::scene::Dress;
use super::{cells, undo, words};
use crate::base::text::clipped;
use crate::instrument::{Forest, Item, ItemKind};

/// The most cells of all boards in a drawing.
const BOARD_CELLS: usize = 2500;
const CAPTION_LENGTH: usize = 32;
/// For each list that a call holds.
const CAPTION_LINES: usize = 4;
const TOOLTIP_LENGTH: usize = 500;
/// A reason under every cut would make the tree far too wide, so a letter stands for it.
const LETTERS: &str = "abcdefghijkl";

pub struct Facts<'a> {
    forest: &'a Forest,
    /// For the items of all trees. All nodes have a board if there are few, else the first answers.
    boards: Vec<bool>,
    /// The reasons for cuts that have a letter.
    reasons: Vec<&'a str>,
    has_labels: bool,
}

impl<'a> Facts<'a> {
    pub fn new(forest: &'a Forest) -> Self {
        let items = || forest.trees.iter().flatten();
        let cells = |item: &Item| {
            let (columns, rows) = cells::size(&item.picture);
            columns * rows
        };
        let all_fit = items().map(cells).sum::<usize>() <= BOARD_CELLS;
        let mut room = BOARD_CELLS;
        let boards = items().map(|item| {
            let fits =
                (all_fit || item.kind == ItemKind::Answer) && (1..=room).contains(&cells(item));
            room -= if fits { cells(item) } else { 0 };
            fits
        });

        let mut reasons: Vec<&str> = Vec::new();
        for cut in items().filter(|item| item.kind == ItemKind::Cut && !rule(item).is_empty()) {
            if reasons.len() < LETTERS.len() && !reasons.contains(&rule(cut)) {
                reasons.push(rule(cut));
            }
        }
        Self { forest, boards: boards.collect(), reasons, has_labels: words::has_labels(forest) }
    }

    /// The lines that explain the cuts' letters.
    pub fn reasons(&self) -> impl Iterator<Item = String> {
        LETTERS.chars().zip(&self.reasons).map(|(letter, reason)| format!("{letter}: {reason}"))
    }

    pub fn has_boards(&self) -> bool {
        self.boards.contains(&true)
    }

    /// What a call holds, as lists of phrases, each with its class in the style sheet.
    fn facts(&self, item: &Item) -> Vec<(&'static str, Vec<String>)> {
        let mut facts = Vec::new();
        if let Some(call) = &item.call {
            let is_said =
                if item.parent.is_some() { !self.has_labels } else { item.label.is_empty() };
            let printed: String = call.printed.iter().map(|(_, text)| text.as_str()).collect();
            let mut left_changed = words::changes(&call.left_changed);
            if !left_changed.is_empty() {
                left_changed.insert(0, "left changed".to_owned());
            }
            let is_in_doubt = undo::is_in_doubt(self.forest, call);
            facts.extend([
                ("caption strong", Vec::from_iter(words::turn(self.forest, call))),
                ("caption", if is_said { Vec::new() } else { words::arguments(call) }),
                ("caption", words::changes(&call.changes)),
                ("caption strong", Vec::from_iter(words::prints(&printed))),
                ("outcome", call.result.iter().map(|result| format!("→ {result}")).collect()),
                (if is_in_doubt { "caption warning" } else { "caption" }, left_changed),
            ]);
        }
        if words::failed_in(self.forest, item) {
            facts.push(("caption failure", vec!["stopped here".to_owned()]));
        }
        facts
    }
}

impl Dress for Facts<'_> {
    fn captions(&self, item: &Item) -> Vec<(&'static str, String)> {
        if item.kind == ItemKind::Cut {
            let letter =
                LETTERS.chars().zip(&self.reasons).find(|(_, reason)| **reason == rule(item));
            return letter.map(|(letter, _)| ("caption", letter.to_string())).into_iter().collect();
        }
        // A line for each phrase keeps the tree narrow. The tooltip has those that find no room.
        let lines = |(class, mut phrases): (&'static str, Vec<String>)| {
            if phrases.len() > CAPTION_LINES {
                phrases.truncate(CAPTION_LINES - 1);
                phrases.push("…".to_owned());
            }
            phrases.into_iter().flat_map(caption_lines).map(move |line| (class, line))
        };
        self.facts(item).into_iter().flat_map(lines).collect()
    }

    fn has_board(&self, number: usize) -> bool {
        self.boards[number]
    }

    fn tooltip(&self, item: &Item) -> String {
        let facts = self.facts(item).into_iter().flat_map(|(_, phrases)| phrases);
        let lines: Vec<String> = words::note(item).into_iter().chain(facts).collect();
        clipped(&lines.join("\n"), TOOLTIP_LENGTH)
    }
}

/// The reason that all cuts of one `if` share.
fn rule(cut: &Item) -> &str {
    if cut.rule.is_empty() { &cut.reason } else { &cut.rule }
}

/// A long change breaks at its arrow, or clipping would hide the new value.
fn caption_lines(phrase: String) -> Vec<String> {
    let arrow = phrase.find(" → ").filter(|_| phrase.chars().count() > CAPTION_LENGTH);
    let lines = arrow.map_or(vec![&phrase[..]], |at| vec![&phrase[..at], &phrase[at + 1..]]);
    lines.into_iter().map(|line| clipped(line, CAPTION_LENGTH)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_change_keeps_its_new_value() {
        let lines = super::caption_lines("self.queens: [1, 3, 0] → [1, 3, 0, 2]".into());
        assert_eq!(lines, ["self.queens: [1, 3, 0]", "→ [1, 3, 0, 2]"]);
    }
}
