use serde::{Deserialize, Serialize};

use super::{CountedGame, Ending, GameId};
use crate::board::Game;
use crate::players::{Colour, ColouredGame, Opponent};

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
    #[serde(flatten)]
    pub board: ColouredGame,
    pub progress: Progress,
    pub hinted: bool,
}

impl CurrentGame {
    /// The game that follows `previous`. Against the computer you start, and then the starter
    /// alternates. Between two players yellow always starts.
    pub fn after(previous: Option<&Self>, opponent: Opponent) -> Self {
        let starter = match opponent {
            Opponent::TwoPlayers => Colour::Yellow,
            _ => previous.map_or(Colour::Red, |game| !game.board.starter),
        };
        Self {
            id: GameId::random(),
            board: ColouredGame { starter, moves: Game::default() },
            progress: Progress::Untouched,
            hinted: false,
        }
    }

    pub fn is_in_progress(&self) -> bool {
        self.progress == Progress::Started && !self.board.is_over()
    }

    /// Whether the game with this id and these moves is this one or a copy, as far on or further.
    pub fn leads_to(&self, id: GameId, moves: &Game) -> bool {
        self.id.is_kin_of(id) && moves.moves().starts_with(self.board.moves.moves())
    }

    pub fn advance(&mut self, progress: Progress) {
        self.progress = self.progress.max(progress);
    }

    pub fn result(&self, level: Opponent, time: u64) -> CountedGame {
        let ColouredGame { starter, moves } = self.board.clone();
        let ending = Ending::of(&moves, starter);
        CountedGame { id: self.id, level, starter, moves, ending, hinted: self.hinted, time }
    }
}
