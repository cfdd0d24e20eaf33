// Input: 4 1 x 3 40
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { words: [String] }
    let each = || words.iter().map(|word| word.parse::<u8>());
    let (good, bad): (Vec<_>, Vec<_>) = each().partition_result();
    println!("{good:?} {}", bad.len());
    println!("{:?}", each().map_ok(|x| x + 1).filter_ok(|&x| x > 2).collect_vec());
    println!("{:?}", each().take(1).try_collect::<_, Vec<_>, _>());
    println!("{:?} {:?}", each().fold_ok(0, |a, b| a + b), each().process_results(|all| all.max()));
}
