//! Our solver beside `connect-four-ai`. They take turns position by position, so that a busy
//! machine slows both, and each starts every position with an empty table.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use connect_four_ai as peer;
use four_core::{Cancel, Position, Score, Solver};

use crate::positions::Set;

/// One score for each position, with no book.
pub fn scores(sets: &[Set]) -> Result<()> {
    let cancel = Cancel::default();
    race(
        sets,
        (Solver::without_book, |solver, position| Ok(solver.score(position, &cancel)?)),
        (peer::Solver::empty, |solver, position| Score::from(solver.solve(position))),
        |&score| Some(score),
    )
}

/// Seven scores for each position, with the books.
pub fn columns(sets: &[Set]) -> Result<()> {
    let cancel = Cancel::default();
    race(
        sets,
        (Solver::new, |solver, position| Ok(solver.column_scores(position, &cancel)?)),
        (peer::Solver::new, |solver, position| {
            solver.get_all_move_scores(position).map(|s| s.map(Score::from))
        }),
        |scores| scores.iter().copied().max().flatten(),
    )
}

#[derive(Clone, Copy, Default)]
struct Cost {
    time: Duration,
    nodes: u64,
}

fn race<Answer: PartialEq + Debug>(
    sets: &[Set],
    (new_ours, ask_ours): (fn() -> Solver, impl Fn(&mut Solver, Position) -> Result<Answer>),
    (new_peer, ask_peer): (
        fn() -> peer::Solver,
        impl Fn(&mut peer::Solver, &peer::Position) -> Answer,
    ),
    best_score: fn(&Answer) -> Option<Score>,
) -> Result<()> {
    let (mut ours, our_memory) = with_memory(new_ours, Solver::reset);
    let (mut theirs, their_memory) = with_memory(new_peer, touch_peers_table);
    println!("Memory: ours {our_memory:.1} MB, peer {their_memory:.1} MB. Figures are means.\n");
    println!(
        "| Set | Positions | Ours | Nodes | Peer | Nodes | Times faster |\n|---|--:|--:|--:|--:|--:|--:|"
    );

    let mut totals = [Duration::ZERO; 2];
    for set in sets {
        let (mut our_cost, mut their_cost) = (Cost::default(), Cost::default());
        for (game, published) in &set.games {
            ours.reset();
            let our_answer = timed(&mut our_cost, || ask_ours(&mut ours, game.position()))?;
            our_cost.nodes += ours.nodes();

            let position = peer::Position::from_moves(&game.to_string())?;
            theirs.reset();
            let their_answer = timed(&mut their_cost, || ask_peer(&mut theirs, &position));
            their_cost.nodes += theirs.explored_positions as u64;

            ensure!(
                our_answer == their_answer,
                "{game}: ours {our_answer:?}, the peer's {their_answer:?}"
            );
            ensure!(
                published.is_none() || *published == best_score(&our_answer),
                "{game}: ours {our_answer:?}, published {published:?}"
            );
        }
        let count = u32::try_from(set.games.len())?;
        let mean = |cost: Cost| {
            format!("{:.1?} | {}", cost.time / count.max(1), cost.nodes / u64::from(count.max(1)))
        };
        let ratio = their_cost.time.div_duration_f64(our_cost.time);
        println!(
            "| {} | {count} | {} | {} | {ratio:.1} |",
            set.name,
            mean(our_cost),
            mean(their_cost)
        );
        totals = [totals[0] + our_cost.time, totals[1] + their_cost.time];
    }
    println!(
        "\nEvery score agrees. Over all sets: {:.1} times faster.",
        totals[1].div_duration_f64(totals[0])
    );
    Ok(())
}

/// Keeps page faults out of the peer's time: its `reset` writes nothing.
fn touch_peers_table(solver: &mut peer::Solver) {
    for key in 0..peer::TranspositionTable::MAX_SIZE as u64 {
        solver.transposition_table.put(key, 0, peer::TTFlag::Exact, 0);
    }
}

fn timed<T>(cost: &mut Cost, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let answer = black_box(work());
    cost.time += start.elapsed();
    answer
}

/// A solver whose pages are all in memory, and the megabytes that they take.
#[expect(clippy::cast_precision_loss, reason = "a few megabytes")]
fn with_memory<T>(new: fn() -> T, touch: fn(&mut T)) -> (T, f64) {
    let resident = || memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem);
    let before = resident();
    let mut solver = new();
    touch(&mut solver);
    (solver, resident().saturating_sub(before) as f64 / f64::from(1 << 20))
}
