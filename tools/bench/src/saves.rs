//! What a long record costs: to open, to play beside, to export and to import.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use four_core::{Action, App, Game, Opponent, Outcome, Side};
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

const SIZES: [usize; 2] = [5_000, 50_000];
const ROWS: [&str; 7] = [
    "Open, to the first snapshot",
    "A move, in memory",
    "A move, saved",
    "A winning move, saved",
    "Export",
    "Import into an empty folder, saved",
    "Import again, saved",
];

pub fn run(runs: usize) -> Result<()> {
    let logs = SIZES.map(log_of);
    let mut times = SIZES.map(|_| ROWS.map(|_| Vec::new()));
    // The sizes take turns, so that a busy moment falls on both.
    for _ in 0..runs {
        for ((size, log), column) in SIZES.into_iter().zip(&logs).zip(&mut times) {
            for (cell, time) in column.iter_mut().zip(measure(size, log)?) {
                cell.push(time);
            }
        }
    }
    let [small, large] = SIZES;
    println!("| Milliseconds | {small} games: best | median | {large} games: best | median |");
    println!("|---|--:|--:|--:|--:|");
    for (row, name) in ROWS.iter().enumerate() {
        let [small, large] = times.each_mut().map(|column| best_and_median(&mut column[row]));
        println!("| {name} | {small} | {large} |");
    }
    Ok(())
}

/// One time for each of `ROWS`.
fn measure(size: usize, log: &str) -> Result<[Duration; ROWS.len()]> {
    let scratch = tempfile::tempdir()?;
    let [old, new, file] = ["old", "new", "export.json"].map(|name| scratch.path().join(name));
    fs::create_dir(&old)?;
    write_through(&old.join("games.jsonl"), log.as_bytes())?;

    let (opening, (app, shown)) = timed(|| {
        let app = App::open(&old, "en", None);
        let shown = app.snapshot();
        (app, shown)
    });
    ensure!(shown.board.accepts_drop && played(&app) == size, "the record did not open whole");

    app.act(Action::Choose { opponent: Opponent::TwoPlayers });
    let play = |column| {
        app.act(Action::Drop { column });
        app.save()
    };
    for column in [1, 2, 1, 2] {
        play(column);
    }
    let (in_memory, _) = timed(|| app.act(Action::Drop { column: 1 }));
    let (saved, _) = timed(|| play(2));
    let (winning, shown) = timed(|| play(1));
    ensure!(!shown.unsaved && played(&app) == size + 1, "the win was not saved");

    let (exporting, export) = timed(|| app.export());
    write_through(&file, &export.contents)?;
    let other = App::open(&new, "en", None);
    let import = || other.import(&file).accepted && !other.save().unsaved;
    let [(importing, first), (again, second)] = [timed(import), timed(import)];
    ensure!(first && second && played(&other) == size + 1, "the record did not import whole");
    Ok([opening, in_memory, saved, winning, exporting, importing, again])
}

/// Syncs the file, or else the next timed save would pay for it.
fn write_through(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes)?;
    Ok(fs::File::options().append(true).open(path)?.sync_all()?)
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

fn best_and_median(times: &mut [Duration]) -> String {
    times.sort_unstable();
    let [best, median] = [0, times.len() / 2].map(|place| times[place].as_secs_f64() * 1e3);
    format!("{best:.2} | {median:.2}")
}

fn played(app: &App) -> usize {
    Opponent::ALL.iter().map(|&opponent| app.stats(opponent).played() as usize).sum()
}

fn log_of(size: usize) -> String {
    let mut rng = StdRng::seed_from_u64(1);
    let line = |(place, level): (usize, &Opponent)| {
        let game = finished_game(&mut rng);
        let (id, level) = (rng.random::<u128>(), level.key());
        let ending = match game.position().outcome() {
            Some(Outcome::Win(Side::First)) => "yellow",
            Some(Outcome::Win(Side::Second)) => "red",
            _ => "draw",
        };
        let time = 1_600_000_000_000 + 600_000 * place as u64;
        format!(
            r#"{{"version":1,"id":"{id:032x}","level":"{level}","starter":"yellow","moves":"{game}","ending":"{ending}","hinted":false,"time":{time}}}"#
        ) + "\n"
    };
    (0..size).zip(Opponent::ALL.iter().cycle()).map(line).collect()
}

/// Random moves, but nobody wins before the 24th disc if they can help it, so that games are as
/// long as those between careful players.
fn finished_game(rng: &mut StdRng) -> Game {
    let mut game = Game::default();
    loop {
        let moves = || game.position().successors();
        let is_early = game.moves().len() < 23;
        let preferred = moves().filter(|(_, next)| next.outcome().is_none() == is_early);
        match preferred.choose(rng).or_else(|| moves().choose(rng)) {
            Some((column, _)) => game.play(column).expect("a legal move"),
            None => return game,
        }
    }
}
