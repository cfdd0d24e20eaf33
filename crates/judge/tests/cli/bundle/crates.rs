//! Other people's crates: imported where the judge has them, and inlined or refused elsewhere.

use super::{package, passes};
use crate::support::Folder;

/// A comment's words, whatever its lines.
fn words(text: &str) -> String {
    text.split_whitespace().filter(|word| *word != "//").collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "slow"]
fn a_slices_join_brings_in_no_itertools() {
    let source = r#"use itertools::Itertools;
        fn main() { print!("{} {}", ["a", "b"].join("+"), [1].contains(&1)) }"#;
    let run = passes(Folder::new().write("a.rs", source), "a.rs", "luogu", "a+b true");
    assert!(!run.stdout.contains("itertools") && !run.stderr.contains("warning"), "{run:?}");
}

#[test]
#[ignore = "slow"]
fn an_import_that_nothing_uses_brings_no_crate_in() {
    let folder = Folder::new();
    let source = "// Mine.\nuse itertools::{Itertools, iproduct};\nfn main() { print!(\"{}\", [1].get(0).unwrap()) }\n";
    let run = passes(folder.write("a.rs", source), "a.rs", "luogu", "1");
    assert!(run.stdout.starts_with("// Mine.\nfn main") && !run.stdout.contains("itertools"));
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
}

#[test]
#[ignore = "slow"]
fn a_method_that_only_shares_a_name_with_itertools_costs_nothing() {
    let folder = Folder::new();
    let source = r#"use itertools::Itertools;
        struct Sets;
        impl Sets { fn merge(&self) {} fn merge_join_by(&self) {} fn powerset(&self) {} fn kmerge(&self) {} }
        fn never_called() { (0..1).sorted(); }
        fn main() {
            (Sets.merge(), Sets.merge_join_by(), Sets.powerset(), Sets.kmerge(), [1].chunks(1), vec![1].dedup());
            let source = proconio::source::once::OnceSource::from("4");
            println!("{}", (0..proconio::read_value!(from source, u8)).join(" "));
        }"#;
    let run = passes(folder.write("a.rs", source), "a.rs", "luogu", "0 1 2 3");
    let bundle = run.says("forbid other people's code").stdout;
    assert!(bundle.len() < 30_000 && !bundle.contains("mod either"), "{bundle}");

    // proconio ships no licence file, and the two crates have the same terms.
    let notices = words(&bundle);
    for once in [
        "Permission is hereby granted",
        "DEALINGS IN THE SOFTWARE.",
        "Copyright (c) 2015",
        "Copyright statiolake",
        "apply here too",
    ] {
        assert_eq!(notices.matches(once).count(), 1, "{once}");
    }
}

const SMALL_CRATES: &str = r#"#[macro_use] extern crate maplit;
use superslice::Ext;
lazy_static::lazy_static! { static ref SORTED: Vec<u8> = vec![1, 3, 3, 5]; }
fn main() {
    let set: rustc_hash::FxHashSet<u8> = SORTED.iter().copied().collect();
    print!("{} {} {:?}", SORTED.upper_bound(&3), set.len(), btreemap! { 2 => 1, 1 => 2 });
}
"#;

const NUMBERS: &str = r#"use num_integer::{Integer, Roots};
use num_traits::{One, pow};
fn main() {
    proconio::input! { n: i64 }
    print!("{} {} {} {}", n.lcm(&6), 99u64.sqrt(), pow(n, 3), i32::one());
}
"#;

const LIBRARY: &str = r#"use ac_library::{Dsu, Max, ModInt998244353 as Mint, Segtree};
fn main() {
    proconio::input! { n: usize }
    let (mut sets, mut tree) = (Dsu::new(n), Segtree::<Max<i64>>::new(n));
    (sets.merge(0, 1), tree.set(1, 7));
    print!("{} {} {}", sets.size(0), tree.prod(..), Mint::new(1) / 2);
}
"#;

#[test]
#[ignore = "slow"]
fn atcoders_crates_stay_imports_there_and_fit_elsewhere() {
    let folder = Folder::new();
    let float = "fn main() { print!(\"{}\", num_traits::abs(-1.5)) }\n";
    for (source, answer) in [
        (SMALL_CRATES, "3 3 {1: 2, 2: 1}"),
        (NUMBERS, "12 9 64 1"),
        (float, "1.5"),
        (LIBRARY, "2 7 499122177"),
    ] {
        passes(folder.write("a.rs", source), "a.rs", "luogu", answer);
        let imports = folder.judge(&["bundle", "a.rs", "--for", "atcoder", "--no-verify"]);
        assert_eq!(imports.exits(0).stdout, source);
    }
    let bundle = folder.judge(&["bundle", "a.rs", "--no-verify"]).exits(0).stdout;
    assert!(!bundle.contains("fn convolution"));
    let at = |text: &str| words(&bundle).find(text).unwrap_or_else(|| panic!("no {text}"));
    assert!(at("CC0 1.0 Universal") < at("Copyright and Related Rights. A Work made"));
    assert!(at("A Work made") < at("respect to this CC0 or use of the Work."));
    passes(folder.write("a.rs", SMALL_CRATES), "a.rs", "atcoder", "3 3 {1: 2, 2: 1}");
}

#[test]
#[ignore = "slow"]
fn a_crate_that_cannot_fit_is_refused_with_its_size() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { print!(\"{}\", num_bigint::BigUint::from(2u8).pow(99)) }");
    let said = folder.judge(&["bundle", "a.rs"]).exits(1).says("over the limit of 50000").stderr;
    let size = said.lines().find_map(|line| line.strip_suffix("  num-bigint")).unwrap();
    assert!(size.trim().parse::<usize>().unwrap() > 50_000);
}

#[test]
#[ignore = "slow"]
fn a_version_that_the_judge_lacks_is_inlined_or_named() {
    let folder = package("2021", &[]);
    folder.replace(
        "Cargo.toml",
        "[dependencies]",
        "[dependencies]\nitertools = '=0.11.0'\nrand = '=0.9.2'",
    );
    folder.write("src/main.rs", "fn main() { print!(\"{}\", itertools::join(1..3, \"-\")) }");
    passes(&folder, "src/main.rs", "atcoder", "1-2").says("// itertools 0.11.0");
    folder.write("src/main.rs", "fn main() { print!(\"{}\", rand::random_range(1..2)) }");
    folder
        .judge(&["bundle", "src/main.rs", "--for", "cses"])
        .exits(1)
        .says("cses has rand 0.8.4, so rand 0.9.2");
}
