//! A line of the outline, which folds between its phrases where a terminal is too narrow for it.

use super::paint::{Paint, Role};
use unicode_width::UnicodeWidthStr;

/// With fewer columns than this to the right of the indent, folding makes a line harder to read.
const NARROWEST: usize = 30;

#[derive(Default)]
pub struct Line {
    phrases: Vec<Phrase>,
}

struct Phrase {
    role: Option<Role>,
    text: String,
    starts_remark: bool,
}

impl Line {
    pub fn add(&mut self, role: Option<Role>, text: impl Into<String>) {
        self.phrases.push(Phrase { role, text: text.into(), starts_remark: false });
    }

    /// Adds a list after a `·`, unless it is empty.
    pub fn remark(&mut self, role: Option<Role>, list: impl IntoIterator<Item = String>) {
        let mut list = list.into_iter().enumerate().peekable();
        while let Some((index, text)) = list.next() {
            let text = if list.peek().is_some() { text + "," } else { text };
            self.phrases.push(Phrase { role, text, starts_remark: index == 0 });
        }
    }

    /// The first row starts with `indent` and the others with `hanging`.
    pub fn rows(&self, indent: &str, hanging: &str, columns: usize, paint: Paint) -> String {
        let folds = hanging.width() + NARROWEST <= columns;
        let faint =
            |text: &str| if text.is_empty() { String::new() } else { paint(Role::Faint, text) };
        let (mut rows, mut used) = (faint(indent), indent.width());
        for (index, Phrase { role, text, starts_remark }) in self.phrases.iter().enumerate() {
            let dot = if *starts_remark { "· " } else { "" };
            let width = dot.width() + text.width();
            if index > 0 && folds && used + 1 + width > columns {
                rows += &format!("\n{}", faint(hanging));
                used = hanging.width();
            } else if index > 0 {
                rows.push(' ');
                used += 1;
            }
            rows += &faint(dot);
            rows += &role.map_or_else(|| text.clone(), |role| paint(role, text));
            used += width;
        }
        rows
    }
}
