use crate::players::Opponent;

/// What the player meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Drops the player's disc.
    Drop {
        /// From 1 to 7.
        column: i32,
    },
    /// Plays the move that the computer has chosen, if any. An app sends it after its pause.
    PlayReply,
    /// Takes back the player's last disc, and the computer's reply to it.
    Undo,
    /// Starts a new game, or first asks the snapshot's `question` if this one would be given up.
    NewGame,
    /// Answers yes to the question.
    Confirm,
    /// Answers no to the question.
    Decline,
    /// Puts this game by, and brings out another opponent's.
    Choose {
        /// Who to play.
        opponent: Opponent,
    },
    /// Turns sound on or off.
    SetSound {
        /// The switch's new state.
        on: bool,
    },
    /// Turns haptics on or off.
    SetHaptics {
        /// The switch's new state.
        on: bool,
    },
    /// Puts the warning away.
    DismissWarning,
}
