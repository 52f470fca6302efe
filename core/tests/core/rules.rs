use std::collections::{BTreeSet, HashSet};

use four_core::{Cell, Column, Game, IllegalMove, Outcome, ParseGameError, Position, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use crate::support::{DRAW, position};

type Place = (i32, i32);

fn lines() -> Vec<[Place; 4]> {
    let starts = (1..=7).flat_map(|column| (1..=6).map(move |row| (column, row)));
    starts
        .flat_map(|(column, row)| {
            [(1, 0), (0, 1), (1, 1), (1, -1)]
                .map(|(across, up)| [0, 1, 2, 3].map(|n| (column + n * across, row + n * up)))
        })
        .filter(|line| {
            line.iter().all(|(column, row)| (1..=7).contains(column) && (1..=6).contains(row))
        })
        .collect()
}

fn place(cell: Cell) -> Place {
    (cell.column().number().into(), cell.row().into())
}

fn glowing(position: Position) -> BTreeSet<Place> {
    position.winning_cells().map(place).collect()
}

/// The rules again, as plainly as they can be written.
#[derive(Default)]
struct Grid([Vec<Side>; 7]);

impl Grid {
    fn at(&self, (column, row): Place) -> Option<Side> {
        self.0[usize::try_from(column - 1).unwrap()].get(usize::try_from(row - 1).unwrap()).copied()
    }

    fn glowing(&self) -> BTreeSet<Place> {
        let is_four = |line: &[Place; 4]| {
            line.iter().all(|&p| self.at(p).is_some() && self.at(p) == self.at(line[0]))
        };
        lines().into_iter().filter(is_four).flatten().collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.glowing().first() {
            Some(&place) => self.at(place).map(Outcome::Win),
            None => self.0.iter().all(|pile| pile.len() == 6).then_some(Outcome::Draw),
        }
    }

    fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let side = [Side::First, Side::Second][self.0.iter().flatten().count() % 2];
        let pile = &mut self.0[usize::from(column.number()) - 1];
        if pile.len() == 6 {
            return Err(IllegalMove::ColumnFull(column));
        }
        pile.push(side);
        Ok(())
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn bitboards_agree_with_a_plain_grid(numbers in prop::collection::vec(1..=7, 0..80), avoid_wins: bool) {
        let (mut game, mut grid) = (Game::default(), Grid::default());
        for column in numbers.into_iter().map(|number| Column::new(number).unwrap()) {
            // Half the games go on long enough to fill columns and reach the top rows.
            if avoid_wins && game.moves().len() < 34 && game.position().play(column).is_ok_and(|next| next.outcome().is_some()) {
                continue;
            }
            prop_assert_eq!(game.play(column), grid.play(column));
            let position = game.position();
            prop_assert_eq!(position.outcome(), grid.outcome());
            prop_assert_eq!(glowing(position), grid.glowing());
            prop_assert!(Cell::all().all(|cell| position.disc_at(cell) == grid.at(place(cell))));
        }
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }
}

/// The counts are OEIS A212693.
#[test]
fn the_numbers_of_positions_match_the_published_ones() {
    let mut positions = HashSet::from([Position::default()]);
    for count in [7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275, 558_186] {
        positions =
            positions.into_iter().flat_map(Position::successors).map(|(_, next)| next).collect();
        assert_eq!(positions.len(), count);
    }
}

#[test]
fn each_of_the_69_lines_wins_for_either_side() {
    assert_eq!(lines().len(), 69);
    let mut unseen: HashSet<_> =
        lines().into_iter().flat_map(|line| [(line, Side::First), (line, Side::Second)]).collect();
    let mut rng = StdRng::seed_from_u64(69);
    for _ in 0..20_000 {
        // Notes every win on offer, and plays on without taking one.
        let mut position = Position::default();
        loop {
            for (_, next) in
                position.successors().filter(|(_, next)| next.winning_cells().count() == 4)
            {
                assert_eq!(next.outcome(), Some(Outcome::Win(position.to_move())));
                let mut line: [Place; 4] = Vec::from_iter(glowing(next)).try_into().unwrap();
                line.sort_unstable();
                unseen.remove(&(line, position.to_move()));
            }
            match position
                .successors()
                .filter(|(_, next)| next.outcome().is_none())
                .choose(&mut rng)
            {
                Some((_, next)) => position = next,
                None => break,
            }
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("never won: {unseen:?}");
}

#[test]
fn the_last_disc_can_win_with_two_lines() {
    let end = position("532737417764552611644572644172266233353115");
    assert_eq!((end.outcome(), glowing(end).len()), (Some(Outcome::Win(Side::Second)), 7));
}

#[test]
fn a_full_board_with_no_line_is_a_draw_and_not_before() {
    assert_eq!(position(DRAW).outcome(), Some(Outcome::Draw));
    assert_eq!(position(&DRAW[..41]).outcome(), None);
}

#[test]
fn lines_at_the_right_edge_win() {
    for moves in ["7171717", "76654554344"] {
        assert_eq!(position(moves).outcome(), Some(Outcome::Win(Side::First)), "{moves}");
    }
}

#[test]
fn text_that_is_not_a_game_says_why() {
    let full = IllegalMove::ColumnFull(Column::new(4).unwrap());
    assert_eq!("4444444".parse::<Game>(), Err(ParseGameError::Illegal(7, full)));
    assert_eq!("12121212".parse::<Game>(), Err(ParseGameError::Illegal(8, IllegalMove::GameOver)));
    for symbol in ['0', '8', 'x', ' ', '٤'] {
        assert_eq!(format!("4{symbol}").parse::<Game>(), Err(ParseGameError::NotAColumn(symbol)));
    }
}
