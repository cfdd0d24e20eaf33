//! Reads standard input in the ways that its first word spells, one letter a read, and prints what
//! each read gave. The tests in `testkit` run it.

use judge_io::{Output, expect_end, input, next_line, read, within};
use proconio::source::once::OnceSource;
use proconio::source::{Readable, Source};
use std::io::BufRead;

/// Every number that is left.
struct All;

impl Readable for All {
    type Output = Vec<u32>;

    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u32> {
        std::iter::from_fn(|| (!source.is_empty()).then(|| u32::read(source))).collect()
    }
}

/// Prints the value of `$value` after the statement `$read`.
macro_rules! show {
    ($value:expr; $($read:tt)*) => {{
        $($read)*
        println!("{:?}", $value)
    }};
}

fn main() {
    // Not read by proconio, so that any way can be the first to use it.
    let mut stdin = std::io::stdin().lock();
    let buffer = stdin.fill_buf().expect("the input can be read");
    let ways = buffer.iter().take_while(|byte| byte.is_ascii_alphabetic());
    let ways: String = ways.map(|&byte| char::from(byte)).collect();
    stdin.consume(ways.len());
    drop(stdin);

    for way in ways.chars() {
        match way {
            'i' => show!(n; input! { n: i32 }),
            'w' => show!(n; input! { n: with within(0..=99_999) }),
            'r' => show!(read("n", within(0..=99_999));),
            'P' => show!(n; proconio::input! { n: i32 }),
            'I' => show!(n; proconio::input_interactive! { n: i32 }),
            'W' => show!(n; proconio::input! { n: with within(0..=99_999) }),
            'V' => show!(proconio::read_value!(i32);),
            'E' => show!(proconio::is_stdin_empty();),
            'u' => show!(n; input! { n: proconio::marker::Usize1 }),
            'a' => show!(all; input! { all: All }),
            't' => show!(list; input! { n: usize, list: with within(0..=99_999).times(n) }),
            'v' => show!(list; input! { list: [[i32; proconio::read_value!(usize)]; 2] }),
            'b' => show!(grid; input! { i: usize, grid: [[i32; [1][i]]; 1] }),
            'f' => show!(pair; input! { from OnceSource::from("1 x"), pair: (u8, u8) }),
            'l' => show!(next_line("a line", |line| Some(line.to_owned()));),
            'L' => show!(std::io::stdin().lines().next().map(Result::unwrap);),
            'x' => show!(next_line("a number", |line| line.parse::<i32>().ok());),
            's' => show!(words; input! { words: [String] }),
            'N' => show!(list; proconio::input! { list: [i32; read("n", within(0..=9))] }),
            'e' => expect_end("that"),
            'n' => {
                input! { values: [u64] }
                Output::new().numbers(values);
            }
            _ => panic!("no way of reading is called {way:?}"),
        }
    }
}
