//! Writes out what a solution takes from proconio and judge-io as ordinary Rust, so that the file
//! holds neither crate.
//!
//! `bindings` and `names` tell which words mean something in those crates, `forms` parses what `input!` reads,
//! `calls` puts `statements` in place of each call, and `helpers` adds the few functions that those
//! need. A rule's type and the `Output` methods in use are known only to the compiler, so a first
//! version of the code is a `probe` that makes it tell.
//!
//! It is all or nothing: one use that has no plain form, such as an own `Readable`, leaves every
//! read to proconio, since two readers cannot share standard input.

mod bindings;
mod calls;
mod declarations;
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
use items::{InputCrate, InputCrates, InputItem};
use names::{Names, ROOT_ALIAS};
use orphans::WordCounts;
use statements::Writer;
use std::path::Path;

pub struct PlainCrates {
    pub crates: Vec<Crate>,
    /// It is only fit to be compiled for its [`ProbeAnswers`].
    pub is_a_probe: bool,
}

/// `None` if there is nothing to write out, or something that cannot be.
pub fn write_out(crates: &[Crate], answers: Option<&ProbeAnswers>) -> Option<PlainCrates> {
    let others = || crates.iter().filter(|own| !own.special().reads_input);
    let used = || others().flat_map(|own| own.dependencies.values());
    let uses = |source| used().any(|dependency| source_of(dependency, crates) == Some(source));
    let is_provided = used().any(|it| *it == Linkage::Provided("proconio".to_owned()));
    let ways_to_keep_proconio: &[bool] = match (uses(InputCrate::JudgeIo), is_provided) {
        (true, true) => &[true, false],
        (true, false) => &[false, true],
        (false, false) if uses(InputCrate::Proconio) => &[false],
        (false, _) => &[],
    };
    let mut users = Vec::new();
    if !ways_to_keep_proconio.is_empty() {
        add_users(crates, 0, &mut users)?;
    }
    ways_to_keep_proconio.iter().find_map(|&keeps| rewrite(crates, &users, keeps, answers))
}

/// A crate that names proconio or judge-io, or a library that does.
struct User {
    index: usize,
    sources: InputCrates,
    file: File,
}

/// Adds the users from the crate `index` down, each after its libraries.
fn add_users(crates: &[Crate], index: usize, users: &mut Vec<User>) -> Option<()> {
    let is_added = |index, users: &[User]| users.iter().any(|user| user.index == index);
    let own = &crates[index];
    if own.special().reads_input || is_added(index, users) {
        return Some(());
    }
    own.inlined()
        .filter(|&used| used != index)
        .try_for_each(|used| add_users(crates, used, users))?;
    let sources = own.dependencies.iter();
    let sources: InputCrates =
        sources.filter_map(|(name, it)| Some((name.clone(), source_of(it, crates)?))).collect();
    if !sources.is_empty() || own.inlined().any(|used| is_added(used, users)) {
        users.push(User { index, sources, file: File::parse(Path::new(""), &own.text).ok()? });
    }
    Some(())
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
    users: &[User],
    keeps_proconio: bool,
    answers: Option<&ProbeAnswers>,
) -> Option<PlainCrates> {
    let mut all_names = Vec::<Names>::new();
    for User { index, sources, file } in users {
        let libraries = crates[*index].dependencies.iter().filter_map(|(name, linkage)| {
            let at = users.iter().position(|it| *linkage == Linkage::Inlined(it.index))?;
            Some((name, &all_names.get(at)?.bindings))
        });
        all_names.push(Names::of(file, sources, &Vec::from_iter(libraries), keeps_proconio)?);
    }
    let helpers = Helpers::beside(all_names.last()?);
    let (mut written, mut needs) = (crates.to_vec(), Needs::default());
    // A library passes on only the helpers that are needed by then.
    for (User { index, sources, file }, names) in users.iter().zip(&all_names).rev() {
        let own = &mut written[*index];
        let writer = Writer { read: helpers.read.clone(), answers };
        own.text = Calls::rewrite(names, writer, own.is_library(), &mut needs)?;
        if *index == 0 && needs.rules > 0 {
            own.text = orphans::tidy(file, &own.text)?;
        }
        for (name, _) in sources.iter().filter(|(_, source)| names.bindings.replaces(**source)) {
            own.dependencies.insert(name.clone(), Linkage::Root);
            own.externs.retain(|(other, _)| other != name);
        }
        own.dependencies.insert(ROOT_ALIAS.to_owned(), Linkage::Root);
    }
    // The plain reader takes a line at a time.
    let names_stdin = |own: &Crate| {
        !own.special().reads_input
            && own.text.parse().is_ok_and(|code| WordCounts::new(code).of("stdin") > 0)
    };
    if needs.shares_lines
        && (needs.items.contains(&InputItem::NextLine) || crates.iter().any(names_stdin))
    {
        return None;
    }
    let texts: Vec<&str> = users.iter().map(|user| &*user.file.text).collect();
    let added = helpers.text(&needs.items, &texts, answers)?;
    written[0].text = format!("{}\n{added}", written[0].text.trim_end());
    let has_questions = needs.rules > 0 || needs.items.contains(&InputItem::Output);
    let is_a_probe = has_questions && answers.is_none();
    Some(PlainCrates { crates: crates::reachable(written), is_a_probe })
}
