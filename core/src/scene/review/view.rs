//! How a review looks, and what the coach says in it.

use super::ReviewScene;
use crate::action::Action;
use crate::board::Column;
use crate::coach::{Comparison, Forecast, Ply, Prospect};
use crate::players::Colour;
use crate::snapshot::{ButtonState, Chart, Lead, MarkKind, Note, Study};
use crate::text::sentences;
use crate::view::{View, number};

impl ReviewScene {
    pub(super) fn note(&self, view: &View) -> Note {
        let (discs, colour) = (self.discs(), view.board.to_move());
        let id = match self.focus {
            None => "review-coming",
            Some(_) if view.board.is_over() => return view.state_of_play(),
            Some(_) if discs == self.whole.discs() => "review-left",
            focus if focus == self.turning_point() => "review-turned",
            Some(_) => "review-move",
        };
        let arguments = [("move", move_number(discs).into()), ("who", view.who(colour).into())];
        Note::new(view.text.with(id, arguments), self.focus.and(Some(colour)))
    }

    pub(super) fn study(&self, view: &View) -> Study {
        Study {
            title: view.text.get("review"),
            paragraphs: self.commentary(view).into_iter().chain(self.credit(view)).collect(),
            timeline: Some(self.timeline(view)),
            links: Vec::new(),
            stepper: None,
        }
    }

    /// What is known of the move on the board, or at the end, of the game.
    pub(super) fn commentary(&self, view: &View) -> Vec<String> {
        let Some(discs) = self.focus else { return Vec::new() };
        let (text, review, colour) = (view.text, &self.review, view.board.to_move());
        let ply = review.plies()[discs];
        let Some(column) = ply.played else {
            return self.last_word(view).into_iter().collect();
        };
        let played = text.with(
            "review-played",
            [("who", view.who(colour).into()), ("column", column.number().into())],
        );
        if let Some(Comparison { better, allowed }) = ply.comparison {
            let (allowed, their_moves) = match allowed {
                Forecast::WinsIn(moves) => ("review-allowed-win", moves),
                _ => ("review-allowed-draw", 0),
            };
            let (instead, own_moves) = match better.forecast {
                Forecast::WinsIn(moves) => ("review-better-win", moves),
                _ => ("review-better-draw", 0),
            };
            let allowed = text
                .with(allowed, [("who", view.who(!colour).into()), ("moves", their_moves.into())]);
            return vec![
                sentences([played, allowed]),
                text.with(
                    instead,
                    [("column", better.column.number().into()), ("moves", own_moves.into())],
                ),
            ];
        }
        let effect = match review.change(discs) {
            _ if self.whole.winner().is_some() && discs + 1 == self.whole.discs() => "review-four",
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

    fn last_word(&self, view: &View) -> Option<String> {
        let (end, turning_point) = (self.whole.discs(), self.turning_point()?);
        let leader = self.lead(end, &self.review.plies()[end]);
        let id = match leader {
            _ if turning_point < end => "review-turned-earlier",
            Lead::Red if !view.board.is_over() => "review-left-winning",
            Lead::Level => "review-left-level",
            _ => "review-no-turn",
        };
        let winner = if leader == Lead::Red { Colour::Red } else { Colour::Yellow };
        let arguments =
            [("move", move_number(turning_point).into()), ("who", view.who(winner).into())];
        Some(view.text.with(id, arguments))
    }

    /// On the move that the review opens at, the good finds of the player who is reading it.
    fn credit(&self, view: &View) -> Option<String> {
        self.focus.filter(|&discs| Some(discs) == self.turning_point())?;
        let reader = self.seats.you().unwrap_or(view.board.to_move());
        let finds: Vec<_> = (0..self.whole.discs())
            .filter(|&discs| self.whole.colour_after(discs) == reader)
            .filter(|&discs| self.review.is_good_find(discs))
            .map(|discs| move_number(discs).to_string())
            .collect();
        let arguments = [
            ("who", view.who(reader).into()),
            ("count", finds.len().into()),
            ("list", finds.join(", ").into()),
        ];
        (!finds.is_empty()).then(|| view.text.with("review-credit", arguments))
    }

    fn timeline(&self, view: &View) -> Chart {
        let plies = self.review.plies().iter().enumerate();
        let leads: Vec<_> = plies.map(|(discs, ply)| self.lead(discs, ply)).collect();
        let (id, colour) = match leads[self.discs()] {
            Lead::Red => ("timeline-ahead", Colour::Red),
            Lead::Yellow => ("timeline-ahead", Colour::Yellow),
            Lead::Level => ("timeline-level", Colour::Red),
            Lead::Unknown => ("review-coming", Colour::Red),
        };
        Chart {
            title: view.text.get("timeline"),
            spoken: view.text.with(id, [("who", view.who(colour).into())]),
            bars: leads[1..].to_vec(),
            cursor: Some(number(self.discs())),
            markers: Vec::new(),
        }
    }

    fn lead(&self, discs: usize, ply: &Ply) -> Lead {
        match (ply.prospect, self.whole.colour_after(discs)) {
            (None, _) => Lead::Unknown,
            (Some(Prospect::Draws), _) => Lead::Level,
            (Some(Prospect::Wins), Colour::Red) | (Some(Prospect::Loses), Colour::Yellow) => {
                Lead::Red
            }
            _ => Lead::Yellow,
        }
    }

    pub(super) fn buttons(&self, view: &View) -> Vec<ButtonState> {
        vec![
            view.button("step-back", Action::Back).enabled_if(self.discs() > 0),
            view.button("step-forward", Action::Forward)
                .enabled_if(self.discs() < self.whole.discs()),
            (view.button("try-from-here", Action::TryFromHere))
                .enabled_if(!view.board.is_over())
                .prominent_if(true),
        ]
    }

    pub(super) fn marked_moves(&self) -> Vec<(Column, MarkKind)> {
        let Ply { played, comparison, .. } = self.review.plies()[self.discs()];
        match (played, comparison) {
            (None, _) => Vec::new(),
            (Some(played), None) => vec![(played, MarkKind::Played)],
            (Some(played), Some(comparison)) => {
                vec![(played, MarkKind::Mistake), (comparison.better.column, MarkKind::Best)]
            }
        }
    }

    pub(super) fn verdicts(&self) -> [Option<Prospect>; 7] {
        self.focus.and_then(|discs| self.review.plies()[discs].columns).unwrap_or_default()
    }
}

/// Counting the mover's own discs, as players do.
const fn move_number(discs_before: usize) -> usize {
    discs_before / 2 + 1
}
