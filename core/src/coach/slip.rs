//! A move that let the opponent force a four within sight, when another would not have.

use super::{Finish, Idea, Trap, tactics};
use crate::board::{Cell, Column, Position};

/// Past this many, escapes are not listed.
pub const FEW: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub before: Position,
    pub played: Cell,
    /// What the move allowed.
    pub trap: Trap,
    pub remedy: Remedy,
    /// The escapes that give that remedy. There is at least one.
    pub escapes: Vec<Column>,
}

/// What the best escapes do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// They make four.
    Wins,
    /// They force a four within sight.
    Traps,
    Stops,
    /// They make a threat that has to be blocked, and leave the trap's lines alone.
    Delays,
}

impl Slip {
    /// `moves` are the move in question and any that followed it.
    pub fn of(before: Position, moves: &[Column]) -> Option<Self> {
        let (&column, followed) = moves.split_first()?;
        let (me, after) = (before.to_move(), before.play(column).ok()?);
        // A block that was missed comes before a hole that was opened.
        let unblocked = before.winning_columns(!me).find(|&threat| threat != column);
        let trap = unblocked.map_or_else(
            || Trap::find(after, followed),
            |four| Trap::starting(after, four, followed),
        )?;
        let all = tactics::escapes(before);
        let lines = trap.finish.lines();
        let stops = |&column: &Column| {
            let is_in_the_way =
                |cell| lines.iter().any(|line| line.has(cell)) || cell == trap.cells[0];
            before.landing(column).is_some_and(is_in_the_way)
                || before.play(column).is_ok_and(|next| !next.has_four_to_make(me))
        };
        // A block is told as a block, whatever else it does.
        let traps = if unblocked.is_some() { Vec::new() } else { tactics::quickest_wins(before) };
        let remedies = [
            (Remedy::Wins, before.winning_columns(me).collect()),
            (Remedy::Traps, traps),
            (Remedy::Stops, all.iter().copied().filter(stops).collect()),
            (Remedy::Delays, all),
        ];
        let (remedy, mut escapes) =
            remedies.into_iter().find(|(_, escapes)| !Vec::is_empty(escapes))?;
        if escapes.len() > FEW {
            escapes.sort_by_key(|column| column.off_centre());
        }
        Some(Self { before, played: before.landing(column)?, trap, remedy, escapes })
    }

    pub fn idea(&self) -> Idea {
        match self.trap.finish {
            Finish::Four(four) if self.before.landing(four.hole.column()) != Some(four.hole) => {
                Idea::UnderThreat
            }
            _ => self.trap.idea(),
        }
    }

    /// The escapes to name: all of a few, or else the first.
    pub fn named_escapes(&self) -> &[Column] {
        if self.escapes.len() > FEW { &self.escapes[..1] } else { &self.escapes }
    }
}
