//! Problem crates as earlier releases wrote them still work with today's libraries and tool.

use crate::support::{Folder, root};
use std::process::Command;

fn assert_they_compile_and_pass(commit: &str) {
    let git = |arguments: &[&str]| {
        let status = Command::new("git").current_dir(root()).args(arguments).status();
        status.expect("git is installed").success()
    };
    if !git(&["cat-file", "-e", commit]) {
        return eprintln!("this copy has no history, so the problems of {commit} are NOT run");
    }
    let folder = Folder::workspace(&[]);
    let output = format!("--output={}", folder.path("old.tar").display());
    assert!(git(&["archive", &output, commit, "crates/problems", "testdata"]));
    folder.shell("", "tar -xf old.tar").exits(0);

    folder.judge(&["test"]).exits(0).says("cses1625").says(" passed, 0 failed");
    folder.cargo(&["check", "--workspace", "--examples"]).exits(0);
}

#[test]
#[ignore = "slow, and needs git"]
fn those_of_the_first_format() {
    assert_they_compile_and_pass("264f589");
}

#[test]
#[ignore = "slow, and needs git"]
fn those_of_the_second_format() {
    assert_they_compile_and_pass("c1fedb0");
}
