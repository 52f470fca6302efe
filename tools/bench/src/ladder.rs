//! Plays the levels against the reference opponents and each other, with alternating starts.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use four_core::Level::{Easy, Hard, Normal, Perfect};
use four_core::{Cancel, Column, Computer, Level, Outcome, Position, Side};
use rand::SeedableRng;
use rand::rngs::StdRng;

use self::Rival::{Depth, Greedy, Random};
use crate::{reference, times};

#[derive(Clone, Copy)]
enum Rival {
    Random,
    Greedy,
    Depth(i32),
    Level(Level),
}

/// Each level's rivals, and what it should score against them.
const LADDER: [(Level, &[(Rival, &str)]); 4] = [
    (Easy, &[(Random, "90% or more"), (Greedy, "40 to 60%")]),
    (
        Normal,
        &[
            (Greedy, "90% or more"),
            (Rival::Level(Easy), "88% or more"),
            (Depth(4), "70% or more"),
            (Depth(8), "40 to 80%"),
        ],
    ),
    (
        Hard,
        &[
            (Depth(8), "95% or more"),
            (Rival::Level(Normal), "90% or more"),
            (Rival::Level(Perfect), "loses half its starts or more"),
        ],
    ),
    (
        Perfect,
        &[
            (Greedy, "wins all its starts"),
            (Depth(8), "wins all its starts"),
            (Rival::Level(Normal), "wins all its starts"),
            (Rival::Level(Hard), "wins all its starts"),
        ],
    ),
];

pub fn run(games: u32) -> Result<()> {
    println!(
        "| Level | Against | Score | Its starts won, drawn, lost | Aim |\n|---|---|--:|--:|---|"
    );
    let mut players = Vec::new();
    for (level, rivals) in LADDER {
        let mut player = Player::new(level);
        for &(rival, aim) in rivals {
            let [first, second] = player.play_match(rival, games)?;
            let halves = 2 * (first.won + second.won) + first.drawn + second.drawn;
            let score = 50.0 * f64::from(halves) / f64::from(games);
            let starts = format!("{}, {}, {}", first.won, first.drawn, first.lost);
            println!("| {level:?} | {rival} | {score:.1}% | {starts} | {aim} |");
        }
        players.push(player);
    }
    println!(
        "\n| Level | Single threats missed | Median reply | 99th percentile | Slowest |\n|---|--:|--:|--:|--:|"
    );
    for mut player in players {
        let missed = 100.0 * f64::from(player.threats_missed) / f64::from(player.threats.max(1));
        println!("| {:?} | {missed:.1}% | {} |", player.level, times::spread(&mut player.replies));
    }
    Ok(())
}

#[derive(Default)]
struct Tally {
    won: u32,
    drawn: u32,
    lost: u32,
}

/// The level being measured.
struct Player {
    level: Level,
    replies: Vec<Duration>,
    threats: u32,
    threats_missed: u32,
}

impl Player {
    const fn new(level: Level) -> Self {
        Self { level, replies: Vec::new(), threats: 0, threats_missed: 0 }
    }

    /// How it did as the first player, and as the second.
    fn play_match(&mut self, rival: Rival, games: u32) -> Result<[Tally; 2]> {
        let mut tallies = [Tally::default(), Tally::default()];
        for (seed, side) in (0..games.into()).zip([Side::First, Side::Second].into_iter().cycle()) {
            let tally = &mut tallies[usize::from(side == Side::Second)];
            match self.play_game(rival, side, seed)? {
                Outcome::Win(winner) if winner == side => tally.won += 1,
                Outcome::Win(_) => tally.lost += 1,
                Outcome::Draw => tally.drawn += 1,
            }
        }
        Ok(tallies)
    }

    /// Each game has new computers, so that no reply is quick because an earlier game prepared it.
    fn play_game(&mut self, rival: Rival, side: Side, seed: u64) -> Result<Outcome> {
        let (mut ours, mut theirs) = (Computer::new(Some(seed)), Computer::new(Some(!seed)));
        let mut rng = StdRng::seed_from_u64(!seed);
        let mut position = Position::default();
        loop {
            if let Some(outcome) = position.outcome() {
                return Ok(outcome);
            }
            let column = match rival {
                _ if position.to_move() == side => self.reply(&mut ours, position)?,
                Random => reference::random(position, &mut rng),
                Greedy => reference::greedy(position, &mut rng),
                Depth(plies) => reference::depth(plies, position, &mut rng),
                Rival::Level(level) => theirs.choose(level, position, &Cancel::default())?,
            };
            position = position.play(column.context("a player had no move")?)?;
        }
    }

    fn reply(&mut self, computer: &mut Computer, position: Position) -> Result<Option<Column>> {
        let start = Instant::now();
        let column = computer.choose(self.level, position, &Cancel::default())?;
        self.replies.push(start.elapsed());
        let blocks: Vec<_> = reference::blocks(position).collect();
        if blocks.len() == 1 && reference::wins_at_once(position).next().is_none() {
            self.threats += 1;
            self.threats_missed += u32::from(column != Some(blocks[0]));
        }
        Ok(column)
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Random => f.write_str("random"),
            Greedy => f.write_str("greedy"),
            Depth(plies) => write!(f, "depth {plies}"),
            Self::Level(level) => write!(f, "{level:?}"),
        }
    }
}
