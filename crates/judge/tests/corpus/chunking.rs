// Input: 7 1 1 2 3 3 3 4
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { values: [u8] }
    for (key, run) in &values.iter().chunk_by(|&&x| x) {
        println!("{key} {}", run.count());
    }
    for chunk in &values.iter().chunks(3) {
        println!("{}", chunk.format_with("+", |x, show| show(&format_args!("<{x}>"))));
    }
    println!("{:?}", values.iter().batching(|rest| Some(rest.next()? + rest.next()?)).collect_vec());
    let merged = values.iter().copied().coalesce(|a, b| if a == b { Ok(a) } else { Err((a, b)) });
    println!("{:?}", merged.collect_vec());
}
