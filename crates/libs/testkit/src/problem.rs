use crate::Program;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

/// A crate under `crates/problems`, by name. Its programs are built when a test first needs one,
/// because Cargo builds a binary only for the tests of its own crate.
#[derive(Clone, Copy)]
pub struct Problem(pub &'static str);

impl Problem {
    pub fn solution(self) -> Program {
        self.build();
        Program(profile_folder().join(self.0))
    }

    /// One of the crate's examples: `variant("naive")` is `examples/NAME-naive.rs`.
    pub fn variant(self, name: &str) -> Program {
        self.build();
        Program(profile_folder().join("examples").join(format!("{}-{name}", self.0)))
    }

    /// Asserts that `program` agrees with the `naive` example on inputs from the `gen` example.
    #[track_caller]
    pub fn assert_agrees_with_naive(self, program: &Program) {
        let naive = self.variant("naive");
        for input in self.generated_inputs() {
            assert_eq!(program.answer(&input), naive.answer(&input), "{input}");
        }
    }

    /// What the `gen` example prints for the seeds and sizes 1 to 50, without repeats.
    pub fn generated_inputs(self) -> Vec<String> {
        let generator = self.variant("gen");
        let mut inputs = Vec::from_iter((1..=50).map(|size| generator.generate(size, size)));
        inputs.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        inputs.dedup();
        inputs
    }

    fn build(self) {
        build_once(format!("--bin {0} --example {0}-*", self.0));
    }
}

impl Program {
    /// An example of a library.
    pub fn example(name: &str) -> Self {
        build_once(format!("--example {name}"));
        Self(profile_folder().join("examples").join(name))
    }
}

/// Only the tests that need the same `targets` wait for a build.
fn build_once(targets: String) {
    type Build = Arc<OnceLock<Result<(), String>>>;
    static BUILDS: Mutex<BTreeMap<String, Build>> = Mutex::new(BTreeMap::new());
    if all_are_built() {
        return;
    }
    let shared = Arc::clone(BUILDS.lock().unwrap().entry(targets.clone()).or_default());
    if let Err(errors) = shared.get_or_init(|| build(&targets)) {
        panic!("`cargo build {targets}` fails:\n{errors}");
    }
}

/// With no filter the tests need every problem, and one run of Cargo builds them side by side. If
/// that fails, each is built alone, so that a broken problem fails only its own tests.
fn all_are_built() -> bool {
    static BUILT: LazyLock<bool> = LazyLock::new(|| {
        let is_filtered = std::env::args().skip(1).any(|argument| !argument.starts_with('-'));
        let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../problems");
        let entries = problems.read_dir().expect("the workspace has problems").flatten();
        let bins: String = entries
            .filter(|entry| entry.path().is_dir())
            .map(|entry| format!("--bin {} ", entry.file_name().to_string_lossy()))
            .collect();
        !is_filtered && build(&(bins + "--examples")).is_ok()
    });
    *BUILT
}

/// Builds into the test's own folder. `--workspace` gives the libraries the same features as
/// `cargo test --workspace` does, so that nothing that it has compiled is compiled again.
fn build(targets: &str) -> Result<(), String> {
    let folder = profile_folder();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--workspace"]).args(targets.split(' '));
    cargo.arg("--target-dir").arg(folder.parent().expect("a profile is in a target folder"));
    let profile = folder.file_name().filter(|&name| name != "debug");
    cargo.arg("--profile").arg(profile.unwrap_or("test".as_ref()));
    let output = cargo.output().map_err(|error| error.to_string())?;
    if output.status.success() {
        return Ok(());
    }
    Err(String::from_utf8_lossy(&output.stderr).into_owned())
}

/// Such as `target/debug`.
fn profile_folder() -> PathBuf {
    let test = std::env::current_exe().expect("the test has a path");
    test.ancestors().nth(2).expect("tests are built in PROFILE/deps").to_owned()
}
