//! One move of a game that is over.

use super::{COUNTED_ALOUD, Drawing, Telling, Voice, column};
use crate::board::{Column, Line, Position};
use crate::coach::{Comparison, FEW, Forecast, Idea, Remark, Remedy, Slip, Trap, tactics};
use crate::snapshot::MarkKind;
use crate::text::sentences;

impl Voice {
    pub fn remark(self, before: Position, played: Column, remark: &Remark) -> Telling {
        let (text, me) = (self.text, before.to_move());
        let plain = |title, effect, drawing: Drawing| Telling {
            title,
            paragraphs: vec![sentences([self.played(before, played), effect])],
            drawing: drawing.marking(before, &[played], MarkKind::Played),
            idea: None,
        };
        match remark {
            Remark::Slip(slip) => self.slip(slip),
            Remark::MissedWin(trap) => self.missed_win(played, trap),
            Remark::NoEscape(trap) => self.no_escape(before, played, trap),
            Remark::Four(lines) => {
                let effect = text.with("effect-four", [self.way(lines[0])]);
                plain(text.get("title-four"), effect, Drawing::of_lines(lines.clone(), me))
            }
            Remark::SetsTrap(trap) => {
                plain(self.name_of(trap.idea()), self.effect(trap), Drawing::of_trap_once_set(trap))
            }
            Remark::Blocks(threat) => {
                let effect = text.with("effect-blocks", [self.way(threat.line)]);
                plain(text.get("title-block"), effect, Drawing::of_lines([threat.line], !me))
            }
        }
    }

    pub fn slip(self, slip: &Slip) -> Telling {
        let (Slip { before, played, trap, .. }, idea) = (slip, slip.idea());
        let arguments = [
            ("played", self.played(*before, played.column()).into()),
            self.way(trap.finish.lines()[0]),
            column(trap.first()),
        ];
        let what = self.say(&format!("slip-{}", idea.key()), trap.attacker(), arguments);
        let remedy = match slip.remedy {
            Remedy::Wins => "remedy-wins",
            Remedy::Traps => "missed-win",
            Remedy::Delays => "remedy-delays",
            Remedy::Stops if slip.escapes.len() > FEW => "remedy-many",
            Remedy::Stops if idea == Idea::UnderThreat => "remedy-avoids",
            Remedy::Stops => "remedy-stops",
        };
        let mut drawing = Drawing::of_trap(trap)
            .marking(*before, &[played.column()], MarkKind::Mistake)
            .marking(*before, slip.named_escapes(), MarkKind::Best);
        if idea == Idea::MissedBlock {
            drawing = drawing.marks_first();
        }
        let title = if slip.remedy == Remedy::Wins {
            drawing.lines.extend(fours(*before).lines);
            self.text.get("title-missed-four")
        } else {
            self.text.get(&format!("slip-{}-title", idea.key()))
        };
        let remedy = self.say(remedy, before.to_move(), [self.either(slip.named_escapes())]);
        Telling { title, paragraphs: vec![what, remedy], drawing, idea: Some(idea) }
    }

    fn missed_win(self, played: Column, trap: &Trap) -> Telling {
        let (before, me) = (trap.start, trap.attacker());
        let what = self.played(before, played);
        let (title, better, drawing, idea) = if trap.length() == 1 {
            let columns = tactics::quickest_wins(before);
            let better = self.say("remedy-wins", me, [self.either(&columns)]);
            (
                "title-missed-four",
                better,
                fours(before).marking(before, &columns, MarkKind::Best),
                None,
            )
        } else {
            let missed = self.say("missed-win", me, [self.either(&[trap.first()])]);
            let better = sentences([missed, self.effect(trap)]);
            let drawing =
                Drawing::of_trap_once_set(trap).marking(before, &[trap.first()], MarkKind::Best);
            ("title-missed-win", better, drawing, Some(trap.idea()))
        };
        Telling {
            title: self.text.get(title),
            paragraphs: vec![sentences([what, better])],
            drawing: drawing.marking(before, &[played], MarkKind::Mistake),
            idea,
        }
    }

    fn no_escape(self, before: Position, played: Column, trap: &Trap) -> Telling {
        let played_clause = ("played", self.played(before, played).into());
        let gave_in = trap.length() == 1 && !tactics::loses_within(before, 1);
        let (id, drawing) = match Trap::defend(before, &[played]) {
            Some((cells, finish)) if cells[0].column() == played => {
                ("no-escape", Drawing::of_ending(&cells[1..], finish, trap.attacker()))
            }
            _ => (if gave_in { "no-escape-at-once" } else { "no-escape" }, Drawing::of_trap(trap)),
        };
        Telling {
            title: self.text.get("title-no-escape"),
            paragraphs: vec![self.say(
                id,
                trap.attacker(),
                [played_clause, self.way(trap.finish.lines()[0])],
            )],
            drawing: drawing.marking(before, &[played], MarkKind::Played),
            idea: None,
        }
    }

    /// What the solver says of a mistake whose cost is out of sight.
    pub fn comparison(
        self,
        before: Position,
        Comparison { better, allowed }: Comparison,
    ) -> [String; 2] {
        let me = before.to_move();
        let say = |stem: &str, side, forecast| {
            let (ending, moves) = match forecast {
                Forecast::WinsIn(moves) if moves <= COUNTED_ALOUD => ("win", moves),
                Forecast::WinsIn(moves) => ("far-win", moves),
                Forecast::Draws | Forecast::LosesIn(_) => ("draw", 0),
            };
            self.say(
                &format!("{stem}-{ending}"),
                side,
                [column(better.column), ("moves", moves.into())],
            )
        };
        [say("allowed", !me, allowed), say("better", me, better.forecast)]
    }

    /// One disc of a line that is being played out.
    pub fn caption(self, before: Position, played: Column) -> Option<String> {
        let (me, cell, after) =
            (before.to_move(), before.landing(played)?, before.play(played).ok()?);
        let id = if tactics::quickest_wins(before).contains(&played) {
            return Some(self.effect(&Trap::starting(before, played, &[])?));
        } else if before.threat_in(cell, !me).is_some() {
            if after.has_four_to_make(!me) { "effect-blocks-in-vain" } else { "effect-forced" }
        } else if before.has_four_to_make(!me) {
            "effect-no-block"
        } else if before.threat_over(cell, !me).is_some() {
            "effect-under"
        } else if after.threats(me).any(|hole| before.threat_in(hole, me).is_none()) {
            "effect-threat"
        } else {
            return None;
        };
        Some(self.text.get(id))
    }

    pub fn name_of(self, idea: Idea) -> String {
        self.text.get(&format!("idea-{}", idea.key()))
    }
}

/// The fours that the side to move can make at once.
fn fours(position: Position) -> Drawing {
    let lines = position.playable_threats(position.to_move()).into_iter().map(|threat| threat.line);
    Drawing::of_lines(Line::joined(lines), position.to_move())
}
