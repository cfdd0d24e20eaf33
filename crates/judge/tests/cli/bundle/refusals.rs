//! What cannot be bundled is named, and nothing is lost.

use super::{PROCONIO, add_library, package};
use crate::support::{Folder, JUDGE, Run};
use std::process::Command;

const EARLIER: &str = "// An earlier bundle.\n// judge checksum 12ee6250\n";

#[test]
#[ignore = "slow"]
fn a_failed_check_prints_nothing_and_keeps_the_old_file() {
    let folder = Folder::workspace(&[]);
    folder.write("out.rs", EARLIER).case("testdata/a/1", "", "1");
    let padding = format!("// {}\n", "x".repeat(50_000));
    for (source, flags, cause) in [
        ("fn main() { println!(\"2\"); }", &[][..], "first difference at line 1"),
        ("fn main() { missing(); }", &[], "cannot find function `missing`"),
        ("fn main() { let = 1; }", &[], "src/main.rs:1:17"),
        (
            &format!("{padding}fn main() {{ println!(\"1\"); }}"),
            &[],
            "The largest parts:\n     50033  a",
        ),
        (
            "fn main() { if let 1 = 1 && true { println!(\"1\") } }",
            &["--for", "kattis"],
            "edition 2021",
        ),
        ("fn main() {}", &["--for", "leetcode"], "impl Solution"),
        ("fn main() { print!(include_str!(\"x\")); }", &[], "`include_str!`"),
        ("fn main() { std::include_bytes!(\"main.rs\"); }", &[], "`include_bytes!`"),
        (
            "#[proconio::derive_readable] struct A(u8); fn main() {}",
            &[],
            "`#[derive_readable]` is a procedural macro",
        ),
        (
            &format!("fn main() {{ {}1{}; }}", "(".repeat(5000), ")".repeat(5000)),
            &[],
            "nest more than",
        ),
        ("#[path = \"main.rs\"] mod again; fn main() {}", &[], "include itself"),
    ] {
        folder.add_problem("a", PROCONIO, source);
        folder.judge(&[&["bundle", "a", "-o", "out.rs"], flags].concat()).exits(1).says(cause);
        assert_eq!(folder.read("out.rs"), EARLIER);
    }
    assert_eq!(folder.judge(&["bundle", "a"]).exits(1).stdout, "");
    folder.add_problem("a", "", "fn main() { println!(\"2\"); }");
    assert_eq!(folder.judge(&["bundle", "a"]).exits(1).says("1 of 1 cases failed").stdout, "");

    if cfg!(windows) {
        return;
    }
    // A disk that is full, as far as the tool can tell. The first run leaves Cargo nothing to write.
    folder.add_problem("a", "", &format!("{padding}fn main() {{}}"));
    folder.judge(&["bundle", "a", "--no-verify"]).exits(0).says("too large");
    let tool = folder.command(&[]);
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -f 8; exec \"$0\" bundle a --no-verify -o out.rs", JUDGE]);
    limited.envs(tool.get_envs().filter_map(|(name, value)| Some((name, value?))));
    Run::of(limited.current_dir(folder.path("")), "").exits(2).says("cannot write out.rs");
    assert_eq!(folder.read("out.rs"), EARLIER);
}

#[test]
#[cfg(unix)]
fn wrong_calls_change_nothing() {
    let folder = Folder::workspace(&["p1706"]);
    let solution = "crates/problems/p1706/src/main.rs";
    let before = folder.read(solution);
    Run::of(Command::new("ln").args(["-s", solution, "link.rs"]).current_dir(folder.path("")), "")
        .exits(0);
    for path in [solution, "link.rs", "testdata/p1706/n1.out"] {
        folder.judge(&["bundle", "p1706", "-o", path]).exits(2).says("pick another");
    }
    assert_eq!(folder.read(solution), before);
    folder.judge(&["bundle", "p1706", "--for", "atcodr"]).exits(2).says("the nearest is `atcoder`");
    folder.judge(&["bundle", "p1706", "--rustc", "/bin/echo"]).exits(2).says("--rustc takes");
    folder.judge(&["bundle", "p1706", "--dir", "nowhere"]).exits(2).says("no folder nowhere");
}

#[test]
fn what_cannot_be_inlined_is_named() {
    let folder = package("2024", &["magic", "native", "newer"]);
    add_library(&folder, "magic", "2021", "");
    folder.replace("magic/Cargo.toml", "[dependencies]", "[lib]\nproc-macro = true");
    add_library(&folder, "native", "2021", "");
    folder.write("native/build.rs", "fn main() { println!(\"cargo:rustc-link-lib=m\") }");
    add_library(&folder, "newer", "2024", "pub fn f() { if let 1 = 1 && true {} }");
    let bundle = |source: &str| {
        folder.write("src/main.rs", source).judge(&["bundle", "src/main.rs", "--for", "cses"])
    };
    bundle("use magic::*; fn main() {}").exits(1).says("`magic` is a procedural macro");
    bundle("use native::*; fn main() {}").exits(1).says("the build script of `native` links");
    bundle("fn main() { newer::f() }")
        .exits(1)
        .says("`newer` is written in edition 2024, and the judge compiles edition 2021");
    bundle("fn main() {}").exits(0).says("NOT run");
}
