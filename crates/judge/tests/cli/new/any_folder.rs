//! `new`, `listen`, `import` and `list` outside a workspace, and in one that is not ours.

use crate::listen::{Listener, problem};
use crate::support::Folder;
use serde_json::json;

const ECHO: &str =
    "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()); }";

#[test]
fn a_lone_file_remembers_its_problem_and_takes_cases() {
    let folder = Folder::new();
    folder.judge(&["list"]).exits(0).says("new a");
    let url = "https://cses.fi/problemset/task/1";
    folder.judge(&["new", "a", "--url", url, "--time-limit", "3s"]).exits(0).says("test a.rs");
    folder.judge(&["new", "第 1 场/1706"]).exits(0).says("1706.rs");
    assert!(folder.read("a.judge.toml").contains(url));
    assert!(!folder.path("第 1 场/1706.judge.toml").exists());

    folder.write("a.rs", ECHO).case("data/big", "1 2\n", "1\n2\n");
    folder.judge(&["import", "a.rs", "data"]).exits(0).says("1 case added to testcases/a");
    folder.judge(&["import", "a", "data"]).exits(0).says("1 duplicate");
    folder.judge(&["list"]).exits(0).says("a.rs     cses   3s    512MiB  tokens   1");
    folder.judge(&["test"]).exits(0).says("big");

    let before = folder.listing("");
    for (arguments, cause) in [
        (&["a"][..], "taken by a.rs"),
        (&["A.rs"], "taken by a.rs"),
        (&["../b"], "out of this folder"),
        (&["b.java"], "cannot name"),
        (&["nul"], "cannot name"),
        (&["b.py", "--template", "dfs"], "another language"),
        (&["b", "--template", "backtrack"], "`libraries` in judge.toml"),
        (&["b", "--for", "leetcode"], "crates/libs/leetcode"),
    ] {
        folder.judge(&[&["new"], arguments].concat()).exits(2).says(cause);
    }
    assert_eq!(folder.listing(""), before);
}

#[test]
fn judge_toml_gives_the_judge_and_the_template() {
    let folder = Folder::new();
    let template = "mod util;\r\nfn main() {}";
    folder.write("judge.toml", "site = 'kattis'\ntemplate = 'mine/t.rs'");
    folder.write("mine/t.rs", template).write("mine/util.rs", "// shared");
    for name in ["round/a", "round/b", "round/b.cpp"] {
        folder.judge(&["new", name]).exits(0);
    }
    assert_eq!([folder.read("round/b.rs"), folder.read("round/util.rs")], [template, "// shared"]);
    assert!(folder.read("round/b.cpp").contains("int main"));
    folder.judge(&["list"]).exits(0).says("round/a.rs   kattis");

    folder.write("round/util.rs", "// mine").judge(&["new", "round/c"]).exits(2).says("differs");
    folder
        .write("judge.toml", "template = 't.py'")
        .judge(&["new", "c"])
        .exits(2)
        .says("judge.toml");
    folder.write("t.py", "print()").judge(&["new", "c"]).exits(0).says("created c.py");

    folder.write("mine/t.cpp", "#include \"lib/io.h\"").write("mine/lib/io.h", "// io");
    folder.judge(&["new", "d", "--template", "mine/t.cpp"]).exits(0);
    assert_eq!(folder.read("lib/io.h"), "// io");
}

#[test]
fn a_lone_file_is_copied_and_practised() {
    let folder = Folder::new();
    folder.write("a.rs", ECHO).case("a1", "1", "1").case("testcases/a/2", "2", "2");
    folder.write("a.judge.toml", "title = 'Easy' # mine\r\ntime-limit = '3s'\r\n");
    folder.judge(&["new", "a.rs", "--check"]).exits(0).says("created a-check.rs");
    assert!(folder.read("a.judge.toml").ends_with("'3s'\r\nchecker-cmd = \"a-check.rs\"\r\n"));

    folder.judge(&["new", "hard", "--from", "a"]).exits(0);
    assert_eq!(folder.read("hard.rs"), ECHO);
    let settings = folder.read("hard.judge.toml");
    assert!(settings.contains("3s") && !settings.contains("Easy"), "{settings}");

    folder.judge(&["new", "again/a", "--like", "a.rs"]).exits(0);
    assert_eq!(folder.listing("again/testcases/a"), ["2.in=2", "2.out=2", "a1.in=1", "a1.out=1"]);
    folder.judge(&["new", "again/a", "--from", "a"]).exits(2).says("holds your own code");
}

#[test]
fn listen_makes_lone_files() {
    let folder = Folder::new();
    folder.write("cf9-b.cpp", "int main() {}").write("mine.rs", ECHO);
    let listener =
        Listener::of(folder.command(&["listen", "--port", "0", "--template", "mine.rs"]));
    let url = |index: &str| format!("https://codeforces.com/contest/9/problem/{index}");
    assert_eq!(listener.receive(&problem(&url("A"), &[("1", "1")])), "cf9-a.rs");
    assert_eq!(listener.receive(&problem(&url("A"), &[("1", "1"), ("2", "2")])), "cf9-a.rs");
    assert_eq!(listener.receive(&problem(&url("B"), &[("1", "1")])), "cf9-b.cpp");
    folder.judge(&["list"]).exits(0).says("cf9-a.rs   codeforces  1500ms  125MiB  tokens   2");
    folder.judge(&["test", "cf9-a.rs"]).exits(0).says("sample2");

    let mut payload = problem(&url("C"), &[("1", "1")]);
    payload["input"] = json!({"type": "file", "fileName": "barn.in"});
    payload["output"] = json!({"type": "file", "fileName": "barn.out"});
    listener.receive(&payload);
    folder.write("cf9-c.rs", "fn main() { std::fs::copy(\"barn.in\", \"barn.out\").unwrap(); }");
    folder.judge(&["test", "cf9-c.rs"]).exits(0).says("input in barn.in, not on stdin");
}

fn foreign_workspace(members: &str, package: &str) -> Folder {
    let folder = Folder::new();
    folder.write("Cargo.toml", format!("[workspace]\nresolver = '2'\nmembers = ['{members}']"));
    folder.write(&format!("{package}/Cargo.toml"), "[package]\nname = 'app'");
    folder.write(&format!("{package}/src/main.rs"), "fn main() {}");
    folder.write("crates/problems/notes.txt", "");
    folder
}

#[test]
fn a_workspace_that_would_not_take_a_crate_gets_a_lone_file() {
    for package in ["app", "crates/problems/app"] {
        let folder = foreign_workspace(package, package);
        folder.judge(&["new", "a"]).exits(0).says("created a.rs");
        folder.judge(&["list"]).exits(0).says("a.rs");
        folder.case("data/1", "1", "1").judge(&["import", "a", "data"]).exits(0);
        folder.write("a.rs", ECHO).judge(&["test", "a"]).exits(0).says("1 passed");
        folder.judge(&["test"]).says("a.rs (2s");
        assert!(!folder.path("crates/problems/a").exists());
    }
}

#[test]
fn a_new_program_of_a_package_needs_no_crate_that_the_package_lacks() {
    let folder = foreign_workspace("app", "app");
    folder.replace("app/Cargo.toml", "'app'", "'app'\nedition = '2021'");
    for (name, template, input, answer) in
        [("app/src/bin/a", "plain", "2\n4 5", "4 5"), ("app/examples/b", "dfs", "2", "1 2\n2 1")]
    {
        folder.judge(&["new", name, "--template", template]).exits(0);
        folder.case(&format!("{name}1"), input, answer).judge(&["test", name]).exits(0);
    }
}

#[test]
fn an_empty_workspace_gets_its_first_problem() {
    let folder = Folder::new();
    folder.write("Cargo.toml", "[workspace]\nmembers = ['crates/problems/*']");
    std::fs::create_dir_all(folder.path("crates/problems")).unwrap();
    folder.judge(&["test"]).exits(2).says("no problems");
    folder.judge(&["new", "a", "--check"]).exits(0).says("crates/problems/a/src/main.rs");
    folder.judge(&["list"]).exits(0).says("256MiB  program");
}

#[test]
#[ignore = "builds proconio and itertools twice"]
fn the_templates_work_without_our_libraries() {
    let workspace = foreign_workspace("crates/problems/*", "crates/problems/app");
    for (folder, name, cases, naive) in [
        (&workspace, "a", "testdata/a/1", "crates/problems/a/examples/a-naive.rs"),
        (&Folder::new(), "a.rs", "testcases/a/1", "a-naive.rs"),
    ] {
        folder.judge(&["new", name, "--template", "dfs", "--stress", "--check"]).exits(0);
        folder.case(cases, "2", "1 2\n2 1\n").judge(&["test", name]).exits(0);
        folder.write(naive, "fn main() { println!(\"1\") }");
        folder.judge(&["stress", name, "--seed", "1"]).exits(1).says("stress1");
    }
    workspace.cargo(&["check", "--locked", "--all-targets"]).exits(0);
}
