//! The boards and grids that comments ask for, as rows of characters.

use std::convert::TryInto;

/// The most rows and columns of a picture.
const SIDE: usize = 40;

/// A cell, a row of cells, or rows of them.
pub trait Cells {
    const IS_CELL: bool = false;

    /// Rows end in a line break.
    fn draw(&self, out: &mut String);
}

impl Cells for char {
    const IS_CELL: bool = true;

    fn draw(&self, out: &mut String) {
        out.push(if self.is_control() { '?' } else { *self });
    }
}

impl Cells for bool {
    const IS_CELL: bool = true;

    fn draw(&self, out: &mut String) {
        out.push(if *self { '*' } else { '.' });
    }
}

fn digit(number: i128) -> char {
    match number {
        0 => '.',
        1..=35 => char::from_digit(number as u32, 36).unwrap_or('+'),
        _ if number < 0 => '-',
        _ => '+',
    }
}

impl Cells for u8 {
    const IS_CELL: bool = true;

    fn draw(&self, out: &mut String) {
        out.push(if (32..127).contains(self) { char::from(*self) } else { digit((*self).into()) });
    }
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Cells for $number {
            const IS_CELL: bool = true;

            fn draw(&self, out: &mut String) {
                out.push(digit(*self as i128));
            }
        }
    )*};
}
numbers!(u16 u32 u64 usize i8 i16 i32 i64 isize);

impl<T: Cells> Cells for [T] {
    fn draw(&self, out: &mut String) {
        let most = if T::IS_CELL { SIDE * SIDE } else { SIDE + 1 };
        self.iter().take(most).for_each(|part| part.draw(out));
        out.extend(T::IS_CELL.then_some('\n'));
    }
}

impl Cells for str {
    fn draw(&self, out: &mut String) {
        out.extend(self.chars().take(SIDE * SIDE).chain(Some('\n')));
    }
}

macro_rules! rows {
    ($([$($generics:tt)*] $row:ty),*) => {$(
        impl<$($generics)*> Cells for $row {
            fn draw(&self, out: &mut String) {
                self[..].draw(out);
            }
        }
    )*};
}
rows!([T: Cells] Vec<T>, [T: Cells, const N: usize] [T; N], [] String);

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<T: Cells + ?Sized> Cells for $pointer {
            const IS_CELL: bool = T::IS_CELL;

            fn draw(&self, out: &mut String) {
                (**self).draw(out);
            }
        }
    )*};
}
pointers!(&T, &mut T, Box<T>);

pub struct Grid(Vec<Vec<char>>);

impl Grid {
    /// With a `width`, the cells are one flat row that is cut into rows.
    pub fn new<T: Cells + ?Sized>(cells: &T, width: Option<usize>) -> Grid {
        let mut text = String::new();
        cells.draw(&mut text);
        let rows: Vec<Vec<char>> = text.lines().map(|row| row.chars().collect()).collect();
        match (width, &rows[..]) {
            (Some(width), [row]) => Grid(row.chunks(width.max(1)).map(<[char]>::to_vec).collect()),
            _ => Grid(rows),
        }
    }

    pub fn marked(mut self, marks: Grid) -> Grid {
        for (row, marks) in self.0.iter_mut().zip(marks.0) {
            let marked = row.iter_mut().zip(marks).filter(|&(_, mark)| mark != '.');
            marked.for_each(|(cell, _)| *cell = '*');
        }
        self
    }

    pub fn text(&self) -> String {
        let line = |row: &Vec<char>| {
            row.iter().take(SIDE).copied().chain(row.get(SIDE).map(|_| '…')).collect::<String>()
        };
        let lines = self.0.iter().take(SIDE).map(line);
        lines.chain(self.0.get(SIDE).map(|_| "…".to_owned())).collect::<Vec<_>>().join("\n")
    }
}

/// `columns` holds the queen's column in each row so far, counted from `from`.
pub fn board<T: Copy + TryInto<usize>>(columns: &[T], size: usize, from: usize) -> Grid {
    let queen = |row: usize| (*columns.get(row)?).try_into().ok()?.checked_sub(from);
    let side = 0..size.min(SIDE + 1);
    let cell = |row, column| if queen(row) == Some(column) { 'Q' } else { '.' };
    Grid(side.clone().map(|row| side.clone().map(|column| cell(row, column)).collect()).collect())
}

/// As a field of an event. A square above or left of the picture is none.
pub fn square<R: TryInto<usize>, C: TryInto<usize>>((row, column): (R, C)) -> String {
    match (row.try_into(), column.try_into()) {
        (Ok(row), Ok(column)) => format!("{row} {column}"),
        _ => String::new(),
    }
}
