/// The positions of a mask's set bits, lowest first, in constant time each.
///
/// ```
/// assert!(backtrack::Bits(0b10110).eq([1, 2, 4]));
/// ```
#[derive(Clone, Debug)]
pub struct Bits(pub u32);

impl Iterator for Bits {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest as usize)
    }
}
