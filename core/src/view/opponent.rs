//! The record against one opponent, in words and bars.

use crate::players::Opponent;
use crate::record::{Ending, Record, Stats};
use crate::snapshot::{Chart, Figure, Lead, OpponentCard};
use crate::text::Text;

const RECENT_GAMES: usize = 20;

pub fn card(opponent: Opponent, record: &Record, text: Text) -> OpponentCard {
    let stats = record.stats(opponent);
    OpponentCard {
        opponent,
        name: text.name_of(opponent),
        description: text.get(&format!("{}-description", opponent.key())),
        summary: summary(opponent, &stats, text),
        figures: figures(opponent, &stats, text),
        recent: recent(opponent, record.recent(opponent, RECENT_GAMES), text),
    }
}

fn recent(opponent: Opponent, endings: &[Ending], text: Text) -> Option<Chart> {
    let lead = |ending: &Ending| match ending {
        Ending::Red => Lead::Red,
        Ending::Yellow | Ending::GivenUp => Lead::Yellow,
        Ending::Draw => Lead::Level,
    };
    let bars: Vec<_> = endings.iter().map(lead).collect();
    let count = |lead| bars.iter().filter(|&&bar| bar == lead).count().into();
    let arguments = [
        ("count", bars.len().into()),
        ("won", count(Lead::Red)),
        ("lost", count(Lead::Yellow)),
        ("drawn", count(Lead::Level)),
    ];
    let id = if opponent == Opponent::TwoPlayers { "recent-spoken-two" } else { "recent-spoken" };
    (!bars.is_empty()).then(|| Chart {
        title: text.with("recent", [("count", bars.len().into())]),
        spoken: text.with(id, arguments),
        bars,
        cursor: None,
        markers: Vec::new(),
    })
}

fn summary(opponent: Opponent, stats: &Stats, text: Text) -> String {
    let id = match opponent {
        _ if stats.played() == 0 => "summary-none",
        Opponent::TwoPlayers => "summary-two",
        _ if stats.streak > 1 => "summary-streak",
        _ if stats.fastest_win.is_some() => "summary-fastest",
        _ => "summary",
    };
    text.with(
        id,
        [
            ("played", stats.played().into()),
            ("won", stats.won.into()),
            ("lost", stats.lost.into()),
            ("drawn", stats.drawn.into()),
            ("streak", stats.streak.into()),
            ("moves", stats.fastest_win.into()),
        ],
    )
}

fn figures(opponent: Opponent, stats: &Stats, text: Text) -> Vec<Figure> {
    let count = |id, count: u32| Figure { label: text.get(id), value: count.to_string() };
    let played = count("figure-played", stats.played());
    let drawn = count("figure-drawn", stats.drawn);
    match opponent {
        _ if stats.played() == 0 => Vec::new(),
        Opponent::TwoPlayers => {
            vec![played, count("figure-yellow", stats.lost), count("figure-red", stats.won), drawn]
        }
        _ => vec![
            played,
            count("figure-won", stats.won),
            count("figure-lost", stats.lost),
            drawn,
            count("figure-streak", stats.streak),
            count("figure-best-streak", stats.best_streak),
            Figure {
                label: text.get("figure-fastest"),
                value: match stats.fastest_win {
                    Some(moves) => text.with("moves", [("moves", moves.into())]),
                    None => text.get("no-win-yet"),
                },
            },
        ],
    }
}
