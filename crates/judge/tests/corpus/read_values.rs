// Input: 3 10 20 30 end
use proconio::{is_stdin_empty, read_value};

fn main() {
    let mut total = 0;
    for _ in 0..proconio::read_value!(usize) {
        total += read_value!(i32);
    }
    println!("{total} {} {} {}", is_stdin_empty(), read_value!(String), is_stdin_empty());
}
