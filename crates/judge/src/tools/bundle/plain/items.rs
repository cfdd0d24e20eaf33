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
pub enum InputItem {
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

pub const ITEMS: [(InputCrate, &str, InputItem); 21] = [
    (InputCrate::Proconio, "", InputItem::Module),
    (InputCrate::Proconio, "input", InputItem::Input),
    (InputCrate::Proconio, "input_interactive", InputItem::Input),
    (InputCrate::Proconio, "read_value", InputItem::ReadValue),
    (InputCrate::Proconio, "is_stdin_empty", InputItem::IsStdinEmpty),
    (InputCrate::Proconio, "source", InputItem::Module),
    (InputCrate::Proconio, "marker", InputItem::Module),
    (InputCrate::Proconio, "marker::Chars", InputItem::Chars),
    (InputCrate::Proconio, "marker::Bytes", InputItem::Bytes),
    (InputCrate::Proconio, "marker::Usize1", InputItem::Usize1),
    (InputCrate::Proconio, "marker::Isize1", InputItem::Isize1),
    (InputCrate::JudgeIo, "", InputItem::Module),
    (InputCrate::JudgeIo, "input", InputItem::Input),
    (InputCrate::JudgeIo, "within", InputItem::Within),
    (InputCrate::JudgeIo, "letters", InputItem::Letters),
    (InputCrate::JudgeIo, "read", InputItem::Read),
    (InputCrate::JudgeIo, "expect_end", InputItem::ExpectEnd),
    (InputCrate::JudgeIo, "next_line", InputItem::NextLine),
    (InputCrate::JudgeIo, "bad_input", InputItem::BadInput),
    (InputCrate::JudgeIo, "quoted", InputItem::Quoted),
    (InputCrate::JudgeIo, "Output", InputItem::Output),
];

impl InputItem {
    pub fn is_a_marker(self) -> bool {
        matches!(self, Self::Chars | Self::Bytes | Self::Usize1 | Self::Isize1)
    }

    /// The name of the function or type that stands for it at the file's root, if one does.
    pub fn helper(self) -> Option<&'static str> {
        use InputItem::*;
        let has_one = matches!(self, IsStdinEmpty | NextLine | BadInput | Quoted | Output);
        ITEMS.iter().find(|(.., item)| has_one && *item == self).map(|&(_, name, _)| name)
    }
}

/// A path inside one of the two crates.
#[derive(Clone)]
pub struct InputPath {
    pub source: InputCrate,
    pub path: Vec<String>,
}

impl InputPath {
    pub fn item(&self) -> Option<InputItem> {
        let path = self.path.join("::");
        ITEMS.iter().find(|&&(of, known, _)| of == self.source && known == path).map(|it| it.2)
    }

    pub fn is_a_macro(&self) -> bool {
        matches!(self.item(), Some(InputItem::Input | InputItem::ReadValue))
    }

    pub fn is_a_marker(&self) -> bool {
        self.item().is_some_and(InputItem::is_a_marker)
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
