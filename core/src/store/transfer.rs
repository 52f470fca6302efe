//! The one file that carries a record between devices. `docs/saves.md` describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroU64;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::without_bom;
use crate::board::Game;
use crate::players::Opponent;
use crate::record::{CountedGame, CurrentGame};

/// The largest file that can be imported, in bytes.
pub const IMPORT_LIMIT: u64 = 50_000_000;

const FORMAT: &str = "four-in-a-row";
/// The version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;

#[derive(Serialize)]
pub struct Transfer {
    pub games: Vec<CountedGame>,
    pub in_progress: BTreeMap<Opponent, CurrentGame>,
    pub solved: BTreeSet<Game>,
}

/// Why a file cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Missing,
    Unreadable,
    TooLarge,
    Empty,
    NotUtf8,
    CutShort,
    Damaged {
        line: usize,
    },
    Foreign,
    Newer,
    /// Its place in the file, from 1.
    IllegalGame(usize),
    IllegalGameInProgress,
    IllegalPuzzle,
}

impl Transfer {
    pub fn to_json(&self) -> Vec<u8> {
        #[derive(Serialize)]
        struct Labelled<'a> {
            format: &'a str,
            version: u64,
            #[serde(flatten)]
            transfer: &'a Transfer,
        }
        let labelled = Labelled { format: FORMAT, version: VERSION, transfer: self };
        let mut json = serde_json::to_vec_pretty(&labelled).expect("plain data");
        json.push(b'\n');
        json
    }

    /// All of the file, or none of it.
    pub fn read(path: &Path) -> Result<Self, Unusable> {
        /// Each entry is read on its own, so that a refusal can say which is at fault.
        #[derive(Deserialize)]
        struct Entries<'a> {
            #[serde(rename = "version")]
            _version: NonZeroU64,
            #[serde(borrow)]
            games: Vec<&'a RawValue>,
            in_progress: &'a RawValue,
            solved: &'a RawValue,
        }

        let bytes = read_within_limit(path)?;
        let json = str::from_utf8(without_bom(&bytes)).map_err(|_| Unusable::NotUtf8)?;
        check_label(json)?;
        let entries: Entries =
            serde_json::from_str(json).map_err(|error| Unusable::Damaged { line: error.line() })?;
        let game = |(entry, place)| {
            parse(entry).filter(CountedGame::is_sound).ok_or(Unusable::IllegalGame(place))
        };
        Ok(Self {
            games: entries.games.into_iter().zip(1..).map(game).collect::<Result<_, _>>()?,
            in_progress: parse(entries.in_progress)
                .filter(|games: &BTreeMap<_, _>| games.values().all(CurrentGame::is_in_progress))
                .ok_or(Unusable::IllegalGameInProgress)?,
            solved: parse(entries.solved).ok_or(Unusable::IllegalPuzzle)?,
        })
    }
}

fn parse<T: DeserializeOwned>(entry: &RawValue) -> Option<T> {
    serde_json::from_str(entry.get()).ok()
}

fn read_within_limit(path: &Path) -> Result<Vec<u8>, Unusable> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    let mut length = file.metadata()?.len();
    if length <= IMPORT_LIMIT {
        // A pipe has no length to ask for.
        length = file.take(IMPORT_LIMIT + 1).read_to_end(&mut bytes)? as u64;
    }
    if length > IMPORT_LIMIT { Err(Unusable::TooLarge) } else { Ok(bytes) }
}

/// The label is read on its own, since a newer version may have changed everything else.
fn check_label(json: &str) -> Result<(), Unusable> {
    #[derive(Deserialize)]
    struct Label {
        format: String,
        #[serde(default)]
        version: Value,
    }
    match serde_json::from_str(json) {
        Ok(Label { format, .. }) if format != FORMAT => Err(Unusable::Foreign),
        Ok(Label { version, .. }) if version.as_u64() > Some(VERSION) => Err(Unusable::Newer),
        Ok(_) => Ok(()),
        Err(_) if json.trim().is_empty() => Err(Unusable::Empty),
        Err(error) if error.is_eof() => Err(Unusable::CutShort),
        Err(error) if error.is_syntax() && json.contains(FORMAT) => {
            Err(Unusable::Damaged { line: error.line() })
        }
        // UTF-16 without a byte-order mark passes for UTF-8 that is full of zeros.
        Err(_) if json.contains('\0') => Err(Unusable::NotUtf8),
        Err(_) => Err(Unusable::Foreign),
    }
}

impl From<io::Error> for Unusable {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::Unreadable }
    }
}
