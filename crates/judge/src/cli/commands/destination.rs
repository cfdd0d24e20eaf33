//! The file after `-o`, which must never cost the user a solution or a case.

use crate::project::solution::{Solution, module_files};
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// Files of these kinds are never overwritten.
const KEPT_EXTENSIONS: [&str; 12] =
    ["rs", "toml", "lock", "md", "sh", "c", "cpp", "py", "in", "out", "ans", "gz"];
/// Beside a `Cargo.toml`, these hold sources.
const CODE_FOLDERS: [&str; 5] = ["src", "examples", "tests", "crates", "scripts"];
/// Nothing is written into these folders of the workspace.
const KEPT_FOLDERS: [&str; 3] = ["crates/judge", "crates/libs", "testdata"];

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Beside a loose file, any `.rs` file may be another solution.
fn was_bundled(path: &Path) -> bool {
    path.file_stem().is_some_and(|stem| stem == "submit")
}

/// Refuses a bad `path` before the work is done. A file of the command's `own` kind is taken for
/// its earlier output, unless it lies among some crate's sources.
pub fn check(path: &Path, solution: &Solution, own: Option<&str>) -> Result<()> {
    let shown = path.display();
    ensure!(!path.is_dir(), "{shown} is a folder; -o takes a file");
    // Links are followed, since writing follows them.
    let real = path.canonicalize().or_else(|_| {
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        let folder = folder.unwrap_or(Path::new(".")).canonicalize()?;
        std::io::Result::Ok(folder.join(path.file_name().unwrap_or_default()))
    });
    let real = real.with_context(|| format!("cannot write {shown}; make its folder first"))?;

    let root = solution.workspace_root().map(Path::canonicalize).transpose()?;
    let kind = extension(&real);
    let mut modules = module_files(&solution.source.main).into_iter();
    let is_module = modules.any(|file| file.canonicalize().is_ok_and(|file| file == real));
    let is_input = Path::new("/dev/stdin").canonicalize().is_ok_and(|input| input == real);
    let holds_code = |folder: &Path| {
        CODE_FOLDERS.iter().any(|name| folder.ends_with(name))
            && folder.with_file_name("Cargo.toml").exists()
    };
    let is_earlier_output = own == Some(&kind)
        && !real.ancestors().any(holds_code)
        && !is_module
        && (root.is_some() || was_bundled(&real));
    let is_source = KEPT_EXTENSIONS.contains(&kind.as_str()) && !is_earlier_output;
    ensure!(
        !(real.is_file() && (is_input || is_source)),
        "{shown} may be a source or a case, so it is not overwritten; pick another name"
    );
    ensure!(
        root.is_none_or(|root| !KEPT_FOLDERS
            .iter()
            .any(|folder| real.starts_with(root.join(folder)))),
        "{shown} would lie among sources or cases; pick another folder"
    );
    Ok(())
}
