// Input: 2 3
#[macro_use]
extern crate proconio;
#[macro_use]
extern crate itertools as it;

mod grid {
    pub fn cells(rows: u8) -> String {
        let columns = read_value!(u8);
        it::join(iproduct!(0..rows, 0..columns).map(|(r, c)| format!("{r}{c}")), " ")
    }
}

fn main() {
    input! { rows: u8 }
    println!("{} {}", grid::cells(rows), izip!(0..3, 1..).count());
}
