//! `judge import`.

use crate::support::{Folder, Run, gzip};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

fn workspace() -> Folder {
    let folder = Folder::workspace(&[]);
    folder.add_problem("a", "", "fn main() {}");
    folder
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn every_naming_is_paired_from_a_folder_and_from_a_zip() {
    let pairs = [
        ("1.in", "1.out", "1"),
        ("deep/er/2.IN", "deep/er/2.ans", "deep-er-2"),
        ("input3.txt", "output3.txt", "3"),
        ("test_input (4).txt", "test_output (4).txt", "test-4"),
        ("test_input.txt", "test_output.txt", "test"),
        ("in/皇后.txt", "out/皇后.txt", "皇后"),
        ("in/out-of-range", "out/out-of-range", "out-of-range"),
        ("in/5.in", "out/5.in", "5"),
        ("in/in6.txt", "out/out6.txt", "6"),
        ("input/set/input7.txt", "input/set/output7.txt", "set-7"),
        ("h/input/input00.txt", "h/output/output00.txt", "h-00"),
        ("tests/01", "tests/01.a", "tests-01"),
        ("statements/example.01", "statements/example.01.a", "statements-example.01"),
        ("8.txt", "8.ans", "8"),
    ];
    let mut files = vec![
        ("lonely.in".to_owned(), ""),
        ("README.md".to_owned(), ""),
        ("__MACOSX/._1.in".to_owned(), ""),
    ];
    let mut expected = Vec::new();
    for (input, answer, name) in pairs {
        files.extend([(input.to_owned(), input), (answer.to_owned(), answer)]);
        expected.extend([format!("{name}.in={input}"), format!("{name}.out={answer}")]);
    }
    expected.sort();
    let files: Vec<(String, &[u8])> = files
        .into_iter()
        .map(|(name, content)| (format!("下载/{name}"), content.as_bytes()))
        .collect();

    for source in ["下载", "tests.zip"] {
        let folder = workspace();
        folder.write(
            "tests.zip",
            zip(&files.iter().map(|(name, content)| (name.as_str(), *content)).collect::<Vec<_>>()),
        );
        for (name, content) in &files {
            folder.write(name, content);
        }
        folder
            .judge(&["import", "a", source])
            .exits(0)
            .says("lonely.in: no answer")
            .says("14 cases added")
            .says("2 files unpaired");
        folder
            .judge(&["import", "a", source])
            .exits(0)
            .says("0 cases added")
            .says("14 duplicates skipped");
        assert_eq!(folder.listing("testdata/a"), expected);
    }
}

#[test]
fn nothing_is_overwritten_or_written_outside() {
    let folder = workspace();
    folder
        .case("testdata/a/1", "mine", "mine")
        .write("testdata/a/z.in.gz", gzip("x"))
        .write("testdata/a/z.ans", "y");
    folder.write(
        "t.zip",
        zip(&[
            ("1.in", b"a"),
            ("1.out", b"b"),
            ("../../up.in", b"c"),
            ("../../up.out", b"d"),
            ("9.in", b"x"),
            ("9.out", b"y"),
        ]),
    );
    let outside = |folder: &Folder| {
        folder
            .listing("")
            .into_iter()
            .filter(|entry| !entry.starts_with("testdata/a/"))
            .collect::<Vec<_>>()
    };
    let before = outside(&folder);
    folder.judge(&["import", "a", "t.zip"]).exits(0).says("9: the same as z");
    assert_eq!(
        folder.listing("testdata/a")[..6],
        ["1-2.in=a", "1-2.out=b", "1.in=mine", "1.out=mine", "up.in=c", "up.out=d"]
    );
    assert_eq!(outside(&folder), before);
    folder
        .case("more/7", "a", "other")
        .judge(&["import", "a", "more"])
        .exits(0)
        .says("1-2 has the same input");
}

#[test]
#[ignore = "slow"]
fn a_refused_archive_leaves_nothing() {
    let folder = workspace();
    folder.case("testdata/a/mine", "", "");
    let mut boastful = zip(&[("1.in", b"a"), ("1.out", b"b")]);
    let directory = boastful.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    boastful[directory + 24..directory + 28].copy_from_slice(&(600_u32 << 20).to_le_bytes());
    let bomb = gzip(vec![0; 1 << 20]).repeat(513);
    let secretive = zip(&[("1.in", b"a"), ("1.out", b"b"), ("2.in.gz", &bomb), ("2.out", b"")]);

    for (archive, cause) in [
        (boastful, "512 MiB"),
        (secretive, "512 MiB"),
        (b"Rar!".to_vec(), "neither a folder nor a zip"),
    ] {
        folder.write("t.zip", archive).judge(&["import", "a", "t.zip"]).exits(2).says(cause);
        assert_eq!(folder.listing("testdata/a"), ["mine.in=", "mine.out="]);
    }
    folder.judge(&["import", "a", "crates"]).exits(1).says("no pair was found");
}

#[test]
fn cases_that_are_named_otherwise_are_pointed_out_and_can_be_imported_in_place() {
    let folder = workspace();
    folder
        .case("testdata/a/ok", "", "")
        .write("testdata/a/in1.txt", "1")
        .write("testdata/a/out1.txt", "");
    folder.judge(&["test", "a"]).says("in1.txt");
    folder.judge(&["import", "testdata/a"]).exits(2).says("give the problem and then");
    Run::of(folder.command(&["import", "."]).current_dir(folder.path("testdata/a")), "")
        .exits(0)
        .says("1 case added");
    assert_eq!(folder.read("testdata/a/1.in"), "1");
}

#[test]
fn an_interactive_problem_takes_inputs_without_answers() {
    let folder = Folder::workspace(&["abc305-f"]);
    folder.judge(&["new", "hard", "--from", "abc305-f"]).exits(0);
    let import = || folder.judge(&["import", "hard", "testdata/abc305-f"]).exits(0);
    import().says("0 files unpaired");
    import().says("0 cases added");
    assert_eq!(folder.listing("testdata/hard"), folder.listing("testdata/abc305-f"));
}

#[test]
#[ignore = "slow"]
fn ten_thousand_cases_with_one_prefix_keep_their_answers() {
    let (folder, prefix) = (workspace(), "long".repeat(20));
    let files: Vec<(String, String)> = (0..10_000)
        .flat_map(|n| {
            [
                (format!("{prefix}{n}"), format!("{n:05}")),
                (format!("{prefix}{n}.a"), format!("-{n:05}")),
            ]
        })
        .collect();
    let files: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_bytes())).collect();
    folder.write("t.zip", zip(&files));
    folder.judge(&["import", "a", "t.zip"]).exits(0).says("10000 cases added");
    for pair in folder.listing("testdata/a").chunks(2) {
        assert_eq!(pair[0].replace(".in=", ".out=-"), pair[1]);
    }
}

#[test]
fn luogus_limits_and_kattiss_samples_and_links_come_along() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("data/sample/1.in", "1"),
        ("data/sample/1.ans", "judged"),
        ("data/sample/1.out", "shown"),
        ("data/sample/config.yml", "1.in:\n  timeLimit: 1500\n  memoryLimit: 512000\n  score: 5"),
        ("data/secret/2.ans", "other"),
    ] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    for (name, target) in [("data/secret/2.in", "../sample/1.in"), ("data/secret/3.in", "3.in")] {
        archive.add_symlink(name, target, SimpleFileOptions::default()).unwrap();
    }
    let folder = workspace();
    folder.write("package.zip", archive.finish().unwrap().into_inner());
    for added in ["2 cases added", "0 cases added"] {
        let run = folder.judge(&["import", "a", "package.zip"]).exits(0).says(added);
        run.says("3.in: it is a link").says("1.out: the .ans beside it").says("2 files unpaired");
    }
    let limits = "sample-1.rules=time-limit = \"1500ms\"\nmemory-limit = \"500MiB\"\n";
    assert_eq!(
        folder.listing("testdata/a"),
        ["sample-1.in=1", "sample-1.out=judged", limits, "secret-2.in=1", "secret-2.out=other"]
    );
}
