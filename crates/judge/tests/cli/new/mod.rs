//! `judge new`.

mod any_folder;
mod templates;

use crate::support::{Folder, Run, target_folder};
use std::process::Command;

const EVERY_TYPE: &str = "// Definition for a list.
// impl ListNode { fn new(val: i32) -> Self { } }
impl Solution {
    pub fn mix(a: i64, b: f64, c: bool, d: char, e: String, mut f: Vec<Vec<char>>, g: Vec<Option<Box<ListNode>>>, r#type: &mut Option<Rc<RefCell<TreeNode>>>) {

    }
}";

#[test]
#[ignore = "slow"]
fn every_kind_of_new_crate_builds_without_a_warning() {
    let folder = Folder::workspace(&["p1706"]);
    folder
        .judge(&["new", "plain", "--url", "https://cses.fi/problemset/task/1094", "--stress"])
        .exits(0)
        .says("plain-gen.rs");
    folder
        .judge(&[
            "new",
            "search",
            "--for",
            "luogu",
            "--template",
            "backtrack",
            "--title",
            "a\"\nb */",
        ])
        .exits(0);
    folder
        .judge(&[
            "new",
            "lc1",
            "--signature",
            "pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {",
        ])
        .exits(0);
    folder
        .judge(&["new", "mix", "--signature", EVERY_TYPE, "--template", "backtrack", "--stress"])
        .exits(0);
    folder.judge(&["new", "dfs", "--for", "kattis", "--template", "dfs", "--check"]).exits(0);
    folder.judge(&["new", "lc2", "--for", "leetcode", "--template", "dfs"]).exits(0);
    folder.judge(&["new", "empty", "--like", "p1706"]).exits(0);
    folder.replace("crates/problems/plain/examples/plain-gen.rs", "// casegen", "casegen");
    folder.replace("crates/problems/plain/examples/plain-gen.rs", "// println", "println");
    let packages = ["-pplain", "-psearch", "-plc1", "-pmix", "-pdfs", "-plc2", "-pempty"];
    let check =
        folder.cargo(&[&["check", "--locked", "--all-targets"], &packages[..]].concat()).exits(0);
    // Cargo also warns of profiles for the tool's dependencies, which this workspace lacks.
    assert!(!check.stderr.replace("warning: profile", "").contains("warning"), "{}", check.stderr);
    folder.judge(&["list"]).exits(0).says("cses").says("512MiB").says("a\"\\nb */");

    folder.case("testdata/search/1", "2", "1 2\n2 1\n").case("testdata/lc1/1", "[2,7]\n9", "[0,1]");
    folder.case("testdata/dfs/1", "2", "1 2\n2 1\n");
    folder
        .judge(&["test", "search", "dfs", "lc1"])
        .exits(1)
        .says("not yet implemented")
        .says("2 passed, 1 failed");
    folder.replace(
        "crates/problems/lc1/src/main.rs",
        "todo!()",
        "vec![0, (nums[0] + nums[1]) / target]",
    );
    folder.judge(&["bundle", "lc1"]).exits(0).says("lc1 for leetcode");

    folder.replace(
        "crates/problems/mix/src/main.rs",
        "todo!()",
        "eprintln!(\"{a} {b} {c} {d} {e} {f:?} {}\", g.len());",
    );
    folder.cargo(&["build", "-pmix"]).exits(0);
    let mix = |input: &str| Run::of(&mut Command::new(target_folder().join("debug/mix")), input);
    let arguments = "9007199254740993\n0.5\ntrue\n\"皇\"\n\"a b\"\n[[\"x\"],[]]\n[[1,2],[]]\n";
    let run = mix(&format!("{arguments}[1,null,2,3,null]"))
        .exits(0)
        .says("9007199254740993 0.5 true 皇 a b [['x'], []] 2");
    assert_eq!(run.stdout, "[1,null,2,3]\n");
    mix(&format!("{arguments}[null,1]"))
        .exits(2)
        .says("expected argument 8 (a tree in level order");
    mix(arguments).exits(2).says("found the end of the input");
    mix("1.5").exits(2).says("expected argument 1 (a 64-bit integer), found \"1.5\" on line 1");
}

#[test]
fn a_bad_or_taken_name_changes_nothing() {
    let folder = Folder::workspace(&["tree-dfs"]);
    let before = folder.listing("");
    for (name, cause) in [
        ("1706", "lower-case letter"),
        ("P1706", "lower-case letter"),
        ("../up", "lower-case letter"),
        ("皇后", "lower-case letter"),
        ("deps", "reserved"),
        ("fn", "reserved"),
        ("com1", "reserved"),
        ("tree-dfs", "taken"),
        ("tree_dfs", "taken"),
        ("backtrack", "taken"),
        ("itertools", "taken"),
    ] {
        folder.judge(&["new", name]).exits(2).says(cause);
    }
    for (signature, cause) in [
        ("two_sum(nums)", "as the site does"),
        ("fn f(x: HashMap<i32, i32>)", "no form for `HashMap<i32,i32>`"),
        ("fn get(&self) -> i32", "design problem"),
    ] {
        folder.judge(&["new", "a", "--signature", signature]).exits(2).says(cause);
    }
    assert_eq!(folder.listing(""), before);
}

#[test]
fn a_failure_half_way_is_taken_back() {
    let folder = Folder::workspace(&["p1706"]);
    folder.write("testdata/blocked", "a file where the folder belongs");
    // Only Cargo, at the very end, finds that the new crate cannot inherit this.
    folder.write(
        "late/Cargo.toml",
        "[package]\nname = 'late'\n[dependencies]\ngone.workspace = true",
    );
    folder.write("late/src/main.rs", "");
    let before = folder.listing("");
    folder.judge(&["new", "blocked"]).exits(2).says("testdata/blocked");
    folder.judge(&["new", "late", "--template", "late"]).exits(2).says("gone");
    assert_eq!(folder.listing(""), before);
}

#[test]
#[ignore = "slow"]
fn stress_files_are_added_to_an_existing_problem_and_overwrite_nothing() {
    let folder = Folder::workspace(&[]);
    let manifest = "\u{feff}[package] # mine\r\nname = 'a'\nedition = '2024'\r\n";
    folder
        .add_problem("a", "", "fn main() {}")
        .write("crates/problems/a/Cargo.toml", manifest)
        .write("crates/problems/a/examples/a-naive.rs", "fn main() {} // mine");
    folder.judge(&["stress", "a"]).exits(2).says("new a --stress");
    folder.judge(&["new", "a", "--stress"]).exits(0).says("a-gen.rs");
    assert_eq!(folder.read("crates/problems/a/examples/a-naive.rs"), "fn main() {} // mine");
    assert_eq!(
        folder.read("crates/problems/a/Cargo.toml"),
        format!("{manifest}\r\n[dev-dependencies]\r\ncasegen.workspace = true\r\n")
    );
    folder.judge(&["stress", "a", "--rounds", "5"]).exits(0).says("no difference in 5 rounds");
}

#[test]
fn the_workspaces_lints_do_not_reach_a_new_crate() {
    let folder = Folder::workspace(&["p1706"]);
    folder.replace("Cargo.toml", "unsafe_code = \"warn\"", "unsafe_code = \"forbid\"");
    folder.judge(&["new", "a", "--for", "cses"]).exits(0);
    // The judge's edition, 2021, allows the reference that `println!` takes.
    folder.case("testdata/a/1", "", "8").write(
        "crates/problems/a/src/main.rs",
        "static mut LEAVES: u32 = 0;
         unsafe fn dfs(depth: u32) { if depth == 3 { LEAVES += 1 } else { dfs(depth + 1); dfs(depth + 1) } }
         fn main() { unsafe { dfs(0); println!(\"{}\", LEAVES) } }",
    );
    // Cargo would build judge-io too, which is bound by the lints.
    let manifest = folder.read("crates/problems/a/Cargo.toml");
    folder.write("crates/problems/a/Cargo.toml", manifest.split("[dependencies]").next().unwrap());
    assert_eq!(folder.cargo(&["run", "-pa"]).exits(0).stdout, "8\n");
    folder.judge(&["test", "a"]).exits(0);
}
