//! Games as text: what is shared, and what can be pasted.

use four_core::{Action, Block, Field, Game, Opponent, PageName, Snapshot};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::clock::{Phone, START};
use crate::support::{Device, position, quiet_game};

const PICTURE: &str = "⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪🟡⚪⚪⚪⚪\n⚪⚪🟡🔴⚪⚪⚪\n⚪⚪🟡🔴⚪⚪⚪\n🔴⚪🟡🔴⚪⚪⚪";

fn problem(shown: Snapshot) -> Option<String> {
    let mut blocks = shown.sheet?.sections.into_iter().flat_map(|section| section.blocks);
    blocks
        .find_map(|block| if let Block::TextField { problem, .. } = block { problem } else { None })
}

#[test]
fn a_game_is_shared_with_its_board_and_with_a_link_only_if_there_is_an_address() {
    assert_eq!(Phone::new().shown().share, None);
    let (phone, shown) = Phone::reviewing("43431343");
    let text = format!("Four in a Row · Yellow won in 4 moves\n{PICTURE}\nMoves: 4 3 4 3 1 3 4 3");
    assert_eq!(shown.share.unwrap().text, text);
    phone.device.app.set_web_address("https://example.org/");
    assert_eq!(
        phone.shown().share.unwrap().text,
        text + "\nhttps://example.org/#/review/two/red/43431343"
    );
    assert!(
        phone
            .tap("Explore")
            .share
            .unwrap()
            .text
            .ends_with("https://example.org/#/position/red/434313")
    );
}

#[test]
fn what_is_shared_in_any_language_pastes_back_with_its_colours_however_it_is_mangled() {
    let mut rng = StdRng::seed_from_u64(1);
    let other = Phone::new();
    for (discs, locale) in (1..41).zip(["en", "de", "es", "fr", "pt"].into_iter().cycle()) {
        let phone = Phone::launch(Device::against(Opponent::TwoPlayers), START);
        phone.device.app.set_locale(locale);
        if discs % 2 == 0 {
            phone.device.app.set_web_address("https://example.org/");
        }
        let shown = phone.device.drop_in(&quiet_game(discs, &mut rng).to_string());
        let text = shown.share.unwrap().text;
        let with_selectors = text.replace('⚪', "⚪\u{fe0f}");
        for text in [
            text.replace('\n', "\r\n"),
            text.replace('\n', " "),
            with_selectors,
            format!("{text}\n\nSent from my phone"),
            format!("Look!\n> {}\n", text.replace('\n', "\n> ")),
        ] {
            other.device.act(Action::Leave);
            assert_eq!(
                other.device.app.enter_text(Field::Paste, &text).board.discs,
                shown.board.discs,
                "{text}"
            );
        }
    }
}

#[test]
fn a_game_is_read_however_it_is_written() {
    for text in [
        "4453",
        " 4 4 5 3\n",
        "4,4,5,3",
        "4-4-5-3.",
        "4; 4; 5; 3",
        "44 53",
        "4\t4\r\n5\r\n3",
        "4.4.5.3",
        "4 → 4 → 5 → 3",
        "[4, 4, 5, 3]",
        r#"["4","4","5","3"]"#,
        "“4453”",
        "\u{feff}(4)(4)(5)(3)",
        "ddec",
        "D D E C",
        "d1 d2 e1 c1",
        "d1d2e1c1",
        "1. 4 4 2. 5 3",
        "1.d1 d2 2.e1 c1",
        "1) 4\n2) 4\n3) 5\n4) 3",
        "1) 4 4 2) 5 3.",
        "#1 4 #2 4 #3 5 #4 3",
        "[1] 4 4 [2] 5 3",
        "1. 4 4 2. 5 3 1-0",
        "4 4 5 3 1/2-1/2\n",
        "4-4 5-3",
        "4\u{fe0f}\u{20e3}4\u{fe0f}\u{20e3}5\u{fe0f}\u{20e3}3\u{fe0f}\u{20e3}",
        "Moves: 4 4 5 3",
        "Game 12: 4453",
        "Four in a Row · Yellow won in 4 moves\nMoves: 4 4 5 3",
        "pos= 4 4 5 3",
        "\"pos=4453\"",
        "https://example.org/?x=1&amp;pos=4453",
        "https://example.org/?pos=4453",
        "see https://example.org/en/?x=1&pos=4453#top",
        "https://example.org/#/record/review/easy/red/4453/2",
    ] {
        assert_eq!(Game::read(text).map(String::from), Ok("4453".to_owned()), "{text}");
    }
    assert_eq!(Game::read("3, 3, 0, 6").unwrap().to_string(), "4417");
    assert_eq!(Game::read(PICTURE).unwrap().position(), position("43431343"));
}

#[test]
fn what_is_ambiguous_or_illegal_is_refused_with_its_move_and_the_reason() {
    for (text, reason) in [
        (" ,, ", "There are no moves to read."),
        ("4 4 8", "Move 3: “8” is not a column."),
        ("d e h", "Move 3: “h” is not a column."),
        ("4\u{1b}", "Move 2: “\\u{1b}” is not a column."),
        ("4444444", "Move 7: column 4 is already full."),
        ("12121212", "Move 8: the game is already over."),
        ("d1 d3", "Move 2: that disc would land in row 2."),
        ("0 3 7", "Move 3: the list has both a 0 and a 7"),
        ("4 d", "Move 2: the list mixes letters and numbers."),
        ("4, 4, 12", "Move 3: it is not clear"),
        ("4,1 4,2 5,1", "Move 1: it is not clear"),
        ("(3,0) (3,1)", "Move 1: it is not clear"),
        ("1 - 4, 2 - 4, 3 - 5", "Move 1: it is not clear"),
        ("1) 4 4 2. 5 3", "Move 3: it is not clear"),
        ("1. 4 4 2. 5 3.", "Move 4: it is not clear"),
        ("Moves 4 4, then: 5", "Move 1: “M” is not a column."),
        ("1.4", "Move 1: it is not clear"),
        ("1. 4 4 3. 5 3", "Move 3: it is not clear"),
        ("https://example.org/", "That link has no game in it."),
        (&PICTURE[3..], "That picture is not a whole board"),
        (&format!("{PICTURE}\n4 4"), "The picture and the moves show different games."),
        (&PICTURE.replace('🟡', "🔴"), "This cannot happen"),
        (&"4 ".repeat(5001), "That is over 10000 characters"),
    ] {
        let refusal = Game::read(text).unwrap_err().to_string();
        assert!(refusal.starts_with(reason), "{text}: {refusal}");
    }
}

#[test]
fn the_page_says_why_a_text_was_refused_until_one_is_read() {
    let phone = Phone::new();
    let paste = |text| phone.device.app.enter_text(Field::Paste, text);
    phone.act(Action::OpenPage { page: PageName::Explore });
    assert_eq!(problem(paste("4 9")).unwrap(), "Move 2: “9” is not a column.");
    phone.device.app.set_locale("de");
    assert!(!problem(phone.shown()).unwrap().contains("column"));
    assert_eq!(paste("4 5").moves, "45");
    assert_eq!(problem(phone.act(Action::Leave)), None);
}
