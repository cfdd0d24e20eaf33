//! Cases with limits or a rule of their own, and the formats that give them.

use crate::support::{Folder, Run, cat, mock};

/// Each case with its verdict.
fn verdicts(folder: &Folder, command: &str, place: &str, flags: &[&str]) -> String {
    let run = test(folder, command, place, &[flags, &["--json"]].concat());
    let show = |record: serde_json::Value| format!("{} {}", record["case"], record["verdict"]);
    run.records().into_iter().map(show).collect::<Vec<_>>().join(", ").replace('"', "")
}

fn test(folder: &Folder, command: &str, place: &str, flags: &[&str]) -> Run {
    folder.judge(&[&["test", "--cmd", command, "--dir", place], flags].concat())
}

#[test]
fn a_cases_own_settings_outrank_all_but_a_flag() {
    let folder = Folder::new();
    folder.case("1", "a b", "a\nb").case("2", "a b", "a\nb").case("3", "", "");
    folder.write("1.rules", "\u{feff}checker = 'tokens'\r\n").write("3.rules", "time-limt = '1s'");
    assert_eq!(verdicts(&folder, cat(), ".", &[]), "1 AC, 2 WA, 3 ERROR");
    test(&folder, cat(), ".", &["--checker", "lines"])
        .says("0 passed")
        .says("nearest is `time-limit`");

    folder.case("data/t1", "", "ok").case("data/t2", "", "ok");
    folder.write("data/config.yml", "t1.in:\r\n  timeLimit: 3000\r\n  memoryLimit: 32768\r\n");
    folder.write("data/t1.rules", "checker = 'tokens'");
    let hungry = mock("touch 40 sleep 50");
    assert_eq!(verdicts(&folder, &hungry, "data", &[]), "t1 MLE, t2 AC");
    assert_eq!(verdicts(&folder, &hungry, "data", &["--memory-limit", "99MiB"]), "t1 AC, t2 AC");
}

#[test]
fn a_suites_cases_are_judged_as_each_says() {
    let suite = r#"type: Batch
match: { Float: { relative_error: ~, absolute_error: 0.001 } }
cases:
  - { name: a, in: "1000900", out: "1000000" }
  - { name: b, in: "0.5009", out: "0.5" }
  - { name: c, in: "1000900", out: "1000000", match: !Float { relative_error: 0.001 } }
  - { name: d, in: "0.0009", out: "0.0001", match: { Float: { relative_error: 0.001 } } }
  - { name: e, in: "1.0", out: "1", match: Lines }
  - { name: f, in: "1" }
extend:
  - { type: Text, path: ./more, in: "*.q", out: "/**/answers/*", match: SplitWhitespace }
  - type: SystemTestCases
"#;
    let folder = Folder::new();
    folder.write("a.yaml", suite).write("more/deep/er/g.q", "1.0").write("more/h.q", "");
    folder.write("more/deep/answers/g.txt", "1");
    assert_eq!(
        verdicts(&folder, cat(), "a.yaml", &[]),
        "SystemTestCases ERROR, a WA, b AC, c AC, d WA, e WA, f RAN, g WA, h RAN"
    );

    let strict = r#"type: Batch
match: Lines
cases:
  - { name: a, in: "1\r\n2", out: "1\n2\n" }
  - { name: b, in: "1 \n", out: "1\n" }
  - { name: c, in: "1\n\n", out: "1\n" }
  - { name: d, in: "1\n2\n", out: "1 2\n", match: { Float: { absolute_error: 0.1 } } }
"#;
    folder.write("b.yml", strict);
    assert_eq!(verdicts(&folder, cat(), "b.yml", &[]), "a AC, b WA, c WA, d WA");
    test(&folder, cat(), "b.yml", &[]).says("--checker lines").says("--checker float:absolute");

    let slow = "type: Batch\ntimelimit: 9s\ncases: [{ in: '', timelimit: 50ms }]";
    test(folder.write("a.yml", slow), &mock("spin"), "a.yml", &[]).says("time limit of 50ms");

    for (field, name) in [
        ("match: Fuzzy", "`Fuzzy`"),
        ("match: { Float: { error: 1 } }", "`error`"),
        ("match: { Checker: { cmd: 'true', shell: Zsh } }", "Zsh"),
        ("cases: [{ in: '', memory: 5 }]", "`memory`"),
        ("extend: [{ type: Zip }]", "`Zip`"),
        ("extend: [{ type: Text, path: gone, in: a, out: b }]", "gone is not a folder"),
        ("extend: [{ type: Text, path: more, in: '[ab]', out: b }]", "[ab]"),
    ] {
        folder.write("a.yml", format!("type: Batch\n{field}"));
        test(&folder, cat(), "a.yml", &[]).exits(2).says(name);
    }
}

#[test]
#[cfg(unix)]
fn a_suites_checker_decides() {
    let suite = r#"type: Batch
match: { Checker: { cmd: 'grep -qxf word "$ACTUAL_OUTPUT"', shell: Bash } }
cases:
  - { name: a, in: odd, out: odd }
  - { name: b, in: even, out: other }
  - { name: c, in: even }
  - { name: d, in: even, out: other, match: Exact }
  - { name: e, in: x, out: x, match: { Checker: { cmd: 'cmp "$INPUT" "$EXPECTED_OUTPUT"', shell: Bash } } }
  - { name: f, in: x, match: { Checker: { cmd: ./missing, shell: Bash } } }
"#;
    let folder = Folder::new();
    folder.write("round/testcases/a.yml", suite).write("round/word", "even\n");
    folder.write("round/Cargo.lock", "");
    assert_eq!(
        verdicts(&folder, cat(), "round/testcases/a.yml", &[]),
        "a WA, b AC, c AC, d WA, e AC, f ERROR"
    );
}

#[test]
fn competitests_names_are_cases() {
    let folder = Folder::new();
    folder.write("a_input0.txt", "1").write("a_output0.txt", "1");
    assert_eq!(verdicts(&folder, cat(), ".", &[]), "a_0 AC");
}
