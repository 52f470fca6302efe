//! Everything on screen, ready to draw or speak. Columns and rows count from 1, as for players.

use crate::board::Outcome;
use crate::players::{Colour, Opponent};
use crate::store::Settings;

/// What to show. Later releases add fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// Grows with every snapshot, so that one which arrives late can be ignored.
    pub revision: i64,
    /// The game so far, as the columns played: `4455`.
    pub moves: String,
    /// How it ended.
    pub outcome: Option<Outcome>,
    /// The grid.
    pub board: Board,
    /// The last thing that happened on it.
    pub event: Event,
    /// The words under it.
    pub note: Note,
    /// The computer's move, while one is due.
    pub thought: Option<Thought>,
    /// Sends `Action::Undo`.
    pub undo: ButtonState,
    /// Sends `Action::NewGame`.
    pub new_game: ButtonState,
    /// To be answered with `Action::Confirm` or `Action::Decline`.
    pub question: Option<Question>,
    /// The opponent on screen.
    pub opponent: OpponentCard,
    /// Every opponent, for the menu and the Record screen.
    pub opponents: Vec<OpponentCard>,
    /// The player's switches.
    pub settings: Settings,
    /// Trouble with the saved games, until `Action::DismissWarning`.
    pub warning: Option<String>,
    /// Whether something has changed that is not on disk.
    pub unsaved: bool,
}

/// The grid and what is in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// In the order played.
    pub discs: Vec<Disc>,
    /// Left to right.
    pub columns: Vec<BoardColumn>,
    /// The colour that the player aims with, until the game is over.
    pub in_hand: Option<Colour>,
    /// Whether it is a person's turn.
    pub accepts_drop: bool,
    /// Whether the note refers to a column by its number, so that the numbers should show.
    pub numbered: bool,
}

/// A disc at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disc {
    /// From the left.
    pub column: i32,
    /// From the bottom.
    pub row: i32,
    /// Whose it is.
    pub colour: Colour,
    /// How it stands out.
    pub emphasis: Emphasis,
    /// Whether it was the last move.
    pub is_last: bool,
}

/// How a disc stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// Nobody has won.
    Plain,
    /// It is in a winning line.
    Glowing,
    /// Other discs are.
    Dimmed,
}

/// One column of the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardColumn {
    /// From the left.
    pub number: i32,
    /// Where a disc would come to rest, unless the column is full or the game over.
    pub landing_row: Option<i32>,
    /// What a screen reader says for the whole column.
    pub spoken: String,
    /// What it says for each hole, from the bottom.
    pub holes: Vec<String>,
}

/// Something that happened. Every snapshot carries the last one, so none is missed; an app plays
/// it only when the serial is new, so none is repeated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// Grows with each event.
    pub serial: i64,
    /// What to animate.
    pub change: Change,
    /// What a screen reader says.
    pub spoken: String,
}

/// What changed on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// A saved game was brought out. Nothing moves.
    Restored,
    /// A disc was dropped.
    Dropped {
        /// Where it comes to rest.
        disc: Disc,
        /// The tune to play once it has, if it ended the game.
        finale: Option<Finale>,
    },
    /// Undo took these out.
    Lifted {
        /// As they were shown.
        discs: Vec<Disc>,
    },
    /// New game let these fall through.
    Cleared {
        /// As they were shown.
        discs: Vec<Disc>,
    },
    /// An action was refused, and the note says why.
    Refused,
}

/// How the end of a game feels to whoever is holding the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finale {
    /// A person won.
    Win,
    /// The computer won.
    Loss,
    /// Nobody did.
    Draw,
}

/// The words under the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// Whose turn it is, or how the game ended.
    pub headline: String,
    /// The disc to show beside that.
    pub colour: Option<Colour>,
    /// A second line, such as why an action was refused.
    pub detail: Option<String>,
}

/// A move that the computer owes. Call `think`, pause, then send `Action::PlayReply`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought {
    /// Differs for each move owed, so that an app knows when to start its pause again.
    pub id: i64,
    /// The computer's colour.
    pub colour: Colour,
    /// Its choice, once `think` has made one.
    pub column: Option<i32>,
}

/// A button under the note.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ButtonState {
    /// Its words.
    pub label: String,
    /// Whether its action would be accepted.
    pub enabled: bool,
    /// Whether it is the natural next step.
    pub prominent: bool,
}

/// A yes-or-no dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// What is asked.
    pub title: String,
    /// What a yes would cost.
    pub body: String,
    /// The words for yes.
    pub confirm: String,
    /// The words for no.
    pub decline: String,
}

/// An opponent, and the record against it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpponentCard {
    /// For `Action::Choose`.
    pub opponent: Opponent,
    /// "Easy".
    pub name: String,
    /// How it plays.
    pub description: String,
    /// The record in one line.
    pub summary: String,
    /// The record in full. Empty until a game has counted.
    pub figures: Vec<Figure>,
}

/// One number of the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// "Won".
    pub label: String,
    /// "12".
    pub value: String,
}
