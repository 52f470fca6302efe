//! The game once more, as simply as it can be written, to check the coach by. It uses nothing of the core.

/// The columns, each from the bottom. A disc is 0 if it is the starter's, and else 1.
#[derive(Clone, Default)]
pub struct Grid([Vec<usize>; 7]);

/// A column and a row, both from 1.
pub type Hole = (i32, i32);

impl Grid {
    pub fn of(moves: &str) -> Self {
        moves.bytes().fold(Self::default(), |grid, digit| grid.after((digit - b'0').into()))
    }

    pub fn mover(&self) -> usize {
        self.0.iter().map(Vec::len).sum::<usize>() % 2
    }

    pub fn at(&self, (column, row): Hole) -> Option<usize> {
        self.0.get(usize::try_from(column - 1).ok()?)?.get(usize::try_from(row - 1).ok()?).copied()
    }

    pub fn landing(&self, column: i32) -> Option<Hole> {
        (1..=6).map(|row| (column, row)).find(|&hole| self.at(hole).is_none())
    }

    pub fn open(&self) -> Vec<i32> {
        (1..=7).filter(|&column| self.landing(column).is_some()).collect()
    }

    pub fn after(&self, column: i32) -> Self {
        assert!(self.landing(column).is_some(), "column {column} is full");
        let mut next = self.clone();
        next.0[usize::try_from(column - 1).unwrap()].push(self.mover());
        next
    }

    /// Whether `hole` is empty, and a disc of `side` in it would make four.
    pub fn is_threat(&self, hole @ (column, row): Hole, side: usize) -> bool {
        let run = |x: i32, y: i32| {
            (1..4)
                .take_while(|step| self.at((column + step * x, row + step * y)) == Some(side))
                .count()
        };
        self.at(hole).is_none()
            && [(1, 0), (0, 1), (1, 1), (1, -1)]
                .into_iter()
                .any(|(x, y)| run(x, y) + run(-x, -y) >= 3)
    }

    /// The columns in which `side` would make four now.
    pub fn fours(&self, side: usize) -> Vec<i32> {
        (1..=7)
            .filter(|&column| self.landing(column).is_some_and(|hole| self.is_threat(hole, side)))
            .collect()
    }

    /// Whether playing `column` makes four within `moves`, this one included, against any defence.
    pub fn forces(&self, column: i32, moves: usize) -> bool {
        if self.fours(self.mover()).contains(&column) {
            return true;
        }
        let next = self.after(column);
        moves > 1
            && !next.open().is_empty()
            && next.fours(next.mover()).is_empty()
            && next.open().into_iter().all(|reply| next.after(reply).wins_within(moves - 1))
    }

    pub fn wins_within(&self, moves: usize) -> bool {
        !self.fours(self.mover()).is_empty()
            || moves > 1 && self.open().into_iter().any(|column| self.forces(column, moves))
    }

    /// How many moves the mover needs to force a four, if three are enough.
    pub fn quickest(&self) -> Option<usize> {
        (1..=3).find(|&moves| self.wins_within(moves))
    }

    pub fn is_escape(&self, column: i32) -> bool {
        self.fours(self.mover()).contains(&column) || !self.after(column).wins_within(3)
    }

    pub fn escapes(&self) -> Vec<i32> {
        self.open().into_iter().filter(|&column| self.is_escape(column)).collect()
    }
}

pub fn column_at(moves: &str, discs: usize) -> i32 {
    (moves.as_bytes()[discs] - b'0').into()
}
