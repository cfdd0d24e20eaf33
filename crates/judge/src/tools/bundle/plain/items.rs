//! The parts of proconio and judge-io that have a plain form.

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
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

pub const ITEMS: [(Source, &str, Item); 20] = [
    (Source::Proconio, "", Item::Module),
    (Source::Proconio, "input", Item::Input),
    (Source::Proconio, "input_interactive", Item::Input),
    (Source::Proconio, "read_value", Item::ReadValue),
    (Source::Proconio, "is_stdin_empty", Item::IsStdinEmpty),
    (Source::Proconio, "marker", Item::Module),
    (Source::Proconio, "marker::Chars", Item::Chars),
    (Source::Proconio, "marker::Bytes", Item::Bytes),
    (Source::Proconio, "marker::Usize1", Item::Usize1),
    (Source::Proconio, "marker::Isize1", Item::Isize1),
    (Source::JudgeIo, "", Item::Module),
    (Source::JudgeIo, "input", Item::Input),
    (Source::JudgeIo, "within", Item::Within),
    (Source::JudgeIo, "letters", Item::Letters),
    (Source::JudgeIo, "read", Item::Read),
    (Source::JudgeIo, "expect_end", Item::ExpectEnd),
    (Source::JudgeIo, "next_line", Item::NextLine),
    (Source::JudgeIo, "bad_input", Item::BadInput),
    (Source::JudgeIo, "quoted", Item::Quoted),
    (Source::JudgeIo, "Output", Item::Output),
];

impl Item {
    /// The name of the function or type that stands for it at the file's root, if one does.
    pub fn helper(self) -> Option<&'static str> {
        use Item::*;
        let has_one = matches!(self, IsStdinEmpty | NextLine | BadInput | Quoted | Output);
        ITEMS.iter().find(|(.., item)| has_one && *item == self).map(|&(_, name, _)| name)
    }
}

pub fn item_at(source: Source, path: &[String]) -> Option<Item> {
    let path = path.join("::");
    ITEMS.iter().find(|&&(of, known, _)| of == source && known == path).map(|&(.., item)| item)
}
