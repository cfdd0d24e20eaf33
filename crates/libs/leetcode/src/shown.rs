//! What the console shows of a call, as the key `result` in the problem's manifest says.

use crate::console::Returned;
use crate::json::items_of;
use std::path::Path;
use std::sync::LazyLock;

/// Arguments count from 1.
#[derive(Clone, Copy)]
pub enum Shown {
    Returned,
    NodeValue,
    Argument(usize),
    Prefix(usize),
}

/// `cargo judge` passes the key in a variable, and `cargo run` says where the manifest is.
fn setting() -> Option<String> {
    std::env::var("LEETCODE_RESULT").ok().or_else(|| {
        let manifest = Path::new(&std::env::var_os("CARGO_MANIFEST_DIR")?).join("Cargo.toml");
        let manifest = std::fs::read_to_string(manifest).ok()?;
        // A TOML parser would take longer to build than all of this library.
        let (_, table) = manifest.split_once("[package.metadata.judge]")?;
        table.lines().map(str::trim).take_while(|line| !line.starts_with('[')).find_map(|line| {
            let value = line.strip_prefix("result")?.trim_start().strip_prefix('=')?;
            value.split(['"', '\'']).nth(1).map(str::to_owned)
        })
    })
}

fn misconfigured(reason: &str) -> ! {
    eprintln!("`result` in Cargo.toml {reason}");
    std::process::exit(2)
}

impl Shown {
    pub fn chosen() -> Self {
        static CHOSEN: LazyLock<Shown> = LazyLock::new(|| {
            let setting = setting();
            let text = setting.as_deref().unwrap_or("returned");
            let (kind, position) = text.split_once(':').unwrap_or((text, ""));
            match (kind, position.parse()) {
                ("returned", _) => Shown::Returned,
                ("node-value", _) => Shown::NodeValue,
                ("argument", Ok(position @ 1..)) => Shown::Argument(position),
                ("prefix", Ok(position @ 1..)) => Shown::Prefix(position),
                _ => misconfigured("must be returned, node-value, argument:N or prefix:N"),
            }
        });
        *CHOSEN
    }

    /// `lent` has an entry for each argument, which is filled for a `&mut`.
    pub fn show(self, returned: &dyn Returned, lent: &[Option<&dyn Returned>]) -> String {
        let argument = |position: usize| {
            let shown = lent.get(position - 1).and_then(|argument| (*argument)?.shown());
            shown.unwrap_or_else(|| {
                misconfigured(&format!("needs argument {position} to be a &mut"))
            })
        };
        match self {
            Self::Returned => {
                let shown = returned.shown().or_else(|| lent.iter().flatten().next()?.shown());
                shown.unwrap_or_else(|| "null".to_owned())
            }
            Self::NodeValue => match returned.shown().as_deref().and_then(items_of) {
                Some(level_order) => level_order.first().unwrap_or(&"null").to_string(),
                None => misconfigured("needs the function to return a node"),
            },
            Self::Argument(position) => argument(position),
            Self::Prefix(position) => {
                let length = returned.shown().and_then(|length| length.parse::<i64>().ok());
                let array = argument(position);
                let Some((length, items)) = length.zip(items_of(&array)) else {
                    misconfigured("needs the function to return the length of a &mut Vec")
                };
                match usize::try_from(length).ok().and_then(|length| items.get(..length)) {
                    Some(prefix) => format!("[{}]", prefix.join(",")),
                    // A string, which equals no answer and says why.
                    None => format!("\"length {length}, but the array has {}\"", items.len()),
                }
            }
        }
    }
}
