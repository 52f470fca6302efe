use super::text::Text;

/// The words that do not change with the game. Later releases add fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    /// The board's tab.
    pub play: String,
    /// The record's tab and title.
    pub record: String,
    /// The title of `topics`.
    pub how_to_play: String,
    /// The title of the switches.
    pub settings: String,
    /// The sound switch.
    pub sound: String,
    /// The haptics switch.
    pub haptics: String,
    /// What a screen reader calls the menu of opponents.
    pub opponent: String,
    /// What it calls the menu of everything else.
    pub more: String,
    /// What it calls the action of a column.
    pub drop_here: String,
    /// Leaves a page.
    pub back: String,
    /// Closes a sheet.
    pub done: String,
    /// The title of a warning.
    pub saved_games: String,
    /// Puts a warning away.
    pub dismiss: String,
    /// Stands in for the note's detail on a touch screen, while a drop would be accepted.
    pub aim_tip: String,
    /// What can be typed in a terminal.
    pub terminal_keys: String,
    /// How to play.
    pub topics: Vec<Topic>,
}

/// One part of How to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    /// Its heading.
    pub title: String,
    /// A few sentences.
    pub body: String,
}

impl Labels {
    pub(super) fn new(text: Text) -> Self {
        let topic = |name| Topic {
            title: text.get(&format!("help-{name}-title")),
            body: text.get(&format!("help-{name}")),
        };
        Self {
            play: text.get("play"),
            record: text.get("record"),
            how_to_play: text.get("how-to-play"),
            settings: text.get("settings"),
            sound: text.get("sound"),
            haptics: text.get("haptics"),
            opponent: text.get("opponent"),
            more: text.get("more"),
            drop_here: text.get("drop-here"),
            back: text.get("back"),
            done: text.get("done"),
            saved_games: text.get("saved-games"),
            dismiss: text.get("dismiss"),
            aim_tip: text.get("aim-tip"),
            terminal_keys: text.get("terminal-keys"),
            topics: ["goal", "dropping", "turns", "undo", "keys"].map(topic).into(),
        }
    }
}
