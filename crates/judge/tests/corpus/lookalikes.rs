// Input: 1
use proconio;

// use itertools::Itertools; crate::proconio::input! stays a comment.
mod either {
    pub const TEXT: &str = "itertools::Itertools ::proconio::input $crate::x #[cfg(test)] 皇后";
    pub const RAW: &str = r#"
mod tests;
// proconio::marker::Chars
"#;
}

fn main() {
    proconio::input! { itertools: usize }
    let proconio = itertools + 1; /* proconio::source */
    let side = itertools::Either::<u8, u8>::Left(3).left_or(0);
    println!("{} {} {proconio} {side}", either::TEXT, either::RAW);
}
