//! What a person can see: fours that can be forced within a few moves. None of it needs the solver.

use crate::board::{Column, Position};

/// How many of the attacker's moves the coach expects anyone to see ahead.
pub const SIGHT: u32 = 3;

/// How many moves the side to move needs to force a four, if that is within sight.
pub fn win_length(position: Position) -> Option<u32> {
    (1..=SIGHT).find(|&moves| wins_within(position, moves))
}

/// The columns that force a four soonest, if that is within sight.
pub fn quickest_wins(position: Position) -> Vec<Column> {
    match win_length(position) {
        None => Vec::new(),
        Some(1) => position.winning_columns(position.to_move()).collect(),
        Some(moves) => columns_where(position, |next| loses_within(next, moves - 1)),
    }
}

/// The columns after which the opponent cannot force a four within sight.
pub fn escapes(position: Position) -> Vec<Column> {
    columns_where(position, |next| !wins_within(next, SIGHT))
}

/// Whether the game goes on, and the side to move cannot stop a four within this many of the
/// opponent's moves.
pub fn loses_within(position: Position, moves: u32) -> bool {
    position.outcome().is_none() && position.successors().all(|(_, next)| wins_within(next, moves))
}

fn wins_within(position: Position, moves: u32) -> bool {
    position.outcome().is_none()
        && (position.has_four_to_make(position.to_move())
            || moves > 1 && position.successors().any(|(_, next)| loses_within(next, moves - 1)))
}

fn columns_where(position: Position, holds: impl Fn(Position) -> bool) -> Vec<Column> {
    position.successors().filter(|&(_, next)| holds(next)).map(|(column, _)| column).collect()
}
