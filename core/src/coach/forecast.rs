use std::ops::Not;

use crate::board::Position;
use crate::engine::{Cancel, Cancelled, Score, Solver};

/// What perfect play brings the side to move, worst first. `!prospect` is the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub enum Prospect {
    /// The opponent can force a win.
    Loses,
    /// Neither side can force a win.
    Draws,
    /// The side to move can force a win.
    Wins,
}

impl Prospect {
    pub(crate) fn of(
        position: Position,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        Ok(if solver.reaches(position, 1, cancel)? {
            Self::Wins
        } else if solver.reaches(position, 0, cancel)? {
            Self::Draws
        } else {
            Self::Loses
        })
    }
}

impl Not for Prospect {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Loses => Self::Wins,
            Self::Draws => Self::Draws,
            Self::Wins => Self::Loses,
        }
    }
}

/// A prospect, with how many more discs the winner needs against the best defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    WinsIn(u32),
    Draws,
    LosesIn(u32),
}

impl Forecast {
    pub fn of(position: Position, solver: &mut Solver, cancel: &Cancel) -> Result<Self, Cancelled> {
        let score = solver.score(position, cancel)?;
        let winners_discs = 22 - score.unsigned_abs();
        Ok(match score {
            1.. => Self::WinsIn(winners_discs - position.disc_count() / 2),
            0 => Self::Draws,
            _ => Self::LosesIn(winners_discs - position.disc_count().div_ceil(2)),
        })
    }

    /// The forecast of the side that has just moved, counting that move.
    pub const fn for_last_mover(self) -> Self {
        match self {
            Self::WinsIn(moves) => Self::LosesIn(moves),
            Self::Draws => Self::Draws,
            Self::LosesIn(moves) => Self::WinsIn(moves + 1),
        }
    }

    pub const fn prospect(self) -> Prospect {
        match self {
            Self::WinsIn(_) => Prospect::Wins,
            Self::Draws => Prospect::Draws,
            Self::LosesIn(_) => Prospect::Loses,
        }
    }

    pub const fn moves(self) -> Option<u32> {
        match self {
            Self::WinsIn(moves) | Self::LosesIn(moves) => Some(moves),
            Self::Draws => None,
        }
    }

    /// The least score with which the side to move wins in `moves` or fewer.
    pub fn score_to_win_in(moves: u32, position: Position) -> Score {
        (22 - (position.disc_count() / 2 + moves).cast_signed()).max(1)
    }
}
