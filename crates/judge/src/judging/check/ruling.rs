//! What a checker or an interactor has decided, where a score may say more than its exit code.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// testlib.h's exit code for `quitp`.
const TESTLIB_POINTS: i32 = 7;
const FULL_SCORE_UNKNOWN: &str = "gives a score, and the full score is not known";

#[derive(Debug, PartialEq)]
pub enum Ruling {
    Accepted,
    Rejected,
    /// Some points but not all, which is no pass.
    Partial,
    /// It has given no verdict that can be known here, for this reason.
    Open(&'static str),
    /// It failed itself, in this way.
    Broken(String),
}

impl Ruling {
    /// The ruling of `_pc(n)` or `quitp`, if one was called. Their exit codes depend on how the
    /// checker was built, so its message tells.
    pub(super) fn of_testlib_score(
        message: &str,
        code: i32,
        points_are_shares: bool,
    ) -> Option<Self> {
        let points = message.lines().find_map(|line| {
            let word = line.strip_prefix("points ")?.split_whitespace().next()?;
            word.parse::<f64>().ok().filter(|points| points.is_finite())
        });
        let is_partial = message.lines().any(|line| line.starts_with("partially correct"));
        Some(match points {
            _ if is_partial => Self::Partial,
            Some(1.0..) if !matches!(code, 0 | TESTLIB_POINTS) => return None,
            Some(1.0..) if points_are_shares => Self::Accepted,
            Some(1.0..) => Self::Open(FULL_SCORE_UNKNOWN),
            None if code != TESTLIB_POINTS => return None,
            _ => Self::Partial,
        })
    }

    /// What is left of a Kattis validator's acceptance, after the files in its `feedback` folder.
    pub(super) fn of_kattis_feedback(feedback: &Path) -> Self {
        if feedback.join("nextpass.in").exists() {
            return Self::Open("asks for another pass with nextpass.in, and only one is run");
        }
        let number = |name: &str| {
            let mut text = String::new();
            let read = File::open(feedback.join(name)).ok()?.take(1024).read_to_string(&mut text);
            Some(read.ok().and(text.trim().parse::<f64>().ok()))
        };
        match (number("score_multiplier.txt"), number("score.txt")) {
            (None, None) | (Some(Some(1.0)), None) => Self::Accepted,
            (Some(Some(0.0..1.0)), None) | (None, Some(Some(0.0))) => Self::Partial,
            (None, Some(Some(_))) => Self::Open(FULL_SCORE_UNKNOWN),
            _ => Self::Broken(
                "writing neither one number to score.txt nor one from 0 to 1 to score_multiplier.txt".to_owned(),
            ),
        }
    }
}
