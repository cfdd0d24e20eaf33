//! The floor for p1706 at n = 9: writes as many bytes, and does nothing else.

use std::io::Write;

fn main() -> std::io::Result<()> {
    let block = [b'\n'; 1 << 16];
    let mut left: usize = 362_880 * 46;
    while left > 0 {
        let length = left.min(block.len());
        std::io::stdout().write_all(&block[..length])?;
        left -= length;
    }
    Ok(())
}
