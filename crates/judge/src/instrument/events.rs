//! Turns the recorded events into trees.

use super::fields::{self, LABEL_LENGTH, shown};
use super::growing::Growing;
use super::printed::Printed;
use super::{Budget, Forest, arguments};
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
    /// Each repeat, with that first call.
    repeats: Vec<(Address, Address)>,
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
    for (number, growing) in reader.searches {
        let mut tree = growing.finish(forest.ran_out_of.is_some(), max_depth);
        let calls = tree.iter_mut().filter_map(|item| item.call.as_mut());
        calls.enumerate().for_each(|(index, call)| call.printed = printed.take(number, index));
        forest.trees.push(tree);
    }
    for ((search, index), (first_search, first)) in reader.repeats {
        if let Some(call) = &mut forest.trees[positions[&search]][index].call {
            call.original = Some((positions[&first_search], first));
        }
    }
    arguments::tidy(forest, &reader.varying);
    Ok(())
}

impl Reader {
    fn follow(&mut self, fields: &[&str], forest: &mut Forest) -> Option<()> {
        let (number, event) = (fields.first()?.parse().ok()?, &fields[1..]);
        match *event {
            ["version", _] => {}
            ["full"] => forest.ran_out_of = Some(Budget::Room),
            ["late"] => forest.ran_out_of = Some(Budget::Time),
            ["unlisted", label] => {
                forest.unlisted.get_or_insert_with(|| shown(label, LABEL_LENGTH));
            }
            ["goal", square] => forest.goal = fields::square(square),
            ["grid name", name] => forest.grid_name = Some(shown(name, LABEL_LENGTH)),
            ["values name", name] => forest.values_name = Some(shown(name, LABEL_LENGTH)),
            ["origin", first] => forest.first_coordinate = first.parse().ok()?,
            ["key", key, is_repeat] => {
                let growing = self.searches.get_mut(&number)?;
                let here = (number, growing.current?);
                growing.call()?.is_repeat = is_repeat.parse().ok()?;
                let first = *self.firsts.entry(key.parse().ok()?).or_insert(here);
                match (is_repeat, first == here) {
                    ("true", false) => self.repeats.push((here, first)),
                    // The first such call was not drawn.
                    ("true", true) => _ = self.firsts.remove(&key.parse().ok()?),
                    _ => {}
                }
            }
            _ => {
                if let ["argument", name, _] = *event
                    && !self.varying.contains(name)
                {
                    self.varying.insert(name.to_owned());
                }
                self.searches.entry(number).or_default().follow(event, forest.is_unmarked)?;
            }
        }
        Some(())
    }
}
