//! Reads a value by whichever trait its type has, and asks for none.
//!
//! A call such as `(&&&Probe(&value)).__hash(key)` picks the impl with the most `&` whose bounds
//! hold, because method lookup takes references away one at a time.

use super::fingerprint::fingerprint;
use super::repeats::Key;
use std::fmt::{self, Debug, Display, Write};
use std::hash::Hash;
use std::io;

/// No drawing shows more bytes of one text.
pub const TEXT_LENGTH: usize = 400;
/// A value without `Hash` is compared by its `Debug` text, up to this length.
const HASHED_LENGTH: usize = 1 << 18;
/// What formatting a byte costs, in hashed words.
const BYTE_COST: i64 = 4;
/// A value that points to itself would never end.
const DEEPEST_BRACES: usize = 200;

struct Clipped {
    text: String,
    length: usize,
    braces: usize,
}

impl Write for Clipped {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        match piece {
            " { " => self.braces += 1,
            " }" => self.braces = self.braces.saturating_sub(1),
            _ => {}
        }
        let room = self.length.saturating_sub(self.text.len());
        if piece.len() <= room && self.braces <= DEEPEST_BRACES {
            self.text += piece;
            return Ok(());
        }
        let fitting = piece.char_indices().take_while(|&(start, _)| start < room);
        self.text.extend(fitting.map(|(_, c)| c));
        Err(fmt::Error)
    }
}

/// Stops formatting after about `length` bytes, and then ends in `…`.
pub fn clipped(value: fmt::Arguments, length: usize) -> String {
    let mut out = Clipped { text: String::new(), length, braces: 0 };
    if out.write_fmt(value).is_err() {
        out.text.push('…');
    }
    out.text
}

/// A text as a field of an event.
pub fn field(text: &str) -> String {
    text.replace('\\', "\\\\").replace('\t', "\\t").replace('\n', "\\n")
}

pub struct Probe<'a, T: ?Sized>(pub &'a T);

pub trait __Shown {
    fn __show(&self) -> Option<&dyn Debug>;
    fn __label(&self) -> String;
    fn __hash(&self, key: &mut Key);
}

impl<T: Debug + ?Sized> __Shown for &Probe<'_, T> {
    fn __show(&self) -> Option<&dyn Debug> {
        Some(&self.0)
    }

    fn __label(&self) -> String {
        clipped(format_args!("{:?}", self.0), TEXT_LENGTH)
    }

    fn __hash(&self, key: &mut Key) {
        let text = clipped(format_args!("{:?}", self.0), HASHED_LENGTH);
        fingerprint(&text).hash(key);
        key.cost += BYTE_COST * (text.len() as i64 + 16);
        key.is_whole &= tells_all(&text, std::any::type_name::<T>());
    }
}

/// Whether two values with this `Debug` text are the same. A reader's shows no position, a
/// closure's no captures, and a locked `Mutex`'s no data.
fn tells_all(text: &str, type_name: &str) -> bool {
    !text.ends_with('…')
        && text.matches(" .. }").count() == text.matches("poisoned: false, .. }").count()
        && !["<locked>", "<borrowed>", "(Weak)"].iter().any(|gap| text.contains(gap))
        && !["::io::", "::fs::", "{{closure}}"].iter().any(|part| type_name.contains(part))
}

pub trait __Opaque {
    fn __show(&self) -> Option<&dyn Debug>;
    fn __label(&self) -> String;
    fn __hash(&self, key: &mut Key);
}

impl<T: ?Sized> __Opaque for Probe<'_, T> {
    fn __show(&self) -> Option<&dyn Debug> {
        None
    }

    fn __label(&self) -> String {
        "…".to_owned()
    }

    fn __hash(&self, key: &mut Key) {
        key.is_whole &= std::mem::size_of_val(self.0) == 0;
    }
}

pub trait __Displayed {
    fn __label(&self) -> String;
}

impl<T: Display + ?Sized> __Displayed for &&Probe<'_, T> {
    fn __label(&self) -> String {
        clipped(format_args!("{}", self.0), TEXT_LENGTH)
    }
}

pub trait __Hashed {
    fn __hash(&self, key: &mut Key);
}

impl<T: Hash + ?Sized> __Hashed for &&Probe<'_, T> {
    #[inline(always)]
    fn __hash(&self, key: &mut Key) {
        self.0.hash(key);
    }
}

pub fn is_unit<T>(_: &T) -> bool {
    std::any::type_name::<T>() == "()"
}

/// Borrows a variable, or what it points to if it is a `&mut`.
pub trait __Lent {
    fn __lend(&mut self) -> &mut Self {
        self
    }
}

impl<T: ?Sized> __Lent for T {}

/// State that may be a buffer in front of stdout.
pub struct Sink<'a, T: ?Sized>(pub &'a mut T);

pub trait __Writer {
    /// Whether it is such a buffer, and so no state to show.
    fn __flush(&mut self) -> bool;
}

impl<T: io::Write + ?Sized> __Writer for &mut Sink<'_, T> {
    fn __flush(&mut self) -> bool {
        let name = std::any::type_name::<T>();
        let is_data = name.starts_with("alloc::") && !name.starts_with("alloc::boxed");
        !is_data && !name.ends_with("[u8]") && self.0.flush().is_ok()
    }
}

pub trait __NoWriter {
    fn __flush(&mut self) -> bool {
        false
    }
}

impl<T: ?Sized> __NoWriter for Sink<'_, T> {}
