//! A suite's `match`.

use crate::base::text;
use crate::judging::cases::Settings;
use crate::judging::check::{Checker, Tolerance};
use crate::process::Program;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_norway::Value;
use std::path::Path;

const NAMES: [&str; 5] = ["Exact", "SplitWhitespace", "Lines", "Float", "Checker"];

/// Makes a suite's command, which is `$0`, a checker of testlib's kind. Any failure of it is a
/// rejection, but for the shell's own codes for a program that it cannot start.
const ADAPTER: &str = r#"INPUT=$1 ACTUAL_OUTPUT=$2 EXPECTED_OUTPUT=$3 "$BASH" -c "$0" 2>&1
case $? in 0) exit 0 ;; 126 | 127) exit 3 ;; *) exit 1 ;; esac"#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Float {
    absolute_error: Option<f64>,
    relative_error: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Command {
    cmd: String,
    shell: String,
}

pub fn read(rule: Value, suite: &Path) -> Result<Settings> {
    // A rule with fields is written `Float: {…}`, or by newer libraries `!Float {…}`.
    let (name, fields) = match rule {
        Value::Tagged(tagged) => (tagged.tag.to_string().replace('!', "").into(), tagged.value),
        Value::Mapping(map) if map.len() == 1 => map.into_iter().next().unwrap_or_default(),
        other => (other, Value::Null),
    };
    let checker = match name.as_str().context("it must name one rule, such as `Lines`")? {
        "Exact" => Checker::Exact,
        "SplitWhitespace" => Checker::CompeteWords,
        "Lines" => Checker::CompeteLines,
        "Float" => {
            let Float { absolute_error, relative_error } = serde_norway::from_value(fields)?;
            let [absolute, relative] = [absolute_error, relative_error].map(|e| e.unwrap_or(0.0));
            for (key, error) in [("absolute_error", absolute), ("relative_error", relative)] {
                ensure!(
                    error.is_finite() && error >= 0.0,
                    "`{key}` must be finite, and not below 0"
                );
            }
            Checker::CompeteFloat(Tolerance { absolute, relative })
        }
        "Checker" => {
            let checker_program = Some(program(serde_norway::from_value(fields)?, suite)?);
            return Ok(Settings { checker_program, ..Settings::default() });
        }
        other => return Err(text::unknown("rule", other, NAMES)),
    };
    Ok(Settings { checker: Some(checker), ..Settings::default() })
}

/// cargo-compete runs the command in the root of the Cargo workspace.
fn program(Command { cmd, shell }: Command, suite: &Path) -> Result<Program> {
    ensure!(shell == "Bash", "the `shell` must be Bash, not {shell:?}");
    let folder = std::path::absolute(suite)?.with_file_name("");
    let holding = |file: &str| folder.ancestors().find(|above| above.join(file).is_file());
    let root = holding("Cargo.lock").or_else(|| holding("Cargo.toml")).unwrap_or(&folder);
    Ok(Program::at("bash").with(["-c", ADAPTER, &cmd]).inside(root))
}
