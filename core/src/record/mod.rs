//! Games in progress, the games that have counted, and the statistics derived from those.
//!
//! A [`CurrentGame`] yields one [`CountedGame`] in its life. The [`Record`] folds those into [`Stats`].

mod counted;
mod current;
mod stats;

use std::collections::{BTreeMap, HashSet};
use std::time::{SystemTime, UNIX_EPOCH};

pub use counted::{CountedGame, Ending, GameId};
pub use current::{CurrentGame, Progress};
pub use stats::Stats;

use crate::players::Opponent;

/// The statistics of all counted games. None are saved, so they cannot drift from the games.
#[derive(Debug, Default)]
pub struct Record {
    ids: HashSet<GameId>,
    stats: BTreeMap<Opponent, Stats>,
    latest_time: u64,
}

impl Record {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a CountedGame>) -> Self {
        let mut games: Vec<_> = games.into_iter().collect();
        games.sort_by_key(|game| (game.time, game.id));
        let mut record = Self::default();
        for game in games {
            record.add(game);
        }
        record
    }

    /// Counts a game that is later than all the others, unless it has been counted.
    pub fn add(&mut self, game: &CountedGame) {
        if self.ids.insert(game.id) {
            self.stats.entry(game.level).or_default().add(game);
            self.latest_time = game.time;
        }
    }

    pub fn has(&self, id: GameId) -> bool {
        self.ids.contains(&id)
    }

    pub fn stats(&self, opponent: Opponent) -> Stats {
        self.stats.get(&opponent).copied().unwrap_or_default()
    }

    /// The time for a game that ends now. It is later than every other even if the clock has gone
    /// back, as an offline tablet's does, because streaks depend on the order.
    pub fn next_time(&self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        u64::try_from(now.as_millis()).unwrap_or(u64::MAX).max(self.latest_time.saturating_add(1))
    }
}
