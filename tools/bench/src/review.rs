//! Times hints and whole reviews through the app, as a player waits for them.

use std::time::Instant;

use anyhow::Result;
use four_core::Level::{Easy, Hard, Normal};
use four_core::{Action, App, Cancel, Computer, Game, Level, Opponent, Snapshot};

use crate::times;

/// Normal stands in for a person.
const MATCHES: [[Level; 2]; 4] = [[Normal, Easy], [Normal, Normal], [Normal, Hard], [Hard, Normal]];

pub fn run(games: u64) -> Result<()> {
    let (mut hints, mut reviews) = (Vec::new(), Vec::new());
    for (seed, levels) in (0..games).zip(MATCHES.into_iter().cycle()) {
        let game = play(levels, seed)?;
        // A new app for each, so that its table knows nothing of the game.
        with_app(|app| {
            for column in game.moves() {
                let start = Instant::now();
                think_until(app, app.act(Action::Hint), |shown| !shown.board.marks.is_empty());
                hints.push(start.elapsed());
                app.act(Action::Drop { column: column.number().into() });
            }
        })?;
        with_app(|app| {
            for column in game.moves() {
                app.act(Action::Drop { column: column.number().into() });
            }
            let start = Instant::now();
            think_until(app, app.act(Action::Review), |_| false);
            reviews.push(start.elapsed());
        })?;
    }
    println!("| Waiting for | Median | 99th percentile | Slowest |\n|---|--:|--:|--:|");
    println!("| A hint | {} |", times::spread(&mut hints));
    println!("| The whole review | {} |", times::spread(&mut reviews));
    Ok(())
}

fn play(levels: [Level; 2], seed: u64) -> Result<Game> {
    let (mut computer, mut game) = (Computer::new(Some(seed)), Game::default());
    while let Some(column) =
        computer.choose(levels[game.moves().len() % 2], game.position(), &Cancel::default())?
    {
        game.play(column)?;
    }
    Ok(game)
}

fn with_app(work: impl FnOnce(&App)) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let app = App::open(folder.path(), "en", None);
    app.act(Action::Choose { opponent: Opponent::TwoPlayers });
    work(&app);
    Ok(())
}

fn think_until(app: &App, mut shown: Snapshot, is_ready: impl Fn(&Snapshot) -> bool) {
    while shown.needs_thinking && !is_ready(&shown) {
        shown = app.think();
    }
}
