//! Finds puzzles in seeded games between the computer's levels, and prints them shortest first.

mod theme;

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use clap::Parser;
use four_core::Level::{Hard, Normal};
use four_core::{Cancel, Column, Computer, Game, Level, Position, Solver};
use indicatif::ProgressBar;

/// How many puzzles of each length and theme.
const WANTED: [(u32, &[(&str, u32)]); 8] = [
    (1, &[("four", 50)]),
    (2, &[("double-threat", 40), ("stacked-threats", 35), ("squeeze", 5)]),
    (3, &[("double-threat", 25), ("stacked-threats", 30), ("quiet", 25), ("squeeze", 10)]),
    (4, &[("forcing", 40), ("quiet", 35), ("squeeze", 15)]),
    (5, &[("forcing", 30), ("quiet", 35), ("squeeze", 15)]),
    (6, &[("forcing", 25), ("quiet", 30), ("squeeze", 15)]),
    (7, &[("forcing", 20), ("quiet", 25), ("squeeze", 15)]),
    (8, &[("forcing", 15), ("quiet", 20), ("squeeze", 15)]),
];
/// These levels block and plan, so their games look like people's.
const MATCHES: [[Level; 2]; 3] = [[Normal, Normal], [Normal, Hard], [Hard, Normal]];
const FEWEST_DISCS: usize = 8;
/// With fewer open columns, a guess would do.
const FEWEST_CHOICES: usize = 3;

/// Prints the contents of core/data/puzzles.txt.
#[derive(Parser)]
struct Arguments {
    /// Picks the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Found {
    game: Game,
    column: Column,
    win_in: u32,
    theme: &'static str,
}

fn main() -> Result<()> {
    let mut computer = Computer::new(Some(Arguments::parse().seed));
    let mut solver = Solver::new();
    let mut wanted: BTreeMap<(u32, &str), u32> = (WANTED.iter())
        .flat_map(|&(win_in, themes)| themes.iter().map(move |&(theme, n)| ((win_in, theme), n)))
        .collect();
    let progress = ProgressBar::new(wanted.values().sum::<u32>().into());
    let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());

    for levels in MATCHES.into_iter().cycle() {
        if wanted.values().all(|&left| left == 0) {
            break;
        }
        // One from each game, so that no puzzle is the tail of another.
        let best = (candidates(&play(levels, &mut computer)?, &mut solver)?.into_iter())
            .filter(|found| !seen.contains(&found.game.position()))
            .max_by_key(|found| wanted.get(&(found.win_in, found.theme)).copied());
        if let Some(found) = best
            && let Some(left @ 1..) = wanted.get_mut(&(found.win_in, found.theme))
        {
            *left -= 1;
            seen.extend([found.game.position(), mirrored(&found.game)?]);
            puzzles.push(found);
            progress.inc(1);
        }
    }
    progress.finish();

    // A win that starts with no threat is harder to see, so those come later in their pack.
    puzzles.sort_by_key(|found| (found.win_in, matches!(found.theme, "quiet" | "squeeze")));
    for Found { game, column, win_in, theme } in puzzles {
        println!("{game} {column} {win_in} {theme}");
    }
    Ok(())
}

/// The game before each move.
fn play(levels: [Level; 2], computer: &mut Computer) -> Result<Vec<Game>> {
    let (mut game, mut turns) = (Game::default(), Vec::new());
    while let Some(column) =
        computer.choose(levels[turns.len() % 2], game.position(), &Cancel::default())?
    {
        turns.push(game.clone());
        game.play(column)?;
    }
    Ok(turns)
}

/// The turns at which exactly one column wins, and it is not simply the block of a four.
fn candidates(turns: &[Game], solver: &mut Solver) -> Result<Vec<Found>> {
    let mut candidates = Vec::new();
    for game in turns.iter().skip(FEWEST_DISCS).rev() {
        let position = game.position();
        let score = solver.score(position, &Cancel::default())?;
        let win_in = 22 - score.unsigned_abs() - position.disc_count() / 2;
        if score <= 0 || WANTED.iter().all(|&(length, _)| length != win_in) {
            continue;
        }
        let scores = solver.column_scores(position, &Cancel::default())?;
        let winners: Vec<_> =
            Column::ALL.into_iter().zip(scores).filter(|&(_, score)| score > Some(0)).collect();
        let choices = match win_in {
            1 => position.successors().count(),
            _ => position.successors().filter(|&(_, next)| theme::fours(next).is_empty()).count(),
        };
        if let [(column, _)] = winners[..]
            && choices >= FEWEST_CHOICES
        {
            let theme = theme::of(position, column, win_in, solver)?;
            candidates.push(Found { game: game.clone(), column, win_in, theme });
        }
    }
    Ok(candidates)
}

fn mirrored(game: &Game) -> Result<Position> {
    let mut columns = game.moves().iter().filter_map(|column| Column::new(8 - column.number()));
    Ok(columns.try_fold(Position::default(), Position::play)?)
}
