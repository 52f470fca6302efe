//! Gives each position of up to ten discs its own place, which it shares with its mirror image.
//!
//! Places run by the number of discs, then by the heights of the columns, then by which discs are
//! the first player's. Each of the last two is a choice of k things from n, numbered in order.

use crate::board::bits::{self, Bits};
use crate::board::{Column, Position, Side};

pub const MAX_DISCS: u32 = 10;

pub fn place(position: Position) -> Option<usize> {
    let discs = position.disc_count();
    (discs <= MAX_DISCS).then(|| {
        first_place(discs)
            + place_among_equals(position).min(place_among_equals(position.mirrored()))
    })
}

/// How many places the positions with fewer discs take.
pub fn first_place(discs: u32) -> usize {
    (0..discs).map(|fewer| choose(fewer + 6, 6) * colourings(fewer)).sum()
}

fn place_among_equals(position: Position) -> usize {
    let (occupied, firsts) = (position.occupied(), position.discs(Side::First));
    // Write the discs in a row, column by column, with a bar between columns. The heights are then
    // a choice of where the six bars go.
    let bars = (0..).zip(&Column::ALL[..6]).scan(0, |discs, (bars, column)| {
        *discs += (occupied & column.bits()).count_ones();
        Some(*discs + bars)
    });
    let first_discs = bits::each(firsts).map(|cell: Bits| (occupied & (cell - 1)).count_ones());
    rank(bars) * colourings(position.disc_count()) + rank(first_discs)
}

fn colourings(discs: u32) -> usize {
    choose(discs, discs.div_ceil(2))
}

/// The number of a choice among all of its size, given what was chosen in rising order.
fn rank(chosen: impl Iterator<Item = u32>) -> usize {
    chosen.zip(1..).map(|(n, k)| choose(n, k)).sum()
}

fn choose(n: u32, k: u32) -> usize {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1)) as usize
}
