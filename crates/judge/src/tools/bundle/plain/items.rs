//! The parts of proconio and judge-io that have a plain form.

use std::collections::{BTreeMap, BTreeSet};

/// By the names that a crate has for them.
pub type InputCrates = BTreeMap<String, InputCrate>;

#[derive(Clone, Copy, PartialEq)]
pub enum InputCrate {
    Proconio,
    JudgeIo,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Input,
    ReadValue,
    Chars,
    Bytes,
    Usize1,
    Isize1,
    Within,
    Letters,
    Read,
    ExpectEnd,
    IsStdinEmpty,
    NextLine,
    BadInput,
    Quoted,
    Output,
    Module,
}

pub const ITEMS: [(InputCrate, &str, Item); 21] = [
    (InputCrate::Proconio, "", Item::Module),
    (InputCrate::Proconio, "input", Item::Input),
    (InputCrate::Proconio, "input_interactive", Item::Input),
    (InputCrate::Proconio, "read_value", Item::ReadValue),
    (InputCrate::Proconio, "is_stdin_empty", Item::IsStdinEmpty),
    (InputCrate::Proconio, "source", Item::Module),
    (InputCrate::Proconio, "marker", Item::Module),
    (InputCrate::Proconio, "marker::Chars", Item::Chars),
    (InputCrate::Proconio, "marker::Bytes", Item::Bytes),
    (InputCrate::Proconio, "marker::Usize1", Item::Usize1),
    (InputCrate::Proconio, "marker::Isize1", Item::Isize1),
    (InputCrate::JudgeIo, "", Item::Module),
    (InputCrate::JudgeIo, "input", Item::Input),
    (InputCrate::JudgeIo, "within", Item::Within),
    (InputCrate::JudgeIo, "letters", Item::Letters),
    (InputCrate::JudgeIo, "read", Item::Read),
    (InputCrate::JudgeIo, "expect_end", Item::ExpectEnd),
    (InputCrate::JudgeIo, "next_line", Item::NextLine),
    (InputCrate::JudgeIo, "bad_input", Item::BadInput),
    (InputCrate::JudgeIo, "quoted", Item::Quoted),
    (InputCrate::JudgeIo, "Output", Item::Output),
];

impl Item {
    pub fn is_a_marker(self) -> bool {
        matches!(self, Self::Chars | Self::Bytes | Self::Usize1 | Self::Isize1)
    }

    /// The name of the function or type that stands for it at the file's root, if one does.
    pub fn helper(self) -> Option<&'static str> {
        use Item::*;
        let has_one = matches!(self, IsStdinEmpty | NextLine | BadInput | Quoted | Output);
        ITEMS.iter().find(|(.., item)| has_one && *item == self).map(|&(_, name, _)| name)
    }
}

/// A path inside one of the two crates.
#[derive(Clone)]
pub struct Address {
    pub source: InputCrate,
    pub path: Vec<String>,
}

impl Address {
    pub fn item(&self) -> Option<Item> {
        let path = self.path.join("::");
        ITEMS.iter().find(|&&(of, known, _)| of == self.source && known == path).map(|it| it.2)
    }

    pub fn is_a_macro(&self) -> bool {
        matches!(self.item(), Some(Item::Input | Item::ReadValue))
    }

    pub fn is_a_marker(&self) -> bool {
        self.item().is_some_and(Item::is_a_marker)
    }

    /// What a glob of this module brings.
    pub fn contents(&self) -> BTreeMap<String, Self> {
        let inside =
            ITEMS.iter().filter(|(of, ..)| *of == self.source).filter_map(|(_, path, _)| {
                let path: Vec<String> = path.split("::").map(str::to_owned).collect();
                let [name] = path.strip_prefix(&self.path[..])? else { return None };
                Some((name.clone(), Self { source: self.source, path }))
            });
        inside.collect()
    }

    /// Whether one of `others`, with a macro as `name!` and a module as `mod name`, takes this name.
    pub fn clashes(&self, name: &str, others: &BTreeSet<String>) -> bool {
        match self.is_a_macro() {
            true => others.contains(&format!("{name}!")),
            false => others.contains(name) || others.contains(&format!("mod {name}")),
        }
    }
}
