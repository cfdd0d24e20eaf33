// Input: abracadabra
use itertools::Itertools;
use proconio::{input, marker::Chars};

fn main() {
    input! { word: Chars }
    let each = || word.iter().copied();
    println!("{:?}", each().counts().into_iter().sorted().collect_vec());
    println!("{}", each().counts_by(|c| c == 'a')[&true]);
    println!("{:?}", each().zip(0..).into_group_map()[&'b']);
    println!("{:?}", each().into_group_map_by(|&c| c > 'c')[&true]);
    println!("{}", each().zip(0..).into_grouping_map().sum()[&'a']);
    println!("{}", each().into_grouping_map_by(|&c| c > 'c').max()[&false]);
}
