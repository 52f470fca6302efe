use super::{Colour, Level};

/// Who plays one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Someone at this device.
    Person,
    Computer(Level),
}

impl Seat {
    /// How many moves ahead it can be counted on to see a four of its own.
    pub const fn sight(self) -> u32 {
        match self {
            Self::Computer(Level::Easy) => 1,
            Self::Person | Self::Computer(Level::Normal) => 2,
            Self::Computer(Level::Hard | Level::Perfect) => 3,
        }
    }
}

/// Who plays each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    red: Seat,
    yellow: Seat,
}

impl Seats {
    pub const TWO_PEOPLE: Self = Self { red: Seat::Person, yellow: Seat::Person };

    /// On each device, "you" are red.
    pub const fn against(level: Level) -> Self {
        Self { red: Seat::Person, yellow: Seat::Computer(level) }
    }

    pub const fn of(self, colour: Colour) -> Seat {
        match colour {
            Colour::Red => self.red,
            Colour::Yellow => self.yellow,
        }
    }

    pub const fn is_computer(self, colour: Colour) -> bool {
        match self.of(colour) {
            Seat::Person => false,
            Seat::Computer(_) => true,
        }
    }

    /// The colour that words call "you": that of the only person at this device.
    pub const fn you(self) -> Option<Colour> {
        match (self.red, self.yellow) {
            (Seat::Person, Seat::Computer(_)) => Some(Colour::Red),
            (Seat::Computer(_), Seat::Person) => Some(Colour::Yellow),
            (Seat::Person, Seat::Person) | (Seat::Computer(_), Seat::Computer(_)) => None,
        }
    }
}
