//! Where the files of one problem are, or will be.

use super::manifest_file::ManifestFile;
use crate::base::paths::stem;
use crate::base::text::short_path;
use crate::project::settings;
use crate::project::solution::{Solution, case_home};
use crate::project::workspace::{PROBLEMS_FOLDER, TESTDATA_FOLDER};
use anyhow::Result;
use std::path::{Path, PathBuf};

pub(super) const MAIN: &str = "src/main.rs";

#[derive(Clone)]
pub struct Location {
    /// As commands take it: `p1706`, or `a.rs`.
    pub name: String,
    /// The crate's folder, or the one that the file lies in.
    pub folder: PathBuf,
    pub main: PathBuf,
    /// Where new cases go.
    pub cases: PathBuf,
    /// The workspace's root, or for a lone file its folder.
    pub root: PathBuf,
    pub is_crate: bool,
}

impl Location {
    pub fn of(solution: &Solution) -> Self {
        let (main, cases) = (solution.source.main.clone(), solution.cases.home().to_owned());
        match solution.workspace_root().zip(solution.source.package.home.as_ref()) {
            Some((root, (name, manifest))) => {
                let folder = manifest.with_file_name("");
                Self { folder, main, cases, ..Self::of_crate(root, name) }
            }
            None => Self { cases, ..Self::of_file(main) },
        }
    }

    pub(super) fn of_crate(root: &Path, name: &str) -> Self {
        let folder = root.join(PROBLEMS_FOLDER).join(name);
        Self {
            name: name.to_owned(),
            main: folder.join(MAIN),
            folder,
            cases: root.join(TESTDATA_FOLDER).join(name),
            root: root.to_owned(),
            is_crate: true,
        }
    }

    /// `main` is a whole path.
    pub(super) fn of_file(main: PathBuf) -> Self {
        Self {
            name: short_path(&main).display().to_string(),
            folder: main.with_file_name(""),
            cases: case_home(&main),
            root: main.with_file_name(""),
            is_crate: false,
            main,
        }
    }

    /// What its variants are named after.
    pub fn stem(&self) -> String {
        if self.is_crate { self.name.clone() } else { stem(&self.main) }
    }

    /// A lone file's is empty until it is saved.
    pub fn manifest(&self) -> Result<ManifestFile> {
        match self.is_crate {
            true => ManifestFile::of_crate(&self.folder),
            false => ManifestFile::open(settings::own_file(&self.main)),
        }
    }
}
