// Input: 12+345
use itertools::{Itertools, Position};
use proconio::input;

fn main() {
    input! { text: String }
    let mut rest = text.chars().peekable();
    println!("{}", rest.peeking_take_while(char::is_ascii_digit).join(""));
    println!("{}", rest.take_while_ref(|&c| c != '4').join(""));
    println!("{}", text.chars().take_while_inclusive(|&c| c != '+').join(""));
    let mut ahead = text.chars().multipeek();
    ahead.peek();
    println!("{:?}", ahead.peek());
    println!("{}", text.chars().with_position().filter(|&(place, _)| place == Position::Middle).count());
    println!("{}", Itertools::intersperse(text.chars(), '_').dropping(2).pad_using(12, |_| '.').join(""));
}
