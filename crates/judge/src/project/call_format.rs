//! The manifest's keys for LeetCode problems whose cases are not just arguments and a result.

use anyhow::{Context, Result};
use std::fmt;
use std::str::FromStr;

/// Where the `leetcode` library looks for the key `result`.
const RESULT_VARIABLE: &str = "LEETCODE_RESULT";

/// What the console shows of a call. Arguments count from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    /// What the function returns, or else its first `&mut` argument.
    Returned,
    /// The value in the returned node.
    NodeValue,
    Argument(usize),
    /// As many of this argument's first items as the function returns.
    Prefix(usize),
}

/// How a case writes a call's arguments and its result.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CallFormat {
    pub result: Option<Shown>,
    /// The arguments that are nodes of the tree before them, and are given by their values.
    pub node_arguments: Vec<usize>,
}

impl CallFormat {
    /// The variable that tells the solution's driver.
    pub fn environment(&self) -> Option<(&'static str, String)> {
        self.result.map(|shown| (RESULT_VARIABLE, shown.to_string()))
    }
}

impl FromStr for Shown {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let position = |prefix: &str| text.strip_prefix(prefix)?.parse().ok().filter(|&n| n > 0);
        let shown = match text {
            "returned" => Some(Self::Returned),
            "node-value" => Some(Self::NodeValue),
            _ => {
                position("argument:").map(Self::Argument).or(position("prefix:").map(Self::Prefix))
            }
        };
        shown.with_context(|| {
            format!(
                "{text:?} is no kind of result; write returned, node-value, argument:N or prefix:N, \
                 where N counts the arguments from 1"
            )
        })
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Returned => f.write_str("returned"),
            Self::NodeValue => f.write_str("node-value"),
            Self::Argument(position) => write!(f, "argument:{position}"),
            Self::Prefix(position) => write!(f, "prefix:{position}"),
        }
    }
}
