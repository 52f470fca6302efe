use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{VERSION, version_of};
use crate::board::Game;
use crate::players::Opponent;
use crate::record::{CountedGame, CurrentGame};

/// The player's switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Whether discs click and results chime.
    pub sound: bool,
    /// Whether aiming and landing can be felt.
    pub haptics: bool,
    /// Whether the holes that would complete a four are marked.
    #[serde(default)]
    pub threats: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { sound: true, haptics: true, threats: false }
    }
}

/// Everything saved but the log.
#[derive(Clone, Debug, Default, Serialize)]
pub struct State {
    /// The opponent on screen.
    pub level: Opponent,
    pub settings: Settings,
    pub games: BTreeMap<Opponent, CurrentGame>,
    /// The puzzles and lessons that have been solved, each named by the moves that it starts from.
    pub solved: BTreeSet<Game>,
    /// Results that may not be in the log yet.
    pub pending: Vec<CountedGame>,
}

impl State {
    /// Reads each part on its own, so that one bad game costs no other. Says whether all were good.
    pub(super) fn salvage(json: &[u8]) -> (Self, bool) {
        let mut file: Map<String, Value> = serde_json::from_slice(json).unwrap_or_default();
        let mut field = |name: &str| file.remove(name).unwrap_or_default();
        let mut parts = Parts { all_good: version_of(json) == Some(VERSION) };

        let games: Map<String, Value> = parts.read(field("games")).unwrap_or_default();
        let pending: Vec<Value> = parts.read(field("pending")).unwrap_or_default();
        let solved: Option<Vec<Value>> = parts.read(field("solved")).flatten();
        let mut state = Self {
            level: parts.read(field("level")).unwrap_or_default(),
            settings: parts.read(field("settings")).unwrap_or_default(),
            games: (games.into_iter())
                .filter_map(|(level, game)| Some((parts.read(level.into())?, parts.read(game)?)))
                .collect(),
            solved: solved.into_iter().flatten().filter_map(|game| parts.read(game)).collect(),
            pending: pending.into_iter().filter_map(|game| parts.read(game)).collect(),
        };
        let is_whole = parts.all_good && state.pending.iter().all(CountedGame::is_sound);
        state.pending.retain(CountedGame::is_sound);
        (state, is_whole)
    }
}

struct Parts {
    all_good: bool,
}

impl Parts {
    fn read<T: DeserializeOwned>(&mut self, value: Value) -> Option<T> {
        let part = serde_json::from_value(value).ok();
        self.all_good &= part.is_some();
        part
    }
}
