//! The product against other people's test data, which is not part of this repository.

use crate::support::{Folder, Run, cat, judge_in, public_data, root};

fn judge(arguments: &[&str], folder: &str) -> Run {
    Run::of(judge_in(root(), arguments).arg("--dir").arg(public_data(folder)), "")
}

#[test]
#[ignore = "needs JUDGE_PUBLIC_DATA"]
fn lines_agrees_with_luogus_checker() {
    for (folder, verdict, pairs) in [("accepted", "AC", 16), ("rejected", "WA", 25)] {
        let records =
            judge(&["test", "--cmd", cat(), "--json"], &format!("luogu-checker/{folder}"))
                .records();
        let verdicts: Vec<&str> =
            records.iter().map(|record| record["verdict"].as_str().unwrap()).collect();
        assert_eq!(verdicts, vec![verdict; pairs]);
    }
}

#[test]
#[ignore = "needs JUDGE_PUBLIC_DATA"]
fn real_cses_tests_pass_and_can_be_imported() {
    judge(&["test", "cses1622"], "cses/1622").exits(0).says("3 passed");
    judge(&["test", "cses1624"], "cses/1624").exits(0).says("5 passed");

    let (folder, data) = (Folder::workspace(&["cses1622"]), public_data("cses/1622"));
    folder.judge(&["import", "cses1622", data.to_str().unwrap()]).exits(0).says("0 files unpaired");
    folder.judge(&["bundle", "cses1622"]).exits(0);
}
