//! The private state, and what each action does to it.

use std::io;

use super::Action;
use crate::board::{Column, IllegalMove, Position};
use crate::engine::Cancel;
use crate::players::{Colour, Level, Opponent};
use crate::record::{CurrentGame, Progress, Record};
use crate::store::{Loaded, State, Trouble};

pub struct Model {
    /// Always has a game for its level.
    pub state: State,
    pub record: Record,
    pub revision: i64,
    /// The last thing that happened on the board, and how many things have.
    pub happening: Happening,
    pub happenings: i64,
    /// There is one whenever it is the computer's turn.
    pub reply: Option<Reply>,
    /// Whether New game is waiting for a yes.
    pub asking: bool,
    /// What was wrong with the folder, worst first, less what the player has dismissed.
    pub troubles: Vec<Trouble>,
    pub save_failure: Option<SaveFailure>,
    /// Whether the folder has to be left as it is.
    pub saving_stopped: bool,
    /// How many times the state has changed, and how many of those changes are on disk.
    edits: u64,
    saved_edits: u64,
}

pub enum Happening {
    Restored,
    Dropped,
    /// Each of these two has the game as it was before.
    Lifted(CurrentGame),
    Cleared(CurrentGame),
    Refused(Refusal),
}

#[derive(Clone, Copy)]
pub enum Refusal {
    NoSuchColumn(i32),
    Illegal(IllegalMove),
    OutOfTurn,
    NothingToUndo,
    AlreadyNew,
}

/// The computer's move, from when it is due until it is played.
pub struct Reply {
    pub id: i64,
    pub column: Option<Column>,
    cancel: Cancel,
}

impl Drop for Reply {
    /// However a reply stops being wanted, its search stops too.
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

#[derive(Clone, Copy)]
pub struct SaveFailure {
    pub disk_full: bool,
    pub dismissed: bool,
}

impl Model {
    pub fn restore(Loaded { state, games, mut troubles, needs_saving }: Loaded) -> Self {
        troubles.sort_unstable();
        troubles.dedup();
        let mut model = Self {
            record: Record::of(games.iter().chain(&state.pending)),
            state,
            revision: 0,
            happening: Happening::Restored,
            happenings: 0,
            reply: None,
            asking: false,
            saving_stopped: troubles.iter().any(|trouble| trouble.stops_saving()),
            troubles,
            save_failure: None,
            edits: needs_saving.into(),
            saved_edits: 0,
        };
        // The state may be older than the log, if someone has put back a copy of it.
        for game in model.state.games.values_mut() {
            if model.record.has(game.id) && game.progress < Progress::Counted {
                game.progress = Progress::Practice;
            }
        }
        model.bring_out(model.state.level);
        model
    }

    pub fn act(&mut self, action: Action) {
        if let Err(refusal) = self.try_act(action) {
            self.set_happening(Happening::Refused(refusal));
        }
    }

    fn try_act(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Drop { column } => self.drop_own_disc(column)?,
            Action::PlayReply => {
                if let Some(column) = self.reply.as_ref().and_then(|reply| reply.column) {
                    self.drop_disc(column)?;
                }
            }
            Action::Undo => self.undo()?,
            Action::NewGame => match self.game().progress {
                Progress::Untouched => return Err(Refusal::AlreadyNew),
                Progress::Started if self.has_something_to_give_up() => self.asking = true,
                _ => self.start_new_game(),
            },
            Action::Confirm if self.asking => self.start_new_game(),
            Action::Confirm | Action::Decline => self.asking = false,
            Action::Choose { opponent } if opponent == self.opponent() => {}
            Action::Choose { opponent } => {
                self.bring_out(opponent);
                self.edits += 1;
            }
            Action::SetSound { on } => self.edit().settings.sound = on,
            Action::SetHaptics { on } => self.edit().settings.haptics = on,
            Action::DismissWarning => match &mut self.save_failure {
                Some(failure) if !failure.dismissed => failure.dismissed = true,
                _ => self.troubles = self.troubles.iter().skip(1).copied().collect(),
            },
        }
        Ok(())
    }

    pub const fn opponent(&self) -> Opponent {
        self.state.level
    }

    pub fn game(&self) -> &CurrentGame {
        &self.state.games[&self.state.level]
    }

    pub fn is_computer(&self, colour: Colour) -> bool {
        colour == Colour::Yellow && self.opponent().level().is_some()
    }

    /// How many discs Undo would leave: all before the last that a person dropped.
    pub fn discs_after_undo(&self) -> Option<usize> {
        let discs = self.game().colours().take(self.game().moves.moves().len());
        discs
            .enumerate()
            .filter(|&(_, colour)| !self.is_computer(colour))
            .map(|(place, _)| place)
            .last()
    }

    fn has_something_to_give_up(&self) -> bool {
        self.opponent().level().is_some() || !self.game().moves.moves().is_empty()
    }

    fn drop_own_disc(&mut self, number: i32) -> Result<(), Refusal> {
        let column = Column::new(number).ok_or(Refusal::NoSuchColumn(number))?;
        if self.reply.is_some() {
            return Err(Refusal::OutOfTurn);
        }
        self.drop_disc(column)
    }

    fn drop_disc(&mut self, column: Column) -> Result<(), Refusal> {
        let mut game = self.game().clone();
        let by_person = !self.is_computer(game.to_move());
        game.moves.play(column).map_err(Refusal::Illegal)?;
        if by_person {
            game.advance(Progress::Started);
        }
        let is_over = game.is_over();
        if is_over {
            self.count(&mut game);
        }
        // The computer's reply leaves the question up, unless it has answered it by ending the game.
        let still_asking = self.asking && !by_person && !is_over;
        self.put_on_board(game, Happening::Dropped);
        self.asking = still_asking;
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let discs = self.discs_after_undo().ok_or(Refusal::NothingToUndo)?;
        let (before, mut game) = (self.game().clone(), self.game().clone());
        game.moves.truncate(discs);
        if game.progress == Progress::Counted {
            game.advance(Progress::Practice);
        }
        self.put_on_board(game, Happening::Lifted(before));
        Ok(())
    }

    fn start_new_game(&mut self) {
        let mut before = self.game().clone();
        if self.opponent().level().is_some() {
            self.count(&mut before);
        }
        let game = CurrentGame::after(Some(&before), self.opponent());
        self.put_on_board(game, Happening::Cleared(before));
    }

    /// Enters the game's result, unless it has one. It is saved with the move that caused it.
    fn count(&mut self, game: &mut CurrentGame) {
        if game.progress < Progress::Counted {
            game.advance(Progress::Counted);
            let result = game.result(self.opponent(), self.record.next_time());
            self.record.add(&result);
            self.edit().pending.push(result);
        }
    }

    fn bring_out(&mut self, opponent: Opponent) {
        self.state.level = opponent;
        self.state.games.entry(opponent).or_insert_with(|| CurrentGame::after(None, opponent));
        self.begin_turn(Happening::Restored);
    }

    fn put_on_board(&mut self, game: CurrentGame, happening: Happening) {
        let opponent = self.opponent();
        self.edit().games.insert(opponent, game);
        self.begin_turn(happening);
    }

    fn begin_turn(&mut self, happening: Happening) {
        self.set_happening(happening);
        self.asking = false;
        let is_due = !self.game().is_over() && self.is_computer(self.game().to_move());
        self.reply =
            is_due.then(|| Reply { id: self.happenings, column: None, cancel: Cancel::default() });
    }

    fn set_happening(&mut self, happening: Happening) {
        self.happening = happening;
        self.happenings += 1;
    }

    /// What the computer has to think about, copied so that it can do so outside the lock.
    pub fn move_to_think_about(&self) -> Option<(i64, Level, Position, Cancel)> {
        let reply = self.reply.as_ref().filter(|reply| reply.column.is_none())?;
        Some((
            reply.id,
            self.opponent().level()?,
            self.game().moves.position(),
            reply.cancel.clone(),
        ))
    }

    /// Keeps the computer's answer, if the game is still waiting for it.
    pub fn park(&mut self, id: i64, column: Column) {
        if let Some(reply) = self.reply.as_mut().filter(|reply| reply.id == id) {
            reply.column = Some(column);
        }
    }

    const fn edit(&mut self) -> &mut State {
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
}
