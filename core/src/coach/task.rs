use super::{Prospect, tactics};
use crate::board::{Column, Position};

/// What the player is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Play the game out, with nothing judged.
    Play,
    /// Find one move.
    Find(Goal),
    /// Make four within this many moves, against the best defence.
    WinIn(u32),
}

/// What makes one move right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Anywhere,
    Column(u8),
    Row(u8),
    /// It makes four, or else forces one as soon as can be.
    Win,
    Escape,
    /// No other column has a better prospect, by this list of them.
    Best([Option<Prospect>; 7]),
}

impl Goal {
    pub fn is_met(self, position: Position, column: Column) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Column(number) => column.number() == number,
            Self::Row(row) => position.landing(column).is_some_and(|cell| cell.row() == row),
            Self::Win => tactics::quickest_wins(position).contains(&column),
            Self::Escape => tactics::escapes(position).contains(&column),
            Self::Best(prospects) => {
                prospects.iter().all(|&other| other <= prospects[column.index()])
            }
        }
    }
}
