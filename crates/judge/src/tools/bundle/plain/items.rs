//! The parts of proconio and judge-io that have a plain form.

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
    /// The crate's root, or `proconio::marker`.
    Module,
}

pub const ITEMS: [(InputCrate, &str, Item); 20] = [
    (InputCrate::Proconio, "", Item::Module),
    (InputCrate::Proconio, "input", Item::Input),
    (InputCrate::Proconio, "input_interactive", Item::Input),
    (InputCrate::Proconio, "read_value", Item::ReadValue),
    (InputCrate::Proconio, "is_stdin_empty", Item::IsStdinEmpty),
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
    /// The name of the function or type that stands for it at the file's root, if one does.
    pub fn helper(self) -> Option<&'static str> {
        use Item::*;
        let has_one = matches!(self, IsStdinEmpty | NextLine | BadInput | Quoted | Output);
        ITEMS.iter().find(|(.., item)| has_one && *item == self).map(|&(_, name, _)| name)
    }
}

pub fn item_at(source: InputCrate, path: &[String]) -> Option<Item> {
    let path = path.join("::");
    ITEMS.iter().find(|&&(of, known, _)| of == source && known == path).map(|&(.., item)| item)
}
