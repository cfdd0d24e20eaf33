use std::fmt::{Arguments, Display};
use std::io::{self, ErrorKind, Write};

const CAPACITY: usize = 1 << 16;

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
        self.0.extend_from_slice(bytes);
        self.flush_if_full();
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
            let mut rest: u64 = value.into();
            let start = self.0.len() + usize::from(index > 0);
            let end = start + rest.max(1).ilog10() as usize + 1;
            // Always room for a space and twenty digits: a fixed length is the quickest to copy.
            self.0.extend_from_slice(&[b' '; 21]);
            self.0.truncate(end);
            for digit in self.0[start..].iter_mut().rev() {
                *digit = b'0' + (rest % 10) as u8;
                rest /= 10;
            }
            self.flush_if_full();
        }
        self.bytes(b"\n");
    }

    pub fn write_fmt(&mut self, text: Arguments) {
        self.0.write_fmt(text).unwrap_or_else(|error| stop(error));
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
        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.0).and_then(|()| stdout.flush()).unwrap_or_else(|error| stop(error));
        self.0.clear();
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.flush();
    }
}

#[cold]
fn stop(error: io::Error) -> ! {
    if error.kind() == ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    let _ = writeln!(io::stderr(), "cannot write the output: {error}");
    std::process::exit(1)
}
