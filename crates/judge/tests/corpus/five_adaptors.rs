// Input: 4 3 1 3 2
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { n: usize, values: [u32; n] }
    let orders = values.iter().sorted().permutations(n).unique();
    for order in orders.filter(|order| order.iter().tuple_windows().all(|(a, b)| a != b)) {
        println!("{}", order.iter().combinations(2).map(|pair| *pair[0] * *pair[1]).join(" "));
    }
}
