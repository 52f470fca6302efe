//! Opens the scene that the end of an address names. Each scene writes its own, in `Scene::address`.

use super::{ExerciseScene, GameScene, ReviewScene, Scene};
use crate::address::parse_game;
use crate::coach::{LESSONS, Pack};
use crate::context::Context;
use crate::players::{Colour, ColouredGame, Opponent};

pub fn scene_at(parts: &[&str], context: &Context) -> Option<Box<dyn Scene>> {
    Some(match *parts {
        [] => Box::new(GameScene::default()),
        ["lesson", name, ref played @ ..] => {
            let place = LESSONS.iter().position(|lesson| lesson.name == name)?;
            Box::new(resumed(ExerciseScene::lesson_at(place)?, played)?)
        }
        ["puzzle", pack, ref start @ ..] => Box::new(puzzle(pack, start, context)?),
        ["review", opponent, starter, moves, ref rest @ ..] => {
            let mut review = review(opponent, starter, moves)?;
            let mut rest = rest;
            if let Some(discs) = rest.first().and_then(|discs| discs.parse().ok()) {
                review.go_to(discs);
                rest = &rest[1..];
            }
            match *rest {
                [] => Box::new(review),
                ["practice", ref played @ ..] => Box::new(resumed(review.practice()?, played)?),
                _ => return None,
            }
        }
        _ => return None,
    })
}

fn puzzle(pack: &str, start: &[&str], context: &Context) -> Option<ExerciseScene> {
    let pack = Pack::all().find(|each| each.name() == pack)?;
    match *start {
        [] => ExerciseScene::puzzle_in(pack, None, context),
        [moves] => {
            let start = parse_game(moves)?;
            let puzzle = context.puzzles_in(pack).into_iter().find(|each| each.game == start)?;
            Some(ExerciseScene::puzzle(pack, puzzle))
        }
        _ => None,
    }
}

fn review(opponent: &str, starter: &str, moves: &str) -> Option<ReviewScene> {
    let opponent = Opponent::ALL.iter().find(|each| each.key() == opponent)?;
    let starter = [Colour::Red, Colour::Yellow].into_iter().find(|each| each.key() == starter)?;
    Some(ReviewScene::new(ColouredGame { starter, game: parse_game(moves)? }, opponent.seats()))
}

fn resumed(exercise: ExerciseScene, played: &[&str]) -> Option<ExerciseScene> {
    match *played {
        [] => Some(exercise),
        [moves] => exercise.resumed(parse_game(moves)?),
        _ => None,
    }
}
