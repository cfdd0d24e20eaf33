//! Runs one program at a time, on files of its own.

use crate::base::files::Scratch;
use crate::base::limits::{Limits, MIB};
use crate::judging::run::{self, Rules, Verdict};
use crate::process::{Launcher, NamedFiles, Program};
use anyhow::{Result, anyhow};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const LARGEST_OUTPUT: u64 = 64 * MIB;

pub struct Worker {
    pub launcher: Launcher,
    folder: Scratch,
    /// The time that [`Self::produce`] has taken, as a judge counts it.
    pub spent: Duration,
}

/// Why a program gave no output.
pub struct Breakdown {
    pub is_crash: bool,
    pub error: anyhow::Error,
}

impl Worker {
    pub fn new() -> Result<Self> {
        Ok(Self { launcher: Launcher::new()?, folder: Scratch::new()?, spent: Duration::ZERO })
    }

    pub fn store(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let path = self.folder.path().join(name);
        // A new file each time: some file systems write a truncated one straight to disk.
        let _ = fs::remove_file(&path);
        fs::write(&path, content)?;
        Ok(path)
    }

    /// Runs a program for its output, with limits loose enough for slow code.
    pub fn produce(
        &mut self,
        rules: &Rules,
        program: &Program,
        input: &Path,
    ) -> Result<Result<Vec<u8>, Breakdown>> {
        let limits = Limits {
            time: (rules.limits.time * 3).max(Duration::from_secs(5)),
            memory: rules.limits.memory.max(2048 * MIB),
            stack: None,
        };
        let files = NamedFiles { output_limit: Some(LARGEST_OUTPUT), ..rules.files.optional() };
        let program = program.clone().with_files(files);
        let (outcome, bytes) =
            self.launcher.run(&program, File::open(input)?, &limits, |output| {
                let mut bytes = Vec::new();
                output.take(LARGEST_OUTPUT + 1).read_to_end(&mut bytes).map(|_| bytes)
            })?;
        self.spent += outcome.time();
        let bytes = bytes?;
        let excess = (bytes.len() as u64 > LARGEST_OUTPUT).then_some(LARGEST_OUTPUT);
        let Some((verdict, cause)) = run::breach(&limits, &outcome, excess) else {
            return Ok(Ok(bytes));
        };
        let is_crash = verdict == Verdict::RuntimeError;
        let advice = if is_crash { "" } else { "; smaller inputs may help: see --max-size" };
        let error = anyhow!("{cause}{advice}\n{}", outcome.stderr.text());
        Ok(Err(Breakdown { is_crash, error }))
    }
}
