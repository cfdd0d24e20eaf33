use super::*;
use std::cell::RefCell;

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Passes,
    DoesNotCompile,
    IsWrong,
    /// It is the same text as the fine draft.
    IsTheSame,
}
use Fate::*;

/// Each draft's text is its name, and the later ones are longer.
struct Script {
    fates: [Fate; 5],
    has_lookalikes: bool,
    checked: RefCell<Vec<String>>,
}

const NAMES: [&str; 5] = ["int", "lean", "fine.", "coarse", "unpruned"];

impl Script {
    fn draft(&self, pruning: &Pruning) -> Result<Draft> {
        let step = match pruning {
            Pruning::Lean { floats, .. } => usize::from(*floats),
            Pruning::Fine => 2,
            Pruning::Coarse => 3,
            Pruning::None => 4,
        };
        let text = NAMES[if self.fates[step] == IsTheSame { 2 } else { step }].to_owned();
        Ok(Draft { text, has_lookalikes: self.has_lookalikes, ..Draft::default() })
    }

    fn check(&self, draft: &Draft) -> Result<()> {
        self.checked.borrow_mut().push(draft.text.clone());
        let (errors, toolchain, suspects) = (draft.text.clone(), String::new(), Vec::new());
        match self.fates[NAMES.iter().position(|name| *name == draft.text).unwrap()] {
            DoesNotCompile => Err(BundleError::DoesNotCompile { toolchain, errors, suspects }),
            IsWrong => Err(BundleError::FailsCases { failed: Vec::new(), total: 1, suspects }),
            _ => Ok(()),
        }
    }
}

/// What comes of it, and the drafts that were checked on the way.
fn play(fates: [Fate; 5], has_lookalikes: bool, limit: usize) -> (String, String) {
    let script = Script { fates, has_lookalikes, checked: RefCell::default() };
    let merge = Unused { owner: 1, name: "Itertools".into(), method: Some("merge".into()) };
    let (make, unused) = (|it: &_| script.draft(it), |_: &_| Ok(vec![merge.clone()]));
    let outcome = match smallest_that_passes(make, unused, |it| script.check(it), Some(limit)) {
        Ok((draft, _)) if draft.is_a_retry => format!("retried {}", draft.text),
        Ok((draft, _)) => draft.text,
        Err(BundleError::DoesNotCompile { errors, .. }) => format!("errors of {errors}"),
        Err(BundleError::TooLarge { size, .. }) => format!("{size} bytes"),
        Err(other) => other.to_string(),
    };
    (outcome, script.checked.into_inner().join(" "))
}

#[track_caller]
fn assert_plays(played: (String, String), outcome: &str, checked: &str) {
    assert_eq!((played.0.as_str(), played.1.as_str()), (outcome, checked));
}

#[test]
fn a_file_that_passes_is_compiled_once() {
    assert_plays(play([Passes; 5], false, 99), "fine.", "fine.");
    assert_plays(play([Passes; 5], true, 99), "int", "int");
}

#[test]
fn each_failure_prunes_less_and_the_last_try_prunes_nothing() {
    let fates = [DoesNotCompile, DoesNotCompile, IsWrong, DoesNotCompile, Passes];
    assert_plays(play(fates, true, 99), "retried unpruned", "int lean fine. coarse unpruned");
}

#[test]
fn the_same_text_is_not_checked_twice() {
    let fates = [Passes, Passes, IsWrong, IsTheSame, IsTheSame];
    assert_plays(play(fates, false, 99), "0 of 1 cases failed", "fine.");
}

#[test]
fn the_failure_that_is_reported_does_not_come_from_pruning() {
    assert_plays(
        play([DoesNotCompile; 5], false, 6),
        "errors of unpruned",
        "fine. coarse unpruned",
    );
    let fates = [Passes, Passes, IsWrong, DoesNotCompile, DoesNotCompile];
    assert_eq!(play(fates, false, 99).0, "0 of 1 cases failed");
}

#[test]
fn no_file_over_the_limit_is_given() {
    assert_plays(play([Passes; 5], false, 4), "5 bytes", "");
    assert_plays(play([Passes; 5], true, 4), "int", "int");
    let fates = [Passes, Passes, DoesNotCompile, DoesNotCompile, Passes];
    assert_plays(play(fates, false, 6), "8 bytes", "fine. coarse unpruned");
    assert_plays(play([IsWrong; 5], false, 5), "0 of 1 cases failed", "fine.");
}
