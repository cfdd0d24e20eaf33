//! What can be traced in a crate, and the names by which `--fn` knows it.

use super::closures::Closure;
use super::flow::inside;
use super::functions::{Items, OwnFunction};
use super::groups::CallGraph;
use super::loops::Loop;
use super::remarks;
use super::syntax::{may_branch, words};
use crate::project::source::comments::Comment;
use crate::project::source::{File, range_of};
use std::collections::HashSet;
use std::ops::Range;

pub enum Traceable<'a> {
    /// One that calls itself, or several that call each other.
    Functions(Vec<usize>),
    /// These two come with the function that they lie in.
    Closure(usize, Closure<'a>),
    Loop(usize, Loop<'a>),
}

impl Traceable<'_> {
    /// The lowest is traced by default.
    pub fn rank(&self) -> usize {
        match self {
            Self::Functions(_) => 0,
            Self::Closure(..) => 1,
            Self::Loop(..) => 2,
        }
    }
}

/// One traced body.
pub struct Part {
    /// The function that it is, or lies in.
    pub function: usize,
    pub name: String,
    /// An offset in the line that it goes by.
    pub at: usize,
    /// Where its heading starts, above which its comments stand.
    pub start: usize,
    pub body: Range<usize>,
}

impl Part {
    /// Each with its function.
    pub fn bodies(parts: &[Self]) -> Vec<(usize, Range<usize>)> {
        parts.iter().map(|part| (part.function, part.body.clone())).collect()
    }
}

pub struct ParsedCrate<'a> {
    pub files: &'a [File],
    /// The name under which code imports it, if it is a library.
    pub library: Option<&'a str>,
    pub graph: CallGraph<'a>,
    pub targets: Vec<Traceable<'a>>,
}

impl<'a> ParsedCrate<'a> {
    pub fn new(files: &'a [File], library: Option<&'a str>, named: &[String]) -> Self {
        let graph = CallGraph::of(Items::of(files), named);
        let mut targets: Vec<Traceable> =
            graph.groups().into_iter().map(Traceable::Functions).collect();
        for (index, function) in graph.items.functions.iter().enumerate() {
            targets.extend(
                Closure::all_in(function).into_iter().map(|it| Traceable::Closure(index, it)),
            );
            let loops = Loop::all_in(function, &graph.items);
            targets.extend(loops.into_iter().map(|it| Traceable::Loop(index, it)));
        }
        Self { files, library, graph, targets }
    }

    pub fn words(&self) -> Vec<String> {
        self.files.iter().flat_map(|file| words(&file.tokens)).collect()
    }

    pub fn function(&self, part: &Part) -> &OwnFunction<'a> {
        &self.graph.items.functions[part.function]
    }

    pub fn file(&self, part: &Part) -> &'a File {
        &self.files[self.function(part).scope.file]
    }

    pub fn part_of(&self, function: usize) -> Part {
        let OwnFunction { name, signature, start, body_range, .. } =
            &self.graph.items.functions[function];
        let at = range_of(&signature.ident).start;
        Part { function, name: name.clone(), at, start: *start, body: body_range.clone() }
    }

    pub fn parts(&self, target: &Traceable) -> Vec<Part> {
        match *target {
            Traceable::Functions(ref group) => group.iter().map(|&it| self.part_of(it)).collect(),
            Traceable::Closure(function, Closure { ref name, start, syntax, .. }) => {
                vec![Part {
                    function,
                    name: name.clone(),
                    at: start,
                    start,
                    body: range_of(&syntax.body),
                }]
            }
            Traceable::Loop(function, Loop { ref container, whole, body, .. }) => {
                let (start, name) = (range_of(whole).start, container.trim_start_matches("self."));
                let body = inside(body).start - 1..inside(body).end + 1;
                vec![Part { function, name: name.to_owned(), at: start, start, body }]
            }
        }
    }

    /// Where `function` calls a recursive function, and where a closure in it calls itself.
    pub fn recursive_calls(&self, function: usize) -> Vec<usize> {
        let starts = self.targets.iter().flat_map(|target| match target {
            Traceable::Functions(group) => {
                self.graph.calls_into(function, group).map(|it| it.0.range.start).collect()
            }
            Traceable::Closure(around, closure) if *around == function => {
                closure.calls.iter().map(|(call, _)| call.start).collect()
            }
            _ => Vec::new(),
        });
        starts.collect()
    }

    /// The `// trace:` comments that speak of `part`, and not of what is nested in it. Those above
    /// a function that does not recurse speak of its loop or closure.
    pub fn comments(&self, part: &Part) -> Vec<&'a Comment> {
        let (file, outer) = (self.file(part), self.part_of(part.function));
        let is_recursive = |it: &Traceable| matches!(it, Traceable::Functions(group) if group.contains(&part.function));
        let mut comments: Vec<&Comment> = remarks::all(file, part.start..part.body.end).collect();
        if !self.targets.iter().any(is_recursive) {
            comments.splice(..0, remarks::all(file, outer.start..outer.body.start));
        }
        for inner in self.graph.items.functions.iter().filter(|inner| {
            inner.scope.file == self.function(part).scope.file && part.body.contains(&inner.start)
        }) {
            let range = inner.start..inner.body_range.end;
            let nested: Vec<usize> = remarks::all(file, range).map(|it| it.range.start).collect();
            comments.retain(|comment| !nested.contains(&comment.range.start));
        }
        comments
    }

    pub fn has_comments(&self, target: &Traceable) -> bool {
        self.parts(target).iter().any(|part| !self.comments(part).is_empty())
    }

    /// Whether it is a function that only hands a closure to itself.
    pub fn is_wrapper(&self, target: &Traceable) -> bool {
        let Traceable::Functions(group) = target else { return false };
        group.iter().all(|&index| {
            let OwnFunction { signature, body, .. } = self.graph.items.functions[index];
            let (mentions, parameters) = (&self.graph.mentions[index], words(&signature.inputs));
            let calls_a_value = !mentions.field_calls.is_empty()
                || mentions
                    .calls
                    .iter()
                    .any(|it| it.arguments.is_some() && parameters.contains(&it.name));
            calls_a_value && !may_branch(body)
        })
    }

    /// Whether it is the walk of a search that is told by its choices.
    pub fn draws_choices(&self, target: &Traceable) -> bool {
        let comments = self.parts(target).into_iter().flat_map(|part| self.comments(&part));
        comments.into_iter().any(|comment| comment.directive() == Some("choices"))
    }

    /// Whether `name` is `dfs`, `Solution::dfs`, `library::module::dfs` or `dfs:LINE` for one of
    /// its parts. A loop goes by its function or its container.
    pub fn is_named(&self, target: &Traceable, name: &str) -> bool {
        self.parts(target).iter().any(|part| {
            let function = self.function(part);
            let module =
                self.library.into_iter().chain(function.scope.module.iter().map(String::as_str));
            let mut path =
                format!("::{}::{}", Vec::from_iter(module).join("::"), function.full_name());
            let line = format!(":{}", self.file(part).line(part.at));
            let name = format!("::{}", name.strip_suffix(&line).unwrap_or(name));
            let is_the_function = path.ends_with(&name);
            if !matches!(target, Traceable::Functions(_)) {
                path += &format!("::{}", part.name);
            }
            path.ends_with(&name) || is_the_function && matches!(target, Traceable::Loop(..))
        })
    }

    /// As in `even (src/main.rs:3) with odd (src/main.rs:7)`.
    pub fn describe(&self, target: &Traceable) -> String {
        let parts = self.parts(target).into_iter().map(|part| {
            let (function, place) =
                (self.function(&part).full_name(), self.file(&part).locate(part.at));
            match target {
                Traceable::Functions(_) => format!("{function} ({place})"),
                Traceable::Closure(..) => format!("{} ({place})", part.name),
                Traceable::Loop(..) => {
                    format!("the loop over `{}` in {function} ({place})", part.name)
                }
            }
        });
        parts.collect::<Vec<_>>().join(" with ")
    }

    /// The targets that code with these `words` may reach, going by names.
    pub fn reached_by(&self, words: &HashSet<String>) -> Vec<&Traceable<'a>> {
        let functions = &self.graph.items.functions;
        let is_named = |it: &OwnFunction| {
            words.contains(&it.name)
                && it.scope.block.is_none()
                && (it.implements_trait
                    || it.owner.as_ref().is_none_or(|owner| words.contains(owner)))
        };
        let named: Vec<usize> =
            (0..functions.len()).filter(|&it| is_named(&functions[it])).collect();
        let reached = self.graph.with_helpers(&named);
        let is_reached = move |it: &&Traceable| {
            self.parts(it).iter().any(|part| reached.contains(&part.function))
        };
        self.targets.iter().filter(is_reached).collect()
    }
}
