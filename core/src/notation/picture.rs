//! A board in emoji, top row first.

use super::Cause;
use crate::board::{Cell, Column};
use crate::players::{Colour, ColouredGame, Layout};

const RED: char = '🔴';
const YELLOW: char = '🟡';
/// The first is the one that is written.
const EMPTY: [char; 4] = ['⚪', '⚫', '⬜', '⬛'];

pub fn write(board: &ColouredGame) -> String {
    let position = board.game.position();
    let hole = |cell| match position.disc_at(cell).map(|side| board.starter.of(side)) {
        Some(Colour::Red) => RED,
        Some(Colour::Yellow) => YELLOW,
        None => EMPTY[0],
    };
    let row = |row| Cell::all().filter(|cell| cell.row() == row).map(hole).collect::<String>();
    (1..=6).rev().map(row).collect::<Vec<_>>().join("\n")
}

/// The discs, and the text that follows them. `None` if the text has no picture.
pub fn read(text: &str) -> Option<Result<(Layout, &str), Cause>> {
    let is_hole = |symbol| symbol == RED || symbol == YELLOW || EMPTY.contains(&symbol);
    let (_, after) = text.rsplit_once(is_hole)?;
    let holes: Vec<_> = text.chars().filter(|&symbol| is_hole(symbol)).collect();
    Some(layout(&holes).map(|layout| (layout, after)).ok_or(Cause::BrokenPicture))
}

fn layout(holes: &[char]) -> Option<Layout> {
    let holes: &[char; 42] = holes.try_into().ok()?;
    let mut layout = Layout::default();
    for (row, holes) in (1..).zip(holes.chunks(7).rev()) {
        for (column, &hole) in Column::ALL.into_iter().zip(holes) {
            let colour = match hole {
                RED => Colour::Red,
                YELLOW => Colour::Yellow,
                _ => continue,
            };
            layout.put(column, colour).ok().filter(|cell| cell.row() == row)?;
        }
    }
    Some(layout)
}
