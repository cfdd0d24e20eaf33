//! The files of an import that give cases their own limits and rule.

use super::folder_or_zip::FolderOrZip;
use crate::judging::cases::settings::{self, Settings};
use anyhow::{Context, Result};
use std::collections::{HashMap, HashSet};
use std::path::Path;

#[derive(Default)]
pub struct ImportedSettings {
    /// By the path of the case's input.
    pub by_input: HashMap<String, Settings>,
    /// The indices of the files that they are from.
    pub files: HashSet<usize>,
}

/// From Luogu's `config.yml`, and from a `CASE.rules`, which outranks it.
pub fn find(source: &mut FolderOrZip) -> Result<ImportedSettings> {
    let names: Vec<String> = source.names().into_iter().map(str::to_owned).collect();
    let mut found = ImportedSettings::default();
    for (index, name) in names.iter().enumerate() {
        let naming = || format!("in {name}");
        if let Some(stem) = name.strip_suffix(settings::EXTENSION).filter(|s| s.ends_with('.')) {
            let own = source.read(index).and_then(Settings::read).with_context(naming)?;
            found.by_input.insert(format!("{stem}in.gz"), own.clone());
            found.by_input.insert(format!("{stem}in"), own);
            found.files.insert(index);
        } else if settings::is_luogus_name(Path::new(name))
            && let Some(all) =
                source.read(index).and_then(Settings::read_luogu).with_context(naming)?
        {
            let folder = &name[..name.rfind('/').map_or(0, |slash| slash + 1)];
            for (input, own) in all {
                found.by_input.entry(format!("{folder}{input}")).or_insert(own);
            }
            found.files.insert(index);
        }
    }
    Ok(found)
}
