// Input: 3 4 5 6
macro_rules! read {
    ($kind:tt) => {
        proconio::read_value!($kind)
    };
}

macro_rules! apply {
    ($values:expr, $method:ident) => {
        itertools::Itertools::collect_vec($values.iter().$method())
    };
}

mod inner {
    use itertools::Itertools;

    pub fn run() {
        let values = read!([i32]);
        println!("{:?}", apply!(values, powerset));
    }
}

fn main() {
    inner::run();
}
