//! What a manifest holds a program to.

use crate::judging::run::Rules;
use crate::project::manifest::Manifest;

impl From<&Manifest> for Rules {
    fn from(manifest: &Manifest) -> Self {
        let judge = manifest.judge();
        let checker = manifest.checker.as_ref().unwrap_or(&judge.checker).clone();
        Self {
            limits: manifest.limits(),
            checker: if judge.ignores_case { checker.ignoring_case() } else { checker },
            checker_program: manifest.checker_cmd.clone(),
            checker_is_named: manifest.checker.is_some() || manifest.checker_cmd.is_some(),
            interactive: manifest.is_interactive(),
            interactor: manifest.interactor.clone(),
            protocol: manifest.protocol.unwrap_or_default(),
            files: manifest.files(),
            output_limit: judge.output_limit,
            shows_prints: judge.calls_a_function,
            points_are_shares: judge.points_are_shares,
            ignores_case: judge.ignores_case,
            flagged: manifest.flagged,
        }
    }
}
