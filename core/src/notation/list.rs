//! A list of moves: `4453`, `3, 3, 0`, `d d e c` or `1. d1 d2 2. e1 c1`.

use super::words::{Word, number_mark, split_run, words};
use super::{BadMove, Cause};
use crate::board::{Column, Game};

/// Who won, as chess players write it.
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];

/// One move as it was written.
#[derive(Clone, Copy)]
enum Written {
    Digit(u32),
    /// A column from 1, and perhaps a row.
    Letter(u32, Option<u32>),
    Bad(BadMove),
}

pub fn read(text: &str) -> Result<Game, Cause> {
    let text = without_result(without_label(text));
    let words = words(text);
    let number_mark = number_mark(&words);
    // `1.4` could be one move with its number, or two moves.
    if matches!(text.trim().as_bytes(), [b'1', b'.' | b':', b'0'..=b'7'])
        || number_mark.is_none() && has_unclear_pairs(&words)
    {
        return Err(Cause::Move(1, BadMove::Unclear));
    }
    let moves = written(&words, number_mark);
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

/// Without a leading `Moves:`, `Game 2:` or `pos=`, in any language.
fn without_label(text: &str) -> &str {
    let is_prose = |symbol: char| symbol.is_alphabetic() && letter(symbol).is_none();
    // It may have one small number, after some prose. Any more could be moves.
    let is_label = |label: &str| {
        let (start, rest) = split_run(label, |symbol| !symbol.is_numeric());
        let (number, rest) = split_run(rest, char::is_numeric);
        start.contains(is_prose) && number.len() <= 2 && !rest.contains(char::is_numeric)
    };
    text.split_once([':', '='])
        .filter(|(label, _)| is_label(label))
        .map_or(text, |(_, moves)| moves)
}

/// Without a closing `1-0`, unless dashes are what separate the moves.
fn without_result(text: &str) -> &str {
    (text.trim_end().rsplit_once(char::is_whitespace))
        .filter(|(moves, last)| RESULTS.contains(last) && !moves.contains('-'))
        .map_or(text, |(moves, _)| moves)
}

/// Whether digits come in twos that could be one move each: `1-4, 2-4` with its number, or
/// `4,1 4,2` with its row.
fn has_unclear_pairs(words: &[Word]) -> bool {
    let is_paired = words.len().is_multiple_of(2)
        && matches!(words, [one, two, three, ..] if one.gap != two.gap && one.gap == three.gap);
    let digits: Option<Vec<usize>> =
        words.iter().map(|word| word.text.parse().ok().filter(|_| word.text.len() == 1)).collect();
    let Some(digits) = digits.filter(|_| is_paired) else {
        return false;
    };
    let pairs = || digits.chunks(2).enumerate();
    let below = |place, column| pairs().take(place).filter(|(_, pair)| pair[0] == column).count();
    let has_rows_from =
        |bottom| pairs().all(|(place, pair)| pair[1] == bottom + below(place, pair[0]));
    pairs().all(|(place, pair)| pair[0] == place + 1) || has_rows_from(0) || has_rows_from(1)
}

fn written(words: &[Word], number_mark: Option<char>) -> Vec<Written> {
    let (mut moves, mut numbers, mut has_lone_digit) = (Vec::new(), 0, false);
    for (place, word) in words.iter().enumerate() {
        let is_marked = number_mark.is_some() && word.mark.is_some() && word.is_numeric();
        let is_marked_alike = is_marked && word.mark == number_mark;
        let (is_next, is_last) = (word.text.parse() == Ok(numbers + 1), place + 1 == words.len());
        // A mark on the last word may only end the sentence.
        let could_be_number =
            if is_marked_alike { is_next || !is_last } else { is_marked && is_next && !is_last };
        let could_be_several = word.is_numeric() && has_lone_digit && word.text.len() > 1;
        if is_marked_alike && is_next && !is_last {
            numbers += 1;
        } else if could_be_number || could_be_several {
            moves.push(Written::Bad(BadMove::Unclear));
        } else {
            has_lone_digit |= word.is_numeric() && word.text.len() == 1;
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
