use super::Voice;
use crate::board::{Cell, Column, Game, Outcome, Side};
use crate::coach::{Idea, Moral, Point, Reader};
use crate::engine::{Cancel, Cancelled, Solver};
use crate::players::Colour;
use crate::text::{Text, sentences};

/// What the review of a finished game opens at, for the player who lost it.
///
/// ```
/// use four_core::{Cancel, Explanation, Solver};
///
/// let found = Explanation::of(&"43431343".parse()?, &mut Solver::new(), &Cancel::default())?.unwrap();
/// assert_eq!((found.place, found.idea), (Some(7), Some("missed-block")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The disc that the review opens at, from 1.
    pub place: Option<usize>,
    /// How the game was lost. `docs/coach.md` lists the ideas.
    pub idea: Option<&'static str>,
    /// An escape that could have been played there.
    pub better: Option<Column>,
    /// The game through the slip, and then the quickest forced four. `None` if there was no slip.
    pub line: Option<Game>,
    /// The holes of each line that is drawn.
    pub outlines: Vec<Vec<Cell>>,
    /// In English, with the loser as "you" and the winner as Yellow.
    pub words: String,
}

impl Explanation {
    /// `None` if the game is not over.
    ///
    /// # Errors
    /// If `cancel` is set before the answer is found.
    pub fn of(
        game: &Game,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let text = Text::for_locale("en");
        let plain = |id| Some(Self { words: text.get(id), ..Self::default() });
        let loser = match game.position().outcome() {
            None => return Ok(None),
            Some(Outcome::Draw) => return Ok(plain("review-draw")),
            Some(Outcome::Win(winner)) => !winner,
        };
        let starter = if loser == Side::First { Colour::Red } else { Colour::Yellow };
        let voice = Voice { text, starter, you: Some(Colour::Red) };
        let Moral { discs, point } =
            Moral::of(game, Reader { side: Some(loser), leaver: loser }, solver, cancel)?;
        let (telling, better, line) = match point {
            Point::Slip(slip) => {
                let line = game.up_to(discs + 1).followed_by(&slip.trap.cells);
                (voice.slip(&slip), slip.escapes.first().copied(), Some(line))
            }
            Point::Story(story, saving) => {
                (voice.slow_loss(game, discs, &story, saving), saving.map(|hint| hint.column), None)
            }
            Point::Win(_) | Point::Undecided => return Ok(plain("game-over")),
        };
        Ok(Some(Self {
            place: Some(discs + 1),
            idea: telling.idea.map(Idea::key),
            better,
            line,
            outlines: telling
                .drawing
                .lines
                .iter()
                .map(|(line, _)| line.cells().collect())
                .collect(),
            words: sentences([telling.title].into_iter().chain(telling.paragraphs)),
        }))
    }
}
