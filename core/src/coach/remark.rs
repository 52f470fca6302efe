//! What can be seen in one move, without the solver.

use super::{Goal, Remedy, Slip, Trap, tactics};
use crate::board::{Column, Line, Position, Threat};

/// The first of these that is true of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Four(Vec<Line>),
    Slip(Slip),
    /// A four was there to be made, or to be forced within sight.
    MissedWin(Trap),
    /// It forces a four within sight.
    SetsTrap(Trap),
    /// Every move lost, and this one loses so.
    NoEscape(Trap),
    Blocks(Threat),
}

impl Remark {
    /// `moves` are the move in question and any that followed it.
    pub fn on(before: Position, moves: &[Column]) -> Option<Self> {
        let (&column, followed) = moves.split_first()?;
        let (after, me) = (before.play(column).ok()?, before.to_move());
        if !after.winning_lines().is_empty() {
            return Some(Self::Four(after.winning_lines()));
        }
        let win = || {
            if tactics::quickest_wins(before).contains(&column) {
                return Trap::starting(before, column, moves).map(Self::SetsTrap);
            }
            // A slower way to the same win is no miss, but passing a four by always is.
            let is_missed =
                before.has_four_to_make(me) || !tactics::loses_within(after, tactics::SIGHT);
            Trap::find(before, &[]).filter(|_| is_missed).map(Self::MissedWin)
        };
        (Slip::of(before, moves).map(Self::Slip))
            .or_else(win)
            .or_else(|| Trap::find(after, followed).map(Self::NoEscape))
            .or_else(|| before.threat_in(before.landing(column)?, !me).map(Self::Blocks))
    }

    /// What the mover should have done instead, if they went wrong.
    pub fn goal(&self) -> Option<Goal> {
        match self {
            Self::Slip(slip) if slip.remedy != Remedy::Wins => Some(Goal::Escape),
            Self::Slip(_) | Self::MissedWin(_) => Some(Goal::Win),
            Self::Four(_) | Self::SetsTrap(_) | Self::NoEscape(_) | Self::Blocks(_) => None,
        }
    }

    /// The forced four that there is to watch, which begins with the move or just after it.
    pub const fn trap(&self) -> Option<&Trap> {
        match self {
            Self::Slip(Slip { trap, .. })
            | Self::MissedWin(trap)
            | Self::SetsTrap(trap)
            | Self::NoEscape(trap) => Some(trap),
            Self::Four(_) | Self::Blocks(_) => None,
        }
    }
}
