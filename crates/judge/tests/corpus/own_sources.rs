// Input: 7
use proconio::source::{line::LineSource, once::OnceSource};
use proconio::{input, input_interactive};

fn main() {
    input_interactive! { n: u32 }
    input! { from OnceSource::from("1 2"), a: u32, b: u32 }
    let mut lines = LineSource::from("3\n4");
    input! { from &mut lines, c: u32 }
    println!("{}", n + a + b + c);
}
