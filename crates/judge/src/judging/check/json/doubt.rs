//! What a problem's text may allow, without saying so plainly. An output that differs from the
//! answer only in that way is neither right nor wrong.

use super::{Cursor, Difference, Order, Rule, value};
use crate::base::text;
use anyhow::Result;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// The order may be freer than the rule has it.
    Order,
    /// Other answers may be right too.
    SeveralAnswers,
}

impl Doubt {
    const ALL: [Self; 2] = [Self::Order, Self::SeveralAnswers];

    /// What follows the `+` in a checker's name.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Order => "maybe-unordered",
            Self::SeveralAnswers => "maybe-several",
        }
    }

    pub(super) fn compare(
        self,
        rule: Rule,
        output: &[u8],
        answer: &[u8],
    ) -> Result<Option<Difference>> {
        let sure = Rule { doubt: None, ..rule };
        let compare = |rule: Rule| rule.compare(Cursor::new(output), Cursor::new(answer));
        let Some(difference) = compare(sure)? else { return Ok(None) };
        for order in [Order::AnyAtTheTop, Order::AnyAtBothLevels] {
            let freer = Rule { order, ..sure };
            if self == Self::Order && compare(freer)?.is_none() {
                let doubt = format!(
                    "only the order differs, and the problem's text leaves open whether it counts: \
                     set checker = \"{freer}\" if it does not, and \"{sure}\" if it does"
                );
                return Ok(Some(Difference { doubt: Some(doubt), ..difference }));
            }
        }
        let count =
            |text| value::series(text).try_fold(0, |count, one| one.map(|_| count + 1)).ok();
        let doubt = (self == Self::SeveralAnswers && count(output) == count(answer)).then(|| {
            format!(
                "the problem's text may allow several answers, and the case holds one: \
                 `new NAME --check` starts a checker; set checker = \"{sure}\" if only one is right"
            )
        });
        Ok(Some(Difference { doubt, ..difference }))
    }
}

impl FromStr for Doubt {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|doubt| doubt.name() == name);
        found.ok_or_else(|| text::unknown("ending of a checker", name, Self::ALL.map(Self::name)))
    }
}
