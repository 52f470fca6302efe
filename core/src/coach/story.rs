//! How a game was won, when at the end there was nothing to be done about it.

use super::{Finish, Idea, Trap, tactics};
use crate::board::{Cell, Game, Line, Position, Side};

/// How many threats in a row are told as a run of forcing moves.
const RUN: usize = 3;

/// Each moment is a number of discs down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    pub winner: Side,
    /// The game, with the loser holding out longest at the end.
    pub ending: Game,
    pub finish: Finish,
    /// The oldest of the finish's holes to be a threat, and the moment before the disc that made it one.
    pub threat: (Cell, usize),
    /// The moment before the first of an unbroken run of threats, if there was a long one.
    pub run: Option<usize>,
    /// Where the game as it was played parts from `ending`, if it does so before the finish is set.
    pub cut_short: Option<usize>,
}

impl Story {
    /// `None` if the loser still had an escape at their last turn.
    pub fn of(game: &Game, winner: Side) -> Option<Self> {
        let positions: Vec<_> = game.positions().collect();
        // A winner who overlooks a four drags the game past its real end.
        let last_turn = (1..positions.len()).rfind(|&discs| {
            positions[discs].to_move() != winner && !positions[discs - 1].has_four_to_make(winner)
        })?;
        if !tactics::loses_within(positions[last_turn], tactics::SIGHT) {
            return None;
        }
        let (cells, finish) = Trap::defend(positions[last_turn], &game.moves()[last_turn..])?;
        let ending = game.up_to(last_turn).followed_by(&cells);
        let positions: Vec<_> = ending.positions().collect();
        let set = positions.len() - 3;

        let made = |hole| {
            let is_made = |position: &Position| position.threats(winner).any(|each| each == hole);
            Some((hole, positions.iter().position(is_made)? - 1))
        };
        let threat = finish.holes().into_iter().filter_map(made).min_by_key(|&(_, discs)| discs)?;
        let turns = (1..=set).rev().step_by(2);
        let threats = turns.take_while(|&discs| positions[discs].has_four_to_make(winner)).count();
        let run = (threats >= RUN).then(|| set + 1 - 2 * threats);
        Some(Self {
            winner,
            ending,
            finish,
            threat,
            run,
            cut_short: (last_turn < set).then_some(last_turn),
        })
    }

    pub const fn idea(&self) -> Idea {
        if self.run.is_some() { Idea::Forcing } else { self.finish.idea() }
    }

    /// The line of the finish that `ending` completes.
    pub fn four(&self) -> Line {
        let (lines, last) = (self.finish.lines(), self.ending.cells().last());
        *lines.iter().find(|line| last.is_some_and(|cell| line.has(cell))).unwrap_or(&lines[0])
    }

    /// The loser's last turn, with the finish on the board.
    pub fn set(&self) -> usize {
        self.ending.moves().len() - 2
    }

    /// The moment before the winner's move that the story is about.
    pub fn start(&self) -> usize {
        self.cut_short.map(|discs| discs - 1).or(self.run).unwrap_or(self.threat.1)
    }

    /// The hole that the story is about, if a threat waited there before the finish was set.
    pub fn waiting_hole(&self) -> Option<Cell> {
        let has_waited =
            self.threat.1 + 1 < self.set() || matches!(self.finish, Finish::Squeeze(_));
        (has_waited && self.run.is_none() && self.cut_short.is_none()).then_some(self.threat.0)
    }
}
