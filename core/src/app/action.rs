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
    /// Turns the marking of threats on or off. A game in which it is on counts as hinted.
    SetThreats {
        /// The switch's new state.
        on: bool,
    },
    /// Puts the warning away.
    DismissWarning,
    /// Asks for a best column and the reason. It shows once `think` has found it.
    Hint,
    /// Opens the review of the game that has just ended.
    Review,
    /// Opens the review of a game in the record.
    ReviewPast {
        /// Its place in the record, from 0 for the oldest.
        game: i32,
    },
    /// In a review, shows the board with this many discs down.
    GoTo {
        /// From 0.
        discs: i32,
    },
    /// In a review, plays on from the position on the board, as practice.
    TryFromHere,
    /// Opens a page of the guide, or a lesson.
    OpenLesson {
        /// From 0.
        page: i32,
    },
    /// Opens the first unsolved puzzle of a pack.
    OpenPuzzles {
        /// From 0.
        pack: i32,
    },
    /// Goes to the previous move of a review or page of the guide. Elsewhere it does nothing.
    Back,
    /// Goes to the next move, page or puzzle. Elsewhere it does nothing.
    Forward,
    /// Closes the snapshot's `study`.
    Leave,
    /// Makes the list of past games longer.
    ShowMoreGames,
    /// Gives the date, which picks the daily puzzle. An app sends it whenever it comes to the front.
    SetToday {
        /// Days since 1 January 1970, on the player's own calendar.
        day: i32,
    },
}
