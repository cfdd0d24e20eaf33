//! Which format the flags ask for, and where it goes.

use super::Args;
use anyhow::{Context, Result, bail, ensure};
use std::io::Write;
use std::path::Path;

/// Files of these kinds are never overwritten, wherever they are.
const KEPT_EXTENSIONS: [&str; 12] =
    ["rs", "toml", "lock", "md", "sh", "c", "cpp", "py", "in", "out", "ans", "gz"];
/// Nothing is written into these folders of the workspace.
const KEPT_FOLDERS: [&str; 3] = ["crates/judge", "crates/libs", "testdata"];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// The tree as text, with answers and cuts marked
    Tree,
    /// The path after every choice and every backtrack
    Steps,
    /// Nodes, leaves, cuts and solutions by depth; never cut short
    Stats,
    /// A drawing
    Svg,
    /// A self-contained page that plays the search
    Html,
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_json(args: &Args) -> bool {
    args.json || args.output.as_deref().is_some_and(|path| extension(path) == "json")
}

pub fn format(args: &Args) -> Result<Format> {
    let wants_counts = args.json || args.compare.is_some();
    let format = match (args.format, args.output.as_deref().map(extension).as_deref()) {
        (Some(format), _) => format,
        (None, Some("svg")) => Format::Svg,
        (None, Some("html" | "htm")) => Format::Html,
        (None, Some("json")) => Format::Stats,
        (None, _) if wants_counts => Format::Stats,
        (None, None | Some("txt")) => Format::Tree,
        (None, Some(_)) => bail!(
            "the name after -o does not tell the format; end it in .svg, .html, .json or .txt, or give --format"
        ),
    };
    ensure!(
        format == Format::Stats || !wants_counts,
        "--compare and --json give counts, not a drawing; leave them out, or use --format stats"
    );
    Ok(format)
}

/// Refuses a bad `path` before the work is done.
pub fn check(path: &Path, root: &Path) -> Result<()> {
    let shown = path.display();
    ensure!(!path.is_dir(), "{shown} is a folder; -o takes a file, such as tree.svg");
    // Links are followed, since writing follows them.
    let real = path.canonicalize().or_else(|_| {
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        let folder = folder.unwrap_or(Path::new(".")).canonicalize()?;
        std::io::Result::Ok(folder.join(path.file_name().unwrap_or_default()))
    });
    let real = real.with_context(|| format!("cannot write {shown}; make its folder first"))?;

    let root = root.canonicalize()?;
    let is_input = Path::new("/dev/stdin").canonicalize().is_ok_and(|input| input == real);
    let is_kept =
        real.is_file() && (is_input || KEPT_EXTENSIONS.contains(&extension(&real).as_str()));
    ensure!(
        !is_kept,
        "{shown} may be a source or a case, so it is not overwritten; pick another name"
    );
    ensure!(
        !KEPT_FOLDERS.iter().any(|folder| real.starts_with(root.join(folder))),
        "{shown} would lie among sources or cases; pick another folder"
    );
    Ok(())
}

/// Colour reaches a terminal only.
pub fn write(path: Option<&Path>, text: &str) -> Result<()> {
    match path {
        Some(path) => std::fs::write(path, anstream::adapter::strip_str(text).to_string())
            .with_context(|| format!("cannot write {}", path.display())),
        None => Ok(anstream::stdout().write_all(text.as_bytes())?),
    }
}
