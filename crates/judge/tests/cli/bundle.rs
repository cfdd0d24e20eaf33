//! `judge bundle`: what the file holds, and what is refused.

use crate::support::{Folder, Run};
use std::process::Command;

const PROCONIO: &str = "[dependencies]\nproconio.workspace = true\n";

#[test]
fn the_solution_comes_first_and_no_tracing_remains() {
    let folder = Folder::workspace(&["p1706"]);
    let run =
        folder.judge(&["bundle", "p1706"]).exits(0).says("p1706 for luogu").says("cases passed");
    assert_eq!(run.stderr.lines().count(), 1);
    let (source, bundle) = (folder.read("crates/problems/p1706/src/main.rs"), run.stdout);
    assert!(bundle.starts_with(&source[..source.find("\n    fn candidates").unwrap()]));
    assert!(bundle.len() <= 20_000, "{} bytes", bundle.len());
    for absent in ["trace", "why_cut", "candidates", "fn picture", "fn each_deep"] {
        assert!(!bundle.contains(absent), "{absent}");
    }
    let at = |text: &str| bundle.find(text).unwrap_or_else(|| panic!("no {text}"));
    assert!(
        at("fn main") < at("mod backtrack {") && at("mod judge_io {") < at("Copyright statiolake")
    );

    // The same bytes from another place, and from a file saved by Windows.
    let other = Folder::workspace(&["p1706"]);
    other.write(
        "crates/problems/p1706/src/main.rs",
        format!("\u{feff}{}", source.replace('\n', "\r\n")),
    );
    assert_eq!(
        other.judge(&["bundle", "p1706", "--no-verify", "-o", "1706.a.rs"]).exits(0).stdout,
        ""
    );
    assert_eq!(other.read("1706.a.rs"), bundle);
    other.judge(&["bundle", "p1706", "--for", "cses"]).exits(0).says("newer than the judge's 1.75");
}

#[test]
fn module_files_are_inlined_and_tests_dropped() {
    let folder = Folder::workspace(&[]);
    let main = "mod a;\n#[path = \"other place.rs\"]\nmod c;\nfn main() { print!(\"{}\", a::b::B + c::d::D + m::read()); }\n";
    folder.add_problem("m", PROCONIO, main).case("testdata/m/1", "4", "7");
    folder
        .write("crates/problems/m/src/lib.rs", "pub fn read() -> u8 { proconio::read_value!(u8) }");
    folder.write(
        "crates/problems/m/src/a.rs",
        "// about a\npub mod b;\n\n#[cfg(test)]\nmod tests { fn secret() {} }\n",
    );
    folder.write("crates/problems/m/src/a/b/mod.rs", "pub const B: u8 = 1; // one");
    folder
        .write("crates/problems/m/src/other place.rs", "pub mod d;")
        .write("crates/problems/m/src/d.rs", "pub const D: u8 = 2;");
    let bundle = folder
        .judge(&["bundle", "m"])
        .exits(0)
        .says("1 of 1 cases passed")
        .says("// about a")
        .says("// one")
        .stdout;
    assert!(!bundle.contains("secret"));
}

#[test]
fn leetcode_gets_only_the_solution_and_what_it_needs() {
    let folder = Folder::workspace(&["eight-queens"]);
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

#[test]
fn a_leetcode_solution_may_extend_the_sites_types_but_not_redefine_them() {
    let folder = Folder::workspace(&[]);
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
fn methods_that_only_share_a_name_with_itertools_do_not_break_the_size_limit() {
    let folder = Folder::workspace(&[]);
    let source = "use itertools::Itertools;
        struct Sets;
        impl Sets { fn merge(&self) {} fn merge_join_by(&self) {} fn powerset(&self) {} fn kmerge(&self) {} }
        fn main() {
            (Sets.merge(), Sets.merge_join_by(), Sets.powerset(), Sets.kmerge(), [1].chunks(1), vec![1].dedup());
            println!(\"{}\", (0..proconio::read_value!(u8)).permutations(2).tuple_windows::<(_, _)>().count());
        }";
    folder.add_problem("a", &format!("{PROCONIO}itertools.workspace = true"), source).case(
        "testdata/a/1",
        "3",
        "5",
    );
    folder.judge(&["bundle", "a", "--no-verify"]).exits(0).says("too large");
    assert!(!folder.judge(&["bundle", "a"]).exits(0).says("1 of 1").stdout.contains("mod either"));
}

#[test]
fn an_older_library_with_debug_macros_and_another_crate_are_inlined() {
    let folder = Folder::workspace(&[]);
    folder.write("mine/Cargo.toml", "[package]\nname = \"mine\"\nedition = \"2021\"");
    let library = "#[cfg(debug_assertions)] #[macro_export] macro_rules! show { () => { print!(\"debug\") } }
        #[cfg(not(debug_assertions))] #[macro_export] macro_rules! show { () => { print!(\"{}\", $crate::one()) } }
        pub fn gen() -> u32 { 1 }
        pub fn one() -> u32 { gen() }";
    let main = "#!/usr/bin/env rust-script\nfn main() { mine::show!(); print!(\"{}\", fastrand::Rng::with_seed(1).u32(7..8)); }";
    let manifest = "[dependencies]\nmine.path = \"../../../mine\"\nfastrand.workspace = true";
    folder.write("mine/src/lib.rs", library).add_problem("a", manifest, main).case(
        "testdata/a/1",
        "",
        "17",
    );
    let proved = folder.judge(&["bundle", "a"]).exits(0).says("1 of 1").stdout;
    assert!(proved == folder.judge(&["bundle", "a", "--no-verify"]).stdout);
    folder.judge(&["bundle", "a", "-o", "mine/src/lib.rs"]).exits(2);
}

#[test]
fn a_failed_proof_prints_nothing_and_keeps_the_old_file() {
    let folder = Folder::workspace(&[]);
    folder.write("out.rs", "old").case("testdata/a/1", "", "1");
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
        assert_eq!(
            folder.judge(&[&["bundle", "a"], flags].concat()).exits(1).says(cause).stdout,
            ""
        );
        folder.judge(&[&["bundle", "a", "-o", "out.rs"], flags].concat()).exits(1);
        assert_eq!(folder.read("out.rs"), "old");
    }
}

#[test]
fn what_cannot_be_inlined_is_named() {
    let folder = Folder::workspace(&[]);
    let library = |name: &str, rest: &str| {
        folder.write(
            &format!("crates/libs/{name}/Cargo.toml"),
            format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n{rest}"),
        );
        folder.write(&format!("crates/libs/{name}/src/lib.rs"), "");
    };
    library("magic", "[lib]\nproc-macro = true");
    library("scripted", "");
    folder.write("crates/libs/scripted/build.rs", "fn main() {}");
    let manifest = "[dependencies]\nmagic.path = \"../../libs/magic\"\nscripted.path = \"../../libs/scripted\"";

    folder
        .add_problem("a", manifest, "use magic::*; fn main() {}")
        .judge(&["bundle", "a"])
        .exits(1)
        .says("`magic` is a procedural macro");
    folder
        .add_problem("a", manifest, "use scripted::*; fn main() {}")
        .judge(&["bundle", "a"])
        .exits(1)
        .says("`scripted` has a build script");
    folder
        .add_problem("a", manifest, "fn main() {}")
        .judge(&["bundle", "a"])
        .exits(0)
        .says("NOT run");
}

#[test]
fn a_library_that_is_too_new_for_the_judge_is_named() {
    let folder = Folder::workspace(&["p1706"]);
    let bundle = || folder.judge(&["bundle", "p1706", "--for", "cses", "--no-verify"]).exits(0);
    assert!(!bundle().stderr.contains("warning"));
    folder.replace("crates/libs/backtrack/Cargo.toml", "1.75", "1.80");
    bundle().says("backtrack asks for Rust 1.80.0, and cses has 1.75");
}

#[test]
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
}
