//! The licence notices of inlined crates, from their own files and manifests.

use crate::text::printable;
use cargo_metadata::Package;

/// In order of preference: under a choice of licences, the shortest text will do.
const LICENCE_FILES: [&str; 7] = [
    "LICENSE-MIT",
    "LICENSE-MIT.md",
    "LICENSE",
    "LICENSE.md",
    "LICENSE.txt",
    "COPYING",
    "LICENSE-APACHE",
];

#[derive(Default)]
pub struct Notices {
    /// The licence texts given so far, each with the crate that it stands above.
    given: Vec<(String, String)>,
}

impl Notices {
    /// A comment for the top of `package`'s code.
    pub fn comment(&mut self, package: &Package) -> String {
        let licence = package.license.as_deref().unwrap_or("see its repository");
        let mut lines =
            vec![format!("{} {}, shortened. Licence: {licence}.", package.name, package.version)];
        lines.extend(package.repository.clone());

        let folder = package.manifest_path.with_file_name("");
        let mut files =
            package.license_file().into_iter().chain(LICENCE_FILES.map(|name| folder.join(name)));
        let text = files.find_map(|path| std::fs::read_to_string(path).ok()).unwrap_or_default();
        let (holders, terms): (Vec<&str>, Vec<&str>) =
            text.lines().map(str::trim).partition(|line| line.starts_with("Copyright"));
        lines.extend(holders.iter().map(|line| line.to_string()));
        if !package.authors.is_empty() {
            let role = if holders.is_empty() { "Copyright" } else { "By" };
            lines.push(format!("{role} {}", package.authors.join(", ")));
        }

        let wording = terms.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        match self.given.iter().find(|(given, _)| *given == wording) {
            _ if wording.is_empty() => {}
            Some((_, other)) => lines
                .push(format!("The permission notice given above for {other} applies here too.")),
            None => {
                lines.extend(
                    terms.iter().filter(|line| !line.is_empty()).map(|line| line.to_string()),
                );
                self.given.push((wording, package.name.to_string()));
            }
        }
        lines.iter().map(|line| format!("// {}\n", printable(line))).collect()
    }
}
