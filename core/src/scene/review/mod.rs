//! Stepping through a game that is over.

mod view;

use super::{ExerciseScene, Look, Next, Refusal, Scene};
use crate::address::Address;
use crate::board::IllegalMove;
use crate::coach::Review;
use crate::context::Context;
use crate::job::Job;
use crate::players::{Colour, ColouredGame, Opponent, Seats};
use crate::record::CountedGame;
use crate::snapshot::Change;
use crate::text::sentences;
use crate::view::View;

#[derive(Clone)]
pub struct ReviewScene {
    /// The whole game, of which the board shows the start.
    whole: ColouredGame,
    seats: Seats,
    review: Review,
    /// How many discs are on show. `None` until the turning point is found or the player steps.
    focus: Option<usize>,
}

impl ReviewScene {
    pub fn new(whole: ColouredGame, seats: Seats) -> Self {
        Self { review: Review::unstarted(&whole.game), whole, seats, focus: None }
    }

    pub fn of(past: &CountedGame) -> Self {
        Self::new(past.board(), past.opponent.seats())
    }

    /// Play from the position on the board, unless that is the end.
    pub fn practice(&self) -> Option<ExerciseScene> {
        let board = self.shown();
        (!board.is_over()).then(|| ExerciseScene::practice(self.clone(), board, self.seats))
    }

    fn discs(&self) -> usize {
        self.focus.unwrap_or(self.whole.discs())
    }

    fn shown(&self) -> ColouredGame {
        self.whole.up_to(self.discs())
    }

    fn turning_point(&self) -> Option<usize> {
        // Only red can give up a game that counts.
        self.review.turning_point(self.whole.side_of(Colour::Red))
    }
}

impl Scene for ReviewScene {
    fn board(&self, _: &Context) -> ColouredGame {
        self.shown()
    }

    fn seats(&self, _: &Context) -> Seats {
        self.seats
    }

    /// It holds the whole game, so it opens on any device.
    fn address(&self, under: Address) -> Address {
        let opponent = Opponent::ALL.iter().find(|opponent| opponent.seats() == self.seats);
        let game = (under.screen("review"))
            .part(opponent.copied().unwrap_or_default().key())
            .part(self.whole.starter.key())
            .game(&self.whole.game);
        self.focus.into_iter().fold(game, Address::part)
    }

    fn step(&mut self, by: isize, _: &Context) -> Result<Next, Refusal> {
        Ok(self.go_to(self.discs().saturating_add_signed(by)))
    }

    fn go_to(&mut self, discs: usize) -> Next {
        let (before, discs) = (self.shown(), discs.min(self.whole.discs()));
        if self.focus.replace(discs) == Some(discs) {
            return Next::Stay;
        }
        Next::Moved(match before.discs() {
            was if discs == was + 1 => Change::dropped(&self.shown(), None),
            was if discs + 1 == was => Change::lifted(&before, discs),
            _ => Change::Restored,
        })
    }

    fn try_from_here(&self) -> Result<Next, Refusal> {
        self.practice().map(Next::show).ok_or(Refusal::Illegal(IllegalMove::GameOver))
    }

    fn job(&self) -> Option<Job> {
        self.review.has_work(self.focus).then(|| Job::Review(self.review.clone(), self.focus))
    }

    /// The review opens at the turning point, as soon as that is known.
    fn take_review(&mut self, review: Review) -> Next {
        self.review = review;
        if self.focus.is_some() {
            return Next::Stay;
        }
        self.focus = self.turning_point();
        if self.focus.is_some() { Next::Moved(Change::Restored) } else { Next::Stay }
    }

    fn look(&self, view: &View) -> Look {
        Look {
            study: Some(self.study(view)),
            moves: self.marked_moves(),
            verdicts: self.verdicts(),
            ..Look::new(self.note(view), self.buttons(view))
        }
    }

    fn spoken(&self, view: &View, look: &Look) -> String {
        sentences([look.note.headline.clone()].into_iter().chain(self.commentary(view)))
    }
}
