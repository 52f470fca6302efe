//! Spreads of times, and the time that it takes to cancel.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use four_core::{Cancel, Position, Solver};

/// The median, the 99th percentile and the slowest, as cells of a table.
pub fn spread(times: &mut [Duration]) -> String {
    times.sort_unstable();
    let at = |percent: usize| {
        times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or_default()
    };
    format!("{:.1?} | {:.1?} | {:.1?}", at(50), at(99), at(100))
}

/// Cancels a search of the empty board at many moments, and times how long it takes to return.
pub fn cancelling() -> Result<()> {
    let mut solver = Solver::without_book();
    let mut delays = Vec::new();
    for milliseconds in (1..=40).cycle().take(200) {
        let cancel = Cancel::default();
        let (answer, stopped, asked) = thread::scope(|scope| {
            let canceller = scope.spawn(|| {
                thread::sleep(Duration::from_millis(milliseconds));
                let asked = Instant::now();
                cancel.cancel();
                asked
            });
            (solver.score(Position::default(), &cancel), Instant::now(), canceller.join())
        });
        ensure!(answer.is_err(), "the search ended before it was cancelled");
        delays.extend(asked.map(|asked| stopped - asked));
    }
    println!(
        "| Median stop | 99th percentile | Slowest |\n|--:|--:|--:|\n| {} |",
        spread(&mut delays)
    );
    Ok(())
}
