use super::View;
use crate::app::Action;
use crate::app::model::{Exercise, Purpose, Scene};
use crate::app::snapshot::ButtonState;
use crate::coach::{Activity, PAGES};
use crate::record::Progress;

impl View<'_> {
    pub(super) fn buttons(&self) -> Vec<ButtonState> {
        let (model, is_over) = (self.model, self.board.is_over());
        match &model.scene {
            Scene::Game => vec![
                self.undo(),
                if is_over { self.button("review", Action::Review) } else { self.hint() },
                (self.button("new-game", Action::NewGame))
                    .enabled_if(model.game().progress != Progress::Untouched)
                    .prominent_if(is_over),
            ],
            Scene::Review(reviewing) => vec![
                self.button("step-back", Action::Back).enabled_if(reviewing.discs() > 0),
                (self.button("step-forward", Action::Forward))
                    .enabled_if(reviewing.discs() < reviewing.game.discs()),
                (self.button("try-from-here", Action::TryFromHere))
                    .enabled_if(!is_over)
                    .prominent_if(true),
            ],
            Scene::Exercise(exercise) => self.exercise_buttons(exercise),
        }
    }

    fn exercise_buttons(&self, exercise: &Exercise) -> Vec<ButtonState> {
        let next = self.button("next", Action::Forward);
        let done = self.button("done", Action::Leave);
        let onward = match &exercise.purpose {
            Purpose::Lesson(place) if place + 1 < PAGES.len() => next,
            Purpose::Puzzle(pack, puzzle)
                if self.model.next_puzzle(*pack, Some(puzzle)).is_some() =>
            {
                next
            }
            _ => done,
        };
        if let (&Purpose::Lesson(place), Some(Activity::Look | Activity::DropFreely)) =
            (&exercise.purpose, exercise.page().map(|page| page.activity))
        {
            let back = self.button("step-back", Action::Back).enabled_if(place > 0);
            return vec![back, onward.prominent_if(true)];
        }
        let is_over = self.board.is_over();
        vec![
            match exercise.slip {
                Some(_) => self.button("try-again", Action::Undo).prominent_if(true),
                None => self.undo(),
            },
            if is_over { self.button("start-again", Action::NewGame) } else { self.hint() },
            onward.prominent_if(is_over && exercise.slip.is_none()),
        ]
    }

    fn undo(&self) -> ButtonState {
        self.button("undo", Action::Undo).enabled_if(self.model.discs_after_undo().is_some())
    }

    fn hint(&self) -> ButtonState {
        self.button("hint", Action::Hint).enabled_if(self.model.check_turn().is_ok())
    }

    fn button(&self, id: &str, action: Action) -> ButtonState {
        ButtonState { label: self.text.get(id), enabled: true, prominent: false, action }
    }
}

impl ButtonState {
    fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn prominent_if(self, prominent: bool) -> Self {
        Self { prominent, ..self }
    }
}
