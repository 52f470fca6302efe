use std::fmt;

use super::bits::Bits;

/// One of the seven columns, numbered 1 to 7 from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// Every column, left to right.
    pub const ALL: [Self; 7] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The column with this number, if it is from 1 to 7.
    pub fn new(number: impl TryInto<u8>) -> Option<Self> {
        let number = number.try_into().ok()?;
        (1..=7).contains(&number).then_some(Self(number))
    }

    /// The column's number, from 1 to 7.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The column's place in an array, from 0 to 6.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// How many columns it is from the middle one.
    pub(crate) const fn off_centre(self) -> u8 {
        self.0.abs_diff(4)
    }

    pub(crate) const fn bits(self) -> Bits {
        0b11_1111 << (8 * self.index())
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
