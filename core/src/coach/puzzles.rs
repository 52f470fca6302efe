//! Positions with a win to find: those in `data/puzzles.txt`, and those that a player has missed.

use std::fmt;

use once_cell::sync::Lazy;

use super::{Forecast, Hint};
use crate::board::{Column, Game, Side};
use crate::engine::{Cancel, Cancelled, Solver};
use crate::key::Key;
use crate::players::ColouredGame;

/// The longest missed win that is fair to set as a puzzle.
const LONGEST_MISSED_WIN: u32 = 7;
const LONGEST_WIN: u32 = 8;
/// A prime, so that the days go through every puzzle, and over a third of them, to mix the lengths.
const DAILY_STRIDE: i64 = 127;

static ALL: Lazy<Vec<Puzzle>> = Lazy::new(|| {
    let lines = include_str!("../../data/puzzles.txt").lines();
    lines.map(|line| Puzzle::parse(line).expect("a line from the generator")).collect()
});

/// A position in which the side to move can force a win. It prints as `MOVES COLUMN WIN_IN THEME`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) game: Game,
    column: Column,
    pub(crate) win_in: u32,
    pub(crate) theme: Theme,
}

/// The idea behind a win. `docs/coach.md` defines each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Four,
    DoubleThreat,
    StackedThreats,
    Forcing,
    Quiet,
    Squeeze,
    /// From one of the player's own games.
    Missed,
}

impl Theme {
    const TAGGED: [Self; 6] = [
        Self::Four,
        Self::DoubleThreat,
        Self::StackedThreats,
        Self::Forcing,
        Self::Quiet,
        Self::Squeeze,
    ];

    pub const fn key(self) -> &'static str {
        match self {
            Self::Four => "four",
            Self::DoubleThreat => "double-threat",
            Self::StackedThreats => "stacked-threats",
            Self::Forcing => "forcing",
            Self::Quiet => "quiet",
            Self::Squeeze => "squeeze",
            Self::Missed => "missed",
        }
    }
}

/// Puzzles that are played one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    Daily,
    Missed,
    WinIn(u32),
    Theme(Theme),
}

impl Pack {
    /// Its name in an address.
    pub fn name(self) -> String {
        match self {
            Self::Daily => "daily".to_owned(),
            Self::Missed => "missed".to_owned(),
            Self::WinIn(moves) => format!("win-in-{moves}"),
            Self::Theme(theme) => theme.key().to_owned(),
        }
    }

    pub fn key(self) -> Key {
        Key::of(self.name().bytes())
    }

    pub fn all() -> impl Iterator<Item = Self> {
        // The wins in 1 are a pack already.
        let themes = Theme::TAGGED.into_iter().filter(|&theme| theme != Theme::Four);
        let lengths = (1..=LONGEST_WIN).map(Self::WinIn);
        [Self::Daily, Self::Missed].into_iter().chain(lengths).chain(themes.map(Self::Theme))
    }
}

impl Puzzle {
    /// Every puzzle that comes with the game, shortest first. In each, exactly one column wins.
    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The puzzle for a date, given as days since 1970: one that takes some thought, but not all day.
    pub(crate) fn daily(day: i32) -> &'static Self {
        let [start, end] = [3, 7].map(|moves| ALL.partition_point(|puzzle| puzzle.win_in < moves));
        let count = i64::try_from(end - start).expect("a few hundred");
        let place = (i64::from(day) * DAILY_STRIDE).rem_euclid(count);
        &ALL[start + usize::try_from(place).expect("less than the count")]
    }

    /// The shortest win that `side` had in `game` and let go, or a four that they passed by.
    pub(crate) fn missed(
        game: &Game,
        side: Side,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let mut shortest: Option<Self> = None;
        let turns = game.positions().zip(game.positions().skip(1)).enumerate();
        for (discs, (before, after)) in turns.filter(|(_, (before, _))| before.to_move() == side) {
            let limit = shortest.as_ref().map_or(LONGEST_MISSED_WIN, |puzzle| puzzle.win_in);
            if solver.reaches(before, Forecast::score_to_win_in(limit, before), cancel)?
                && (before.has_four_to_make(side) && after.outcome().is_none()
                    || solver.reaches(after, 0, cancel)?)
                && let Some(Hint { column, forecast: Forecast::WinsIn(win_in), .. }) =
                    Hint::find(before, solver, cancel)?
            {
                shortest =
                    Some(Self { game: game.up_to(discs), column, win_in, theme: Theme::Missed });
            }
        }
        Ok(shortest)
    }

    pub(crate) fn board(&self) -> ColouredGame {
        ColouredGame::red_to_move(self.game.clone())
    }

    /// How hard it is, from 1 to 4. A win is harder to see when it is longer, or when it starts with no threat.
    pub(crate) fn grade(&self) -> u32 {
        let is_subtle = matches!(self.theme, Theme::Quiet | Theme::Squeeze);
        (self.win_in.div_ceil(2) + u32::from(is_subtle)).min(4)
    }

    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let game = fields.next()?.parse().ok()?;
        let column = Column::new(fields.next()?.parse::<u8>().ok()?)?;
        let win_in = fields.next()?.parse().ok()?;
        let key = fields.next()?;
        let theme = Theme::TAGGED.into_iter().find(|theme| theme.key() == key)?;
        Some(Self { game, column, win_in, theme })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.game, self.column, self.win_in, self.theme.key())
    }
}
