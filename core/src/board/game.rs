use std::str::FromStr;
use std::{fmt, iter};

use serde::{Deserialize, Serialize};

use super::{Cell, Column, IllegalMove, Position};

/// A legal sequence of moves, written as the columns played: `4455`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Game {
    moves: Vec<Column>,
    position: Position,
}

/// Why some text is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseGameError {
    /// A character is not a digit from 1 to 7.
    #[error("{0:?} is not a column from 1 to 7")]
    NotAColumn(char),
    /// The disc at this place, counted from 1, breaks the rules.
    #[error("disc {0} cannot be played: {1}")]
    Illegal(usize, IllegalMove),
}

impl Game {
    /// Drops a disc for the side to move.
    ///
    /// # Errors
    /// If the move is illegal, in which case nothing changes.
    pub fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        self.position = self.position.play(column)?;
        self.moves.push(column);
        Ok(())
    }

    /// The columns played, in order.
    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    /// The board after the last move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// How many discs the side that moved last has played: the "7" of "won in 7 moves".
    pub(crate) const fn last_movers_discs(&self) -> u32 {
        self.position.disc_count().div_ceil(2)
    }

    /// The empty board, and then the board after each move.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        iter::successors(Some(Position::default()), move |last| last.play(*moves.next()?).ok())
    }

    /// Where each disc came to rest, in the order played.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.positions().zip(&self.moves).filter_map(|(before, &column)| before.landing(column))
    }

    /// With discs in these holes too, for as long as that is legal.
    pub(crate) fn followed_by(mut self, cells: &[Cell]) -> Self {
        _ = cells.iter().try_for_each(|cell| self.play(cell.column()));
        self
    }

    /// The game as it stood with this many discs down.
    pub(crate) fn up_to(&self, discs: usize) -> Self {
        Self {
            moves: self.moves.iter().copied().take(discs).collect(),
            position: self.positions().nth(discs).unwrap_or(self.position),
        }
    }
}

impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut game = Self { moves: Vec::with_capacity(text.len().min(42)), ..Self::default() };
        for (place, symbol) in (1..).zip(text.chars()) {
            let column = symbol.to_digit(10).and_then(Column::new);
            game.play(column.ok_or(ParseGameError::NotAColumn(symbol))?)
                .map_err(|reason| ParseGameError::Illegal(place, reason))?;
        }
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().try_for_each(|column| write!(f, "{column}"))
    }
}

impl TryFrom<String> for Game {
    type Error = ParseGameError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Game> for String {
    fn from(game: Game) -> Self {
        game.to_string()
    }
}
