use super::settings::keeping_games;
use super::{Pages, quiet, section};
use crate::action::Action;
use crate::players::{Colour, Opponent};
use crate::record::{CountedGame, Ending, Entry};
use crate::snapshot::{Block, ListRow, PageSection};
use crate::text::Text;
use crate::view;

pub fn sections(pages: Pages) -> Vec<PageSection> {
    let (record, text) = (pages.context.saved.record(), pages.text);
    let against = |&opponent: &Opponent| {
        let card = view::card(opponent, record, text);
        match card.recent {
            Some(chart) => section(
                card.name,
                [Block::Figures { figures: card.figures }, Block::Bars { chart }],
            ),
            None => section(card.name, [quiet(card.summary)]),
        }
    };
    let rows = listed(pages)
        .map(|(_, game)| ListRow { board: Some(game.board().shown_discs()), ..row(game, text) });
    let past =
        section(text.get("past-games"), rows.chain(more(pages)).map(|row| Block::Row { row }));
    let has_games = !past.blocks.is_empty();
    let once_played = [past].into_iter().chain(keeping_games(pages)).filter(|_| has_games);
    Opponent::ALL.iter().map(against).chain(once_played).collect()
}

/// The past games on the page, newest first, each with its place in the record.
pub fn listed(pages: Pages<'_>) -> impl Iterator<Item = (usize, &Entry)> {
    pages.context.saved.record().games().iter().enumerate().rev().take(pages.games_listed)
}

pub fn row(past: &CountedGame, text: Text) -> ListRow {
    let (id, who) = match past.ending {
        Ending::Red if past.opponent.seats().you() == Some(Colour::Red) => ("won", "you"),
        Ending::Red => ("won", "red"),
        Ending::Yellow => ("won", "yellow"),
        Ending::Draw => ("past-draw", ""),
        Ending::GivenUp => ("past-left", ""),
    };
    let result =
        text.with(id, [("who", who.into()), ("moves", past.game.last_movers_discs().into())]);
    let help = if past.is_from_release_1() { "past-helped" } else { "past-hinted" };
    ListRow {
        title: if past.hinted { text.with(help, [("result", result.into())]) } else { result },
        detail: text.name_of(past.opponent),
        time: past.time.try_into().ok(),
        action: Some(Action::ReviewGame { key: past.key().0 }),
        ..ListRow::default()
    }
}

/// The row that makes the list longer, if it can be.
pub fn more(Pages { context, text, games_listed, .. }: Pages) -> Option<ListRow> {
    let earlier = context.saved.record().games().len().saturating_sub(games_listed);
    (earlier > 0).then(|| ListRow {
        title: text.get("show-more"),
        detail: text.with("earlier-games", [("count", earlier.into())]),
        action: Some(Action::ShowMoreGames),
        ..ListRow::default()
    })
}
