use std::ops::BitOr;

use serde::{Deserialize, Serialize};

/// Which moves of a game had a hint, so that the review gives no praise for them.
/// Bit `n` is the move made with `n` discs down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hints(u64);

impl Hints {
    pub const NONE: Self = Self(0);
    const ALL: Self = Self((1 << 42) - 1);

    pub const fn at(discs: usize) -> Self {
        Self(1 << discs & Self::ALL.0)
    }

    /// That move and all later ones.
    pub const fn from_then_on(discs: usize) -> Self {
        Self(Self::ALL.0 << discs & Self::ALL.0)
    }

    /// From a file, where a game that is hinted without saying at which moves is hinted at all.
    pub fn read(hinted: bool, moves: Option<Self>) -> Self {
        if hinted { moves.filter(|moves| moves.any()).unwrap_or(Self::ALL) } else { Self::NONE }
    }

    /// The two fields that `read` takes.
    pub fn written(self) -> (bool, Option<Self>) {
        (self.any(), (self.any() && self != Self::ALL).then_some(self))
    }

    pub const fn any(self) -> bool {
        self.0 != 0
    }

    pub const fn has(self, discs: usize) -> bool {
        self.0 & Self::at(discs).0 != 0
    }
}

impl BitOr for Hints {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
