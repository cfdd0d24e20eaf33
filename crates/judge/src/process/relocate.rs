//! Makes a command that the user wrote for their own folder work from an empty one.
//!
//! | In the command | Such as | Becomes |
//! |---|---|---|
//! | A word that is a path | `./a`, `a.py`, `.`, `--jar=lib/a.jar` | An absolute path |
//! | A program or a folder, named inside a word or a shell script | `sh -c './a \| sort'` | A link, on Unix |
//! | Any other file named there, or one that may be a case | `barn.out` | A copy |
//! | A folder with cases | `./tests` | A replica |
//! | No path, where a tool looks in the current folder | `java Main`, `cargo run` | The tool's own setting |

use super::Program;
use super::home_folder::HomeFolders;
use super::work_folder::DEPTH;
use crate::base::case_names::is_case_file;
use anyhow::{Context, Result};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

const LONGEST_SCRIPT: u64 = 64 << 10;

/// `program`, set to run in `folder`.
pub(super) fn relocate(
    program: &Program,
    folder: &Path,
    homes: &mut HomeFolders,
) -> Result<Program> {
    let home = program.home()?;
    let mut relocation =
        Relocation { original: program, moved: program.clone(), home, folder, homes };
    relocation
        .adapt()
        .with_context(|| format!("cannot provide the files that `{program}` names"))?;
    Ok(relocation.moved)
}

struct Relocation<'a> {
    original: &'a Program,
    moved: Program,
    /// Where the command was meant to run.
    home: PathBuf,
    folder: &'a Path,
    homes: &'a mut HomeFolders,
}

impl Relocation<'_> {
    fn adapt(&mut self) -> Result<()> {
        let program = self.original;
        self.moved.folder = Some(self.folder.into());
        if program.path().components().count() > 1 {
            self.moved.path = self.home.join(&program.path).into();
            self.bring_for_script(program.path())?;
        }
        self.set_search_path(program.path());
        for (index, word) in program.arguments.iter().enumerate() {
            match self.absolute(word)? {
                Some(path) => {
                    self.moved.arguments[index] = path;
                    self.bring_for_script(word.as_ref())?;
                }
                None => self.bring_all(&word.to_string_lossy())?,
            }
        }
        self.moved.name_cargos_manifest(&self.home);
        Ok(())
    }

    /// `java Main` and `python3 -m a` look for their code in the current folder.
    fn set_search_path(&mut self, tool: &Path) {
        let variable = match tool.file_stem().and_then(OsStr::to_str) {
            Some("java") => "CLASSPATH",
            Some("python" | "python3" | "pypy3" | "py")
                if self.original.arguments.iter().any(|word| word == "-m" || word == "-c") =>
            {
                "PYTHONPATH"
            }
            _ => return,
        };
        let given = std::env::var_os(variable).unwrap_or_default();
        let paths = std::env::split_paths(&given).map(|path| self.home.join(path));
        if let Ok(paths) = std::env::join_paths(paths.chain([self.home.clone()])) {
            self.moved.variables.push((variable.to_owned(), paths.display().to_string()));
        }
    }

    /// `word` with its path made absolute, if it is plainly one that starts from home.
    fn absolute(&mut self, word: &OsStr) -> Result<Option<OsString>> {
        let text = word.to_string_lossy();
        let (flag, path) = match text.split_once('=').filter(|_| text.starts_with('-')) {
            Some((flag, value)) => (format!("{flag}="), Path::new(value)),
            None => (String::new(), Path::new(word)),
        };
        let mut own = self.home.join(path);
        // A folder's bare name may be plain text, but on Windows no link can stand in for it.
        let is_path = (path.to_string_lossy().contains(['/', '.']) && own.exists())
            || (cfg!(windows) && !text.is_empty() && own.is_dir());
        let is_near = path.file_name().is_some() && is_within_reach(path);
        if !is_path || self.original.files.include(path) {
            return Ok(None);
        } else if is_near && own.is_dir() {
            own = self.homes.stand_in(&own)?;
        } else if is_near && is_case_file(&own) {
            return Ok(None);
        }
        Ok(Some(OsString::from_iter([flag.as_ref(), own.as_os_str()])))
    }

    /// If `path` is a shell script, provides what it mentions.
    fn bring_for_script(&mut self, path: &Path) -> Result<()> {
        let own = self.home.join(path);
        if !own.metadata().is_ok_and(|found| found.is_file() && found.len() <= LONGEST_SCRIPT) {
            return Ok(());
        }
        let mut text = String::new();
        let _ = File::open(own).and_then(|mut file| file.read_to_string(&mut text));
        let first_line = text.lines().next().unwrap_or_default();
        if path.extension() == Some("sh".as_ref())
            || (first_line.starts_with("#!") && first_line.contains("sh"))
        {
            text.lines().try_for_each(|line| self.bring_all(line))?;
        }
        Ok(())
    }

    /// Provides what `text` mentions, read as a shell might.
    fn bring_all(&mut self, text: &str) -> Result<()> {
        let pieces = text.split(|c: char| c.is_whitespace() || "'\"`;|&<>()=,:".contains(c));
        let quoted = text.split(['\'', '"']).skip(1).step_by(2);
        for name in [text].into_iter().chain(pieces).chain(quoted).map(Path::new) {
            self.set_search_path(name);
            if is_within_reach(name) && !self.original.files.include(name) {
                self.bring(name)?;
            }
        }
        Ok(())
    }

    fn bring(&mut self, name: &Path) -> Result<()> {
        let own = self.home.join(name);
        let here: PathBuf = self.folder.join(name).components().collect();
        if !own.exists() || here.exists() {
            return Ok(());
        }
        fs::create_dir_all(here.with_file_name(""))?;
        #[cfg(unix)]
        if own.is_dir() {
            super::replica::link(&self.homes.stand_in(&own)?, &here)?;
        } else if is_linked(&own) {
            super::replica::link(&own, &here)?;
        }
        if own.is_file() && !here.exists() {
            fs::copy(&own, &here)?;
        }
        self.bring_for_script(name)
    }
}

/// Does it lead to a place in the scratch folder?
fn is_within_reach(path: &Path) -> bool {
    let parts = || path.components().filter(|part| *part != Component::CurDir);
    let climbs = parts().take_while(|part| *part == Component::ParentDir).count();
    climbs <= DEPTH && parts().skip(climbs).all(|part| matches!(part, Component::Normal(_)))
}

/// A program finds its libraries through a link, and not beside a copy. No link leads to a case.
#[cfg(unix)]
fn is_linked(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    let is_executable = path.metadata().is_ok_and(|found| found.permissions().mode() & 0o100 != 0);
    let is_script = path.extension().is_some_and(|found| found == "py" || found == "js");
    (is_executable || is_script) && !is_case_file(path)
}
