//! `-o` replaces what the tool wrote, and nothing else.

use crate::support::{Folder, Run};

const SOLUTION: &str = "fn down(n: u32) { if n > 0 { down(n - 1) } }\nfn main() { down(2) }\n";

fn bundle(folder: &Folder, file: &str) -> Run {
    folder.judge(&["bundle", "a.rs", "--no-verify", "-o", file])
}

#[test]
fn a_bundle_replaces_an_earlier_one_until_that_is_edited() {
    let folder = Folder::new();
    folder.write("a.rs", SOLUTION).write("out.rs", "");
    bundle(&folder, "out.rs").exits(0);
    let first = folder.read("out.rs");
    assert_eq!(first.strip_prefix(SOLUTION).unwrap().lines().count(), 1, "{first}");

    folder.write("out.rs", format!("\u{feff}{}\r\n", first.replace('\n', "\r\n")));
    folder.replace("a.rs", "down(2)", "down(3)");
    bundle(&folder, "out.rs").exits(0);
    assert!(folder.read("out.rs").contains("down(3)"));

    for edited in [first.replace("down(2)", "down(4)"), first + "fn mine() {}\n"] {
        folder.write("submit.rs", &edited);
        bundle(&folder, "submit.rs").exits(2).says("was edited after the tool wrote it");
        assert_eq!(folder.read("submit.rs"), edited);
    }
}

#[test]
fn the_users_files_stay_and_the_first_releases_bundle_goes() {
    let folder = Folder::new();
    folder.write("a.rs", SOLUTION);
    let old = "fn main() {}\n\n#[allow(warnings, unused, unsafe_code)]\nmod judge_io{}\n";
    for (file, content) in [
        ("submit.rs", "fn main() {}\n"),
        ("twin.rs", SOLUTION),
        ("grown-from-a-bundle.rs", old),
        ("Main.java", "class Main {}"),
        ("a1.out", ""),
    ] {
        folder.write(file, content);
        bundle(&folder, file).exits(2).says("not overwritten");
        assert_eq!(folder.read(file), content);
    }
    for content in [old, SOLUTION] {
        folder.write("submit.rs", content);
        bundle(&folder, "submit.rs").exits(0);
    }
}

#[test]
fn every_drawing_replaces_an_earlier_one_only() {
    let folder = Folder::new();
    folder.write("a.rs", SOLUTION);
    let trace = |flags: &[&str]| folder.judge(&[&["trace", "a.rs", "-o", "out"], flags].concat());
    folder.write("out", "{\"nodes\": \"my notes\"}\n");
    trace(&["--json"]).exits(2).says("not overwritten");
    folder.write("out", "");
    trace(&["--json"]).exits(0);
    for format in ["tree", "steps", "stats", "html", "svg"] {
        trace(&["--format", format]).exits(0);
    }
    folder.replace("out", "<title>", "<title>Mine: ");
    trace(&["--format", "svg"]).exits(2).says("was edited");
}
