use super::Forecast;
use crate::board::{Column, Position};
use crate::engine::{Cancel, Cancelled, Solver};

/// A column with the best exact score, and the simplest true thing that can be said for it.
///
/// ```
/// use four_core::{Cancel, Game, Hint, Reason, Solver};
///
/// let game: Game = "4455".parse()?;
/// let hint = Hint::find(game.position(), &mut Solver::new(), &Cancel::default())?.unwrap();
/// assert_eq!((hint.column.number(), hint.reason), (3, Reason::TwoThreats));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Where to play.
    pub column: Column,
    /// Why that column is best.
    pub reason: Reason,
    pub(crate) forecast: Forecast,
}

/// Why a column is best. A hint gives the first of these that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The column makes four.
    WinsNow,
    /// The column takes a hole in which the opponent would make four.
    Blocks,
    /// The column leaves two columns to win in, and the opponent none.
    TwoThreats,
    /// The column does not lose, and after any other the opponent can make four.
    OnlySafe,
    /// The column wins by force, as quickly as can be.
    Wins,
    /// The column draws, and nothing wins.
    Draws,
    /// The column loses, as slowly as can be.
    Resists,
}

impl Reason {
    /// Its name on the command line.
    pub const fn key(self) -> &'static str {
        match self {
            Self::WinsNow => "wins-now",
            Self::Blocks => "blocks",
            Self::TwoThreats => "two-threats",
            Self::OnlySafe => "only-safe",
            Self::Wins => "wins",
            Self::Draws => "draws",
            Self::Resists => "resists",
        }
    }
}

impl Hint {
    /// The hint for the side to move, or `None` if the game is over. Of equal columns it picks the
    /// nearest to the centre, so a position always gets the same hint.
    ///
    /// # Errors
    /// If `cancel` is set before the answer is found.
    pub fn find(
        position: Position,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let mut columns: Vec<_> = position.successors().map(|(column, _)| column).collect();
        columns.sort_by_key(|column| column.off_centre());
        let forecast = Forecast::of(position, solver, cancel)?;
        if let Some((column, reason)) = plain_to_see(position, &columns) {
            return Ok(Some(Self { column, reason, forecast }));
        }
        let Some(column) = solver.first_best(position, &columns, cancel)? else { return Ok(None) };
        columns.retain(|&other| other != column);
        let is_only_safe =
            !columns.is_empty() && columns.iter().all(|&other| position.hands_over_a_win(other));
        let reason = match forecast {
            Forecast::LosesIn(_) => Reason::Resists,
            _ if is_only_safe => Reason::OnlySafe,
            Forecast::WinsIn(_) => Reason::Wins,
            Forecast::Draws => Reason::Draws,
        };
        Ok(Some(Self { column, reason, forecast }))
    }
}

/// A column that is best for a reason that needs no search.
fn plain_to_see(position: Position, columns: &[Column]) -> Option<(Column, Reason)> {
    let me = position.to_move();
    let wins_for = |side, column| position.winning_columns(side).any(|each| each == column);
    let makes_two_threats = |column| {
        !position.hands_over_a_win(column)
            && position.play(column).is_ok_and(|next| next.winning_columns(me).count() > 1)
    };
    let first = |reason, applies: &dyn Fn(Column) -> bool| {
        Some((columns.iter().copied().find(|&column| applies(column))?, reason))
    };
    first(Reason::WinsNow, &|column| wins_for(me, column))
        .or_else(|| first(Reason::Blocks, &|column| wins_for(!me, column)))
        .or_else(|| first(Reason::TwoThreats, &makes_two_threats))
}
