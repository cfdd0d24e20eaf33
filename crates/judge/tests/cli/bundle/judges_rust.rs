//! A file that the judge's older Rust would not compile is refused.

use crate::support::{Folder, Run};

const NEWER_CODE: [&str; 17] = [
    "let _ = c\"a\";",
    "let _: [Vec<u8>; 2] = [const { Vec::new() }; 2];",
    "fn _f(_: impl Iterator<Item: Copy>) {}",
    "assert!(matches!(1, 0..2));",
    "print!(\"{}\", size_of::<u8>());",
    "#[expect(unused)] let a = 0;",
    "let _ = &raw const a;",
    "fn _g() -> impl Copy + use<> {}",
    "unsafe extern \"C\" {}",
    "const fn _h(_: &mut u8) {}",
    "let _: (Vec<u8>, Vec<u8>) = [(a, a)].into_iter().collect();",
    "for _ in Box::<[u8]>::from([a]) {}",
    "for _ in &Box::<[u8]>::from([a]) {}",
    "for _ in &mut Box::<[u8]>::from([a]) {}",
    "vec![a].extend(Box::<[u8]>::from([a]));",
    "let _: Box<str> = \"汉\".chars().collect();",
    "let _ = String::try_from(vec![0u8]);",
];

fn bundle(folder: &Folder, body: &str) -> Run {
    let source = format!("use proconio::input;\nfn main() {{\ninput! {{ a: u8 }}\n{body}\n}}");
    folder.write("a.rs", source).judge(&["bundle", "a.rs", "--for", "cses"])
}

#[test]
#[ignore = "slow"]
fn newer_syntax_is_refused_with_its_line() {
    let folder = Folder::new();
    for code in ["let _ = [const { 0 }; 2];", "assert!(matches!(a, 0..2));", "size_of::<u8>();"] {
        bundle(&folder, code).exits(1).says("cses has Rust 1.75").says("a.rs:4: ").says(code);
    }
    let old = "use std::mem::size_of; print!(\"{}\", size_of::<u8>()); let (0..=1 | 2..) = a;
        thread_local!(static A: u8 = const { 0 });";
    bundle(&folder, old).exits(0);
}

#[test]
#[ignore = "slow"]
fn a_newer_impl_is_refused_and_a_pass_claims_no_more_than_was_checked() {
    let (folder, boxed) = (Folder::new(), "let b = Box::<[u8]>::from([a]); /* 汉 */");
    bundle(&folder, &format!("{boxed} for _ in b {{}}")).exits(1).says("a.rs:4: ");
    let old = "for _ in b.into_iter() {} b.iter().map(drop).collect::<()>();";
    let said = bundle(&folder, &format!("{boxed} {old}")).exits(0).stderr;
    let claims = ["compiles on 1.75", "only linted for 1.75", "NOT checked for 1.75"];
    assert!(claims.iter().any(|claim| said.lines().last().unwrap().contains(claim)), "{said}");
}

#[test]
#[ignore = "slow, and needs RUSTC_1_75"]
fn what_only_looks_like_newer_code_is_not_refused() {
    let (folder, rustc) = (Folder::new(), std::env::var("RUSTC_1_75").expect("set RUSTC_1_75"));
    let old = "trait Root: Sized { fn isqrt(self) -> Self { self } } impl Root for u8 {}
        let _ = (a.isqrt(), u8::isqrt(a));
        struct Own; impl FromIterator<Own> for (Own, Own) {
            fn from_iter<I: IntoIterator<Item = Own>>(_: I) -> Self { (Own, Own) }
        }
        let _: (Own, Own) = [Own].into_iter().collect();
        for _ in Box::<[u8]>::from([a]).into_iter( ) {}
        #[cfg(debug_assertions)] print!(\"{}\", size_of::<u8>());
        #[cfg(target_os = \"none\")] #[expect(unused)] const fn f(_: &mut u8) { let (..2 | 2..) = 1; }";
    bundle(&folder, old).exits(0);
    folder.judge(&["bundle", "a.rs", "--for", "cses", "--rustc", &rustc]).exits(0);
    for code in
        ["#[cfg(debug_assertions)] c\"a\";", "#[cfg(not(debug_assertions))] size_of::<u8>();"]
    {
        bundle(&folder, code).exits(1).says("a.rs:4: ");
    }
}

#[test]
fn a_nightly_feature_is_refused_though_the_local_compiler_takes_it() {
    let folder = Folder::new();
    folder.write("a.rs", "#![feature(never_type)]\nfn main() {}");
    let mut bundle = folder.command(&["bundle", "a.rs"]);
    Run::of(bundle.env("RUSTC_BOOTSTRAP", "1"), "").exits(1).says("#![feature");
}

#[test]
#[ignore = "needs Clippy, or Rust 1.75 from rustup"]
fn a_newer_method_is_refused_with_its_line() {
    let folder = Folder::new();
    let run = bundle(&folder, "print!(\"{}\", [a].is_sorted());").exits(1);
    assert_eq!(run.says("cses has Rust 1.75").says("a.rs:4: ").says("is_sorted").stdout, "");
    folder.judge(&["bundle", "a.rs", "--for", "codeforces"]).exits(0);
}

#[test]
#[ignore = "needs RUSTC_1_75"]
fn what_is_taken_for_newer_code_does_fail_on_the_old_compiler() {
    let (folder, rustc) = (Folder::new(), std::env::var("RUSTC_1_75").expect("set RUSTC_1_75"));
    for code in NEWER_CODE {
        let mut rustc = std::process::Command::new(&rustc);
        rustc.args(["-", "--edition=2021", "--emit=metadata", "--out-dir"]).arg(folder.path(""));
        Run::of(&mut rustc, format!("fn main() {{ let a = 0; {code} }}")).exits(1);
        bundle(&folder, code).exits(1).says("a.rs:4: ");
    }
}
