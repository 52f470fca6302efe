//! Bounds a score without a search, by asking what happens if the opponent only ever follows up.
//!
//! Following up is answering each disc with one on top of it. That shares out the empty cells in
//! advance: the mover gets the odd rows and the follower the even ones. Columns with an odd number
//! of empty cells go in pairs, where a disc in one is answered in the other, so the mover may get
//! any cell that is playable now. If the mover's share holds no four, the mover cannot win.

use super::node::Node;
use super::score::Score;
use crate::board::bits::{self, BOARD, Bits, EVEN_ROWS, ODD_ROWS};

/// The most that the side to move can score, if following up shows a limit.
#[inline]
pub fn limit(node: &Node) -> Option<Score> {
    if node.first_to_move() {
        return limit_with(node, EVEN_ROWS);
    }
    // With an odd number of cells left, one column has no partner. The follower needs a threat
    // in an odd row there, to win before that column runs out, and takes its odd rows instead.
    let odd_threats = node.their_threats & ODD_ROWS & !node.playable();
    bits::each(odd_threats & !bits::above(odd_threats))
        .find_map(|threat| limit_with(node, EVEN_ROWS ^ bits::column_of(threat)))
}

#[expect(clippy::inline_always, reason = "measured: the search calls this for every move")]
#[inline(always)]
fn limit_with(node: &Node, followers_rows: Bits) -> Option<Score> {
    let empty = BOARD & !node.occupied;
    let followers = empty & followers_rows & !node.playable();
    // The game ends when the follower reaches a threat, so nothing above one is ever played.
    let wins = node.their_threats & followers;
    let unreached = bits::above(wins);
    if bits::has_four(node.mine | empty & !followers & !unreached) {
        None
    } else if wins != 0 {
        Some(-1 - unreached.count_ones().cast_signed() / 2)
    } else if bits::has_four(node.theirs() | followers) {
        Some(-1)
    } else {
        Some(0)
    }
}
