use std::fmt::{self, Arguments, Display};
use std::io::{self, ErrorKind, Write};

const CAPACITY: usize = 1 << 16;
const ASCII_ZEROS: u64 = u64::from_le_bytes(*b"00000000");

/// Buffered standard output, flushed when dropped. `write!` and `writeln!` work on it and have no
/// result to handle: a closed pipe ends the program quietly, and any other failure with a message.
///
/// Bad input drops what is buffered. With several cases, [`flush`](Self::flush) after each one to
/// keep its answer.
#[derive(Default)]
pub struct Output(Vec<u8>);

impl Output {
    pub fn new() -> Self {
        Self::default()
    }

    /// Writes bytes as they are, with no formatting to pay for.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        if bytes.len() < CAPACITY / 2 {
            self.0.extend_from_slice(bytes);
            self.flush_if_full();
        } else {
            // Copying so much would cost more than the call that it saves.
            self.flush();
            send(bytes);
        }
    }

    /// Writes one line of values with a space between them.
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Display>) {
        let mut separator = "";
        for value in values {
            write!(self, "{separator}{value}");
            separator = " ";
        }
        self.bytes(b"\n");
    }

    /// Like [`words`](Self::words) for unsigned integers, and several times faster.
    pub fn numbers(&mut self, values: impl IntoIterator<Item = impl Into<u64>>) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.0.push(b' ');
            }
            match value.into() {
                small @ 0..=99_999_999 => self.small_number(small),
                large => self.large_number(large),
            }
            self.flush_if_full();
        }
        self.bytes(b"\n");
    }

    #[inline]
    fn small_number(&mut self, value: u64) {
        let digits = eight_digits(value);
        let leading_zeros = (digits.trailing_zeros() / 8).min(7);
        // A fixed length is the quickest to copy, so write eight bytes and take some back.
        self.0.extend_from_slice(&((digits | ASCII_ZEROS) >> (8 * leading_zeros)).to_le_bytes());
        self.0.truncate(self.0.len() - leading_zeros as usize);
    }

    fn large_number(&mut self, value: u64) {
        match value / 100_000_000 {
            small @ 0..=99_999_999 => self.small_number(small),
            large => self.large_number(large),
        }
        self.0.extend_from_slice(&(eight_digits(value % 100_000_000) | ASCII_ZEROS).to_le_bytes());
    }

    pub fn write_fmt(&mut self, text: Arguments) {
        fmt::write(&mut Text(&mut self.0), text).expect("a value's Display does not fail");
        self.flush_if_full();
    }

    #[inline]
    fn flush_if_full(&mut self) {
        if self.0.len() >= CAPACITY {
            self.flush();
        }
    }

    /// Sends what is buffered now, as an interactive problem needs.
    pub fn flush(&mut self) {
        send(&self.0);
        self.0.clear();
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Takes formatted text. Padding comes a character at a time, so that has a short way in.
struct Text<'a>(&'a mut Vec<u8>);

impl fmt::Write for Text<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend_from_slice(text.as_bytes());
        Ok(())
    }

    fn write_char(&mut self, character: char) -> fmt::Result {
        if !character.is_ascii() {
            return self.write_str(character.encode_utf8(&mut [0; 4]));
        }
        self.0.push(character as u8);
        Ok(())
    }
}

fn send(bytes: &[u8]) {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).unwrap_or_else(|error| stop(error));
}

/// The digits of a value under 10⁸, one to a byte with the first in the lowest. Each step splits
/// all the parts at once: a product and a shift divide them by 100, and then by 10.
#[inline]
fn eight_digits(value: u64) -> u64 {
    let fours = (value / 10_000) | ((value % 10_000) << 32);
    let hundreds = ((fours * 5243) >> 19) & 0x7f_0000_007f;
    let twos = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((twos * 103) >> 10) & 0xf_000f_000f_000f;
    tens | ((twos - 10 * tens) << 8)
}

#[cold]
fn stop(error: io::Error) -> ! {
    if error.kind() == ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    let _ = writeln!(io::stderr(), "cannot write the output: {error}");
    std::process::exit(1)
}
