//! The text of a generator of random cases for a stub.

use super::function::{Element, Signature, Type};
use super::stub::{Design, Stub};
use crate::project::call_format::CallFormat;

/// Functions that each make one JSON value, with a blank line between them.
const HELPERS: &str = include_str!("generator.rs.txt");
const HEADER: &str = "\
//! Prints one random case. It knows the types and not the problem's constraints, so change it to
//! fit them, and keep it small enough for the naive solution, whatever the size.
";

/// An expression for a random value's JSON.
fn random(kind: &Type) -> String {
    let inner =
        |levels| random(&Type { element: kind.element.clone(), depth: kind.depth - levels });
    match (kind.depth, &kind.element) {
        (2, _) => format!("grid(rng, size, |rng| {})", inner(2)),
        (1.., _) => format!("array(rng, size, |rng| {})", inner(1)),
        (_, Element::I32 | Element::I64 | Element::Other(_)) => "integer(rng, size)".to_owned(),
        (_, Element::F64) => "float(rng, size)".to_owned(),
        (_, Element::Bool) => "rng.bool().to_string()".to_owned(),
        (_, Element::Char) => "letter(rng)".to_owned(),
        (_, Element::String) => "word(rng, size)".to_owned(),
        (_, Element::List) => "array(rng, size, |rng| integer(rng, size))".to_owned(),
        (_, Element::Tree) => "tree(rng, size)".to_owned(),
    }
    .replace("|rng| letter(rng)", "letter")
}

fn print_arguments(function: &Signature, node_arguments: &[usize]) -> String {
    let mut lines = String::new();
    if !node_arguments.is_empty() {
        let fewest = node_arguments.len();
        lines += &format!(
            "    // The values of the tree's nodes, to pick different ones from.\n    \
             let mut nodes: Vec<usize> = (1..=rng.usize({fewest}..=size.clamp({fewest}, 12))).collect();\n    \
             rng.shuffle(&mut nodes);\n\n"
        );
    }
    for (position, argument) in (1..).zip(&function.arguments) {
        let value = match node_arguments.iter().position(|&node| node == position) {
            Some(_) if argument.kind.depth > 0 => {
                "format_args!(\"{:?}\", &nodes[..rng.usize(1..=nodes.len())])".to_owned()
            }
            Some(index) => format!("nodes[{index}]"),
            None if !node_arguments.is_empty() && argument.kind.is(Element::Tree) => {
                "tree_of(rng, nodes.len())".to_owned()
            }
            None => random(&argument.kind),
        };
        lines += &format!("    // {}\n    println!(\"{{}}\", {value});\n", argument.name);
    }
    lines
}

fn print_calls(design: &Design) -> String {
    let call = |name: &str, function: &Signature| {
        let values: Vec<String> = function.arguments.iter().map(|one| random(&one.kind)).collect();
        format!("({name:?}, vec![{}])", values.join(", "))
    };
    let arms: String = (0..)
        .zip(&design.methods)
        .map(|(index, method)| {
            format!("            {index} => {},\n", call(&method.site_name(), method))
        })
        .collect();
    format!(
        r#"    let mut calls: Vec<(&str, Vec<String>)> = vec![{}];
    for _ in 0..rng.usize(1..=2 * size.min(15)) {{
        calls.push(match rng.usize(..{}) {{
{arms}            _ => unreachable!(),
        }});
    }}
    let (names, arguments): (Vec<&str>, Vec<String>) =
        calls.into_iter().map(|(name, values)| (name, format!("[{{}}]", values.join(",")))).unzip();
    println!("{{names:?}}\n[{{}}]", arguments.join(","));
"#,
        call(&design.name, &design.constructor),
        design.methods.len().max(1)
    )
}

impl Stub {
    pub fn generator(&self, call_format: &CallFormat) -> String {
        let body = match self {
            Self::Function(function) | Self::RoundTrip(_, function) => {
                print_arguments(function, &call_format.node_arguments)
            }
            Self::Design(design) => print_calls(design),
        };
        let mut helpers: Vec<&str> = HELPERS.split("\n\n").map(str::trim_end).collect();
        let is_called = |helper: &str, code: &str| {
            let name = helper.split("fn ").nth(1).and_then(|rest| rest.split('(').next());
            let name = name.unwrap_or_default();
            code.contains(&format!("{name}(rng")) || code.contains(&format!(", {name})"))
        };
        let direct = helpers.iter().copied().filter(|helper| is_called(helper, &body));
        let reached: String = direct.chain([body.as_str()]).collect();
        helpers.retain(|helper| is_called(helper, &reached));

        let import = if helpers.is_empty() { "" } else { "use casegen::Rng;\n\n" };
        let size = if body.contains(", size") || body.contains("size.") { "size" } else { "_size" };
        let helpers: String = helpers.iter().map(|helper| format!("\n{helper}\n")).collect();
        format!(
            "{HEADER}\n{import}fn main() {{\n    let (mut rng, {size}) = casegen::start();\n    \
             let rng = &mut rng;\n\n{body}}}\n{helpers}"
        )
    }
}
