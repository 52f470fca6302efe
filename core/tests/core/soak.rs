//! Threads that act, think, cancel, save and import on one app at once.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use four_core::Opponent::{Easy, Hard, Normal, Perfect, TwoPlayers};
use four_core::{Action, App, Opponent, Snapshot};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::Value;

use crate::support::Device;

/// Far longer than any run that is not stuck.
const DEADLOCK: Duration = Duration::from_secs(600);

/// Runs `play` while other threads think, save, read the folder and import the app's own export.
fn amid_other_threads(play: impl FnOnce(&App) -> usize + Send + 'static) {
    let (done, finished) = mpsc::channel();
    thread::spawn(move || {
        let device = Device::against(Easy);
        let (app, stop) = (&device.app, AtomicBool::new(false));
        let chores: [&(dyn Fn() + Sync); 6] = [
            &|| _ = app.think(),
            &|| _ = app.think(),
            &|| assert_eq!(app.save().warning, None),
            &|| assert_eq!(app.save().warning, None),
            &|| assert_eq!(App::open_read_only(&device.path(""), "en").snapshot().warning, None),
            &|| {
                let mut file: Value = serde_json::from_slice(&app.export().contents).unwrap();
                // Adopting a game would change the board behind the player's back.
                file["in_progress"] = serde_json::json!({});
                fs::write(device.path("export.json"), file.to_string()).unwrap();
                assert!(app.import(&device.path("export.json")).words.contains("nothing new"));
            },
        ];
        let at_least = thread::scope(|scope| {
            for chore in chores {
                scope.spawn(|| {
                    while !stop.load(Relaxed) {
                        chore();
                        thread::sleep(Duration::from_micros(500));
                    }
                });
            }
            let played = scope.spawn(|| play(app)).join();
            stop.store(true, Relaxed);
            app.act(Action::Choose { opponent: TwoPlayers });
            played.unwrap()
        });
        assert_each_game_counts_once(device, at_least);
        done.send(()).unwrap();
    });
    finished.recv_timeout(DEADLOCK).expect("no deadlock and no panic");
}

fn assert_each_game_counts_once(device: Device, at_least: usize) {
    assert!(!device.app.save().unsaved);
    let counted = played(&device.app);
    let log = String::from_utf8(device.file("games.jsonl")).unwrap();
    let id = |line: &str| line.parse::<Value>().unwrap()["id"].to_string();
    let ids: BTreeSet<_> = log.lines().map(id).collect();
    assert!(counted >= at_least, "only {counted} games");
    assert_eq!([log.lines().count(), ids.len(), played(&device.relaunch().app)], [counted; 3]);
}

fn played(app: &App) -> usize {
    Opponent::ALL.iter().map(|&opponent| app.stats(opponent).played() as usize).sum()
}

fn any_action(rng: &mut StdRng) -> Action {
    thread::sleep(Duration::from_micros(rng.random_range(0..300)));
    match rng.random_range(0..100) {
        0..40 => Action::Drop { column: rng.random_range(1..=7) },
        40..80 => Action::PlayReply,
        80..83 => Action::Choose {
            opponent: *[Easy, Normal, Hard, Perfect, TwoPlayers].choose(rng).unwrap(),
        },
        _ => *[Action::Undo, Action::Hint, Action::NewGame, Action::Confirm].choose(rng).unwrap(),
    }
}

#[test]
fn a_disc_appears_only_when_an_action_drops_it() {
    amid_other_threads(|app| {
        let mut rng = StdRng::seed_from_u64(1);
        let mut before = app.snapshot();
        let (mut replies, mut given_up) = (0, 0);
        let board = |shown: &Snapshot| (shown.opponent.opponent, shown.moves.clone());
        while replies < 1_000 || given_up < 30 {
            let action = any_action(&mut rng);
            assert_eq!(board(&app.snapshot()), board(&before), "the board changed by itself");
            let after = app.act(action);
            if action == Action::PlayReply && after.moves != before.moves {
                let parked = before.thought.expect("a late disc").column;
                assert_eq!(after.moves[..after.moves.len() - 1], before.moves);
                assert!(parked.is_none_or(|column| after.moves.ends_with(&column.to_string())));
                replies += 1;
            }
            let is_giving_up = action == Action::Confirm && before.question.is_some();
            given_up += usize::from(is_giving_up && before.opponent.opponent != TwoPlayers);
            before = after;
        }
        given_up
    });
}

#[test]
fn several_threads_acting_at_once_count_each_game_once() {
    amid_other_threads(|app| {
        thread::scope(|scope| {
            for seed in 0..3 {
                scope.spawn(move || {
                    let mut rng = StdRng::seed_from_u64(seed);
                    while played(app) < 100 {
                        app.act(any_action(&mut rng));
                    }
                });
            }
        });
        100
    });
}
