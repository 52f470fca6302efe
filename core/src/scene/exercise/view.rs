//! How lessons, puzzles and practice look.

use super::{ExerciseScene, Kind, WrongMove};
use crate::action::Action;
use crate::board::Column;
use crate::coach::{Forecast, GUIDE_LENGTH, LESSONS, Pack, Task};
use crate::snapshot::{ButtonState, MarkKind, Note, Study};
use crate::text::Text;
use crate::view::View;

impl ExerciseScene {
    pub(super) fn note(&self, view: &View) -> Note {
        let (text, playing) = (view.text, view.state_of_play());
        let headline = match (self.lesson(), self.moves_left()) {
            (Some(lesson), _) if matches!(lesson.task, Task::Look | Task::DropFreely) => {
                let is_live = lesson.task == Task::DropFreely;
                return Note {
                    headline: text.get(&format!("lesson-{}-title", lesson.name)),
                    colour: playing.colour.filter(|_| is_live),
                    detail: is_live.then_some(playing.headline),
                    judgement: None,
                };
            }
            (_, Some(_)) if view.turn.reply.is_some() => return playing,
            _ if self.refuted().is_some() => text.get("not-quite"),
            _ if self.solved().is_some() => text.get("well-done"),
            (_, Some(moves)) if self.wrong_move.is_none() => {
                text.with("win-in", [("moves", moves.into())])
            }
            _ => return Note { detail: Some(text.get("does-not-count")), ..playing },
        };
        Note { headline, ..playing }
    }

    pub(super) fn study(&self, &View { text, context, .. }: &View) -> Study {
        let (title, about) = match &self.kind {
            Kind::Practice(_) => (text.get("practice-title"), None),
            &Kind::Lesson(place) => {
                let name = LESSONS[place].name;
                let title = if place < GUIDE_LENGTH {
                    place_in(text.get("guide"), place, GUIDE_LENGTH, text)
                } else {
                    text.get(&format!("lesson-{name}-title"))
                };
                (title, Some(text.get(&format!("lesson-{name}"))))
            }
            Kind::Puzzle(pack, puzzle) => {
                let (name, puzzles) = (text.pack_name(*pack), context.puzzles_in(*pack));
                let title = match puzzles.iter().position(|&each| each == puzzle) {
                    Some(place) if *pack != Pack::Daily => {
                        place_in(name, place, puzzles.len(), text)
                    }
                    _ => name,
                };
                let arguments = [
                    ("grade", text.with("grade", [("grade", puzzle.grade().into())]).into()),
                    ("theme", text.get(&format!("theme-{}", puzzle.theme.key())).into()),
                ];
                (title, Some(text.with("puzzle-tags", arguments)))
            }
        };
        let paragraphs = self.refutation(text).into_iter().chain(about).collect();
        Study::new(title, paragraphs)
    }

    /// Why a wrong move fails.
    pub(super) fn refutation(&self, text: Text) -> Option<String> {
        let WrongMove { column, defence, .. } = self.refuted()?;
        let (id, moves) = match defence.forecast {
            Forecast::WinsIn(moves) => ("refuted-loses", moves),
            Forecast::Draws => ("refuted-draws", 0),
            Forecast::LosesIn(moves) => ("refuted-slow", moves),
        };
        Some(text.with(
            id,
            [
                ("column", column.number().into()),
                ("reply", defence.column.number().into()),
                ("moves", moves.into()),
            ],
        ))
    }

    pub(super) fn buttons(&self, view: &View) -> Vec<ButtonState> {
        let has_next = match &self.kind {
            Kind::Practice(_) => false,
            Kind::Lesson(place) => place + 1 < LESSONS.len(),
            Kind::Puzzle(pack, puzzle) => view.context.next_puzzle(*pack, Some(puzzle)).is_some(),
        };
        let onward = if has_next {
            view.button("next", Action::Forward)
        } else {
            view.button("done", Action::Leave)
        };
        if let (&Kind::Lesson(place), Some(Task::Look | Task::DropFreely)) =
            (&self.kind, self.task())
        {
            let back = view.button("step-back", Action::Back).enabled_if(place > 0);
            return vec![back, onward.prominent_if(true)];
        }
        let is_over = self.board.is_over();
        vec![
            match self.wrong_move {
                Some(_) => view.button("try-again", Action::Undo).prominent_if(true),
                None => view.undo_button(),
            },
            if is_over { view.button("start-again", Action::NewGame) } else { view.hint_button() },
            onward.prominent_if(is_over && self.wrong_move.is_none()),
        ]
    }

    pub(super) fn marked_moves(&self) -> Vec<(Column, MarkKind)> {
        let Some(lesson) = self.lesson() else { return Vec::new() };
        let best = lesson.best.iter().map(|&number| (number, MarkKind::Best));
        let mistakes = lesson.mistakes.iter().map(|&number| (number, MarkKind::Mistake));
        best.chain(mistakes)
            .filter_map(|(number, kind)| Some((Column::new(number)?, kind)))
            .collect()
    }
}

fn place_in(name: String, place: usize, count: usize, text: Text) -> String {
    text.with(
        "place-in",
        [("name", name.into()), ("place", (place + 1).into()), ("count", count.into())],
    )
}
