use super::{Colour, ColouredGame};
use crate::board::bits::{self, Bits};
use crate::board::{Cell, Column, IllegalMove, Impossible, game_leading_to};

/// Discs of either colour, dropped in any order: a copy of a real board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout(Vec<(Cell, Colour)>);

impl Layout {
    pub fn of(board: &ColouredGame) -> Self {
        Self(
            board
                .game
                .cells()
                .enumerate()
                .map(|(discs, cell)| (cell, board.colour_after(discs)))
                .collect(),
        )
    }

    /// In the order that they were put in.
    pub fn discs(&self) -> &[(Cell, Colour)] {
        &self.0
    }

    pub fn count(&self, colour: Colour) -> u32 {
        self.bits(colour).count_ones()
    }

    /// Says where the disc comes to rest.
    pub fn put(&mut self, column: Column, colour: Colour) -> Result<Cell, IllegalMove> {
        let playable = bits::playable(self.bits(colour) | self.bits(!colour));
        let cell =
            Cell::all_in(playable & column.bits()).next().ok_or(IllegalMove::ColumnFull(column))?;
        self.0.push((cell, colour));
        Ok(cell)
    }

    pub fn take_back(&mut self) -> Option<(Cell, Colour)> {
        self.0.pop()
    }

    /// A game that leads here. Where it could be either colour's turn, it is `next`'s.
    pub fn game(&self, next: Colour) -> Result<ColouredGame, Impossible> {
        let with_next = |next: Colour| {
            let game = game_leading_to(self.bits(next), self.bits(!next))?;
            Ok(ColouredGame { starter: next.of(game.position().to_move()), game })
        };
        with_next(next).or_else(|first| {
            with_next(!next)
                .map_err(|second| if first == Impossible::Uneven { second } else { first })
        })
    }

    /// Whether `board` has these discs and no others.
    pub fn is_on(&self, board: &ColouredGame) -> bool {
        let position = board.game.position();
        [Colour::Red, Colour::Yellow]
            .into_iter()
            .all(|colour| position.discs(board.side_of(colour)) == self.bits(colour))
    }

    fn bits(&self, colour: Colour) -> Bits {
        self.0.iter().filter(|disc| disc.1 == colour).fold(0, |all, disc| all | disc.0.bit())
    }
}
