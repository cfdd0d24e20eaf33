//! Keeps what a LeetCode statement gave: its cases and the manifest's keys, all of them or none.

use crate::base::files::Changes;
use crate::judging::cases::{Additions, Stored};
use crate::tools::author::leetcode::Statement;
use crate::tools::author::scaffold::Location;
use anyhow::Result;

/// For each example, its case or why it has none. With no case, the manifest stays as it is.
pub fn import(statement: &Statement, location: &Location) -> Result<Vec<Result<Stored, String>>> {
    let mut changes = Changes::begin(&location.root)?;
    let mut additions = Additions::to(&location.cases)?;
    let mut stored = Vec::new();
    for example in &statement.examples {
        stored.push(match &example.case {
            Ok(case) => {
                let (input, answer) = (case.input.as_bytes(), case.answer.as_bytes());
                Ok(additions.add_numbered(&mut changes, "sample", input, Some(answer))?)
            }
            Err(reason) => Err(reason.clone()),
        });
    }
    if stored.iter().any(Result::is_ok) && !statement.inference.keys.is_empty() {
        let mut toml = location.manifest()?;
        for (key, value) in &statement.inference.keys {
            toml.set_fact(key, value.clone())?;
        }
        toml.save(&mut changes)?;
    }
    changes.commit()?;
    Ok(stored)
}
