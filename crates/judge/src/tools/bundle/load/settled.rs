//! A crate as the judge will see it. Loading is nearly half of a bundle's work, and other people's
//! crates do not change, so theirs is done once.

use super::loader::{Loaded, Loader};
use crate::base::files;
use crate::project::build::digest;
use crate::tools::bundle::error::Result;
use crate::tools::bundle::paths;
use proc_macro2::TokenStream;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

#[derive(Serialize, Deserialize)]
pub struct SettledCrate {
    pub loaded: Loaded,
    /// The words that may name another crate.
    pub path_starts: BTreeSet<String>,
    pub called_macros: BTreeSet<String>,
}

impl SettledCrate {
    pub fn load(loader: &Loader, root: &Path) -> Result<Self> {
        let loaded = loader.load(root)?;
        let code: TokenStream = loaded.text.parse().map_err(syn::Error::from)?;
        let starts = paths::words(code.clone()).into_iter().filter(|word| word.starts_a_path());
        let path_starts = starts.map(|word| word.name).collect();
        Ok(Self { path_starts, called_macros: paths::called_macros(code), loaded })
    }

    /// From `cache`, if this build of the tool has loaded the same files in the same way.
    pub fn load_once(loader: &Loader, root: &Path, cache: &Path) -> Result<Self> {
        // Another command's Cargo may have replaced it.
        let Ok(tool) = std::env::current_exe().and_then(fs::metadata) else {
            return Self::load(loader, root);
        };
        let (folder, key) = (cache.join("loaded"), (root, loader, tool.len(), tool.modified()?));
        let entry = folder.join(format!("{}.json", digest(key)));
        let stored = fs::read(&entry).ok().and_then(|json| serde_json::from_slice(&json).ok());
        if let Some((_, settled)) =
            stored.filter(|(sum, settled): &(String, Self)| *sum == settled.digest_of_files())
        {
            return Ok(settled);
        }
        let settled = Self::load(loader, root)?;
        fs::create_dir_all(folder)?;
        let json = serde_json::to_vec(&(settled.digest_of_files(), &settled));
        files::replace(&entry, |file| Ok(file.write_all(&json?)?))?;
        Ok(settled)
    }

    fn digest_of_files(&self) -> String {
        digest(Vec::from_iter(self.loaded.files.iter().map(|file| fs::read(file).ok())))
    }
}
