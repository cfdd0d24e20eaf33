// Input: 3 9 7 8
mod reading {
    use proconio::input;

    pub fn numbers() -> Vec<u32> {
        input! { values: [u32] }
        values
    }

    pub mod showing {
        use itertools::{self, Itertools as _};

        pub fn line(values: &[u32]) -> String {
            itertools::sorted(values).join("<")
        }
    }
}

fn main() {
    println!("{}", reading::showing::line(&reading::numbers()));
}
