//! The files of a folder or a zip.

use super::links;
use crate::base::case_names::is_compressed;
use crate::base::files::{Changes, Staged};
use anyhow::{Context, Result, bail, ensure};
use flate2::read::MultiGzDecoder;
use std::collections::HashMap;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use zip::ZipArchive;

/// For all that one import unpacks.
const UNPACKED_LIMIT: u64 = 512 << 20;
const MOST_FILES: usize = 100_000;
const LONGEST_PATH: u64 = 4096;
const TOO_LARGE: &str = "it unpacks to more than 512 MiB; unpack it yourself and import the folder";

enum Place {
    Disk(PathBuf),
    Archive(usize),
}

pub struct FolderOrZip {
    archive: Option<ZipArchive<BufReader<File>>>,
    files: Vec<(String, Place)>,
    unpacked: u64,
    /// The links in an archive that lead to no file of it.
    pub broken_links: Vec<String>,
}

/// What macOS and version control leave among the files.
fn is_litter(name: &str) -> bool {
    name == "__MACOSX" || (name.starts_with('.') && !name.trim_matches('.').is_empty())
}

impl FolderOrZip {
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_dir() { Self::folder(path) } else { Self::zip(path) }
    }

    /// The files' paths inside, with `/`.
    pub fn names(&self) -> Vec<&str> {
        self.files.iter().map(|(name, _)| name.as_str()).collect()
    }

    fn folder(folder: &Path) -> Result<Self> {
        let mut files = Vec::new();
        let walk = walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        for entry in walk
            .filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()))
            .take(MOST_FILES + 1)
        {
            let path = entry?.into_path();
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.push((name, Place::Disk(path)));
        }
        ensure!(files.len() <= MOST_FILES, "it holds more than {MOST_FILES} files");
        // A link to a folder is not followed. It stays on the list, to be reported as unpaired.
        files.retain(
            |(_, place)| matches!(place, Place::Disk(path) if path.is_file() || path.is_symlink()),
        );
        Ok(Self { archive: None, files, unpacked: 0, broken_links: Vec::new() })
    }

    fn zip(path: &Path) -> Result<Self> {
        let archive = ZipArchive::new(BufReader::new(File::open(path)?));
        let mut archive =
            archive.context("it is neither a folder nor a zip; unpack it and import the folder")?;
        ensure!(archive.len() <= MOST_FILES, "it holds more than {MOST_FILES} files");
        let (mut files, mut linked, mut declared) = (Vec::new(), Vec::new(), 0_u64);
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            declared = declared.saturating_add(entry.size());
            let name = entry.name().replace('\\', "/");
            if !entry.is_dir() && !name.split('/').any(is_litter) {
                if entry.is_symlink() { &mut linked } else { &mut files }.push((name, index));
            }
        }
        ensure!(declared <= UNPACKED_LIMIT, TOO_LARGE);

        let mut targets = HashMap::new();
        for (name, index) in &linked {
            let mut target = Vec::new();
            archive.by_index(*index)?.take(LONGEST_PATH).read_to_end(&mut target)?;
            targets.insert(name.clone(), String::from_utf8_lossy(&target).into_owned());
        }
        let indices = files.iter().map(|(name, index)| (name.as_str(), *index)).collect();
        let (mut followed, mut broken_links) = (Vec::new(), Vec::new());
        for (name, _) in linked {
            match links::follow(&name, &targets, &indices) {
                Some(index) => followed.push((name, index)),
                None => broken_links.push(name),
            }
        }
        let files = files.into_iter().chain(followed);
        let files = files.map(|(name, index)| (name, Place::Archive(index))).collect();
        Ok(Self { archive: Some(archive), files, unpacked: 0, broken_links })
    }

    /// Unpacks the file at `index` of [`Self::names`].
    pub fn stage(&mut self, index: usize, changes: &mut Changes) -> Result<Staged> {
        self.unpack(index, changes).with_context(|| format!("at {}", self.files[index].0))
    }

    /// The file at `index` of [`Self::names`], as it is.
    pub fn read(&mut self, index: usize) -> Result<Box<dyn Read + '_>> {
        Ok(match &self.files[index].1 {
            Place::Disk(path) if !path.is_file() => bail!("it is a link, and not to a file"),
            Place::Disk(path) => Box::new(File::open(path)?),
            Place::Archive(index) => {
                let archive = self.archive.as_mut().context("no archive is open")?;
                Box::new(
                    archive.by_index(*index).context("unpack it yourself and import the folder")?,
                )
            }
        })
    }

    fn unpack(&mut self, index: usize, changes: &mut Changes) -> Result<Staged> {
        let compressed = is_compressed(Path::new(&self.files[index].0));
        if self.archive.is_none() && !compressed {
            return changes.stage(self.read(index)?);
        }
        let room = UNPACKED_LIMIT - self.unpacked;
        let content = self.read(index)?;
        let content: Box<dyn Read> =
            if compressed { Box::new(MultiGzDecoder::new(content)) } else { content };
        // Counted as it comes, since an archive can lie about its sizes.
        let staged = changes.stage(content.take(room + 1))?;
        self.unpacked += staged.path().metadata()?.len();
        ensure!(self.unpacked <= UNPACKED_LIMIT, TOO_LARGE);
        Ok(staged)
    }
}
