//! Each page of the guide and each lesson shows what its words say.

use four_core::{
    Action, Cancel, Colour, Column, Emphasis, MarkKind, Opponent, Outcome, Position, Snapshot,
    Solver,
};

use crate::support::{Buttons, Device, fours, marked, position, threats_against};

/// Goes forward from the first page, as a reader does.
fn open(title: &str) -> (Device, Snapshot) {
    let device = Device::against(Opponent::Hard);
    device.act(Action::OpenLesson { page: 0 });
    loop {
        let shown = device.shown();
        if shown.note.headline == title || shown.study.as_ref().unwrap().title == title {
            return (device, shown);
        }
        assert!(shown.allows(Action::Forward), "no page is called {title}");
        device.app.act(Action::Forward);
    }
}

fn column_scores(shown: &Snapshot) -> [Option<i32>; 7] {
    Solver::new().column_scores(position(&shown.moves), &Cancel::default()).unwrap()
}

fn after(shown: &Snapshot, moves: &str) -> Position {
    position(&format!("{}{moves}", shown.moves))
}

fn numbers(columns: Vec<Column>) -> Vec<u8> {
    columns.into_iter().map(Column::number).collect()
}

#[test]
fn discs_fall_and_turns_alternate() {
    let (device, _) = open("Discs fall");
    assert_eq!(device.drop_in("4").board.discs.last().map(|disc| disc.row), Some(3));
    let (device, shown) = open("Take turns");
    assert_eq!(shown.note.detail.unwrap(), "Red’s turn");
    assert_eq!(device.drop_in("1").note.detail.unwrap(), "Yellow’s turn");
}

#[test]
fn the_full_column_refuses_a_disc_and_the_turn_stays() {
    let (device, before) = open("A full column");
    let shown = device.drop_in("4");
    assert_eq!(shown.note.detail.unwrap(), "Column 4 is full");
    assert_eq!((shown.moves, shown.board.in_hand), (before.moves, Some(Colour::Red)));
}

#[test]
fn each_direction_is_a_line_of_red_that_way() {
    for (title, step) in [
        ("Four across", (1, 0)),
        ("Four up", (0, 1)),
        ("Four slanting up", (1, 1)),
        ("Four slanting down", (1, -1)),
    ] {
        let mut line = open(title).1.board.discs;
        line.retain(|disc| disc.emphasis == Emphasis::Glowing && disc.colour == Colour::Red);
        line.sort_by_key(|disc| (disc.column, disc.row));
        let steps =
            line.windows(2).map(|two| (two[1].column - two[0].column, two[1].row - two[0].row));
        assert!(steps.eq([step; 3]), "{title}");
    }
    assert_eq!(open("A draw").1.outcome, Some(Outcome::Draw));
}

#[test]
fn yellow_has_a_playable_threat_and_red_two_that_wait() {
    let marks = open("Threats").1.board.marks;
    let waiting = (Colour::Red, MarkKind::WaitingThreat);
    let found = marks.iter().map(|mark| (mark.colour, mark.kind));
    assert!(found.eq([waiting, waiting, (Colour::Yellow, MarkKind::Threat)]));
}

#[test]
fn every_tick_is_a_best_column_and_every_cross_makes_the_result_worse() {
    let device = Device::against(Opponent::Easy);
    let mut checked = 0;
    for page in 0..15 {
        let shown = device.act(Action::OpenLesson { page });
        for mark in &shown.board.marks {
            let scores = column_scores(&shown);
            let (score, best) = (
                scores[usize::try_from(mark.column).unwrap() - 1],
                scores.into_iter().max().unwrap(),
            );
            match mark.kind {
                MarkKind::Best => assert_eq!(score, best, "page {page}"),
                MarkKind::Mistake => assert!(score < Some(0) && best >= Some(0), "page {page}"),
                _ => continue,
            }
            assert_eq!(mark.colour, Colour::Red);
            checked += 1;
        }
    }
    assert_eq!(checked, 7);
}

#[test]
fn win_then_block_then_check() {
    let win = after(&open("First, can you win?").1, "");
    assert_eq!((numbers(fours(win)), numbers(threats_against(win))), (vec![3], vec![5]));
    let block = after(&open("Second, must you block?").1, "");
    assert_eq!((numbers(fours(block)), numbers(threats_against(block))), (vec![], vec![5]));
    let (_, check) = open("Then choose, and check");
    assert_eq!(numbers(threats_against(after(&check, "43"))), [2, 6]);
    assert_eq!(marked(&check, MarkKind::Best), [(3, 1), (6, 1)]);
    assert_eq!(numbers(fours(after(&open("Mind the hole above").1, "4"))), [4]);
}

#[test]
fn the_centre_is_in_most_lines_and_is_the_only_winning_start() {
    let starts = (1..=7).flat_map(|column| (1..=6).map(move |row| (column, row)));
    let lines: Vec<_> = starts
        .flat_map(|(column, row)| {
            [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(x, y)| (column, column + 3 * x, row + 3 * y))
        })
        .filter(|&(_, last, row)| last <= 7 && (1..=6).contains(&row))
        .collect();
    let through =
        |column| lines.iter().filter(|&&(first, last, _)| (first..=last).contains(&column)).count();
    let (_, shown) = open("The centre matters");
    let words = &shown.study.as_ref().unwrap().paragraphs[0];
    for claim in [
        format!("{} ways", lines.len()),
        format!("of {},", through(4)),
        format!("only {}.", through(1)),
    ] {
        assert!(words.contains(&claim), "{claim}");
    }
    assert_eq!(
        column_scores(&shown).map(|score| score > Some(0)),
        [0, 0, 0, 1, 0, 0, 0].map(|wins| wins == 1)
    );
}

#[test]
fn the_guide_ends_with_a_game_that_does_not_count() {
    let (device, shown) = open("The guide · 15 of 15");
    assert_eq!((&*shown.moves, &*shown.note.headline), ("", "Your turn"));
    assert!(device.follow_hints().note.headline.starts_with("You won"));
    assert_eq!(device.act(Action::NewGame).moves, "");
    assert!(device.shown().past_games.is_empty());
}

#[test]
fn each_lesson_is_won_in_the_moves_that_it_says_and_gets_its_tick() {
    let device = Device::against(Opponent::Easy);
    let lessons = device.shown().lessons.remove(1).links;
    assert!(lessons.len() == 5 && lessons.iter().all(|lesson| !lesson.solved));
    for lesson in lessons {
        let start = device.act(lesson.action.unwrap());
        let end = device.follow_hints();
        let moves = (end.moves.len() - start.moves.len()).div_ceil(2);
        assert_eq!(
            (start.note.headline, &*end.note.headline),
            (format!("Win in {moves} moves"), "Well done!")
        );
    }
    assert!(device.relaunch().shown().lessons[1].links.iter().all(|lesson| lesson.solved));
}

#[test]
fn the_open_three_has_two_ends_and_the_double_threat_two_lines() {
    assert_eq!(numbers(threats_against(after(&open("Open threes").1, "3"))), [2, 6]);
    let (_, double) = open("Double threats");
    assert_eq!(numbers(threats_against(after(&double, "5"))), [4, 5]);
    let [one, other] =
        ["545", "554"].map(|moves| after(&double, moves).winning_cells().collect::<Vec<_>>());
    let shared: Vec<_> = one.iter().filter(|cell| other.contains(cell)).collect();
    assert!(matches!(shared[..], [cell] if (cell.column().number(), cell.row()) == (5, 3)));
}

#[test]
fn blocking_the_lower_stacked_threat_holds_up_the_other() {
    let (_, shown) = open("Stacked threats");
    assert_eq!(numbers(threats_against(after(&shown, "3"))), [6]);
    assert_eq!(numbers(fours(after(&shown, "36"))), [6]);
}

#[test]
fn the_forcing_lesson_can_be_won_with_a_threat_on_every_move() {
    fn forces_a_win(position: Position, moves: u32) -> bool {
        !fours(position).is_empty()
            || moves > 1
                && position.successors().any(|(_, next)| {
                    let block = threats_against(next).pop().filter(|_| fours(next).is_empty());
                    block.is_some_and(|block| forces_a_win(next.play(block).unwrap(), moves - 1))
                })
    }
    let start = after(&open("Forcing moves").1, "");
    assert!(forces_a_win(start, 4) && !forces_a_win(start, 3));
}

#[test]
fn the_odd_threat_wins_because_yellow_must_play_under_it() {
    let (device, start) = open("Odd and even rows");
    assert_eq!((start.board.discs[0].colour, start.board.marks.len()), (Colour::Red, 0));
    assert_eq!(column_scores(&start).iter().filter(|&&score| score > Some(0)).count(), 1);
    assert_eq!(marked(&device.drop_in("1"), MarkKind::WaitingThreat), [(2, 3)]);
    device.reply();
    let end = device.follow_hints().moves;
    let yellows_last_turn = position(&end[..end.len() - 2]);
    assert!(end.ends_with("22") && yellows_last_turn.successors().count() == 1, "{end}");
}
