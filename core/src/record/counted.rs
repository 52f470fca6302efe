use std::num::ParseIntError;

use rand::TryRngCore;
use rand::rngs::OsRng;
use serde::{Deserialize, Serialize};

use crate::board::{Game, Outcome};
use crate::players::{Colour, Opponent};

/// Names one game on any device. It is written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u128);

impl GameId {
    /// From the system's entropy and never from a seed: two runs with one seed play two games.
    pub fn random() -> Self {
        Self(rand::Rng::random(&mut OsRng.unwrap_err()))
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16).map(Self)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        format!("{:032x}", id.0)
    }
}

/// Why a game counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Red,
    Yellow,
    Draw,
    /// The player started a new game, which is a loss.
    Abandoned,
}

impl Ending {
    /// The ending of `game` if nobody plays on.
    pub fn of(game: &Game, starter: Colour) -> Self {
        match game.position().outcome() {
            Some(Outcome::Win(side)) if starter.of(side) == Colour::Red => Self::Red,
            Some(Outcome::Win(_)) => Self::Yellow,
            Some(Outcome::Draw) => Self::Draw,
            None => Self::Abandoned,
        }
    }
}

/// A game as it stood when it counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountedGame {
    pub id: GameId,
    pub level: Opponent,
    pub starter: Colour,
    pub moves: Game,
    pub ending: Ending,
    pub hinted: bool,
    /// Milliseconds since 1970.
    pub time: u64,
}

impl CountedGame {
    /// Whether the ending is the one that the moves lead to.
    pub fn is_consistent(&self) -> bool {
        self.ending == Ending::of(&self.moves, self.starter)
    }
}
