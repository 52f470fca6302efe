//! Remembers the bounds proved for positions, which the search meets again by other move orders.

use super::node::Node;
use super::score::Bounds;

/// Two tiers, split by the number of discs. Late positions are many and cheap to solve again, so
/// theirs is small enough to stay in the processor's cache. Early ones are worth a trip to memory.
pub struct Table {
    early: Tier,
    late: Tier,
    /// The most discs that an early position has.
    early_discs: i32,
}

impl Table {
    /// An empty table, whose two tiers take 8 MB and 512 KB.
    pub fn new() -> Self {
        Self::with_early_tier(19, 20)
    }

    /// The early tier gets `2^index_bits` buckets of 16 bytes.
    pub fn with_early_tier(index_bits: u32, early_discs: i32) -> Self {
        Self { early: Tier::new(index_bits), late: Tier::new(15), early_discs }
    }

    pub fn clear(&mut self) {
        self.early.buckets.fill([0; 2]);
        self.late.buckets.fill([0; 2]);
    }

    #[inline]
    pub fn bounds(&self, node: &Node) -> Bounds {
        let tier = if node.discs <= self.early_discs { &self.early } else { &self.late };
        let (index, tag) = tier.locate(node);
        let [costly, recent] = tier.buckets[index];
        let if_tagged = |entry: u64| if has_tag(entry, tag) { entry } else { 0 };
        unpack(if has_tag(costly, tag) { costly } else { if_tagged(recent) })
    }

    /// `nodes` is what the bounds cost to prove.
    #[inline]
    pub fn store(&mut self, node: &Node, bounds: Bounds, nodes: u64) {
        let tier = if node.discs <= self.early_discs { &mut self.early } else { &mut self.late };
        let (index, tag) = tier.locate(node);
        let entry = tag | pack(bounds, nodes);
        let [costly, recent] = &mut tier.buckets[index];
        if has_tag(*costly, tag) {
            *costly = entry;
        } else if cost(entry) >= cost(*costly) {
            *recent = std::mem::replace(costly, entry);
        } else {
            *recent = entry;
        }
    }
}

/// Each bucket keeps the costliest entry that has come its way, and the most recent of the rest.
struct Tier {
    buckets: Vec<[u64; 2]>,
    index_bits: u32,
}

// An entry is 44 bits of tag, then 8 of cost, 6 of upper bound and 6 of lower bound.
const TAG_SHIFT: u32 = 20;
const COST_SHIFT: u32 = 12;
const UPPER_SHIFT: u32 = 6;
/// The tag leaves out this many of the hash's 56 bits, so the index must cover them.
const UNTAGGED_BITS: u32 = 12;
/// Bounds are kept as their distance from this, so that an entry of zeros claims nothing.
const WIDEST: i32 = 31;

impl Tier {
    fn new(index_bits: u32) -> Self {
        assert!(index_bits >= UNTAGGED_BITS);
        Self { buckets: vec![[0; 2]; 1 << index_bits], index_bits }
    }

    /// The bucket and the tag. Multiplying by an odd number loses nothing, so the two together
    /// hold the whole key and a hit is never wrong.
    #[expect(clippy::cast_possible_truncation, reason = "the index fits the buckets")]
    #[inline]
    fn locate(&self, node: &Node) -> (usize, u64) {
        let hash = (node.key() << 8).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((hash >> (64 - self.index_bits)) as usize, hash << UNTAGGED_BITS)
    }
}

const fn has_tag(entry: u64, tag: u64) -> bool {
    (entry ^ tag) >> TAG_SHIFT == 0
}

const fn cost(entry: u64) -> u64 {
    entry >> COST_SHIFT & 0xFF
}

fn pack(bounds: Bounds, nodes: u64) -> u64 {
    let cost = (nodes | 1).ilog2();
    let upper = (WIDEST - bounds.upper).cast_unsigned();
    let lower = (WIDEST + bounds.lower).cast_unsigned();
    u64::from(cost << COST_SHIFT | upper << UPPER_SHIFT | lower)
}

const fn unpack(entry: u64) -> Bounds {
    Bounds {
        lower: (entry & 63) as i32 - WIDEST,
        upper: WIDEST - (entry >> UPPER_SHIFT & 63) as i32,
    }
}
