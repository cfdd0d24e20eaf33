//! Commands under Ctrl-C, SIGKILL, a failed write and each other.

use crate::listen::{Listener, problem};
use crate::support::{Folder, JUDGE, Run, mock};
use std::collections::BTreeSet;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

fn wait_for(path: &Path) {
    let start = Instant::now();
    while !path.exists() {
        assert!(start.elapsed().as_secs() < 120, "{} never came", path.display());
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// As a terminal does, this signals the programs that the command has started too.
fn stop(process: &mut Child, signal: i32) {
    let kill = format!("kill -{signal} -{}", process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let expected = (signal == libc::SIGINT).then_some(130);
    assert_eq!(process.wait().unwrap().code(), expected);
}

/// A Cargo that hangs in its first update of the lock file.
struct SlowCargo(Folder);

impl SlowCargo {
    fn given_to(command: &mut Command) -> Self {
        let script = "#!/bin/sh\n[ \"$1\" = update ] && [ ! -e \"$0.busy\" ] && : >\"$0.busy\" && \
                      exec sleep 120\nexec \"$REAL_CARGO\" \"$@\"\n";
        let folder = Folder::new();
        // A file that this process wrote cannot run while another test's new child holds it open.
        folder.write("script", script).shell("", "cp script cargo && chmod +x cargo").exits(0);
        command.env("CARGO", folder.path("cargo")).env("REAL_CARGO", env!("CARGO"));
        command.process_group(0).stdout(Stdio::null()).stderr(Stdio::null());
        Self(folder)
    }

    fn interrupt(&self, process: &mut Child, signal: i32) {
        wait_for(&self.0.path("cargo.busy"));
        stop(process, signal);
    }
}

fn workspace() -> Folder {
    let folder = Folder::workspace(&[]);
    folder.add_problem("a", "", "fn main() {}").case("testdata/a/mine", "1", "2");
    folder.judge(&["new", "a", "--check"]).exits(0);
    folder
}

/// Any build brings the lock file up to date, and any change clears the hidden folder.
fn tidy_up(folder: &Folder) {
    folder.cargo(&["check", "-pbacktrack"]).exits(0);
    folder.judge(&["new", "std"]).exits(2).says("reserved");
}

#[test]
#[ignore = "slow"]
fn new_and_rename_are_whole_or_undone() {
    for arguments in [&["new", "b", "--like", "a", "--stress"][..], &["rename", "a", "b"]] {
        let finished = workspace();
        let before = finished.listing("");
        finished.judge(arguments).exits(0);
        for signal in [libc::SIGINT, libc::SIGKILL] {
            let folder = workspace();
            let mut command = folder.command(arguments);
            SlowCargo::given_to(&mut command).interrupt(&mut command.spawn().unwrap(), signal);
            if signal == libc::SIGKILL {
                tidy_up(&folder);
            }
            let left = folder.listing("");
            assert!(left == before || left == finished.listing(""), "{arguments:?} {signal:?}");
        }
    }
}

#[test]
fn the_lock_file_learns_of_a_problem_that_listen_has_received() {
    for signal in [libc::SIGINT, libc::SIGKILL] {
        let folder = workspace();
        let mut command = folder.command(&["listen", "--port", "0"]);
        let cargo = SlowCargo::given_to(&mut command);
        let mut listener = Listener::of(command);
        listener.receive(&problem("https://cses.fi/problemset/task/1", &[("1", "2")]));
        cargo.interrupt(&mut listener.process, signal);
        if signal == libc::SIGKILL {
            tidy_up(&folder);
        }
        assert!(folder.read("Cargo.lock").contains("cses1"), "{signal:?}");
        assert_eq!(folder.listing("testdata/cses1"), ["sample1.in=1", "sample1.out=2"]);
        assert!(!folder.listing("").iter().any(|entry| entry.starts_with('.')));
    }
}

#[test]
fn an_interrupted_import_adds_nothing() {
    let (folder, download) = (workspace(), Folder::new());
    // Sparse, so it costs nothing until it is copied, and far too long to be copied by then.
    download.case("1", "a", "b").case("2", "", "c");
    std::fs::File::create(download.path("2.in")).unwrap().set_len(32 << 30).unwrap();
    let before = folder.listing("");
    for signal in [libc::SIGINT, libc::SIGKILL] {
        let mut command = folder.command(&["import", "a", download.path("").to_str().unwrap()]);
        let mut process = command.process_group(0).stderr(Stdio::null()).spawn().unwrap();
        wait_for(&folder.path(".judge-changes/3"));
        stop(&mut process, signal);
        if signal == libc::SIGKILL {
            tidy_up(&folder);
        }
        assert_eq!(folder.listing(""), before);
    }
}

#[test]
fn the_next_run_clears_the_temporary_folders_of_a_killed_one_only() {
    let folder = Folder::new();
    folder.case("cases/1", "", "ok\n").write("tmp/mine", "");
    let test = |steps: &str| {
        let words = ["test", "--cmd", &mock(steps), "--dir", "cases", "--time-limit", "1h"];
        let mut command = folder.command(&words);
        command.env("TMPDIR", folder.path("tmp")).process_group(0).stdout(Stdio::null());
        command
    };
    // Only the names, since a temporary folder may hold links to anywhere.
    let names = || -> BTreeSet<_> {
        folder.path("tmp").read_dir().unwrap().map(|it| it.unwrap().file_name()).collect()
    };
    let (before, started) = (names(), folder.path("started"));
    let beat = format!("beat {}", shlex::try_quote(started.to_str().unwrap()).unwrap());
    let mut slow = test(&beat).spawn().unwrap();
    wait_for(&started);
    let in_use = names();
    assert!(in_use.len() > 1);

    assert!(test("idle").status().unwrap().success());
    assert_eq!(names(), in_use);
    stop(&mut slow, libc::SIGKILL);
    assert_eq!(names(), in_use);
    assert!(test("idle").status().unwrap().success());
    assert_eq!(names(), before);
}

#[test]
fn a_failed_write_changes_nothing() {
    let folder = workspace();
    folder.case("more/1", "a", "b").case("more/2", "x".repeat(9000), "");
    folder.write("Cargo.lock", folder.read("Cargo.lock") + &"# padding\n".repeat(900));
    let before = folder.listing("");
    for arguments in ["import a more", "new b", "rename a b"] {
        let mut limited = Command::new("sh");
        limited.args(["-c", &format!("ulimit -f 8; exec \"$0\" {arguments}"), JUDGE]);
        Run::of(limited.current_dir(folder.path("")), "").exits(2).says("File too large");
        assert_eq!(folder.listing(""), before);
    }
}

#[test]
fn of_several_new_at_once_one_wins_whole() {
    let (folder, alone) = (workspace(), workspace());
    let mut codes: Vec<Option<i32>> = [(); 4]
        .map(|()| folder.command(&["new", "b"]).stdout(Stdio::null()).stderr(Stdio::null()).spawn())
        .map(|process| process.unwrap().wait().unwrap().code())
        .to_vec();
    codes.sort();
    assert_eq!(codes, [0, 2, 2, 2].map(Some));
    alone.judge(&["new", "b"]).exits(0);
    assert_eq!(folder.listing(""), alone.listing(""));
}
