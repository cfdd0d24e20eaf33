//! Where a stress test saves its cases.

use crate::base::text::{flag, shell_word, short_path};
use crate::cli::report::FAINT;
use crate::judging::cases;
use anyhow::Result;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Shelf {
    /// As [`cases::save`] takes it.
    pub home: PathBuf,
    pub folder: PathBuf,
    /// The command that tests them, but for `--case`.
    pub replay: String,
    /// The same, to draw the search.
    pub trace: String,
}

impl Shelf {
    /// Returns the case's name, and the lines that say where it went.
    pub fn save(
        &self,
        prefix: &str,
        input: &[u8],
        answer: Option<&[u8]>,
    ) -> Result<(String, String)> {
        let name = cases::save(&self.home, &self.folder, prefix, input, answer)?.name;
        let file = shell_word(short_path(&self.folder.join(format!("{name}.in"))));
        let lines = format!("{FAINT}saved as:{FAINT:#} {file}\n{}", self.replay_line(&name));
        Ok((name, lines))
    }

    pub fn replay_line(&self, case: &str) -> String {
        format!("{FAINT}replay:{FAINT:#}   {}{}", self.replay, flag("case", case))
    }
}
