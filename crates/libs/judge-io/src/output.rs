use std::fmt::{Arguments, Display};
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

/// Buffered standard output, flushed when dropped. `write!` and `writeln!` work on it and have no
/// result to handle: a closed pipe ends the program quietly, and any other failure with a message.
pub struct Output(BufWriter<StdoutLock<'static>>);

impl Output {
    pub fn new() -> Self {
        Self(BufWriter::with_capacity(1 << 16, io::stdout().lock()))
    }

    /// Writes bytes as they are, with no formatting to pay for.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.write_all(bytes).unwrap_or_else(|error| stop(error));
    }

    /// Writes one line of values with a space between them.
    pub fn words(&mut self, values: impl IntoIterator<Item = impl Display>) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.bytes(b" ");
            }
            write!(self, "{value}");
        }
        self.bytes(b"\n");
    }

    /// Like [`words`](Self::words) for unsigned integers, and faster than formatting them.
    pub fn numbers(&mut self, values: impl IntoIterator<Item = impl Into<u64>>) {
        for (index, value) in values.into_iter().enumerate() {
            // Room for a space and the twenty digits of `u64::MAX`, filled from the end.
            let (mut text, mut start, mut rest) = ([b' '; 21], 21, value.into());
            while start == text.len() || rest > 0 {
                start -= 1;
                text[start] = b'0' + (rest % 10) as u8;
                rest /= 10;
            }
            self.bytes(&text[start - usize::from(index > 0)..]);
        }
        self.bytes(b"\n");
    }

    pub fn write_fmt(&mut self, text: Arguments) {
        self.0.write_fmt(text).unwrap_or_else(|error| stop(error));
    }
}

impl Default for Output {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.0.flush().unwrap_or_else(|error| stop(error));
    }
}

#[cold]
fn stop(error: io::Error) -> ! {
    if error.kind() == ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    eprintln!("cannot write the output: {error}");
    std::process::exit(1)
}
