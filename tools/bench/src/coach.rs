//! What simulated players are told when they lose, and when they ask for a hint.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use four_core::{
    Action, App, Cancel, Computer, Explanation, Game, Level, Moment, Opponent, Outcome, Side,
    Snapshot, Solver,
};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::people::{PEOPLE, Person};
use crate::times;

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];
/// A count of this many moves means nothing to a person.
const TOO_DEEP: u32 = 8;

#[derive(Default)]
struct Tally {
    slips: usize,
    named_and_drawn: usize,
    too_deep: usize,
    hints: usize,
    drawn_hints: usize,
    /// Those that are drawn, and those that take the centre.
    visible_hints: usize,
    /// One for each loss.
    waits: Vec<Duration>,
}

pub fn run(games: u64) -> Result<()> {
    let mut ideas = BTreeMap::<_, usize>::new();
    println!(
        "| Simulated player | Losses | By a slip | Named and drawn | Counting 8 or more | Hints visible | Hints drawn | First page: median | 99th percentile | Slowest |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    for person in &PEOPLE {
        let mut tally = Tally::default();
        for seed in 0..games {
            let (game, side) = play(person, seed)?;
            tally.ask_for_hints(&game, side)?;
            if game.position().outcome() == Some(Outcome::Win(!side)) {
                *ideas.entry(tally.review(&game)?.unwrap_or("none")).or_default() += 1;
            }
        }
        let losses = tally.waits.len();
        println!(
            "| {} | {losses} | {} | {} | {} | {} | {} | {} |",
            person.name,
            percent(tally.slips, losses),
            percent(tally.named_and_drawn, losses),
            tally.too_deep,
            percent(tally.visible_hints, tally.hints),
            percent(tally.drawn_hints, tally.hints),
            times::spread(&mut tally.waits),
        );
    }
    println!("\nLosses by idea: {ideas:?}");
    Ok(())
}

/// Prints the games that each player lost, for `four explain`.
pub fn list_losses(games: u64) -> Result<()> {
    let mut out = io::stdout().lock();
    for (person, seed) in
        (0..games).flat_map(|seed| PEOPLE.iter().map(move |person| (person, seed)))
    {
        let (game, side) = play(person, seed)?;
        if game.position().outcome() == Some(Outcome::Win(!side)) {
            writeln!(out, "{game}")?;
        }
    }
    Ok(())
}

/// The seeds go round the levels, and round who starts. Says which side the person had.
fn play(person: &Person, seed: u64) -> Result<(Game, Side)> {
    let level = LEVELS[usize::try_from(seed % 3)?];
    let side = if seed.is_multiple_of(2) { Side::First } else { Side::Second };
    let (mut computer, mut rng) = (Computer::new(Some(seed)), StdRng::seed_from_u64(seed));
    let mut game = Game::default();
    while game.position().outcome().is_none() {
        let column = if game.position().to_move() == side {
            person.choose(game.position(), &mut rng)
        } else {
            computer.choose(level, game.position(), &Cancel::default())?
        };
        game.play(column.context("no move in a game that goes on")?)?;
    }
    Ok((game, side))
}

impl Tally {
    fn ask_for_hints(&mut self, game: &Game, side: Side) -> Result<()> {
        with_app(|app| {
            let sides = [Side::First, Side::Second].into_iter().cycle();
            for (column, mover) in game.moves().iter().zip(sides) {
                if mover == side {
                    app.act(Action::Nudge);
                    app.act(Action::Nudge);
                    self.hints += 1;
                    let shown = app.think();
                    let is_drawn = !shown.board.outlines.is_empty();
                    self.drawn_hints += usize::from(is_drawn);
                    self.visible_hints +=
                        usize::from(is_drawn || shown.event.spoken.contains("the centre"));
                }
                app.act(Action::Drop { column: column.number().into() });
            }
        })
    }

    /// Says which idea the review names.
    fn review(&mut self, game: &Game) -> Result<Option<&'static str>> {
        let found =
            Explanation::of(game, &mut Solver::new(), &Cancel::default())?.context("not over")?;
        self.slips += usize::from(found.line.is_some());
        with_app(|app| {
            for column in game.moves() {
                app.act(Action::Drop { column: column.number().into() });
            }
            let start = Instant::now();
            app.act(Action::Review);
            let page = app.think();
            self.waits.push(start.elapsed());
            let links_a_lesson = page.study.as_ref().is_some_and(|study| !study.links.is_empty());
            self.named_and_drawn += usize::from(
                found.idea.is_some() && links_a_lesson && !page.board.outlines.is_empty(),
            );
            self.too_deep += usize::from(counts_too_deep(&page));
        })?;
        Ok(found.idea)
    }
}

/// A new app each time, so that its table knows nothing of the game.
fn with_app(work: impl FnOnce(&App)) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let app = App::launch(folder.path(), "en", None, Moment::default());
    app.act(Action::Choose { opponent: Opponent::TwoPlayers });
    work(&app);
    Ok(())
}

fn counts_too_deep(page: &Snapshot) -> bool {
    let words: Vec<_> = page.event.spoken.split(' ').collect();
    words.windows(2).any(|pair| {
        pair[1].starts_with("moves") && pair[0].parse().is_ok_and(|count: u32| count >= TOO_DEEP)
    })
}

fn percent(part: usize, whole: usize) -> String {
    format!("{}%", 100 * part / whole.max(1))
}
