// Input: mississippi
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { word: String }
    let each = || word.chars();
    println!("{} {}", each().unique().join(""), each().unique_by(|&c| c > 'm').join(""));
    println!("{} {}", each().dedup().join(""), each().dedup_by(|a, b| a <= b).join(""));
    println!("{:?} {}", each().dedup_with_count().collect_vec(), each().duplicates().join(""));
    println!("{} {} {}", each().all_equal(), each().all_unique(), each().contains(&'p'));
}
