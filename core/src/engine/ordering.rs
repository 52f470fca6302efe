//! Guesses which move is best, so that the search tries it first. A bad guess only costs time.

use super::node::Node;
use crate::board::bits::{self, Bits};

/// What each thing that a move does is worth. `docs/engine.md` says how the numbers were found.
struct Weights {
    /// Makes a threat that must be blocked at once.
    forces: i32,
    /// Makes a threat that is not playable yet.
    threatens: i32,
    /// Makes a threat that one more disc would make playable.
    threatens_soon: i32,
    /// Makes a second threat that is not playable yet.
    threatens_twice: i32,
    /// Makes two threats, one on top of the other.
    stacks: i32,
    /// Goes just under a threat of our own, which the opponent then blocks for free.
    spends_threat: i32,
    /// Goes two under a threat of our own, which closes the column to the opponent.
    closes_column: i32,
    /// By the cell's bit: each side wants the rows that it gets when the board fills up.
    cells: [i32; 64],
}

const FIRST: Weights = Weights {
    forces: 210,
    threatens: 90,
    threatens_soon: 10,
    threatens_twice: 145,
    stacks: 130,
    spends_threat: -45,
    closes_column: 75,
    cells: symmetric([
        [5, 17, 32, 64],
        [-7, 20, 5, 45],
        [6, 19, 32, 53],
        [-7, 25, 59, 39],
        [-4, 3, 35, 38],
        [-1, 7, 6, 32],
    ]),
};

const SECOND: Weights = Weights {
    forces: 260,
    threatens: 45,
    threatens_soon: 45,
    threatens_twice: 90,
    stacks: 85,
    spends_threat: -100,
    closes_column: 90,
    cells: symmetric([
        [26, 30, 22, 28],
        [2, -3, 57, 65],
        [-6, 32, 31, 43],
        [3, 18, 20, 36],
        [-9, 1, 14, 29],
        [9, 8, 7, 19],
    ]),
};

/// Spreads the left half of the board, top row first, over the cells' bits.
const fn symmetric(rows: [[i32; 4]; 6]) -> [i32; 64] {
    let mut cells = [0; 64];
    let mut cell = 0;
    while cell < 24 {
        let (column, row) = (cell / 6, cell % 6);
        cells[8 * column + row] = rows[5 - row][column];
        cells[8 * (6 - column) + row] = rows[5 - row][column];
        cell += 1;
    }
    cells
}

/// How promising it is to play `cell` in `node`, which leads to `child`.
#[inline]
pub fn promise(node: &Node, cell: Bits, child: &Node) -> i32 {
    let weights = if node.first_to_move() { &FIRST } else { &SECOND };
    let worth = |cells: Bits, weight: i32| if cells == 0 { 0 } else { weight };
    let mut promise = weights.cells[cell.trailing_zeros() as usize % 64];

    let threats = child.their_threats;
    if threats == 0 {
        return promise;
    }
    let new = threats & !node.my_threats;
    // A threat just above one of the opponent's comes too late.
    let useful = new & !(node.their_threats << 1);
    let playable = child.playable();
    let waiting = useful & !playable;
    let stacked = threats & threats >> 1 & (new | new >> 1) & !bits::above(node.their_threats);

    promise += worth(useful & playable, weights.forces);
    promise += worth(waiting, weights.threatens);
    promise += worth(waiting & playable << 1, weights.threatens_soon);
    promise += i32::from(bits::several(waiting)) * weights.threatens_twice;
    promise += worth(stacked, weights.stacks);
    promise += worth(cell << 1 & node.my_threats, weights.spends_threat);
    promise + worth(cell << 2 & node.my_threats, weights.closes_column)
}

/// Moves, handed out most promising first.
#[derive(Default)]
pub struct Queue {
    /// Each is the promise, made positive, above the cell's bit number.
    ranks: [u32; 8],
    len: usize,
}

impl Queue {
    #[inline]
    pub fn push(&mut self, cell: Bits, promise: i32) {
        self.ranks[self.len % 8] = (promise + 1000).cast_unsigned() << 6 | cell.trailing_zeros();
        self.len += 1;
    }
}

impl Iterator for Queue {
    type Item = Bits;

    /// Picking the best each time beats sorting, since the first move usually settles the matter.
    #[inline]
    fn next(&mut self) -> Option<Bits> {
        self.len = self.len.checked_sub(1)?;
        let mut best = self.ranks[self.len % 8];
        for rank in &mut self.ranks[..self.len % 8] {
            (*rank, best) = (best.min(*rank), best.max(*rank));
        }
        Some(1 << (best % 64))
    }
}
