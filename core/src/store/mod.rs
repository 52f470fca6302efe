//! The saved folder. `docs/saves.md` describes its files.
//!
//! `state` is the small file that is replaced after every change, and `log` the one that grows by a
//! line for each counted game. Both write through `disk`. Opening only reads: what it finds damaged
//! is copied aside by the next save, before anything is written over it. `transfer` is the file that
//! carries a record to another device.

mod disk;
mod log;
mod state;
mod transfer;

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use log::Log;
use serde::Deserialize;
pub use state::{Settings, State};
pub use transfer::{IMPORT_LIMIT, Transfer, Unusable};

use crate::record::CountedGame;

/// The format that this release writes, and the newest that it reads.
const VERSION: u64 = 1;
const STATE_FILE: &str = "state.json";
const LOG_FILE: &str = "games.jsonl";

/// Something wrong with the folder, which the player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    /// Another program has the folder, so nothing is saved.
    InUse,
    /// The state is from a newer release, so nothing is saved.
    NewerState,
    /// The state cannot be read, so nothing is saved.
    UnreadableState,
    /// The log cannot be read, so results wait in the state.
    UnreadableLog,
    /// Lines of the log are from a newer release. They stay, uncounted.
    NewerGames,
    /// Some of a file made no sense. The rest is used.
    Damaged,
}

impl Trouble {
    pub const fn stops_saving(self) -> bool {
        matches!(self, Self::InUse | Self::NewerState | Self::UnreadableState)
    }
}

/// What a folder held.
#[derive(Default)]
pub struct Loaded {
    pub state: State,
    pub games: Vec<CountedGame>,
    pub troubles: Vec<Trouble>,
    /// Whether there is a save to finish after a crash, or a damaged file to put aside.
    pub needs_saving: bool,
}

/// Writes to a folder that has been read.
pub struct Store {
    folder: PathBuf,
    /// The state file as it was found, if it was damaged and has not been copied aside yet.
    damaged_state: Option<Vec<u8>>,
    /// `None` if it could not be read.
    log: Option<Log>,
    lock: Option<File>,
    /// Tells whether another program has saved since, should the lock come late.
    stamps: [disk::Stamp; 2],
}

impl Store {
    /// Claims the folder and reads it. There is no store if writing there could destroy something.
    pub fn open(folder: &Path) -> (Option<Self>, Loaded) {
        let lock = disk::lock(folder);
        let (mut store, mut loaded) = Self::read(folder);
        match lock {
            Ok(lock) => store.lock = Some(lock),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                loaded.troubles.push(Trouble::InUse);
            }
            // Perhaps the disk is full. Each save tries again, and reports it.
            Err(_) => {}
        }
        let may_write = !loaded.troubles.iter().any(|trouble| trouble.stops_saving());
        (may_write.then_some(store), loaded)
    }

    /// Reads the folder without claiming it.
    pub fn peek(folder: &Path) -> Loaded {
        let mut tries_left = 3;
        loop {
            let (store, loaded) = Self::read(folder);
            // A line that the folder's owner was still writing looks like damage.
            let may_be_torn =
                loaded.troubles.contains(&Trouble::Damaged) && stamps(folder) != store.stamps;
            if !may_be_torn || tries_left == 0 {
                return loaded;
            }
            tries_left -= 1;
        }
    }

    fn read(folder: &Path) -> (Self, Loaded) {
        let mut store = Self {
            folder: folder.to_owned(),
            damaged_state: None,
            log: None,
            lock: None,
            stamps: stamps(folder),
        };
        let mut loaded = Loaded::default();
        match disk::read(&folder.join(STATE_FILE)) {
            Ok(None) => {}
            Ok(Some(bytes)) if is_newer(&bytes) => loaded.troubles.push(Trouble::NewerState),
            Ok(Some(bytes)) => {
                let is_whole;
                (loaded.state, is_whole) = State::salvage(without_bom(&bytes));
                if !is_whole {
                    loaded.troubles.push(Trouble::Damaged);
                    store.damaged_state = Some(bytes);
                }
            }
            Err(_) => loaded.troubles.push(Trouble::UnreadableState),
        }
        let had_pending = !loaded.state.pending.is_empty();
        match Log::read(folder, &mut loaded) {
            Ok(log) => store.log = Some(log),
            Err(_) => loaded.troubles.push(Trouble::UnreadableLog),
        }
        loaded.needs_saving = had_pending || loaded.troubles.contains(&Trouble::Damaged);
        (store, loaded)
    }

    /// Writes `state`, then appends its pending results to the log. Returns how many are now there,
    /// for the caller to clear. In that order, a result is on disk in one file or both, never neither.
    pub fn save(&mut self, state: &State) -> io::Result<usize> {
        if self.lock.is_none() {
            let lock = disk::lock(&self.folder)?;
            if stamps(&self.folder) != self.stamps {
                return Err(io::Error::other("another program has saved here"));
            }
            self.lock = Some(lock);
        }
        let path = self.folder.join(STATE_FILE);
        if let Some(bytes) = &self.damaged_state {
            disk::keep_aside(&path, bytes)?;
            self.damaged_state = None;
        }
        disk::replace(&path, &to_json_line(state))?;
        let Some(log) = &mut self.log else { return Ok(0) };
        log.append(&state.pending)?;
        Ok(state.pending.len())
    }
}

fn stamps(folder: &Path) -> [disk::Stamp; 2] {
    [STATE_FILE, LOG_FILE].map(|name| disk::stamp(&folder.join(name)))
}

/// The version is read on its own, since a newer format may have changed everything else.
fn version_of(json: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    serde_json::from_slice(without_bom(json)).ok().map(|Header { version }| version)
}

fn is_newer(json: &[u8]) -> bool {
    version_of(json).is_some_and(|version| version > VERSION)
}

/// Some editors put a byte-order mark in front of a file that they save.
fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// `value` with the format's version as its first key.
#[derive(serde::Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    value: &'a T,
}

fn to_json_line(value: &impl serde::Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(&Versioned { version: VERSION, value }).expect("plain data");
    line.push(b'\n');
    line
}

#[cfg(test)]
pub use disk::faults;
