//! Any text as a pasted game: it is refused in words, or else read as a game that reads back the same.

#![no_main]

use four_core::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The fuzzer would seldom find an emoji by itself.
    let text =
        text.replace('R', "🔴").replace('Y', "🟡").replace('O', "⚪").replace('W', &"⚪".repeat(7));
    match Game::read(&text) {
        Ok(game) if game.moves().is_empty() => {}
        Ok(game) => assert_eq!(Game::read(&game.to_string()), Ok(game)),
        Err(refusal) => assert!(!refusal.to_string().contains(char::is_control)),
    }
});
