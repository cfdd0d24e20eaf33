use super::{Pruner, Pruning, Start, Unused};
use crate::tools::bundle::crates::{Crate, Linkage, Origin};
use crate::tools::bundle::link;

/// What is left of a third party's `library`, which `main` knows as `lib`.
fn prune_with(pruning: &Pruning, main: &str, library: &str) -> String {
    let mut solution = Crate::new("a", Origin::Solution, main.to_owned());
    solution.dependencies.insert("lib".to_owned(), Linkage::Inlined(1));
    let lib = Crate::new("lib", Origin::ThirdParty, library.to_owned());
    let mut crates = [solution, lib];
    link::link(&mut crates).unwrap();
    let pruner = Pruner::new(&crates, Start::WholeSolution).unwrap();
    pruner.prune(pruning).texts.remove(1).unwrap_or_default()
}

/// In `library`, every name with `kept` in it must stay, and every one with `gone` must go.
#[track_caller]
fn assert_prunes(main: &str, library: &str) {
    let left = prune_with(&Pruning::Fine, &format!("fn main() {{ {main} }}"), library);
    let count = |text: &str, word: &str| text.to_lowercase().matches(word).count();
    assert!(count(library, "kept") + count(library, "gone") > 0);
    assert_eq!((count(&left, "kept"), count(&left, "gone")), (count(library, "kept"), 0), "{left}");
}

#[test]
fn functions_are_followed_through_modules_and_imports() {
    assert_prunes(
        "lib::f();",
        "pub use a::{f, gone};
         mod a { use crate::b::*; pub fn f() { kept() } pub fn gone() {} }
         mod b { pub fn kept() {} } mod c { pub fn f() { \"gone\"; } }",
    );
}

#[test]
fn a_method_needs_its_type_and_its_name() {
    assert_prunes(
        "lib::A.go();",
        "pub struct A; impl A { pub fn go(&self) { \"kept\"; } pub fn gone(&self) {} }
         pub struct Gone; impl Gone { pub fn go(&self) {} } impl Drop for Gone { fn drop(&mut self) {} }",
    );
}

#[test]
fn a_name_in_a_format_string_is_a_use() {
    assert_prunes(
        "lib::f();",
        "const KEPT: u8 = 1; const GONE: u8 = 2; pub fn f() { print!(\"{KEPT}\") }",
    );
}

#[test]
fn an_impl_stays_wherever_it_is_hidden() {
    for hidden in [
        "impl Drop for T { fn drop(&mut self) { kept() } }",
        "const _: () = { impl Drop for T { fn drop(&mut self) { kept() } } };",
        "fn never_called() { impl Drop for T { fn drop(&mut self) { kept() } } }",
        "type Same = T; impl Drop for Same { fn drop(&mut self) { kept() } }",
        "macro_rules! m { () => { mod m { impl Drop for super::T { fn drop(&mut self) { super::kept() } } } } } m!();",
        "macro_rules! m { ($t:ty) => { impl Drop for $t { fn drop(&mut self) { kept() } } } } fn never_called() { m!(T); }",
        "#[cfg(unix)] macro_rules! m { () => { impl Drop for T { fn drop(&mut self) { kept() } } } } m!();",
    ] {
        assert_prunes("lib::T;", &format!("pub struct T; fn kept() {{}} fn gone() {{}} {hidden}"));
    }
}

#[test]
fn what_acts_without_a_name_stays_though_nothing_else_of_its_crate_does() {
    for acting in [
        "#[global_allocator] static A: Kept = Kept;",
        "#[unsafe(no_mangle)] fn hook() { Kept; }",
        "macro_rules! m { () => { #[global_allocator] static A: Kept = Kept; } } m!();",
    ] {
        assert_prunes("", &format!("struct Kept; fn gone() {{}} {acting}"));
    }
}

#[test]
fn a_trait_that_comes_in_without_a_name_stays() {
    assert_prunes(
        "use lib::prelude::*; use lib::OnReference; 1u8.go();",
        "pub trait Kept { fn go(self); } impl Kept for u8 { fn go(self) {} }
         pub trait OnReference { fn go(self); } impl OnReference for &u8 { fn go(self) {} }
         pub trait Gone { fn other(self); }
         pub mod prelude { pub use crate::Kept as _; pub use crate::Gone as _; }",
    );
}

#[test]
fn a_macro_call_goes_with_all_that_it_makes() {
    assert_prunes(
        "lib::kept();",
        "macro_rules! make { ($($name:ident),*) => { $(pub fn $name() {})* } }
         make!(kept, kept_too); make!(gone);",
    );
}

#[test]
fn a_macro_that_defines_another_is_looked_through() {
    assert_prunes(
        "lib::kept();",
        "pub fn kept() {}
         macro_rules! make { ($name:ident) => { fn $name() { macro_rules! inner { ($x:tt) => { $x } } } } }
         make!(gone);",
    );
}

#[test]
fn an_impl_for_a_functions_own_type_goes_with_the_function() {
    assert_prunes(
        "lib::kept();",
        "pub fn kept() {} pub trait T {}
         macro_rules! new_type { ($name:ident) => { enum $name {} impl T for $name {} } }
         pub fn gone() { new_type!(A); } pub fn gone_too() { struct B; impl T for B {} }",
    );
}

#[test]
fn a_macro_that_grows_without_end_is_kept() {
    assert_prunes(
        "lib::f();",
        "pub fn f() {} macro_rules! kept { ($($t:tt)*) => { kept!($($t)* x); } } kept!();",
    );
}

const TRAIT: &str = "pub trait T { fn merge(&self) {} fn join(&self) {} } pub fn spare() {}";

#[test]
fn the_compilers_word_removes_a_method_that_only_shares_a_name() {
    let main = "use lib::T; fn main() { sets.merge(); x.join(); }";
    assert!(prune_with(&Pruning::Fine, main, TRAIT).contains("fn merge"));
    let unused = vec![Unused { owner: 1, name: "T".into(), method: Some("merge".into()) }];
    let left = prune_with(&Pruning::Lean { unused, floats: true }, main, TRAIT);
    assert!(!left.contains("fn merge") && left.contains("fn join"), "{left}");
}

#[test]
fn each_fallback_keeps_more_and_the_last_keeps_all() {
    let left = |pruning| prune_with(&pruning, "use lib::T; fn main() { call!(merge); }", TRAIT);
    assert!(!left(Pruning::Fine).contains("merge"));
    assert!(left(Pruning::Coarse).contains("merge") && !left(Pruning::Coarse).contains("spare"));
    assert_eq!(left(Pruning::None), TRAIT);
    assert_eq!(prune_with(&Pruning::None, "fn main() {}", TRAIT), TRAIT);
}
