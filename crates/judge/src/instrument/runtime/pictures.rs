//! The boards, grids and graphs that comments ask for, as text.

use super::values::clipped;
use std::convert::TryInto;
use std::fmt::Debug;

/// The most rows and columns of a picture.
const SIDE: usize = 40;
/// Far more bytes than the largest graph that is drawn takes.
const GRAPH_LENGTH: usize = 1 << 15;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Symbol(char),
    Number(i128),
    /// A symbol or a number, as the other bytes of its grid suggest.
    Byte(u8),
}

impl Cell {
    fn symbol(symbol: char) -> Cell {
        Cell::Symbol(if symbol.is_control() { '\u{fffd}' } else { symbol })
    }

    fn is_blank(self) -> bool {
        matches!(self, Cell::Symbol('.') | Cell::Number(0) | Cell::Byte(0 | b'.'))
    }
}

/// A cell, a row of cells, or rows of them.
pub trait Cells {
    const IS_CELL: bool = false;

    /// A cell joins the last row.
    fn draw(&self, rows: &mut Vec<Vec<Cell>>);
}

macro_rules! cells {
    ($($kind:ty)* => $cell:expr) => {$(
        impl Cells for $kind {
            const IS_CELL: bool = true;

            fn draw(&self, rows: &mut Vec<Vec<Cell>>) {
                let cell: fn($kind) -> Cell = $cell;
                rows.last_mut().into_iter().for_each(|row| row.push(cell(*self)));
            }
        }
    )*};
}
cells!(char => Cell::symbol);
cells!(bool => |is_set| Cell::Symbol(if is_set { '*' } else { '.' }));
cells!(u8 => Cell::Byte);
cells!(u16 u32 u64 usize i8 i16 i32 i64 isize => |number| Cell::Number(number as i128));

/// A table of results that are not all known yet.
impl<T: Cells> Cells for Option<T> {
    const IS_CELL: bool = T::IS_CELL;

    fn draw(&self, rows: &mut Vec<Vec<Cell>>) {
        let Some(known) = self else { return '.'.draw(rows) };
        known.draw(rows);
        if let Some(zero @ Cell::Number(0)) = rows.last_mut().and_then(|row| row.last_mut()) {
            *zero = Cell::Symbol('0');
        }
    }
}

impl<T: Cells> Cells for [T] {
    fn draw(&self, rows: &mut Vec<Vec<Cell>>) {
        let most = if T::IS_CELL { SIDE * SIDE } else { SIDE + 1 };
        rows.extend(T::IS_CELL.then(Vec::new));
        self.iter().take(most).for_each(|part| part.draw(rows));
    }
}

impl Cells for str {
    fn draw(&self, rows: &mut Vec<Vec<Cell>>) {
        let row = |line: &str| line.chars().take(SIDE * SIDE).map(Cell::symbol).collect();
        rows.extend(self.lines().take(SIDE + 1).map(row).chain(self.is_empty().then(Vec::new)));
    }
}

macro_rules! rows {
    ($([$($generics:tt)*] $row:ty),*) => {$(
        impl<$($generics)*> Cells for $row {
            fn draw(&self, rows: &mut Vec<Vec<Cell>>) {
                self[..].draw(rows);
            }
        }
    )*};
}
rows!([T: Cells] Vec<T>, [T: Cells, const N: usize] [T; N], [] String);

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<T: Cells + ?Sized> Cells for $pointer {
            const IS_CELL: bool = T::IS_CELL;

            fn draw(&self, rows: &mut Vec<Vec<Cell>>) {
                (**self).draw(rows);
            }
        }
    )*};
}
pointers!(&T, &mut T, Box<T>);

pub struct Grid(Vec<Vec<Cell>>);

impl Grid {
    /// With a `width`, the cells are one flat row that is cut into rows.
    pub fn new<T: Cells + ?Sized>(cells: &T, width: Option<usize>) -> Grid {
        let mut rows = Vec::new();
        cells.draw(&mut rows);
        match (width, &rows[..]) {
            (Some(width), [row]) => Grid(row.chunks(width.max(1)).map(<[Cell]>::to_vec).collect()),
            _ => Grid(rows),
        }
    }

    pub fn marked(mut self, marks: Grid) -> Grid {
        for (row, marks) in self.0.iter_mut().zip(marks.0) {
            let marked = row.iter_mut().zip(marks).filter(|&(_, mark)| !mark.is_blank());
            marked.for_each(|(cell, _)| *cell = Cell::Symbol('*'));
        }
        self
    }
}

/// A character for each cell, or in a row with a longer one a tab after each.
pub fn grid_text(grid: &Grid) -> String {
    let shown = || grid.0.iter().take(SIDE).map(|row| (&row[..row.len().min(SIDE)], row.len()));
    let is_number = |cell: &Cell| matches!(cell, Cell::Byte(1..=31 | 127..));
    let has_text = !shown().any(|(row, _)| row.iter().any(is_number));
    let line = |(row, length): (&[Cell], usize)| {
        let mut line = String::new();
        for &cell in row.iter().chain((length > SIDE).then_some(&Cell::Symbol('…'))) {
            match cell {
                Cell::Number(0) | Cell::Byte(0) => line.push('.'),
                Cell::Symbol(symbol) => line.push(symbol),
                Cell::Byte(byte) if has_text => line.push(byte.into()),
                Cell::Byte(number) => line += &number.to_string(),
                Cell::Number(number) => line += &number.to_string(),
            }
            line.push('\t');
        }
        let is_narrow = line.chars().count() == 2 * length.min(SIDE + 1);
        if is_narrow { line.replace('\t', "") } else { line }
    };
    let lines = shown().map(line).chain(grid.0.get(SIDE).map(|_| "…".to_owned()));
    lines.collect::<Vec<_>>().join("\n")
}

/// An adjacency list, a vertex or the vertices' values. The tool reads their `Debug` text.
pub fn graph_text<T: Debug + ?Sized>(part: &T) -> String {
    clipped(format_args!("{part:?}"), GRAPH_LENGTH)
}

/// `columns` holds the queen's column in each row so far, counted from `from`.
pub fn board<T: Copy + TryInto<usize>>(columns: &[T], size: usize, from: usize) -> Grid {
    let queen = |row: usize| (*columns.get(row)?).try_into().ok()?.checked_sub(from);
    let side = 0..size.min(SIDE + 1);
    let cell = |row, column| Cell::Symbol(if queen(row) == Some(column) { 'Q' } else { '.' });
    Grid(side.clone().map(|row| side.clone().map(|column| cell(row, column)).collect()).collect())
}

/// As a field of an event. A square above or left of the picture is none.
pub fn square<R: TryInto<usize>, C: TryInto<usize>>((row, column): (R, C)) -> String {
    match (row.try_into(), column.try_into()) {
        (Ok(row), Ok(column)) => format!("{row} {column}"),
        _ => String::new(),
    }
}
