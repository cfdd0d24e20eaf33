//! What the site calls: one function, or the methods of a struct.

use super::function::{Element, Parameter, Signature, Type, same_name};
use super::scan::Code;
use crate::project::source::ModuleTree;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::HashSet;
use std::path::Path;
use std::str::FromStr;

const EXAMPLE: &str = "pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32>";
const LONGEST: usize = 64 << 10;
const HIDDEN_API: &str =
    "this problem calls an API that only the site has, so it cannot run here: solve it on the site";
/// The site drives these pairs of methods itself, and expects to get back what it put in.
const ROUND_TRIPS: [[&str; 2]; 2] = [["serialize", "deserialize"], ["encode", "decode"]];

#[derive(Clone, Debug)]
pub enum Stub {
    Function(Signature),
    Design(Design),
    /// A design with two methods, and the function that they make one after the other.
    RoundTrip(Design, Signature),
}

#[derive(Clone, Debug)]
pub struct Design {
    pub name: String,
    /// Its result is left out.
    pub constructor: Signature,
    pub methods: Vec<Signature>,
}

impl Design {
    fn find(code: &Code, name: &str) -> Option<Self> {
        let constructor = code.of(name).find(|function| function.name == "new")?;
        let methods: Vec<Signature> =
            code.of(name).filter(|function| function.receiver.is_some()).cloned().collect();
        let constructor = Signature { result: None, ..constructor.clone() };
        (!methods.is_empty()).then(|| Self { name: name.to_owned(), constructor, methods })
    }

    /// The method that a case calls by this name.
    pub fn method(&self, name: &str) -> Option<&Signature> {
        let exact = self.methods.iter().find(|method| method.site_name() == name);
        exact.or_else(|| self.methods.iter().find(|method| same_name(&method.name, name)))
    }

    fn into_stub(mut self) -> Stub {
        let pair = ROUND_TRIPS.iter().find_map(|[there, back]| {
            let (there, back) = (self.method(there)?, self.method(back)?);
            let is_inverse = |a: &Signature, b: &Signature| {
                a.arguments.len() == 1 && b.result.as_ref() == Some(&a.arguments[0].kind)
            };
            (self.constructor.arguments.is_empty()
                && is_inverse(there, back)
                && is_inverse(back, there))
            .then(|| [there.clone(), back.clone()])
        });
        let Some([there, back]) = pair else { return Stub::Design(self) };
        let whole = Signature { result: back.result.clone(), ..there.clone() };
        self.methods = vec![there, back];
        Stub::RoundTrip(self, whole)
    }
}

impl Stub {
    /// Of a solution that exists, whose `main` tells what is called.
    pub fn of_solution(source: &Path) -> Result<Self> {
        let mut code = Code::default();
        let cannot_read = |path: &Path| format!("cannot read {}", path.display());
        for path in ModuleTree::read(source).with_context(|| cannot_read(source))?.files() {
            let text = std::fs::read(path).map_err(anyhow::Error::from);
            text.and_then(|text| code.add(&String::from_utf8_lossy(&text)))
                .with_context(|| cannot_read(path))?;
        }
        Self::called_by_main(&code).or_else(|| Self::find(&code, "")).with_context(|| {
            format!(
                "{} has no `impl Solution`, and no struct with `new` and methods",
                source.display()
            )
        })
    }

    fn called_by_main(code: &Code) -> Option<Self> {
        let named: HashSet<&String> = code.main.iter().collect();
        code.main.windows(2).find_map(|pair| match [pair[0].as_str(), pair[1].as_str()] {
            [driver @ ("design" | "round_trip"), name] => {
                let mut design = Design::find(code, name)?;
                design.methods.retain(|method| named.contains(&method.name));
                Some(if driver == "design" { Self::Design(design) } else { design.into_stub() })
            }
            ["Solution", name] => code
                .of("Solution")
                .find(|function| function.name == name)
                .cloned()
                .map(Self::Function),
            _ => None,
        })
    }

    /// `text` is for the site's comment that names a design's struct.
    fn find(code: &Code, text: &str) -> Option<Self> {
        let function = |owner| {
            let best = code.of(owner).min_by_key(|function| !function.is_public);
            best.cloned().map(Self::Function)
        };
        let constructors = code.functions.iter().filter(|(_, function)| function.name == "new");
        let designs = constructors
            .filter(|(owner, _)| !["", "TreeNode", "ListNode"].contains(&owner.as_str()))
            .filter_map(|(owner, _)| Design::find(code, owner));
        let design = designs.max_by_key(|design| {
            design.name == "Solution" || text.contains(&format!("Your {} object", design.name))
        });
        match design {
            Some(design) if design.name == "Solution" => Some(design.into_stub()),
            design => {
                function("Solution").or(design.map(Design::into_stub)).or_else(|| function(""))
            }
        }
    }

    /// What a case's lines are the arguments of, unless it is a design problem's two arrays.
    pub(super) fn function(&self) -> Option<&Signature> {
        match self {
            Self::Function(function) | Self::RoundTrip(_, function) => Some(function),
            Self::Design(_) => None,
        }
    }

    pub(super) fn functions(&self) -> Vec<&Signature> {
        match self {
            Self::Function(function) => vec![function],
            Self::Design(design) | Self::RoundTrip(design, _) => {
                [&design.constructor].into_iter().chain(&design.methods).collect()
            }
        }
    }

    /// On the site, every design problem whose struct is named `Solution` answers at random.
    pub fn is_random(&self) -> bool {
        matches!(self, Self::Design(design) if design.name == "Solution"
            || design.methods.iter().any(|method| method.name.contains("random")))
    }
}

impl FromStr for Stub {
    type Err = anyhow::Error;

    /// Takes one signature, or the site's whole stub with its comments.
    fn from_str(text: &str) -> Result<Self> {
        let advice = format!("write it as the site does, like `{EXAMPLE}`");
        ensure!(text.len() <= LONGEST, "a stub has at most {} KiB", LONGEST >> 10);
        let mut code = Code::default();
        code.add(text).map_err(|error| anyhow!("{error}; {advice}"))?;
        let stub = Self::find(&code, text).with_context(|| match code.functions.first() {
            Some((owner, _)) if !owner.ends_with("Node") => {
                format!("a design problem's `impl {owner}` needs `new` and at least one method")
            }
            _ => advice,
        })?;
        match &stub {
            Self::Function(function) => {
                let in_solution = code.of("Solution").next().is_some();
                let names_an_api = text.split(|c: char| !c.is_alphanumeric()).any(|w| w == "API");
                if names_an_api || in_solution && function.receiver.is_some() {
                    bail!(HIDDEN_API);
                }
                ensure!(
                    function.receiver.is_none(),
                    "a method with `self` belongs to a design problem: give its whole stub, with the struct and `new`"
                );
                function.check(1)?;
            }
            Self::Design(design) | Self::RoundTrip(design, _) => {
                let is_plain = |c: char| c.is_alphanumeric() || c == '_';
                ensure!(
                    design.name.chars().all(is_plain),
                    "the console cannot make a generic struct"
                );
                let mut names = HashSet::new();
                for function in stub.functions() {
                    let name = &function.name;
                    function.check(0).with_context(|| format!("`{name}`"))?;
                    ensure!(names.insert(name), "two methods are named `{name}`");
                    ensure!(
                        function.receiver != Some("self"),
                        "`{name}` must take &self or &mut self"
                    );
                    let lent = function.positions(|argument| argument.lent);
                    ensure!(lent.is_empty(), "`{name}` must take its arguments by value");
                }
            }
        }
        Ok(stub)
    }
}

impl Default for Stub {
    fn default() -> Self {
        let kind = |depth| Type { element: Element::I32, depth };
        let nums =
            Parameter { name: "nums".to_owned(), kind: kind(1), lent: false, rebound: false };
        Self::Function(Signature {
            name: "solve".to_owned(),
            arguments: vec![nums],
            result: Some(kind(0)),
            ..Signature::default()
        })
    }
}
