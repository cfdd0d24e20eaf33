//! Turns the recorded events into trees.

use super::fields::{self, LABEL_LENGTH, shown};
use super::growing::{self, Growing};
use super::printed::Printed;
use super::{Budget, Container, Forest, arguments};
use anyhow::{Context, Result};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::BufRead;

/// A search's number, and an index into its tree.
type Address = (u64, usize);

#[derive(Default)]
struct Reader {
    searches: BTreeMap<u64, Growing>,
    /// The first call with each hash of arguments.
    firsts: HashMap<u64, Address>,
    /// The latest call that did the work, for each hash of plain arguments.
    workers: HashMap<u64, Address>,
    /// Each call that is like an earlier one, that one if it is drawn, and whether it is recalled.
    likes: Vec<(Address, Option<Address>, bool)>,
    /// Whether it turned out that there is no memo.
    denies_recalls: bool,
    turns: usize,
    /// The arguments that some recursive call passes anew.
    varying: HashSet<String>,
}

/// Adds the trees to `forest`, and what else the events tell.
pub fn read(
    mut events: impl BufRead,
    max_depth: usize,
    mut printed: Printed,
    forest: &mut Forest,
) -> Result<()> {
    let (mut reader, mut bytes) = (Reader::default(), Vec::new());
    // A program that is killed may leave half a line.
    while events.read_until(b'\n', &mut bytes)? > 0 && bytes.pop() == Some(b'\n') {
        let line = String::from_utf8_lossy(&bytes);
        let fields: Vec<&str> = line.split('\t').collect();
        reader.follow(&fields, forest).with_context(|| format!("unexpected event {line:?}"))?;
        bytes.clear();
    }

    let positions: HashMap<u64, usize> = reader.searches.keys().copied().zip(0..).collect();
    for (number, mut growing) in reader.searches {
        growing.close(forest.ran_out_of.is_some(), max_depth);
        let tree = growing.finish(number, &mut printed, !forest.is_unmarked);
        let is_loop = forest.worklist.is_some();
        forest.trees.push(if is_loop { growing::in_depth_first_order(tree) } else { tree });
    }
    reader.likes.retain(|&(.., is_recalled)| !(is_recalled && reader.denies_recalls));
    for ((search, index), first, is_recalled) in reader.likes {
        if let Some(call) = &mut forest.trees[positions[&search]][index].call {
            call.original = first.map(|(search, index)| (positions[&search], index));
            (call.is_recalled, call.is_repeat) = (is_recalled, !is_recalled);
        }
    }
    arguments::tidy(forest, &reader.varying);
    Ok(())
}

impl Reader {
    fn here(&self, search: u64) -> Option<Address> {
        Some((search, self.searches.get(&search)?.current?))
    }

    fn follow(&mut self, fields: &[&str], forest: &mut Forest) -> Option<()> {
        let (number, event) = (fields.first()?.parse().ok()?, &fields[1..]);
        match *event {
            ["full"] => forest.ran_out_of = Some(Budget::Room),
            ["late"] => forest.ran_out_of = Some(Budget::Time),
            ["unlisted", label] => {
                forest.unlisted.get_or_insert_with(|| shown(label, LABEL_LENGTH));
            }
            ["goal", square] => forest.goal = fields::square(square),
            ["grid name", name] => forest.grid_name = Some(shown(name, LABEL_LENGTH)),
            ["values name", name] => forest.values_name = Some(shown(name, LABEL_LENGTH)),
            ["origin", first] => forest.first_coordinate = first.parse().ok()?,
            ["worklist", name, kind] => {
                let (name, kind) = (shown(name, LABEL_LENGTH), kind.to_owned());
                forest.worklist.get_or_insert(Container { name, kind, is_nested: false });
            }
            ["turn"] => {
                self.searches.get_mut(&number)?.call()?.turn = self.turns;
                self.turns += 1;
            }
            ["again", _] => {
                forest.worklist.as_mut()?.is_nested = true;
                self.searches.get_mut(&number)?.follow(event)?;
            }
            ["no-memo"] => self.denies_recalls = true,
            ["worked", key] => _ = self.workers.insert(key.parse().ok()?, self.here(number)?),
            ["recalled", key] => {
                let worker = self.workers.get(&key.parse().ok()?).copied();
                self.likes.push((self.here(number)?, worker, true));
            }
            ["key", key, is_repeat] => {
                let here = self.here(number)?;
                self.searches.get_mut(&number)?.call()?.is_repeat = is_repeat.parse().ok()?;
                let first = *self.firsts.entry(key.parse().ok()?).or_insert(here);
                match (is_repeat, first == here) {
                    ("true", false) => self.likes.push((here, Some(first), false)),
                    // The first such call was not drawn.
                    ("true", true) => _ = self.firsts.remove(&key.parse().ok()?),
                    _ => {}
                }
            }
            _ => {
                if let ["argument", name, _] | [name @ "item", _] = *event
                    && !self.varying.contains(name)
                {
                    self.varying.insert(name.to_owned());
                }
                self.searches.entry(number).or_default().follow(event)?;
            }
        }
        Some(())
    }
}
