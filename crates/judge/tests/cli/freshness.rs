//! The program that runs is built from the files as they are now, whatever their times say.

use crate::support::{Folder, Run};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

const DAY: Duration = Duration::from_secs(24 * 3600);

/// Replaces `from` by `to` as `mv` of an older file would, with even the size and the time the same.
fn swap(folder: &Folder, file: &str, from: &str, to: &str) {
    let time = folder.path(file).metadata().unwrap().modified().unwrap();
    folder.write("swapped", folder.read(file).replace(from, to));
    let swapped = fs::File::options().write(true).open(folder.path("swapped")).unwrap();
    swapped.set_modified(time).unwrap();
    drop(swapped);
    fs::rename(folder.path("swapped"), folder.path(file)).unwrap();
}

/// `a.rs` prints four digits, each from another kind of file.
fn four_kinds_of_file() -> Folder {
    let folder = Folder::new().with_empty_cache();
    let main = r#"mod m; fn main() { print!("1{}{}{}", m::N, include!("n 2.txt"), outer::N) }"#;
    folder.write("a.rs", main).write("m.rs", "pub const N: u8 = 1;").write("n 2.txt", "1");
    folder.write("judge.toml", "libraries = ['outer']");
    let outer =
        "[package]\nname = 'outer'\nedition = '2021'\n[dependencies]\ninner.path = '../inner'";
    folder.write("outer/Cargo.toml", outer).write("outer/src/lib.rs", "pub use inner::N;");
    folder.write("inner/Cargo.toml", "[package]\nname = 'inner'");
    folder.write("inner/src/lib.rs", "pub const N: u8 = 1;");
    folder
}

#[test]
fn every_file_of_a_build_counts_by_its_content() {
    let folder = four_kinds_of_file();
    let run = || folder.judge(&["run", "a.rs"]).exits(0);
    assert_eq!(run().stdout, "1111");
    for (file, printed) in
        [("a.rs", "2111"), ("m.rs", "2211"), ("n 2.txt", "2221"), ("inner/src/lib.rs", "2222")]
    {
        swap(&folder, file, "1", "2");
        assert_eq!(run().stdout, printed, "{file}");
    }
    // Unchanged, it needs neither the compiler nor Cargo.
    folder.write("a.rs", folder.read("a.rs"));
    let again =
        Run::of(folder.command(&["run", "a.rs"]).env("CARGO", "no-such-cargo"), "").exits(0);
    assert!(!again.stderr.contains("Compiling"), "{}", again.stderr);
}

#[test]
#[ignore = "slow"]
fn a_new_file_that_a_build_would_take_counts() {
    let folder = four_kinds_of_file();
    let run = || folder.judge(&["run", "a.rs"]);
    folder.write("inner/src/lib.rs", "mod k; pub const N: u8 = 1 + cfg!(more) as u8;");
    folder.write("inner/src/k/mod.rs", "");
    assert_eq!(run().exits(0).stdout, "1111");
    for twin in ["m/mod.rs", "inner/src/k.rs"] {
        folder.write(twin, "");
        run().exits(1).says("found at both");
        fs::remove_file(folder.path(twin)).unwrap();
        run().exits(0);
    }
    folder.write("inner/build.rs", r#"fn main() { println!("cargo:rustc-cfg=more") }"#);
    assert_eq!(run().exits(0).stdout, "1112");
}

/// Watches `file`, which fails at first. After each save it waits for the text that goes with it.
fn watch(folder: &Folder, file: &str, saves: &[(&str, &str, &str)]) {
    let mut command = folder.command(&["test", file, "--watch", "--no-explain"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut wait_for =
        |text: &str| assert!(lines.any(|line| line.unwrap().contains(text)), "{text}");
    wait_for("0 passed, 1 failed");
    for (file, content, text) in saves {
        folder.write(file, content);
        wait_for(text);
    }
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn watch_sees_every_file_of_a_build() {
    let folder = four_kinds_of_file();
    let saves = [
        ("n 2.txt", "2", "0 passed, 1 failed"),
        ("inner/src/lib.rs", "pub const N: u8 = 2;", "1 passed, 0 failed"),
        ("m/mod.rs", "", "found at both"),
    ];
    watch(folder.case("a1", "", "1122"), "a.rs", &saves);
}

#[test]
#[ignore = "needs g++ and Python"]
fn watch_follows_imports_and_includes_that_are_not_there_yet() {
    let folder = Folder::new();
    folder.write("a.py", "from lib.k import K\nprint(K)").case("a1", "", "2");
    let saves = [("lib/k.py", "from two import K", "'two'"), ("two.py", "K = 2", "1 passed")];
    watch(&folder, "a.py", &saves);

    let code =
        "#include <cstdio>\nint main() {\n#if __has_include(\"k.h\")\nputs(\"2\");\n#endif\n}";
    watch(folder.write("a.cpp", code), "a.cpp", &[("k.h", "", "1 passed")]);
}

#[test]
#[ignore = "slow"]
fn a_library_that_asks_for_the_judge_is_built_for_each() {
    let folder = Folder::new().with_empty_cache();
    folder
        .write("judge.toml", "libraries = ['site']")
        .write("site/Cargo.toml", "[package]\nname = 'site'");
    let library =
        r#"pub const IS: (bool, bool) = (cfg!(atcoder), option_env!("ONLINE_JUDGE").is_some());"#;
    folder
        .write("site/src/lib.rs", library)
        .write("a.rs", r#"fn main() { print!("{:?}", site::IS) }"#);
    for (judge, printed) in
        [("atcoder", "(true, false)"), ("luogu", "(false, true)"), ("cses", "(false, false)")]
    {
        assert_eq!(folder.judge(&["run", "a.rs", "--for", judge]).exits(0).stdout, printed);
    }
}

#[test]
fn a_package_keeps_its_library_features_renames_and_build_script() {
    let folder = Folder::new().with_empty_cache();
    let manifest = "[package]\nname = 'round'\nedition = '2021'\n[features]\ndefault = ['on']\non = []\n\
                    [dependencies]\nalias = { path = 'other', package = 'other' }";
    folder.write("Cargo.toml", manifest).write("src/lib.rs", "pub const N: u8 = 1;");
    folder.write("other/Cargo.toml", "[package]\nname = 'other'");
    folder.write("other/src/lib.rs", "pub const N: u8 = 2;");
    folder.write("build.rs", r#"fn main() { println!("cargo:rustc-env=MADE=3") }"#);
    let main = r#"fn main() { print!("{}{}{}{}", round::N, alias::N, env!("MADE"), cfg!(feature = "on")) }"#;
    folder.write("src/main.rs", main);
    let run = || folder.judge(&["run", "src/main.rs"]).exits(0).stdout;
    assert_eq!(run(), "123true");
    swap(&folder, "build.rs", "3", "4");
    swap(&folder, "src/lib.rs", "1", "5");
    assert_eq!(run(), "524true");
}

#[test]
fn the_cache_drops_only_its_own_entries_after_a_month_without_use() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() {}");
    let entries = [("a-0123456789ab", 31, false), ("b-0123456789ab", 29, true), ("mine", 99, true)];
    for (name, days, _) in entries {
        let mark = format!("cache/programs/{name}/.used");
        let mark = fs::File::create(folder.write(&mark, "").path(&mark)).unwrap();
        mark.set_modified(SystemTime::now() - days * DAY).unwrap();
    }
    Run::of(folder.command(&["run", "a.rs"]).env("JUDGE_CACHE", folder.path("cache")), "").exits(0);
    for (name, _, stays) in entries {
        assert_eq!(folder.path(&format!("cache/programs/{name}")).exists(), stays, "{name}");
    }
}

#[test]
#[ignore = "needs rustup"]
fn a_toolchain_file_beside_a_lone_file_holds_for_test_and_bundle() {
    let folder = Folder::new().with_empty_cache();
    folder.write("round/a.rs", "fn main() {}").case("round/a1", "", "");
    folder.write("round/rust-toolchain.toml", "[toolchain]\npath = '/no/such/toolchain'");
    for command in ["test", "bundle"] {
        let mut command = folder.command(&[command, "round/a.rs"]);
        command.env_remove("RUSTUP_TOOLCHAIN").env_remove("CARGO").env_remove("RUSTC");
        Run::of(&mut command, "").exits(2);
    }
}
