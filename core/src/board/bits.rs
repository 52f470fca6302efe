//! Sets of cells as the bits of a `u64`: one byte for each column, with the bottom row in its lowest bit.
//!
//! The two spare bits of each byte keep a line from wrapping into the next column, and whole bytes
//! make the mirror image a single instruction. What the search calls is written without loops and
//! marked `inline`, since the web's build for size would neither unroll nor inline it.

/// A set of cells.
pub type Bits = u64;

pub const BOTTOM_ROW: Bits = 0x0001_0101_0101_0101;
pub const BOARD: Bits = BOTTOM_ROW * 0b11_1111;
/// Rows 1, 3 and 5.
pub const ODD_ROWS: Bits = BOTTOM_ROW * 0b01_0101;
/// Rows 2, 4 and 6.
pub const EVEN_ROWS: Bits = BOTTOM_ROW * 0b10_1010;

/// The step between neighbours in a line: up, falling diagonal, across, rising diagonal.
const STEPS: [u32; 4] = [1, 7, 8, 9];

/// The column that holds `cell`.
pub const fn column_of(cell: Bits) -> Bits {
    0b11_1111 << (cell.trailing_zeros() & !7)
}

/// The lowest empty cell of each column that has one.
pub const fn playable(occupied: Bits) -> Bits {
    (occupied + BOTTOM_ROW) & BOARD
}

/// Every cell that is higher than one of `cells` in the same column.
pub const fn above(cells: Bits) -> Bits {
    // A bit just off the top of each column stops the borrow there.
    let capped = cells | BOTTOM_ROW << 6;
    !(capped ^ (capped - BOTTOM_ROW)) & BOARD
}

pub const fn mirrored(cells: Bits) -> Bits {
    cells.swap_bytes() >> 8
}

/// Whether there are two cells or more. Not every processor can count bits quickly.
pub const fn several(cells: Bits) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// The cells one at a time, lowest bit first.
pub fn each(mut cells: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The first cell of each four in `discs` that runs along `step`.
const fn four_starts(discs: Bits, step: u32) -> Bits {
    let pairs = discs & discs >> step;
    pairs & pairs >> (2 * step)
}

#[inline]
pub fn has_four(discs: Bits) -> bool {
    let starts = |way: usize| four_starts(discs, STEPS[way]);
    starts(0) | starts(1) | starts(2) | starts(3) != 0
}

/// Those of `discs` that are part of a four.
pub fn in_fours(discs: Bits) -> Bits {
    STEPS.iter().fold(0, |all, &step| {
        let starts = four_starts(discs, step);
        let halves = starts | starts << step;
        all | halves | halves << (2 * step)
    })
}

/// The empty cells that would complete a four of `discs`, whether or not they are playable yet.
#[inline]
pub fn threats(discs: Bits, occupied: Bits) -> Bits {
    // Nothing floats, so an upright line can only be completed from above.
    let upright = discs << 1 & discs << 2 & discs << 3;
    let others = gaps(discs, STEPS[1]) | gaps(discs, STEPS[2]) | gaps(discs, STEPS[3]);
    (upright | others) & BOARD & !occupied
}

/// The cells that make a four along `step` with three of `discs`.
#[inline]
const fn gaps(discs: Bits, step: u32) -> Bits {
    let two_before = discs << step & discs << (2 * step);
    let two_after = discs >> step & discs >> (2 * step);
    two_before & (discs << (3 * step) | discs >> step)
        | two_after & (discs >> (3 * step) | discs << step)
}
