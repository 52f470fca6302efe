use std::iter;

use super::bits::Bits;
use super::{Cell, Position, Side};

/// How far along and up each direction goes from one hole to the next.
const STEPS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A straight run of holes, from its left or lower end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: Cell,
    pub to: Cell,
}

/// An empty hole that would make four, and the line that it would complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub hole: Cell,
    pub line: Line,
}

impl Line {
    /// Every line of this many holes.
    pub fn all(length: i8) -> impl Iterator<Item = Self> {
        Cell::all().flat_map(move |from| {
            let end = move |(along, up)| from.offset(along * (length - 1), up * (length - 1));
            STEPS.into_iter().filter_map(end).map(move |to| Self { from, to })
        })
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (along, up) = self.step();
        iter::successors(Some(self.from), move |cell| {
            cell.offset(along, up).filter(|_| *cell != self.to)
        })
    }

    pub fn bits(self) -> Bits {
        self.cells().fold(0, |all, cell| all | cell.bit())
    }

    pub fn has(self, cell: Cell) -> bool {
        self.bits() & cell.bit() != 0
    }

    pub fn is_upright(self) -> bool {
        self.from.column() == self.to.column()
    }

    pub const fn is_level(self) -> bool {
        self.from.row() == self.to.row()
    }

    /// With each set of lines that overlap in one direction made into one longer line.
    pub fn joined(lines: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut joined: Vec<Self> = Vec::new();
        for line in lines {
            let overlaps =
                |other: &&mut Self| other.step() == line.step() && other.bits() & line.bits() != 0;
            match joined.iter_mut().find(overlaps) {
                Some(other) => {
                    *other = Self { from: other.from.min(line.from), to: other.to.max(line.to) }
                }
                None => joined.push(line),
            }
        }
        joined
    }

    fn step(self) -> (i8, i8) {
        let Self { from, to } = self;
        (to.column().cmp(&from.column()) as i8, to.row().cmp(&from.row()) as i8)
    }
}

impl Position {
    /// The lines that ended the game.
    pub(crate) fn winning_lines(self) -> Vec<Line> {
        let discs = self.discs(!self.to_move());
        Line::joined(Line::all(4).filter(|line| line.bits() & !discs == 0))
    }

    /// The threat that `side` has in `hole`, if any.
    pub(crate) fn threat_in(self, hole: Cell, side: Side) -> Option<Threat> {
        let discs = self.discs(side);
        let line = Line::all(4).find(|line| line.bits() & !discs == hole.bit())?;
        self.disc_at(hole).is_none().then_some(Threat { hole, line })
    }

    /// The threats of `side` that a disc would land in now.
    pub(crate) fn playable_threats(self, side: Side) -> Vec<Threat> {
        let threat = |column| self.threat_in(self.landing(column)?, side);
        self.winning_columns(side).filter_map(threat).collect()
    }

    /// The threat of `side` that a disc in the hole under it would make playable.
    pub(crate) fn threat_over(self, cell: Cell, side: Side) -> Option<Threat> {
        self.threat_in(cell.offset(0, 1)?, side)
    }
}
