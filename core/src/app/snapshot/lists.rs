use crate::app::Action;
use crate::players::Opponent;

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
    /// Who won each of the last games, once one has counted.
    pub recent: Option<Chart>,
}

/// One number of the record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// "Won".
    pub label: String,
    /// "12".
    pub value: String,
}

/// A row of bars: red's point up and yellow's down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    /// What it shows.
    pub title: String,
    /// Oldest first.
    pub bars: Vec<Lead>,
    /// How many bars come before the line that marks the present, if there is one.
    pub cursor: Option<i32>,
    /// What a screen reader says in its place.
    pub spoken: String,
}

/// One bar of a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// Red won, or was winning.
    Red,
    /// Yellow did.
    Yellow,
    /// Neither did.
    Level,
    /// It has not been worked out yet.
    Unknown,
}

/// A titled part of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkGroup {
    /// Its heading.
    pub title: String,
    /// Its rows.
    pub links: Vec<Link>,
}

/// A row that opens something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Its first line.
    pub title: String,
    /// Its second.
    pub detail: String,
    /// A date to show in the device's own format, in milliseconds since 1970.
    pub time: Option<i64>,
    /// Whether it gets a tick, which `Labels::solved` describes.
    pub solved: bool,
    /// What it sends, unless it has nothing to open.
    pub action: Option<Action>,
}
