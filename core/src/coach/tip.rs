//! A hint that can be drawn: of the columns that are equally good, the one with the plainest purpose.

use super::{FEW, Finish, Forecast, Remedy, Slip, Trap, tactics};
use crate::board::{Cell, Column, Line, Position, Threat};
use crate::engine::{Cancel, Cancelled, Solver};

/// A win of up to this many moves must not be made slower, or a tip could fail a puzzle.
const SHORT_WIN: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    pub column: Column,
    pub purpose: Purpose,
}

/// What a move visibly does, plainest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It makes four, or forces one within sight.
    Wins(Trap),
    /// It only puts off a four that the opponent will find.
    HoldsOut(Finish),
    Blocks(Threat),
    StopsTrap(Trap),
    /// It makes a threat in a row that the mover tends to get as the board fills.
    ThreatInOwnRow(Threat),
    Threat(Threat),
    /// Another column lies just under this threat of the opponent's.
    KeepsOff(Threat),
    /// Another column lies just under this threat of the mover's.
    Waits(Threat),
    /// It takes a hole in a line where the opponent has two discs and the mover none.
    Spoils(Line),
    Centre,
    /// It is the mover's second disc in a line where the opponent has none.
    Builds(Line),
    /// Only the solver can tell.
    Unseen,
}

impl Tip {
    /// `None` if the game is over. `sight` is how many moves ahead the opponent sees a four.
    pub fn find(
        position: Position,
        sight: u32,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        if let Some(trap) = Trap::find(position, &[]) {
            return Ok(Some(Self { column: trap.first(), purpose: Purpose::Wins(trap) }));
        }
        if tactics::loses_within(position, sight)
            && let Some((cells, finish)) = Trap::defend(position, &[])
        {
            return Ok(Some(Self {
                column: cells[0].column(),
                purpose: Purpose::HoldsOut(finish),
            }));
        }
        let least = match Forecast::of(position, solver, cancel)? {
            Forecast::WinsIn(moves) if moves > SHORT_WIN => 1,
            _ => solver.score(position, cancel)?,
        };
        let slips = slips_in(position);
        let mut tips: Vec<_> = (position.successors())
            .filter_map(|(column, next)| {
                let purpose = Purpose::of(position, position.landing(column)?, next, &slips);
                Some((Self { column, purpose }, next))
            })
            .collect();
        tips.sort_by_key(|(tip, _)| (tip.purpose.rank(), tip.column.off_centre()));
        for (tip, next) in tips {
            if !solver.reaches(next, 1 - least, cancel)? {
                return Ok(Some(tip));
            }
        }
        Ok(None)
    }
}

impl Purpose {
    /// `None` if the move is illegal.
    pub fn of_move(before: Position, column: Column) -> Option<Self> {
        if tactics::quickest_wins(before).contains(&column) {
            return Trap::starting(before, column, &[]).map(Self::Wins);
        }
        Some(Self::of(
            before,
            before.landing(column)?,
            before.play(column).ok()?,
            &slips_in(before),
        ))
    }

    fn of(before: Position, cell: Cell, after: Position, slips: &[Slip]) -> Self {
        let (me, column) = (before.to_move(), cell.column());
        let stopped = slips.iter().filter(|slip| {
            slip.trap.length() > 1
                && slip.remedy == Remedy::Stops
                && slip.escapes.len() <= FEW
                && slip.escapes.contains(&column)
        });
        let made: Vec<_> = (after.threats(me).filter(|&hole| before.threat_in(hole, me).is_none()))
            .filter_map(|hole| after.threat_in(hole, me))
            .collect();
        let is_in_own_row = |threat: &&Threat| {
            me.tends_to_get(threat.hole) && after.landing(threat.hole.column()) != Some(threat.hole)
        };
        let avoided = |side| {
            let over = |column| before.threat_over(before.landing(column)?, side);
            Column::ALL.into_iter().find_map(over).filter(|_| over(column).is_none())
        };
        let count = |line: &Line, side| (line.bits() & before.discs(side)).count_ones();
        // The lowest is the soonest to matter.
        let line_with = |own, theirs| {
            let lines = Line::all(4).filter(|line| {
                line.has(cell) && (count(line, me), count(line, !me)) == (own, theirs)
            });
            lines.min_by_key(|line| line.from.row() + line.to.row())
        };

        (before.threat_in(cell, !me).map(Self::Blocks))
            .or_else(|| {
                stopped
                    .min_by_key(|slip| slip.idea())
                    .map(|slip| Self::StopsTrap(slip.trap.clone()))
            })
            .or_else(|| made.iter().find(is_in_own_row).copied().map(Self::ThreatInOwnRow))
            .or_else(|| made.first().copied().map(Self::Threat))
            .or_else(|| avoided(!me).map(Self::KeepsOff))
            .or_else(|| avoided(me).map(Self::Waits))
            .or_else(|| line_with(0, 2).map(Self::Spoils))
            .or_else(|| (column.off_centre() == 0).then_some(Self::Centre))
            .or_else(|| line_with(1, 0).map(Self::Builds))
            .unwrap_or(Self::Unseen)
    }

    const fn rank(&self) -> u8 {
        match self {
            Self::Wins(_) | Self::HoldsOut(_) | Self::Blocks(_) => 0,
            Self::StopsTrap(_) => 1,
            Self::ThreatInOwnRow(_) => 2,
            Self::Threat(_) => 3,
            Self::KeepsOff(_) | Self::Waits(_) => 4,
            Self::Spoils(_) => 5,
            Self::Centre => 6,
            Self::Builds(_) => 7,
            Self::Unseen => 8,
        }
    }
}

fn slips_in(position: Position) -> Vec<Slip> {
    Column::ALL.iter().filter_map(|&column| Slip::of(position, &[column])).collect()
}
