//! `judge bundle`: what the file holds, and what is said about it.

mod corpus;
mod crates;
mod judges_rust;
mod leetcode;
mod libraries;
mod plain;
mod refusals;

use crate::support::{Folder, Run};

const PROCONIO: &str = "[dependencies]\nproconio.workspace = true\n";

/// A package of the user's own, outside any workspace, that depends on these folders inside it.
fn package(edition: &str, libraries: &[&str]) -> Folder {
    let folder = Folder::new();
    let used: String = libraries.iter().map(|name| format!("{name}.path = '{name}'\n")).collect();
    folder.write(
        "Cargo.toml",
        format!(
            "[workspace]\n[package]\nname = 'mine'\nedition = '{edition}'\n[dependencies]\n{used}"
        ),
    );
    folder
}

fn add_library(folder: &Folder, name: &str, edition: &str, source: &str) {
    let manifest = format!("[package]\nname = '{name}'\nedition = '{edition}'\n[dependencies]\n");
    folder
        .write(&format!("{name}/Cargo.toml"), manifest)
        .write(&format!("{name}/src/lib.rs"), source);
}

/// Bundles a file with one case, which the first and smallest try must pass.
#[track_caller]
fn passes(folder: &Folder, file: &str, judge: &str, answer: &str) -> Run {
    folder.case("cases/1", "4", answer);
    let run = folder.judge(&["bundle", file, "--for", judge, "--dir", "cases"]).exits(0);
    assert!(!run.stderr.contains("smaller file failed"), "{}", run.stderr);
    run.says("1 of 1 cases passed")
}

#[test]
fn a_variant_is_bundled_with_the_solutions_cases() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() {}").write("a-fast.rs", "fn main() { print!(\"7\") }");
    let run = folder.case("a/1", "", "7").judge(&["bundle", "a.rs", "--variant", "fast"]).exits(0);
    run.says("print!").says("a-fast for luogu").says("1 of 1 cases passed");
}

#[test]
fn the_solution_comes_first_and_no_tracing_remains() {
    let folder = Folder::workspace(&["p1706", "p1605", "cses1624"]);
    let run =
        folder.judge(&["bundle", "p1706"]).exits(0).says("p1706 for luogu").says("cases passed");
    let is_short = run.stderr.lines().all(|line| line.len() < 100);
    assert!(is_short && !run.stderr.contains("warning"), "{}", run.stderr);
    let (main, bundle) = ("crates/problems/p1706/src/main.rs", run.stdout);
    let source = folder.read(main);
    assert!(bundle.starts_with(&source[..source.find("use judge_io").unwrap()]));
    assert!(!bundle.contains("trace:"));
    assert!(!bundle.contains("mod ") && bundle.lines().all(|line| line.len() <= 100));
    assert!(bundle.len() <= 3_500, "{} bytes", bundle.len());

    // The same bytes inside the problem's folder, from a file saved by Windows.
    folder.write(main, format!("\u{feff}{}", source.replace('\n', "\r\n")));
    let mut inside = folder.command(&["bundle", "--no-verify", "-o", "../../../1706.a.rs"]);
    assert_eq!(
        Run::of(inside.current_dir(folder.path("crates/problems/p1706")), "").exits(0).stdout,
        ""
    );
    assert_eq!(folder.read("1706.a.rs"), bundle);

    let run = folder.judge(&["bundle", "cses1624"]).exits(0).says("cases passed");
    assert!(!run.stderr.contains("other people's code"), "{}", run.stderr);
    let maze = folder.judge(&["bundle", "p1605", "--no-verify"]).exits(0).stdout;
    assert!(folder.read("crates/problems/p1605/src/main.rs").contains("// trace:"));
    for absent in ["trace:", "mod trace", "why_cut", "fn candidates", "fn picture"] {
        assert!(!run.stdout.contains(absent) && !maze.contains(absent), "{absent}");
    }
}

#[test]
fn module_files_are_inlined_and_tests_dropped() {
    let folder = package("2024", &[]);
    let main = r#"mod a;
#[path = "other place.rs"]
mod c;
#[cfg_attr(any(unix, windows), path = "unix.rs")]
mod system;
fn main() {
    // trace: answer
    print!("{} // trace: text", a::b::B + c::d::D + system::S + mine::L); // trace: label x
}"#;
    folder
        .write("src/main.rs", main)
        .write("src/lib.rs", "pub const L: u8 = 8;")
        .write("src/a.rs", "// about a\npub mod b;\n\n#[cfg(test)]\nmod tests { fn secret() {} }\n")
        .write("src/a/b/mod.rs", "pub const B: u8 = 1; // one")
        .write("src/other place.rs", "pub mod d;")
        .write("src/d.rs", "pub const D: u8 = 2;")
        .write("src/unix.rs", "pub const S: u8 = 4;")
        .write("src/system.rs", "pub const S: u8 = 100;");
    let run = passes(&folder, "src/main.rs", "luogu", "15 // trace: text")
        .says("// about a")
        .says("// one");
    assert!(!run.stdout.contains("secret") && run.stdout.matches("trace:").count() == 1);
}

#[test]
#[ignore = "slow"]
fn a_lone_file_is_compiled_with_its_judges_settings() {
    let folder = Folder::new();
    let source = r#"fn main() {
    #[cfg(not(ONLINE_JUDGE))]
    print!("local ");
    print!("{} {:?}", cfg!(atcoder), option_env!("ONLINE_JUDGE"));
}
"#;
    folder.write("1.a.rs", source);
    for (judge, answer) in [
        ("luogu", "local false Some(\"luogu\")"),
        ("atcoder", "local true None"),
        ("codeforces", "false None"),
    ] {
        let run = passes(&folder, "1.a.rs", judge, answer);
        assert!(run.stdout == source && !run.stderr.contains("warning"), "{run:?}");
    }
}

#[test]
fn debug_output_and_unchecked_cases_are_named() {
    let folder = Folder::new();
    let source = "fn main() {
        #[cfg(debug_assertions)] dbg!(0);
        for step in 0..5000 { dbg!(step); }
        println!(\"1\");
    }";
    folder.write("a.rs", source).case("a/1", "", "1").write("a/big.in", "").write("a/big.any", "");
    let before = folder.listing("");
    folder
        .judge(&["bundle", "a.rs"])
        .exits(0)
        .says("dbg! at a.rs:3 also prints")
        .says("bytes to stderr")
        .says("1 of 1 cases passed; 1 case without an answer ran, NOT checked");
    assert_eq!(folder.listing(""), before);
}

#[test]
#[cfg(unix)]
fn an_interactive_problem_is_checked_with_its_interactor() {
    let folder = package("2024", &[]);
    folder.replace("Cargo.toml", "[dependencies]", "[package.metadata.judge]\ninteractive = true");
    let echo = "fn main() { println!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap()) }";
    folder.write("src/main.rs", echo).write("cases/1.in", "7");
    folder.write("talk.sh", "echo 7; read said; test \"$said\" = \"$1\"");
    let bundle = |flags: &[&str]| {
        folder.judge(&[&["bundle", "src/main.rs", "--dir", "cases"], flags].concat())
    };
    bundle(&[]).exits(0).says("NOT run: the problem is interactive");
    bundle(&["--interactor", "sh talk.sh 7"]).exits(0).says("1 of 1 cases passed");
    bundle(&["--interactor", "sh talk.sh 8"]).exits(1).says("1 of 1 cases failed");
}
