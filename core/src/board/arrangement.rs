//! Discs as they stand on a real board, with no word on the order in which they were played.

use super::bits::{self, Bits};
use super::{Cell, Column, Game};

/// Why no game leads to some discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// One side has had more turns than it could have.
    Uneven,
    /// A four was made before the last disc.
    PlayedOn,
    /// The sides cannot have taken turns.
    NoOrder,
}

/// How many ways there are for seven columns to hold from none to six discs.
const SKYLINES: usize = 7_usize.pow(7);

/// A game after which the side to move has the discs `next`, and the other side has `last`.
/// None of them may float.
pub fn game_leading_to(next: Bits, last: Bits) -> Result<Game, Impossible> {
    if !matches!(last.count_ones().checked_sub(next.count_ones()), Some(0 | 1)) {
        return Err(Impossible::Uneven);
    }
    let could_be_last = |disc| !bits::has_four(last ^ disc);
    if bits::has_four(next) || bits::has_four(last) && !uppermost(last, next).any(could_be_last) {
        return Err(Impossible::PlayedOn);
    }
    take_apart(next, last, &mut vec![false; SKYLINES]).ok_or(Impossible::NoOrder)
}

/// Lifts the discs off in turns, last first. What is left depends only on the columns' heights, so
/// no skyline is tried twice.
fn take_apart(next: Bits, last: Bits, tried: &mut [bool]) -> Option<Game> {
    if last == 0 {
        return Some(Game::default());
    }
    let height = |column: &Column| ((next | last) & column.bits()).count_ones() as usize;
    let skyline = Column::ALL.iter().fold(0, |skyline, column| 7 * skyline + height(column));
    if std::mem::replace(&mut tried[skyline], true) {
        return None;
    }
    uppermost(last, next).filter(|disc| !bits::has_four(last ^ disc)).find_map(|disc| {
        let mut game = take_apart(last ^ disc, next, tried)?;
        game.play(Cell::all_in(disc).next()?.column()).ok()?;
        Some(game)
    })
}

/// Those of `discs` that have nothing on top of them.
fn uppermost(discs: Bits, others: Bits) -> impl Iterator<Item = Bits> {
    bits::each(discs & !((discs | others) >> 1))
}
