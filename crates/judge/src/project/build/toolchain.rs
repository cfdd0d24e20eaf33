//! How a compiler or another tool is started for a source, so that all commands use the same one.

use super::source::Source;
use std::env;
use std::ffi::OsStr;
use std::process::Command;

impl Source {
    /// `tool` is `cargo`, `rustc`, or any other name or absolute path. It starts in the folder whose
    /// `rust-toolchain` file applies, so the paths that it is given must be absolute.
    pub fn command(&self, tool: impl AsRef<OsStr>) -> Command {
        let tool = tool.as_ref();
        let chosen = match tool.to_str() {
            Some("cargo") => env::var_os("CARGO"),
            Some("rustc") => env::var_os("RUSTC"),
            _ => None,
        };
        let mut command = Command::new(chosen.as_deref().unwrap_or(tool));
        // Under `cargo judge` these describe the tool, and `env!` must not find them.
        for (name, _) in env::vars_os() {
            let is_cargos =
                |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
            if name.to_str().is_some_and(is_cargos) {
                command.env_remove(name);
            }
        }
        command.env_remove("ONLINE_JUDGE").envs(self.judge.environment.iter().copied());
        command.current_dir(&self.package.folder);
        command
    }
}
