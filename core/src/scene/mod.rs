//! What can have the board: the game, a review or an exercise.
//!
//! Each scene keeps its own state, answers the actions that mean something in it, and says how it
//! looks. What they all share, such as whose turn it is and the hint, is the [`Turn`].

mod address;
mod exercise;
mod game;
mod review;
mod turn;

pub use address::scene_at;
pub use exercise::ExerciseScene;
pub use game::GameScene;
pub use review::ReviewScene;
pub use turn::{Advice, Refusal, Reply, Turn};

use crate::address::Address;
use crate::board::{Column, Position};
use crate::coach::{Hint, Prospect, Review};
use crate::context::Context;
use crate::job::Job;
use crate::players::{ColouredGame, Level, Seats};
use crate::snapshot::{ButtonState, Change, MarkKind, Note, Question, Study};
use crate::view::View;

/// The defaults are those of a board that is just for looking at. None of them touches the record,
/// so a scene does to the saved games only what it says that it does.
pub trait Scene: Send {
    fn board(&self, context: &Context) -> ColouredGame;

    fn seats(&self, context: &Context) -> Seats;

    fn look(&self, view: &View) -> Look;

    /// What a screen reader says when the scene opens or its board changes.
    fn spoken(&self, view: &View, look: &Look) -> String;

    /// Adds itself to the address of what it covers, in a form that `scene_at` reads.
    fn address(&self, under: Address) -> Address;

    /// Whether it covers the tabs until the player leaves it.
    fn is_study(&self) -> bool {
        true
    }

    /// Whether discs can be dropped.
    fn is_playable(&self) -> bool {
        false
    }

    /// Takes in a disc that was dropped, or discs that were taken back.
    fn set_board(&mut self, _board: ColouredGame, _context: &mut Context) {}

    /// How many discs Undo would leave, if it can be used.
    fn discs_after_undo(&self, _context: &Context) -> Option<usize> {
        None
    }

    /// Takes in that the player has asked for a hint, or may be looking at threats.
    fn note_help(&self, _hinted: bool, _context: &mut Context) {}

    fn new_game(&mut self, _context: &mut Context) -> Result<Next, Refusal> {
        Err(Refusal::JustLooking)
    }

    /// Takes in a yes or a no to the question in its `look`.
    fn answer(&mut self, _is_yes: bool, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Back and Forward.
    fn step(&mut self, _by: isize, _context: &Context) -> Result<Next, Refusal> {
        Ok(Next::Stay)
    }

    fn go_to(&mut self, _discs: usize) -> Next {
        Next::Stay
    }

    fn try_from_here(&self) -> Result<Next, Refusal> {
        Err(Refusal::NothingToOpen)
    }

    fn leave(&self) -> Next {
        Next::show(GameScene::default())
    }

    /// How the computer finds its move.
    fn reply_job(&self, level: Level, position: Position) -> Job {
        Job::Reply(level, position)
    }

    /// Slow work of its own, to be done while no reply or hint is due.
    fn job(&self) -> Option<Job> {
        None
    }

    /// Takes in the answer to `Job::Defend`.
    fn take_defence(&mut self, _defence: Hint) {}

    /// Takes in the answer to `Job::Review`.
    fn take_review(&mut self, _review: Review) -> Next {
        Next::Stay
    }
}

/// What follows from an action.
pub enum Next {
    Stay,
    /// The scene's board has changed in this way.
    Moved(Change),
    Show(Box<dyn Scene>),
}

impl Next {
    pub fn show(scene: impl Scene + 'static) -> Self {
        Self::Show(Box::new(scene))
    }
}

/// A scene's own part of the snapshot.
pub struct Look {
    pub note: Note,
    pub buttons: Vec<ButtonState>,
    pub study: Option<Study>,
    pub question: Option<Question>,
    /// Columns whose landing holes are marked, for the side to move.
    pub moves: Vec<(Column, MarkKind)>,
    pub shows_threats: bool,
    /// What each column would give the side to move.
    pub verdicts: [Option<Prospect>; 7],
}

impl Look {
    /// With nothing on the board but its discs.
    pub const fn new(note: Note, buttons: Vec<ButtonState>) -> Self {
        Self {
            note,
            buttons,
            study: None,
            question: None,
            moves: Vec::new(),
            shows_threats: false,
            verdicts: [None; 7],
        }
    }
}
