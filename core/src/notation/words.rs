//! Cuts a written list into words, and finds how its moves are numbered.

/// With white space. The last few are invisible, and come along when text is copied.
const SEPARATORS: &str =
    ",;.:/|\\-–—_>→·•+*#!?()[]{}<\"'`“”„‘’«»，、\u{feff}\u{fe0f}\u{20e3}\u{200b}\u{200e}\u{200f}";
/// What follows the number of a move.
const NUMBER_ENDS: [char; 4] = ['.', ')', ']', ':'];

/// A run of anything but separators.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// The separators after it.
    pub gap: &'a str,
    /// The character beside it, if that could mark the number of a move.
    pub mark: Option<char>,
}

impl Word<'_> {
    pub fn is_numeric(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
}

pub fn words(text: &str) -> Vec<Word<'_>> {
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
pub fn split_run(text: &str, belong: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|symbol| !belong(symbol)).unwrap_or(text.len()))
}

/// What marks the number of a move. In `1. 4 4` the stop does. In `1.4.4` it only separates.
pub fn number_mark(words: &[Word]) -> Option<char> {
    match words {
        [first, second, ..] if first.is_numeric() && first.mark != second.mark => first.mark,
        _ => None,
    }
}
