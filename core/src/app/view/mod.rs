//! Turns the model into a snapshot. Nothing here changes anything.

mod board;
mod note;
mod record;

use super::model::{Happening, Model, SaveFailure};
use super::snapshot::{ButtonState, Change, Event, Finale, Question, Snapshot, Thought};
use super::text::Text;
use crate::board::Outcome;
use crate::players::Opponent;
use crate::record::Progress;
use crate::store::Trouble;

pub fn snapshot(model: &Model, text: Text) -> Snapshot {
    let game = model.game();
    let note = note::note(model, text);
    let change = change(model);
    let card = |opponent| record::card(opponent, &model.record.stats(opponent), text);
    Snapshot {
        revision: model.revision,
        moves: game.moves.to_string(),
        outcome: game.moves.position().outcome(),
        board: board::board(model, text),
        event: Event {
            serial: model.happenings,
            spoken: note::spoken(model, &change, &note, text),
            change,
        },
        note,
        thought: model.reply.as_ref().map(|reply| Thought {
            id: reply.id,
            colour: game.to_move(),
            column: reply.column.map(|column| column.number().into()),
        }),
        undo: ButtonState {
            label: text.get("undo"),
            enabled: model.discs_after_undo().is_some(),
            prominent: false,
        },
        new_game: ButtonState {
            label: text.get("new-game"),
            enabled: game.progress != Progress::Untouched,
            prominent: game.is_over(),
        },
        question: model.asking.then(|| question(model.opponent(), text)),
        opponent: card(model.opponent()),
        opponents: Opponent::ALL.iter().copied().map(card).collect(),
        settings: model.state.settings,
        warning: warning(model).map(|id| text.get(id)),
        unsaved: model.is_unsaved(),
    }
}

fn change(model: &Model) -> Change {
    let mut discs = board::discs(model.game());
    match &model.happening {
        Happening::Restored => Change::Restored,
        Happening::Dropped => discs
            .pop()
            .map_or(Change::Restored, |disc| Change::Dropped { disc, finale: finale(model) }),
        Happening::Lifted(before) => {
            Change::Lifted { discs: board::discs(before).split_off(discs.len()) }
        }
        Happening::Cleared(before) => Change::Cleared { discs: board::discs(before) },
        Happening::Refused(_) => Change::Refused,
    }
}

fn finale(model: &Model) -> Option<Finale> {
    let game = model.game();
    Some(match game.moves.position().outcome()? {
        Outcome::Win(side) if model.is_computer(game.starter.of(side)) => Finale::Loss,
        Outcome::Win(_) => Finale::Win,
        Outcome::Draw => Finale::Draw,
    })
}

fn question(opponent: Opponent, text: Text) -> Question {
    Question {
        title: text.get("give-up-title"),
        body: text.get(if opponent.level().is_some() { "give-up-loses" } else { "give-up-clears" }),
        confirm: text.get("new-game"),
        decline: text.get("keep-playing"),
    }
}

fn warning(model: &Model) -> Option<&'static str> {
    if let Some(SaveFailure { disk_full, dismissed: false }) = model.save_failure {
        return Some(if disk_full { "warning-disk-full" } else { "warning-save-failed" });
    }
    Some(match model.troubles.first()? {
        Trouble::InUse => "warning-in-use",
        Trouble::NewerState => "warning-newer-state",
        Trouble::UnreadableState => "warning-unreadable-state",
        Trouble::UnreadableLog => "warning-unreadable-log",
        Trouble::NewerGames => "warning-newer-games",
        Trouble::Damaged => "warning-damaged",
    })
}
