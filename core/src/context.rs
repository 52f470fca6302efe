//! What outlasts any one scene or page, and is lent to each.

use std::collections::HashMap;

use rand::rngs::StdRng;

use crate::board::Game;
use crate::coach::{Pack, Puzzle};
use crate::format::Settings;
use crate::key::Key;
use crate::players::{ColouredGame, Opponent};
use crate::record::{CurrentGame, Entry, Hints, SavedGames};

/// How many of the latest games give puzzles.
const GAMES_FOR_PUZZLES: usize = 50;

/// Which kind of app this is. A few pages say different things in each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edition {
    Installed,
    Browser { can_vibrate: bool },
}

pub struct Context {
    pub edition: Edition,
    pub saved: SavedGames,
    /// Whose board the Play tab shows.
    pub opponent: Opponent,
    pub settings: Settings,
    /// Whether a free board shows what each column gives. Each launch starts with it on.
    pub shows_verdicts: bool,
    /// The past games that have been searched for a missed win, and what was found.
    pub missed_wins: HashMap<Key, Option<Puzzle>>,
    /// Days since 1970 on the player's own calendar, once the app has said.
    pub today: Option<i32>,
    /// Where the web app is, if the build knows. Shared games link there.
    pub web_address: Option<String>,
    /// Milliseconds since 1970, as the app last said.
    pub now: u64,
    /// Where ids come from. Never the computer's seed: two runs with one seed play two games.
    pub entropy: StdRng,
}

impl Context {
    /// The game against the chosen opponent, whether or not it has the board.
    pub fn game(&self) -> CurrentGame {
        self.saved.game(self.opponent)
    }

    /// The hints that were used when `board` was last played here.
    pub fn hints_in(&self, board: &ColouredGame) -> Hints {
        let is_it = |past: &&Entry| past.game == board.game && past.starter == board.starter;
        let past = || self.saved.record().games().iter().rfind(is_it).map(|past| past.hints());
        let current = self.saved.boards().values().find(|game| game.board == *board);
        current.map(|game| game.hints).or_else(past).unwrap_or_default()
    }

    pub fn has_solved(&self, start: &Game) -> bool {
        self.saved.solved().contains(start)
    }

    pub fn puzzles_in(&self, pack: Pack) -> Vec<&Puzzle> {
        let all = Puzzle::all().iter();
        match pack {
            Pack::Daily => self.today.map(Puzzle::daily).into_iter().collect(),
            Pack::Missed => self.missed_puzzles(),
            Pack::WinIn(moves) => all.filter(|puzzle| puzzle.win_in == moves).collect(),
            Pack::Theme(theme) => all.filter(|puzzle| puzzle.theme == theme).collect(),
        }
    }

    /// The next unsolved puzzle in the pack after `current`, going round, or else simply the next.
    pub fn next_puzzle(&self, pack: Pack, current: Option<&Puzzle>) -> Option<&Puzzle> {
        let mut puzzles = self.puzzles_in(pack);
        if let Some(place) = puzzles.iter().position(|&puzzle| Some(puzzle) == current) {
            puzzles.remove(place);
            puzzles.rotate_left(place);
        }
        puzzles.into_iter().min_by_key(|puzzle| self.has_solved(&puzzle.game))
    }

    /// Newest first. Between two players, nobody knows which side was this one's.
    pub fn games_for_puzzles(&self) -> impl Iterator<Item = &Entry> {
        let latest = self.saved.record().games().iter().rev().take(GAMES_FOR_PUZZLES);
        latest.filter(|game| game.opponent.seats().you().is_some())
    }

    /// From the newest game back, without repeats.
    fn missed_puzzles(&self) -> Vec<&Puzzle> {
        let found = |game: &Entry| self.missed_wins.get(&game.key())?.as_ref();
        let mut puzzles: Vec<&Puzzle> = Vec::new();
        for puzzle in self.games_for_puzzles().filter_map(found) {
            if puzzles.iter().all(|other| other.game.position() != puzzle.game.position()) {
                puzzles.push(puzzle);
            }
        }
        puzzles
    }
}
