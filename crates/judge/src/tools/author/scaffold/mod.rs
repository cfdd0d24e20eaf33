//! Makes, extends and renames problem crates, as parts of one set of [`Changes`].

mod cargo_toml;
mod copy;
mod draft;
mod extras;
mod header;
mod name;
mod relocation;
mod rename;
mod template;

pub use cargo_toml::CargoToml;
pub use draft::{Draft, NewCrate};
pub use name::TakenNames;
pub use rename::rename;
pub use template::{BuiltIn, Template};

use crate::base::files::{Changes, Content};
use crate::base::text::short_path;
use crate::project::workspace::{TESTDATA_FOLDER, Workspace};
use anyhow::{Result, ensure};
use std::path::Path;

/// Makes the crate and its test folder, which for practice gets the original's cases.
pub fn add_problem(
    changes: &mut Changes,
    root: &Path,
    draft: &Draft,
    new: &NewCrate,
) -> Result<()> {
    let testdata = root.join(TESTDATA_FOLDER).join(&draft.name);
    ensure!(
        testdata.is_dir() || !testdata.exists(),
        "{} is a file, and the cases need a folder there",
        short_path(&testdata).display()
    );
    changes.make_folder(&testdata)?;
    if let Some(original) = draft.original.filter(|original| original.testdata.is_dir()) {
        for (path, content) in copy::files_in(&original.testdata)? {
            // An earlier attempt whose crate was deleted leaves its cases behind.
            let (theirs, ours) = (original.testdata.join(&path), testdata.join(&path));
            if !ours.is_file() || std::fs::read(&ours)? != std::fs::read(theirs)? {
                changes.create_from(&ours, &content)?;
            }
        }
    }
    // A folder without a manifest among the problems would break the whole workspace.
    let manifest = Content::Text(new.toml.text());
    let files = new.files.iter().map(|(path, content)| (path.as_path(), content));
    changes.create_folder(&draft.folder(root), files.chain([(Path::new("Cargo.toml"), &manifest)]))
}

/// Commits `changes` together with what they mean for the lock file.
pub fn commit(workspace: &Workspace, changes: Changes) -> Result<()> {
    let lock_file = workspace.root.join("Cargo.lock");
    changes.commit_and_regenerate(&lock_file, || workspace.update_lock_file())
}
