//! Files that are given by their paths, with no workspace.

use crate::support::{Folder, Run};

const DOUBLE: &str = r#"fn main() {
    let n: i64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", 2 * n);
}"#;

#[test]
fn cases_are_found_where_people_keep_them_and_nothing_is_written_there() {
    let folder = Folder::new();
    folder.write("round/a.rs", format!("\u{feff}{}", DOUBLE.replace('\n', "\r\n")));
    folder
        .judge(&["test", "round/a.rs"])
        .exits(1)
        .says("no cases")
        .says("round/test/a")
        .says("--dir");

    // As `oj download` stores them.
    folder.case("round/test/sample-1", "2", "4");
    folder.judge(&["test", "round/a.rs"]).exits(0).says("cases from round/test").says("sample-1");

    folder.write("round/b.rs", DOUBLE).case("round/a1", "3", "6").case("round/b1", "3", "7");
    folder.case("elsewhere/x", "5", "10");
    let before = folder.listing("");
    folder.judge(&["test", "round/a.rs"]).exits(0).says("a1").says("1 passed");
    let elsewhere = ["test", "round/a.rs", "--dir", "elsewhere"];
    folder.judge(&elsewhere).exits(0).says("1 passed");
    assert_eq!(folder.listing(""), before);
    folder.judge(&["test", "round/c.rs"]).exits(2).says("there is no file round/c.rs");
}

#[test]
fn a_lone_file_gets_the_crates_that_it_names() {
    let folder = Folder::new();
    let source = r#"fn main() { proconio::input!(n: u8); println!("{n}"); }"#;
    folder.write("a.rs", source).case("a", "7", "7");
    folder.judge(&["test", "a.rs", "--for", "luogu"]).exits(0).says("(1s, 125MiB, lines)");
}

#[test]
fn a_lone_file_is_told_why_it_lacks_a_crate() {
    let folder = Folder::new();
    folder.write("a.rs", "use judge_io::input; mod m {} use m::f; fn main() { io::stdin(); }");
    let run = folder.judge(&["run", "a.rs"]).exits(1).says("if `judge_io` is another crate");
    assert_eq!(run.stderr.matches("is another crate").count(), 1, "{}", run.stderr);
}

#[test]
fn a_binary_of_cargo_compete_has_its_package_and_its_suite() {
    let folder = Folder::new();
    let manifest = "[package]\nname = 'abc300'\nedition = '2018'\n\
        [package.metadata.cargo-compete.bin]\n\
        abc300-d = { alias = 'd', problem = 'https://atcoder.jp/contests/abc300/tasks/abc300_d' }\n\
        [[bin]]\nname = 'abc300-d'\npath = 'src/bin/d.rs'\n\
        [dependencies]\nmine = { path = '../mine' }";
    folder.write("abc300/Cargo.toml", manifest);
    folder.write("mine/Cargo.toml", "[package]\nname = 'mine'");
    folder.write("mine/src/lib.rs", "pub const THIRD: f64 = 1.0 / 3.0;");
    // `gen` is no name from edition 2024 on.
    folder
        .write("abc300/src/bin/d.rs", r#"fn main() { let gen = mine::THIRD; print!("{}", gen) }"#);
    let suite = "type: Batch\ntimelimit: 3s\nmatch:\n  Float:\n    absolute_error: 1e-3\n\
                 cases:\n  - name: sample1\n    in: |\n      1\n    out: |\n      0.3333\n";
    folder.write("abc300/testcases/d.yml", suite);
    let before = folder.listing("");
    folder
        .judge(&["test", "abc300/src/bin/d.rs"])
        .exits(0)
        .says("(3s, 1024MiB, compete-float:")
        .says("sample1");
    assert_eq!(folder.listing(""), before);
}

#[test]
fn run_gives_the_output_alone_and_the_judges_stack() {
    const DEEP: &str = r#"
fn depth(n: u32) -> u32 {
    let frame = std::hint::black_box([n; 250]);
    if n == 0 { 0 } else { depth(n - 1) + std::hint::black_box(&frame)[0] / n }
}
fn main() {
    println!("{}", depth(std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap()));
}"#;
    let folder = Folder::new();
    folder.write("deep.rs", DEEP);
    let run = |input| Run::of(&mut folder.command(&["run", "deep.rs"]), input);
    assert_eq!(run("30000").exits(0).says(" ms, ").says(" MiB").stdout, "30000\n");
    assert_eq!(run("x").exits(1).says("RE").says("InvalidDigit").stdout, "");
}

#[test]
fn a_shared_folders_cases_are_matched_in_any_letter_case() {
    let folder = Folder::new();
    folder.write("A.rs", "mod submit; fn main() { print!(\"1\") }").write("submit.rs", "// mine");
    folder.write("B.rs", "").case("a1", "", "1");
    folder.case("b1", "", "2");
    folder
        .judge(&["test", "A.rs"])
        .exits(0)
        .says("from this folder, but for those of other solutions");
    folder.judge(&["bundle", "A.rs", "-o", "submit.rs"]).exits(2).says("not overwritten");
    assert_eq!(folder.read("submit.rs"), "// mine");
}

#[test]
fn run_keeps_the_users_wish_for_backtraces() {
    let folder = Folder::new();
    folder.write("a.rs", r#"fn main() { print!("{:?}", std::env::var("RUST_BACKTRACE")); }"#);
    let mut run = folder.command(&["run", "a.rs"]);
    assert_eq!(Run::of(run.env("RUST_BACKTRACE", "full"), "").exits(0).stdout, r#"Ok("full")"#);
}
