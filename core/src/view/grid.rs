//! The grid: its discs, its marks and what a screen reader says of it.

use super::View;
use crate::board::{Cell, Column, IllegalMove};
use crate::coach::Prospect;
use crate::players::{Colour, ColouredGame};
use crate::scene::{Advice, Look, Refusal};
use crate::snapshot::{Board, BoardColumn, Disc, Emphasis, Mark, MarkKind, Verdict};
use crate::text::sentences;

impl ColouredGame {
    pub fn shown_discs(&self) -> Vec<Disc> {
        let winning: Vec<Cell> = self.game.position().winning_cells().collect();
        (self.game.cells().enumerate())
            .map(|(before, cell)| Disc {
                column: cell.column().number().into(),
                row: cell.row().into(),
                colour: self.colour_after(before),
                emphasis: match winning.contains(&cell) {
                    true => Emphasis::Glowing,
                    false if winning.is_empty() => Emphasis::Plain,
                    false => Emphasis::Dimmed,
                },
                is_last: before + 1 == self.discs(),
            })
            .collect()
    }
}

impl View<'_> {
    pub fn grid(&self, look: &Look) -> Board {
        let (board, turn) = (&self.board, self.turn);
        let (discs, marks) = (board.shown_discs(), self.marks(look));
        let next_person = if turn.reply.is_some() { !board.to_move() } else { board.to_move() };
        Board {
            columns: Column::ALL.map(|column| self.column(column, look, &discs, &marks)).into(),
            discs,
            marks,
            in_hand: (self.scene.is_playable() && !board.is_over()).then_some(next_person),
            accepts_drop: self.accepts_drop,
            numbered: look.study.is_some()
                || turn.advice != Advice::Unasked
                || matches!(turn.refusal, Some(Refusal::Illegal(IllegalMove::ColumnFull(_)))),
            rows_numbered: false,
            outlines: Vec::new(),
            coming: Vec::new(),
            rows: Vec::new(),
            threats: None,
        }
    }

    fn marks(&self, look: &Look) -> Vec<Mark> {
        let position = self.board.game.position();
        let hinted = match self.turn.advice {
            Advice::Given(hint) => Some((hint.column, MarkKind::Best)),
            Advice::Unasked | Advice::Asked => None,
        };
        let moves: Vec<_> = (look.moves.iter().copied().chain(hinted))
            .filter_map(|(column, kind)| {
                Some((position.landing(column)?, kind, self.board.to_move()))
            })
            .collect();

        let shows_threats = look.shows_threats && !self.board.is_over();
        let colours = [Colour::Red, Colour::Yellow].into_iter().filter(|_| shows_threats);
        let threats = colours.flat_map(|colour| {
            position.threats(self.board.side_of(colour)).map(move |cell| {
                let is_playable = position.landing(cell.column()) == Some(cell);
                (cell, if is_playable { MarkKind::Threat } else { MarkKind::WaitingThreat }, colour)
            })
        });
        // A hole has room for a move's mark or for threats, and the move matters more.
        let is_free = |cell: Cell| moves.iter().all(|&(marked, ..)| marked != cell);
        (threats.filter(|&(cell, ..)| is_free(cell)).chain(moves.iter().copied()))
            .map(|(cell, kind, colour)| Mark {
                column: cell.column().number().into(),
                row: cell.row().into(),
                kind,
                colour,
            })
            .collect()
    }

    fn column(&self, column: Column, look: &Look, discs: &[Disc], marks: &[Mark]) -> BoardColumn {
        let (text, position) = (self.text, self.board.game.position());
        let number = i32::from(column.number());
        let pile: Vec<&Disc> = discs.iter().filter(|disc| disc.column == number).collect();
        let colours: Vec<String> = pile.iter().map(|disc| text.get(disc.colour.key())).collect();
        let landing = position.landing(column).filter(|_| !self.board.is_over());
        let landing_row = landing.map(|cell| i32::from(cell.row()));
        let marks_in = |row: Option<i32>| {
            let here =
                marks.iter().filter(move |mark| (mark.column, Some(mark.row)) == (number, row));
            here.map(|mark| self.spoken_mark(*mark))
        };

        let hole = |(place, row): (usize, i32)| {
            let id = match pile.get(place) {
                None => "hole-empty",
                Some(disc) if disc.emphasis == Emphasis::Glowing => "hole-winning",
                Some(disc) if disc.is_last => "hole-last",
                Some(_) => "hole-filled",
            };
            let colour = colours.get(place).map(String::as_str);
            let arguments =
                [("column", number.into()), ("row", row.into()), ("colour", colour.into())];
            sentences([text.with(id, arguments)].into_iter().chain(marks_in(Some(row))))
        };
        let whole = text.with(
            "column",
            [
                ("column", number.into()),
                ("count", pile.len().into()),
                ("discs", colours.join(", ").into()),
            ],
        );
        let caution = look.shows_threats.then(|| self.caution(column)).flatten();
        let verdict = look.verdicts[column.index()].map(|prospect| self.verdict(prospect));
        let extras = marks_in(landing_row)
            .chain(verdict.iter().map(|verdict| verdict.label.clone()))
            .chain(caution.clone());
        BoardColumn {
            number,
            landing_row,
            spoken: sentences([whole].into_iter().chain(extras)),
            holes: (1..=6).enumerate().map(hole).collect(),
            caution,
            verdict,
        }
    }

    fn spoken_mark(&self, mark: Mark) -> String {
        let id = match mark.kind {
            MarkKind::Best => "mark-best",
            MarkKind::Mistake => "mark-mistake",
            MarkKind::Played => "mark-played",
            MarkKind::Threat => "mark-threat",
            MarkKind::WaitingThreat => "mark-waiting-threat",
        };
        self.text.with(id, [("who", mark.colour.key().into())])
    }

    fn caution(&self, column: Column) -> Option<String> {
        let lets_them_in = self.accepts_drop && self.board.game.position().hands_over_a_win(column);
        let them = !self.board.to_move();
        lets_them_in.then(|| self.text.with("caution", [("who", them.key().into())]))
    }

    fn verdict(&self, prospect: Prospect) -> Verdict {
        let id = match prospect {
            Prospect::Wins => "verdict-wins",
            Prospect::Draws => "verdict-draws",
            Prospect::Loses => "verdict-loses",
        };
        Verdict { label: self.text.get(id), prospect, detail: None }
    }
}
