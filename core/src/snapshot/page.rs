use super::{Chart, Disc, Figure};
use crate::action::{Action, Field};
use crate::pages::PageName;

/// One of the tabs. Choosing it sends `Action::OpenPage`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub struct PageTab {
    /// The page that it opens.
    pub name: PageName,
    /// Its label.
    pub title: String,
    /// Its picture.
    pub icon: TabIcon,
    /// Whether it is the one on show, perhaps under a sheet or a study.
    pub is_selected: bool,
}

/// The pictures that each app has for tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub enum TabIcon {
    /// Discs.
    Play,
    /// A jigsaw piece.
    Puzzles,
    /// A book.
    Learn,
    /// A chart.
    Record,
}

/// An item of the board's menu. Choosing it sends `Action::OpenPage`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct PageLink {
    /// The page that it opens.
    pub name: PageName,
    /// Its label.
    pub title: String,
}

/// A screen without a board to play on. `Action::ClosePage` goes back from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Page {
    /// Tells one page from another, so that each can keep its place when scrolled.
    pub name: PageName,
    /// Its heading.
    pub title: String,
    /// Top to bottom. A wide window may put them in two columns.
    pub sections: Vec<PageSection>,
}

/// Blocks that belong together, on one card.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct PageSection {
    /// Its heading, if it needs one.
    pub title: Option<String>,
    /// Top to bottom.
    pub blocks: Vec<Block>,
}

/// One piece of a page. Later releases add kinds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(
    feature = "web",
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum Block {
    /// A few sentences.
    Paragraph {
        /// What it says.
        text: String,
        /// Whether it only explains what is around it, and so is drawn fainter.
        is_quiet: bool,
    },
    /// A line of a list.
    Row {
        /// What it shows and sends.
        row: ListRow,
    },
    /// A row drawn large, as the first thing to do on its page.
    Card {
        /// What it shows and sends.
        row: ListRow,
        /// The words on a button that sends the row's action.
        button: String,
    },
    /// Numbers, side by side.
    Figures {
        /// In reading order.
        figures: Vec<Figure>,
    },
    /// A row of bars.
    Bars {
        /// What they show.
        chart: Chart,
    },
    /// A switch.
    Toggle {
        /// What it turns on.
        label: String,
        /// What that does, if the label does not say.
        detail: Option<String>,
        /// How it is set.
        is_on: bool,
        /// What flipping it sends.
        action: Action,
    },
    /// Two buttons that open the system's file pickers, for `App::export` and `App::import_bytes`.
    FileButtons {
        /// The words on the export button.
        export_label: String,
        /// The words on the import button.
        import_label: String,
        /// The name to suggest for an export.
        file_name: String,
    },
    /// A box for a few lines of text, and a button that sends them to `App::enter_text`.
    TextField {
        /// What the text is for.
        field: Field,
        /// What the box is called.
        label: String,
        /// An example, to show while it is empty.
        placeholder: String,
        /// The words on the button.
        button: String,
        /// Why the last text was refused. It stays in the box, to be mended.
        problem: Option<String>,
    },
    /// The licences of the open-source code in the app, which only the app knows.
    Notices,
}

/// A line of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct ListRow {
    /// The row's first line.
    pub title: String,
    /// The row's second line.
    pub detail: String,
    /// A date to add to `detail` in the device's own format, in milliseconds since 1970.
    pub time: Option<i64>,
    /// Whether it gets a tick, which `Labels::solved` describes.
    pub solved: bool,
    /// The discs of a small picture of the board that it stands for. A screen reader skips it.
    pub board: Option<Vec<Disc>>,
    /// A progress bar. `detail` says the same in words.
    pub completion: Option<Completion>,
    /// What it sends, unless it has nothing to open.
    pub action: Option<Action>,
}

/// How much of something is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Completion {
    /// From 0 to `total`.
    pub done: i32,
    /// At least 1.
    pub total: i32,
}
