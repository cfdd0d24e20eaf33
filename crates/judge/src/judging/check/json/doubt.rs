//! What a problem's text may allow, without saying so plainly. An output that differs from the
//! answer only in that way is neither right nor wrong.

use super::{Cursor, Difference, Doubt, Order, Rule, value};
use anyhow::Result;

impl Doubt {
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
