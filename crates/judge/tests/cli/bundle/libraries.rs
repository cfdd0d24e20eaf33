//! The user's own libraries behave in a bundle as they do under Cargo.

use super::{add_library, package, passes};
use crate::support::Folder;

#[test]
fn code_that_acts_without_being_named_stays() {
    let folder = package("2024", &["hidden", "counting"]);
    let hidden = r#"pub struct A;
        const _: () = { impl Drop for A { fn drop(&mut self) { print!("a") } } };
        pub struct B;
        macro_rules! finish { () => { mod m { impl Drop for super::B { fn drop(&mut self) { print!("b") } } } } }
        finish!();
        pub struct C;
        pub trait ByValue { fn name(self) -> &'static str; }
        impl ByValue for C { fn name(self) -> &'static str { "value" } }
        pub trait ByReference { fn name(self) -> &'static str; }
        impl ByReference for &C { fn name(self) -> &'static str { "reference" } }
        pub mod prelude { pub use crate::ByValue as _; }
        pub fn never_called() {}"#;
    let counting = "use std::alloc::*;
        use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
        static USED: AtomicBool = AtomicBool::new(false);
        struct Counting;
        unsafe impl GlobalAlloc for Counting {
            unsafe fn alloc(&self, layout: Layout) -> *mut u8 { USED.store(true, Relaxed); System.alloc(layout) }
            unsafe fn dealloc(&self, at: *mut u8, layout: Layout) { System.dealloc(at, layout) }
        }
        #[global_allocator] static ALLOCATOR: Counting = Counting;
        pub fn used() -> bool { USED.load(Relaxed) }";
    add_library(&folder, "hidden", "2024", hidden);
    add_library(&folder, "counting", "2021", counting);
    let main = r#"use hidden::{ByReference, prelude::*};
        fn main() { drop((hidden::A, hidden::B)); print!(" {} {}", hidden::C.name(), counting::used()); }"#;
    folder.write("src/main.rs", main);
    assert!(
        !passes(&folder, "src/main.rs", "luogu", "ab value true").stdout.contains("never_called")
    );
}

#[test]
fn a_module_or_a_function_may_be_named_like_a_dependency() {
    let folder = package("2024", &["gcd", "dsu"]);
    add_library(
        &folder,
        "gcd",
        "2024",
        "pub fn gcd(a: u32, b: u32) -> u32 { if b == 0 { a } else { gcd(b, a % b) } }",
    );
    add_library(&folder, "dsu", "2024", "pub mod dsu { pub const SIZE: u32 = 3; }");
    let main = r#"mod gcd { pub fn w() -> u32 { gcd::gcd(4, 6) } }
        use ::dsu::dsu;
        fn main() { print!("{} {} {}", gcd::w(), dsu::SIZE, ::gcd::gcd(5, 10)); }"#;
    folder.write("src/main.rs", main);
    passes(&folder, "src/main.rs", "luogu", "2 3 5");
}

#[test]
fn older_editions_get_rustcs_fixes() {
    let folder = package("2021", &["old", "older"]);
    let old = r#"extern "C" { fn abs(value: i32) -> i32; }
        static mut CALLS: Vec<u8> = Vec::new();
        pub fn size(value: i32) -> i32 { unsafe { CALLS.push(0); abs(value) } }
        pub fn firsts(pairs: &[(u8, u8)]) -> u8 { pairs.iter().map(|(ref a, _)| *a).sum() }
        pub fn indices(list: &Vec<u8>) -> impl Iterator<Item = usize> { 0..list.len() }
        pub fn width(list: Box<[u8]>) -> usize { list.into_iter().map(|item| size_of_val(&item)).sum() }
        pub fn gen() -> u32 { older::outer() }
        #[cfg(debug_assertions)] #[macro_export] macro_rules! show { () => { print!("debug") } }
        #[cfg(not(debug_assertions))] #[macro_export] macro_rules! show { () => { print!("{}", $crate::gen()) } }"#;
    add_library(&folder, "old", "2021", old);
    folder.replace("old/Cargo.toml", "[dependencies]", "[dependencies]\nolder.path = '../older'");
    let older = "mod a { use b::inner; pub fn go() -> u32 { inner() + ::b::inner() } }
        mod b { pub fn inner() -> u32 { match 2 { 0...1 => 0, _ => 3 } } }
        pub fn outer() -> u32 { a::go() }";
    add_library(&folder, "older", "2015", older);
    let main = r#"#!/usr/bin/env rust-script
        fn main() {
            let mut list = vec![0; 2];
            for index in old::indices(&list) { list[index] = 1; }
            let own: usize = Box::<[u8]>::from([1]).into_iter().map(|item| size_of_val(&item)).sum();
            print!("{} {} {list:?} {} {own} ", old::size(-4), old::firsts(&[(1, 0), (2, 0)]), old::width([1].into()));
            old::show!();
        }"#;
    folder.write("src/main.rs", main);
    let pointer = size_of::<&u8>();
    let checked =
        passes(&folder, "src/main.rs", "luogu", &format!("4 3 [1, 1] {pointer} {pointer} 6"));
    assert!(checked.stdout == folder.judge(&["bundle", "src/main.rs", "--no-verify"]).stdout);
    folder.judge(&["bundle", "src/main.rs", "-o", "old/src/lib.rs"]).exits(2);
}

#[test]
#[ignore = "slow"]
fn features_and_cfgs_are_the_solutions_own() {
    let folder = Folder::workspace(&[]);
    let library = r#"pub fn name() -> &'static str { if cfg!(feature = "loud") { "LOUD" } else { "quiet" } }
        #[cfg(scripted)] pub const N: u8 = 1;
        #[cfg(not(scripted))] pub const N: u8 = 2;"#;
    add_library(&folder, "voice", "2024", library);
    folder.replace(
        "voice/Cargo.toml",
        "[dependencies]",
        "rust-version = '1.90'\n[features]\nloud = []",
    );
    folder.write("voice/build.rs", "fn main() { println!(\"cargo:rustc-cfg=scripted\") }");
    let main = "fn main() { print!(\"{} {}\", voice::name(), voice::N) }";
    let uses = "[dependencies.voice]\npath = '../../../voice'\n";
    folder.add_problem("a", uses, main).add_problem(
        "b",
        &format!("{uses}features = ['loud']"),
        main,
    );
    passes(&folder, "a", "codeforces", "quiet 1")
        .says("voice asks for Rust 1.90, and codeforces has 1.89");
    passes(&folder, "b", "codeforces", "LOUD 1");
}

#[test]
fn a_cut_that_goes_too_far_is_tried_again() {
    let folder = package("2024", &["calls"]);
    // Nothing spells `.name(`, so the first try loses the method.
    let library = r#"pub struct T;
        impl T { pub fn name(&self) -> &'static str { "own" } }
        #[macro_export] macro_rules! join { ($a:tt, $b:tt, $c:tt) => { $crate::T $a $b $c } }"#;
    add_library(&folder, "calls", "2024", library);
    folder.write("src/main.rs", r#"fn main() { print!("{}", calls::join!(., name, ())) }"#);
    folder.case("cases/1", "", "own");
    folder
        .judge(&["bundle", "src/main.rs", "--dir", "cases"])
        .exits(0)
        .says("a smaller file failed");
}

#[test]
fn a_name_is_the_same_however_it_is_escaped() {
    let folder = package("2024", &["names"]);
    let library = "pub mod gen;
        pub struct List(pub Vec<u8>);
        impl List { pub fn r#len(&self) -> usize { gen::r#type() } }
        impl std::ops::Deref for List { type Target = [u8]; fn deref(&self) -> &[u8] { &self.0 } }";
    add_library(&folder, "names", "2021", library);
    folder.write("names/src/gen.rs", "pub fn r#type() -> usize { 7 }");
    folder.write("src/main.rs", r#"fn main() { print!("{}", names::List(vec![]).len()) }"#);
    passes(&folder, "src/main.rs", "luogu", "7");
}

#[test]
fn a_solutions_macro_reaches_only_what_is_expanded_in_the_solution() {
    let folder = package("2024", &[]);
    let library = "macro_rules! private { () => { vec![1][0] } }
        #[macro_export] #[allow(unused)] macro_rules! public { () => { vec![2][0] } }
        pub fn f() -> u8 { private!() }";
    let main = r#"macro_rules! vec { ($x:expr) => { [9] } }
        fn main() { print!("{} {}", mine::f(), mine::public!()) }"#;
    folder.write("src/lib.rs", library).write("src/main.rs", main);
    let run = passes(&folder, "src/main.rs", "luogu", "1 9");
    assert!(!run.stderr.contains("other people's code"), "{}", run.stderr);
}

#[test]
fn a_solutions_macro_stays_out_of_a_library_that_exports_or_hides_one() {
    let folder = package("2024", &[]);
    let library = "mod apart { macro_rules! vec { () => { 0 } } }
        #[macro_export] macro_rules! public { () => { vec![2][0] } }
        pub fn f() -> u8 { vec![1][0] + public!() }";
    let main = r#"//! A heading.
        #![forbid(unsafe_code)]
        macro_rules! vec { ($x:expr) => { [9] } }
        fn main() { print!("{} {}", mine::f(), vec![0][0]) }"#;
    folder.write("src/lib.rs", library).write("src/main.rs", main);
    assert!(passes(&folder, "src/main.rs", "luogu", "3 9").stdout.starts_with("//! A heading."));
}

#[test]
fn a_type_in_an_inner_block_does_not_hide_its_namesakes_drop() {
    let folder = package("2024", &[]);
    let library = r#"pub struct L;
        fn _g() { fn _h() { struct L; } impl Drop for L { fn drop(&mut self) { print!("L") } } }"#;
    folder.write("src/lib.rs", library).write("src/main.rs", "fn main() { let _l = mine::L; }");
    passes(&folder, "src/main.rs", "luogu", "L");
}

#[test]
fn a_lone_files_library_is_pruned_and_is_its_authors_own() {
    let folder = Folder::new();
    add_library(&folder, "algo", "2024", "pub fn one() -> u8 { 1 }\npub fn never_called() {}");
    folder.write("judge.toml", "libraries = ['algo']");
    folder.write("round/a.rs", "fn main() { print!(\"{}\", algo::one()) }");
    let run = passes(&folder, "round/a.rs", "luogu", "1").says("    pub fn one() -> u8");
    assert!(!run.stdout.contains("never_called") && !run.stderr.contains("warning"), "{run:?}");
}

#[test]
fn a_name_that_becomes_text_keeps_its_spelling_or_is_refused() {
    let folder = package("2021", &[]);
    let main = "fn main() { let gen = 1; print!(\"{gen} {}\", stringify!(gen)) }";
    passes(folder.write("src/main.rs", main), "src/main.rs", "luogu", "1 gen");
    let main =
        "macro_rules! show { ($name:ident) => { print!(\"{} {}\", stringify!($name), $name) } }
        fn main() { let gen = 1; show!(gen) }";
    let run = folder.write("src/main.rs", main).judge(&["bundle", "src/main.rs", "--no-verify"]);
    run.exits(1).says("src/main.rs:2").says("`show!` may turn `gen` into text");
}
