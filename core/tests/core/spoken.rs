//! What a screen reader is given.

use four_core::{Action, Opponent};

use crate::clock::Phone;
use crate::support::Device;

#[test]
fn the_end_of_a_game_gives_the_result_first_and_then_where_the_line_is() {
    assert_eq!(
        Device::resuming(Opponent::Easy, "223344").drop_in("5").event.spoken,
        "You won in 4 moves. You played column 5, row 1. The line runs from column 2, row 1 to column 5, row 1. \
         Your fastest win on Easy"
    );
}

#[test]
fn a_column_gives_its_verdict_first() {
    let (phone, _) = Phone::reviewing("43431343");
    assert_eq!(
        phone.tap("Explore").board.columns[0].spoken,
        "Loses in 1. Column 1. From the bottom: red"
    );
}

#[test]
fn the_board_can_be_read_by_rows() {
    let rows = Device::resuming(Opponent::Easy, "4435").shown().board.rows;
    assert_eq!(rows[0], "Row 1. From the left: empty, empty, red, red, yellow, empty, empty");
    assert_eq!(rows[5], "Row 6, empty");
}

#[test]
fn with_threats_on_each_new_one_is_said_once_and_all_are_listed() {
    let device = Device::resuming(Opponent::TwoPlayers, "1122636");
    assert_eq!(device.shown().board.threats, None);
    assert_eq!(
        device.act(Action::SetThreats { on: true }).board.threats.unwrap(),
        "Nobody has a threat"
    );

    let threat = "Yellow has a threat in column 4, row 2, not playable yet";
    assert_eq!(
        device.drop_in("3").event.spoken,
        format!("Yellow played column 3, row 2. {threat}. Red’s turn")
    );
    let later = device.drop_in("7");
    assert!(!later.event.spoken.contains("threat") && later.board.threats.unwrap() == threat);
    assert!(
        device
            .drop_in("4")
            .event
            .spoken
            .contains("Yellow has a threat in column 4, row 2, playable now")
    );
}

#[test]
fn moves_to_come_are_said_with_their_holes() {
    let (phone, _) = Phone::reviewing("4455667");
    let holes = &phone.act(Action::GoTo { discs: 3 }).board.columns[5].holes;
    assert_eq!(holes[0], "Column 6, row 1: empty. Move 1 to come, by Red");
}
