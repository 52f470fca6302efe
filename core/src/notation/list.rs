//! A list of moves: `4453`, `3, 3, 0`, `d d e c` or `1. d1 d2 2. e1 c1`.

use super::{BadMove, Cause};
use crate::board::{Column, Game};

/// With white space. The last few are invisible, and come along when text is copied.
const SEPARATORS: &str =
    ",;.:/|\\-–—_>→·•+*#!?()[]{}<\"'`“”„‘’«»，、\u{feff}\u{fe0f}\u{200b}\u{200e}\u{200f}";
/// What follows the number of a move.
const NUMBER_ENDS: [char; 3] = ['.', ')', ':'];

/// A run of anything but separators.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    /// The character after it, if that could end the number of a move.
    end: Option<char>,
}

/// One move as it was written.
#[derive(Clone, Copy)]
enum Written {
    Digit(u32),
    /// A column from 1, and perhaps a row.
    Letter(u32, Option<u32>),
    Bad(BadMove),
}

pub fn read(text: &str) -> Result<Game, Cause> {
    let text = without_label(text);
    // `1.4` could be one move with its number, or two moves.
    if matches!(text.trim().as_bytes(), [b'1', b'.' | b':', b'0'..=b'7']) {
        return Err(Cause::Move(1, BadMove::Unclear));
    }
    let moves = written(&words(text));
    if moves.is_empty() {
        return Err(Cause::Empty);
    }
    let place_of = |number| {
        moves.iter().position(|each| matches!(*each, Written::Digit(digit) if digit == number))
    };
    let first_column = match (place_of(0), place_of(7)) {
        (Some(zero), Some(seven)) => {
            return Err(Cause::Move(zero.max(seven) + 1, BadMove::ZeroAndSeven));
        }
        (Some(_), None) => 0,
        (None, _) => 1,
    };
    let mut game = Game::default();
    for (place, &each) in (1..).zip(&moves) {
        let played = match (each, moves[0]) {
            (Written::Bad(bad), _) => Err(bad),
            (Written::Digit(digit), Written::Digit(_)) => {
                play(&mut game, digit + 1 - first_column, None)
            }
            (Written::Letter(number, row), Written::Letter(..)) => play(&mut game, number, row),
            _ => Err(BadMove::LettersAndDigits),
        };
        played.map_err(|bad| Cause::Move(place, bad))?;
    }
    Ok(game)
}

fn play(game: &mut Game, number: u32, row: Option<u32>) -> Result<(), BadMove> {
    let column = Column::new(number).ok_or(BadMove::Unclear)?;
    let landing = game.position().landing(column);
    game.play(column).map_err(BadMove::Illegal)?;
    let elsewhere = landing.filter(|cell| row.is_some_and(|row| row != u32::from(cell.row())));
    elsewhere.map_or(Ok(()), |cell| Err(BadMove::WrongRow(cell)))
}

/// Without a leading `Moves:`, in any language.
fn without_label(text: &str) -> &str {
    let is_label = |label: &str| {
        !label.contains(char::is_numeric)
            && label.contains(|symbol: char| symbol.is_alphabetic() && letter(symbol).is_none())
    };
    text.split_once(':').filter(|(label, _)| is_label(label)).map_or(text, |(_, moves)| moves)
}

fn words(text: &str) -> Vec<Word<'_>> {
    let is_separator = |symbol: char| symbol.is_whitespace() || SEPARATORS.contains(symbol);
    let word = |piece| Word {
        text: str::trim_end_matches(piece, is_separator),
        end: piece.chars().last().filter(|end| NUMBER_ENDS.contains(end)),
    };
    text.split_inclusive(is_separator).map(word).filter(|word| !word.text.is_empty()).collect()
}

fn written(words: &[Word]) -> Vec<Written> {
    let is_numeric = |word: &Word| word.text.bytes().all(|byte| byte.is_ascii_digit());
    // In `1. 4 4` the stop ends a number. In `1.4.4` it only separates.
    let number_end = match words {
        [first, second, ..] if is_numeric(first) && first.end != second.end => first.end,
        _ => None,
    };
    let (mut moves, mut numbers, mut has_lone_digit) = (Vec::new(), 0, false);
    for (place, word) in words.iter().enumerate() {
        let could_be_number = number_end.is_some() && word.end == number_end && is_numeric(word);
        if could_be_number && word.text.parse() == Ok(numbers + 1) {
            numbers += 1;
        } else if could_be_number && place + 1 < words.len()
            || is_numeric(word) && has_lone_digit && word.text.len() > 1
        {
            moves.push(Written::Bad(BadMove::Unclear));
        } else {
            has_lone_digit |= is_numeric(word) && word.text.len() == 1;
            moves.extend(moves_in(word.text));
        }
    }
    moves
}

fn moves_in(word: &str) -> impl Iterator<Item = Written> {
    let mut symbols = word.chars().peekable();
    std::iter::from_fn(move || {
        let symbol = symbols.next()?;
        Some(match (letter(symbol), symbol.to_digit(8)) {
            (Some(number), _) => Written::Letter(
                number,
                symbols.next_if(char::is_ascii_digit).and_then(|row| row.to_digit(10)),
            ),
            (None, Some(digit)) => Written::Digit(digit),
            (None, None) => Written::Bad(BadMove::NotAColumn(symbol)),
        })
    })
}

/// The column that a letter from `a` to `g` stands for.
fn letter(symbol: char) -> Option<u32> {
    (1..)
        .zip('a'..='g')
        .find(|&(_, letter)| letter == symbol.to_ascii_lowercase())
        .map(|(number, _)| number)
}
