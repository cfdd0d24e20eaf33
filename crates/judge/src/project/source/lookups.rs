//! The places where a compiler or Python looks for the files that a source brings in. A place that
//! is empty counts too, since a file that turns up there changes the program.

use crate::base::language::Language;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// For the program `main` in C++ or Python: itself, and the places of all that it brings in.
pub fn of_program(main: &Path) -> BTreeSet<PathBuf> {
    let (mut due, mut places, mut read) = (vec![main.to_owned()], BTreeSet::new(), BTreeSet::new());
    while let Some(file) = due.pop() {
        if file.canonicalize().is_ok_and(|real| read.insert(real)) {
            due.extend(of_file(&file, &main.with_file_name("")));
        }
        places.insert(file);
    }
    places
}

/// For one `file` of a program whose main file lies in `root`. A header may have any extension.
pub fn of_file(file: &Path, root: &Path) -> Vec<PathBuf> {
    let code = || String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).into_owned();
    match Language::of(file) {
        // Rust names every module that it has read, but refuses one that is in both its places.
        Some(Language::Rust) if file.ends_with("mod.rs") => {
            Vec::from_iter(file.parent().map(|folder| folder.with_extension("rs")))
        }
        Some(Language::Rust) => vec![file.with_extension("").join("mod.rs")],
        Some(Language::Python) => {
            let code = code().replace("\\\r\n", " ").replace("\\\n", " ");
            let names = code.split(['\n', ';', ':', '\u{feff}']).flat_map(imported);
            names.flat_map(|name| module_places(&name, file, root)).collect()
        }
        Some(Language::Cpp) | None => {
            let is_a_directive = |line: &&str| line.contains('#') && line.contains("include");
            let quoted = |line| str::split(line, '"').skip(1).step_by(2);
            let beside = |name| file.with_file_name("").join(name);
            code().lines().filter(is_a_directive).flat_map(quoted).map(beside).collect()
        }
    }
}

/// The dotted names that a Python statement may take for modules.
fn imported(statement: &str) -> Vec<String> {
    let (head, names) = statement.split_once("import ").unwrap_or_default();
    let names =
        names.split(',').filter_map(|it| it.split([' ', '(', ')']).find(|it| !it.is_empty()));
    match head.split_whitespace().collect::<Vec<_>>()[..] {
        [] => names.map(|name| name.trim().to_owned()).collect(),
        ["from", package] => {
            let dot = if package.ends_with('.') { "" } else { "." };
            names.map(|it| format!("{package}{dot}{}", it.trim())).chain([package.into()]).collect()
        }
        _ => Vec::new(),
    }
}

/// Each dot before a `name` leads one folder up from the `importer`.
fn module_places(name: &str, importer: &Path, root: &Path) -> Vec<PathBuf> {
    let dots = name.len() - name.trim_start_matches('.').len();
    let mut path = importer.ancestors().nth(dots).filter(|_| dots > 0).unwrap_or(root).to_owned();
    let places = |part: &str| {
        path.push(part);
        [path.with_extension("py"), path.join("__init__.py")]
    };
    name.split(['.', '*']).filter(|part| !part.is_empty()).flat_map(places).collect()
}

#[cfg(test)]
mod tests {
    fn places(files: &[(&str, &str)]) -> String {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("p")).unwrap();
        for (name, code) in files {
            std::fs::write(folder.path().join(name), code).unwrap();
        }
        let places = super::of_program(&folder.path().join(files[0].0));
        let names = places.iter().filter_map(|it| it.strip_prefix(folder.path()).ok()?.to_str());
        let names: Vec<&str> = names.filter(|it| !it.ends_with("__init__.py")).collect();
        names.join(" ").replace('\\', "/")
    }

    #[test]
    fn imports_are_followed() {
        let main = "\u{feff}import b as x, c\r\nif 1: from p import (q)\n# import no\nprint(d)";
        let files = [("a.py", main), ("p/q.py", "from .r import *; import a, e")];
        assert_eq!(places(&files), "a.py b.py c.py e.py p/q.py p/r.py p.py");
    }

    #[test]
    fn includes_are_followed() {
        let main = "#include <map>\n#include \"p/b.h\"\n#if __has_include(\"c.h\")\nputs(\"d.h\");";
        let files = [("a.cpp", main), ("p/b.h", " # include \"b.h\"\n#include \"e.h\"")];
        assert_eq!(places(&files), "a.cpp c.h p/b.h p/e.h");
    }
}
