// Input: 6 1 2 3 4 5 6
use itertools::Itertools;
use proconio::input;

fn main() {
    input! { values: [i32] }
    let each = || values.iter().copied();
    println!("{:?}", each().tuple_windows().map(|(a, b)| b - a).collect_vec());
    println!("{:?}", each().circular_tuple_windows::<(_, _, _)>().last());
    println!("{:?}", each().tuples::<(_, _)>().collect_vec());
    println!("{:?} {:?}", each().next_tuple::<(_, _)>(), each().collect_tuple::<(_,)>());
}
