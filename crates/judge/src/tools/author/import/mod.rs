//! Takes cases from a folder or a zip, as judges hand them out. A path from there is only ever
//! read as a name: files are written under names of this module's making.

mod folder_or_zip;
mod links;
mod settings;
pub mod statement;

use crate::base::files::Changes;
use crate::judging::cases::pairing::{self, Pair, Unpaired};
use crate::judging::cases::{self, Additions, Stored};
use crate::project::solution::Solution;
use crate::tools::author::scaffold::Location;
use anyhow::Result;
use folder_or_zip::FolderOrZip;
use std::path::Path;

const BROKEN_LINK: &str = "it is a link, and not to a file in the archive";

#[derive(Default)]
pub struct Summary {
    /// Each with a case that has the same input and another answer, if there is one.
    pub added: Vec<(String, Option<String>)>,
    /// Each with the case that it equals.
    pub duplicates: Vec<(String, String)>,
    /// Each with the reason.
    pub unpaired: Vec<(String, &'static str)>,
    /// How many cases got limits or a rule of their own.
    pub with_settings: usize,
}

impl Summary {
    fn count(&mut self, name: String, stored: Stored) {
        match stored.is_new {
            true => self.added.push((stored.name, stored.contradicts)),
            false => self.duplicates.push((name, stored.name)),
        }
    }
}

/// Adds the cases at `path` to those of `solution`: all of them, or on an error none.
pub fn import(path: &Path, solution: &Solution) -> Result<Summary> {
    let mut source = FolderOrZip::open(path)?;
    let mut settings = settings::find(&mut source)?;
    let names = source.names();
    let (pairs, mut unpaired) = pairing::pair(&names);
    unpaired.retain(|(index, _)| !settings.files.contains(index));
    // An interactor needs no answer.
    let takes_lone = solution.manifest.is_interactive();
    let (lone, unpaired): (Vec<_>, Vec<_>) =
        unpaired.into_iter().partition(|&(_, why)| takes_lone && why == Unpaired::NoAnswer);
    let lone: Vec<_> =
        lone.into_iter().map(|(at, _)| (pairing::lone_name(names[at]), at)).collect();
    let unpaired = unpaired.into_iter().map(|(at, why)| (names[at].to_owned(), why.reason()));
    let broken_links = source.broken_links.iter().map(|name| (name.clone(), BROKEN_LINK));
    let unpaired = unpaired.chain(broken_links).collect();
    let mut summary = Summary { unpaired, ..Summary::default() };
    let own: Vec<_> =
        names.iter().map(|name| settings.by_input.remove(*name).unwrap_or_default()).collect();
    let is_mark: Vec<bool> = names.iter().map(|name| cases::is_mark(Path::new(name))).collect();

    let location = Location::of(solution);
    let mut changes = Changes::begin(&location.root)?;
    let mut additions = Additions::to(&location.cases)?;
    for Pair { name, input: index, answer } in pairs {
        let input = source.stage(index, &mut changes)?;
        let answer = (!is_mark[answer]).then(|| source.stage(answer, &mut changes)).transpose()?;
        let stored = additions.add(&mut changes, &name, input, answer)?;
        summary.with_settings +=
            usize::from(additions.set(&mut changes, &stored.name, &own[index])?);
        summary.count(name, stored);
    }
    for (name, index) in lone {
        let input = source.stage(index, &mut changes)?;
        let stored = additions.add_lone(&mut changes, &name, input)?;
        summary.with_settings +=
            usize::from(additions.set(&mut changes, &stored.name, &own[index])?);
        summary.count(name, stored);
    }
    changes.commit()?;
    Ok(summary)
}
