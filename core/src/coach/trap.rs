//! A four that cannot be stopped, played out against the best defence.

use std::cmp::Reverse;

use super::{Idea, tactics};
use crate::board::{Cell, Column, Line, Position, Side, Threat};

/// The quickest forced four from a position in which the attacker is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    pub start: Position,
    /// Where both sides' discs land, up to and with the four.
    pub cells: Vec<Cell>,
    pub finish: Finish,
}

/// Why the last disc of a trap cannot be stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// It is the attacker's turn already.
    Four(Threat),
    /// Five holes, with the three in the middle.
    OpenThree(Line),
    Double([Threat; 2]),
    /// The lower comes first.
    Stacked([Threat; 2]),
    /// With the threat that the defender ends up playing under.
    Squeeze(Threat),
}

impl Trap {
    /// `None` if no four can be forced within sight. Of equal moves, those in `played` are taken.
    pub fn find(start: Position, played: &[Column]) -> Option<Self> {
        let traps = tactics::quickest_wins(start)
            .into_iter()
            .filter_map(|column| Self::starting(start, column, played));
        traps.min_by_key(|trap| {
            (trap.idea(), played.first() != Some(&trap.first()), trap.first().off_centre())
        })
    }

    /// The trap that begins with `column`, which must be one of the quickest wins.
    pub fn starting(start: Position, column: Column, played: &[Column]) -> Option<Self> {
        let (cell, set) = (start.landing(column)?, start.play(column).ok()?);
        if let Some(four) = start.threat_in(cell, start.to_move()) {
            return Some(Self { start, cells: vec![cell], finish: Finish::Four(four) });
        }
        let (rest, finish) = Self::defend(set, after(played, column))?;
        Some(Self { start, cells: [vec![cell], rest].concat(), finish })
    }

    /// How the game ends from a position with no escape, when the side to move holds out longest.
    pub fn defend(position: Position, played: &[Column]) -> Option<(Vec<Cell>, Finish)> {
        let blocks =
            |column| position.winning_columns(!position.to_move()).any(|each| each == column);
        let (column, next) = position.successors().max_by_key(|&(column, next)| {
            let length = tactics::win_length(next).unwrap_or(u32::MAX);
            (length, blocks(column), played.first() == Some(&column), Reverse(column.off_centre()))
        })?;
        let rest = Self::find(next, after(played, column))?;
        let finish = match rest.finish {
            Finish::Four(four) => Finish::of(position, four),
            finish => finish,
        };
        Some(([vec![position.landing(column)?], rest.cells].concat(), finish))
    }

    pub const fn attacker(&self) -> Side {
        self.start.to_move()
    }

    pub fn first(&self) -> Column {
        self.cells[0].column()
    }

    /// How many moves the attacker takes.
    pub const fn length(&self) -> usize {
        self.cells.len().div_ceil(2)
    }

    pub fn idea(&self) -> Idea {
        let threatens = |set: Position| set.has_four_to_make(self.attacker());
        match self.length() {
            ..=2 => self.finish.idea(),
            _ if self.start.play(self.first()).is_ok_and(threatens) => Idea::Forcing,
            _ => Idea::QuietTrap,
        }
    }
}

impl Finish {
    /// For a position in which every move loses at once, and the best one loses to `four`.
    fn of(position: Position, four: Threat) -> Self {
        let attacker = !position.to_move();
        let playable = position.playable_threats(attacker);
        let is_end = |cell| playable.iter().any(|threat| threat.hole == cell);
        let open_three = Line::all(5).find(|line| {
            is_end(line.from)
                && is_end(line.to)
                && (line.bits() & position.discs(attacker)).count_ones() == 3
        });
        match (open_three, &playable[..]) {
            (Some(line), _) => Self::OpenThree(line),
            (None, []) => Self::Squeeze(four),
            (None, &[lower]) => Self::Stacked([lower, four]),
            (None, &[one, other, ..]) if one == four => Self::Double([one, other]),
            (None, &[one, ..]) => Self::Double([one, four]),
        }
    }

    pub const fn idea(self) -> Idea {
        match self {
            Self::Four(_) => Idea::MissedBlock,
            Self::OpenThree(_) => Idea::OpenThree,
            Self::Double(_) => Idea::DoubleThreat,
            Self::Stacked(_) => Idea::StackedThreats,
            Self::Squeeze(_) => Idea::Squeeze,
        }
    }

    pub fn lines(self) -> Vec<Line> {
        match self {
            Self::Four(threat) | Self::Squeeze(threat) => vec![threat.line],
            Self::OpenThree(line) => vec![line],
            Self::Double(threats) | Self::Stacked(threats) => {
                Line::joined(threats.map(|threat| threat.line))
            }
        }
    }

    /// The holes that make four.
    pub fn holes(self) -> Vec<Cell> {
        match self {
            Self::Four(threat) | Self::Squeeze(threat) => vec![threat.hole],
            Self::OpenThree(line) => vec![line.from, line.to],
            Self::Double(threats) | Self::Stacked(threats) => {
                threats.map(|threat| threat.hole).into()
            }
        }
    }
}

/// What was played after `column`, unless the game went another way.
fn after(played: &[Column], column: Column) -> &[Column] {
    played.strip_prefix(&[column]).unwrap_or_default()
}
