//! Interactive problems, with `fixtures/mock.rs` on both sides.

use crate::support::{Folder, gzip};
use crate::verdicts::stage::{Record, mock, play};

/// On one case that has no answer.
#[track_caller]
fn talk(solution: &str, interactor: &str, flags: &[&str]) -> Record {
    let interactor = mock(interactor);
    play(
        Folder::new().write("1.in", "in"),
        solution,
        &[&["--interactor", &interactor], flags].concat(),
    )
}

mod portable {
    use super::*;
    use crate::verdicts::stage::{breed, on_linux, still_beats};

    #[test]
    fn each_protocol_has_its_own_exit_codes_and_message() {
        talk("ask 300 exit 0", "reply 300 exit 0", &[]).is("AC");
        talk("exit 0", "drain warn 'said nothing' exit 2", &[])
            .is("WA")
            .says("interactor: said nothing");
        talk("exit 0", "warn 'partially correct (0)' exit 0", &[]).is("WA");
        talk("exit 0", "warn 'FAIL bad test' exit 3", &[]).is("ERROR").says("bad test");

        let kattis = ["--protocol", "kattis"];
        talk("ask 3 exit 0", "reply 3 drain exit 42", &kattis).is("AC");
        talk("exit 0", "feedback 'too low' exit 43", &kattis).is("WA").says("interactor: too low");
        talk("exit 0", "exit 0", &kattis).is("ERROR").says("42 accepts");
    }

    #[test]
    fn the_answer_is_optional() {
        talk("idle", "show-files exit 1", &[]).says(r#"["in", ""]"#);
        talk("idle", "show-files exit 43", &["--protocol", "kattis"]).says(r#"["in", "", "-"]"#);
        let folder = Folder::new();
        folder.write("1.in.gz", gzip("\u{feff}in")).write("1.out", "ans");
        play(&folder, "idle", &["--interactor", &mock("show-files exit 1")])
            .says(r#"["in", "", "ans"]"#);
    }

    #[test]
    fn a_chosen_checker_judges_what_the_interactor_writes() {
        let folder = Folder::new();
        let interactor = mock("report 7 exit 0");
        let judged = |flags: &[&str]| {
            play(&folder, "idle", &[&["--interactor", &interactor], flags].concat())
        };
        folder.case("1", "in", "8");
        judged(&[]).is("AC");
        judged(&["--checker", "tokens"]).is("WA").says("the file that the interactor wrote");
        judged(&["--checker-cmd", &mock("show-files exit 1")]).is("WA").says(r#"["in", "7", "8"]"#);
        folder.case("1", "in", "7");
        judged(&["--checker", "tokens"]).is("AC");
    }

    #[test]
    fn a_failure_shows_the_end_of_the_dialogue() {
        talk("ask 100 say '! 5' exit 0", "reply 100 hear warn 'it was 6' exit 1", &[])
            .is("WA")
            .says("interactor: it was 6\n")
            .says("solution   | ? 99\ninteractor | ! 99\nsolution   | ! 5")
            .omits("? 80");
    }

    #[test]
    fn a_forgotten_flush_is_named() {
        // Elsewhere the clock has to run out first.
        let limit = if on_linux() { "1m" } else { "1s" };
        for solution in ["hear mumble 5 hear", "drain"] {
            let stalled = talk(solution, "say 9 hear exit 0", &["--time-limit", limit]);
            let stalled = stalled.is("TLE").says("flush").says("interactor | 9").omits("panicked");
            assert!(stalled.figure("wall_ms") < 60_000);
        }
    }

    #[test]
    #[ignore = "slow"]
    fn the_limits_count_the_solution_alone() {
        talk("ask 1 exit 0", "touch 100 reply 1 exit 0", &["--memory-limit", "64MiB"]).is("AC");
        talk("touch 100 ask 1 sleep 400", "reply 1 drain exit 0", &["--memory-limit", "64MiB"])
            .is("MLE");
        talk("flood", "drain exit 0", &["--for", "kattis", "--time-limit", "20s"]).is("OLE");
        if on_linux() {
            let brief = ["--time-limit", "100ms"];
            talk("ask 1 exit 0", "sleep 1500 reply 1 exit 0", &brief).is("AC");
            talk("sleep 500 ask 1 exit 0", "reply 1 exit 0", &brief).is("AC");
            talk("sleep 60000", "hear", &brief).is("TLE").says("sleeps").omits("flush");
        }
    }

    #[test]
    fn an_interactor_that_says_wrong_first_wins() {
        let (patient, rejects) = (["--time-limit", "1m"], "hear say -1 warn 'bad move' exit 1");
        for solution in ["say 0 spin", "say 0 sleep 60000", "say 0 expect 1", "say 0 hear flood"] {
            let record = talk(solution, rejects, &patient).is("WA").says("bad move");
            assert!(record.figure("wall_ms") < 60_000);
        }
    }

    #[test]
    #[ignore = "slow"]
    fn a_solution_that_fails_first_keeps_its_verdict() {
        let brief = ["--time-limit", "200ms"];
        talk("panic", "drain warn 'no guess' exit 1", &[])
            .is("RE")
            .says("as asked")
            .says("no guess");
        talk("spin", "hear", &brief).is("TLE").omits("flush");
        talk("ask 1 exit 5", "reply 1 exit 0", &[]).is("RE").says("exit code 5");
        talk("ask 1 spin", "reply 1 exit 0", &brief).is("TLE");
        // Neither side dies of speaking to one who has left.
        talk("drain say 1 sleep 50 say 2", "exit 0", &[]).is("AC");
        talk("exit 0", "drain say 1 sleep 50 say 2", &[]).is("AC");
    }

    #[test]
    fn an_interactors_crash_is_the_judges_error() {
        for solution in ["say 0 hear", "say 0 spin", "say 0 exit 0"] {
            talk(solution, "hear panic", &[]).is("ERROR").says("the interactor itself failed");
        }
        let folder = Folder::new();
        let missing = play(folder.write("1.in", ""), "spin", &["--interactor", "no-such-program"]);
        missing.is("ERROR").says("cannot start `no-such-program`");
    }

    #[test]
    fn nothing_is_left_running() {
        let folder = Folder::new();
        let interactor = mock(&(breed(&folder, "theirs") + " hear exit 1"));
        play(
            folder.write("1.in", ""),
            &(breed(&folder, "ours") + " say 0 sleep 60000"),
            &["--interactor", &interactor],
        )
        .is("WA");
        assert!(!still_beats(&folder, "ours") && !still_beats(&folder, "theirs"));
    }
}

#[test]
#[cfg(unix)]
fn a_side_that_closes_its_output_is_heard_to_end() {
    let folder = Folder::new();
    let interactor = "sh -c 'echo 1; exec >&-; read reply; test $reply = ok'";
    play(folder.write("1.in", ""), "drain", &["--interactor", interactor]).is("AC");
}

#[test]
#[ignore = "slow"]
fn an_interactor_that_hangs_is_the_judges_error() {
    talk("ask 1", "sleep 60000", &[]).is("ERROR").says("over 10s");
}

#[test]
#[ignore = "slow"]
fn a_long_dialogue_is_never_taken_for_a_stall() {
    talk("ask 100000 exit 0", "reply 100000 exit 0", &["--time-limit", "1m"]).is("AC");
}

#[test]
#[ignore = "slow"]
fn the_workspaces_interactor_tells_a_search_from_a_stroll() {
    let folder = Folder::workspace(&["abc305-f"]);
    let source = "crates/problems/abc305-f/src/main.rs";
    folder.judge(&["test", "abc305-f"]).exits(0).says("interactive").says("5 passed");
    // It no longer walks back out of a dead end.
    folder.replace(source, "println!(\"{room}\");", "").replace(source, "read_neighbours(n);", "");
    let run = folder.judge(&["test", "abc305-f", "--case", "star", "--no-explain"]).exits(1);
    run.says("WA").says("interactor: \"3\" is no neighbour of room 2").says("interactor | -1");
}
