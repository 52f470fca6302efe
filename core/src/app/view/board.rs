use crate::app::model::{Happening, Model, Refusal};
use crate::app::snapshot::{Board, BoardColumn, Disc, Emphasis};
use crate::app::text::Text;
use crate::board::{Cell, Column, IllegalMove};
use crate::record::CurrentGame;

pub fn board(model: &Model, text: Text) -> Board {
    let game = model.game();
    let discs = discs(game);
    let is_waiting = model.reply.is_some();
    Board {
        columns: Column::ALL.map(|each| column(each, game, &discs, text)).into(),
        discs,
        in_hand: (!game.is_over())
            .then(|| if is_waiting { !game.to_move() } else { game.to_move() }),
        accepts_drop: !game.is_over() && !is_waiting,
        numbered: matches!(
            model.happening,
            Happening::Refused(Refusal::Illegal(IllegalMove::ColumnFull(_)))
        ),
    }
}

pub fn discs(game: &CurrentGame) -> Vec<Disc> {
    let winning: Vec<Cell> = game.moves.position().winning_cells().collect();
    (1..)
        .zip(game.moves.cells().zip(game.colours()))
        .map(|(place, (cell, colour))| Disc {
            column: cell.column().number().into(),
            row: cell.row().into(),
            colour,
            emphasis: match winning.contains(&cell) {
                true => Emphasis::Glowing,
                false if winning.is_empty() => Emphasis::Plain,
                false => Emphasis::Dimmed,
            },
            is_last: place == game.moves.moves().len(),
        })
        .collect()
}

fn column(column: Column, game: &CurrentGame, discs: &[Disc], text: Text) -> BoardColumn {
    let number = i32::from(column.number());
    let pile: Vec<&Disc> = discs.iter().filter(|disc| disc.column == number).collect();
    let colours: Vec<String> = pile.iter().map(|disc| text.get(disc.colour.key())).collect();
    let landing = game.moves.position().landing(column).filter(|_| !game.is_over());
    let hole = |row: usize| {
        let disc = pile.get(row - 1);
        let id = match disc {
            None => "hole-empty",
            Some(disc) if disc.emphasis == Emphasis::Glowing => "hole-winning",
            Some(disc) if disc.is_last => "hole-last",
            Some(_) => "hole-filled",
        };
        let colour = colours.get(row - 1).map(String::as_str);
        text.with(id, [("column", number.into()), ("row", row.into()), ("colour", colour.into())])
    };
    BoardColumn {
        number,
        landing_row: landing.map(|cell| cell.row().into()),
        spoken: text.with(
            "column",
            [
                ("column", number.into()),
                ("count", pile.len().into()),
                ("discs", colours.join(", ").into()),
            ],
        ),
        holes: (1..=6).map(hole).collect(),
    }
}
