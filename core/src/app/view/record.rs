use crate::app::snapshot::{Figure, OpponentCard};
use crate::app::text::Text;
use crate::players::Opponent;
use crate::record::Stats;

pub fn card(opponent: Opponent, stats: &Stats, text: Text) -> OpponentCard {
    OpponentCard {
        opponent,
        name: text.get(&format!("{}-name", opponent.key())),
        description: text.get(&format!("{}-description", opponent.key())),
        summary: summary(opponent, stats, text),
        figures: figures(opponent, stats, text),
    }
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
