//! Show me: a line from a review, played out disc by disc.

use super::{ExerciseScene, Look, Next, Refusal, Scene};
use crate::action::Action;
use crate::address::Address;
use crate::coach::Finish;
use crate::context::Context;
use crate::players::{ColouredGame, Seats};
use crate::snapshot::{Change, MarkKind, Note, Study};
use crate::tell::Drawing;
use crate::view::View;

/// In milliseconds: time to see a disc land and read a few words.
const BEAT: i64 = 1300;
/// For the first disc, and for those that only lead up to the last few.
const QUICK_BEAT: i64 = 600;
const LAST_FEW: usize = 6;

/// What is played out.
#[derive(Clone)]
pub struct Script {
    /// From the empty board to the four.
    pub line: ColouredGame,
    pub finish: Finish,
    /// How many discs are down at the start.
    pub first: usize,
    /// Whether the first disc to fall is a mistake.
    pub starts_badly: bool,
}

pub struct ReplayScene {
    script: Script,
    seats: Seats,
    discs: usize,
    /// Until the player steps for themselves.
    is_running: bool,
    retry: Option<ExerciseScene>,
}

impl ReplayScene {
    pub const fn new(script: Script, seats: Seats, retry: Option<ExerciseScene>) -> Self {
        Self { discs: script.first, script, seats, is_running: true, retry }
    }

    fn move_to(&mut self, discs: usize) -> Next {
        let (before, discs) = (
            self.script.line.up_to(self.discs),
            discs.clamp(self.script.first, self.script.line.discs()),
        );
        if std::mem::replace(&mut self.discs, discs) == discs {
            return Next::Stay;
        }
        Next::Moved(Change::stepped(&before, &self.script.line.up_to(discs)))
    }

    fn drawing(&self) -> Drawing {
        let (end, shown) =
            (self.script.line.game.position(), self.script.line.game.up_to(self.discs));
        let lines = if self.discs == self.script.line.discs() {
            end.winning_lines()
        } else {
            self.script.finish.lines()
        };
        let lit: Vec<_> = shown.cells().skip(self.script.first).collect();
        let mover = self.script.line.game.up_to(self.script.first).position().to_move();
        let mistake = lit
            .first()
            .filter(|_| self.script.starts_badly)
            .map(|&cell| (cell, MarkKind::Mistake, mover));
        Drawing {
            marks: mistake.into_iter().collect(),
            lit,
            ..Drawing::of_lines(lines, !end.to_move())
        }
    }
}

impl Scene for ReplayScene {
    fn board(&self, _: &Context) -> ColouredGame {
        self.script.line.up_to(self.discs)
    }

    fn seats(&self, _: &Context) -> Seats {
        self.seats
    }

    fn address(&self, under: Address) -> Address {
        under.screen("show-me")
    }

    fn step(&mut self, by: isize, _: &Context) -> Result<Next, Refusal> {
        self.is_running = false;
        Ok(self.move_to(self.discs.saturating_add_signed(by)))
    }

    fn beat(&self) -> Option<i64> {
        let left = self.script.line.discs() - self.discs;
        let is_quick = self.discs == self.script.first || left > LAST_FEW;
        (self.is_running && left > 0).then_some(if is_quick { QUICK_BEAT } else { BEAT })
    }

    fn take_beat(&mut self) -> Next {
        self.move_to(self.discs + 1)
    }

    fn show_me(&self) -> Result<Next, Refusal> {
        Ok(Next::instead(Self::new(self.script.clone(), self.seats, self.retry.clone())))
    }

    fn try_again(&self) -> Result<Next, Refusal> {
        self.retry.clone().map(Next::instead).ok_or(Refusal::NothingToOpen)
    }

    fn look(&self, view: &View) -> Look {
        let (note, caption) = if self.discs == self.script.first {
            (Note::new(view.text.get("replay-start"), None), None)
        } else {
            let (before, column) = (
                self.script.line.up_to(self.discs - 1),
                self.script.line.game.moves()[self.discs - 1],
            );
            let (voice, position) = (view.voice(), before.game.position());
            let plays =
                voice.say("plays", position.to_move(), [("column", column.number().into())]);
            (Note::new(plays, Some(before.to_move())), voice.caption(position, column))
        };
        let is_over = view.board.is_over();
        let mut buttons = vec![
            view.button("watch-again", Action::ShowMe),
            view.button("done", Action::Leave).prominent_if(is_over && self.retry.is_none()),
        ];
        buttons.extend(
            self.retry
                .is_some()
                .then(|| view.button("try-again", Action::TryAgain).prominent_if(is_over)),
        );
        let study = Study {
            stepper: Some(view.stepper(self.script.first, self.script.line.discs())),
            ..Study::new(view.text.get("show-me"), caption.into_iter().collect())
        };
        Look { study: Some(study), drawing: self.drawing(), ..Look::new(note, buttons) }
    }
}
