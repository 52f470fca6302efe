//! Names what is on screen, so that a browser can come back to it. `docs/web.md` lists the forms.

use std::fmt::Display;

use crate::board::Game;
use crate::players::{Colour, ColouredGame};

/// Stands for a game with no discs, since a part cannot be empty.
const NO_DISCS: &str = "-";

/// Where the player is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Address {
    /// All that it takes to come back, such as `/learn/lesson/forcing`. The board's is empty.
    pub path: String,
    /// The screens that lead here, such as `/learn/lesson`. Each is one step of Back.
    pub screens: String,
}

impl Address {
    pub(crate) fn board() -> Self {
        Self { path: String::new(), screens: "/play".to_owned() }
    }

    pub(crate) fn tab(name: &str) -> Self {
        Self { path: format!("/{name}"), screens: format!("/{name}") }
    }

    /// A screen over this one.
    pub(crate) fn screen(self, name: &str) -> Self {
        Self { screens: format!("{}/{name}", self.screens), ..self.part(name) }
    }

    /// What the screen shows.
    pub(crate) fn part(self, part: impl Display) -> Self {
        Self { path: format!("{}/{part}", self.path), ..self }
    }

    pub(crate) fn game(self, game: &Game) -> Self {
        if game.moves().is_empty() { self.part(NO_DISCS) } else { self.part(game) }
    }

    pub(crate) fn coloured_game(self, board: &ColouredGame) -> Self {
        self.part(board.starter.key()).game(&board.game)
    }
}

pub fn parse_coloured_game(starter: &str, moves: &str) -> Option<ColouredGame> {
    Some(ColouredGame { starter: Colour::with_key(starter)?, game: parse_game(moves)? })
}

pub fn parse_game(part: &str) -> Option<Game> {
    if part == NO_DISCS { Some(Game::default()) } else { part.parse().ok() }
}
