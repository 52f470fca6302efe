//! A position as the search sees it, with both sides' threats kept up to date.

use super::score::{Bounds, win_with};
use crate::board::Position;
use crate::board::bits::{self, Bits};

/// "My" is the side to move. A threat is an empty cell that would complete a four.
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    pub mine: Bits,
    pub occupied: Bits,
    pub my_threats: Bits,
    pub their_threats: Bits,
    pub discs: i32,
}

impl From<Position> for Node {
    fn from(position: Position) -> Self {
        let (mine, occupied) = (position.discs(position.to_move()), position.occupied());
        Self {
            mine,
            occupied,
            my_threats: bits::threats(mine, occupied),
            their_threats: bits::threats(mine ^ occupied, occupied),
            discs: position.disc_count().cast_signed(),
        }
    }
}

impl Node {
    #[inline]
    pub fn play(&self, cell: Bits) -> Self {
        let occupied = self.occupied | cell;
        Self {
            mine: self.theirs(),
            occupied,
            my_threats: self.their_threats & !cell,
            their_threats: bits::threats(self.mine | cell, occupied),
            discs: self.discs + 1,
        }
    }

    pub const fn theirs(&self) -> Bits {
        self.mine ^ self.occupied
    }

    pub const fn playable(&self) -> Bits {
        bits::playable(self.occupied)
    }

    pub const fn first_to_move(&self) -> bool {
        self.discs & 1 == 0
    }

    pub const fn can_win_now(&self) -> bool {
        self.my_threats & self.playable() != 0
    }

    /// The moves after which the opponent cannot win at once.
    #[inline]
    pub const fn safe_moves(&self) -> Bits {
        let playable = self.playable();
        let must_block = playable & self.their_threats;
        let allowed = match must_block {
            0 => playable,
            _ if bits::several(must_block) => 0,
            _ => must_block,
        };
        allowed & !(self.their_threats >> 1)
    }

    /// What the threats and the number of discs alone allow, given that I cannot win now.
    #[inline]
    pub const fn plain_bounds(&self) -> Bounds {
        if self.safe_moves() == 0 {
            Bounds::exactly(-win_with(self.discs + 2))
        } else if self.discs >= 40 {
            Bounds::exactly(0)
        } else {
            Bounds { lower: -win_with(self.discs + 4), upper: win_with(self.discs + 3) }
        }
    }

    /// 56 bits that only this position and its mirror image have.
    #[inline]
    pub fn key(&self) -> u64 {
        // In each column: my discs, and a mark on top of the pile.
        let key = self.mine + self.occupied + bits::BOTTOM_ROW;
        key.min(bits::mirrored(key))
    }
}
