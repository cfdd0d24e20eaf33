//! Finds and opens the cases of a folder: `CASE.in` with `CASE.out` or `CASE.ans`, each maybe `.gz`.

mod store;

pub use store::Store;

use anyhow::{Context, Result, bail};
use flate2::read::MultiGzDecoder;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

/// The most that one compressed file may unpack to.
const UNPACKED_LIMIT: u64 = 1 << 30;

#[derive(Clone, Debug, Default)]
pub struct Case {
    pub name: String,
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

impl Case {
    pub fn input(&self) -> Result<&Path> {
        self.only(&self.inputs, "input", "in")
    }

    pub fn answer(&self) -> Result<&Path> {
        self.only(&self.answers, "answer", "out")
    }

    fn only<'a>(&self, files: &'a [PathBuf], role: &str, extension: &str) -> Result<&'a Path> {
        let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
        match files {
            [file] => Ok(file),
            [] => bail!("no {role}: add {}.{extension}", self.name),
            [a, b, ..] => bail!("both {} and {} could be the {role}: keep one", name(a), name(b)),
        }
    }
}

/// The cases directly in `folder`, in natural order. A missing folder has none. Half a case is
/// listed too, so that a misnamed file is noticed.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    let cannot_read = || format!("cannot read {}", folder.display());
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(cannot_read)?,
    };
    let mut cases: BTreeMap<String, Case> = BTreeMap::new();
    for entry in entries {
        let path = entry.with_context(cannot_read)?.path();
        let plain = if is_compressed(&path) { path.with_extension("") } else { path.clone() };
        let (Some(stem), Some(extension)) = (plain.file_stem(), plain.extension()) else {
            continue;
        };
        // Escaped if it is not UTF-8, so that two such names stay two cases.
        let name = stem
            .to_str()
            .map_or_else(|| stem.as_encoded_bytes().escape_ascii().to_string(), str::to_owned);
        // Hidden files are editors' and macOS's leftovers.
        if name.starts_with('.') {
            continue;
        }
        match extension.to_ascii_lowercase().to_str() {
            Some("in") => cases.entry(name).or_default().inputs.push(path),
            Some("out" | "ans") => cases.entry(name).or_default().answers.push(path),
            _ => {}
        }
    }
    let mut cases: Vec<Case> =
        cases.into_iter().map(|(name, case)| Case { name, ..case }).collect();
    cases.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
    Ok(cases)
}

/// What in `folder` looks like test data and is no case: `1.in.txt`, `input1.txt` or a folder.
pub fn overlooked(folder: &Path) -> Option<PathBuf> {
    let looks_like_data = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        !name.starts_with('.')
            && (name.ends_with(".in.txt")
                || (name.contains("input") && name.ends_with(".txt"))
                || find(path).is_ok_and(|cases| !cases.is_empty()))
    };
    let entries = fs::read_dir(folder).ok()?.flatten();
    let others = entries.filter(|entry| {
        entry.file_type().is_ok_and(|kind| kind.is_dir())
            || entry.path().extension() == Some("txt".as_ref())
    });
    others.map(|entry| entry.path()).filter(looks_like_data).min()
}

pub fn is_compressed(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"))
}

fn open_file(path: &Path) -> Result<File> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    anyhow::ensure!(!file.metadata()?.is_dir(), "{} is a folder, not a file", path.display());
    Ok(file)
}

/// A case file's content, unpacked as it is read.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    let file = open_file(path)?;
    Ok(match is_compressed(path) {
        true => Box::new(Unpacking {
            content: MultiGzDecoder::new(file),
            path: path.to_owned(),
            size: 0,
        }),
        false => Box::new(file),
    })
}

/// A case file's content as a real file, which a program can seek in, or never read.
pub fn open_as_file(path: &Path) -> Result<File> {
    if !is_compressed(path) {
        return open_file(path);
    }
    let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
    io::copy(&mut open(path)?, &mut file)?;
    file.rewind()?;
    Ok(file)
}

struct Unpacking {
    content: MultiGzDecoder<File>,
    path: PathBuf,
    size: u64,
}

impl Read for Unpacking {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let failure = |cause: String| {
            io::Error::other(format!("cannot unpack {}: {cause}", self.path.display()))
        };
        let count = self.content.read(buffer).map_err(|error| failure(error.to_string()))?;
        self.size += count as u64;
        if self.size > UNPACKED_LIMIT {
            return Err(failure("it holds more than 1 GiB".to_owned()));
        }
        Ok(count)
    }
}

/// The size of a case file's content.
pub fn size(path: &Path) -> Result<u64> {
    Ok(match is_compressed(path) {
        true => io::copy(&mut open(path)?, &mut io::sink())?,
        false => fs::metadata(path)?.len(),
    })
}
