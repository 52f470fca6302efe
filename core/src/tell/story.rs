//! How a game was won slowly.

use super::{Drawing, Telling, Voice, column, move_number};
use crate::board::Game;
use crate::coach::{Finish, Forecast, Hint, Story};
use crate::snapshot::MarkKind;
use crate::text::sentences;

/// More moves to come than this would crowd the board.
const MOST_NUMBERED: usize = 9;

impl Voice {
    /// For the loser, with `discs` of `game` down. `saving` is a move there that would have saved it.
    pub fn slow_loss(
        self,
        game: &Game,
        discs: usize,
        story: &Story,
        saving: Option<Hint>,
    ) -> Telling {
        let (before, played) = (game.up_to(discs).position(), game.moves()[discs]);
        let (last_word, drawing) = match saving {
            Some(hint) => {
                let id = if hint.forecast == Forecast::Draws {
                    "story-saves-draw"
                } else {
                    "story-saves-win"
                };
                let arguments =
                    [("played", self.played(before, played).into()), column(hint.column)];
                let drawing = drawing(story, discs + 1)
                    .marking(before, &[played], MarkKind::Mistake)
                    .marking(before, &[hint.column], MarkKind::Best);
                (self.say(id, !story.winner, arguments), drawing.marks_first())
            }
            None => (self.say("story-no-save", story.winner, []), drawing(story, discs)),
        };
        Telling {
            title: self.name_of(story.idea()),
            paragraphs: vec![self.story(story), last_word],
            drawing: with_threat(drawing, story, discs),
            idea: Some(story.idea()),
        }
    }

    /// For the winner, at the loser's last turn.
    pub fn slow_win(self, story: &Story) -> Telling {
        let (winner, position) = (story.winner, story.ending.up_to(story.set()).position());
        let mut drawing = Drawing::of_lines(story.finish.lines(), winner);
        for hole in story.finish.holes() {
            let is_playable = position.landing(hole.column()) == Some(hole);
            drawing.marks.push((
                hole,
                if is_playable { MarkKind::Threat } else { MarkKind::WaitingThreat },
                winner,
            ));
        }
        let was_sudden = story.run.is_none()
            && story.threat.1 + 1 == story.set()
            && !matches!(story.finish, Finish::Squeeze(_));
        let words = if was_sudden {
            let set =
                self.say("story-sudden", winner, [("move", move_number(story.threat.1).into())]);
            sentences([set, self.text.get(&format!("effect-{}", story.finish.idea().key()))])
        } else {
            drawing.names_a_row = story.run.is_none();
            self.story(story)
        };
        Telling { title: self.text.get("title-win"), paragraphs: vec![words], drawing, idea: None }
    }

    fn story(self, story: &Story) -> String {
        let (winner, (hole, made)) = (story.winner, story.threat);
        let at = |discs| ("move", move_number(discs).into());
        let finish = || self.text.get(&format!("finish-{}", story.finish.idea().key()));
        if let Some(discs) = story.cut_short {
            return sentences([self.say("story-trap", winner, [at(discs - 1)]), finish()]);
        }
        if let Some(discs) = story.run {
            return sentences([self.say("story-run", winner, [at(discs)]), finish()]);
        }
        let threat = self.say(
            "story-threat",
            winner,
            [at(made), column(hole.column()), ("row", hole.row().into())],
        );
        if !matches!(story.finish, Finish::Squeeze(_)) {
            return sentences([threat, finish()]);
        }
        let rows = if hole.row() % 2 == 1 { "odd" } else { "even" };
        let row =
            winner.tends_to_get(hole).then(|| self.say(&format!("story-{rows}-row"), winner, []));
        sentences([threat].into_iter().chain(row).chain([self.say("story-ran-out", !winner, [])]))
    }
}

/// The lines that won, with the moves that led there from `discs` if those were a short forcing run.
fn drawing(story: &Story, discs: usize) -> Drawing {
    let rest: Vec<_> = story.ending.cells().skip(discs).collect();
    if story.run.is_some() && rest.len() <= MOST_NUMBERED {
        Drawing::of_ending(&rest, story.finish, story.winner)
    } else {
        Drawing::of_lines(story.finish.lines(), story.winner)
    }
}

/// Points at the hole that the words name, if they name one.
fn with_threat(mut drawing: Drawing, story: &Story, discs: usize) -> Drawing {
    let (hole, is_named) = (story.threat.0, story.run.is_none() && story.cut_short.is_none());
    let is_free = story.ending.up_to(discs).position().disc_at(hole).is_none()
        && drawing.marks.iter().all(|mark| mark.0 != hole);
    drawing.marks.extend((is_named && is_free).then_some((
        hole,
        MarkKind::WaitingThreat,
        story.winner,
    )));
    Drawing { names_a_row: is_named, ..drawing }
}
