use crate::app::model::{Happening, Model, Refusal};
use crate::app::snapshot::{Change, Note};
use crate::app::text::Text;
use crate::board::{IllegalMove, Outcome};
use crate::players::{Colour, Opponent};
use crate::record::Progress;

pub fn note(model: &Model, text: Text) -> Note {
    let game = model.game();
    let (id, colour) = match game.moves.position().outcome() {
        None => ("turn", Some(game.to_move())),
        Some(Outcome::Win(side)) => ("won", Some(game.starter.of(side))),
        Some(Outcome::Draw) => ("draw", None),
    };
    let who = colour.map(|colour| who(model, colour));
    Note {
        headline: text
            .with(id, [("who", who.into()), ("moves", game.moves.last_movers_discs().into())]),
        colour,
        detail: match model.happening {
            Happening::Refused(refusal) => Some(reason(refusal, text)),
            _ => remark(model, text),
        },
    }
}

/// What a screen reader says of a change: what happened, then where that leaves the game.
pub fn spoken(model: &Model, change: &Change, note: &Note, text: Text) -> String {
    let what = match change {
        Change::Refused => note.detail.clone().unwrap_or_default(),
        Change::Restored => text.get(&format!("{}-name", model.opponent().key())),
        Change::Dropped { disc, .. } => text.with(
            "spoken-dropped",
            [
                ("who", who(model, disc.colour).into()),
                ("column", disc.column.into()),
                ("row", disc.row.into()),
            ],
        ),
        Change::Lifted { discs } => text.with("spoken-lifted", [("count", discs.len().into())]),
        Change::Cleared { .. } => text.get("new-game"),
    };
    let remark = match change {
        // A remark that lasts all game would be tiring to hear after every disc.
        Change::Dropped { finale: None, .. } | Change::Refused => None,
        _ => note.detail.as_deref(),
    };
    let id = if remark.is_some() { "spoken-with-remark" } else { "spoken" };
    text.with(
        id,
        [("what", what.into()), ("headline", (&note.headline).into()), ("remark", remark.into())],
    )
}

fn who(model: &Model, colour: Colour) -> &'static str {
    match model.opponent() {
        Opponent::TwoPlayers => colour.key(),
        _ if model.is_computer(colour) => "computer",
        _ => "you",
    }
}

fn reason(refusal: Refusal, text: Text) -> String {
    match refusal {
        Refusal::NoSuchColumn(number) => text.with("no-such-column", [("column", number.into())]),
        Refusal::Illegal(IllegalMove::ColumnFull(column)) => {
            text.with("column-full", [("column", column.number().into())])
        }
        Refusal::Illegal(IllegalMove::GameOver) => text.get("game-over"),
        Refusal::OutOfTurn => text.get("out-of-turn"),
        Refusal::NothingToUndo => text.get("nothing-to-undo"),
        Refusal::AlreadyNew => text.get("already-new"),
    }
}

fn remark(model: &Model, text: Text) -> Option<String> {
    let (game, opponent) = (model.game(), model.opponent());
    let stats = model.record.stats(opponent);
    let id = match game.progress {
        _ if model.saving_stopped || model.save_failure.is_some() => "not-saved",
        Progress::Practice => "practice",
        _ if opponent == Opponent::TwoPlayers => return None,
        Progress::Counted if stats.fastest_game == Some(game.id) => "fastest-yet",
        Progress::Counted if stats.streak > 1 => "wins-in-a-row",
        _ if opponent == Opponent::Perfect && model.is_computer(game.starter) => "perfect-starts",
        Progress::Untouched if opponent == Opponent::Perfect => "perfect-replies",
        _ => return None,
    };
    let level = text.get(&format!("{}-name", opponent.key()));
    Some(text.with(id, [("level", level.into()), ("streak", stats.streak.into())]))
}
