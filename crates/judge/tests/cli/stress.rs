//! `judge stress` on plain commands.

use crate::edit_loop::I32_SUM;
use crate::support::{Folder, Run};
use std::process::{Command, Stdio};

/// Prints SIZE letters, in one process because shrinking runs it hundreds of times.
const LETTERS: &str =
    r#"sh -c 's=x; while [ ${#s} -lt $2 ]; do s=$s$s; done; printf "%.$2s\n" $s' gen"#;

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
#[ignore = "slow"]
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

#[test]
fn one_round_has_the_largest_size() {
    let folder = Folder::new();
    let programs = ["cat", "cat", "sh -c 'echo $2 >> log' gen"];
    stress(&folder, programs, &["--rounds", "1", "--max-size", "300000"]).exits(0);
    assert_eq!(folder.read("log"), "300000\n");
}

#[test]
#[ignore = "slow"]
fn a_rerun_saves_nothing_while_a_saved_case_fails() {
    let folder = Folder::new();
    folder.case("my cases/stress1", "abcdef\n", "abcdef\n");
    stress(&folder, ["cut -c1-2", "cat", LETTERS], &["--rounds", "5"])
        .exits(1)
        .says("stress1 still gets WA");
    stress(&folder, ["cut -c1-5", "cat", LETTERS], &["--rounds", "5"])
        .exits(1)
        .says("stress1 still gets WA");
    assert_eq!(folder.listing("my cases").len(), 2);
    stress(&folder, ["tr x y", "cat", LETTERS], &["--rounds", "5"]).exits(1).says("stress2.in");
}

#[test]
fn ctrl_c_while_shrinking_saves_the_best_so_far() {
    let folder = Folder::new();
    // The first seed that shrinking tries interrupts the tool.
    let generator = "sh -c '[ $1 = 7 ] || { until [ -s pid ]; do sleep 0.01; done; kill -INT $(cat pid); sleep 60; }; echo found' gen";
    let arguments =
        ["--rounds", "1", "--seed", "7", "--max-size", "9", "--dir", "cases", "--jobs", "1"];
    let mut command =
        folder.command(&["stress", "--cmd", "true", "--brute", "cat", "--gen", generator]);
    let child = command.args(arguments).stdout(Stdio::piped()).spawn().unwrap();
    folder.write("pid", child.id().to_string());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8(output.stdout).unwrap().contains("(--seed 7)"));
    assert_eq!(folder.listing("cases"), ["stress1.in=found\n", "stress1.out=found\n"]);
}

fn hunt(folder: &Folder, cmd: &str, limit: &str) -> Run {
    let flags = ["--rounds", "4", "--max-size", "9000", "--time-limit", limit, "--dir", "cases"];
    let programs = ["stress", "--no-brute", "--cmd", cmd, "--gen", "sh -c 'echo $2' gen"];
    folder.judge(&[&programs[..], &flags].concat())
}

#[test]
#[ignore = "slow"]
fn without_a_naive_program_a_broken_limit_is_hunted() {
    let folder = Folder::new();
    hunt(&folder, "sh -c 'read n; while [ $n = 9000 ]; do :; done'", "100ms").exits(1).says("TLE");
    assert_eq!(folder.listing("cases"), ["stress1.any=", "stress1.in=9000\n"]);
}

#[test]
fn without_a_naive_program_the_slowest_input_is_kept() {
    let folder = Folder::new();
    // A hundred times the others' work, and a hundredth of the limit.
    let slow_at_3000 = "awk '$1 == 3000 { while (n < 5000000) n++ }'";
    hunt(&folder, slow_at_3000, "20s").exits(0).says("no failure in 4 rounds up to size 9000");
    assert_eq!(folder.listing("cases"), ["slowest1.any=", "slowest1.in=3000\n"]);
}

/// `cases` follow their count. Each program is awk's, and finds that in `t`.
fn cut_down(cases: &str, solution: &str, naive: &str) -> String {
    let folder = Folder::new();
    folder.write("input", cases);
    let [solution, naive] =
        [solution, naive].map(|code| format!("awk 'NR == 1 {{ t = $1; next }} {code}'"));
    stress(&folder, [&solution, &naive, "sh -c 'cat input'"], &["--rounds", "1"]).exits(1);
    folder.read("my cases/stress1.in")
}

#[test]
#[ignore = "slow"]
fn many_cases_in_one_input_are_cut_down_to_those_that_fail() {
    let (sum, wrong) = ("NR % 2 { print $1 + $2 }", "NR % 2 { print $1 == 7 ? 0 : $1 + $2 }");
    assert_eq!(cut_down("3\n2\n1 2\n2\n7 1\n2\n5 5\n", wrong, sum), "1\n2\n7 1\n");

    // Each case states its number of lines, and the answers are numbered.
    let rows = |on_each: &str| {
        format!(
            r#"!n {{ n = $1; s = 0; next }} {{ {on_each} }} !--n {{ print "Case #" ++k ":", s }}"#
        )
    };
    let input = "3\n1\n4\n3\n1\n7\n2\n2\n5\n6\n";
    assert_eq!(cut_down(input, &rows("s += $1 % 7"), &rows("s += $1")), "1\n3\n1\n7\n2\n");

    // Each case ends with a 0, which only the naive program knows.
    let until_zero = |on_each: &str| {
        let end = "END { exit done < t }";
        format!("done < t {{ {on_each}; if (!$1) {{ print s; s = 0; done++ }} }} {end}")
    };
    let input = "3\n4\n0\n1\n7\n0\n2\n0\n";
    assert_eq!(cut_down(input, &until_zero("s += $1 % 7"), &until_zero("s += $1")), "1\n1\n7\n0\n");

    let remembers = "{ print seen[$1]++ ? 0 : $1 }";
    assert_eq!(cut_down("5\n1\n2\n3\n2\n4\n", remembers, "{ print }"), "2\n2\n2\n");
}

#[test]
fn a_count_and_one_list_is_not_taken_for_many_cases() {
    let (sum, wrong) = ("{ s += $1 } END { print s }", "{ s += $1 % 7 } END { print s }");
    assert_eq!(cut_down("3\n1\n7\n2\n", wrong, sum), "3\n1\n7\n2\n");
}

#[test]
fn a_square_is_not_taken_for_many_cases() {
    for square in ["3\n0 1 0\n7 0 1\n0 1 0\n", "3\n010\n701\n010\n"] {
        assert_eq!(cut_down(square, "{ print /7/ ? 0 : $1 }", "{ print $1 }"), square);
    }
}

#[test]
fn rounds_that_show_less_than_they_seem_to_get_a_warning() {
    let folder = Folder::new();
    let warnings = |generator: &str, rounds: &str| {
        stress(&folder, ["cat", "cat", generator], &["--rounds", rounds]).exits(0).stderr
    };
    assert!(warnings("true", "3").contains("every round had the same input"));
    assert_eq!(warnings(LETTERS, "3") + &warnings("true", "1"), "");

    let dialogue = ["stress", "--cmd", "true", "--gen", "echo", "--interactor", "true"];
    let flags = ["--checker-cmd", "false", "--rounds", "1", "--dir", "cases"];
    folder.judge(&[&dialogue[..], &flags].concat()).exits(0).says("the checker is not asked");
}

#[test]
#[ignore = "slow"]
fn overflow_in_either_program_is_reported() {
    let folder = Folder::new();
    folder.write("sum.rs", I32_SUM).write("sum-naive.rs", I32_SUM);
    folder.write("sum-gen.rs", r#"fn main() { println!("2000000000 1000000000") }"#);
    let stress =
        |flags: &[&str]| folder.judge(&[&["stress", "sum.rs", "--rounds", "2"], flags].concat());
    stress(&[]).exits(0).says("overflow at sum.rs:4").says("overflow at sum-naive.rs:4");

    let right = "echo 3000000000";
    stress(&["--brute", right]).exits(1).says("WA").says("overflow at sum.rs:4");
    assert_eq!(folder.listing("testcases/sum").len(), 2);
    let before = folder.listing("");

    let blamed = ["stress", "--cmd", right, "--brute", "sum-naive.rs", "--gen", "sum-gen.rs"];
    let run = folder.judge(&[&blamed[..], &["--rounds", "1", "--dir", "cases"]].concat());
    run.exits(2).says("cannot be trusted").says("overflow at sum-naive.rs:4");
    assert_eq!(folder.listing(""), before);
}
