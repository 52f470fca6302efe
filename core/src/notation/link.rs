//! Links that hold a game: the web app's own, and those of solvers, which have `pos=`.

use super::{Cause, list};
use crate::address::Address;
use crate::board::Game;
use crate::players::{Colour, ColouredGame, Opponent};

/// A finished game opens in its review, with both sides named by colour. Any other opens to explore.
pub fn write(board: &ColouredGame, web_address: &str) -> String {
    let screen = if board.is_over() {
        Address::board().screen("review").part(Opponent::TwoPlayers.key())
    } else {
        Address::board().screen("position")
    };
    format!("{web_address}#{}", screen.coloured_game(board).path)
}

/// `None` if the text has no link.
pub fn read(text: &str) -> Option<Result<ColouredGame, Cause>> {
    let is_link =
        |word: &&str| ["://", "#/", "?pos=", "&pos="].iter().any(|sign| word.contains(sign));
    let mut links = text.split_whitespace().filter(is_link).peekable();
    links.peek()?;
    let Some((starter, moves)) = links.find_map(|link| own(link).or_else(|| solvers(link))) else {
        return Some(Err(Cause::LinkWithoutGame));
    };
    let game = match list::read(&moves.replace("%2C", ",").replace("%20", " ")) {
        Err(Cause::Empty) => Ok(Game::default()),
        game => game,
    };
    Some(game.map(|game| ColouredGame { starter, game }))
}

/// The last game in the address, which is the one on top.
fn own(link: &str) -> Option<(Colour, &str)> {
    let parts: Vec<_> = link.split_once("#/")?.1.split('/').collect();
    parts.windows(2).rev().find_map(|pair| Some((Colour::with_key(pair[0])?, pair[1])))
}

fn solvers(link: &str) -> Option<(Colour, &str)> {
    let moves = link
        .split(['?', '&', '#'])
        .find_map(|part| part.trim_start_matches("amp;").strip_prefix("pos="))?;
    Some((Colour::Red, moves))
}
