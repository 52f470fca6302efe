//! Lessons, puzzles and practice: play from a given position, which leaves the record alone.

mod view;

use super::{GameScene, Look, Next, Refusal, ReviewScene, Scene};
use crate::address::Address;
use crate::board::{Column, Game, Position};
use crate::coach::{Forecast, Hint, LESSONS, Lesson, Pack, Puzzle, Task};
use crate::context::Context;
use crate::job::Job;
use crate::players::{Colour, ColouredGame, Level, Seats};
use crate::snapshot::Change;
use crate::text::sentences;
use crate::view::View;

pub struct ExerciseScene {
    kind: Kind,
    board: ColouredGame,
    seats: Seats,
    /// How many discs were down at the start.
    given: usize,
    wrong_move: Option<WrongMove>,
}

enum Kind {
    /// With the review to go back to.
    Practice(ReviewScene),
    /// A place in `LESSONS`.
    Lesson(usize),
    Puzzle(Pack, Puzzle),
}

/// The move after which the win could no longer be made in time, and its refutation.
#[derive(Clone, Copy)]
struct WrongMove {
    discs_before: usize,
    column: Column,
    defence: Hint,
}

impl ExerciseScene {
    pub fn practice(review: ReviewScene, board: ColouredGame, seats: Seats) -> Self {
        Self::new(Kind::Practice(review), board, seats)
    }

    pub fn lesson_at(place: usize) -> Option<Self> {
        let lesson = LESSONS.get(place)?;
        let seats = match lesson.task {
            Task::Look | Task::DropFreely => Seats::TWO_PEOPLE,
            Task::PlayEasy => Seats::against(Level::Easy),
            Task::WinIn(_) => Seats::against(Level::Perfect),
        };
        Some(Self::new(Kind::Lesson(place), lesson.board(), seats))
    }

    pub fn puzzle_in(pack: Pack, after: Option<&Puzzle>, context: &Context) -> Option<Self> {
        Some(Self::puzzle(pack, context.next_puzzle(pack, after)?))
    }

    pub fn puzzle(pack: Pack, puzzle: &Puzzle) -> Self {
        Self::new(
            Kind::Puzzle(pack, puzzle.clone()),
            puzzle.board(),
            Seats::against(Level::Perfect),
        )
    }

    /// With `game` on the board, if play could have led there.
    pub fn resumed(mut self, game: Game) -> Option<Self> {
        let follows = self.is_free_play() && game.up_to(self.given) == self.board.game;
        self.board.game = game;
        follows.then_some(self)
    }

    /// Whether discs can be dropped, and none is judged.
    fn is_free_play(&self) -> bool {
        self.is_playable() && self.moves_left().is_none()
    }

    fn new(kind: Kind, board: ColouredGame, seats: Seats) -> Self {
        Self { kind, given: board.discs(), board, seats, wrong_move: None }
    }

    const fn lesson(&self) -> Option<&'static Lesson> {
        match self.kind {
            Kind::Lesson(place) => Some(&LESSONS[place]),
            Kind::Practice(_) | Kind::Puzzle(..) => None,
        }
    }

    /// `None` in practice, which sets none.
    const fn task(&self) -> Option<Task> {
        match &self.kind {
            Kind::Practice(_) => None,
            Kind::Lesson(place) => Some(LESSONS[*place].task),
            Kind::Puzzle(_, puzzle) => Some(Task::WinIn(puzzle.win_in)),
        }
    }

    /// How many moves red has left to win in, if that is the task.
    fn moves_left(&self) -> Option<u32> {
        let Task::WinIn(moves) = self.task()? else { return None };
        let played = u32::try_from((self.board.discs() - self.given).div_ceil(2)).ok()?;
        Some(moves.saturating_sub(played))
    }

    /// The position that the task started from, if it has been done.
    fn solved(&self) -> Option<Game> {
        let is_won = self.wrong_move.is_none() && self.board.winner() == Some(Colour::Red);
        (is_won && self.moves_left().is_some()).then(|| self.board.game.up_to(self.given))
    }

    /// The wrong move, while its answer is the last disc. Later, what it led to is out of date.
    fn refuted(&self) -> Option<WrongMove> {
        self.wrong_move.filter(|wrong| self.board.discs() == wrong.discs_before + 2)
    }
}

impl Scene for ExerciseScene {
    fn board(&self, _: &Context) -> ColouredGame {
        self.board.clone()
    }

    fn seats(&self, _: &Context) -> Seats {
        self.seats
    }

    /// Free play keeps its discs. A task starts again, or a link could give its answer away.
    fn address(&self, under: Address) -> Address {
        let start = match &self.kind {
            Kind::Practice(review) => review.address(under).screen("practice"),
            Kind::Lesson(place) => under.screen("lesson").part(LESSONS[*place].name),
            // A bookmark of today's puzzle opens tomorrow's tomorrow.
            Kind::Puzzle(Pack::Daily, _) => under.screen("puzzle").part(Pack::Daily.name()),
            Kind::Puzzle(pack, puzzle) => {
                under.screen("puzzle").part(pack.name()).game(&puzzle.game)
            }
        };
        let has_moved = self.is_free_play() && self.board.discs() > self.given;
        if has_moved { start.game(&self.board.game) } else { start }
    }

    fn is_playable(&self) -> bool {
        self.task() != Some(Task::Look)
    }

    fn set_board(&mut self, board: ColouredGame, context: &mut Context) {
        self.wrong_move = self.wrong_move.filter(|wrong| wrong.discs_before < board.discs());
        self.board = board;
        if let Some(start) = self.solved() {
            context.saved.solve(start);
        }
    }

    fn discs_after_undo(&self, _: &Context) -> Option<usize> {
        let before_last = || self.board.before_last_persons_disc(self.seats);
        let discs = self.wrong_move.map(|wrong| wrong.discs_before).or_else(before_last);
        discs.filter(|&discs| discs >= self.given)
    }

    fn new_game(&mut self, context: &mut Context) -> Result<Next, Refusal> {
        if self.board.discs() == self.given {
            return Err(Refusal::AlreadyNew);
        }
        let change = Change::lifted(&self.board, self.given);
        self.set_board(self.board.up_to(self.given), context);
        Ok(Next::Moved(change))
    }

    fn step(&mut self, by: isize, context: &Context) -> Result<Next, Refusal> {
        let next = match &self.kind {
            Kind::Lesson(place) => place.checked_add_signed(by).and_then(Self::lesson_at),
            Kind::Puzzle(pack, puzzle) if by > 0 => {
                Some(Self::puzzle_in(*pack, Some(puzzle), context).ok_or(Refusal::NothingToOpen)?)
            }
            Kind::Puzzle(..) | Kind::Practice(_) => None,
        };
        Ok(next.map_or(Next::Stay, Next::show))
    }

    fn leave(&self) -> Next {
        match &self.kind {
            Kind::Practice(review) => Next::show(review.clone()),
            Kind::Lesson(_) | Kind::Puzzle(..) => Next::show(GameScene::default()),
        }
    }

    fn reply_job(&self, level: Level, position: Position) -> Job {
        if self.moves_left().is_some() {
            Job::Defend(position)
        } else {
            Job::Reply(level, position)
        }
    }

    /// Judges red's last move by what the best defence makes of it.
    fn take_defence(&mut self, defence: Hint) {
        let is_in_time = matches!(defence.forecast, Forecast::LosesIn(moves) if Some(moves) <= self.moves_left());
        if let (false, None, Some(&column)) =
            (is_in_time, self.wrong_move, self.board.game.moves().last())
        {
            self.wrong_move =
                Some(WrongMove { discs_before: self.board.discs() - 1, column, defence });
        }
    }

    fn look(&self, view: &View) -> Look {
        Look {
            study: Some(self.study(view)),
            moves: self.marked_moves(),
            shows_threats: match self.kind {
                Kind::Practice(_) => view.context.settings.threats,
                Kind::Lesson(place) => LESSONS[place].shows_threats,
                Kind::Puzzle(..) => false,
            },
            ..Look::new(self.note(view), self.buttons(view))
        }
    }

    fn spoken(&self, view: &View, Look { note, study, .. }: &Look) -> String {
        view.spoken_move(note, self.refutation(view.text)).unwrap_or_else(|| {
            let paragraphs = study.iter().flat_map(|study| &study.paragraphs);
            sentences([&note.headline].into_iter().chain(&note.detail).chain(paragraphs).cloned())
        })
    }
}
