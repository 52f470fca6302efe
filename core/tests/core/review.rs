use four_core::Level::{Easy, Hard, Normal, Perfect};
use four_core::{
    Action, Cancel, Change, Game, Lead, MarkKind, Opponent, Outcome, Prospect, Review, Snapshot,
    Solver,
};

use crate::support::{Buttons, DRAW, Device, computers_game, marked, position};

/// Red holds the draw until column 4 lets yellow make an open three.
const LOST: &str = "14454316";

fn reviewing(moves: &str) -> (Device, Snapshot) {
    let device = Device::remembering(&[moves]);
    let shown = device.act_and_wait(Action::ReviewPast { game: 0 });
    (device, shown)
}

fn paragraphs(shown: &Snapshot) -> String {
    shown.study.as_ref().unwrap().paragraphs.join("\n")
}

/// The exact score before each disc and after the last, for the side to move.
fn scores(moves: &str, solver: &mut Solver) -> Vec<i32> {
    let mut score = |discs| solver.score(position(&moves[..discs]), &Cancel::default()).unwrap();
    let mut scores: Vec<_> = (0..=moves.len()).rev().map(&mut score).collect();
    scores.reverse();
    scores
}

#[test]
fn every_claim_of_a_review_agrees_with_exact_scores() {
    let mut solver = Solver::new();
    let games = (0..24).map(|seed| {
        let levels = [[Easy, Normal], [Normal, Normal], [Normal, Hard], [Hard, Easy]];
        computers_game(levels[usize::try_from(seed % 4).unwrap()], seed).to_string()
    });
    for moves in games.chain([DRAW.to_owned()]) {
        let game: Game = moves.parse().unwrap();
        let scores = scores(&moves, &mut solver);
        let is_mistake = |&place: &usize| -scores[place].signum() < scores[place - 1].signum();
        let mistakes: Vec<_> = (1..=moves.len()).filter(is_mistake).collect();
        let review = Review::of(&game, &mut solver, &Cancel::default()).unwrap();
        assert_eq!(review.mistakes().collect::<Vec<_>>(), mistakes, "{moves}");

        let deciding = mistakes.iter().rfind(|&&place| match game.position().outcome() {
            Some(Outcome::Draw) => scores[place - 1] > 0,
            _ => place % 2 != moves.len() % 2,
        });
        let (device, opened) = reviewing(&moves);
        assert_eq!(opened.moves.len(), deciding.map_or(moves.len(), |place| place - 1), "{moves}");
        let bars = opened.study.unwrap().timeline.unwrap().bars;

        for discs in 0..moves.len() {
            let reds_score = if discs % 2 == 1 { scores[discs + 1] } else { -scores[discs + 1] };
            assert_eq!(bars[discs], [Lead::Yellow, Lead::Level, Lead::Red][place_of(reds_score)]);
            let shown = device.act_and_wait(Action::GoTo { discs: discs.try_into().unwrap() });
            check_turn(&shown, &moves, &scores, &mut solver);
        }
    }
}

fn place_of(score: i32) -> usize {
    usize::try_from(score.signum() + 1).unwrap()
}

fn check_turn(shown: &Snapshot, moves: &str, scores: &[i32], solver: &mut Solver) {
    let (discs, words) = (shown.moves.len(), paragraphs(shown));
    let columns = solver.column_scores(position(&shown.moves), &Cancel::default()).unwrap();
    let prospect = |score| [Prospect::Loses, Prospect::Draws, Prospect::Wins][place_of(score)];
    let verdicts = shown.board.columns.iter().map(|column| Some(column.verdict.as_ref()?.prospect));
    assert!(verdicts.eq(columns.map(|score| score.map(prospect))), "{moves} at {discs}");
    assert!(words.contains(&format!("played column {}.", &moves[discs..=discs])));

    let (best, got) = (scores[discs], -scores[discs + 1]);
    let own_discs = i32::try_from(discs / 2).unwrap();
    let their_discs = i32::try_from(discs.div_ceil(2)).unwrap();
    let win = |moves, at_once: &str| {
        if moves == 1 { at_once.to_owned() } else { format!("in {moves} moves") }
    };
    let expected = match (best.signum(), got.signum()) {
        (_, -1) if best >= 0 => win(22 + got - their_discs, "win at once"),
        (1, 0) => "slip to a draw".to_owned(),
        (-1, _) => "no column could save".to_owned(),
        _ if words.contains("Well found") => {
            assert_eq!(
                columns.iter().flatten().filter(|score| score.signum() == best.signum()).count(),
                1
            );
            if best > 0 { "kept the win" } else { "held the draw" }.to_owned()
        }
        (0, _) => "level".to_owned(),
        _ => if discs + 1 == moves.len() { "four in a row" } else { "kept the win" }.to_owned(),
    };
    assert!(words.contains(&expected), "{moves} at {discs}: {words} lacks {expected}");

    let better = marked(shown, MarkKind::Best);
    assert_eq!(better.len(), usize::from(got.signum() < best.signum()));
    if let [(column, _)] = better[..] {
        assert_eq!(columns[usize::try_from(column).unwrap() - 1], Some(best));
        let claim = if best > 0 {
            win(22 - best - own_discs, "won at once")
        } else {
            "held the draw".into()
        };
        let advice = words.lines().nth(1).unwrap();
        assert!(
            advice.starts_with(&format!("Column {column} ")) && advice.contains(&claim),
            "{words}"
        );
    }
}

#[test]
fn one_tap_after_a_game_opens_at_the_move_that_lost_it() {
    let device = Device::resuming(Opponent::Normal, "453545");
    device.act_and_wait(Action::Drop { column: 7 });
    let opening = device.app.act(Action::Review);
    assert_eq!((&*opening.note.headline, opening.needs_thinking), ("Looking at the game…", true));

    let shown = device.act_and_wait(Action::PlayReply);
    assert_eq!(shown.note.headline, "The game turned on move 4");
    assert!(
        paragraphs(&shown)
            .starts_with("You played column 7. That let Yellow win at once.\nColumn 5 would")
    );
    assert_eq!(
        (marked(&shown, MarkKind::Mistake), marked(&shown, MarkKind::Best)),
        (vec![(7, 1)], vec![(5, 4)])
    );
    assert!(shown.event.spoken.starts_with("The game turned on move 4. You played column 7."));
    assert_eq!(device.act(Action::Leave).note.headline, "Yellow won in 4 moves");
}

#[test]
fn the_turning_point_shows_before_the_rest_is_known() {
    let device = Device::remembering(&[DRAW]);
    let mut shown = device.app.act(Action::ReviewPast { game: 0 });
    while marked(&shown, MarkKind::Best).is_empty() {
        shown = device.app.think();
    }
    assert!(shown.study.unwrap().timeline.unwrap().bars.contains(&Lead::Unknown));
}

#[test]
fn a_game_that_no_move_turned_says_so() {
    let moves = computers_game([Perfect, Normal], 1).to_string();
    let (_, shown) = reviewing(&moves);
    assert_eq!(shown.moves, moves);
    let words = paragraphs(&shown);
    assert!(words.starts_with("No move turned this game. You started, and never let the win go."));
    assert!(words.contains("Well played: you found the only good column on moves 1, "), "{words}");
}

#[test]
fn a_game_that_was_left_is_judged_as_it_stood() {
    for (moves, headline, words) in [
        ("", "You left the game here", "you could still have won"),
        ("44", "You left the game here", "you could still have won"),
        ("34", "You left the game here", "it was a draw"),
        ("14", "The game turned on move 1", "Column 4 would have won, in 21 moves at most."),
    ] {
        let (_, shown) = reviewing(moves);
        assert!(shown.note.headline == headline && paragraphs(&shown).contains(words), "{moves}");
    }
}

#[test]
fn steps_drop_and_lift_one_disc_and_stop_at_the_ends() {
    let (device, _) = reviewing(LOST);
    assert!(!device.act(Action::GoTo { discs: 0 }).allows(Action::Back));
    assert_eq!(device.act(Action::Back).moves, "");
    assert!(matches!(
        device.act(Action::Forward).event.change,
        Change::Dropped { finale: None, .. }
    ));
    assert!(matches!(device.act(Action::Back).event.change, Change::Lifted { .. }));
    let end = device.act(Action::GoTo { discs: 99 });
    assert!(end.moves == LOST && !end.allows(Action::Forward) && !end.allows(Action::TryFromHere));
    assert_eq!(device.drop_in("4").note.detail.unwrap(), "This board is just for looking at");
}

#[test]
fn practice_leaves_the_record_and_the_saved_games_alone() {
    let device = Device::resuming(Opponent::Normal, "453545");
    device.act_and_wait(Action::Drop { column: 7 });
    device.app.save();
    let files = || ["state.json", "games.jsonl"].map(|name| device.file(name));
    let saved = files();

    device.act_and_wait(Action::Review);
    device.act(Action::GoTo { discs: 0 });
    assert_eq!(device.act(Action::TryFromHere).note.detail.unwrap(), "This game does not count");
    assert!(device.follow_hints().note.headline.starts_with("You won"));
    assert_eq!((files(), device.tally()), (saved, [1, 0, 1, 0]));
    assert_eq!(device.act(Action::Leave).study.unwrap().title, "Review");
    assert_eq!(device.act(Action::Leave).moves, "45354575");
}

#[test]
fn the_game_waits_for_a_review_and_gets_one_reply_after_it() {
    let device = Device::remembering(&[LOST]);
    device.drop_in("4");
    device.app.think();
    device.act(Action::ReviewPast { game: 0 });
    assert_eq!(device.act(Action::PlayReply).moves, LOST);
    assert_eq!(device.act(Action::Leave).moves, "4");
    assert_eq!(device.reply().moves.len(), 2);
}

#[test]
fn past_games_are_listed_newest_first_and_more_on_request() {
    let device = Device::remembering(&[&["1212121"; 22][..], &[DRAW, LOST, "44"]].concat());
    let shown = device.shown();
    let links = &shown.past_games[0].links;
    let titles: Vec<_> = links[..4].iter().map(|link| &*link.title).collect();
    assert_eq!(
        titles,
        ["You left this game", "Yellow won in 4 moves", "A draw", "You won in 4 moves"]
    );
    assert_eq!((links.len(), &*links[20].detail), (21, "5 earlier games"));
    assert_eq!(device.act(links[20].action.unwrap()).past_games[0].links.len(), 25);
    assert_eq!(device.act(links[1].action.unwrap()).moves, LOST);
    assert_eq!(shown.opponent.recent.unwrap().spoken, "Last 20 games: won 17, lost 2, drawn 1");
    for game in [-1, 25] {
        assert_eq!(device.act(Action::ReviewPast { game }).event.change, Change::Refused);
    }
}
