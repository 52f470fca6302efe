//! The game that counts: how it starts, ends and enters the record.

use super::{GAMES_LISTED, Happening, Model, Refusal, Scene};
use crate::players::{ColouredGame, Opponent};
use crate::record::{CurrentGame, Progress};

impl Model {
    pub(super) fn choose(&mut self, opponent: Opponent) {
        if opponent != self.opponent() {
            self.edit();
        } else if matches!(self.scene, Scene::Game) {
            return;
        }
        self.bring_out(opponent);
    }

    pub(super) fn bring_out(&mut self, opponent: Opponent) {
        self.state.level = opponent;
        self.state.games.entry(opponent).or_insert_with(|| CurrentGame::after(None, opponent));
        self.show(Scene::Game);
    }

    /// Takes in a disc that was dropped, or discs that were taken back.
    pub(super) fn set_games_board(&mut self, board: ColouredGame) {
        let mut game = self.game().clone();
        if board.discs() < game.board.discs() {
            if game.progress == Progress::Counted {
                game.advance(Progress::Practice);
            }
        } else if !self.is_computer(game.board.to_move()) {
            game.advance(Progress::Started);
        }
        game.board = board;
        if game.board.is_over() {
            self.count(&mut game);
        }
        // Every snapshot carries the list, and a move must not pay for a long one.
        self.games_listed = GAMES_LISTED;
        self.set_game(game);
    }

    pub(super) fn ask_for_new_game(&mut self) -> Result<(), Refusal> {
        let has_something_to_give_up = self.rival().is_some() || self.game().board.discs() > 0;
        match self.game().progress {
            Progress::Untouched => return Err(Refusal::AlreadyNew),
            Progress::Started if has_something_to_give_up => self.asking = true,
            _ => self.start_new_game(),
        }
        Ok(())
    }

    pub(super) fn start_new_game(&mut self) {
        let mut before = self.game().clone();
        if self.rival().is_some() {
            self.count(&mut before);
        }
        self.set_game(CurrentGame::after(Some(&before), self.opponent()));
        self.begin_turn(Happening::Cleared(before.board));
    }

    pub(super) fn note_threats_shown(&mut self) {
        if self.state.settings.threats {
            self.mark_hinted();
        }
    }

    /// Help with a puzzle or a lesson is no help with the game.
    pub(super) fn mark_hinted(&mut self) {
        if matches!(self.scene, Scene::Game) && !self.game().hinted {
            self.set_game(CurrentGame { hinted: true, ..self.game().clone() });
        }
    }

    /// Enters the game's result, unless it has one. It is saved with the move that caused it.
    fn count(&mut self, game: &mut CurrentGame) {
        if game.progress < Progress::Counted {
            game.advance(Progress::Counted);
            let result = game.result(self.opponent(), self.record.next_time());
            self.record.add(result.clone());
            self.edit().pending.push(result);
        }
    }

    fn set_game(&mut self, game: CurrentGame) {
        let opponent = self.opponent();
        self.edit().games.insert(opponent, game);
    }
}
