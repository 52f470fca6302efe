//! The lessons, as positions with tasks. Their words are in `text`, under each one's name.
//!
//! A step is saved as solved under the moves that it starts from, so no two may share them.

use std::collections::BTreeSet;

use super::Goal::{Anywhere, Column, Escape, Row, Win};
use super::Task::{self, Find, Play, WinIn};
use crate::board::Game;
use crate::key::Key;
use crate::players::ColouredGame;

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub name: &'static str,
    steps: &'static [Step],
    /// The position that was the whole of this lesson in release 1. Solving it earned the tick.
    released_as: Option<&'static str>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Step {
    /// `None` for the puzzles that end a lesson, which have no words of their own.
    pub name: Option<&'static str>,
    /// Red moves next.
    moves: &'static str,
    pub task: Task,
    pub shows_threats: bool,
}

/// How many of the lessons come before the ways to win.
pub const FIRST_STEPS: usize = 4;

#[rustfmt::skip]
pub static LESSONS: [Lesson; 10] = [
    lesson("drop", &[
        step("grid", "", Find(Anywhere)),
        step("turns", "3", Find(Column(3))),
        step("full", "444444", Find(Anywhere)),
        step("centre", "1", Find(Column(4))),
        puzzle("44355", Find(Row(2))),
        puzzle("43445532", Find(Row(4))),
    ]),
    lesson("four", &[
        step("across", "223344", Find(Win)),
        step("up", "434345", Find(Win)),
        step("rising", "5445234235", Find(Win)),
        step("falling", "5433546743", Find(Win)),
        step("draw", "61731572137141354352163236244657457764562", Find(Anywhere)),
        puzzle("435572", Find(Win)),
        puzzle("25243472333", Find(Win)),
        puzzle("34314744224", Find(Win)),
    ]),
    lesson("block", &[
        with_threats("threats", "14131", Find(Escape)),
        step("block", "454535", Find(Escape)),
        step("gap", "41336", Find(Escape)),
        step("win", "353535", Find(Win)),
        puzzle("4351664", Find(Escape)),
        puzzle("2332244344", Find(Escape)),
        puzzle("345353643", Find(Escape)),
    ]),
    lesson("above", &[
        with_threats("above", "122337116", Find(Escape)),
        step("opened", "246654453", Find(Win)),
        puzzle("44564644466665", Find(Escape)),
        puzzle("63553547462625553", Find(Escape)),
        puzzle("366444523523334457345", Find(Escape)),
    ]),
    released("open-three", "4455", &[
        step("open-three", "4433", WinIn(2)),
        step("check", "445", Find(Escape)),
        puzzle("4731", WinIn(2)),
        puzzle("37443", Find(Escape)),
        puzzle("35564765", WinIn(2)),
    ]),
    released("double-threat", "415644536377", &[
        step("double-threat", "473244352511", WinIn(2)),
        step("stop-double", "24112231", Find(Escape)),
        puzzle("114467", WinIn(2)),
        puzzle("46653533455", WinIn(2)),
        puzzle("2326224463", Find(Escape)),
    ]),
    released("stacked-threats", "475355453344", &[
        step("stacked-threats", "413533435544", WinIn(2)),
        puzzle("1442145344", WinIn(2)),
        puzzle("43434224555", Find(Escape)),
        puzzle("34151563364743", WinIn(2)),
    ]),
    released("forcing", "41564354", &[
        step("force-once", "23354355", WinIn(3)),
        step("forcing", "47324534", WinIn(4)),
        puzzle("34324444", WinIn(3)),
        puzzle("4244445353", WinIn(3)),
    ]),
    released("odd-even", "7434446367364334663555555116", &[
        with_threats("wait", "4352421344433356653421222177755517771", WinIn(2)),
        with_threats("odd-even", "1454442521524554225333333772", WinIn(6)),
        with_threats("even", "435242134443335665342122217775551", WinIn(4)),
        puzzle("37557624642666577573444642253375", WinIn(4)),
        puzzle("443265635644443376255136627577735", WinIn(4)),
    ]),
    lesson("game", &[step("game", "4", Play)]),
];

const fn lesson(name: &'static str, steps: &'static [Step]) -> Lesson {
    Lesson { name, steps, released_as: None }
}

const fn released(name: &'static str, moves: &'static str, steps: &'static [Step]) -> Lesson {
    Lesson { name, steps, released_as: Some(moves) }
}

const fn step(name: &'static str, moves: &'static str, task: Task) -> Step {
    Step { name: Some(name), moves, task, shows_threats: false }
}

const fn with_threats(name: &'static str, moves: &'static str, task: Task) -> Step {
    Step { shows_threats: true, ..step(name, moves, task) }
}

const fn puzzle(moves: &'static str, task: Task) -> Step {
    Step { name: None, moves, task, shows_threats: false }
}

impl Lesson {
    pub fn named(name: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.name == name)
    }

    pub fn key(&self) -> Key {
        Key::of(self.name.bytes())
    }

    pub const fn length(&self) -> usize {
        self.steps.len()
    }

    /// How many of its steps have been done.
    pub fn progress(&self, solved: &BTreeSet<Game>) -> usize {
        if self.released_as.is_some_and(|moves| solved.contains(&parse(moves))) {
            return self.length();
        }
        self.steps.iter().filter(|step| solved.contains(&parse(step.moves))).count()
    }

    pub fn is_done(&self, solved: &BTreeSet<Game>) -> bool {
        self.progress(solved) == self.length()
    }

    /// The first step that has not been done, or else the first of all.
    pub fn next_step(&'static self, solved: &BTreeSet<Game>) -> Bookmark {
        let place = self.steps.iter().position(|step| !solved.contains(&parse(step.moves)));
        Bookmark { lesson: self, place: place.unwrap_or_default() }
    }
}

/// One step of one lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub lesson: &'static Lesson,
    /// From 0.
    pub place: usize,
}

impl Bookmark {
    /// Every step of every lesson, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        LESSONS
            .iter()
            .flat_map(|lesson| (0..lesson.length()).map(move |place| Self { lesson, place }))
    }

    /// Where a lesson has got to, or else the step with this key.
    pub fn with_key(key: Key, solved: &BTreeSet<Game>) -> Option<Self> {
        let lesson = LESSONS.iter().find(|lesson| lesson.key() == key);
        let step = || Self::all().find(|step| Key::of(step.name().bytes()) == key);
        lesson.map(|lesson| lesson.next_step(solved)).or_else(step)
    }

    /// Its place among them all.
    pub fn number(self) -> usize {
        Self::all().take_while(|&each| each != self).count()
    }

    pub const fn step(self) -> &'static Step {
        &self.lesson.steps[self.place]
    }

    /// Its name in an address.
    pub fn name(self) -> String {
        self.step()
            .name
            .map_or_else(|| format!("{}-{}", self.lesson.name, self.place + 1), str::to_owned)
    }

    pub const fn is_last(self) -> bool {
        self.place + 1 == self.lesson.length()
    }

    pub fn board(self) -> ColouredGame {
        ColouredGame::red_to_move(parse(self.step().moves))
    }
}

fn parse(moves: &str) -> Game {
    moves.parse().expect("a legal game")
}
