//! A place in a stream of any length, with enough kept around it to show a difference.

use super::excerpt::{Excerpt, Position};
use std::io::{self, ErrorKind, Read};

/// Small in tests, so that short inputs cross many buffer boundaries.
const CAPACITY: usize = if cfg!(test) { 48 } else { 128 << 10 };
/// How much is kept behind the cursor, and read ahead of it for an excerpt.
const CONTEXT: usize = if cfg!(test) { 8 } else { 4 << 10 };

pub struct Cursor<R> {
    source: R,
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    exhausted: bool,
    /// Where the buffer starts in the stream.
    origin: Position,
    /// An index into the buffer, or the position of a mark that has scrolled out of it.
    mark: Result<usize, Position>,
}

impl<R: Read> Cursor<R> {
    pub fn new(source: R) -> Self {
        // Grown on demand: for a tiny case, clearing a full buffer would be most of the work.
        let buffer = vec![0; CONTEXT];
        Self {
            source,
            buffer,
            at: 0,
            end: 0,
            exhausted: false,
            origin: Position::START,
            mark: Ok(0),
        }
    }

    /// What lies ahead: at least `wanted` bytes, unless the stream ends sooner.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> io::Result<&[u8]> {
        while self.end - self.at < wanted && !self.exhausted {
            self.read_more()?;
        }
        Ok(&self.buffer[self.at..self.end])
    }

    fn read_more(&mut self) -> io::Result<()> {
        if self.end > CAPACITY / 2 {
            let dropped = self.at.saturating_sub(CONTEXT);
            self.mark = self.mark.and_then(|mark| {
                mark.checked_sub(dropped).ok_or_else(|| self.origin.after(&self.buffer[..mark]))
            });
            self.origin = self.origin.after(&self.buffer[..dropped]);
            self.buffer.copy_within(dropped..self.end, 0);
            self.at -= dropped;
            self.end -= dropped;
        }
        if self.end > self.buffer.len() / 2 {
            // Unoptimised, `resize` would write each byte by itself.
            self.buffer.append(&mut vec![0; CAPACITY - self.buffer.len()]);
        }
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    #[inline]
    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.ahead(1)?.first().copied())
    }

    pub fn previous(&self) -> Option<u8> {
        self.buffer[..self.at].last().copied()
    }

    /// Moves over bytes that `ahead` or `peek` has shown.
    pub fn advance(&mut self, count: usize) {
        self.at += count;
    }

    /// Moves to the first byte that is not `skipped`, and returns it.
    pub fn skip_while(&mut self, skipped: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            let buffer = self.buffer.as_slice();
            while self.at < self.end {
                if !skipped(buffer[self.at]) {
                    return Ok(Some(buffer[self.at]));
                }
                self.at += 1;
            }
            if self.exhausted {
                return Ok(None);
            }
            self.read_more()?;
        }
    }

    /// At the stream's start, removes `prefix` as if it had never been there.
    pub fn drop_prefix(&mut self, prefix: &[u8]) -> io::Result<bool> {
        let present = self.ahead(prefix.len())?.starts_with(prefix);
        if present {
            self.buffer.copy_within(prefix.len()..self.end, 0);
            self.end -= prefix.len();
        }
        Ok(present)
    }

    /// Remembers this place for `excerpt`.
    pub fn mark(&mut self) {
        self.mark = Ok(self.at);
    }

    /// Moves the mark on by `count` bytes, which the cursor has passed.
    pub fn shift_mark(&mut self, count: usize) {
        match &mut self.mark {
            Ok(index) => *index += count,
            Err(position) => position.column += count as u64,
        }
    }

    pub fn marked(&self) -> Position {
        self.mark.map_or_else(|position| position, |mark| self.origin.after(&self.buffer[..mark]))
    }

    /// What is remembered of the stream before the mark, unless the mark itself is forgotten.
    pub fn behind_mark(&self) -> Option<&[u8]> {
        Some(&self.buffer[..self.mark.ok()?])
    }

    /// The stream from `back` bytes before the mark, which `behind_mark` has shown.
    pub fn into_rest(mut self, back: usize) -> impl Read {
        self.buffer.truncate(self.end);
        self.buffer.drain(..self.mark.unwrap_or(0).saturating_sub(back));
        io::Cursor::new(self.buffer).chain(self.source)
    }

    pub fn excerpt(&mut self) -> io::Result<Excerpt> {
        self.ahead(CONTEXT)?;
        let mut excerpt =
            Excerpt::new(&self.buffer[..self.end], self.mark.unwrap_or(0), self.origin);
        if let Err(position) = self.mark {
            excerpt.position = position;
        }
        Ok(excerpt)
    }

    /// All that lies ahead.
    pub fn into_bytes(mut self) -> io::Result<Vec<u8>> {
        let mut bytes = self.buffer[self.at..self.end].to_vec();
        self.source.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
