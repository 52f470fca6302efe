use serde::{Deserialize, Serialize};

use super::{CountedGame, Ending, GameId};
use crate::board::Game;
use crate::players::{Colour, Opponent};

/// How far a game has got towards the record. It only ever moves down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    /// The player has not dropped a disc.
    Untouched,
    /// The player has dropped a disc, even if it was taken back.
    Started,
    /// It has ended, and the result is in the record.
    Counted,
    /// It has been counted and then taken back, so nothing more that happens in it counts.
    Practice,
}

/// The game on one opponent's board. A finished one stays until New game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CurrentGame {
    pub id: GameId,
    pub starter: Colour,
    pub moves: Game,
    pub progress: Progress,
    pub hinted: bool,
}

impl CurrentGame {
    /// The game that follows `previous`. Against the computer you start, and then the starter
    /// alternates. Between two players yellow always starts.
    pub fn after(previous: Option<&Self>, opponent: Opponent) -> Self {
        let starter = match opponent {
            Opponent::TwoPlayers => Colour::Yellow,
            _ => previous.map_or(Colour::Red, |game| !game.starter),
        };
        Self {
            id: GameId::random(),
            starter,
            moves: Game::default(),
            progress: Progress::Untouched,
            hinted: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.moves.position().outcome().is_some()
    }

    pub fn to_move(&self) -> Colour {
        self.starter.of(self.moves.position().to_move())
    }

    /// The colour of each disc, in the order played, without end.
    pub fn colours(&self) -> impl Iterator<Item = Colour> + use<> {
        [self.starter, !self.starter].into_iter().cycle()
    }

    pub fn advance(&mut self, progress: Progress) {
        self.progress = self.progress.max(progress);
    }

    pub fn result(&self, level: Opponent, time: u64) -> CountedGame {
        CountedGame {
            id: self.id,
            level,
            starter: self.starter,
            moves: self.moves.clone(),
            ending: Ending::of(&self.moves, self.starter),
            hinted: self.hinted,
            time,
        }
    }
}
