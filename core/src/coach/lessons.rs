//! The guide and the lessons, as positions. Their words are in `text`, under each page's key.

use crate::players::{Colour, ColouredGame};

pub struct Page {
    pub key: &'static str,
    /// Red moves next, or has won.
    moves: &'static str,
    pub activity: Activity,
    pub shows_threats: bool,
    /// Columns to mark as good and as bad.
    pub best: &'static [u8],
    pub mistakes: &'static [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Look,
    /// With both colours.
    DropFreely,
    PlayEasy,
    WinIn(u32),
}

/// The parts of the guide, and the page that each starts on.
pub const CHAPTERS: [(&str, usize); 3] = [("rules", 0), ("sense", 8), ("game", 14)];
/// The guide comes before this page, and the lessons from it on.
pub const FIRST_LESSON: usize = 15;

pub static PAGES: [Page; 20] = [
    page("grid", "4435", Activity::DropFreely),
    page("turns", "44", Activity::DropFreely),
    page("full", "444444", Activity::DropFreely),
    diagram("across", "2233445"),
    diagram("up", "4343454"),
    diagram("rising", "34455656616"),
    diagram("falling", "54433232272"),
    diagram("draw", "617315721371413543521632362446574577645622"),
    Page { shows_threats: true, ..diagram("threats", "223374747") },
    Page { shows_threats: true, best: &[3], ..diagram("win", "353535") },
    Page { shows_threats: true, best: &[5], ..diagram("block", "454535") },
    Page { best: &[3, 6], mistakes: &[4], ..diagram("check", "445") },
    Page { best: &[4], ..diagram("centre", "") },
    Page { shows_threats: true, mistakes: &[4], ..diagram("above", "122337116") },
    page("game", "", Activity::PlayEasy),
    lesson("open-three", "4455", 2),
    lesson("double-threat", "415644536377", 2),
    lesson("stacked-threats", "475355453344", 2),
    lesson("forcing", "41564354", 4),
    lesson("odd-even", "7434446367364334663555555116", 6),
];

const fn page(key: &'static str, moves: &'static str, activity: Activity) -> Page {
    Page { key, moves, activity, shows_threats: false, best: &[], mistakes: &[] }
}

const fn diagram(key: &'static str, moves: &'static str) -> Page {
    page(key, moves, Activity::Look)
}

const fn lesson(key: &'static str, moves: &'static str, win_in: u32) -> Page {
    Page { shows_threats: true, ..page(key, moves, Activity::WinIn(win_in)) }
}

impl Page {
    pub fn board(&self) -> ColouredGame {
        let board = ColouredGame::red_to_move(self.moves.parse().expect("a legal game"));
        match board.winner() {
            Some(Colour::Yellow) => ColouredGame { starter: !board.starter, ..board },
            _ => board,
        }
    }
}
