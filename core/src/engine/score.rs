/// What perfect play brings the side to move.
///
/// 0 is a draw. A win is 22 minus the number of discs that the winner has played by the end, so a
/// quicker win scores more. A loss is the negative of the opponent's win.
pub type Score = i32;

/// The score of a win made with the disc at this place in the game, counted from 1.
pub const fn win_with(disc: i32) -> Score {
    (44 - disc) >> 1
}

/// What is known of a score: it is in `lower..=upper`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub lower: Score,
    pub upper: Score,
}

impl Bounds {
    pub const fn exactly(score: Score) -> Self {
        Self { lower: score, upper: score }
    }

    pub const fn for_opponent(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// Whether the bounds already tell if the score reaches `target`.
    pub const fn settle(self, target: Score) -> bool {
        self.lower >= target || self.upper < target
    }
}
