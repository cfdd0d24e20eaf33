use super::*;
use anyhow::Result;
use std::fs;
use std::path::Path;

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

/// Each case as `name: input -> answer`, or with its error.
fn described(place: &Path) -> Vec<String> {
    let read = |path: &Path| fs::read_to_string(path).unwrap();
    let describe = |case: &Case| -> Result<String> {
        let (input, answer) = (read(case.input()?), case.expected()?.map(read));
        Ok(format!("{input} -> {}", answer.as_deref().unwrap_or("unchecked")))
    };
    let line = |case: &Case| {
        format!("{}: {}", case.name, describe(case).unwrap_or_else(|error| error.to_string()))
    };
    find(place).unwrap().iter().map(line).collect()
}

#[test]
fn only_an_empty_mark_stands_for_an_answer() {
    let inputs = ["1.in", "2.in", "3.in", "4.in", "5.in"].map(|name| (name, "i"));
    let others = [
        ("1.any", ""),
        ("2.ANY", "\u{feff}\r\n"),
        ("3.any", "42"),
        ("4.any", ""),
        ("4.out", ""),
        ("6.any", ""),
    ];
    assert_eq!(
        described(folder_with(&[&inputs[..], &others].concat()).path()),
        [
            "1: i -> unchecked",
            "2: i -> unchecked",
            "3: 3.any marks a case without an answer, so empty it, or rename it to 3.out",
            "4: both 4.any and 4.out could be the answer: keep one",
            "5: no answer: add 5.out, or an empty 5.any to run the case unchecked",
            "6: no input: add 6.in",
        ]
    );
}

#[test]
fn cases_lie_in_the_folder_or_in_its_in_and_out() {
    let folder = folder_with(&[
        ("sample-1.in", "a"),
        ("sample-1.out", "b"),
        ("in/sample-1.txt", "c"),
        ("out/sample-1.txt", "d"),
        ("in/01_max.txt", "e"),
        ("out/01_max.txt", "f"),
        ("in/big.txt", "g"),
        ("big.any", ""),
        ("out/stray.txt", "h"),
    ]);
    assert_eq!(
        described(folder.path()),
        [
            "01_max: e -> f",
            "big: g -> unchecked",
            "in/sample-1.txt: c -> d",
            "sample-1: a -> b",
            "stray: no input: add stray.in",
        ]
    );
    assert_eq!(unused(folder.path()), None);
}

#[test]
fn what_only_looks_like_a_case_is_named() {
    let harmless = ["1.in", "1.out", "README.md", "notes.txt", "out.txt", "src/input.rs", "gen.py"];
    let harmless = harmless.map(|name| (name, ""));
    assert_eq!(unused(folder_with(&harmless).path()), None);
    for files in [
        &["in1.txt", "out1.txt", "in2.txt", "out2.txt"][..],
        &["01", "01.a"],
        &["a.inp", "a.expected"],
        &["1.txt", "2.in.txt", "IN3.TXT"],
        &["input/1.txt"],
        &["data/secret/1.in", "more/in1.txt"],
    ] {
        let data: Vec<_> = files.iter().map(|name| (*name, "")).chain(harmless).collect();
        let warning = unused(folder_with(&data).path()).unwrap();
        for file in files {
            assert!(warning.contains(file.split('/').next().unwrap()), "{file}: {warning}");
        }
    }
}

#[test]
fn a_case_is_saved_once_and_a_contradiction_is_told() {
    let folder = folder_with(&[("s1.in", "a"), ("s1.out", "1"), ("S2.out", "half")]);
    let save = |input: &str, answer: Option<&str>| {
        let (home, answer) = (folder.path(), answer.map(str::as_bytes));
        let stored = save(home, home, "s", input.as_bytes(), answer).unwrap();
        format!("{} {} {:?}", stored.name, stored.is_new, stored.contradicts)
    };
    assert_eq!(save("a", Some("1")), "s1 false None");
    assert_eq!(save("a", None), "s1 false None");
    assert_eq!(save("a", Some("2")), "s3 true Some(\"s1\")");
    assert_eq!(save("b", None), "s4 true None");
    assert_eq!(save("b", None), "s4 false None");
    assert_eq!(save("b", Some("3")), "s5 true None");
    assert_eq!(described(folder.path())[2..], ["s3: a -> 2", "s4: b -> unchecked", "s5: b -> 3"]);
}

const SUITE: &str = "---
type: Batch
timelimit: 2s 500ms
match:
  Float:
    relative_error: ~
    absolute_error: 1e-9

cases:
  - name: sample1
    in: |
      2
      1 2
    out: |
      3
  - name: ../Sample 2
    in: 007
    out: 1.50
  - in: \"a\\tb\"
    out: ~

extend:
  - type: Text
    path: \"./a\"
    in: /in/*.txt
    out: /out/*.txt
  - type: Text
    path: more
    in: /*.q
    out: /*.r
";

#[test]
fn a_suite_of_cargo_compete_gives_its_cases_and_its_rules() {
    for text in [SUITE.to_owned(), format!("\u{feff}{}", SUITE.replace('\n', "\r\n"))] {
        let home = folder_with(&[
            ("a.yml", &text),
            ("a/in/sample1.txt", "i"),
            ("a/out/sample1.txt", "o"),
            ("a/stress1.in", "s"),
            ("a/stress1.out", "t"),
            ("more/x.q", "q"),
            ("more/x.r", "r"),
        ]);
        let path = home.path().join("a.yml");
        assert_eq!(
            described(&path),
            [
                "3: a\tb -> unchecked",
                "Sample-2: 007 -> 1.50",
                "sample1: 2\n1 2\n -> 3\n",
                "sample1#2: i -> o",
                "stress1: s -> t",
                "x: q -> r",
            ]
        );
        let suite = SuiteSettings::read(&path).unwrap();
        assert_eq!(suite.time_limit.map(|time| time.as_millis()), Some(2500));
        assert_eq!(
            (suite.checker.unwrap().to_string().as_str(), suite.interactive),
            ("compete-float:absolute=1e-9", false)
        );
        assert_eq!(folder(&path), home.path().join("a"));
    }

    let home = folder_with(&[("i.yml", "type: Interactive\ntimelimit: 2s"), ("bad.yml", "a: [")]);
    assert!(SuiteSettings::read(&home.path().join("i.yml")).unwrap().interactive);
    let error = find(&home.path().join("bad.yml")).unwrap_err();
    assert!(error.to_string().contains("bad.yml as cargo-compete's cases"));
}
