use std::num::ParseIntError;

use rand::TryRngCore;
use rand::rngs::OsRng;
use serde::{Deserialize, Serialize};

use crate::board::{Game, Outcome};
use crate::players::{Colour, ColouredGame, Opponent};

/// The year 3000. A later time is a mistake, which every game after it would have to follow.
pub const LATEST_TIME: u64 = 32_503_680_000_000;

/// Names one game on any device. It is written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(u128);

impl GameId {
    /// From the system's entropy and never from a seed: two runs with one seed play two games.
    pub fn random() -> Self {
        Self(rand::Rng::random(&mut OsRng.unwrap_err()))
    }

    /// A fresh id for a copy of this game. The first half stays, to show where it came from.
    pub fn fork(self) -> Self {
        Self(self.0 >> 64 << 64 | Self::random().0 >> 64)
    }

    /// Whether the two are one game, or copies of one.
    pub const fn is_kin_of(self, other: Self) -> bool {
        self.0 >> 64 == other.0 >> 64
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
    pub fn board(&self) -> ColouredGame {
        ColouredGame { starter: self.starter, moves: self.moves.clone() }
    }

    /// Two entries are one game if this is equal. The id alone is not enough: a restored backup
    /// puts one game on two devices, and each may finish it in its own way.
    pub const fn identity(&self) -> (GameId, &Game) {
        (self.id, &self.moves)
    }

    /// Where it comes in the record. Only equal games tie, so every device finds the same order.
    pub const fn order(&self) -> impl Ord {
        (self.time, self.identity(), self.level, self.starter, self.hinted)
    }

    /// Whether the ending is the one that the moves lead to, and the time is a possible one.
    pub fn is_sound(&self) -> bool {
        // Two players who leave a game have no result.
        let has_result = self.ending != Ending::Abandoned || self.level != Opponent::TwoPlayers;
        has_result
            && self.ending == Ending::of(&self.moves, self.starter)
            && self.time <= LATEST_TIME
    }
}
