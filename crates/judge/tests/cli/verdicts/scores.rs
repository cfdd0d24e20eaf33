//! What a checker says beyond its exit code, and how Kattis's are called.

use super::stage::{mock, play};
use crate::support::Folder;

mod portable {
    use super::*;

    #[test]
    fn points_pass_only_where_the_full_score_is_known() {
        let folder = Folder::new();
        folder.case("1", "", "");
        let judged = |message: &str, judge: &str| {
            let checker = mock(&format!("warn '{message}' exit 7"));
            play(&folder, "idle", &["--checker-cmd", &checker, "--for", judge])
        };
        judged("points 1.0 best", "luogu").is("AC");
        judged("points 0.999", "luogu").is("WA");
        judged("points 1.0", "codeforces").is("ERROR").says("the full score is not known");
    }

    #[test]
    fn kattis_accepts_only_a_last_pass_with_the_full_score() {
        let folder = Folder::new();
        folder.case("1", "", "");
        for role in ["--checker-cmd", "--interactor"] {
            let judged = |file: &str| {
                let validator = mock(&format!("drain leave {file} exit 42"));
                play(&folder, "idle", &[role, &validator, "--protocol", "kattis"])
            };
            judged("nextpass.in 5").is("ERROR").says("another pass");
            judged("score_multiplier.txt 1.0").is("AC");
            judged("score_multiplier.txt 0.5").is("WA").says("partial");
            judged("score_multiplier.txt all").is("ERROR");
            judged("score.txt 30").is("ERROR").says("the full score is not known");
        }
    }
}

#[test]
#[cfg(unix)]
fn a_kattis_validators_flags_follow_the_paths() {
    let folder = Folder::new();
    let script =
        "#!/bin/sh\n[ -f \"$1\" ] && [ -d \"$3\" ] && [ \"$4 $5\" = 'within 2' ] && exit 42";
    super::stage::write_script(folder.case("1", "", ""), "validate", script);
    for command in ["./validate within 2", "sh -u validate within 2"] {
        play(&folder, "idle", &["--checker-cmd", command, "--protocol", "kattis"]).is("AC");
    }
}
