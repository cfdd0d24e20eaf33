//! A folder of lone files: whose cases are whose, its settings, and other languages.

use crate::support::{Folder, Run};

const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

/// Each `SOLUTION CASE` that `test` runs.
fn cases_run(folder: &Folder, arguments: &[&str]) -> Vec<String> {
    let records = folder.judge(&[&["test", "--json"], arguments].concat()).exits(0).records();
    let word = |value: &serde_json::Value| value.as_str().unwrap().replace('\\', "/");
    records.iter().map(|it| format!("{} {}", word(&it["problem"]), word(&it["case"]))).collect()
}

#[test]
fn a_file_gets_every_case_but_those_of_another_solution() {
    let folder = Folder::new();
    folder.write("d.rs", format!("mod big; {ECHO}")).write("big.rs", "").write("d-gen.rs", ECHO);
    // A file that cannot be run owns no case, even if `d.rs` does not use it.
    folder.write("sample.rs", "pub fn unused() {}");
    // A program that was compiled by hand is no case, and hides none.
    folder.write("d.out", "\x7fELF").write("a.out", "\x7fELF");
    for case in ["d/1", "tests/d/1", "d-1", "big", "test/sample"] {
        folder.case(case, "x", "x");
    }
    let own = ["d.rs 1", "d.rs d/1", "d.rs big", "d.rs d-1"];
    assert_eq!(cases_run(&folder, &["d.rs"]), [&own[..], &["d.rs sample"]].concat());

    folder.write("d2.rs", ECHO).case("d2-1", "x", "x");
    assert_eq!(cases_run(&folder, &["d.rs"]), own);
    folder.judge(&["test", "d.rs"]).says("not run: test/sample.in");
    let both = folder.judge(&["test", "d.rs", "d2.rs", "--case", "1"]);
    both.exits(2).says("d2.rs has no case `1`").says("1 passed");
}

#[test]
fn outside_a_workspace_a_name_or_a_pattern_means_files() {
    let folder = Folder::new();
    folder.write("r1-a.rs", ECHO).write("r1-b.rs", ECHO).write("r2-a.rs", "fn main() {}");
    folder.write("r1-a_input0.txt", "x").write("r1-a_output0.txt", "x").case("r1-b1", "x", "x");
    for pattern in ["r1-?", "r1*.rs"] {
        assert_eq!(cases_run(&folder, &[pattern]), ["r1-a.rs r1-a_0", "r1-b.rs r1-b1"]);
    }
    assert_eq!(cases_run(&folder, &["r1-b"]), ["r1-b.rs r1-b1"]);
    assert_eq!(Run::of(&mut folder.command(&["run", "r1-a"]), "y").exits(0).stdout, "y");
    folder.judge(&["test", "r3*"]).exits(2).says("no solution's name matches `r3*`");
    folder.judge(&["test", "r3"]).exits(2).says("there is no file r3.rs");
    folder.write("a.c", "").judge(&["run", "a.c"]).exits(2).says("a.c is no source file");
}

#[test]
fn a_program_that_any_settings_name_is_no_solution() {
    let folder = Folder::new();
    folder.write("judge.toml", "").write("round/judge.toml", "template = 'start.rs'");
    folder.write("round/a.judge.toml", "checker-cmd = 'spj.rs'").case("round/1", "x", "x");
    for name in ["a", "spj", "start"] {
        folder.write(&format!("round/{name}.rs"), "fn main() {}");
    }
    assert_eq!(cases_run(&folder, &[]), ["round/a.rs 1"]);
}

#[test]
fn what_stress_finds_for_a_file_is_run_from_then_on() {
    let folder = Folder::new();
    folder.write("a.rs", ECHO).case("a1", "x", "x");
    folder.write("a-naive.rs", "fn main() { print!(\"x\") }");
    folder.write("a-gen.rs", "fn main() { print!(\"y\") }");
    let stress = ["stress", "a.rs", "--rounds", "1", "--no-explain"];
    folder.judge(&stress).exits(1).says("testcases/a/stress1.in").says("test a.rs --case stress1");
    folder.judge(&["test", "a.rs", "--no-explain"]).exits(1).says("1 passed, 1 failed");
    folder.judge(&["bundle", "a.rs"]).exits(1).says("stress1");
}

#[test]
fn settings_are_said_once_and_the_nearer_ones_win() {
    let folder = Folder::new();
    folder.write(
        "judge.toml",
        "\u{feff}site = 'codeforces'\r\ntime-limit = '3s'\r\ntemplate = 't.rs'",
    );
    folder.write("t.rs", ECHO).write("round/a.rs", ECHO).write("round/notes.rs", ECHO);
    folder.case("round/a1", "x", "x").write("round/b.rs", ECHO).case(
        "round/testcases/b/1",
        "x",
        "x",
    );
    folder.write("round/b.judge.toml", "site = 'luogu'\ntime-limit = '4s'");
    let all =
        folder.judge(&["test"]).exits(0).says("not judged: round/notes.rs\n").says("2 passed");
    all.says("a.rs (3s, 256MiB, tokens)").says("b.rs (4s, 125MiB, lines)");
    folder.judge(&["test", "round/b.rs", "--time-limit", "5s"]).says("(5s, 125MiB, lines)");

    for (text, complaint) in [
        (
            "librarys = []",
            "in judge.toml: there is no manifest key `librarys`; the nearest is `libraries`",
        ),
        ("libraries = 'algo'", "write it like libraries = [\"algo\"]"),
        ("libraries = ['algo']", "and algo is none"),
    ] {
        folder.write("judge.toml", text).judge(&["test", "round/a.rs"]).exits(2).says(complaint);
    }
}

#[test]
#[ignore = "slow"]
fn a_lone_file_is_bundled_and_traced_with_its_library() {
    let folder = Folder::new();
    folder.write("judge.toml", "libraries = ['lib']");
    folder.write("lib/Cargo.toml", "[package]\nname = 'my-algo'\nedition = '2021'");
    folder.write("lib/src/lib.rs", "pub fn one() -> u32 { 1 }\npub fn unused() {}");
    let code = "fn count(n: u32) -> u32 {\n    if n == 0 { 0 } else { count(n - 1) + my_algo::one() }\n}\n\
                fn main() { println!(\"{}\", count(2)) }";
    folder.write("round/a.rs", code).case("round/a1", "", "2");
    let bundle = folder.judge(&["bundle", "round/a.rs"]).exits(0).says("pub fn one");
    assert!(!bundle.stdout.contains("fn unused"), "{}", bundle.stdout);
    folder.judge(&["trace", "round/a.rs", "--case", "a1"]).exits(0).says("count");
}

#[test]
fn cargo_competes_older_table_names_the_suite_and_the_judge() {
    let folder = Folder::new();
    let manifest = "[package]\nname = 'abc1'\nedition = '2021'\n[package.metadata.cargo-compete.bin]\n\
        a = { name = 'abc1-a', problem = { url = 'https://atcoder.jp/contests/abc1/tasks/abc1_a' } }\n\
        [[bin]]\nname = 'abc1-a'\npath = 'src/bin/first.rs'";
    folder.write("Cargo.toml", manifest).write("src/bin/first.rs", ECHO);
    let suite = "type: Batch\nmatch: Lines\ncases:\n  - name: sample1\n    in: x\n    out: x\n";
    folder.write("testcases/a.yaml", suite);
    folder.judge(&["test"]).exits(0).says("1024MiB").says("sample1");
}

#[test]
fn another_program_borrows_a_problems_cases_limits_and_generator() {
    let folder = Folder::workspace(&[]);
    folder.add_problem("echo", "[package.metadata.judge]\ntime-limit = '7s'", ECHO);
    folder.write("crates/problems/echo/examples/echo-gen.rs", "fn main() { print!(\"y\") }");
    folder.case("testdata/echo/1", "x", "x").write("x.rs", "fn main() { print!(\"x\") }");
    folder.judge(&["test", "echo", "--cmd", "x.rs"]).exits(0).says("echo (7s").says("1 passed");
    let stress =
        folder.judge(&["stress", "echo", "--cmd", "x.rs", "--rounds", "1", "--no-explain"]);
    stress.exits(1).says("test echo --cmd x.rs --case stress1");
    assert_eq!(folder.read("testdata/echo/stress1.out"), "y");
    folder.judge(&["test", "--cmd", "x.rs"]).exits(2).says("--cmd needs a problem's name");
}

#[test]
#[ignore = "slow"]
fn an_example_builds_only_the_development_libraries_that_it_names() {
    let folder = Folder::new();
    let manifest = "[package]\nname = 'round'\nedition = '2021'\n[dev-dependencies]\n\
                    used.path = 'used'\nbroken.path = 'broken'";
    folder.write("Cargo.toml", manifest).write("src/main.rs", ECHO);
    folder.write("used/Cargo.toml", "[package]\nname = 'used'\n[lib]\nname = 'other'");
    folder.write("used/src/lib.rs", "pub const N: u8 = 1;");
    folder.write("broken/Cargo.toml", "[package]\nname = 'broken'").write("broken/src/lib.rs", "?");
    folder.write("examples/a.rs", "fn main() { print!(\"{}\", other::N) }");
    assert_eq!(folder.judge(&["run", "examples/a.rs"]).exits(0).stdout, "1");
}

#[test]
fn a_missing_compiler_is_one_line_and_some_commands_are_for_rust() {
    let folder = Folder::new();
    folder.write("a.cpp", "int main() {}").case("a1", "", "");
    let run =
        Run::of(folder.command(&["run", "a.cpp"]).env("CXX", "no-such-compiler"), "").exits(2);
    assert_eq!(run.says("a.cpp needs no-such-compiler").stderr.lines().count(), 1);
    folder.write("a.rs", "fn main() {}");
    let both = Run::of(folder.command(&["test"]).env("CXX", "no-such-compiler"), "");
    both.exits(2).says("a.cpp needs no-such-compiler").says("1 passed");
    for command in ["bundle", "trace"] {
        folder.judge(&[command, "a.cpp"]).exits(2).says("is for Rust only");
    }
}

#[test]
#[ignore = "needs g++ and Python"]
fn cpp_and_python_stand_wherever_rust_does() {
    let folder = Folder::new();
    let double = "#include <cstdio>\n#include \"my #k.h\"\n\
                  int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", K * n); }";
    folder.write("a.cpp", double).write("my #k.h", "#define K 2").case("a1", "2", "4");
    folder.write("a.py", "\u{feff}print(2 * int(input()))\r\n");
    assert_eq!(cases_run(&folder, &[]), ["a.cpp a1", "a.py a1"]);
    assert!(!folder.judge(&["test", "a.cpp"]).stderr.contains("Compiling"));
    folder.judge(&["test", "a.cpp", "--debug"]).exits(0).says("in Rust only");

    folder.write("my #k.h", "#define K 3").judge(&["test", "a.cpp"]).exits(1).says("WA");
    folder.write("check.py", "import sys\nsys.exit(open(sys.argv[2]).read().strip() != '6')");
    folder.write("a.judge.toml", "checker-cmd = 'check.py'").judge(&["test", "a.cpp"]).exits(0);
    folder.write("a.judge.toml", "").write("a-naive.py", folder.read("a.py"));
    folder.write("a-gen.py", "import sys\nprint(sys.argv[2])");
    folder.judge(&["stress", "a.cpp", "--rounds", "1"]).exits(1).says("stress1.in");

    for (file, place) in [("a.cpp", "a.cpp:1"), ("a.py", "File \"a.py\", line 1")] {
        folder.write(file, "int main( {").judge(&["test", file]).exits(1).says("CE").says(place);
    }
}
