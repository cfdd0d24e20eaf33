//! The limits, on every platform.

use super::stage::{Record, breed, command, on_windows, play, still_beats};
use super::wait_until;
use crate::support::{Folder, Run};
use std::process::Stdio;

/// On one case whose answer is `ok`.
#[track_caller]
fn run(steps: &str, flags: &[&str]) -> Record {
    play(Folder::new().case("1", "", "ok\n"), steps, flags)
}

#[test]
#[ignore = "slow"]
fn cpu_time_decides_and_the_clock_catches_a_sleeper() {
    let spinner = run("spin", &["--time-limit", "200ms"]).is("TLE").omits("stack");
    assert!(spinner.figure("cpu_ms") > 20);
    let dozer = run("sleep 600", &["--time-limit", "500ms"]).is("AC");
    assert!(dozer.figure("wall_ms") >= 600);
    run("say wrong sleep 600000", &["--time-limit", "200ms"]).is("TLE").says("sleeps");
}

#[test]
fn memory_is_what_the_program_touches() {
    run("reserve 1024", &[]).is("AC");
    // Wine forgets a process's memory when it ends, so the mock stays to be seen.
    let modest = run("touch 40 sleep 400", &[]).is("AC");
    let own_size = if on_windows() { 40 << 10 } else { 8 << 10 };
    assert!((40 << 10..(40 << 10) + own_size).contains(&modest.figure("peak_kib")), "{}", modest.0);
    run("touch 40 sleep 400", &["--memory-limit", "32MiB"]).is("MLE").omits("stack");

    let hog = run("touch 4000", &["--memory-limit", "64MiB"]).is("MLE");
    assert!(hog.figure("peak_kib") < 1024 << 10, "{}", hog.0);
}

#[test]
#[cfg(target_os = "linux")]
fn deep_recursion_has_the_judges_stack() {
    run("recurse 1000000", &[]).is("AC");
    // Within the memory limit, Codeforces's stack of 256 MiB ends first.
    let roomy = ["--for", "codeforces", "--memory-limit", "1GiB", "--time-limit", "20s"];
    let endless = run("recurse 1000000000", &roomy).says("has overflowed its stack");
    // Wine ends such a program with exit code 0.
    if !on_windows() {
        endless.is("RE").says("the stack overflowed: a recursion never ends");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn endless_recursion_is_named_whichever_limit_it_meets() {
    let cause = "a recursion never ends";
    for steps in ["recurse 1000000000", "recurse-on-the-heap", "recurse-in-a-thread"] {
        let detail =
            run(steps, &["--memory-limit", "64MiB"]).is("MLE").says(cause).0["detail"].to_string();
        assert_eq!(detail.contains("thread '"), detail.contains("has overflowed"), "{detail}");
    }
    run("recurse-slowly", &["--time-limit", "200ms"]).is("TLE").says(cause);
    run("recurse-aloud", &["--for", "kattis", "--time-limit", "20s"]).is("OLE").says(cause);
    // A recursion that has returned is not why a program is slow.
    run("recurse 100000 spin", &["--time-limit", "300ms"]).is("TLE").omits(cause);
}

#[test]
fn a_crash_shows_the_end_of_both_streams() {
    run("say early say late warn oops exit 3", &[])
        .is("RE")
        .says("exit code 3\nstdout | early\nstdout | late\nstderr | oops");
    run("say ok panic", &[]).is("RE").says("exit code 101").says("as asked");
    let chatter: String = (1..=40).map(|n| format!("say line{n} ")).collect();
    run(&(chatter + "exit 1"), &[]).says("stdout | …\nstdout | line31\n").omits("line30");
    run("say wrong warn why", &[]).is("WA").says("stderr | why").omits("stdout |");
}

#[test]
fn the_users_wish_for_backtraces_does_not_reach_a_judged_program() {
    let folder = Folder::new();
    let mut test = command(folder.case("1", "", ""), "panic", &[]);
    let run = Run::of(test.env("RUST_BACKTRACE", "1"), "").exits(1).says("RE").says("as asked");
    assert!(!run.stdout.contains("backtrace"), "{}", run.stdout);
}

#[test]
fn the_output_limit_is_the_judges() {
    run("flood", &["--for", "kattis", "--time-limit", "20s"]).is("OLE").says("after 8MiB");
}

#[test]
fn a_case_without_an_answer_is_run_and_not_checked() {
    let folder = Folder::new();
    folder.write("1.in", "");
    play(&folder, "idle", &[]).is("ERROR").says("1.any");
    folder.write("1.any", "");
    play(&folder, "say anything", &[]).is("RAN").says("not checked");
    play(&folder, "exit 1", &[]).is("RE");
    play(&folder, "spin", &["--time-limit", "50ms"]).is("TLE");
    play(&folder, "touch 40 sleep 400", &["--memory-limit", "32MiB"]).is("MLE");
    Run::of(&mut command(&folder, "idle", &[]), "")
        .exits(0)
        .says("MiB  not checked")
        .says("0 passed, 0 failed, 1 not checked");
}

#[test]
fn a_programs_children_end_with_it() {
    for (steps, verdict) in [("", "AC"), ("spin", "TLE")] {
        let folder = Folder::new();
        let steps = &format!("{} {steps}", breed(&folder, "beat"));
        let limit = if verdict == "AC" || on_windows() { "2s" } else { "200ms" };
        play(folder.case("1", "", "ok\n"), steps, &["--time-limit", limit]).is(verdict);
        assert!(!still_beats(&folder, "beat"), "{steps}");
    }
}

#[test]
fn a_programs_children_end_with_a_killed_runner() {
    let folder = Folder::new();
    let mut runner =
        command(folder.case("1", "", ""), &(breed(&folder, "beat") + " sleep 60000"), &[]);
    let mut runner = runner.args(["--time-limit", "1m"]).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| folder.path("beat").exists() && still_beats(&folder, "beat"));
    runner.kill().unwrap();
    runner.wait().unwrap();
    assert!((0..50).any(|_| !still_beats(&folder, "beat")));
}
