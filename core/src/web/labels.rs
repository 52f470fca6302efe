use serde::Serialize;
use ts_rs::TS;

use crate::text::Text;

/// The words of the web app that do not change with the game.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WebLabels {
    /// The tag of the language that these and the snapshots are in.
    language: &'static str,
    /// What a screen reader calls the board.
    board: String,
    /// What a screen reader calls the menu of opponents.
    opponent: String,
    /// What a screen reader calls the menu of pages.
    more: String,
    /// What a screen reader calls a tick.
    solved: String,
    /// Leaves a page.
    back: String,
    /// Leaves a study.
    close: String,
    /// Stands in for the note's detail on a touch screen, while a drop would be accepted.
    aim_tip: String,
    /// The same, with a mouse.
    click_tip: String,
    /// Says that a shared game went to the clipboard, in a browser with no share sheet.
    copied: String,
    /// Shown until the core has started.
    loading: String,
    /// Shown if the core has failed.
    failed: String,
    /// Starts it again.
    try_again: String,
    /// Tells a browser without JavaScript what it can still read.
    needs_script: String,
    /// The title of the guide, as a plain page.
    guide: String,
    /// Leads from that page to the game.
    play: String,
    /// Leads from one of its pictures to the lesson.
    open_lesson: String,
}

impl WebLabels {
    pub(super) fn new(text: Text) -> Self {
        Self {
            language: text.language(),
            board: text.get("board"),
            opponent: text.get("opponent"),
            more: text.get("more"),
            solved: text.get("solved"),
            back: text.get("back"),
            close: text.get("close"),
            aim_tip: text.get("aim-tip"),
            click_tip: text.get("click-tip"),
            copied: text.get("copied"),
            loading: text.get("loading"),
            failed: text.get("failed"),
            try_again: text.get("try-again"),
            needs_script: text.get("needs-script"),
            guide: text.get("rules-and-strategy"),
            play: text.get("play"),
            open_lesson: text.get("open-lesson"),
        }
    }
}
