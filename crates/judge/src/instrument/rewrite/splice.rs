//! Puts the pieces of a rewritten crate together.

use super::body::Body;
use super::directives::Directive;
use super::flow::{Descent, Flow};
use super::frame::{Enclosure, Frame};
use super::functions::OwnFunction;
use super::inputs::{self, Holding, Input};
use super::mentions::CallArgument;
use super::remarks::{self, Remarks};
use super::surroundings::{self, Surroundings};
use super::syntax::mentions;
use super::targets::{ParsedCrate, Part, Traceable};
use super::{adapt, lasting, turns, unseen};
use crate::project::source::{Edits, File, range_of};
use anyhow::{Result, ensure};
use std::collections::HashSet;
use syn::visit::Visit;

/// The name under which the copy knows the runtime's crate.
pub const RUNTIME: &str = "__trace";

/// How much is spliced in. Less is tried when more does not compile.
#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub enum Detail {
    Full,
    WithoutComments,
    WithoutState,
    /// No cuts or labels either, and nothing in a loop's helpers.
    CallsOnly,
}

#[derive(Default)]
pub struct Rewritten {
    /// For each file.
    pub texts: Vec<String>,
    /// The indices of the files that hold the target. An event names a file by its place here.
    pub files: Vec<usize>,
    pub marks_answers: bool,
    /// The variables, fields and statics that may need an undo.
    pub read_by_cuts: HashSet<String>,
    pub warnings: Vec<String>,
}

/// The texts of a program's files, where what is traced lies in a library.
pub fn as_host(files: &[File]) -> Vec<String> {
    adapt::finish(files, Some(RUNTIME), begin(files))
}

fn begin(files: &[File]) -> Vec<Edits<'_>> {
    let mut edits: Vec<Edits> = files.iter().map(|file| Edits::new(&file.text)).collect();
    adapt::declare_runtime(&files[0], RUNTIME, &mut edits[0]);
    edits
}

/// `program` has the words of the crate with `main`.
pub fn rewrite(
    code: &ParsedCrate,
    target: &Traceable,
    detail: Detail,
    program: &[String],
) -> Result<Rewritten> {
    let (parts, mut edits) = (code.parts(target), begin(code.files));
    let own = Part::bodies(&parts);
    let mut rewritten = Rewritten::default();
    rewritten.files.extend(parts.iter().map(|part| code.function(part).scope.file));
    rewritten.files.dedup();
    // Flushing stdout would wait for ever if another thread held its lock. A function that uses
    // `print!` takes that lock anyway.
    let has = |word: &str| program.iter().any(|other| other == word);
    let may_be_held = has("spawn") && (has("lock") || has("fastout"));
    let may_lock_stdout =
        !may_be_held || parts.iter().any(|it| mentions(code.function(it).body, "print"));

    if let Traceable::Loop(_, found) = target {
        for function in &code.graph.items.functions {
            let import = format!("use crate::{RUNTIME}::__Container; ");
            edits[function.scope.file].insert(body_start(function), import);
        }
        for push in &found.pushes {
            let is_own = push.file == rewritten.files[0] && own[0].1.contains(&push.opening.start);
            if is_own || detail != Detail::CallsOnly {
                turns::follow(push, &mut edits[push.file]);
            }
        }
    }
    let mut conditions = Vec::new();
    for part in &parts {
        let (file, function) = (code.file(part), code.function(part));
        let edits = &mut edits[function.scope.file];
        prepare(file, function, target, edits)?;
        let has_comments = matches!(detail, Detail::Full | Detail::WithoutState);
        let mut remarks =
            Remarks::new(file, code.comments(part).into_iter().filter(|_| has_comments));
        let has_heading =
            !matches!(target, Traceable::Loop(_, found) if turns::item(found).is_none());
        let directives = &remarks.take_heading(if has_heading { part.body.start } else { 0 });

        let Surroundings { mut inputs, has_unseen } = inputs_of(code, target, part);
        remarks.check_hidden(directives, &inputs);
        let has_unseen = has_unseen || unseen::has_any(code.files, &code.graph, &own, &inputs);
        let count = inputs.len();
        inputs.retain(|input| match detail {
            _ if directives.iter().any(|(_, it)| matches!(it, Directive::Choices)) => false,
            Detail::Full | Detail::WithoutComments => true,
            Detail::WithoutState => matches!(input.kind, Holding::Value | Holding::Shared),
            Detail::CallsOnly => input.scalar().is_some() && input.kind == Holding::Shared,
        });
        let frame = Frame {
            file,
            file_number: rewritten.files.partition_point(|&other| other < function.scope.file),
            part,
            inputs: &inputs,
            directives,
            may_lock_stdout,
            has_unseen,
            is_whole: inputs.len() == count
                && (detail == Detail::Full || detail == Detail::WithoutComments),
        };
        conditions.extend(splice(code, target, &frame, detail, edits, &mut remarks));
        rewritten.marks_answers |= remarks.marks_answers;
        rewritten.warnings.extend(remarks.into_warnings());
    }
    if code.draws_choices(target) {
        enter_walk(code, &parts, &mut edits);
    }
    rewritten.read_by_cuts = lasting::needing_undo(code, &parts, conditions);
    rewritten.texts = adapt::finish(code.files, Some(RUNTIME), edits);
    Ok(rewritten)
}

pub fn inputs_of(code: &ParsedCrate, target: &Traceable, part: &Part) -> Surroundings {
    match target {
        Traceable::Functions(group) => {
            let varying = inputs::varying(&code.graph, group);
            let inputs = inputs::of(&code.graph, group, part.function, &varying);
            Surroundings { inputs, has_unseen: false }
        }
        Traceable::Closure(_, closure) => surroundings::of_closure(code, part, closure),
        Traceable::Loop(_, found) => {
            let mut outer = surroundings::of_loop(code, part, found);
            let item: Vec<Input> = turns::item(found).unwrap_or_default();
            outer.inputs.retain(|state| item.iter().all(|own| own.name != state.name));
            outer.inputs.splice(..0, item);
            outer
        }
    }
}

/// Edits one body. Returns the words of its cuts' conditions.
fn splice<'a>(
    code: &ParsedCrate,
    target: &Traceable,
    frame: &Frame,
    detail: Detail,
    edits: &mut Edits<'a>,
    remarks: &mut Remarks<'a>,
) -> Vec<String> {
    let Frame { file, part, .. } = *frame;
    let mut visit = |edits: &mut Edits<'a>, flow, on_leaving, enter: &dyn Fn(&mut Body)| {
        let mut body = Body::new(file, flow, edits, remarks);
        (body.shows_values, body.on_leaving) = (detail != Detail::WithoutState, on_leaving);
        if detail != Detail::CallsOnly {
            enter(&mut body);
        }
        body.read_by_cuts
    };
    let call = |range: &std::ops::Range<usize>, given: &[CallArgument], name: &str| {
        let is_fixed = |name: &String| {
            frame.inputs.iter().any(|it| it.is_fixed && it.name.split('.').next() == Some(name))
        };
        let changing = given.iter().filter(|it| !it.variable.as_ref().is_some_and(is_fixed));
        let written: Vec<&str> = changing.map(|it| &file.text[it.range.clone()]).collect();
        let text = written.join(", ").split_whitespace().collect::<Vec<_>>().join(" ");
        Descent { range: range.clone(), text: if text.is_empty() { name.to_owned() } else { text } }
    };
    let read;
    match target {
        Traceable::Functions(group) => {
            let (function, functions) = (code.function(part), &code.graph.items.functions);
            let shape = Enclosure { output: &function.signature.output, is_function: true };
            let calls = code.graph.calls_into(part.function, group).map(|(it, callee)| {
                call(
                    &it.range,
                    it.arguments.as_deref().unwrap_or_default(),
                    &functions[callee].name,
                )
            });
            let flow = Flow { calls: calls.collect(), ..Flow::default() };
            edits.insert(body_start(function), frame.opening(shape));
            read = visit(edits, flow, String::new(), &|body| body.visit_block(function.body));
            edits.insert(part.body.end - 1, frame.closing(shape));
        }
        Traceable::Closure(_, closure) => {
            let shape = Enclosure { output: &closure.syntax.output, is_function: false };
            let calls = closure.calls.iter().map(|(range, given)| call(range, given, &part.name));
            let flow = Flow { calls: calls.collect(), ..Flow::default() };
            edits.insert(part.body.start, format!("{{ {}", frame.opening(shape)));
            read = visit(edits, flow, String::new(), &|body| body.visit_expr(&closure.syntax.body));
            edits.insert(part.body.end, format!("{}}}", frame.closing(shape)));
        }
        Traceable::Loop(_, found) => {
            // An item that is borrowed from the container may still be in use.
            let look = if found.peeks() { String::new() } else { turns::look(found, frame) };
            turns::open(found, frame, detail != Detail::CallsOnly, edits);
            read = visit(edits, turns::flow(found), look, &|body| body.visit_expr(found.whole));
            turns::close(found, frame, edits);
        }
    }
    read
}

/// Makes each call of a walk from outside begin a search of its own, and obeys `instead` comments.
fn enter_walk(code: &ParsedCrate, walk: &[Part], edits: &mut [Edits]) {
    let walk: Vec<usize> = walk.iter().map(|part| part.function).collect();
    for (index, function) in code.graph.items.functions.iter().enumerate() {
        let (file, edits) = (&code.files[function.scope.file], &mut edits[function.scope.file]);
        for (call, _) in code.graph.calls_into(index, &walk).filter(|_| !walk.contains(&index)) {
            edits.insert(call.range.start, format!("(crate::{RUNTIME}::apart(), "));
            edits.insert(call.range.end, ").1");
        }
        let heading = remarks::all(file, function.start..function.body_range.start);
        for other in heading.filter_map(|comment| comment.directive()?.strip_prefix("instead ")) {
            edits.insert(body_start(function), format!("return {other}; "));
        }
    }
}

/// After the brace, and after any `#![…]`, which must come first.
fn body_start(function: &OwnFunction) -> usize {
    let inner = function.attributes.iter().map(|attribute| range_of(attribute).end);
    inner.fold(function.body_range.start + 1, usize::max)
}

/// Refuses what cannot be traced, and takes from the function what would hide its work.
fn prepare(
    file: &File,
    function: &OwnFunction,
    target: &Traceable,
    edits: &mut Edits,
) -> Result<()> {
    let (name, place) = (&function.name, file.locate(range_of(&function.signature.ident).start));
    match target {
        Traceable::Functions(_) => ensure!(
            function.signature.asyncness.is_none(),
            "{place}: `{name}` is an `async fn`, whose calls do not nest; only a plain `fn` can be traced"
        ),
        Traceable::Loop(_, found) => turns::check(file, found)?,
        Traceable::Closure(..) => {}
    }
    if let Some(keyword) = &function.signature.constness {
        edits.replace(range_of(keyword), "");
    }
    for attribute in function.attributes {
        // It holds the output back until the call ends, so that none would be the call's own.
        if attribute.path().segments.last().is_some_and(|last| last.ident == "fastout") {
            edits.replace(range_of(attribute), "");
        }
    }
    Ok(())
}
