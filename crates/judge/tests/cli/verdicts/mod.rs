//! Limits, crashes and clean-up, through `judge test --cmd`.

mod case_settings;
mod portable;
mod scores;
pub mod stage;
mod work_folder;

use crate::support::{Folder, JUDGE, Run, cat, gzip, mock};
use serde_json::Value;
use std::process::{Command, Stdio};
use std::time::Duration;

fn test(folder: &Folder, command: &str, flags: &[&str]) -> Run {
    folder.judge(&[&["test", "--cmd", command, "--dir", "."], flags].concat())
}

/// The record of one case whose answer is `ok`.
fn record(command: &str, flags: &[&str]) -> Value {
    let run = test(Folder::new().case("1", "", "ok\n"), command, &[flags, &["--json"]].concat());
    let record = run.records().remove(0);
    run.exits((record["verdict"] != "AC").into());
    record
}

fn is_alive(pid: &str) -> bool {
    Run::of(Command::new("sh").args(["-c", &format!("kill -0 {pid}")]), "").code == 0
}

fn wait_until(condition: impl Fn() -> bool) {
    assert!((0..3000).any(|_| condition() || {
        std::thread::sleep(Duration::from_millis(10));
        false
    }));
}

#[test]
fn a_tiny_program_stays_tiny_whatever_the_runner_holds() {
    let folder = Folder::new();
    let large = format!("[\"{}\"]", "x".repeat(8 << 20));
    folder.case("1", &large, large.replace('[', "[ ")).case("2", "1", "1");
    let last_peak = |flags: &[&str]| {
        let flags = [&["--checker", "json-unordered", "--jobs", "1", "--json"], flags].concat();
        test(&folder, cat(), &flags).exits(0).records().pop().unwrap()["peak_kib"].as_u64().unwrap()
    };
    let (alone, after_a_large_case) = (last_peak(&["--case", "2"]), last_peak(&[]));
    assert!(after_a_large_case < alone + 2048, "{alone} KiB, then {after_a_large_case} KiB");
}

#[test]
#[cfg(unix)]
fn endless_output_stops_at_the_cap() {
    for command in ["yes", &mock("flood")] {
        let flood = record(command, &["--time-limit", "30s"]);
        assert_eq!(
            (&flood["verdict"], &flood["detail"]),
            (&"OLE".into(), &"stopped after 64MiB of output".into())
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_cap_on_output_is_twice_a_large_answer() {
    let folder = Folder::new();
    folder.write("1.in", "").write("1.out.gz", gzip(vec![0; 70 << 20]));
    let zeros = format!("dd if=/dev/zero bs={} count=70", 1 << 20);
    test(&folder, &zeros, &["--checker", "exact", "--time-limit", "30s"]).exits(0);
    test(&folder, "yes", &["--time-limit", "30s"]).exits(1).says("stopped after 140MiB");
}

#[test]
fn kattis_allows_8_mib_unless_the_answer_is_larger() {
    let folder = Folder::new();
    let verdict = |padding: usize, answer: &str| {
        folder.case("1", "1".to_owned() + &" ".repeat(padding), answer);
        test(&folder, cat(), &["--for", "kattis", "--json"]).records()[0]["verdict"].clone()
    };
    assert_eq!(verdict((8 << 20) - 1, "1"), "AC");
    assert_eq!(verdict(8 << 20, "1"), "OLE");
    assert_eq!(verdict(8 << 20, &("1".to_owned() + &" ".repeat(9 << 20))), "AC");
}

#[test]
#[cfg(unix)]
fn a_stack_that_the_system_will_not_give_is_one_warning() {
    let folder = Folder::new();
    folder.case("1", "", "").case("2", "", "");
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -s 4096; exec \"$0\" test --cmd cat --dir .", JUDGE]);
    let run = Run::of(shell.current_dir(folder.path("")), "").exits(0).says("2 passed");
    assert_eq!(run.stderr.matches("warning: the system allows a stack of only 4MiB").count(), 1);

    let mut shell = Command::new("sh");
    let deep = mock("recurse 1000000");
    shell.args(["-c", "ulimit -s 4096; exec \"$0\" test --cmd \"$1\" --dir .", JUDGE, &deep]);
    Run::of(shell.current_dir(folder.path("")), "")
        .exits(1)
        .says("ERROR")
        .says("all that this system allows");
}

#[test]
fn what_a_leetcode_solution_prints_is_shown_beside_a_pass() {
    let folder = Folder::new();
    let talker = &mock("warn 'x = 3' copy");
    folder.case("1", "[1]", "[1]");
    test(&folder, talker, &["--for", "leetcode"]).exits(0).says("printed | x = 3");
    let run = test(&folder, talker, &["--for", "leetcode", "--json"]).exits(0);
    assert_eq!(run.records()[0]["detail"], "printed | x = 3");
    assert_eq!(test(&folder, talker, &["--json"]).records()[0]["detail"], Value::Null);
}

#[test]
#[cfg(unix)]
fn a_crash_outranks_any_output_and_is_named() {
    let folder = Folder::new();
    folder.case("1", "", "ok\n");
    test(&folder, "sh -c 'echo ok; echo oops >&2; exit 3'", &[])
        .exits(1)
        .says("RE")
        .says("exit code 3")
        .says("| oops");
    test(&folder, "sh -c 'echo no; kill -SEGV $$'", &[]).exits(1).says("RE").says("SIGSEGV");
}

#[test]
fn stderr_and_unread_input_block_nothing() {
    let folder = Folder::new();
    folder
        .case("1", vec![b'x'; 8 << 20], "ok\n")
        .write("2.in.gz", gzip(vec![b'x'; 8 << 20]))
        .write("2.ans", "ok");
    let run = test(&folder, &mock("chatter"), &[]).exits(0).says("2 passed, 0 failed");
    assert!(!run.stdout.contains("noise"));
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn no_process_outlives_its_case() {
    let mut scripts =
        vec![("sleep 600 & echo $! > pid; echo ok", 0), ("sleep 600 & echo $! > pid; wait", 1)];
    if cfg!(target_os = "linux") {
        scripts.push(("setsid sleep 600 & echo $! > pid; sleep 0.1; echo ok", 0));
    }
    for (script, code) in scripts {
        let folder = Folder::new();
        test(
            folder.case("1", "", "ok\n"),
            &format!("sh -c 'cd \"$0\"; {script}' ."),
            &["--time-limit", "300ms"],
        )
        .exits(code);
        assert!(!is_alive(&folder.read("pid")), "{script}");
    }
}

#[test]
#[cfg(unix)]
fn no_process_outlives_the_runner() {
    for signal in ["INT", "KILL"] {
        let folder = Folder::new();
        folder.case("1", "", "");
        let script = "sh -c 'cd \"$0\"; sleep 600 & echo $! > new; mv new pid; wait' .";
        let mut runner =
            folder.command(&["test", "--cmd", script, "--dir", ".", "--time-limit", "5m"]);
        let mut runner = runner.stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| folder.path("pid").exists());
        Run::of(Command::new("sh").args(["-c", &format!("kill -{signal} {}", runner.id())]), "")
            .exits(0);
        let status = runner.wait().unwrap();
        if signal == "INT" {
            assert_eq!((status.code(), is_alive(&folder.read("pid"))), (Some(130), false));
        }
        wait_until(|| !is_alive(&folder.read("pid")));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn a_case_near_its_limit_is_rerun_alone() {
    let folder = Folder::new();
    folder.case("near", "45", "").case("sleeper", "0", "");
    // Burns the given number of 10 ms clock ticks by its own account, or sleeps through that.
    let script = "cd \"${0%/*}\"; read n; echo start $n >> log; used=0; [ $n = 0 ] && sleep 1
        until grep -q 'start 0' log; do sleep 0.05; done
        while [ $used -lt $n ]; do read -r s < /proc/$$/stat; set -- $s; used=$((${14} + ${15})); done
        echo end $n >> log";
    folder.write("burn.sh", script);
    test(&folder, "sh burn.sh", &["--time-limit", "500ms", "--jobs", "2"]);
    let log = folder.read("log");
    let (together, alone) = log.rsplit_once("start 45").unwrap();
    assert!(together.contains("start 45") && !alone.contains(" 0"), "{log}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn waiting_for_a_core_is_no_tle() {
    let folder = Folder::new();
    folder.case("1", "", "");
    // The judged loop burns 50 ms at the lowest priority, on a core that another loop keeps busy.
    let script = "core=$(taskset -pc $$ | grep -o '[0-9]*$'); taskset -pc $core $$
        timeout 4 sh -c 'while :; do :; done' &
        nice -n 19 \"$0\" test --cmd 'sh burn.sh' --dir . --time-limit 100ms; code=$?; wait; exit $code";
    let burn = "used=0; while [ $used -lt 5 ]; do
        read -r s < /proc/$$/stat; set -- $s; used=$((${14} + ${15})); done";
    let mut shell = Command::new("sh");
    shell.args(["-c", script, JUDGE]).current_dir(folder.write("burn.sh", burn).path(""));
    Run::of(&mut shell, "").exits(0);
}

#[test]
fn what_only_looks_like_a_case_is_pointed_out() {
    for stem in ["z.in.txt", "input2.txt", "extra/1.in"] {
        let folder = Folder::new();
        let run = test(folder.case("1", "", "").write(stem, ""), cat(), &[]).exits(0);
        run.says(&format!("{} is not run", stem.split('/').next().unwrap()));
    }
    let folder = Folder::new();
    folder.case("1", "", "").write("a.cpp", "").case("testcases/a/1", "", "");
    folder.write("round/b.py", "").case("round/1", "", "").case("extra/1", "", "");
    test(&folder, cat(), &[]).exits(0).says("extra is not run:");
}

#[test]
#[cfg(unix)]
fn output_is_shown_as_text() {
    let folder = Folder::new();
    folder.case("a\x1b[2Jb", b"1 \x1b[31m\xff\t\r\n", "1 2\n");
    let run = test(&folder, "sh -c 'tee /dev/stderr'", &[]).exits(1).says(r"1·\u{1b}[31m\xff→␍↵");
    assert!(!run.stdout.contains('\x1b'));
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let folder = Folder::new();
    let mut command = folder.case("1", "", "").command(&["test", "--cmd", cat(), "--dir", "."]);
    assert!(
        Run::of(command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"), "")
            .stdout
            .contains('\x1b')
    );
    assert!(!Run::of(command.env("NO_COLOR", "1"), "").stdout.contains('\x1b'));
}

#[test]
fn cases_sort_naturally_and_half_a_case_never_passes() {
    let folder = Folder::new();
    folder
        .case("10", "a", "a")
        .write("2.in", "a")
        .write("2.ans", "a")
        .write("3.in", "")
        .write("4.out", "");
    folder.case("5", "a", "a").write("5.ans", "b").write("6.in", "").write("6.out.gz", "not gzip");
    let run = test(&folder, cat(), &["--json"])
        .exits(1)
        .says("2 passed, 4 failed")
        .says("add 3.out")
        .says("keep one");
    let seen: Vec<String> = run
        .records()
        .iter()
        .map(|r| format!("{} {}", r["case"], r["verdict"]).replace('"', ""))
        .collect();
    assert_eq!(seen, ["2 AC", "3 ERROR", "4 ERROR", "5 ERROR", "6 ERROR", "10 AC"]);
    test(&Folder::new(), cat(), &[]).exits(1).says("no cases").says("0 passed, 1 failed");
}

#[test]
#[cfg(unix)]
fn the_shown_command_reproduces_a_failure() {
    let folder = Folder::new();
    folder.case("good", "a", "a").case("it's bad", "a b", "a c");
    let run = test(&folder, "sh -c ':\ncat -'", &["--checker", "tokens"]).exits(1);
    let command = run.stdout.lines().find_map(|line| line.trim().strip_prefix("rerun: ")).unwrap();
    let again =
        Run::of(Command::new("bash").args(["-c", command]).current_dir(folder.path("")), "");
    again.exits(1).says("WA").says("tokens").says("0 passed, 1 failed");
}

#[test]
#[cfg(unix)]
fn a_program_that_cannot_start_gets_the_advice_that_fits() {
    let folder = Folder::new();
    folder.case("1", "", "").write("plain", "").write("lib/a", "");
    stage::write_script(&folder, "crlf", "#!/bin/sh\r\n");
    for (program, advice) in [
        ("./plain", "chmod +x"),
        ("./crlf", "ends in a CR"),
        ("./lib", "it is a folder"),
        ("./gone", "check the path"),
        ("crlf", "written ./NAME"),
        ("no-such-program", "on PATH"),
        ("./plain/a", "(os error 20)\n"),
    ] {
        test(&folder, program, &[]).exits(2).says(advice);
    }
}

#[test]
fn wrong_calls_say_what_to_do() {
    let folder = Folder::new();
    folder.case("sample", "", "");
    test(&folder, "no-such-program", &[]).exits(2).says("cannot start `no-such-program`");
    test(&folder, "cat 'a", &[]).exits(2).says("quote");
    test(&folder, cat(), &["--time-limit", "1"]).exits(2).says("like 1s");
    test(&folder, cat(), &["--memory-limit", "125"]).exits(2).says("like 125MiB");
    test(&folder, cat(), &["--checker", "token"]).exits(2).says("the nearest is `tokens`");
    test(&folder, cat(), &["--case", "smaple"]).exits(2).says("the nearest is `sample`");
    folder.judge(&["test", "--cmd", cat(), "--dir", "nowhere"]).exits(2).says("not a folder");
    folder.judge(&["test"]).exits(2).says("--cmd");
}
