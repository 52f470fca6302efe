//! The review in words.

use super::{View, number};
use crate::app::model::Reviewing;
use crate::app::snapshot::{Chart, Lead, Note, Study};
use crate::app::text::sentences;
use crate::coach::{Comparison, Forecast, Prospect, Turn};
use crate::players::Colour;

impl View<'_> {
    pub(super) fn review_note(&self, reviewing: &Reviewing) -> Note {
        let (discs, colour) = (reviewing.discs(), self.board.to_move());
        let id = match reviewing.focus {
            None => "review-coming",
            Some(_) if self.board.is_over() => return self.state_of_play(),
            Some(_) if discs == reviewing.game.discs() => "review-left",
            focus if focus == reviewing.turning_point() => "review-turned",
            Some(_) => "review-move",
        };
        let arguments = [("move", move_number(discs).into()), ("who", self.who(colour).into())];
        Note {
            headline: self.text.with(id, arguments),
            colour: reviewing.focus.and(Some(colour)),
            detail: None,
        }
    }

    pub(super) fn review_study(&self, reviewing: &Reviewing) -> Study {
        Study {
            title: self.text.get("review"),
            paragraphs: self
                .commentary(reviewing)
                .into_iter()
                .chain(self.credit(reviewing))
                .collect(),
            timeline: Some(self.timeline(reviewing)),
        }
    }

    /// What is known of the move on the board, or at the end, of the game.
    pub(super) fn commentary(&self, reviewing: &Reviewing) -> Vec<String> {
        let Some(discs) = reviewing.focus else { return Vec::new() };
        let (text, review, colour) = (self.text, &reviewing.review, self.board.to_move());
        let turn = review.turns()[discs];
        let Some(column) = turn.played else {
            return self.last_word(reviewing).into_iter().collect();
        };
        let played = text.with(
            "review-played",
            [("who", self.who(colour).into()), ("column", column.number().into())],
        );
        if let Some(Comparison { better, allowed }) = turn.comparison {
            let (allowed, their_moves) = match allowed {
                Forecast::WinsIn(moves) => ("review-allowed-win", moves),
                _ => ("review-allowed-draw", 0),
            };
            let (instead, own_moves) = match better.forecast {
                Forecast::WinsIn(moves) => ("review-better-win", moves),
                _ => ("review-better-draw", 0),
            };
            let allowed = text
                .with(allowed, [("who", self.who(!colour).into()), ("moves", their_moves.into())]);
            return vec![
                sentences([played, allowed]),
                text.with(
                    instead,
                    [("column", better.column.number().into()), ("moves", own_moves.into())],
                ),
            ];
        }
        let effect = match review.change(discs) {
            _ if reviewing.game.winner().is_some() && discs + 1 == reviewing.game.discs() => {
                "review-four"
            }
            Some((Prospect::Wins, Prospect::Wins)) if review.is_good_find(discs) => {
                "review-found-win"
            }
            Some((Prospect::Draws, Prospect::Draws)) if review.is_good_find(discs) => {
                "review-found-draw"
            }
            Some((Prospect::Wins, Prospect::Wins)) => "review-kept-win",
            Some((Prospect::Draws, Prospect::Draws)) => "review-kept-draw",
            Some((Prospect::Loses, _)) => "review-already-lost",
            _ => return vec![played],
        };
        vec![sentences([played, text.get(effect)])]
    }

    fn last_word(&self, reviewing: &Reviewing) -> Option<String> {
        let (end, turning_point) = (reviewing.game.discs(), reviewing.turning_point()?);
        let leader = lead(reviewing, end, &reviewing.review.turns()[end]);
        let id = match leader {
            _ if turning_point < end => "review-turned-earlier",
            Lead::Red if !self.board.is_over() => "review-left-winning",
            Lead::Level => "review-left-level",
            _ => "review-no-turn",
        };
        let winner = if leader == Lead::Red { Colour::Red } else { Colour::Yellow };
        let arguments =
            [("move", move_number(turning_point).into()), ("who", self.who(winner).into())];
        Some(self.text.with(id, arguments))
    }

    /// On the move that the review opens at, the good finds of the player who is reading it.
    fn credit(&self, reviewing: &Reviewing) -> Option<String> {
        reviewing.focus.filter(|&discs| Some(discs) == reviewing.turning_point())?;
        let reader = if reviewing.rival.is_some() { Colour::Red } else { self.board.to_move() };
        let finds: Vec<_> = (0..reviewing.game.discs())
            .filter(|&discs| reviewing.game.colour_after(discs) == reader)
            .filter(|&discs| reviewing.review.is_good_find(discs))
            .map(|discs| move_number(discs).to_string())
            .collect();
        let arguments = [
            ("who", self.who(reader).into()),
            ("count", finds.len().into()),
            ("list", finds.join(", ").into()),
        ];
        (!finds.is_empty()).then(|| self.text.with("review-credit", arguments))
    }

    fn timeline(&self, reviewing: &Reviewing) -> Chart {
        let turns = reviewing.review.turns().iter().enumerate();
        let leads: Vec<_> = turns.map(|(discs, turn)| lead(reviewing, discs, turn)).collect();
        let (id, colour) = match leads[reviewing.discs()] {
            Lead::Red => ("timeline-ahead", Colour::Red),
            Lead::Yellow => ("timeline-ahead", Colour::Yellow),
            Lead::Level => ("timeline-level", Colour::Red),
            Lead::Unknown => ("review-coming", Colour::Red),
        };
        Chart {
            title: self.text.get("timeline"),
            spoken: self.text.with(id, [("who", self.who(colour).into())]),
            bars: leads[1..].to_vec(),
            cursor: Some(number(reviewing.discs())),
        }
    }
}

fn lead(reviewing: &Reviewing, discs: usize, turn: &Turn) -> Lead {
    match (turn.prospect, reviewing.game.colour_after(discs)) {
        (None, _) => Lead::Unknown,
        (Some(Prospect::Draws), _) => Lead::Level,
        (Some(Prospect::Wins), Colour::Red) | (Some(Prospect::Loses), Colour::Yellow) => Lead::Red,
        _ => Lead::Yellow,
    }
}

/// Counting the mover's own discs, as players do.
const fn move_number(discs_before: usize) -> usize {
    discs_before / 2 + 1
}
