//! Temporary folders and workspaces, and runs of the tool in them.

use serde_json::Value;
use std::cell::Cell;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Seek, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tempfile::TempDir;

pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

/// The real workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// A subfolder of the public data, as listed in `docs/architecture.md`.
pub fn public_data(subfolder: &str) -> PathBuf {
    let folder =
        std::env::var_os("JUDGE_PUBLIC_DATA").expect("set JUDGE_PUBLIC_DATA to its folder");
    root().join(folder).join(subfolder)
}

/// A finished command.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).unwrap();
        stdin.rewind().unwrap();
        let output = command.stdin(stdin).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).expect("only UTF-8 is printed");
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that stdout or stderr holds `text`, whose paths are written with `/`.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let holds = |said: &String| {
            said.contains(text) || (cfg!(windows) && said.replace('\\', "/").contains(text))
        };
        let said = holds(&self.stdout) || holds(&self.stderr);
        assert!(said, "no {text:?} in:\n{}\n{}", self.stdout, self.stderr);
        self
    }

    pub fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// The real workspace's target folder. The tool writes only in its subfolder `judge`, and commands
/// may do so at once. So all tests share it, and each library is compiled once.
fn real_target() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

fn hash(content: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

/// The tool, set to run in `folder` as an installed one would.
pub fn judge_in(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(JUDGE);
    command
        .args(arguments)
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", real_target())
        .env("JUDGE_CACHE", real_target().join("judge"))
        .env_remove("CARGO_PKG_NAME")
        .env_remove("CLICOLOR_FORCE");
    command
}

#[cfg(unix)]
fn try_lock(folder: &Path) -> Option<fs::File> {
    use rustix::fs::{FlockOperation, flock};
    let lock = fs::File::open(folder).unwrap();
    flock(&lock, FlockOperation::NonBlockingLockExclusive).is_ok().then_some(lock)
}

/// A file that is open without sharing is a lock.
#[cfg(windows)]
fn try_lock(folder: &Path) -> Option<fs::File> {
    use std::os::windows::fs::OpenOptionsExt;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    match fs::File::options().append(true).create(true).share_mode(0).open(folder.join("lock")) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => None,
        opened => Some(opened.unwrap()),
    }
}

/// For runs of Cargo itself: a target folder that this thread has to itself. It stays warm for
/// later tests and runs.
pub fn target_folder() -> PathBuf {
    thread_local! {
        static TAKEN: (PathBuf, fs::File) = (0..).find_map(|number| {
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("warm{number}"));
            fs::create_dir_all(&folder).unwrap();
            try_lock(&folder).map(|lock| (folder, lock))
        }).unwrap();
    }
    TAKEN.with(|(folder, _)| folder.clone())
}

/// A temporary folder, with a space and Chinese in its path.
pub struct Folder {
    path: PathBuf,
    own_target: Option<TempDir>,
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

impl Folder {
    /// Its path recurs with the same target folder, so that Cargo finds the libraries built.
    pub fn new() -> Self {
        thread_local!(static MADE: Cell<u32> = const { Cell::new(0) });
        let number = hash((target_folder(), MADE.replace(MADE.get() + 1)));
        let path = std::env::temp_dir().join(format!("judge 测试 {number:x}"));
        let _ = fs::remove_dir_all(&path);
        fs::create_dir(&path).unwrap();
        Self { path, own_target: None }
    }

    /// For a test of what is compiled when: the tool finds nothing built, and shares nothing.
    pub fn with_empty_cache(mut self) -> Self {
        self.own_target = Some(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        self
    }

    /// A copy of the real workspace without the tool, and with only these problems.
    pub fn workspace(problems: &[&str]) -> Self {
        let folder = Self::new();
        let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
        folder.write("Cargo.toml", manifest.replace("\"crates/judge\", ", ""));
        for part in ["Cargo.lock", "rustfmt.toml", "crates/libs"] {
            copy(&root().join(part), &folder.path(part));
        }
        for entry in walkdir::WalkDir::new(root().join("crates/libs")) {
            let real = entry.unwrap().into_path();
            // Windows sets a time only through a handle for writing, which a folder does not give.
            if cfg!(windows) && real.is_dir() {
                continue;
            }
            let copy = folder.path.join(real.strip_prefix(root()).unwrap());
            let copy = fs::File::options().read(true).write(cfg!(windows)).open(copy).unwrap();
            copy.set_modified(real.metadata().unwrap().modified().unwrap()).unwrap();
        }
        for problem in problems {
            for part in [format!("crates/problems/{problem}"), format!("testdata/{problem}")] {
                copy(&root().join(&part), &folder.path(&part));
            }
        }
        folder
    }

    /// Adds a problem crate. `manifest` follows its `[package]` table.
    pub fn add_problem(&self, name: &str, manifest: &str, source: &str) -> &Self {
        let package = format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n{manifest}");
        self.write(&format!("crates/problems/{name}/Cargo.toml"), package);
        self.write(&format!("crates/problems/{name}/src/main.rs"), source)
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.path.join(relative)
    }

    pub fn write(&self, relative: &str, content: impl AsRef<[u8]>) -> &Self {
        let is_real_library =
            relative.starts_with("crates/libs/") && root().join(relative).exists();
        assert!(!is_real_library, "later tests would get this build of it; add a new library");
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// Writes `STEM.in` and `STEM.out`.
    pub fn case(&self, stem: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("{stem}.in"), input).write(&format!("{stem}.out"), answer)
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative))
            .unwrap_or_else(|error| panic!("{relative}: {error}"))
    }

    #[track_caller]
    pub fn replace(&self, relative: &str, from: &str, to: &str) -> &Self {
        let text = self.read(relative);
        assert!(text.contains(from), "no {from:?} in {relative}");
        self.write(relative, text.replace(from, to))
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = judge_in(&self.path, arguments);
        if let Some(target) = self.own_target.as_ref().map(TempDir::path) {
            command.env("CARGO_TARGET_DIR", target).env("JUDGE_CACHE", target.join("judge"));
        }
        command
    }

    /// A line of the manual, run by a shell in the subfolder `place`.
    #[cfg(unix)]
    pub fn shell(&self, place: &str, line: &str) -> Run {
        let bin = target_folder().join("bin");
        if !bin.exists() {
            fs::create_dir(&bin).unwrap();
            std::os::unix::fs::symlink(JUDGE, bin.join("judge")).unwrap();
        }
        // This workspace lacks the tool's sources, and so the alias.
        let cargo = r#"cargo() { if [ "$1" = judge ]; then "$@"; else command cargo "$@"; fi; }"#;
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{cargo}\n{line}")]).current_dir(self.path(place));
        shell.env("PATH", format!("{}:{}", bin.display(), std::env::var("PATH").unwrap()));
        shell.env("CARGO_TARGET_DIR", target_folder());
        Run::of(shell.env("JUDGE_CACHE", real_target().join("judge")), "")
    }

    pub fn cargo(&self, arguments: &[&str]) -> Run {
        let mut command = Command::new(env!("CARGO"));
        command.args(arguments).current_dir(self.path("")).env("CARGO_TARGET_DIR", target_folder());
        Run::of(&mut command, "")
    }

    /// Everything under `relative` but build products, sorted, each as `path=content`.
    pub fn listing(&self, relative: &str) -> Vec<String> {
        let folder = self.path(relative);
        let entries = walkdir::WalkDir::new(&folder).min_depth(1).into_iter();
        let describe = |entry: walkdir::Result<walkdir::DirEntry>| {
            let path = entry.unwrap().into_path();
            let content = fs::read(&path).unwrap_or_default();
            format!(
                "{}={}",
                path.strip_prefix(&folder).unwrap().to_string_lossy().replace(MAIN_SEPARATOR, "/"),
                String::from_utf8_lossy(&content)
            )
        };
        let mut listing: Vec<String> =
            entries.filter_entry(|entry| entry.file_name() != "target").map(describe).collect();
        listing.sort();
        listing
    }

    pub fn judge(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments), "")
    }
}

pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}

pub fn gzip(content: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(content.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// The command line of `fixtures/mock.rs` with these arguments.
pub fn mock(arguments: &str) -> String {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        let source = root().join("crates/judge/tests/fixtures/mock.rs");
        let name = format!("mock-{:x}{EXE_SUFFIX}", hash(fs::read(&source).unwrap()));
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
        if !program.exists() {
            // Renamed into place, since a runner may give each test a process of its own.
            let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
            let (mut rustc, draft) = (Command::new("rustc"), folder.path().join(name));
            Run::of(rustc.args(["--edition=2024", "-O", "-o"]).arg(&draft).arg(source), "")
                .exits(0);
            fs::rename(draft, &program).unwrap();
        }
        program
    });
    format!("{} {arguments}", shlex::try_quote(PROGRAM.to_str().unwrap()).unwrap())
}

/// A command that copies its input to its output.
pub fn cat() -> &'static str {
    static MOCK: LazyLock<String> = LazyLock::new(|| mock("copy"));
    if cfg!(unix) { "cat" } else { &MOCK }
}
