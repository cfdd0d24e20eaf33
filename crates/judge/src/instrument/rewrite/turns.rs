//! The code in and around a traced loop.
//!
//! ```text
//! { let __list = &Worklist::new(…); while let Some(v) = stack.__take(__list, …).pop() { __list.describe(…); stack.__put(…, w); } }
//! ```

use super::flow::Flow;
use super::frame::Frame;
use super::inputs::{Holding, Input};
use super::loops::Loop;
use super::mentions::BodyMentions;
use super::pushes::Push;
use super::steps::{Action, ListEnd};
use crate::project::source::{Edits, File, range_of};
use anyhow::{Result, bail};

const SHOW: &str = "|__item| (&&Probe(__item)).__label()";

pub fn check(file: &File, found: &Loop) -> Result<()> {
    for step in &found.others {
        if let Action::Reorder(method) = &step.action {
            bail!(
                "{}: `{method}` moves the items of `{}` about, so it is not known which item put \
                 each one in; a loop can be traced if it only pushes and pops",
                file.locate(step.range.start),
                found.container
            );
        }
    }
    Ok(())
}

pub fn flow(found: &Loop) -> Flow {
    let takes = found.takes.iter().map(|step| step.range.start).collect();
    let (calls, items_stay) = (found.puts.clone(), found.items_stay());
    Flow {
        calls,
        takes,
        items_stay,
        declared: BodyMentions::of(found.body).declared,
        loops: Vec::new(),
    }
}

/// Makes a push report to the runtime. Its function must import `__Container`.
pub fn follow(push: &Push, edits: &mut Edits) {
    let put = push.side.map(|side| format!("__put(crate::__trace::Tip::{side:?}, "));
    edits.replace(push.opening.clone(), put.unwrap_or_else(|| "__extend(".to_owned()));
}

/// The variables that the item of the first take with any is bound to.
pub fn item(found: &Loop) -> Option<Vec<Input>> {
    found.takes.iter().find_map(|step| Some(arguments(&step.names.as_ref()?.0)))
}

fn arguments(names: &[String]) -> Vec<Input> {
    let shown = names.iter().filter(|name| !name.starts_with('_'));
    shown.map(|name| Input::new(name.clone(), Holding::Value, None)).collect()
}

/// The statement that notes what the current turn has changed.
pub fn look(found: &Loop, frame: &Frame) -> String {
    format!("{}.__look(__list, {SHOW}, |__exit| {{ {} }}); ", found.container, frame.exit())
}

/// All that must come before the edits of the body. `frame` has the inputs of [`item`].
pub fn open(found: &Loop, frame: &Frame, names_items: bool, edits: &mut Edits) {
    let put_at = |side| found.pushes.iter().any(|it| it.side == Some(side));
    let is_queue =
        found.end == ListEnd::Front && (put_at(ListEnd::Back) || !put_at(ListEnd::Front));
    let order = if is_queue || put_at(ListEnd::Front) && found.end == ListEnd::Back {
        "Queue"
    } else {
        "Stack"
    };
    let opening = format!(
        "{{ use crate::__trace::{{self, values::*}}; {}let __list = &__trace::Worklist::new(\
         &__trace::LoopSite {{ function: {}, order: {order:?}, end: __trace::Tip::{:?}, peeks: {} }}); \
         let __answered = &__list.is_answered; let __value = ",
        frame.watches(),
        frame.description().0,
        found.end,
        found.peeks(),
    );
    edits.insert(range_of(found.whole).start, opening);

    let mut is_first = true;
    for step in &found.takes {
        let method = match step.action {
            Action::Take(end) => format!("__take(__list, __trace::Tip::{end:?}"),
            Action::Peek { is_mutable: true, .. } => "__peek_mut(__list".to_owned(),
            _ => "__peek(__list".to_owned(),
        };
        edits.insert(
            step.after_name,
            format!(".{method}, {SHOW}, |__exit| {{ {} }})", frame.exit()),
        );
        let Some((names, offset)) = step.names.as_ref().filter(|_| names_items) else { continue };
        let inputs = arguments(names);
        let others = Frame { inputs: &inputs, directives: &[], ..*frame };
        let frame = if std::mem::take(&mut is_first) { frame } else { &others };
        edits.insert(
            *offset,
            format!(" __list.describe(|__entry| {{ {} }}); {}", frame.entry(), frame.answers()),
        );
    }
}

pub fn close(found: &Loop, frame: &Frame, edits: &mut Edits) {
    edits.insert(range_of(found.whole).end, format!("; {}__value }}", look(found, frame)));
}
