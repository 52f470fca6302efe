use four_core::Level::{Easy, Hard, Normal, Perfect};
use four_core::{
    Action, Cancel, Change, Chart, Game, Lead, MarkKind, Opponent, Outcome, Prospect, Review,
    Snapshot, Solver,
};

use crate::clock::Phone;
use crate::support::{Buttons, DRAW, Device, Words, computers_game, marked, position};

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
        let Chart { bars, markers, .. } = opened.study.unwrap().timeline.unwrap();
        let is_marked =
            |&place: &usize| markers.iter().any(|it| usize::try_from(it.bar + 1) == Ok(place));
        assert!(deciding.is_none_or(is_marked), "{moves}");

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

    let (best, got) = (scores[discs], -scores[discs + 1]);
    let own_moves = 22 - best - i32::try_from(discs / 2).unwrap();
    let their_moves = 22 + got - i32::try_from(discs.div_ceil(2)).unwrap();
    let (player, other) = if discs % 2 == 0 { ("you", "Yellow") } else { ("Yellow", "you") };
    let equals = columns.iter().flatten().filter(|score| score.signum() == best.signum()).count();
    let claims = [
        (
            format!("That let {other} force a win in {their_moves} moves"),
            best >= 0 && got < 0 && their_moves <= 5,
        ),
        (format!("That put {other} ahead"), best >= 0 && got < 0 && their_moves > 5),
        ("slip to a draw".to_owned(), best > 0 && got == 0),
        (format!("{player} could have won in {own_moves} moves"), best > 0 && own_moves <= 5),
        (format!("kept {player} ahead"), best > 0 && got <= 0),
        ("would have kept the game level".to_owned(), best == 0 && got < 0),
        ("the game was level".to_owned(), best == 0 && got == 0),
        ("Well found".to_owned(), equals == 1 && got.signum() == best.signum() && discs > 0),
        (format!("play, {player} w"), got > 0),
        (format!("play, {other} w"), best < 0),
    ];
    for (claim, is_true) in &claims {
        assert!(*is_true || !words.contains(claim), "{moves} at {discs}: {words}");
    }
    if ["The game turned here", "There was a better move"].contains(&&*shown.note.headline) {
        assert_eq!(claims.iter().filter(|(claim, _)| words.contains(claim)).count(), 2, "{words}");
        let (column, _) = marked(shown, MarkKind::Best)[0];
        assert_eq!(columns[usize::try_from(column).unwrap() - 1], Some(best));
    }
    let is_crossed = !marked(shown, MarkKind::Mistake).is_empty();
    assert!(is_crossed || got.signum() == best.signum(), "{moves} at {discs}: {words}");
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
fn a_loss_that_no_move_could_have_saved_opens_where_the_threat_was_made() {
    let lost = (0..).map(|seed| computers_game([Perfect, Hard], seed).to_string());
    let lost = lost.map(|moves| (Device::resuming(Opponent::TwoPlayers, &moves), moves));
    let (shown, moves) = (lost.map(|(device, moves)| (device.act_and_wait(Action::Review), moves)))
        .find(|(shown, _)| shown.words().contains("never let"))
        .unwrap();
    let number = shown.moves.len() / 2 + 1;
    assert!(shown.words().ends_with("Red started, and never let the win go."), "{moves}");
    assert!(shown.words().contains(&format!(" move {number} Red ")), "{moves}");
}

#[test]
fn a_slow_loss_opens_at_the_last_chance_and_tells_how_the_threat_won() {
    let (phone, shown) = Phone::reviewing("24333432334244422677267667776611");
    assert_eq!(
        shown.words(),
        "Out of safe moves. This was your last chance: column 4, not 3, would have kept the game level. \
         On move 4 Yellow made a threat in column 1, row 2. \
         Even rows tend to go to whoever went second, and you ran out of safe moves."
    );
    assert!(shown.board.rows_numbered && marked(&shown, MarkKind::WaitingThreat) == [(1, 2)]);
    assert_eq!(
        shown.board.coming.iter().map(|it| (it.column, it.row)).collect::<Vec<_>>(),
        [(2, 2)]
    );

    phone.tap("Try again");
    assert!(
        phone
            .act(Action::Drop { column: 3 })
            .words()
            .starts_with("Not quite. Column 3 is safe for now")
    );
    assert_eq!(
        phone.act(Action::Drop { column: 4 }).words(),
        "Well done!. That keeps the game level."
    );
    phone.tap("Done");
    let made = phone.tap("See move 4");
    assert!(made.moves.len() == 7 && made.words().contains("On move 4 Yellow made a threat"));
}

#[test]
fn a_win_says_how_it_was_won_and_what_went_well() {
    let (_, shown) = Phone::reviewing("154432735553421454365363466222216116177");
    let words = shown.words();
    assert!(
        words.starts_with("How you won. On move 14 you made a threat in column 7, row 3. Odd rows"),
        "{words}"
    );
    assert!(
        words.contains("You blocked just in time on moves 8, 9, 12, 15, 16 and 18."),
        "{words}"
    );
    assert!(words.ends_with("You found the only good column on moves 2 and 19."), "{words}");
}

#[test]
fn a_draw_says_where_it_turned_and_what_went_well() {
    let (phone, shown) = Phone::reviewing(DRAW);
    assert!(shown.words().contains("You blocked just in time"), "{}", shown.words());
    let end = phone.act(Action::GoTo { discs: 42 });
    let link = &end.study.as_ref().unwrap().links[0];
    assert!(end.words().starts_with("It’s a draw. The game turned on move"));
    assert!(!marked(&phone.act(link.action), MarkKind::Mistake).is_empty());
}

#[test]
fn a_game_that_was_left_is_judged_as_it_stood() {
    for (moves, headline, words) in [
        ("", "You left the game here", "you could still have won"),
        ("44", "You left the game here", "you could still have won"),
        ("34", "You left the game here", "it was a draw"),
        ("14", "The game turned here", "Column 4 would have kept you ahead."),
        ("4343134", "A block was needed", "Column 3 would have stopped it."),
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
