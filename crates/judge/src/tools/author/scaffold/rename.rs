//! Gives a problem another name.

use super::manifest_file::ManifestFile;
use super::name::TakenNames;
use super::relocation::Relocation;
use crate::base::files::Changes;
use crate::base::text::short_path;
use crate::project::workspace::{PROBLEMS_FOLDER, Problem, TESTDATA_FOLDER, Workspace};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Renamed {
    /// Folders, each with its new place.
    pub moved: Vec<(PathBuf, PathBuf)>,
    /// Other problems whose manifests pointed at it.
    pub followers: Vec<String>,
}

pub fn rename(workspace: &Workspace, problem: &Problem, new_name: &str) -> Result<Renamed> {
    let root = &workspace.root;
    let mut changes = Changes::begin(root)?;
    ensure!(new_name != problem.name, "`{new_name}` is its name already");
    TakenNames::read(root).without(&problem.folder).check(new_name)?;
    let (folder, testdata) =
        (root.join(PROBLEMS_FOLDER).join(new_name), root.join(TESTDATA_FOLDER).join(new_name));
    ensure!(
        testdata.symlink_metadata().is_err(),
        "{} exists already; move it away, or choose another name",
        short_path(&testdata).display()
    );
    let relocation = Relocation {
        root,
        old_name: &problem.name,
        old_folder: &problem.folder,
        new_name,
        new_folder: &folder,
    };

    let mut own = ManifestFile::of_crate(&problem.folder)?;
    relocation.mend(&mut own)?;
    own.save(&mut changes)?;
    let mut of_the_root = ManifestFile::of_crate(root)?;
    relocation.mend_template(&mut of_the_root)?;
    of_the_root.save(&mut changes)?;
    let mut renamed = Renamed::default();
    for other in workspace.problems.iter().filter(|other| other.name != problem.name) {
        let mut toml = ManifestFile::of_crate(&other.folder)?;
        let before = toml.text();
        if toml.text_fact("like") == Some(&problem.name) {
            toml.set_fact("like", new_name)?;
        }
        relocation.mend_commands(&mut toml, &other.folder, &other.folder)?;
        renamed.followers.extend((toml.text() != before).then(|| other.name.clone()));
        toml.save(&mut changes)?;
    }

    for entry in problem.folder.join("examples").read_dir().into_iter().flatten() {
        let old = Path::new("examples").join(entry?.file_name());
        let new = relocation.inner_path(&old);
        if new != old {
            changes.rename(&problem.folder.join(old), &problem.folder.join(new))?;
        }
    }
    renamed.moved = vec![(problem.folder.clone(), folder), (problem.testdata.clone(), testdata)];
    renamed.moved.retain(|(from, to)| from != to && from.symlink_metadata().is_ok());
    renamed.moved.iter().try_for_each(|(from, to)| changes.rename(from, to))?;
    workspace.commit(changes)?;
    Ok(renamed)
}
