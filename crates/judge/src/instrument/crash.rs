//! Says why a traced program did not finish.

use super::fields::clipped;
use super::{Call, Crash, Forest, Item, Kind, Place, SourceFile};
use crate::process::End;

const CAUSE_LENGTH: usize = 300;
const ADVICE: &str = "check that every path reaches an exit";
/// A program that runs out of memory this deep in a search has most likely filled it with its path.
const DEEP: u64 = 100_000;

/// `ended` is the word with which the program ended itself, and `depth` the greatest that it reached.
pub fn cause(end: &End, ended: Option<&str>, stderr: &str, depth: u64) -> Option<String> {
    let endless = || format!("the stack is full, so the recursion seems endless; {ADVICE}");
    let cause = match (end, ended) {
        (_, Some("endless")) => endless(),
        (_, Some("stalled")) => {
            "the search took no step for 10 s, so a loop seems endless; --time-limit waits longer"
                .to_owned()
        }
        (End::Code(0), _) => return None,
        (End::OverCpu | End::OverWall, _) => "it ran past the time limit".to_owned(),
        (End::OverMemory, _) if depth > DEEP => endless(),
        (End::OverMemory, _) => "it took over 2 GiB of memory".to_owned(),
        _ if stderr.contains("has overflowed its stack") => {
            format!("the stack overflowed; {ADVICE}, and that the thread's stack is large enough")
        }
        _ => panic(stderr).map_or(end.to_string(), |panic| format!("{panic} ({end})")),
    };
    Some(clipped(&cause, CAUSE_LENGTH))
}

/// The first panic, since a later one may only be `join().unwrap()` passing it on.
fn panic(stderr: &str) -> Option<String> {
    let mut lines = stderr[stderr.find("panicked at ")?..].lines();
    Some(format!("{} {}", lines.next()?, lines.next().unwrap_or_default()))
}

pub fn place(cause: &str, sources: &[SourceFile]) -> Option<Place> {
    sources.iter().enumerate().find_map(|(file, source)| {
        let rest = cause.strip_prefix(&format!("panicked at {}:", source.name))?;
        Some(Place { file, line: rest.split(':').next()?.parse().ok()? })
    })
}

fn name(item: &Item) -> String {
    let Some(Call { function, arguments, .. }) = item.call.as_deref() else {
        return item.label.clone();
    };
    let arguments: Vec<_> =
        arguments.iter().map(|(name, value)| format!("{name} = {value}")).collect();
    format!("{function}({})", arguments.join(", "))
}

/// The program keeps only a few numbers of each open call. Those that are drawn say more.
pub fn name_drawn_calls(failure: &mut Crash, forest: &Forest) {
    let Some(tree) = forest.trees.iter().rfind(|tree| tree[0].is_open) else { return };
    let mut open: Vec<&Item> = Vec::new();
    for item in tree.iter().filter(|item| item.is_open) {
        open.truncate(item.depth);
        open.push(item);
    }
    // With nothing left out, the drawing is more recent than the last saved path.
    let is_whole = tree.iter().all(|item| !matches!(item.kind, Kind::LeftOut(_)));
    failure.path.retain(|(depth, _)| !is_whole && *depth >= open.len());
    failure.path.splice(..0, open.into_iter().map(|item| (item.depth, name(item))));
}
