//! The empty folder in which a judged program runs, so that what it writes harms nothing.
//!
//! The user wrote its command for their own folder, so the paths in it are made to work from here:
//!
//! | In the command | Such as | Becomes |
//! |---|---|---|
//! | A word that is a path | `./a`, `a.py`, `.`, `--jar=lib/a.jar` | An absolute path |
//! | A file inside a word, or one that may be a case | `sh -c './a \| sort'`, `barn.out` | A copy |
//! | A folder's bare name, which may be plain text | `java -cp out Main` | A link, on Unix |

use super::Program;
use crate::base::files::Scratch;
use anyhow::{Context, Result};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Component, Path, PathBuf};

/// A program must not reach the user's own file of such a name by accident.
const CASE_EXTENSIONS: [&str; 3] = ["in", "out", "ans"];

pub(super) struct WorkFolder {
    /// One level down, since Windows keeps a scratch folder's lock inside it.
    pub path: PathBuf,
    _scratch: Scratch,
}

impl WorkFolder {
    /// `last` if its program left nothing in it, which is usual and costs least.
    pub fn empty(last: Option<Self>) -> Result<Self> {
        let is_empty = |last: &Self| last.path.read_dir().is_ok_and(|mut all| all.next().is_none());
        if let Some(last) = last.filter(is_empty) {
            return Ok(last);
        }
        let scratch = Scratch::new()?;
        let path = std::path::absolute(scratch.path().join("work"))?;
        fs::create_dir(&path).context("cannot make a temporary folder")?;
        Ok(Self { path, _scratch: scratch })
    }

    /// `program`, set to run here.
    pub fn admit(&self, program: &Program) -> Result<Program> {
        let mut moved = program.clone();
        moved.folder = Some(self.path.clone().into());
        if program.path().is_absolute() && program.arguments.is_empty() {
            return Ok(moved);
        }
        let home = std::path::absolute(program.folder.as_deref().unwrap_or(".".as_ref()))?;
        if program.path().components().count() > 1 {
            moved.path = home.join(&program.path).into();
        }
        for word in &mut moved.arguments {
            match absolute(word, &home, program) {
                Some(path) => *word = path,
                None => self.bring(&word.to_string_lossy(), &home, program)?,
            }
        }
        // `java Main` names no path, and looks in the current folder.
        if program.path().file_stem() == Some("java".as_ref())
            && std::env::var_os("CLASSPATH").is_none()
        {
            moved = moved.with_variable("CLASSPATH", home.display().to_string());
        }
        Ok(moved)
    }

    /// Provides what `word` mentions of the folder `home`.
    fn bring(&self, word: &str, home: &Path, program: &Program) -> Result<()> {
        let pieces = word.split(|c: char| c.is_whitespace() || "'\"`;|&<>()=,:".contains(c));
        let quoted = word.split(['\'', '"']).skip(1).step_by(2);
        for name in [word].into_iter().chain(pieces).chain(quoted).map(Path::new) {
            let (own, here) = (home.join(name), self.path.join(name));
            if !stays_inside(name) || program.files.include(name) || here.exists() {
                continue;
            }
            if own.is_file() {
                fs::create_dir_all(here.with_file_name(""))
                    .and_then(|()| fs::copy(&own, &here))
                    .with_context(|| format!("cannot copy {} for `{program}`", own.display()))?;
            } else if name == Path::new(word) && own.is_dir() {
                #[cfg(unix)]
                std::os::unix::fs::symlink(own, here)?;
            }
        }
        Ok(())
    }
}

fn stays_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

/// `word` with its path made absolute, if it is plainly one that starts from `home`.
fn absolute(word: &OsStr, home: &Path, program: &Program) -> Option<OsString> {
    let text = word.to_string_lossy();
    let (flag, path) = match text.split_once('=').filter(|_| text.starts_with('-')) {
        Some((flag, value)) => (format!("{flag}="), Path::new(value)),
        None => (String::new(), Path::new(word)),
    };
    let may_be_a_case = stays_inside(path)
        && path.extension().is_some_and(|found| {
            CASE_EXTENSIONS.iter().any(|extension| found.eq_ignore_ascii_case(extension))
        });
    let is_path = path.to_string_lossy().contains(['/', '.']) && home.join(path).exists();
    (is_path && !may_be_a_case && !program.files.include(path)).then(|| {
        let mut word = OsString::from(flag);
        word.push(home.join(path));
        word
    })
}
