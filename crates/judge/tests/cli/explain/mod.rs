//! The cause of a failure, as `test` and `stress` name it.

mod measure;

use crate::support::Folder;

/// Counts the orders of n things, but for the undo that it lacks.
const ORDERS: &str = "fn count(used: &mut [bool], left: usize) -> u32 {
    let mut total = u32::from(left == 0);
    for i in 0..used.len() {
        if !used[i] {
            used[i] = true;
            total += count(used, left - 1);
        }
    }
    total
}
fn main() {
    let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!(\"{}\", count(&mut vec![false; n], n));
}
";

fn orders() -> Folder {
    let folder = Folder::new();
    folder.write("a.rs", ORDERS).case("cases/one", "1\n", "1\n").case("cases/three", "3\n", "6\n");
    // One case's own rule must not decide whether another is cured.
    folder.case("cases/a-larger", "8 \n", "40320 \n");
    folder.write("cases/three.rules", "checker = 'exact'\n");
    folder
}

#[test]
fn an_undo_is_named_after_the_verdicts_and_only_if_it_cures_all() {
    let folder = orders();
    let test = |flags: &[&str]| {
        folder.judge(&[&["test", "a.rs", "--dir", "cases"], flags].concat()).exits(1)
    };
    let run = test(&[]).says("missing undo at a.rs:5").says("`used[i] = false;` after line 6");
    let (verdicts, why) = run.stdout.split_once("why three fails").unwrap();
    assert!(verdicts.matches("WA").count() == 2 && !why.contains("trace"), "{}", run.stdout);
    let records = test(&["--json"]).records();
    let causes: Vec<_> = records.iter().filter(|record| record.get("cause").is_some()).collect();
    assert_eq!((causes.len(), &causes[0]["case"]), (1, &"three".into()));
    assert_eq!(
        (&causes[0]["cause"]["kind"], &causes[0]["cause"]["line"]),
        (&"missing-undo".into(), &5.into())
    );
    assert!(!test(&["--no-explain"]).stdout.contains("undo"));
    let shrunk = folder.judge(&["stress", "a.rs", "--dir", "cases", "--case", "three"]);
    shrunk.exits(1).says("missing undo at a.rs:5");

    // It passes now, and would not with the undo.
    folder.case("cases/contrary", "2\n", "1\n");
    for flags in [&[][..], &["--case", "three"]] {
        let run = test(flags).says("trace a.rs --dir cases").says("--case three");
        assert!(!run.stdout.contains("undo"), "{}", run.stdout);
    }
    assert_eq!(folder.read("a.rs"), ORDERS);
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn stress_explains_the_failure_that_it_ends_with() {
    let folder = orders();
    let naive = "awk '{ p = 1; for (i = 2; i <= $1; i++) p *= i; print p }'";
    let programs =
        ["--brute", naive, "--gen", "sh -c 'echo $1'", "--max-size", "3", "--rounds", "3"];
    let stress = |flags: &[&str]| {
        folder
            .judge(&[&["stress", "a.rs", "--dir", "found"], &programs[..], flags].concat())
            .exits(1)
    };
    stress(&[]).says("why it fails").says("missing undo at a.rs:5");
    assert!(!stress(&["--no-explain"]).stdout.contains("undo"));

    // The undo would cure the smallest failure, but not the next.
    folder.replace("a.rs", "total +=", "total += u32::from(left == 3) +");
    std::fs::remove_dir_all(folder.path("found")).unwrap();
    let run = stress(&[]).says("trace a.rs --dir found --case stress1");
    assert!(!run.stdout.contains("undo"), "{}", run.stdout);
}
