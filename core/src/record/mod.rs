//! Games in progress, the games that have counted, and the statistics derived from those.
//!
//! A [`CurrentGame`] yields one [`CountedGame`] in its life. The [`Record`] folds those into [`Stats`].

mod counted;
mod current;
mod stats;

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use counted::LATEST_TIME;
pub use counted::{CountedGame, Ending, GameId};
pub use current::{CurrentGame, Progress};
pub use stats::Stats;

use crate::players::Opponent;

/// Every counted game, and their statistics. None of those are saved, so they cannot drift.
#[derive(Debug, Default)]
pub struct Record {
    /// Oldest first.
    games: Vec<CountedGame>,
    stats: BTreeMap<Opponent, Stats>,
    endings: BTreeMap<Opponent, Vec<Ending>>,
}

impl Record {
    /// The same games in any order, and however often, give the same record.
    pub fn of(mut games: Vec<CountedGame>) -> Self {
        games.sort_unstable_by(|one, other| {
            one.identity().cmp(&other.identity()).then_with(|| one.order().cmp(&other.order()))
        });
        games.dedup_by(|later, earliest| later.identity() == earliest.identity());
        put_in_order(&mut games);
        let mut record = Self::default();
        for game in &games {
            record.count(game);
        }
        Self { games, ..record }
    }

    /// Counts a game that has just ended.
    pub fn add(&mut self, game: CountedGame) {
        if self.games.last().is_none_or(|last| last.time < game.time) {
            self.count(&game);
            self.games.push(game);
        } else {
            self.merge(vec![game]);
        }
    }

    /// Takes in another device's games. Returns those that have to be saved: the new ones, and
    /// earlier entries for old ones.
    pub fn merge(&mut self, mut games: Vec<CountedGame>) -> Vec<CountedGame> {
        put_in_order(&mut games);
        games.dedup();
        games.retain(|game| !self.contains(game));
        if !games.is_empty() {
            self.games.extend_from_slice(&games);
            *self = Self::of(std::mem::take(&mut self.games));
            games.retain(|game| self.contains(game));
        }
        games
    }

    fn count(&mut self, game: &CountedGame) {
        self.stats.entry(game.level).or_default().add(game);
        self.endings.entry(game.level).or_default().push(game.ending);
    }

    fn contains(&self, game: &CountedGame) -> bool {
        self.games.binary_search_by(|own| own.order().cmp(&game.order())).is_ok()
    }

    pub fn games(&self) -> &[CountedGame] {
        &self.games
    }

    /// Each way in which the game with this id has ended.
    pub fn results_of(&self, id: GameId) -> impl Iterator<Item = &CountedGame> {
        self.games.iter().filter(move |game| game.id == id)
    }

    pub fn stats(&self, opponent: Opponent) -> Stats {
        self.stats.get(&opponent).copied().unwrap_or_default()
    }

    /// How the last few games against `opponent` ended, oldest first.
    pub fn recent(&self, opponent: Opponent, count: usize) -> &[Ending] {
        let endings = self.endings.get(&opponent).map_or(&[][..], Vec::as_slice);
        &endings[endings.len().saturating_sub(count)..]
    }

    /// The time for a game that ends now. It is later than every other even if the clock has gone
    /// back, as an offline tablet's does, because streaks depend on the order.
    pub fn next_time(&self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let earliest = self.games.last().map_or(0, |game| game.time + 1);
        u64::try_from(now.as_millis()).unwrap_or(u64::MAX).max(earliest).min(LATEST_TIME)
    }
}

fn put_in_order(games: &mut [CountedGame]) {
    games.sort_unstable_by(|one, other| one.order().cmp(&other.order()));
}
