//! Points of the sheet, and the ways between them.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Never quite 0, so that it can be divided by.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt().max(1e-9)
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// A quarter turn.
    pub fn normal(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    pub fn round(self) -> Self {
        Self { x: self.x.round(), y: self.y.round() }
    }

    /// The top left and the bottom right corner of a box around the points.
    pub fn bounds(points: impl Iterator<Item = Self>) -> (Self, Self) {
        let widen = |(a, b): (Self, Self), (c, d): (Self, Self)| {
            (Self { x: a.x.min(c.x), y: a.y.min(c.y) }, Self { x: b.x.max(d.x), y: b.y.max(d.y) })
        };
        points.map(|point| (point, point)).reduce(widen).unwrap_or_default()
    }

    /// Lines that only share an end do not cross.
    pub fn lines_cross(one: [Self; 2], other: [Self; 2]) -> bool {
        let parts = |[from, to]: [Self; 2], [a, b]: [Self; 2]| {
            let across = (to - from).normal();
            across.dot(a - from) * across.dot(b - from) < 0.0
        };
        parts(one, other) && parts(other, one)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// As SVG takes it.
impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.1} {:.1}", self.x, self.y)
    }
}
