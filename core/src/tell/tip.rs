//! A hint's two steps.

use super::{Drawing, Voice, column};
use crate::board::{Position, Side, Threat};
use crate::coach::{Idea, Purpose, Tip};
use crate::snapshot::MarkKind;
use crate::text::sentences;

impl Voice {
    /// What to look for, without saying where.
    pub fn nudge(self, position: Position, tip: &Tip) -> String {
        let id = match &tip.purpose {
            Purpose::Wins(trap) => return self.nudge_towards(trap.idea()),
            Purpose::HoldsOut(_) => "nudge-holds-out",
            Purpose::Blocks(_) => "nudge-blocks",
            Purpose::StopsTrap(_) => "nudge-stops",
            Purpose::ThreatInOwnRow(_) | Purpose::Threat(_) => "nudge-threat",
            Purpose::KeepsOff(_) => "nudge-keeps-off",
            Purpose::Waits(_) => "nudge-waits",
            Purpose::Centre => "nudge-centre",
            Purpose::Spoils(_) => "nudge-spoils",
            Purpose::Builds(_) => "nudge-builds",
            Purpose::Unseen => "nudge-unseen",
        };
        self.say(id, !position.to_move(), [])
    }

    pub(super) fn nudge_towards(self, idea: Idea) -> String {
        match idea {
            Idea::MissedBlock => self.text.get("nudge-four"),
            idea => self.text.get(&format!("nudge-{}", idea.key())),
        }
    }

    pub fn tip(self, position: Position, tip: &Tip) -> (String, Drawing) {
        let (effect, drawing) = self.purpose(position.to_move(), &tip.purpose);
        let words = sentences([self.text.with("tip", [column(tip.column)]), effect]);
        (words, drawing.marking(position, &[tip.column], MarkKind::Best).marks_first())
    }

    /// What a move of `me` does: "That blocks a four going up column 3."
    pub(super) fn purpose(self, me: Side, purpose: &Purpose) -> (String, Drawing) {
        let waiting = |id, threat: Threat, side| {
            let hole = threat.hole;
            let words = self.say(
                id,
                side,
                [column(hole.column()), ("row", hole.row().into()), self.way(threat.line)],
            );
            let marks = vec![(hole, MarkKind::WaitingThreat, side)];
            (words, Drawing { marks, ..Drawing::of_lines([threat.line], side) })
        };
        let across = |id, line, side| {
            (self.say(id, side, [self.way(line)]), Drawing::of_lines([line], side))
        };
        match *purpose {
            Purpose::Wins(ref trap) => (self.effect(trap), Drawing::of_trap_once_set(trap)),
            Purpose::HoldsOut(finish) => {
                (self.say("effect-holds-out", !me, []), Drawing::of_lines(finish.lines(), !me))
            }
            Purpose::Blocks(threat) => across("effect-blocks", threat.line, !me),
            Purpose::StopsTrap(ref trap) => {
                let id = if trap.idea() == Idea::OpenThree {
                    "effect-stops-open-three"
                } else {
                    "effect-stops-trap"
                };
                let words = self.say(id, !me, [self.way(trap.finish.lines()[0])]);
                (words, Drawing::of_lines(trap.finish.lines(), !me))
            }
            Purpose::ThreatInOwnRow(threat) => {
                let (words, drawing) = waiting("effect-own-row", threat, me);
                (words, Drawing { names_a_row: true, ..drawing })
            }
            Purpose::Threat(threat) => across("effect-three", threat.line, me),
            Purpose::KeepsOff(threat) => waiting("effect-keeps-off", threat, !me),
            Purpose::Waits(threat) => waiting("effect-waits", threat, me),
            Purpose::Centre => (self.text.get("effect-centre"), Drawing::default()),
            Purpose::Spoils(line) => across("effect-spoils", line, !me),
            Purpose::Builds(line) => across("effect-builds", line, me),
            Purpose::Unseen => (self.text.get("effect-unseen"), Drawing::default()),
        }
    }
}
