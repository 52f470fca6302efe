use super::bits::{self, Bits};
use super::{Cell, Column, Outcome, Side};

/// The discs on the board. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The discs of the side to move.
    mover: Bits,
    occupied: Bits,
}

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The column already holds six discs.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// Someone has won, or the board is full.
    #[error("the game is over")]
    GameOver,
}

impl Position {
    /// The position after the side to move drops a disc in `column`.
    ///
    /// # Errors
    /// If the game is over or the column is full.
    pub fn play(self, column: Column) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        match self.playable() & column.bits() {
            0 => Err(IllegalMove::ColumnFull(column)),
            cell => Ok(Self { mover: self.mover ^ self.occupied, occupied: self.occupied | cell }),
        }
    }

    /// Each legal move, left to right, with the position that it leads to.
    pub fn successors(self) -> impl Iterator<Item = (Column, Self)> {
        Column::ALL.into_iter().filter_map(move |column| Some((column, self.play(column).ok()?)))
    }

    /// How many discs are down.
    pub const fn disc_count(self) -> u32 {
        self.occupied.count_ones()
    }

    /// Whose turn it is, or would be if the game had not ended.
    pub const fn to_move(self) -> Side {
        match self.disc_count() % 2 {
            0 => Side::First,
            _ => Side::Second,
        }
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(self) -> Option<Outcome> {
        if bits::has_four(self.mover ^ self.occupied) {
            Some(Outcome::Win(!self.to_move()))
        } else {
            (self.occupied == bits::BOARD).then_some(Outcome::Draw)
        }
    }

    /// Whose disc is in `cell`.
    pub fn disc_at(self, cell: Cell) -> Option<Side> {
        [Side::First, Side::Second].into_iter().find(|&side| self.discs(side) & cell.bit() != 0)
    }

    /// Every disc of every winning line, by column and then by row.
    pub fn winning_cells(self) -> impl Iterator<Item = Cell> {
        Cell::all_in(bits::in_fours(self.mover ^ self.occupied))
    }

    /// Where a disc dropped in `column` would come to rest.
    pub(crate) fn landing(self, column: Column) -> Option<Cell> {
        Cell::all_in(self.playable() & column.bits()).next()
    }

    /// The columns in which a disc of `side` would make four at once.
    pub(crate) fn winning_columns(self, side: Side) -> impl Iterator<Item = Column> {
        let cells = bits::threats(self.discs(side), self.occupied) & self.playable();
        Column::ALL.into_iter().filter(move |column| cells & column.bits() != 0)
    }

    /// Whether there is such a column.
    pub(crate) fn has_four_to_make(self, side: Side) -> bool {
        bits::threats(self.discs(side), self.occupied) & self.playable() != 0
    }

    /// The empty holes that would complete a four for `side`, whether or not they are playable yet.
    pub(crate) fn threats(self, side: Side) -> impl Iterator<Item = Cell> {
        Cell::all_in(bits::threats(self.discs(side), self.occupied))
    }

    /// Whether the game goes on after a disc in `column`, and the next one can win it.
    pub(crate) fn hands_over_a_win(self, column: Column) -> bool {
        self.play(column)
            .is_ok_and(|next| next.outcome().is_none() && next.has_four_to_make(next.to_move()))
    }

    pub(crate) fn discs(self, side: Side) -> Bits {
        if side == self.to_move() { self.mover } else { self.mover ^ self.occupied }
    }

    pub(crate) const fn occupied(self) -> Bits {
        self.occupied
    }

    pub(crate) const fn mirrored(self) -> Self {
        Self { mover: bits::mirrored(self.mover), occupied: bits::mirrored(self.occupied) }
    }

    const fn playable(self) -> Bits {
        bits::playable(self.occupied)
    }
}
