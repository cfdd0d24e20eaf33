//! `new` from the user's own template, from another problem, and for practice.

use crate::support::{Folder, Run};

const DOUBLE: &str = "fn main() { proconio::input! { n: u32 } println!(\"{}\", n * 2); }";

#[test]
#[ignore = "slow"]
fn a_file_comes_with_its_modules_and_the_crates_that_it_names() {
    let folder = Folder::workspace(&["p1706"]);
    let template = "\u{feff}mod util;\r\n#[proconio::fastout]\r\nfn main() { util::run(); }";
    folder
        .write("模 板/a.rs", template)
        .write("模 板/util.rs", "mod inner; pub fn run() { let _ = fastrand::u8(..); }")
        .write("模 板/util/inner.rs", "use my_lib::*;")
        .write("模 板/other.rs", "")
        .write("crates/libs/my-lib/Cargo.toml", "[package]\nname = 'my-lib'")
        .write("crates/libs/my-lib/src/lib.rs", "");
    folder.judge(&["new", "a", "--template", "模 板/a.rs"]).exits(0);
    assert_eq!(folder.read("crates/problems/a/src/main.rs"), template);
    assert_eq!(folder.listing("crates/problems/a/src").len(), 4);
    folder.cargo(&["check", "--locked", "-pa"]).exits(0);
}

#[test]
fn a_crate_of_another_workspace_brings_its_dependencies() {
    let (folder, other) = (Folder::workspace(&["p1706"]), Folder::new());
    other
        .write(
            "Cargo.toml",
            "[workspace]\nmembers = ['my-t']\npackage.edition = '2021'\nlints.rust.unsafe_code = 'deny'\n\
             [workspace.dependencies]\nmine.path = 'mine'\nproconio = '=0.5.0'",
        )
        .write("mine/Cargo.toml", "[package]\nname = 'mine'\n[features]\nmore = []")
        .write("mine/src/lib.rs", "#[cfg(feature = \"more\")] pub const K: u32 = 3;")
        .write(
            "my-t/Cargo.toml",
            "[package]\r\nname = 'my-t'\r\nedition.workspace = true\r\n[lints]\r\nworkspace = true\r\n\
             [dependencies]\r\nmine = { workspace = true, features = ['more'] }\r\n\
             [target.'cfg(unix)'.dependencies.proconio]\r\nworkspace = true\r\n",
        )
        .write("my-t/src/lib.rs", "pub use mine::K;")
        .write("my-t/src/main.rs", DOUBLE.replace("* 2", "* my_t::K"))
        .write("my-t/target/debug/large", "");
    let template = other.path("my-t");
    folder
        .judge(&["new", "a", "--for", "luogu", "--template", template.to_str().unwrap()])
        .exits(0);
    assert!(!folder.path("crates/problems/a/target").exists());
    folder.case("testdata/a/1", "2", "6").judge(&["test", "a"]).exits(0);
}

#[test]
fn the_workspace_names_the_usual_template() {
    let folder = Folder::workspace(&["p1706"]);
    let manifest = folder.read("Cargo.toml");
    let set = |line: &str| {
        folder.write("Cargo.toml", format!("{manifest}\n[workspace.metadata.judge]\n{line}"))
    };
    let main = |name: &str| folder.read(&format!("crates/problems/{name}/src/main.rs"));
    set("template = 'mine.rs'").write("mine.rs", DOUBLE);
    Run::of(folder.command(&["new", "a"]).current_dir(folder.path("testdata")), "").exits(0);
    assert_eq!(main("a"), DOUBLE);
    folder.judge(&["new", "b", "--template", "plain"]).exits(0);
    assert!(main("b").starts_with("//! # b\n\nuse "), "{}", main("b"));
    folder.judge(&["new", "c", "--signature", "fn f(n: i32) -> i32"]).exits(0);
    assert!(main("c").contains("impl Solution"));

    set("template = 'gone.rs'").judge(&["new", "d"]).exits(2).says("gone.rs does not exist");
    set("templat = 'dfs'").judge(&["new", "d"]).exits(2).says("the nearest is `template`");
    folder.judge(&["new", "d", "--template", "testdata"]).exits(2).says("is neither");
    folder
        .judge(&["new", "d", "--template", "crates/libs/casegen"])
        .exits(2)
        .says("no src/main.rs");
    assert!(!folder.path("testdata/d").exists());
}

#[test]
#[ignore = "slow"]
fn a_copy_takes_the_code_and_never_replaces_the_users_own() {
    let folder = Folder::workspace(&["p1706"]);
    let url = "https://codeforces.com/contest/1/problem/C1";
    folder.judge(&["new", "easy", "--url", url, "--time-limit", "3s", "--stress"]).exits(0);
    let solution = format!("mod more; {DOUBLE}");
    folder
        .write("crates/problems/easy/src/main.rs", &solution)
        .write("crates/problems/easy/src/more.rs", "use backtrack as _;")
        .replace("crates/problems/easy/Cargo.toml", "itertools", "backtrack")
        .case("testdata/easy/1", "1", "2");
    folder.judge(&["new", "hard", "--from", "easy"]).exits(0).says("import hard testdata/easy");
    let manifest = folder.read("crates/problems/hard/Cargo.toml");
    assert!(manifest.contains("3s") && manifest.contains("codeforces") && !manifest.contains(url));
    assert!(folder.path("crates/problems/hard/examples/hard-gen.rs").exists());

    // As `listen` leaves the hard version of a task.
    folder.judge(&["new", "sent", "--time-limit", "5s"]).exits(0);
    folder.judge(&["new", "sent", "--from", "easy"]).exits(0);
    assert_eq!(folder.read("crates/problems/sent/src/main.rs"), solution);
    assert!(folder.read("crates/problems/sent/Cargo.toml").contains("5s"));
    folder.cargo(&["check", "--locked", "--all-targets", "-phard", "-psent"]).exits(0);

    let before = folder.listing("");
    folder.judge(&["new", "sent", "--from", "p1706"]).exits(2).says("holds your own code");
    folder.judge(&["new", "other", "--from", "eazy"]).exits(2).says("the nearest is `easy`");
    assert_eq!(folder.listing(""), before);
}

#[test]
fn practice_opens_with_the_task_and_not_with_its_solution() {
    let folder = Folder::workspace(&[]);
    let facts = "[package.metadata.judge]\ntitle = 'Twice'\nurl = 'https://oj.example/2'";
    let task =
        "//! **Task.** Double\n//! a number.\n//!\n//! **Input.** n.\n//!\n//! **Output.** 2n.\n";
    let source =
        format!("\u{feff}//! # Mine\n//!\n{task}//!\n//! **Idea.** Shift.\nfn main() {{}}");
    folder.add_problem("told", facts, &source.replace('\n', "\r\n"));
    folder.add_problem("bare", "", "//! Shift.\nfn main() {}");
    for (name, original, header) in [
        ("a", "told", format!("//! # Twice\n//!\n{task}//!\n//! <https://oj.example/2>")),
        ("b", "bare", "//! # b\n//!\n//! Practice for `bare`, on the same cases.".to_owned()),
    ] {
        folder.judge(&["new", name, "--like", original]).exits(0);
        let main = folder.read(&format!("crates/problems/{name}/src/main.rs"));
        assert_eq!(main.split_once("\n\n").unwrap().0, header);
    }
}

#[test]
#[ignore = "slow"]
fn practice_is_judged_as_its_original_is() {
    let folder = Folder::workspace(&["lc144"]);
    folder.judge(&["new", "a", "--time-limit", "3s", "--checker", "exact"]).exits(0);
    folder.case("testdata/a/1", "2", "4");
    let inside = folder.path("crates/problems/a/src");
    Run::of(folder.command(&["new", "--check"]).current_dir(inside), "")
        .exits(0)
        .says("takes the place of `checker = \"exact\"`");
    folder.judge(&["new", "a", "--check"]).exits(0).says("has a checker already");

    folder.judge(&["new", "mine", "--like", "a"]).exits(0);
    assert_eq!(folder.listing("testdata/mine"), folder.listing("testdata/a"));
    let (manifest, main) = ("crates/problems/mine/Cargo.toml", "crates/problems/mine/src/main.rs");
    assert!(folder.read(manifest).contains("like = \"a\"") && folder.read(manifest).contains("3s"));
    assert!(folder.read(main).contains("todo!("));
    folder.write(main, DOUBLE).case("testdata/mine/2", "2", "5");
    folder.judge(&["test", "mine", "--case", "1"]).exits(0);
    folder.judge(&["test", "mine"]).exits(1).says("differs from the stored answer");

    std::fs::remove_dir_all(folder.path("crates/problems/mine")).unwrap();
    folder.judge(&["new", "mine", "--like", "a"]).exits(0);
    folder.judge(&["new", "again", "--like", "mine"]).exits(0);
    assert_eq!(
        folder.read("crates/problems/again/Cargo.toml").replace("again", "mine"),
        folder.read(manifest)
    );

    folder.judge(&["new", "tree", "--like", "lc144"]).exits(0);
    let stub = folder.read("crates/problems/tree/src/main.rs");
    assert!(stub.contains("fn preorder_traversal(root: Option<Rc<") && stub.contains("todo!("));
}

#[test]
#[ignore = "slow"]
fn the_first_bundle_of_each_template_gets_no_warning() {
    let folder = Folder::workspace(&["p1706"]);
    for template in ["plain", "dfs", "backtrack"] {
        let name = format!("my-{template}");
        folder.judge(&["new", &name, "--for", "luogu", "--template", template]).exits(0);
        let run = folder.judge(&["bundle", &name]).exits(0);
        assert!(!run.stderr.contains("warning"), "{template}: {}", run.stderr);
    }
}
