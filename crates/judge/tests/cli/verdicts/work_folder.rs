//! The folder that a program runs in, and the files that it reads and writes there.

use super::stage::{mock, play};
use crate::support::{Folder, Run, gzip};

mod portable {
    use super::*;
    use crate::verdicts::stage::command;

    const NAMED: [&str; 4] = ["--input-file", "barn.in", "--output-file", "barn.out"];

    #[test]
    fn each_case_starts_in_an_empty_folder() {
        let folder = Folder::new();
        folder.case("1", "", "0\nok").case("2", "", "0\nok");
        let before = folder.listing("");
        Run::of(&mut command(&folder, "count-files write litter x", &["--jobs", "1"]), "").exits(0);
        let interactor = ["--interactor", &mock("expect 0 drain exit 0"), "--jobs", "1"];
        Run::of(&mut command(&folder, "count-files write litter x", &interactor), "").exits(0);
        assert_eq!(folder.listing(""), before);
    }

    #[test]
    fn a_commands_paths_work_and_a_stored_answer_is_out_of_reach() {
        let folder = Folder::new();
        folder.case("barn", "", "1\n2\n3\nok").write("one.txt", "1\n");
        folder.write("my data/two", "2\n").write("three", "3\n");
        let steps = "show one.txt show 'my data/two' show three write barn.out spoilt";
        play(&folder, steps, &[]).is("AC");
        assert_eq!(folder.read("barn.out"), "1\n2\n3\nok");
    }

    #[test]
    fn a_byte_order_mark_never_reaches_the_program() {
        let folder = Folder::new();
        play(folder.case("1", "\u{feff}3\r\n", "ok"), "expect 3", &[]).is("AC");
        let folder = Folder::new();
        folder.write("1.in.gz", gzip("\u{feff}3")).write("1.out", "3");
        play(&folder, "copy-file barn.in barn.out", &NAMED).is("AC");
    }

    #[test]
    fn a_named_file_is_judged_in_place_of_its_stream() {
        let folder = Folder::new();
        folder.case("barn", "7\n", "7\n");
        play(&folder, "copy-file barn.in barn.out", &NAMED).is("AC");
        play(&folder, "write barn.out 8", &NAMED).is("WA").says("first difference");
        play(&folder, "say 7 exit 0", &NAMED).is("WA").says("wrote no file barn.out");
        play(&folder, "hear", &NAMED).is("RE").says("the input has ended");
        play(&folder, "show barn.in exit 0", &NAMED[..2]).is("AC");
        play(&folder, "expect 7 write barn.out 7", &NAMED[2..]).is("AC");
        let checked = [&NAMED[..], &["--checker-cmd"]].concat();
        let checker = mock("show-files exit 1");
        play(&folder, "write barn.out 8", &[&checked[..], &[&checker]].concat())
            .says(r#"["7\n", "8", "7\n"]"#);
        let patient = [&NAMED[..], &["--for", "kattis", "--time-limit", "1m"]].concat();
        play(&folder, "flood-file barn.out", &patient).is("OLE").says("after 8MiB");
        assert_eq!(folder.listing(""), ["barn.in=7\n", "barn.out=7\n"]);
    }

    #[test]
    fn a_program_that_expects_files_is_told_of_the_flags() {
        let folder = Folder::new();
        folder.case("1", "7", "7");
        play(&folder, "show barn.in", &[]).is("RE").says("runs in an empty folder");
        play(&folder, "write barn.out 7 exit 0", &[]).is("WA").says("--output-file barn.out");
        play(&folder, "write barn.out 7", &[]).is("WA").omits("--output-file");
        play(&folder, "write barn.out 7 exit 0", &NAMED[..2]).says("--output-file barn.out");
        let run = Run::of(&mut command(&folder, "show barn.in", &[]), "").says("rerun:");
        assert!(!run.stdout.contains("by hand"));
    }

    #[test]
    fn an_interactor_of_the_other_protocol_cannot_write_over_the_answer() {
        let folder = Folder::new();
        let flags = ["--interactor", &mock("report x drain exit 0"), "--protocol", "kattis"];
        play(folder.case("1", "", "7"), "idle", &flags).is("ERROR");
        assert_eq!(folder.read("1.out"), "7");
    }

    #[test]
    fn a_checker_has_the_users_files_and_cannot_spoil_a_case() {
        let folder = Folder::new();
        folder.case("1", "", "ok").case("old/2", "i", "o").write("old/words", "w");
        let mut expected = folder.listing("");
        expected.insert(2, "log=made".to_owned());
        let steps = "show old/words show old/2.in write 1.out x write old/2.out x \
                     write log made spoil-files exit 1";
        play(&folder, "idle", &["--checker-cmd", &mock(steps)]).is("WA").says("checker: wi");
        play(&folder, "idle", &["--interactor", &mock(steps)]).is("WA").says("interactor | wi");
        assert_eq!(folder.listing(""), expected);
    }

    #[test]
    fn a_folder_of_cases_in_a_command_is_out_of_reach() {
        let folder = Folder::new();
        folder.case("1", "", "iok").case("old/2", "i", "o");
        let before = folder.listing("");
        play(&folder, "enter ./old show 2.in write 2.out x", &[]).is("AC");
        play(&folder, "enter old show 2.in write 2.out x", &[]).is("AC");
        assert_eq!(folder.listing(""), before);
    }

    #[test]
    fn a_name_cannot_lead_out_of_the_folder() {
        let folder = Folder::new();
        for name in ["../a", "/a", "a\\b", "C:a", "..", ""] {
            let mut test = command(&folder, "idle", &["--output-file", name]);
            Run::of(&mut test, "").exits(2).says("is not a file's name");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_generator_has_the_users_files_and_cannot_spoil_a_case() {
    let folder = Folder::new();
    folder.case("a/1", "i", "o").write("a/calls", "").write("words", "w");
    let generator =
        "sh -c 'cat ../words; echo x > 1.in; echo x > 1.out; echo x | tee -a calls new'";
    let programs = ["--cmd", "cat", "--brute", "cat", "--gen", generator];
    let mut stress = folder.command(&["stress", "--rounds", "4", "--dir", "."]);
    Run::of(stress.args(programs).current_dir(folder.path("a")), "").exits(0);
    assert_eq!(folder.read("a/1.in") + &folder.read("a/1.out"), "io");
    assert!(folder.read("a/calls").lines().count() >= 4);
    assert_eq!(folder.read("a/new"), folder.read("a/calls"));
}

#[test]
#[cfg(unix)]
fn a_checker_finds_every_case_whatever_its_name_or_size() {
    let folder = Folder::new();
    for number in 1..=40 {
        folder.write(&format!("{number}.in"), "x".repeat(number << 13));
    }
    folder.case("one/1", "", "");
    let checker = "sh -c 'test $(cat *.i? | wc -c) -eq 6717440'";
    folder.judge(&["test", "--cmd", "cat", "--dir", "one", "--checker-cmd", checker]).exits(0);
}

#[test]
fn run_may_replace_and_rename_ordinary_files() {
    const ROTATE: &str = r#"use std::{fs, io::Read, mem::ManuallyDrop};
fn main() {
    fs::rename("b", "c").unwrap();
    fs::rename("a", "b").unwrap();
    fs::write("draft", "new").unwrap();
    fs::rename("draft", "a").unwrap();
    fs::remove_file("1.in").unwrap();
    #[cfg(unix)]
    let mut stdin = ManuallyDrop::new(unsafe { <fs::File as std::os::fd::FromRawFd>::from_raw_fd(0) });
    #[cfg(unix)]
    stdin.read_exact(&mut [0; 2]).unwrap();
}"#;
    let folder = Folder::new();
    folder.write("rotate.rs", ROTATE).case("1", "12345", "").write("a", "first").write("b", "2nd");
    let stdin = std::fs::File::open(folder.path("1.in")).unwrap();
    let mut run = folder.command(&["run", "rotate.rs"]);
    let run = run.stdin(stdin.try_clone().unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&run.stderr).contains("1.in is kept"), "{run:?}");
    let files = ["a", "b", "c", "1.in"].map(|it| folder.read(it));
    assert_eq!(files, ["new", "first", "2nd", "12345"]);
    if cfg!(unix) {
        assert_eq!(std::io::read_to_string(stdin).unwrap(), "345");
    }
}

#[test]
fn run_has_the_users_files_and_cannot_spoil_a_case() {
    const BARN: &str = r#"use std::fs;
fn main() {
    let input = fs::read(["barn", "in"].join(".")).unwrap();
    fs::write("barn.out", input.len().to_string()).unwrap();
    fs::write("debug.txt", "new").unwrap();
    #[cfg(target_os = "linux")]
    fs::write("/dev/stdin", "").unwrap();
}"#;
    let folder = Folder::new();
    folder.write("barn.rs", BARN).case("barn", "x".repeat(1 << 20), "7").write("typed", "1");
    let mut run = folder.command(&["run", "barn.rs"]);
    let run = run.stdin(std::fs::File::open(folder.path("typed")).unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&run.stderr).contains("barn.out is kept"), "{run:?}");
    assert_eq!((run.status.code(), &run.stdout[..]), (Some(0), &b"1048576"[..]));
    assert_eq!(["barn.out", "debug.txt", "typed"].map(|it| folder.read(it)), ["7", "new", "1"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_cannot_write_to_its_stored_input() {
    let folder = Folder::new();
    play(folder.case("1", "7", "ok"), "expect 7 write /dev/stdin x", &[]).is("AC");
    assert_eq!(folder.read("1.in"), "7");
}

#[test]
#[cfg(unix)]
fn a_shells_script_finds_the_files_that_it_names() {
    let folder = Folder::new();
    folder.case("1", "", "a\nb\nlib").write("a.sh", "echo a").write("lib/b", "b\n");
    let script = "sh -c 'sh ./a.sh | cat; cat $0/b; echo $0; : > 1.out' lib";
    folder.judge(&["test", "--cmd", script, "--dir", "."]).exits(0);
    assert_eq!(folder.read("1.out"), "a\nb\nlib");

    folder.write("deep/run.sh", "sh inner.sh\n(cd ../lib && cat b)\ncd cases && : > 1.out\necho c");
    folder.write("deep/inner.sh", "sh ../a.sh").case("deep/cases/1", "", "a\nb\nc");
    let mut command = folder.command(&["test", "--cmd", "sh run.sh", "--dir", "cases"]);
    Run::of(command.current_dir(folder.path("deep")), "").exits(0);
    assert_eq!(folder.read("deep/cases/1.out"), "a\nb\nc");
}

#[test]
#[ignore = "needs Python, and runs Cargo"]
fn a_tool_that_looks_in_the_current_folder_finds_its_code() {
    let folder = Folder::new();
    folder.case("1", "", "7").write("a.py", "import b").write("b.py", "print(7)");
    folder.write("Cargo.toml", "[workspace]\n[package]\nname = 'a'\nedition = '2024'");
    folder.write("src/main.rs", "fn main() { println!(\"7\") }");
    for program in ["python3 -m a", "sh -c 'python3 a.py | cat'", "cargo run -q --target-dir t"] {
        let limits = ["--time-limit", "1m", "--memory-limit", "2GiB"];
        folder.judge(&[&["test", "--cmd", program, "--dir", "."], &limits[..]].concat()).exits(0);
    }
}

#[test]
#[ignore = "slow"]
fn every_command_gives_a_solution_its_named_files() {
    const BARN: &str = r#"fn sum(n: u32) -> u32 { if n == 0 { 0 } else { n + sum(n - 1) } }
fn main() {
    let n = std::fs::read_to_string("barn.in").unwrap().trim().parse().unwrap();
    std::fs::write("barn.out", sum(n).to_string()).unwrap();
}"#;
    let folder = Folder::new();
    let manifest = "[package]\nname = 'barn'\nedition = '2024'\n\
        [package.metadata.judge]\ninput-file = 'barn.in'\noutput-file = 'barn.out'";
    folder.write("Cargo.toml", manifest).write("src/main.rs", BARN).case("barn", "3", "6");
    let with = |command: &str, flags: &[&str]| {
        Run::of(&mut folder.command(&[&[command, "src/main.rs"], flags].concat()), "4").exits(0)
    };
    with("test", &["--dir", "."]).says("1 passed");
    assert_eq!(with("run", &[]).stdout, "10");
    with("trace", &[]).says("sum(");
    with("bundle", &["--dir", "."]).says("1 of 1 cases passed");
    let generator = crate::support::mock("say 5 exit 0 --");
    for naive in ["say 15 exit 0", "show barn.in write barn.out 15"] {
        let naive = crate::support::mock(naive);
        with("stress", &["--gen", &generator, "--brute", &naive, "--rounds", "1", "--dir", "."]);
    }
    assert_eq!(folder.read("barn.in") + &folder.read("barn.out"), "36");
}
