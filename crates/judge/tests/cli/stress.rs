//! `judge stress` on plain commands.

use crate::support::{Folder, Run};
use std::process::Command;

/// Prints SIZE letters.
const LETTERS: &str = r#"sh -c 'printf "%$2s\n" | tr " " x' gen"#;

fn stress(folder: &Folder, [cmd, brute, generator]: [&str; 3], flags: &[&str]) -> Run {
    folder.judge(
        &[
            &["stress", "--cmd", cmd, "--brute", brute, "--gen", generator, "--dir", "my cases"],
            flags,
        ]
        .concat(),
    )
}

#[test]
fn sizes_grow_from_one_and_agreement_saves_nothing() {
    let folder = Folder::new();
    let generator = "sh -c 'echo $1 $2 >> log' gen";
    stress(
        &folder,
        ["cat", "cat", generator],
        &["--rounds", "4", "--seed", "7", "--max-size", "10", "--jobs", "1"],
    )
    .exits(0);
    assert_eq!(folder.listing(""), ["log=7 1\n8 4\n9 7\n10 10\n"]);
}

#[test]
fn the_smallest_failure_is_saved_once_and_can_be_replayed() {
    let folder = Folder::new();
    // Nothing fails before size 8 with the planned seeds, but size 3 does with later ones.
    let generator = r#"sh -c '[ $1 -gt 10 -o $2 -ge 8 ] && printf "%$2s\n" | tr " " x; true' gen"#;
    for jobs in ["1", "3"] {
        let run = stress(
            &folder,
            ["cut -c1-2", "cat", generator],
            &["--rounds", "10", "--seed", "1", "--jobs", jobs],
        );
        let run =
            run.exits(1).says("round 8 failed").says("        xxx\n").says("line 1, column 3");
        assert_eq!(folder.listing("my cases"), ["stress1.in=xxx\n", "stress1.out=xxx\n"]);
        let replay = run.stdout.lines().find_map(|line| line.strip_prefix("replay:")).unwrap();
        Run::of(Command::new("sh").args(["-c", replay]).current_dir(folder.path("")), "")
            .exits(1)
            .says("WA");
    }
}

#[test]
fn few_rounds_still_reach_the_largest_size() {
    let folder = Folder::new();
    stress(&folder, ["cut -c1-11", "cat", LETTERS], &["--rounds", "2", "--max-size", "5000"])
        .exits(1);
    assert_eq!(folder.read("my cases/stress1.in").trim().len(), 12);
}

#[test]
fn the_checker_and_the_limits_apply() {
    let shouting = ["tr x X", "cat", LETTERS];
    stress(&Folder::new(), shouting, &["--rounds", "5", "--checker", "tokens-nocase"]).exits(0);
    stress(&Folder::new(), shouting, &["--rounds", "5"]).exits(1).says("WA");
    stress(&Folder::new(), ["false", "cat", LETTERS], &[]).exits(1).says("RE");
    stress(&Folder::new(), ["sleep 600", "cat", LETTERS], &["--time-limit", "20ms"])
        .exits(1)
        .says("TLE");
}

#[test]
fn a_broken_helper_is_no_counterexample() {
    let folder = Folder::new();
    stress(&folder, ["cat", "cat", "sh -c 'echo oops >&2; exit 4'"], &["--seed", "5"])
        .exits(2)
        .says("the generator failed")
        .says(" 5 1`")
        .says("oops");
    stress(&folder, ["cat", "false", LETTERS], &[]).exits(2).says("the naive program failed");
    stress(&folder, ["cat", "cat", "yes"], &[]).exits(2).says("64MiB of output");
    assert_eq!(folder.listing(""), [""; 0]);
}
