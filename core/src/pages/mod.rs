//! The screens without a board, as data. Each app draws any page, so a new one is written only here.

mod about;
mod explore;
mod help;
pub mod learn;
pub mod puzzles;
pub mod record;
mod settings;

pub use help::topics;

use crate::context::Context;
use crate::notation::Unreadable;
use crate::snapshot::{Block, Page, PageLink, PageSection, PageTab, TabIcon};
use crate::text::Text;

/// Names a page. An app passes it on and compares it, but never needs to know which it is.
/// Later releases add pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "web", serde(rename_all = "camelCase"))]
pub enum PageName {
    /// The board, which is a tab but not a page.
    Play,
    /// The daily puzzle and the packs.
    Puzzles,
    /// The lessons.
    Learn,
    /// The statistics and the past games.
    Record,
    /// How to play.
    Help,
    /// The switches, export and import.
    Settings,
    /// The version, privacy and licences.
    About,
    /// The ways to a free board.
    Explore,
}

impl PageName {
    /// Its name in an address, and the id of its title.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Puzzles => "puzzles",
            Self::Learn => "learn",
            Self::Record => "record",
            Self::Help => "how-to-play",
            Self::Settings => "settings",
            Self::About => "about",
            Self::Explore => "explore",
        }
    }

    pub(crate) fn with_key(key: &str) -> Option<Self> {
        let tabs = TABS.iter().map(|(name, _)| name);
        tabs.chain(MENU).copied().find(|name| name.key() == key)
    }
}

pub const TABS: [(PageName, TabIcon); 4] = [
    (PageName::Play, TabIcon::Play),
    (PageName::Puzzles, TabIcon::Puzzles),
    (PageName::Learn, TabIcon::Learn),
    (PageName::Record, TabIcon::Record),
];
const MENU: &[PageName] = &[PageName::Explore, PageName::Help, PageName::Settings, PageName::About];

/// What pages are made from.
#[derive(Clone, Copy)]
pub struct Pages<'a> {
    pub context: &'a Context,
    pub text: Text,
    /// How many past games to list.
    pub games_listed: usize,
    /// Why the last text that was pasted was refused.
    pub unreadable: Option<Unreadable>,
}

impl Pages<'_> {
    pub fn page(self, name: PageName) -> Option<Page> {
        let sections = match name {
            PageName::Play => return None,
            PageName::Puzzles => puzzles::sections(self),
            PageName::Learn => learn::sections(self),
            PageName::Record => record::sections(self),
            PageName::Help => help::sections(self),
            PageName::Settings => settings::sections(self),
            PageName::About => about::sections(self),
            PageName::Explore => explore::sections(self),
        };
        Some(Page { name, title: self.title(name), sections })
    }

    fn title(self, name: PageName) -> String {
        self.text.get(name.key())
    }

    pub fn tabs(self, selected: PageName) -> Vec<PageTab> {
        let tab = |(name, icon)| PageTab {
            name,
            title: self.title(name),
            icon,
            is_selected: name == selected,
        };
        TABS.map(tab).into()
    }

    pub fn menu(self) -> Vec<PageLink> {
        MENU.iter().map(|&name| PageLink { name, title: self.title(name) }).collect()
    }
}

fn section(
    title: impl Into<Option<String>>,
    blocks: impl IntoIterator<Item = Block>,
) -> PageSection {
    PageSection { title: title.into(), blocks: blocks.into_iter().collect() }
}

const fn quiet(text: String) -> Block {
    Block::Paragraph { text, is_quiet: true }
}
