//! A list of moves: `4453`, `3, 3, 0`, `d d e c` or `1. d1 d2 2. e1 c1`.

use super::{BadMove, Cause};
use crate::board::{Column, Game};

/// With white space. The last few are invisible, and come along when text is copied.
const SEPARATORS: &str =
    ",;.:/|\\-–—_>→·•+*#!?()[]{}<\"'`“”„‘’«»，、\u{feff}\u{fe0f}\u{20e3}\u{200b}\u{200e}\u{200f}";
/// What follows the number of a move.
const NUMBER_ENDS: [char; 4] = ['.', ')', ']', ':'];
/// Who won, as chess players write it.
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];

/// A run of anything but separators.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    /// The separators after it.
    gap: &'a str,
    /// The character beside it, if that could mark the number of a move.
    mark: Option<char>,
}

impl Word<'_> {
    fn is_numeric(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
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
    let text = without_result(without_label(text));
    let words = words(text);
    // `1.4` could be one move with its number, or two moves.
    if matches!(text.trim().as_bytes(), [b'1', b'.' | b':', b'0'..=b'7'])
        || has_unclear_pairs(&words)
    {
        return Err(Cause::Move(1, BadMove::Unclear));
    }
    let moves = written(&words);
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

fn words(text: &str) -> Vec<Word<'_>> {
    let is_separator = |symbol: char| symbol.is_whitespace() || SEPARATORS.contains(symbol);
    let (mut words, (mut gap, mut rest)) = (Vec::new(), split_run(text, is_separator));
    while !rest.is_empty() {
        let hash = gap.ends_with('#').then_some('#');
        let (text, after) = split_run(rest, |symbol| !is_separator(symbol));
        (gap, rest) = split_run(after, is_separator);
        let end = gap.chars().next().filter(|end| NUMBER_ENDS.contains(end));
        words.push(Word { text, gap, mark: hash.or(end) });
    }
    words
}

/// The characters at the start that `belong`, and the rest.
fn split_run(text: &str, belong: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|symbol| !belong(symbol)).unwrap_or(text.len()))
}

/// What marks the number of a move. In `1. 4 4` the stop does. In `1.4.4` it only separates.
fn number_mark(words: &[Word]) -> Option<char> {
    match words {
        [first, second, ..] if first.is_numeric() && first.mark != second.mark => first.mark,
        _ => None,
    }
}

/// Whether digits come in twos that could be one move each: `1-4, 2-4` with its number, or
/// `4,1 4,2` with its row.
fn has_unclear_pairs(words: &[Word]) -> bool {
    let is_paired = words.len().is_multiple_of(2)
        && matches!(words, [one, two, three, ..] if one.gap != two.gap && one.gap == three.gap);
    let digits: Option<Vec<usize>> =
        words.iter().map(|word| word.text.parse().ok().filter(|_| word.text.len() == 1)).collect();
    let Some(digits) = digits.filter(|_| is_paired && number_mark(words).is_none()) else {
        return false;
    };
    let pairs = || digits.chunks(2).enumerate();
    let below = |place, column| pairs().take(place).filter(|(_, pair)| pair[0] == column).count();
    let has_rows_from =
        |bottom| pairs().all(|(place, pair)| pair[1] == bottom + below(place, pair[0]));
    pairs().all(|(place, pair)| pair[0] == place + 1) || has_rows_from(0) || has_rows_from(1)
}

fn written(words: &[Word]) -> Vec<Written> {
    let number_mark = number_mark(words);
    let (mut moves, mut numbers, mut has_lone_digit) = (Vec::new(), 0, false);
    for (place, word) in words.iter().enumerate() {
        let is_marked = number_mark.is_some() && word.mark.is_some() && word.is_numeric();
        let is_marked_alike = is_marked && word.mark == number_mark;
        let (is_next, is_last) = (word.text.parse() == Ok(numbers + 1), place + 1 == words.len());
        if is_marked_alike && is_next && !is_last {
            numbers += 1;
        } else if is_marked_alike && (is_next || !is_last)
            || is_marked && is_next && !is_last
            || word.is_numeric() && has_lone_digit && word.text.len() > 1
        {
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
