//! Reads the file `counts`, which the runtime saves as the program runs.

use super::fields::{REASON_LENGTH, shown};
use super::stats::{Counts, Stats, numbers};

#[derive(Default)]
pub struct Saved {
    pub stats: Stats,
    /// Whether the counts were saved while more were still to come.
    pub is_running: bool,
    /// The calls that were open, each with its depth.
    pub path: Vec<(usize, String)>,
    /// Why the program ended itself, if it did.
    pub ended: Option<String>,
}

impl Saved {
    pub fn parse(text: &str) -> Option<Self> {
        // A program may die before it writes.
        if text.is_empty() {
            return Some(Self { is_running: true, ..Self::default() });
        }
        let mut lines = text.lines().take_while(|line| *line != "end");
        let [running, searches, max_depth] = numbers(lines.next()?)?;
        let stats = Stats { searches, max_depth, ..Stats::default() };
        let mut saved = Self { stats, is_running: running == 1, ..Self::default() };
        for line in lines {
            match line.split_once(' ')? {
                ("ended", why) => saved.ended = Some(why.to_owned()),
                ("recalled", count) => saved.stats.recalled = count.parse().ok()?,
                ("different", count) => saved.stats.different = count.parse().ok()?,
                ("frame", frame) => {
                    let (depth, call) = frame.split_once(' ')?;
                    saved.path.push((depth.parse().ok()?, shown(call, REASON_LENGTH)));
                }
                ("repeats", counts) => {
                    let mut counts = counts.split(' ').map(|count| count.parse().ok());
                    saved.stats.uncompared = counts.next()??;
                    saved.stats.repeats_by_depth = counts.collect::<Option<_>>()?;
                    saved.stats.repeats = Some(saved.stats.repeats_by_depth.iter().sum());
                }
                _ => saved.stats.rows.push(Counts::parse(line)?),
            }
        }
        Some(saved)
    }
}
