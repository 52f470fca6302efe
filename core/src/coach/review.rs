//! What each move of a game did to its result. It is worked out a step at a time, what the player
//! is looking at first, so that each part can be shown as soon as it is known.

use super::{Forecast, Hint, Prospect};
use crate::board::{Column, Game, Position, Side};
use crate::engine::{Cancel, Cancelled, Solver};

/// A game under the solver's eye.
///
/// ```
/// use four_core::{Cancel, Review, Solver};
///
/// let review = Review::of(&"4455667".parse()?, &mut Solver::new(), &Cancel::default())?;
/// assert_eq!(review.mistakes().collect::<Vec<_>>(), [3, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// By the number of discs down. The last has no move.
    plies: Vec<Ply>,
}

/// One position of the game, and as much as has been worked out about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub position: Position,
    pub played: Option<Column>,
    pub prospect: Option<Prospect>,
    /// What each column would have given.
    pub columns: Option<[Option<Prospect>; 7]>,
    /// What should have been played, if the move was a mistake.
    pub comparison: Option<Comparison>,
}

/// A mistake beside the move that should have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub better: Hint,
    /// The opponent's forecast after the mistake.
    pub allowed: Forecast,
}

/// A piece of work, by the number of discs down.
#[derive(Clone, Copy)]
enum Step {
    Prospect(usize),
    Comparison(usize),
    Columns(usize),
}

impl Review {
    /// Finds who was winning at every move.
    ///
    /// # Errors
    /// If `cancel` is set before the answer is found.
    pub fn of(game: &Game, solver: &mut Solver, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut review = Self::unstarted(game);
        for discs in (0..review.plies.len()).rev() {
            review.take(Step::Prospect(discs), solver, cancel)?;
        }
        Ok(review)
    }

    /// The places, from 1, of the discs that made their player's result under perfect play worse.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (1..self.plies.len()).filter(|place| self.is_mistake(place - 1))
    }

    pub(crate) fn unstarted(game: &Game) -> Self {
        let ply = |(discs, position)| Ply {
            position,
            played: game.moves().get::<usize>(discs).copied(),
            prospect: None,
            columns: None,
            comparison: None,
        };
        Self { plies: game.positions().enumerate().map(ply).collect() }
    }

    pub(crate) fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The mover's prospect before and after the move made with this many discs down.
    pub(crate) fn change(&self, discs: usize) -> Option<(Prospect, Prospect)> {
        Some((self.plies[discs].prospect?, !self.plies.get(discs + 1)?.prospect?))
    }

    pub(crate) fn is_mistake(&self, discs: usize) -> bool {
        self.change(discs).is_some_and(|(before, after)| after < before)
    }

    /// Whether the move was the only one to keep a win or a draw, and not a four or a plain block.
    pub(crate) fn is_good_find(&self, discs: usize) -> bool {
        let Ply { position, played: Some(played), columns: Some(columns), .. } = self.plies[discs]
        else {
            return false;
        };
        let is_plain = |side| position.has_four_to_make(side);
        let at_least_as_good = columns.iter().filter(|&&other| other >= columns[played.index()]);
        at_least_as_good.count() == 1
            && columns.iter().flatten().count() > 1
            && ![Side::First, Side::Second].into_iter().any(is_plain)
    }

    /// How many discs were down when the deciding move was made, or all of them if none was.
    /// `None` until that is known. A game that was left is only decided if `leaver` had lost it.
    pub(crate) fn turning_point(&self, leaver: Side) -> Option<usize> {
        let end = self.plies.len() - 1;
        let Ply { position, prospect, .. } = self.plies[end];
        let loser = match prospect? {
            Prospect::Loses => Some(position.to_move()),
            Prospect::Wins => Some(!position.to_move()),
            Prospect::Draws => None,
        };
        if position.outcome().is_none() && loser != Some(leaver) {
            return Some(end);
        }
        for discs in (0..end).rev() {
            let (before, after) = self.change(discs)?;
            let decides = match loser {
                Some(loser) => self.plies[discs].position.to_move() == loser,
                None => before == Prospect::Wins,
            };
            if decides && after < before {
                return Some(discs);
            }
        }
        Some(end)
    }

    /// The turning point, with no more work than it takes to find.
    pub(crate) fn find_turning_point(
        game: &Game,
        leaver: Side,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<usize, Cancelled> {
        let mut review = Self::unstarted(game);
        loop {
            if let Some(discs) = review.turning_point(leaver) {
                return Ok(discs);
            }
            review.advance(None, solver, cancel)?;
        }
    }

    pub(crate) fn has_work(&self, focus: Option<usize>) -> bool {
        self.next_step(focus).is_some()
    }

    /// Does one more piece of work. `focus` is the ply on screen.
    pub(crate) fn advance(
        &mut self,
        focus: Option<usize>,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        self.next_step(focus).map_or(Ok(()), |step| self.take(step, solver, cancel))
    }

    fn next_step(&self, focus: Option<usize>) -> Option<Step> {
        let on_screen = focus.into_iter().flat_map(|discs| {
            use Step::{Columns, Comparison, Prospect};
            [Prospect(discs + 1), Prospect(discs), Comparison(discs), Columns(discs)]
        });
        // Backwards, so that what the table learns of each position helps with the one before.
        let backwards = (0..self.plies.len()).rev();
        let rest = backwards.clone().map(Step::Prospect).chain(backwards.map(Step::Columns));
        on_screen.chain(rest).find(|&step| match step {
            Step::Prospect(discs) => {
                self.plies.get(discs).is_some_and(|ply| ply.prospect.is_none())
            }
            Step::Comparison(discs) => {
                self.is_mistake(discs) && self.plies[discs].comparison.is_none()
            }
            Step::Columns(discs) => self.plies[discs].columns.is_none(),
        })
    }

    fn take(&mut self, step: Step, solver: &mut Solver, cancel: &Cancel) -> Result<(), Cancelled> {
        match step {
            Step::Prospect(discs) => {
                let ply = &mut self.plies[discs];
                ply.prospect = Some(Prospect::of(ply.position, solver, cancel)?);
            }
            Step::Comparison(discs) => {
                let allowed = Forecast::of(self.plies[discs + 1].position, solver, cancel)?;
                let ply = &mut self.plies[discs];
                let better = Hint::find(ply.position, solver, cancel)?;
                ply.comparison = better.map(|better| Comparison { better, allowed });
            }
            Step::Columns(discs) => {
                let ply = &mut self.plies[discs];
                let mut columns = [None; 7];
                for (column, next) in ply.position.successors() {
                    // No column is better than the position itself, which spares most searches.
                    columns[column.index()] = Some(match ply.prospect {
                        Some(Prospect::Loses) => Prospect::Loses,
                        Some(Prospect::Draws) if solver.reaches(next, 1, cancel)? => {
                            Prospect::Loses
                        }
                        Some(Prospect::Draws) => Prospect::Draws,
                        _ => !Prospect::of(next, solver, cancel)?,
                    });
                }
                ply.columns = Some(columns);
            }
        }
        Ok(())
    }
}
