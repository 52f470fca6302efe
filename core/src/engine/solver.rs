use super::book;
use super::cancel::{Cancel, Cancelled};
use super::node::Node;
use super::score::{Bounds, Score, win_with};
use super::search::Search;
use super::table::Table;
use crate::board::{Column, Outcome, Position};

/// Finds exact scores, in one thread and 8.5 MB. What it learns from one position speeds up the next.
///
/// ```
/// use four_core::{Cancel, Game, Solver};
///
/// // The first player makes an open three, and wins with their fourth disc: 22 - 4.
/// let game: Game = "4455".parse()?;
/// assert_eq!(Solver::new().score(game.position(), &Cancel::default())?, 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    table: Table,
    nodes: u64,
    node_limit: u64,
    uses_book: bool,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver that looks up the opening in its book.
    pub fn new() -> Self {
        Self { uses_book: true, ..Self::without_book() }
    }

    /// A solver that searches everything. The first few discs then take many seconds.
    pub fn without_book() -> Self {
        Self::with_table(Table::new())
    }

    pub(super) const fn with_table(table: Table) -> Self {
        Self { table, nodes: 0, node_limit: u64::MAX, uses_book: false }
    }

    /// Forgets everything learned, and counts nodes from zero again.
    pub fn reset(&mut self) {
        self.table.clear();
        self.nodes = 0;
    }

    /// How many positions have had their moves tried since the last reset.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Has searches stop, as if cancelled, once they have tried this many more positions.
    pub(super) const fn allow(&mut self, nodes: u64) {
        self.node_limit = self.nodes.saturating_add(nodes);
    }

    /// The exact score for the side to move, who in a game that has been won is the loser.
    ///
    /// # Errors
    /// If `cancel` is set before the answer is found.
    pub fn score(&mut self, position: Position, cancel: &Cancel) -> Result<Score, Cancelled> {
        if let Some(score) = self.score_without_search(position) {
            return Ok(score);
        }
        let node = Node::from(position);
        let mut search = self.search(cancel);
        let mut bounds = node.plain_bounds();
        while bounds.lower < bounds.upper {
            bounds = bounds.and(search.test(&node, next_target(bounds))?);
        }
        Ok(bounds.lower)
    }

    /// What the side to move scores by playing each column, or `None` where that is illegal.
    ///
    /// # Errors
    /// If `cancel` is set before the answer is found.
    pub fn column_scores(
        &mut self,
        position: Position,
        cancel: &Cancel,
    ) -> Result<[Option<Score>; 7], Cancelled> {
        let mut scores = [None; 7];
        for (column, next) in position.successors() {
            scores[column.index()] = Some(-self.score(next, cancel)?);
        }
        Ok(scores)
    }

    /// Whether the score is `target` or more, which is quicker to find than the score.
    pub(crate) fn reaches(
        &mut self,
        position: Position,
        target: Score,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        let least = match self.score_without_search(position) {
            Some(score) => score,
            None => self.search(cancel).test(&position.into(), target)?.lower,
        };
        Ok(least >= target)
    }

    /// The first of `columns`, which are all the legal moves, that has the best exact score.
    pub(crate) fn first_best(
        &mut self,
        position: Position,
        columns: &[Column],
        cancel: &Cancel,
    ) -> Result<Option<Column>, Cancelled> {
        let Some((&last, others)) = columns.split_last() else { return Ok(None) };
        let best = self.score(position, cancel)?;
        for &column in others {
            let Ok(next) = position.play(column) else { continue };
            // No column beats the position's own score, so one test of each is enough.
            if !self.reaches(next, 1 - best, cancel)? {
                return Ok(Some(column));
            }
        }
        Ok(Some(last))
    }

    fn score_without_search(&self, position: Position) -> Option<Score> {
        let node = Node::from(position);
        match position.outcome() {
            Some(Outcome::Win(_)) => Some(-win_with(node.discs)),
            Some(Outcome::Draw) => Some(0),
            None if node.can_win_now() => Some(win_with(node.discs + 1)),
            None if self.uses_book => book::score(position),
            None => None,
        }
    }

    const fn search<'a>(&'a mut self, cancel: &'a Cancel) -> Search<'a> {
        Search {
            table: &mut self.table,
            nodes: &mut self.nodes,
            node_limit: self.node_limit,
            cancel,
        }
    }
}

/// The score to test for next.
///
/// A quick win or loss is cheap to test for, because the search cannot go deep, so those come
/// first. Failing that, the score is most likely near a draw, and the tests work outwards from it.
fn next_target(Bounds { lower, upper }: Bounds) -> Score {
    const QUICK: Score = 8;
    if upper > QUICK && lower < upper / 2 {
        upper / 2 + 1
    } else if lower < -QUICK && upper > lower / 2 {
        lower / 2 + 1
    } else {
        1.clamp(lower + 1, upper)
    }
}
