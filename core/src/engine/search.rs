//! The exact search. It answers one question: does this position score at least the target?
//!
//! Every node here is one in which the side to move cannot win at once. Playing only safe moves
//! keeps that true.

use super::cancel::{Cancel, Cancelled};
use super::follow_up;
use super::node::Node;
use super::ordering::{self, Queue};
use super::score::{Bounds, Score};
use super::table::Table;
use crate::board::bits::{self, Bits};

pub struct Search<'a> {
    pub table: &'a mut Table,
    pub nodes: &'a mut u64,
    /// The count of nodes at which to stop, as if cancelled.
    pub node_limit: u64,
    pub cancel: &'a Cancel,
}

impl Search<'_> {
    /// Bounds on the score of `node` that settle whether it reaches `target`.
    pub fn test(&mut self, node: &Node, target: Score) -> Result<Bounds, Cancelled> {
        let known = bounds_at_a_glance(node).and(self.table.bounds(node));
        if known.settle(target) { Ok(known) } else { self.expand(node, known, target) }
    }

    /// Narrows `known`, which leaves the target open, by trying the moves.
    fn expand(&mut self, node: &Node, known: Bounds, target: Score) -> Result<Bounds, Cancelled> {
        // Step 1. Stop if asked. The error passes every store below, so no guess reaches the table.
        self.cancel.check()?;
        let nodes_before = *self.nodes;
        if nodes_before >= self.node_limit {
            return Err(Cancelled);
        }
        *self.nodes += 1;

        // Step 2. Ask the table about every move at once, so that the waits for memory overlap.
        let moves = node.safe_moves();
        let mut replies = [Bounds::default(); 8];
        for cell in bits::each(moves) {
            replies[slot_of(cell)] = self.table.bounds(&node.play(cell));
        }

        // Step 3. Glance at every move before searching any: one that is known to reach the target
        // ends the matter, and one that is known to miss it needs no search.
        let mut best_miss = known.lower;
        let mut threats = [0; 8];
        let mut queue = Queue::default();
        for cell in bits::each(moves) {
            let (slot, child) = (slot_of(cell), node.play(cell));
            replies[slot] = replies[slot].and(bounds_at_a_glance(&child));
            let mine = replies[slot].for_opponent();
            if mine.lower >= target {
                return Ok(Bounds { lower: mine.lower, ..known });
            } else if mine.upper < target {
                best_miss = best_miss.max(mine.upper);
            } else {
                threats[slot] = child.their_threats;
                queue.push(cell, ordering::promise(node, cell, &child));
            }
        }

        // Step 4. Search the rest, most promising first, until one reaches the target.
        let mut reached = None;
        for cell in queue {
            let slot = slot_of(cell);
            let child = Node { their_threats: threats[slot], ..node.play(cell) };
            let mine = self.expand(&child, replies[slot], 1 - target)?.for_opponent();
            if mine.lower >= target {
                reached = Some(mine.lower);
                break;
            }
            best_miss = best_miss.max(mine.upper);
        }

        // Step 5. Remember what was proved.
        let proved = match reached {
            Some(lower) => Bounds { lower, ..known },
            None => Bounds { upper: best_miss, ..known },
        };
        self.table.store(node, proved, *self.nodes - nodes_before);
        Ok(proved)
    }
}

/// What can be said of a score without trying a move.
#[expect(clippy::inline_always, reason = "measured: the search spends most of its time here")]
#[inline(always)]
fn bounds_at_a_glance(node: &Node) -> Bounds {
    let plain = node.plain_bounds();
    let upper = follow_up::limit(node).map_or(plain.upper, |limit| limit.min(plain.upper));
    Bounds { upper, ..plain }
}

/// A place in an array for each column. Eight of them, so that no index needs checking.
const fn slot_of(cell: Bits) -> usize {
    cell.trailing_zeros() as usize / 8 % 8
}
