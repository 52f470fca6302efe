//! Export and import, and what the player is told of them.

use std::path::Path;

use super::model::Tally;
use super::text::Text;
use super::{App, lock};
use crate::store::{IMPORT_LIMIT, Transfer, Unusable};

/// A file for the app to put wherever the player chooses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    /// A name to suggest.
    pub file_name: String,
    /// JSON, in UTF-8.
    pub contents: Vec<u8>,
    /// What to tell the player once it is written.
    pub summary: String,
}

/// How an import went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// If not, nothing has changed.
    pub accepted: bool,
    /// What was added, or why the file was refused.
    pub words: String,
}

impl App {
    /// The finished games, the games in progress and the solved puzzles. Blocks.
    pub fn export(&self) -> Export {
        let (transfer, text) = {
            let model = lock(&self.model);
            (model.to_transfer(), model.text)
        };
        let tally = Tally {
            games: transfer.games.len(),
            in_progress: transfer.in_progress.len(),
            solved: transfer.solved.len(),
        };
        Export {
            file_name: "four-in-a-row.json".to_owned(),
            contents: transfer.to_json(),
            summary: describe("exported", tally, text),
        }
    }

    /// Merges an exported file into the record. Blocks. Like an action, it is kept by the next
    /// [`save`](Self::save).
    pub fn import(&self, file: &Path) -> Report {
        let transfer = Transfer::read(file);
        let mut model = lock(&self.model);
        let text = model.text;
        let refused = |cause: String| Report {
            accepted: false,
            words: text.with("import-refused", [("cause", cause.into())]),
        };
        match transfer {
            Err(unusable) => refused(cause(unusable, text)),
            Ok(_) if model.saving_stopped => refused(text.get("import-cannot-save")),
            Ok(transfer) => {
                let added = model.merge(transfer);
                model.plan_work();
                let id = if added == Tally::default() { "imported-nothing" } else { "imported" };
                Report { accepted: true, words: describe(id, added, text) }
            }
        }
    }
}

fn describe(id: &str, Tally { games, in_progress, solved }: Tally, text: Text) -> String {
    text.with(
        id,
        [("games", games.into()), ("playing", in_progress.into()), ("solved", solved.into())],
    )
}

fn cause(unusable: Unusable, text: Text) -> String {
    match unusable {
        Unusable::Missing => text.get("import-missing"),
        Unusable::Unreadable => text.get("import-unreadable"),
        Unusable::TooLarge => {
            text.with("import-too-large", [("megabytes", (IMPORT_LIMIT / 1_000_000).into())])
        }
        Unusable::Empty => text.get("import-empty"),
        Unusable::NotUtf8 => text.get("import-not-utf8"),
        Unusable::CutShort => text.get("import-cut-short"),
        Unusable::Damaged { line } => text.with("import-damaged", [("line", line.into())]),
        Unusable::Foreign => text.get("import-foreign"),
        Unusable::Newer => text.get("import-newer"),
        Unusable::IllegalGame(place) => text.with("import-illegal-game", [("place", place.into())]),
        Unusable::IllegalGameInProgress => text.get("import-illegal-in-progress"),
        Unusable::IllegalPuzzle => text.get("import-illegal-puzzle"),
    }
}
