//! The core's plain data, described again so that the core needs no UniFFI attributes.
//! The compiler checks each against the original, which has the documentation.

use four_core::{
    Action, Board, BoardColumn, ButtonState, Change, Colour, Disc, Emphasis, Event, Figure, Finale,
    Labels, Note, Opponent, OpponentCard, Outcome, Question, Settings, Side, Snapshot, Thought,
    Topic,
};

#[uniffi::remote(Enum)]
pub enum Action {
    Drop { column: i32 },
    PlayReply,
    Undo,
    NewGame,
    Confirm,
    Decline,
    Choose { opponent: Opponent },
    SetSound { on: bool },
    SetHaptics { on: bool },
    DismissWarning,
}

#[uniffi::remote(Record)]
pub struct Snapshot {
    pub revision: i64,
    pub moves: String,
    pub outcome: Option<Outcome>,
    pub board: Board,
    pub event: Event,
    pub note: Note,
    pub thought: Option<Thought>,
    pub undo: ButtonState,
    pub new_game: ButtonState,
    pub question: Option<Question>,
    pub opponent: OpponentCard,
    pub opponents: Vec<OpponentCard>,
    pub settings: Settings,
    pub warning: Option<String>,
    pub unsaved: bool,
}

#[uniffi::remote(Record)]
pub struct Board {
    pub discs: Vec<Disc>,
    pub columns: Vec<BoardColumn>,
    pub in_hand: Option<Colour>,
    pub accepts_drop: bool,
    pub numbered: bool,
}

#[uniffi::remote(Record)]
pub struct Disc {
    pub column: i32,
    pub row: i32,
    pub colour: Colour,
    pub emphasis: Emphasis,
    pub is_last: bool,
}

#[uniffi::remote(Enum)]
pub enum Emphasis {
    Plain,
    Glowing,
    Dimmed,
}

#[uniffi::remote(Record)]
pub struct BoardColumn {
    pub number: i32,
    pub landing_row: Option<i32>,
    pub spoken: String,
    pub holes: Vec<String>,
}

#[uniffi::remote(Record)]
pub struct Event {
    pub serial: i64,
    pub change: Change,
    pub spoken: String,
}

#[uniffi::remote(Enum)]
pub enum Change {
    Restored,
    Dropped { disc: Disc, finale: Option<Finale> },
    Lifted { discs: Vec<Disc> },
    Cleared { discs: Vec<Disc> },
    Refused,
}

#[uniffi::remote(Enum)]
pub enum Finale {
    Win,
    Loss,
    Draw,
}

#[uniffi::remote(Record)]
pub struct Note {
    pub headline: String,
    pub colour: Option<Colour>,
    pub detail: Option<String>,
}

#[uniffi::remote(Record)]
pub struct Thought {
    pub id: i64,
    pub colour: Colour,
    pub column: Option<i32>,
}

#[uniffi::remote(Record)]
pub struct ButtonState {
    pub label: String,
    pub enabled: bool,
    pub prominent: bool,
}

#[uniffi::remote(Record)]
pub struct Question {
    pub title: String,
    pub body: String,
    pub confirm: String,
    pub decline: String,
}

#[uniffi::remote(Record)]
pub struct OpponentCard {
    pub opponent: Opponent,
    pub name: String,
    pub description: String,
    pub summary: String,
    pub figures: Vec<Figure>,
}

#[uniffi::remote(Record)]
pub struct Figure {
    pub label: String,
    pub value: String,
}

#[uniffi::remote(Record)]
pub struct Labels {
    pub play: String,
    pub record: String,
    pub how_to_play: String,
    pub settings: String,
    pub sound: String,
    pub haptics: String,
    pub opponent: String,
    pub more: String,
    pub drop_here: String,
    pub back: String,
    pub done: String,
    pub saved_games: String,
    pub dismiss: String,
    pub aim_tip: String,
    pub terminal_keys: String,
    pub topics: Vec<Topic>,
}

#[uniffi::remote(Record)]
pub struct Topic {
    pub title: String,
    pub body: String,
}

#[uniffi::remote(Record)]
pub struct Settings {
    pub sound: bool,
    pub haptics: bool,
}

#[uniffi::remote(Enum)]
pub enum Colour {
    Red,
    Yellow,
}

#[uniffi::remote(Enum)]
pub enum Opponent {
    Easy,
    Normal,
    Hard,
    Perfect,
    TwoPlayers,
}

#[uniffi::remote(Enum)]
pub enum Side {
    First,
    Second,
}

#[uniffi::remote(Enum)]
pub enum Outcome {
    Win(Side),
    Draw,
}
