//! What LeetCode's editor is given.

use crate::support::{Folder, Run, judge_in, root};

#[test]
#[ignore = "slow"]
fn the_site_gets_what_its_editor_takes() {
    // One workspace, so that its libraries are built once.
    let folder = Folder::workspace(&["eight-queens"]);
    only_the_solution_and_what_it_needs(&folder);
    the_sites_types_may_be_extended_but_not_redefined(&folder);
}

fn only_the_solution_and_what_it_needs(folder: &Folder) {
    let source = r#"//! Depth.
#![allow(dead_code)]
use itertools::Itertools;
use leetcode::{ListNode, TreeNode, run};
use std::{cell::RefCell, io::Read, rc::Rc};

pub struct Solution;

fn depth(node: &Option<Rc<RefCell<TreeNode>>>) -> i32 {
    node.as_ref().map_or(0, |node| 1 + depth(&node.borrow().left).max(depth(&node.borrow().right)))
}

impl Solution {
    pub fn helper() {}
    pub fn mix(root: Option<Rc<RefCell<TreeNode>>>, head: Option<Box<leetcode::ListNode>>, out: &mut Vec<i32>) {
        *out = [depth(&root), head.unwrap_or(Box::new(ListNode::new(0))).val].into_iter().sorted().collect();
    }
}

fn banner() -> String { "only main wants this".into() }

fn main() {
    eprintln!("{}", banner());
    run(Solution::mix);
}
"#;
    let manifest = "[package.metadata.judge]\nsite = \"leetcode\"\n[dependencies]\nitertools.workspace = true\nleetcode.workspace = true";
    folder.add_problem("mix", manifest, source).case(
        "testdata/mix/1",
        "[1,null,2]\n[1]\n[]",
        "[1,2]",
    );
    for problem in ["mix", "eight-queens"] {
        let bundle = folder
            .judge(&["bundle", problem])
            .exits(0)
            .says("impl Solution")
            .says("cases passed")
            .stdout;
        for absent in [
            "fn main",
            "struct Solution",
            "struct TreeNode",
            "leetcode::",
            "proconio",
            "mod itertools",
            "#![",
            "//!",
            "banner",
            "Read",
        ] {
            assert!(!bundle.contains(absent), "{absent} in\n{bundle}");
        }
    }
    folder.judge(&["bundle", "eight-queens", "--for", "luogu"]).exits(1).says("never submitted");
}

fn the_sites_types_may_be_extended_but_not_redefined(folder: &Folder) {
    let manifest =
        "[package.metadata.judge]\nsite = \"leetcode\"\n[dependencies]\nleetcode.workspace = true";
    let main = "mod solution;\nleetcode::nodes!();\nstruct Solution;\nfn main() { leetcode::run(Solution::twice); }";
    let solution = "use crate::ListNode;
        use std::io::Write;
        impl ListNode { fn again(self) -> Self { Self { val: self.val, next: Some(Box::new(self)) } } }
        impl crate::Solution {
            pub fn twice(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
                write!(Vec::new(), \"x\").ok().and(head).map(|node| Box::new(node.again()))
            }
        }";
    folder
        .add_problem("a", manifest, main)
        .write("crates/problems/a/src/solution.rs", solution)
        .case("testdata/a/1", "[1,2]", "[1,1,2]");
    assert!(!folder.judge(&["bundle", "a"]).exits(0).says("1 of 1").stdout.contains("nodes!"));
    folder.replace(
        "crates/problems/a/src/main.rs",
        "leetcode::nodes!();",
        "struct TreeNode { count: i32 }",
    );
    folder.judge(&["bundle", "a"]).exits(1).says("rename yours");
}

#[test]
#[ignore = "slow"]
fn a_design_problem_is_its_struct() {
    let bundle = Run::of(&mut judge_in(root(), &["bundle", "lc211"]), "")
        .exits(0)
        .says("cases passed")
        .stdout;
    for present in ["struct WordDictionary", "fn new", "fn add_word", "fn search"] {
        assert!(bundle.contains(present), "no {present} in\n{bundle}");
    }
    for absent in ["fn main", "leetcode::", "design!", "mod "] {
        assert!(!bundle.contains(absent), "{absent} in\n{bundle}");
    }
}
