//! How a game was won slowly.

use super::{Drawing, Telling, Voice, column, move_number};
use crate::board::{Cell, Game};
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
        let Some(hint) = saving else {
            let mut telling = self.story_at_its_start(story);
            telling.paragraphs.push(self.say("story-no-save", story.winner, []));
            return telling;
        };
        let (before, played) = (game.up_to(discs).position(), game.moves()[discs]);
        let id =
            if hint.forecast == Forecast::Draws { "story-saves-draw" } else { "story-saves-win" };
        let last_chance =
            self.say(id, !story.winner, [("played", played.number().into()), column(hint.column)]);
        let marks = Drawing::default().marking(before, &[played], MarkKind::Mistake).marking(
            before,
            &[hint.column],
            MarkKind::Best,
        );
        Telling {
            paragraphs: vec![last_chance, self.story(story)],
            drawing: drawing(story, discs + 1, marks),
            ..self.story_at_its_start(story)
        }
    }

    pub fn story_at_its_start(self, story: &Story) -> Telling {
        Telling {
            title: self.name_of(story.idea()),
            paragraphs: vec![self.story(story)],
            drawing: drawing(story, story.start(), Drawing::default()),
            idea: Some(story.idea()),
        }
    }

    /// For the winner, at the loser's last turn.
    pub fn slow_win(self, story: &Story) -> Telling {
        let (winner, position) = (story.winner, story.ending.up_to(story.set()).position());
        let mark = |hole: Cell| {
            let is_playable = position.landing(hole.column()) == Some(hole);
            (hole, if is_playable { MarkKind::Threat } else { MarkKind::WaitingThreat }, winner)
        };
        let drawing = Drawing {
            marks: story.finish.holes().into_iter().map(mark).collect(),
            names_a_row: story.waiting_hole().is_some(),
            ..Drawing::of_lines(story.finish.lines(), winner)
        };
        Telling {
            title: self.text.get("title-win"),
            paragraphs: vec![self.story(story)],
            drawing,
            idea: None,
        }
    }

    fn story(self, story: &Story) -> String {
        let (winner, finish) = (story.winner, story.finish.idea().key());
        let at = ("move", move_number(story.start()).into());
        let Some(hole) = story.waiting_hole() else {
            return match (story.cut_short, story.run) {
                (Some(_), _) => sentences([
                    self.say("story-trap", winner, [at]),
                    self.text.with("story-trap-end", [self.way(story.four())]),
                ]),
                (None, Some(_)) => self.say("story-run", winner, [at]),
                (None, None) => sentences([
                    self.say(
                        "story-sudden",
                        winner,
                        [at, column(story.ending.moves()[story.start()])],
                    ),
                    self.text.get(&format!("effect-{finish}")),
                ]),
            };
        };
        let threat = self.say(
            "story-threat",
            winner,
            [at, column(hole.column()), ("row", hole.row().into())],
        );
        let end = match story.finish {
            Finish::Squeeze(_) if !winner.tends_to_get(hole) => "story-ran-out".to_owned(),
            Finish::Squeeze(_) if hole.row() % 2 == 1 => "story-odd-row".to_owned(),
            Finish::Squeeze(_) => "story-even-row".to_owned(),
            _ => format!("story-{finish}"),
        };
        sentences([threat, self.say(&end, !winner, [])])
    }
}

/// What won, as seen with `discs` down, around the `marks` that are there. Its discs that are still
/// to come are numbered, so that a line is never just empty holes.
fn drawing(story: &Story, discs: usize, Drawing { mut marks, .. }: Drawing) -> Drawing {
    let (winner, waiting) = (story.winner, story.waiting_hole());
    let rest: Vec<_> = story.ending.cells().skip(discs).collect();
    if story.run.is_some() && rest.len() <= MOST_NUMBERED {
        return Drawing { marks, ..Drawing::of_ending(&rest, story.finish, winner) };
    }
    let (mut lines, mut holes) = (story.finish.lines(), story.finish.holes());
    lines.retain(|line| waiting.is_none_or(|hole| line.has(hole)));
    holes.retain(|&hole| {
        lines.iter().any(|line| line.has(hole)) && marks.iter().all(|mark| mark.0 != hole)
    });
    marks.extend(holes.into_iter().map(|hole| (hole, MarkKind::WaitingThreat, winner)));
    let is_to_come = |&cell: &Cell| {
        lines.iter().any(|line| line.has(cell)) && marks.iter().all(|mark| mark.0 != cell)
    };
    let coming = rest.into_iter().filter(is_to_come).map(|cell| (vec![cell], winner)).collect();
    Drawing { coming, marks, names_a_row: waiting.is_some(), ..Drawing::of_lines(lines, winner) }
}
