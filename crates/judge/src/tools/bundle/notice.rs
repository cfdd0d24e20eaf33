//! The licence notices of inlined crates, from their own files and manifests.

use crate::base::text::printable_lines;
use crate::project::cargo_json::CargoPackage;
use std::path::PathBuf;

const LICENCE_FILES: [&str; 4] = ["LICENSE", "LICENCE", "COPYING", "UNLICENSE"];

/// The licence's standard text, for a package that names it and ships no file.
const MIT: &str = "\
Permission is hereby granted, free of charge, to any person obtaining a copy of this software
and associated documentation files (the \"Software\"), to deal in the Software without
restriction, including without limitation the rights to use, copy, modify, merge, publish,
distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the
Software is furnished to do so, subject to the following conditions:
The above copyright notice and this permission notice shall be included in all copies or
substantial portions of the Software.
THE SOFTWARE IS PROVIDED \"AS IS\", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING
BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM,
DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.";

#[derive(Default)]
pub struct Notices {
    /// The words of each text given so far, with the crate that it stands above.
    given: Vec<(String, String)>,
}

impl Notices {
    /// A comment for the top of `package`'s code.
    pub fn comment(&mut self, package: &CargoPackage) -> String {
        let CargoPackage { name, version, license, .. } = package;
        let mut lines = vec![match (&package.source, license) {
            (None, _) => format!("The library {name}, as far as it is used."),
            (_, Some(licence)) => format!("{name} {version}, shortened. Licence: {licence}."),
            (_, None) => format!("{name} {version}, shortened."),
        }];
        lines.extend(package.repository.clone().filter(|_| package.source.is_some()));
        for text in texts(package) {
            let (holders, terms) = split_off_holders(&text);
            let words = terms.split_whitespace().collect::<Vec<_>>().join(" ");
            lines.push(holders.to_owned());
            match self.given.iter().find(|(given, _)| *given == words) {
                Some((_, other)) => {
                    lines.push(format!("The terms given above for {other} apply here too."))
                }
                None => {
                    lines.push(terms.to_owned());
                    self.given.push((words, name.to_string()));
                }
            }
        }
        let text = printable_lines(&lines.join("\n").replace('\u{c}', ""));
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        lines.map(|line| format!("// {line}\n")).collect()
    }
}

/// Crates under the MIT licence differ only in the lines before its terms, which name the holders.
fn split_off_holders(text: &str) -> (&str, &str) {
    text.split_at(text.find("Permission is hereby granted").unwrap_or(0))
}

/// All that has to go with the package's code. Under a choice of licences one will do.
pub fn texts(package: &CargoPackage) -> Vec<String> {
    let entries = package.manifest_path.with_file_name("").read_dir().into_iter().flatten();
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    files.sort();
    let name =
        |file: &PathBuf| file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    let read = |file: &PathBuf| {
        let bytes = std::fs::read(file).ok()?;
        Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
    };
    let is_licence =
        |file: &&PathBuf| LICENCE_FILES.iter().any(|start| name(file).starts_with(start));
    let named = package.license_file.as_ref().map(|it| package.manifest_path.with_file_name(it));
    let mut texts: Vec<String> = match &named {
        Some(file) => read(file).into_iter().collect(),
        None => files.iter().filter(is_licence).filter_map(read).collect(),
    };

    let licence = package.license.as_deref().unwrap_or_default();
    let offers_mit = licence.split([' ', '/', '(', ')']).any(|word| word == "MIT");
    let mit = texts.iter().find(|text| text.contains("Permission is hereby granted")).cloned();
    match mit {
        Some(mit) if offers_mit && !licence.contains(" AND ") => texts = vec![mit],
        None if offers_mit && texts.is_empty() && package.source.is_some() => {
            let holders = match package.authors.as_slice() {
                [] => format!("the authors of {}", package.name),
                authors => authors.join(", "),
            };
            texts.push(format!("Copyright {holders}\n{MIT}"));
        }
        _ => {}
    }
    texts.extend(
        files.iter().filter(|file| name(file).split('.').next() == Some("NOTICE")).filter_map(read),
    );
    texts
}
