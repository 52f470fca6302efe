use super::index::{self, MAX_DISCS};
use super::{BLOCK_SIZE, GAP, SCORE_OFFSET, block, decode};
use crate::board::Position;
use crate::engine::node::Node;
use crate::engine::table::Table;
use crate::engine::{Cancel, Score, Solver};

/// An opening book being written. It is a valid book at every stage, since a gap only means a search.
pub struct BookDraft {
    places: Vec<u8>,
}

impl Default for BookDraft {
    fn default() -> Self {
        Self { places: vec![GAP; index::first_place(MAX_DISCS + 1)] }
    }
}

impl BookDraft {
    /// Reads a book's file, or gives `None` if it is not one.
    pub fn from_file(file: &[u8]) -> Option<Self> {
        let size = index::first_place(MAX_DISCS + 1);
        let blocks = (0..size.div_ceil(BLOCK_SIZE)).map(|number| block(file, number));
        let places = blocks.collect::<Option<Vec<_>>>()?.concat();
        (places.len() == size).then_some(Self { places })
    }

    /// The bytes of the book's file.
    #[expect(clippy::missing_panics_doc, reason = "the book is far below 4 GB")]
    pub fn to_file(&self) -> Vec<u8> {
        let blocks: Vec<_> = (self.places.chunks(BLOCK_SIZE))
            .map(|block| miniz_oxide::deflate::compress_to_vec(block, 10))
            .collect();
        let mut offset = size_of::<u32>() * (blocks.len() + 1);
        let mut file = Vec::new();
        for size in blocks.iter().map(Vec::len).chain([0]) {
            file.extend(u32::try_from(offset).expect("a small file").to_le_bytes());
            offset += size;
        }
        file.extend(blocks.concat());
        file
    }

    /// A solver for filling the book, with a table of up to this many megabytes.
    pub fn solver(megabytes: u32) -> Solver {
        Solver::with_table(Table::with_early_tier(megabytes.max(1).ilog2() + 16, 22))
    }

    /// Every position that belongs in the book, once for each pair of mirror images.
    ///
    /// Each comes after those that follow from it, and near its relatives, which share much of
    /// their search with it.
    pub fn positions() -> Vec<Position> {
        fn visit(position: Position, seen: &mut [bool], found: &mut Vec<Position>) {
            let Some(place) = index::place(position) else { return };
            if std::mem::replace(&mut seen[place], true) || position.outcome().is_some() {
                return;
            }
            for (_, next) in position.successors() {
                visit(next, seen, found);
            }
            if !Node::from(position).can_win_now() {
                found.push(position);
            }
        }
        let mut found = Vec::new();
        let mut seen = vec![false; index::first_place(MAX_DISCS + 1)];
        visit(Position::default(), &mut seen, &mut found);
        found
    }

    /// The score entered for `position`.
    pub fn score(&self, position: Position) -> Option<Score> {
        decode(self.places[index::place(position)?])
    }

    /// Works out the score of `position` and enters it.
    ///
    /// # Panics
    /// If the position has too many discs for the book.
    pub fn fill(&mut self, position: Position, solver: &mut Solver) {
        let place = index::place(position).expect("a position that belongs in the book");
        let mut solve = |position| solver.score(position, &Cancel::default()).expect("no cancel");
        let score = if position.disc_count() == MAX_DISCS {
            solve(position)
        } else {
            (position.successors())
                .map(|(_, next)| -self.score(next).unwrap_or_else(|| solve(next)))
                .fold(Score::MIN, Score::max)
        };
        self.places[place] = u8::try_from(score + SCORE_OFFSET).expect("a score within 21 of 0");
    }
}
