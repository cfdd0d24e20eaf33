// Input: 1 2 3 4 5
use proconio::input;
use proconio::source::{Readable, RuntimeReadable, Source};
use std::io::BufRead;

#[derive(Debug)]
struct Point(i32, i32);

impl Readable for Point {
    type Output = Self;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self {
        Self(i32::read(source), i32::read(source))
    }
}

struct Scaled(i32);

impl RuntimeReadable for Scaled {
    type Output = i32;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> i32 {
        self.0 * i32::read(source)
    }
}

fn main() {
    input! { points: [Point; 2], scaled: with Scaled(10) }
    println!("{} {} {scaled}", points[0].0, points[1].1);
}
