//! The files that a verdict depends on, as far as they are known before a build.

use super::description::Solution;
use super::imports;
use crate::base::language::{Language, is_rust_file};
use crate::process::Program;
use crate::project::build::Source;
use crate::project::manifest::Manifest;
use crate::project::settings::{self, DEFAULTS_FILE};
use crate::project::source::lookups;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use walkdir::WalkDir;

const CASE_EXTENSIONS: [&str; 8] = ["in", "out", "ans", "any", "gz", "rules", "yml", "yaml"];

#[derive(Default)]
pub struct Watched {
    files: BTreeSet<PathBuf>,
    /// Of libraries. Every `.rs` file below them counts.
    code_folders: BTreeSet<PathBuf>,
    case_folders: BTreeSet<PathBuf>,
}

/// Each file's size and time of change.
pub type Snapshot = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

impl Watched {
    pub fn add_files(&mut self, files: impl IntoIterator<Item = PathBuf>) {
        self.files.extend(files);
    }

    pub fn add_cases(&mut self, places: impl IntoIterator<Item = PathBuf>) {
        self.case_folders.extend(places);
    }

    /// Any word of a command may be its script.
    pub fn add_command(&mut self, command: &Program) {
        let words = shlex::split(&command.command_line()).unwrap_or_default();
        for file in words.into_iter().map(PathBuf::from).filter(|path| path.is_file()) {
            self.add_program(file);
        }
    }

    fn add_program(&mut self, main: PathBuf) {
        match Language::of(&main) {
            Some(Language::Rust) => self.add_files(imports::files(&main)),
            Some(_) => self.add_files(lookups::of_program(&main)),
            None => {}
        }
        self.files.insert(main);
    }

    pub fn add_helpers(&mut self, manifest: &Manifest) {
        for helper in manifest.checker_cmd.iter().chain(&manifest.interactor) {
            self.add_command(helper);
        }
    }

    pub fn add_solution(&mut self, solution: &Solution, variant: Option<&str>) {
        let variant = variant.and_then(|name| solution.variant(name).ok());
        let Source { main, package, .. } = variant.as_ref().unwrap_or(&solution.source);
        self.add_program(main.clone());
        self.files.insert(settings::own_file(main));
        self.add_files(main.ancestors().skip(1).map(|folder| folder.join(DEFAULTS_FILE)));
        self.add_files(package.home.iter().map(|(_, manifest)| manifest.clone()));
        let own = package.library.iter().map(|(_, root)| root.with_file_name(""));
        let others =
            package.dependencies.iter().filter_map(|used| Some(used.folder()?.join("src")));
        self.code_folders.extend(own.chain(others));
        self.add_helpers(&solution.manifest);
        self.add_cases(solution.cases.places());
    }

    pub fn snapshot(&self) -> Snapshot {
        let below = |folder: &PathBuf, depth: usize| {
            WalkDir::new(folder).max_depth(depth).into_iter().flatten().map(|e| e.into_path())
        };
        let code = self.code_folders.iter().flat_map(|folder| below(folder, usize::MAX));
        let cases = self.case_folders.iter().flat_map(|folder| {
            // A suite's cases may lie in the folder of its name.
            let [inputs, answers] = ["in", "out"].map(|part| folder.with_extension("").join(part));
            let named = below(folder, 1).filter(|path| is_case_file(path));
            named.chain(below(&inputs, 1)).chain(below(&answers, 1))
        });
        let all = self.files.iter().cloned().chain(code.filter(|path| is_rust_file(path)));
        let stamp = |path: PathBuf| {
            let file = path.metadata().ok().filter(|metadata| metadata.is_file())?;
            Some((path, (file.len(), file.modified().ok())))
        };
        all.chain(cases).filter_map(stamp).collect()
    }
}

fn is_case_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_competitests = ["_input", "_output"].iter().any(|role| name.contains(role));
    is_competitests || CASE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}
