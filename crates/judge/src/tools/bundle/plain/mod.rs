//! Writes out what a solution takes from proconio and judge-io as ordinary Rust, so that the file
//! holds neither crate.
//!
//! `names` tells which words mean something in those crates, `forms` parses what `input!` reads,
//! `calls` puts `statements` in place of each call, and `helpers` adds the few functions that those
//! need. A rule's type and the `Output` methods in use are known only to the compiler, so a first
//! version of the code is a `probe` that makes it tell.
//!
//! It is all or nothing: one use that has no plain form, such as an own `Readable`, leaves every
//! read to proconio, since two readers cannot share standard input.

mod calls;
pub mod fastout;
mod forms;
mod helpers;
mod items;
mod names;
mod orphans;
mod probe;
mod snippets;
mod statements;

pub use probe::{PROBE_FLAGS, ProbeAnswers};

use super::crates::{self, Crate, Linkage, Origin};
use crate::project::source::File;
use calls::{Calls, Needs};
use helpers::Helpers;
use items::{InputCrate, Item};
use names::{InputCrates, Names, ROOT_ALIAS};
use statements::Writer;
use std::path::Path;

pub struct PlainCrates {
    pub crates: Vec<Crate>,
    /// It is only fit to be compiled for its [`ProbeAnswers`].
    pub is_a_probe: bool,
}

/// `None` if there is nothing to write out, or something that cannot be.
pub fn write_out(crates: &[Crate], answers: Option<&ProbeAnswers>) -> Option<PlainCrates> {
    let users = || crates.iter().filter(|own| !own.special().reads_input);
    let used = || users().flat_map(|own| own.dependencies.values());
    let uses = |source| used().any(|dependency| source_of(dependency, crates) == Some(source));
    let is_provided = used().any(|it| *it == Linkage::Provided("proconio".to_owned()));
    let ways_to_keep_proconio: &[bool] = match (uses(InputCrate::JudgeIo), is_provided) {
        (true, true) => &[true, false],
        (true, false) => &[false, true],
        (false, false) if uses(InputCrate::Proconio) => &[false],
        (false, _) => &[],
    };
    ways_to_keep_proconio.iter().find_map(|&keeps| rewrite(crates, keeps, answers))
}

fn source_of(dependency: &Linkage, crates: &[Crate]) -> Option<InputCrate> {
    match dependency {
        Linkage::Provided(name) => (name == "proconio").then_some(InputCrate::Proconio),
        Linkage::Inlined(index) => match (&*crates[*index].name, crates[*index].origin) {
            ("proconio", Origin::ThirdParty) => Some(InputCrate::Proconio),
            ("judge-io", Origin::Local | Origin::ThirdParty) => Some(InputCrate::JudgeIo),
            _ => None,
        },
        _ => None,
    }
}

fn rewrite(
    crates: &[Crate],
    keeps_proconio: bool,
    answers: Option<&ProbeAnswers>,
) -> Option<PlainCrates> {
    let mut users = Vec::new();
    for (index, own) in crates.iter().enumerate().filter(|(_, own)| !own.special().reads_input) {
        let sources = own.dependencies.iter();
        let sources: InputCrates =
            sources.filter_map(|(name, it)| Some((name.clone(), source_of(it, crates)?))).collect();
        if index == 0 || !sources.is_empty() {
            users.push((index, sources, File::parse(Path::new(""), &own.text).ok()?));
        }
    }
    let helpers =
        Helpers::beside(&users[0].2, &Names::of(&users[0].2, &users[0].1, keeps_proconio)?);
    let (mut written, mut needs) = (crates.to_vec(), Needs::default());
    for (index, sources, file) in &users {
        let own = &mut written[*index];
        let names = Names::of(file, sources, keeps_proconio)?;
        let writer = Writer { read: helpers.read.clone(), answers };
        own.text = Calls::rewrite(file, &names, writer, own.is_library(), &mut needs)?;
        if *index == 0 && needs.rules > 0 {
            own.text = orphans::tidy(file, &own.text)?;
        }
        for (name, _) in sources.iter().filter(|(_, source)| names.replaces(**source)) {
            own.dependencies.insert(name.clone(), Linkage::Root);
            own.externs.retain(|(other, _)| other != name);
        }
        own.dependencies.insert(ROOT_ALIAS.to_owned(), Linkage::Root);
    }
    let texts: Vec<&str> = users.iter().map(|(_, _, file)| &*file.text).collect();
    let added = helpers.text(&needs.items, &texts, answers)?;
    written[0].text = format!("{}\n{added}", written[0].text.trim_end());
    let has_questions = needs.rules > 0 || needs.items.contains(&Item::Output);
    let is_a_probe = has_questions && answers.is_none();
    Some(PlainCrates { crates: crates::reachable(written), is_a_probe })
}
