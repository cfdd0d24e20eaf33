//! Adds cases to a folder: never twice, and never over a file that is there.

use super::Case;
use crate::check::Checker;
use anyhow::{Context, Result};
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use tempfile::TempPath;

pub struct Stored {
    /// Its own, or that of the case that has the same input and answer already.
    pub name: String,
    pub is_new: bool,
    /// A case with the same input and another answer.
    pub contradicts: Option<String>,
}

pub struct Store {
    folder: PathBuf,
    /// In lower case, since some file systems do not tell cases apart.
    names: HashSet<String>,
    /// By the start of their inputs, so that few files are ever compared in full.
    cases: HashMap<u64, Vec<Case>>,
    written: Vec<PathBuf>,
}

fn fingerprint(path: &Path) -> Result<u64> {
    let (mut start, mut hasher) = (Vec::new(), DefaultHasher::new());
    super::open(path)?.take(1 << 16).read_to_end(&mut start)?;
    start.hash(&mut hasher);
    Ok(hasher.finish())
}

fn same_content(a: Result<&Path>, b: &Path) -> bool {
    let compare = || Checker::Exact.compare(super::open(b)?, super::open(a?)?);
    compare().is_ok_and(|difference| difference.is_none())
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let mut store = Self {
            folder: folder.to_owned(),
            names: HashSet::new(),
            cases: HashMap::new(),
            written: Vec::new(),
        };
        for case in super::find(folder)? {
            store.names.insert(case.name.to_lowercase());
            if let Ok(key) = case.input().and_then(fingerprint) {
                store.cases.entry(key).or_default().push(case);
            }
        }
        Ok(store)
    }

    /// Copies `content` to a hidden file in the folder, which is removed unless it is added.
    pub fn stage(&self, mut content: impl Read) -> Result<TempPath> {
        let file = tempfile::Builder::new()
            .prefix(".incoming")
            .make_in(&self.folder, |path| File::create_new(path));
        let mut file =
            file.with_context(|| format!("cannot write in {}", self.folder.display()))?;
        io::copy(&mut content, &mut file)?;
        Ok(file.into_temp_path())
    }

    /// Adds a case under the first of `names` that is free.
    pub fn add(
        &mut self,
        mut names: impl Iterator<Item = String>,
        input: TempPath,
        answer: TempPath,
    ) -> Result<Stored> {
        let similar = self.cases.entry(fingerprint(&input)?).or_default();
        let same_input: Vec<&Case> =
            similar.iter().filter(|case| same_content(case.input(), &input)).collect();
        if let Some(same) = same_input.iter().find(|case| same_content(case.answer(), &answer)) {
            return Ok(Stored { name: same.name.clone(), is_new: false, contradicts: None });
        }
        let contradicts = same_input.first().map(|case| case.name.clone());
        let name =
            names.find(|name| self.names.insert(name.to_lowercase())).context("no name is free")?;
        let paths = ["in", "out"].map(|extension| self.folder.join(format!("{name}.{extension}")));
        for (staged, path) in [input, answer].into_iter().zip(&paths) {
            staged
                .persist_noclobber(path)
                .with_context(|| format!("cannot write {}", path.display()))?;
            self.written.push(path.clone());
        }
        let [input, answer] = paths;
        similar.push(Case { name: name.clone(), inputs: vec![input], answers: vec![answer] });
        Ok(Stored { name, is_new: true, contradicts })
    }

    /// Adds a case as the next of `PREFIX1`, `PREFIX2` and so on.
    pub fn add_numbered(&mut self, prefix: &str, input: &[u8], answer: &[u8]) -> Result<Stored> {
        let (input, answer) = (self.stage(input)?, self.stage(answer)?);
        self.add((1..).map(|number| format!("{prefix}{number}")), input, answer)
    }

    /// Removes all that was added.
    pub fn take_back(self) {
        for path in self.written {
            let _ = fs::remove_file(path);
        }
    }
}
