//! The words under the grid, and what a screen reader says of a move.

use super::View;
use crate::board::IllegalMove;
use crate::coach::{Forecast, Hint};
use crate::scene::{Advice, Refusal};
use crate::snapshot::{Change, Note};
use crate::text::sentences;

impl View<'_> {
    /// A refusal or a hint, either of which takes the place of the scene's own detail.
    pub fn interjection(&self) -> Option<String> {
        match (self.turn.refusal, self.turn.advice) {
            (Some(refusal), _) => Some(self.reason(refusal)),
            (None, Advice::Asked) => Some(self.text.get("hint-coming")),
            (None, Advice::Given(hint)) => Some(self.hint_in_words(hint)),
            (None, Advice::Unasked) => None,
        }
    }

    /// Whose turn it is, or how the game ended.
    pub fn state_of_play(&self) -> Note {
        let (id, colour) = match self.board.winner() {
            Some(winner) => ("won", Some(winner)),
            None if self.board.is_over() => ("draw", None),
            None => ("turn", Some(self.board.to_move())),
        };
        let (who, moves) =
            (colour.map(|colour| self.who(colour)), self.board.game.last_movers_discs());
        let headline = self.text.with(id, [("who", who.into()), ("moves", moves.into())]);
        Note::new(headline, colour)
    }

    /// What happened to the discs, then where that leaves things. `None` if no disc has moved.
    /// A `remark` is said in place of the note's detail.
    pub fn spoken_move(&self, note: &Note, remark: Option<String>) -> Option<String> {
        let (text, mut detail) = (self.text, note.detail.clone());
        let what = match &self.turn.change {
            Change::Dropped { disc, finale } => {
                // A detail that lasts all game would be tiring to hear after every disc.
                detail = finale.and(detail);
                let who = ("who", self.who(disc.colour).into());
                text.with(
                    "spoken-dropped",
                    [who, ("column", disc.column.into()), ("row", disc.row.into())],
                )
            }
            Change::Lifted { discs } => text.with("spoken-lifted", [("count", discs.len().into())]),
            Change::Cleared { .. } => text.get("new-game"),
            Change::Restored | Change::Refused | Change::Explained => return None,
        };
        Some(sentences([what].into_iter().chain(remark.or(detail)).chain([note.headline.clone()])))
    }

    fn hint_in_words(&self, Hint { column, reason, forecast }: Hint) -> String {
        let moves = match forecast {
            Forecast::WinsIn(moves) | Forecast::LosesIn(moves) => moves,
            Forecast::Draws => 0,
        };
        let them = !self.board.to_move();
        self.text.with(
            &format!("hint-{}", reason.key()),
            [
                ("column", column.number().into()),
                ("moves", moves.into()),
                ("who", them.key().into()),
            ],
        )
    }

    fn reason(&self, refusal: Refusal) -> String {
        let text = self.text;
        match refusal {
            Refusal::NoSuchColumn(number) => {
                text.with("no-such-column", [("column", number.into())])
            }
            Refusal::Illegal(IllegalMove::ColumnFull(column)) => {
                text.with("column-full", [("column", column.number().into())])
            }
            Refusal::Illegal(IllegalMove::GameOver) => text.get("game-over"),
            Refusal::OutOfTurn => text.get("out-of-turn"),
            Refusal::NothingToUndo => text.get("nothing-to-undo"),
            Refusal::AlreadyNew => text.get("already-new"),
            Refusal::JustLooking => text.get("just-looking"),
            Refusal::NotOver => text.get("not-over"),
            Refusal::NothingToOpen => text.get("nothing-to-open"),
        }
    }
}
