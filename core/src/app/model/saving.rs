//! What has yet to reach the disk, what went wrong on the way, and what an import adds.

use std::io;

use super::{Happening, Model, Scene};
use crate::players::Opponent;
use crate::record::{CurrentGame, GameId, Progress};
use crate::store::{State, Transfer};

#[derive(Clone, Copy)]
pub struct SaveFailure {
    pub disk_full: bool,
    pub dismissed: bool,
}

/// How many of each thing were exported or added.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    pub in_progress: usize,
    pub solved: usize,
}

/// What an import did.
pub struct Merged {
    pub added: Tally,
    /// Games in progress whose boards were taken.
    pub left_out: usize,
}

impl Model {
    pub(super) const fn edit(&mut self) -> &mut State {
        self.edits += 1;
        &mut self.state
    }

    pub const fn is_unsaved(&self) -> bool {
        self.edits > self.saved_edits
    }

    pub fn unsaved_state(&self) -> Option<(u64, State)> {
        self.is_unsaved().then(|| (self.edits, self.state.clone()))
    }

    /// Takes in how the save of `unsaved_state` went: how many results it logged, or why it failed.
    pub fn finish_save(&mut self, edits: u64, logged: &io::Result<usize>) {
        match logged {
            &Ok(logged) => {
                self.saved_edits = edits;
                self.save_failure = None;
                if logged > 0 {
                    self.edit().pending.drain(..logged);
                }
            }
            Err(error) => {
                let disk_full = matches!(
                    error.kind(),
                    io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded
                );
                let dismissed = self.save_failure.is_some_and(|failure| failure.dismissed);
                self.save_failure = Some(SaveFailure { disk_full, dismissed });
            }
        }
    }

    pub(super) fn dismiss_warning(&mut self) {
        match &mut self.save_failure {
            Some(failure) if !failure.dismissed => failure.dismissed = true,
            _ => self.troubles = self.troubles.iter().skip(1).copied().collect(),
        }
    }

    pub fn to_transfer(&self) -> Transfer {
        let mut in_progress = self.state.games.clone();
        in_progress.retain(|_, game| game.is_in_progress());
        Transfer {
            games: self.record.games().to_vec(),
            in_progress,
            solved: self.state.solved.clone(),
        }
    }

    pub fn merge(&mut self, Transfer { games, in_progress, solved }: Transfer) -> Merged {
        let (games_before, solved_before) = (self.record.games().len(), self.state.solved.len());
        let new_games = self.record.merge(games);
        self.edit().pending.extend(new_games);
        self.edit().solved.extend(solved);

        let (mut adopted, mut left_out) = (0, 0);
        for (opponent, game) in in_progress {
            let has_ended = (self.record.games().iter())
                .any(|end| end.id == game.id || game.leads_to(end.id, &end.moves));
            match self.state.games.get(&opponent) {
                _ if has_ended => {}
                Some(own) if own.progress != Progress::Untouched => {
                    left_out += usize::from(!game.leads_to(own.id, &own.board.moves));
                }
                _ => {
                    self.adopt(opponent, game);
                    adopted += 1;
                }
            }
        }
        self.give_way_to_the_record();
        let added = Tally {
            games: self.record.games().len() - games_before,
            in_progress: adopted,
            solved: self.state.solved.len() - solved_before,
        };
        Merged { added, left_out }
    }

    fn adopt(&mut self, opponent: Opponent, game: CurrentGame) {
        // A fresh id, since the other device may play on too.
        self.edit().games.insert(opponent, CurrentGame { id: game.id.fork(), ..game });
        if opponent == self.opponent() && matches!(self.scene, Scene::Game) {
            self.begin_turn(Happening::Restored);
        }
    }

    /// The record can already have the id of a game on a board, if someone has put back an older
    /// state, or has played on a device restored from this one's backup. An earlier stage of the
    /// counted game cannot count again. Any other is a game of its own, and gets an id to match.
    pub(super) fn give_way_to_the_record(&mut self) {
        for game in self.state.games.values_mut().filter(|game| game.progress < Progress::Counted) {
            let results: Vec<_> = self.record.results_of(game.id).collect();
            let was_played_on = results.iter().any(|end| game.leads_to(end.id, &end.moves));
            if was_played_on && game.progress == Progress::Started {
                game.progress = Progress::Practice;
            } else if !results.is_empty() {
                game.id = GameId::random();
            }
        }
    }
}
