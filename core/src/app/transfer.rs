//! Export and import, and what the player is told of them.

use std::path::Path;

use super::model::{Merged, Tally};
use super::text::{Text, sentences};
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
        let (transfer, is_incomplete, text) = {
            let model = lock(&self.model);
            (model.to_transfer(), model.is_incomplete, model.text)
        };
        let tally = Tally {
            games: transfer.games.len(),
            in_progress: transfer.in_progress.len(),
            solved: transfer.solved.len(),
        };
        let caveat = is_incomplete.then(|| text.get("export-incomplete"));
        Export {
            file_name: "four-in-a-row.json".to_owned(),
            contents: transfer.to_json(),
            summary: sentences([describe("exported", tally, text)].into_iter().chain(caveat)),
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
                let Merged { added, left_out } = model.merge(transfer);
                model.plan_work();
                let id = if added == Tally::default() { "imported-nothing" } else { "imported" };
                let caveat = (left_out > 0)
                    .then(|| text.with("import-left-out", [("count", left_out.into())]));
                let words = sentences([describe(id, added, text)].into_iter().chain(caveat));
                Report { accepted: true, words }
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
