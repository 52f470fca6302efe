use std::ops::Not;

use super::Cell;

/// A player, named by who dropped the first disc. `!side` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side that started the game.
    First,
    /// The side that moved second.
    Second,
}

impl Side {
    /// Whether `cell` falls to this side when the board simply fills up: odd rows to the first.
    pub(crate) fn tends_to_get(self, cell: Cell) -> bool {
        (self == Self::First) == (cell.row() % 2 == 1)
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How the play on a board ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side has four or more in a line.
    Win(Side),
    /// The board is full, with no line.
    Draw,
}
