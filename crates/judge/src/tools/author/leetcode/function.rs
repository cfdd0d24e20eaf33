//! A function's head, in the console's terms.

use crate::project::call_format::Shown;
use anyhow::{Result, bail, ensure};
use std::collections::HashSet;
use std::fmt;

const MOST_ARGUMENTS: usize = 10;
const DEEPEST_VEC: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Element {
    I32,
    I64,
    F64,
    Bool,
    Char,
    String,
    List,
    Tree,
    /// Not the site's, though it may be a solution's alias for one of them.
    Other(String),
}

const ELEMENTS: [(&str, Element); 8] = [
    ("i32", Element::I32),
    ("i64", Element::I64),
    ("f64", Element::F64),
    ("bool", Element::Bool),
    ("char", Element::Char),
    ("String", Element::String),
    ("Option<Box<ListNode>>", Element::List),
    ("Option<Rc<RefCell<TreeNode>>>", Element::Tree),
];

/// An element inside `depth` levels of `Vec`.
#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    pub element: Element,
    pub depth: usize,
}

impl Type {
    /// `text` has neither spaces nor paths.
    pub fn read(mut text: &str) -> Self {
        let mut depth = 0;
        while let Some(inner) = text.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) {
            (text, depth) = (inner, depth + 1);
        }
        let known = ELEMENTS.into_iter().find(|(name, _)| *name == text);
        Self { element: known.map_or(Element::Other(text.to_owned()), |(_, known)| known), depth }
    }

    pub fn is(&self, element: Element) -> bool {
        self.depth == 0 && self.element == element
    }

    /// The type of a `Vec`'s items.
    pub fn item(&self) -> Option<Self> {
        Some(Self { element: self.element.clone(), depth: self.depth.checked_sub(1)? })
    }

    fn check(&self) -> Result<()> {
        ensure!(self.depth <= DEEPEST_VEC, "a type has at most {DEEPEST_VEC} levels of Vec");
        ensure!(
            !matches!(self.element, Element::Other(_)),
            "the console has no form for `{self}`; it knows {}, and Vec and &mut of them",
            ELEMENTS.map(|(name, _)| name).join(", ")
        );
        Ok(())
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let element = match &self.element {
            Element::Other(text) => text,
            element => ELEMENTS.iter().find(|(_, known)| known == element).map_or("", |e| e.0),
        };
        write!(f, "{}{element}{}", "Vec<".repeat(self.depth), ">".repeat(self.depth))
    }
}

#[derive(Clone, Debug)]
pub struct Parameter {
    /// Without `r#`. Empty for a pattern.
    pub name: String,
    pub kind: Type,
    /// Is it a `&mut`?
    pub lent: bool,
    /// Is it written `mut name`?
    pub rebound: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// Without `r#`.
    pub name: String,
    /// `&self`, `&mut self` or `self`.
    pub receiver: Option<&'static str>,
    pub arguments: Vec<Parameter>,
    pub result: Option<Type>,
    pub is_public: bool,
    pub is_generic: bool,
}

/// Is one name the other's camelCase or snake_case?
pub fn same_name(a: &str, b: &str) -> bool {
    let letters = |name: &str| name.replace('_', "").to_lowercase();
    letters(a) == letters(b)
}

/// The site's stub cannot use the keyword `move`, so it has this name for that method.
const MOVE: &str = "make_a_move";

impl Signature {
    /// What a design problem's case calls this method.
    pub fn site_name(&self) -> String {
        let mut words = (if self.name == MOVE { "move" } else { &self.name }).split('_');
        let first = words.next().unwrap_or_default().to_owned();
        words.fold(first, |name, word| {
            let (initial, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
            name + &initial.to_uppercase() + rest
        })
    }

    /// The position, from 1, of the argument with this name.
    pub fn position(&self, name: &str) -> Option<usize> {
        let find = |same: fn(&str, &str) -> bool| {
            self.arguments.iter().position(|argument| same(&argument.name, name))
        };
        find(|a, b| a == b).or_else(|| find(same_name)).map(|index| index + 1)
    }

    pub fn at(&self, position: usize) -> Option<&Parameter> {
        self.arguments.get(position.checked_sub(1)?)
    }

    pub fn positions(&self, wanted: impl Fn(&Parameter) -> bool) -> Vec<usize> {
        (1..)
            .zip(&self.arguments)
            .filter(|(_, argument)| wanted(argument))
            .map(|(n, _)| n)
            .collect()
    }

    pub fn returns(&self, element: Element) -> bool {
        self.result.as_ref().is_some_and(|kind| kind.is(element))
    }

    /// The type of the answer, or of the node whose value it is.
    pub fn shown_type(&self, shown: Option<Shown>) -> Option<&Type> {
        let argument = match shown {
            Some(Shown::Argument(position) | Shown::Prefix(position)) => self.at(position),
            _ if self.result.is_some() => return self.result.as_ref(),
            _ => self.arguments.iter().find(|argument| argument.lent),
        };
        argument.map(|argument| &argument.kind)
    }

    pub fn types(&self) -> impl Iterator<Item = &Type> {
        self.arguments.iter().map(|argument| &argument.kind).chain(&self.result)
    }

    /// Can the console call it?
    pub fn check(&self, fewest_arguments: usize) -> Result<()> {
        ensure!(!self.is_generic, "the console cannot call a generic function");
        ensure!(
            (fewest_arguments..=MOST_ARGUMENTS).contains(&self.arguments.len()),
            "the console passes {fewest_arguments} to {MOST_ARGUMENTS} arguments"
        );
        let mut names = HashSet::new();
        for Parameter { name, .. } in &self.arguments {
            if name.is_empty() {
                bail!("every argument needs a plain name and a type, like `nums: Vec<i32>`");
            }
            ensure!(names.insert(name), "two arguments have the same name");
        }
        self.types().try_for_each(Type::check)
    }
}
