use super::Column;
use super::bits::Bits;

/// One of the 42 holes. Cells sort by column, then by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: Column,
    row: u8,
}

impl Cell {
    /// Every cell, up each column in turn from the left.
    pub fn all() -> impl Iterator<Item = Self> {
        Column::ALL.into_iter().flat_map(|column| (1..=6).map(move |row| Self { column, row }))
    }

    /// The column that the cell is in.
    pub const fn column(self) -> Column {
        self.column
    }

    /// The cell's row, from 1 at the bottom to 6 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The cell this many columns to the right and rows up, if the board has one there.
    pub(crate) fn offset(self, along: i8, up: i8) -> Option<Self> {
        let column = Column::new(self.column.number().checked_add_signed(along)?)?;
        let row = self.row.checked_add_signed(up).filter(|row| (1..=6).contains(row))?;
        Some(Self { column, row })
    }

    pub(crate) const fn bit(self) -> Bits {
        1 << (8 * self.column.index() + self.row as usize - 1)
    }

    pub(crate) fn all_in(cells: Bits) -> impl Iterator<Item = Self> {
        Self::all().filter(move |cell| cells & cell.bit() != 0)
    }
}
