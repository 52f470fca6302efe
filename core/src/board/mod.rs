//! The rules.
//!
//! A [`Position`] is the discs on the board, and a [`Game`] is the moves that led there. Both can
//! only be built by legal moves. `bits` is the arithmetic beneath them, which the engine shares.

mod arrangement;
pub(crate) mod bits;
mod cell;
mod column;
mod game;
mod line;
mod position;
mod side;

pub use arrangement::{Impossible, game_leading_to};
pub use cell::Cell;
pub use column::Column;
pub use game::{Game, ParseGameError};
pub use line::{Line, Threat};
pub use position::{IllegalMove, Position};
pub use side::{Outcome, Side};
