//! Games as people write them down: `share` writes one, and `read` takes whatever is pasted.

mod link;
mod list;
mod picture;
mod words;

use std::fmt;

use crate::board::{Cell, Game, IllegalMove, Impossible};
use crate::players::{Colour, ColouredGame};
use crate::text::{NAME, Text};

/// In characters. A shared game takes about 300.
const LONGEST_TEXT: usize = 10_000;

/// Why some text could not be read as a game. It prints as the English that a player would see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreadable(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Empty,
    TooLong,
    /// At this place in the list, from 1.
    Move(usize, BadMove),
    LinkWithoutGame,
    BrokenPicture,
    PictureDiffers,
    Impossible(Impossible),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BadMove {
    NotAColumn(char),
    Illegal(IllegalMove),
    /// The disc lands here, and not in the row that was given.
    WrongRow(Cell),
    ZeroAndSeven,
    LettersAndDigits,
    /// A number that could be one column, several, or the number of a move.
    Unclear,
}

impl Game {
    /// Reads a game however it is written down. `docs/coach.md` lists the ways.
    ///
    /// ```
    /// use four_core::Game;
    ///
    /// assert_eq!(Game::read("1. d1 d2 2. e1 c1")?.to_string(), "4453");
    /// assert_eq!(Game::read("4 4 9").unwrap_err().to_string(), "Move 3: “9” is not a column.");
    /// # Ok::<(), four_core::Unreadable>(())
    /// ```
    ///
    /// # Errors
    /// If the text is ambiguous, illegal or over 10,000 characters.
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        read(text).map(|board| board.game)
    }
}

/// Red starts, unless the text shows otherwise.
pub fn read(text: &str) -> Result<ColouredGame, Unreadable> {
    if text.chars().nth(LONGEST_TEXT).is_some() {
        return Err(Unreadable(Cause::TooLong));
    }
    read_parts(text).map_err(Unreadable)
}

fn read_parts(text: &str) -> Result<ColouredGame, Cause> {
    let linked = link::read(text).transpose()?;
    let Some((layout, after)) = picture::read(text).transpose()? else {
        return linked.map_or_else(
            || Ok(ColouredGame { starter: Colour::Red, game: list::read(text)? }),
            Ok,
        );
    };
    let game = match linked.map_or_else(|| list_under_picture(after), |board| Ok(board.game)) {
        Err(Cause::Empty) => return layout.game(Colour::Red).map_err(Cause::Impossible),
        game => game?,
    };
    let boards =
        [Colour::Red, Colour::Yellow].map(|starter| ColouredGame { starter, game: game.clone() });
    boards.into_iter().find(|board| layout.is_on(board)).ok_or(Cause::PictureDiffers)
}

/// The picture checks the list, so it is safe to pass over a signature on a later line.
fn list_under_picture(text: &str) -> Result<Game, Cause> {
    list::read(text)
        .or_else(|cause| text.lines().find_map(|line| list::read(line).ok()).ok_or(cause))
}

/// How the game stands, its board, its moves, and a link if there is a `web_address` to link to.
pub fn share(board: &ColouredGame, web_address: Option<&str>, text: Text) -> String {
    let (id, colour) = match board.winner() {
        Some(winner) => ("won", winner),
        None => (if board.is_over() { "draw" } else { "turn" }, board.to_move()),
    };
    let state = text
        .with(id, [("who", colour.key().into()), ("moves", board.game.last_movers_discs().into())]);
    let heading = format!("{NAME} · {state}");
    let columns: Vec<_> = board.game.moves().iter().map(ToString::to_string).collect();
    let moves = text.with("share-moves", [("list", columns.join(" ").into())]);
    let link = web_address.map(|address| link::write(board, address));
    [heading, picture::write(board), moves].into_iter().chain(link).collect::<Vec<_>>().join("\n")
}

impl Unreadable {
    pub(crate) fn words(self, text: Text) -> String {
        match self.0 {
            Cause::Empty => text.get("paste-empty"),
            Cause::TooLong => text.with("paste-too-long", [("count", LONGEST_TEXT.into())]),
            Cause::Move(place, bad) => bad.words(place, text),
            Cause::LinkWithoutGame => text.get("paste-link"),
            Cause::BrokenPicture => text.get("paste-broken-picture"),
            Cause::PictureDiffers => text.get("paste-picture-differs"),
            Cause::Impossible(reason) => text.impossible(reason),
        }
    }
}

impl BadMove {
    fn words(self, place: usize, text: Text) -> String {
        let (id, what) = match self {
            // A control character must not reach a terminal as itself.
            Self::NotAColumn(symbol) => ("paste-not-a-column", symbol.escape_debug().to_string()),
            Self::Illegal(IllegalMove::ColumnFull(column)) => {
                ("paste-column-full", column.to_string())
            }
            Self::Illegal(IllegalMove::GameOver) => ("paste-game-over", String::new()),
            Self::WrongRow(cell) => ("paste-wrong-row", cell.row().to_string()),
            Self::ZeroAndSeven => ("paste-zero-and-seven", String::new()),
            Self::LettersAndDigits => ("paste-letters-and-digits", String::new()),
            Self::Unclear => ("paste-unclear", String::new()),
        };
        text.with(id, [("move", place.into()), ("what", what.into())])
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Text::for_locale("en")))
    }
}

impl std::error::Error for Unreadable {}
