//! Random actions and restarts, checked against a record kept by watching the screen.

use std::collections::BTreeMap;

use four_core::{Action, Board, Colour, Opponent, Outcome, Snapshot};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{Buttons, Device};

#[derive(Clone, Debug)]
enum Step {
    Act(Action),
    Reply,
    NewGame,
    Relaunch,
}

fn step() -> impl Strategy<Value = Step> {
    let opponents =
        prop::sample::select(&[Opponent::Easy, Opponent::Normal, Opponent::TwoPlayers][..]);
    prop_oneof![
        20 => (0..=4).prop_map(|column| Step::Act(Action::Drop { column })),
        20 => Just(Step::Reply),
        2 => Just(Step::Act(Action::Undo)),
        1 => opponents.prop_map(|opponent| Step::Act(Action::Choose { opponent })),
        2 => Just(Step::NewGame),
        2 => Just(Step::Relaunch),
    ]
}

/// One opponent's results as a spectator would note them down.
#[derive(Default)]
struct Notes {
    /// Who won each counted game, and with how many discs.
    results: Vec<(Option<Colour>, usize)>,
    counted: bool,
    dropped: bool,
}

impl Notes {
    fn watch(&mut self, shown: &Snapshot) {
        self.dropped |= shown.allows(Action::Undo);
        if let Some(outcome) = shown.outcome.filter(|_| !self.counted) {
            let winner =
                (outcome != Outcome::Draw).then(|| shown.board.discs.last().unwrap().colour);
            self.results.push((winner, shown.moves.len().div_ceil(2)));
            self.counted = true;
        }
    }

    fn new_game(&mut self, opponent: Opponent) {
        if self.dropped && !self.counted && opponent != Opponent::TwoPlayers {
            self.results.push((Some(Colour::Yellow), 0));
        }
        (self.counted, self.dropped) = (false, false);
    }

    fn check(&self, device: &Device, opponent: Opponent) {
        let stats = device.app.stats(opponent);
        let won_by = |colour| self.results.iter().filter(move |result| result.0 == colour);
        let streaks: Vec<_> =
            self.results.split(|result| result.0 != Some(Colour::Red)).map(<[_]>::len).collect();
        assert_eq!(
            [stats.won, stats.lost, stats.drawn, stats.streak, stats.best_streak]
                .map(|count| count as usize),
            [
                won_by(Some(Colour::Red)).count(),
                won_by(Some(Colour::Yellow)).count(),
                won_by(None).count(),
                *streaks.last().unwrap(),
                *streaks.iter().max().unwrap(),
            ]
        );
        assert_eq!(
            stats.fastest_win.map(|discs| discs as usize),
            won_by(Some(Colour::Red)).map(|result| result.1).min()
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_record_is_what_a_spectator_would_have_noted(steps in prop::collection::vec(step(), 0..400)) {
        let mut device = Device::against(Opponent::Easy);
        let mut all_notes = BTreeMap::<Opponent, Notes>::new();
        for step in steps {
            let before = device.shown();
            match step {
                Step::Act(action) => _ = device.app.act(action),
                Step::Reply => {
                    device.app.think();
                    device.app.act(Action::PlayReply);
                }
                Step::NewGame => {
                    all_notes.entry(before.opponent.opponent).or_default().new_game(before.opponent.opponent);
                    device.new_game();
                }
                Step::Relaunch => {
                    device.app.save();
                    device = device.relaunch();
                    // The numbers that come with "column 4 is full" go with those words.
                    let board = Board { numbered: false, ..before.board };
                    prop_assert_eq!((device.shown().board, device.shown().opponents), (board, before.opponents));
                }
            }
            let shown = device.shown();
            let opponent = shown.opponent.opponent;
            let notes = all_notes.entry(opponent).or_default();
            notes.watch(&shown);
            notes.check(&device, opponent);
            prop_assert_eq!((shown.allows(Action::NewGame), shown.warning.clone()), (notes.dropped, None));

            let red_starts = opponent != Opponent::TwoPlayers && (notes.results.len() - usize::from(notes.counted)).is_multiple_of(2);
            prop_assert!(shown.board.discs.first().is_none_or(|disc| (disc.colour == Colour::Red) == red_starts));
        }
    }
}
