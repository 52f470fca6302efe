//! Simple opponents of known strength, to measure the levels against.

use four_core::{Column, Outcome, Position};
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

pub fn wins_at_once(position: Position) -> impl Iterator<Item = Column> {
    position
        .successors()
        .filter(|(_, next)| matches!(next.outcome(), Some(Outcome::Win(_))))
        .map(|(column, _)| column)
}

/// The columns in which the opponent would win, if the side to move played elsewhere.
pub fn blocks(position: Position) -> impl Iterator<Item = Column> {
    Column::ALL.into_iter().filter(move |&column| {
        position
            .successors()
            .any(|(played, next)| played != column && wins_at_once(next).any(|win| win == column))
    })
}

pub fn random(position: Position, rng: &mut StdRng) -> Option<Column> {
    position.successors().map(|(column, _)| column).choose(rng)
}

/// Our stand-in for a beginner.
pub fn greedy(position: Position, rng: &mut StdRng) -> Option<Column> {
    wins_at_once(position)
        .choose(rng)
        .or_else(|| blocks(position).choose(rng))
        .or_else(|| random(position, rng))
}

/// Searches `plies` discs with no evaluation, preferring quicker wins and slower losses.
pub fn depth(plies: i32, position: Position, rng: &mut StdRng) -> Option<Column> {
    let values: Vec<_> = position
        .successors()
        .map(|(column, next)| (column, -value(next, plies - 1, -99, 99)))
        .collect();
    let best = values.iter().map(|&(_, value)| value).max()?;
    values.into_iter().filter(|&(_, value)| value == best).map(|(column, _)| column).choose(rng)
}

fn value(position: Position, plies: i32, mut alpha: i32, beta: i32) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(_)) => return -1 - plies,
        None if plies > 0 => {}
        _ => return 0,
    }
    for (_, next) in position.successors() {
        alpha = alpha.max(-value(next, plies - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
