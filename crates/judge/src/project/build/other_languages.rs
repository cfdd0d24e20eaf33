//! Makes a program of a file in C++ or Python, with the tools that the system has.

use super::cache::digest;
use super::error::CompileError;
use super::executable::Compilation;
use super::source::{Progress, Source};
use crate::base::text::short_path;
use crate::process::Program;
use anyhow::{Result, bail};
use std::ffi::OsString;
use std::path::Path;

/// Reports a syntax error without running anything, and prints the interpreter's own path, since a
/// version manager's script around it would count towards the time limit.
const PYTHON_CHECK: &str = "\
import os, sys, traceback
try:
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error:
    sys.exit(''.join(traceback.format_exception_only(type(error), error)))
sys.stdout.buffer.write(os.fsencode(sys.executable))";

/// The tool that `variable` names, or else the first of `names` that runs. With its version.
fn find(source: &Source, variable: &str, names: &[&str]) -> Result<(OsString, String)> {
    let candidates: Vec<OsString> = match std::env::var_os(variable).filter(|it| !it.is_empty()) {
        Some(chosen) => vec![chosen],
        None => names.iter().map(OsString::from).collect(),
    };
    for tool in &candidates {
        let output = source.command(tool).arg("--version").output();
        if let Some(output) = output.ok().filter(|output| output.status.success()) {
            return Ok((tool.clone(), digest(output.stdout)));
        }
    }
    let (file, tool) = (short_path(&source.main).display(), candidates[0].display());
    bail!("{file} needs {tool}, which does not run here; install it, or name another in {variable}")
}

pub fn cpp(source: &Source, on_progress: Progress) -> Result<Result<Program, CompileError>> {
    let (compiler, surroundings) = find(source, "CXX", &["g++", "c++", "clang++"])?;
    let mut command = source.command(compiler);
    // This spelling of C++20 is known to the most compilers.
    command.args(["-O2", "-std=gnu++2a", "-MMD", "-MT", "main", "-x", "c++"]).arg(&source.main);
    command.args(source.judge.cpp_macros.iter().map(|name| format!("-D{name}")));
    command.args(source.stack_to_link().map(|size| format!("-Wl,--stack,{size}")));
    let output_to = |folder: &Path| {
        let program = folder.join("main").with_extension(std::env::consts::EXE_EXTENSION);
        vec!["-o".into(), program.into(), "-MF".into(), folder.join("main.d").into()]
    };
    let built = Compilation { source, command, output_to, surroundings }.run(on_progress)?;
    Ok(built.map_err(|said| CompileError::of(source, Vec::new(), said)))
}

pub fn python(source: &Source) -> Result<Result<Program, CompileError>> {
    let (python, _) = find(source, "PYTHON", &["python3", "python"])?;
    // Isolated, so that a solution called `traceback.py` is not imported.
    let output =
        source.command(python).args(["-I", "-c", PYTHON_CHECK]).arg(&source.main).output()?;
    let [interpreter, said] =
        [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    if !output.status.success() {
        return Ok(Err(CompileError::of(source, Vec::new(), said.into_owned())));
    }
    // `-B` keeps `__pycache__` out of the user's folder.
    let program = Program::at(&*interpreter).with(["-B"]).with([&source.main]);
    Ok(Ok(program.with_variables(&source.variables)))
}
