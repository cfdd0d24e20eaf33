//! Looks for a small input on which a solution fails, or disagrees with a naive program.

mod batch;
mod search;

pub use search::{Event, Notes, Schedule, Search};

use crate::base::files::Scratch;
use crate::base::limits::{Limits, MIB};
use crate::judging::run::{self, Judgement, Rules, Verdict};
use crate::process::{Launcher, Program};
use anyhow::{Context, Result, anyhow, bail};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

const LARGEST_OUTPUT: u64 = 64 * MIB;

/// The generator's two arguments.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Recipe {
    pub size: u64,
    pub seed: u64,
}

/// A generated input, and how the solution did on it.
pub struct Sample {
    pub recipe: Recipe,
    pub input: Vec<u8>,
    /// The naive program's output.
    pub answer: Option<Vec<u8>>,
    pub judgement: Judgement,
    /// How many test cases were kept, and of how many, if the input was cut down.
    pub cut: Option<(usize, usize)>,
}

pub struct Stress {
    pub solution: Program,
    pub rules: Rules,
    /// Without one, only a crash or a broken limit is a failure.
    pub naive: Option<Program>,
    pub generator: Program,
}

/// Runs one program at a time, on files of its own.
struct Worker {
    launcher: Launcher,
    folder: Scratch,
}

/// Why the generator or the naive program gave no output.
struct Breakdown {
    is_crash: bool,
    error: anyhow::Error,
}

impl Worker {
    fn new() -> Result<Self> {
        Ok(Self { launcher: Launcher::new()?, folder: Scratch::new()? })
    }

    fn store(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let path = self.folder.path().join(name);
        // A new file each time: some file systems write a truncated one straight to disk.
        let _ = fs::remove_file(&path);
        fs::write(&path, content)?;
        Ok(path)
    }
}

impl Stress {
    pub fn generator_call(&self, recipe: Recipe) -> Program {
        self.generator.clone().with([recipe.seed.to_string(), recipe.size.to_string()])
    }

    /// Runs the generator or the naive program, with limits loose enough for slow code.
    fn produce(
        &self,
        worker: &mut Worker,
        program: &Program,
        input: &Path,
    ) -> Result<Result<Vec<u8>, Breakdown>> {
        let own = self.rules.limits;
        let limits = Limits {
            time: (own.time * 3).max(Duration::from_secs(5)),
            memory: own.memory.max(2048 * MIB),
            stack: None,
        };
        let (outcome, bytes) =
            worker.launcher.run(program, File::open(input)?, &limits, |output| {
                let mut bytes = Vec::new();
                output.take(LARGEST_OUTPUT + 1).read_to_end(&mut bytes).map(|_| bytes)
            })?;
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

    fn generate(&self, worker: &mut Worker, recipe: Recipe) -> Result<Vec<u8>> {
        let call = self.generator_call(recipe);
        let nothing = Path::new(if cfg!(windows) { "NUL" } else { "/dev/null" });
        let input = self.produce(worker, &call, nothing)?.map_err(|breakdown| breakdown.error);
        input.with_context(|| format!("the generator failed as `{call}`"))
    }

    /// Judges the solution on `input`. An error means that the naive program gave no answer.
    fn sample(&self, worker: &mut Worker, recipe: Recipe, input: Vec<u8>) -> Result<Sample> {
        let origin = || format!("the input from `{}`", self.generator_call(recipe));
        let input_path = worker.store("in", &input)?;
        let naive = self.naive.as_ref();
        let answer = naive.map(|naive| self.produce(worker, naive, &input_path));
        let (answer, too_slow) = match answer.transpose()?.transpose() {
            Ok(answer) => (answer, None),
            Err(Breakdown { is_crash: true, error }) => {
                return Err(error.context(format!("the naive program failed on {}", origin())));
            }
            // The solution may well be too slow there too, and that is worth knowing.
            Err(Breakdown { error, .. }) => (None, Some(error)),
        };
        let answer_path = answer.as_ref().map(|answer| worker.store("out", answer)).transpose()?;
        let (launcher, program) = (&mut worker.launcher, &self.solution);
        let judgement = self.rules.judge(launcher, program, &input_path, answer_path.as_deref())?;
        if judgement.verdict == Verdict::Unjudged {
            bail!("no verdict on {}: {}", origin(), judgement.remarks.join("; "));
        }
        if let Some(error) = too_slow.filter(|_| judgement.verdict.passes()) {
            return Err(error.context(format!(
                "the naive program failed on {}, where the solution keeps to its limits \
                 (--no-brute tries large inputs without it)",
                origin()
            )));
        }
        Ok(Sample { recipe, input, answer, judgement, cut: None })
    }
}
