//! The Rust text of a solution that is still to be written.

use super::function::{Element, Signature};
use super::stub::{Design, Stub};

/// rustfmt's.
const LINE_WIDTH: usize = 100;
const ALLOW: &str = "#[allow(unused, clippy::ptr_arg, clippy::too_many_arguments)]";
const NODES: &str = "leetcode::nodes!();\n";
/// With globs, a solution pasted from the site may import `Rc` and `RefCell` again.
const TREE_IMPORTS: &str = "use std::{cell::*, rc::*};\n\nleetcode::nodes!();\n";

/// `name` as Rust source must have it.
fn escaped(name: &str) -> String {
    match name {
        "self" | "Self" | "super" | "crate" | "_" => format!("{name}_"),
        // syn does not know the keyword of edition 2024.
        _ if name == "gen" || syn::parse_str::<syn::Ident>(name).is_err() => format!("r#{name}"),
        _ => name.to_owned(),
    }
}

fn unwritten(function: &Signature, is_constructor: bool, visibility: &str) -> String {
    let arguments = function.arguments.iter().map(|argument| {
        let rebound = if argument.rebound { "mut " } else { "" };
        let lent = if argument.lent { "&mut " } else { "" };
        format!("{rebound}{}: {lent}{}", escaped(&argument.name), argument.kind)
    });
    let arguments: Vec<String> =
        function.receiver.map(str::to_owned).into_iter().chain(arguments).collect();
    let result = match &function.result {
        _ if is_constructor => " -> Self".to_owned(),
        Some(kind) => format!(" -> {kind}"),
        None => String::new(),
    };
    let start = format!("    {visibility}fn {}", escaped(&function.name));
    let mut head = format!("{start}({}){result} {{", arguments.join(", "));
    if head.len() > LINE_WIDTH {
        let lines: String = arguments.iter().map(|one| format!("        {one},\n")).collect();
        head = format!("{start}(\n{lines}    ){result} {{");
    }
    format!("{head}\n        todo!()\n    }}\n")
}

fn unwritten_struct(design: &Design) -> String {
    let methods = design.methods.iter().map(|method| unwritten(method, false, ""));
    let functions: Vec<String> =
        [unwritten(&design.constructor, true, "")].into_iter().chain(methods).collect();
    let name = escaped(&design.name);
    format!("struct {name} {{}}\n\n{ALLOW}\nimpl {name} {{\n{}}}\n", functions.join("\n"))
}

impl Stub {
    /// What must stand above the solution for the node types that it uses.
    pub fn preamble(&self) -> &'static str {
        let functions = self.functions();
        let uses = |element| {
            functions
                .iter()
                .flat_map(|function| function.types())
                .any(|kind| kind.element == element)
        };
        match (uses(Element::List), uses(Element::Tree)) {
            (false, false) => "",
            (true, false) => NODES,
            (_, true) => TREE_IMPORTS,
        }
    }

    /// The functions left to do, and the `main` that calls them.
    pub fn solution(&self) -> String {
        let items = match self {
            Self::Function(function) => {
                let function = unwritten(function, false, "pub ");
                format!("struct Solution;\n\n{ALLOW}\nimpl Solution {{\n{function}}}\n")
            }
            Self::Design(design) | Self::RoundTrip(design, _) => unwritten_struct(design),
        };
        format!("{items}\nfn main() {{\n    leetcode::{};\n}}\n", self.driver())
    }

    /// The call into the `leetcode` library, without that name.
    fn driver(&self) -> String {
        let names = |design: &Design| -> (String, Vec<String>) {
            (escaped(&design.name), design.methods.iter().map(|m| escaped(&m.name)).collect())
        };
        match self {
            Self::Function(function) => format!("run(Solution::{})", escaped(&function.name)),
            Self::Design(design) => {
                let (name, methods) = names(design);
                format!("design!({name}: {})", methods.join(", "))
            }
            Self::RoundTrip(design, _) => {
                let (name, methods) = names(design);
                format!("round_trip!({name}: {})", methods.join(", "))
            }
        }
    }
}
