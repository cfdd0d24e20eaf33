//! proconio and judge-io, written out as ordinary Rust.

use super::passes;
use crate::support::{Folder, Run};
use fastrand::Rng;
use std::process::Command;

/// Each with words that it can read.
const SIMPLE: [(&str, &[&str]); 11] = [
    ("usize", &["0", "18446744073709551615", "+7"]),
    ("i64", &["-9223372036854775808", "-0", "007"]),
    ("u128", &["340282366920938463463374607431768211455"]),
    ("f64", &["-2.5", "1e9", "3", "inf"]),
    ("char", &["x", "#", "汉"]),
    ("String", &["word", "a,b", "深搜"]),
    ("bool", &["true", "false"]),
    ("Chars", &["#..#", "é汉"]),
    ("Bytes", &["abc", "汉"]),
    ("Usize1", &["1", "200000"]),
    ("proconio::marker::Isize1", &["0", "-5"]),
];

const GAPS: [&str; 7] = [" ", "\n", "\r\n", "\t", "  \n\n ", "\u{3000}", "\u{c}"];

enum Form {
    Simple(usize),
    Tuple(Vec<Form>),
    /// Without a length, the input gives it.
    List(Box<Form>, Option<usize>),
}

impl Form {
    fn random(rng: &mut Rng, depth: u8) -> Self {
        match rng.u8(..if depth == 0 { 1 } else { 4 }) {
            0 => Self::Simple(rng.usize(..SIMPLE.len())),
            1 => Self::Tuple((0..rng.u8(1..4)).map(|_| Self::random(rng, depth - 1)).collect()),
            kind => {
                Self::List(Self::random(rng, depth - 1).into(), (kind == 2).then(|| rng.usize(..3)))
            }
        }
    }

    /// `two` is a variable of the program.
    fn code(&self) -> String {
        match self {
            Self::Simple(index) => SIMPLE[*index].0.to_owned(),
            Self::Tuple(parts) => {
                format!("({})", parts.iter().map(Self::code).collect::<Vec<_>>().join(", "))
            }
            Self::List(item, Some(length)) => format!("[{}; two + {length} - 2]", item.code()),
            Self::List(item, None) => format!("[{}]", item.code()),
        }
    }

    fn write_input(&self, rng: &mut Rng, input: &mut String) {
        let mut word = |rng: &mut Rng, word: &str| input.extend([rng.choice(GAPS).unwrap(), word]);
        match self {
            Self::Simple(index) => {
                let chosen = rng.choice(SIMPLE[*index].1).unwrap();
                word(rng, chosen)
            }
            Self::Tuple(parts) => parts.iter().for_each(|part| part.write_input(rng, input)),
            Self::List(item, given) => {
                let length = given.unwrap_or(rng.usize(..3));
                if given.is_none() {
                    word(rng, &length.to_string());
                }
                (0..length).for_each(|_| item.write_input(rng, input));
            }
        }
    }
}

/// Compiles a bundle alone, which must give no warning.
fn assert_no_warning(folder: &Folder, bundle: &str) {
    let mut rustc = Command::new("rustc");
    rustc.args(["-", "--edition=2024", "-Dwarnings", "--emit=metadata", "--out-dir"]);
    Run::of(rustc.arg(folder.path("")), bundle).exits(0);
}

#[test]
#[ignore = "slow"]
fn every_form_reads_what_proconio_reads() {
    let (folder, rng) = (Folder::new(), &mut Rng::with_seed(1706));
    let mut forms: Vec<Form> = (0..SIMPLE.len()).map(Form::Simple).collect();
    forms.extend((0..20).map(|_| Form::random(rng, 3)));
    let mut body = String::new();
    for (index, form) in forms.iter().map(Form::code).enumerate() {
        body += &match index % 5 {
            0 => format!("input! {{ value: {form} }}"),
            1 => format!("proconio::input!(mut value: {form},); let value = &mut value;"),
            2 => format!("input_interactive! {{ (value,): ({form},) }}"),
            3 => format!("let value = read_value!({form});"),
            _ => format!("input! {{ // First.\n _: [u8; 0], /* Second. */ value: {form} }}"),
        };
        body += "\nprintln!(\"{} {value:?} {}\", type_name_of_val(&value), is_stdin_empty());\n";
    }
    let imports = "use proconio::{marker::*, *};\nuse std::any::type_name_of_val;";
    folder.write("a.rs", format!("{imports}\nfn main() {{ input! {{ two: usize }}\n{body} }}"));
    for case in 0..4 {
        let mut input = "2".to_owned();
        forms.iter().for_each(|form| form.write_input(rng, &mut input));
        input += ["", "\n", " \r\n\r\n", " more"][case];
        let by_proconio = Run::of(&mut folder.command(&["run", "a.rs"]), &input).exits(0);
        folder.case(&format!("cases/{case}"), input, by_proconio.stdout);
    }
    let run = folder.judge(&["bundle", "a.rs", "--dir", "cases", "--checker", "exact"]);
    let bundle = run.exits(0).says("4 of 4 cases passed").says("// First.").stdout;
    assert!(!bundle.contains("proconio"), "{bundle}");
    assert_no_warning(&folder, &bundle);
}

#[test]
fn the_usual_forms_cost_few_bytes_and_look_typed() {
    let source = r#"use proconio::marker::{Bytes, Chars, Usize1};
use proconio::source::line::LineSource;
use proconio::{fastout, input, is_stdin_empty, read_value};

#[fastout]
fn main() {
    input! {
        n: usize,
        mut edges: [(Usize1, Usize1); n], // From 0.
        (word, raw): (Chars, Bytes),
    }
    input! { grid: [[i64; n]; n] }
    edges.sort();
    while !is_stdin_empty() {
        println!("{edges:?} {word:?} {raw:?} {grid:?} {}", 2 * read_value!(Usize1));
    }
}
"#;
    let folder = Folder::new();
    folder.write("a.rs", source).case("a/1", "1 2 3 x A 7 4", "[(1, 2)] ['x'] [65] [[7]] 6");
    let run = folder.judge(&["bundle", "a.rs"]).exits(0).says("1 of 1 cases passed");
    let run = run.says("\n    let n: usize = read();\n").says(".collect(); // From 0.\n");
    assert!(run.stdout.len() <= source.len() + 2000, "{} bytes", run.stdout.len());
    assert!(!run.stdout.contains("proconio") && !run.stderr.contains("warning"), "{run:?}");
    assert_no_warning(&folder, &run.stdout);
}

#[test]
fn a_solutions_own_macro_may_read() {
    let source = r#"macro_rules! list {
            ($name:ident, $kind:ty, $length:expr) => { proconio::input! { $name: [$kind; $length] } };
        }
        fn main() { list!(values, u8, 2 - 1); print!("{values:?}") }"#;
    let folder = Folder::new();
    assert!(
        !passes(folder.write("a.rs", source), "a.rs", "luogu", "[4]").stdout.contains("proconio")
    );
}

#[test]
fn names_may_come_through_aliases_and_the_solutions_modules() {
    let source = r#"use prelude::*;
        type Vertex = Index;
        fn main() { input! { a: Vertex } print!("{a} {}", inner::is_done()) }
        mod inner {
            use crate::prelude::{self, U1, is_stdin_empty};
            pub fn is_done() -> bool { prelude::input! { _: [U1; 0] } is_stdin_empty() }
        }
        mod prelude {
            pub use Usize1 as U1;
            pub use proconio::{input, is_stdin_empty, marker::*, source::line::LineSource};
            pub type Index = U1;
        }"#;
    let folder = Folder::new();
    let run = passes(folder.write("a.rs", source), "a.rs", "luogu", "3 true");
    assert!(!run.says("let a: usize = read::<usize>() - 1;").stdout.contains("proconio"));
}

#[test]
fn a_library_may_pass_proconio_on() {
    let library = r#"pub mod prelude { pub use proconio::{fastout, input, marker::Usize1}; }
        pub use proconio;
        #[macro_export] macro_rules! say { ($a:expr) => { println!(" {:?}", $a) } }
        #[macro_export] macro_rules! none { () => { $crate::proconio::read_value!([u8; 0]) } }"#;
    let source = r#"use algo::prelude::{fastout, *};
        #[fastout] fn main() { input! { a: Usize1 } print!("{a}"); algo::say!(algo::none!()) }"#;
    let folder = Folder::new();
    let manifest =
        "[package]\nname = 'algo'\nedition = '2024'\n[dependencies]\nproconio = '=0.5.0'";
    folder.write("algo/Cargo.toml", manifest).write("algo/src/lib.rs", library);
    folder.write("judge.toml", "libraries = ['algo']").write("a.rs", source);
    let run = passes(&folder, "a.rs", "luogu", "3 []");
    assert!(!run.stdout.contains("proconio") && !run.stderr.contains("warning"), "{run:?}");
    assert!(run.stdout.starts_with("use algo::"), "{run:?}");
}

#[test]
#[ignore = "slow"]
fn an_alias_with_two_meanings_is_left_to_proconio() {
    let source = r#"type T = proconio::marker::Usize1;
        fn main() { type T = u8; proconio::input! { a: T } print!("{a}") }"#;
    passes(Folder::new().write("a.rs", source), "a.rs", "luogu", "4").says("holds proconio");
}

#[test]
#[ignore = "slow"]
fn the_rest_of_a_line_is_left_after_a_word_that_judge_io_reads() {
    let folder = Folder::workspace(&[]);
    let library = "pub fn rest() -> String { std::io::stdin().lines().next().unwrap().unwrap() }";
    super::add_library(&folder, "lines", "2024", library);
    let rests = [
        ("luogu", "std::io::stdin().lines().next().unwrap().unwrap().trim()"),
        ("codeforces", "lines::rest().trim()"),
        ("atcoder", "judge_io::next_line(\"a line\", |it| Some(it.to_owned())).unwrap()"),
    ];
    for (judge, rest) in rests {
        let source =
            format!("fn main() {{ judge_io::input! {{ n: u8 }} print!(\"{{n}}:{{}}\", {rest}) }}");
        let used = "[dependencies]\njudge-io.workspace = true\nlines.path = '../../../lines'";
        folder.add_problem(judge, used, &source);
        folder.case(&format!("testdata/{judge}/1"), "1 a b\nc d\n", "1:a b");
        folder.judge(&["bundle", judge, "--for", judge]).exits(0).says("1 of 1 cases passed");
    }
}

#[test]
fn a_solutions_globals_may_have_the_names_of_the_readers_variables() {
    let source = r#"static used: u8 = 1; static word: u8 = 2; const c: u8 = 3; const bytes: u8 = 4;
        fn main() { proconio::input! { a: u8 } print!("{}", a + used + word + c + bytes) }"#;
    let folder = Folder::new();
    let run = passes(folder.write("a.rs", source), "a.rs", "luogu", "14");
    assert!(!run.says("bad input: {word_}").stdout.contains("proconio"));
}

#[test]
#[cfg(unix)]
fn no_more_than_a_line_is_waited_for() {
    let source = r#"fn main() {
        for _ in 0..2 { proconio::input_interactive! { a: u8, b: u8 } println!("{}", a + b); }
    }"#;
    let folder = Folder::new();
    folder.write("a.rs", source).write("a/1.in", "");
    folder.write("talk.sh", "echo 1 2; read sum; echo $sum 4; read sum; test $sum = 7");
    let run = folder.judge(&["bundle", "a.rs", "--interactor", "sh talk.sh"]);
    run.exits(0).says("1 of 1 cases passed");
}

#[test]
#[ignore = "slow"]
fn rules_go_and_leave_nothing_unused() {
    let source = r#"use judge_io::{Output, letters, within};
use proconio::input;

/// The largest size.
const MOST: u8 = 9;

fn read(limit: usize) -> usize {
    proconio::read_value!(with within(1..=limit))
}

fn main() {
    input! { n: with within(1..=MOST), word: with letters(1..=2, "ab"), list: with within(0..=9).times(2) }
    let sum: u64 = list.iter().sum();
    writeln!(Output::new(), "{} {word:?} {sum} {}", n.count_zeros(), read(5));
}
"#;
    let folder = Folder::workspace(&[]);
    let uses = "[dependencies]\nproconio.workspace = true\njudge-io.workspace = true";
    folder.add_problem("a", uses, source).case("testdata/a/1", "1 a 2 3 4", "7 [97] 5 4");
    let bundle = folder.judge(&["bundle", "a"]).exits(0).says("1 of 1 cases passed").stdout;
    for absent in ["within", "judge_io", "proconio", "largest", "fn words"] {
        assert!(!bundle.contains(absent), "{absent} in\n{bundle}");
    }
    assert_no_warning(&folder, &bundle);
    let run = folder.judge(&["bundle", "a", "--for", "atcoder", "--no-verify"]).exits(0);
    run.says("input! { n: u8, word: proconio::marker::Bytes, list: [u64; 2] }");
}

#[test]
fn one_read_without_a_plain_form_leaves_all_to_proconio() {
    let source = r#"use proconio::{input, source::once::OnceSource};
        fn main() { input! { a: u8 } input! { from OnceSource::from("3"), b: u8 } print!("{}", a + b) }"#;
    let folder = Folder::new();
    let run = passes(folder.write("a.rs", source), "a.rs", "luogu", "7");
    run.says("input! { a: u8 }").says("other people's code, and this file holds proconio");
}
