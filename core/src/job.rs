//! Slow work, as the model asks for it and is answered.

use crate::board::{Column, Game, Position};
use crate::coach::{Forecast, Hint, Moral, Puzzle, Reader, Review, Tip};
use crate::engine::{Cancel, Cancelled, Computer};
use crate::key::Key;
use crate::players::{Colour, Level};
use crate::record::Entry;

/// A copy of all that a search needs, so that it can run apart from the model.
#[derive(Clone, PartialEq, Eq)]
pub enum Job {
    Reply(Level, Position),
    /// The reply in a puzzle, which also judges the move before it.
    Defend(Position),
    Hint(Position),
    /// With how many moves ahead the opponent sees a four.
    Tip(Position, u32),
    Moral(Game, Reader),
    /// For the position that a column leads to.
    Forecast(Column, Position),
    /// One more step of a review, which starts at the position with this many discs.
    Review(Review, Option<usize>),
    FindMissedWins(Vec<Entry>),
}

pub enum Answer {
    Reply(Option<Column>),
    Defence(Option<Hint>),
    Hint(Option<Hint>),
    Tip(Option<Tip>),
    Moral(Moral),
    Forecast(Column, Forecast),
    Review(Review),
    MissedWins(Vec<(Key, Option<Puzzle>)>),
}

impl Job {
    pub fn run(self, computer: &mut Computer, cancel: &Cancel) -> Result<Answer, Cancelled> {
        let solver = computer.solver();
        Ok(match self {
            Self::Reply(level, position) => {
                Answer::Reply(computer.choose(level, position, cancel)?)
            }
            Self::Defend(position) => Answer::Defence(Hint::find(position, solver, cancel)?),
            Self::Hint(position) => Answer::Hint(Hint::find(position, solver, cancel)?),
            Self::Tip(position, sight) => Answer::Tip(Tip::find(position, sight, solver, cancel)?),
            Self::Moral(game, reader) => Answer::Moral(Moral::of(&game, reader, solver, cancel)?),
            Self::Forecast(column, after) => {
                Answer::Forecast(column, Forecast::of(after, solver, cancel)?.for_last_mover())
            }
            Self::Review(mut review, focus) => {
                review.advance(focus, solver, cancel)?;
                Answer::Review(review)
            }
            Self::FindMissedWins(games) => {
                let search = |counted: Entry| {
                    let red = counted.board().side_of(Colour::Red);
                    Ok((counted.key(), Puzzle::missed(&counted.game, red, solver, cancel)?))
                };
                Answer::MissedWins(games.into_iter().map(search).collect::<Result<_, _>>()?)
            }
        })
    }
}
