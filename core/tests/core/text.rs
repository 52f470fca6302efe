use four_core::App;

/// Every message that other tests reach is checked as it is formatted. This reaches the fixed ones.
#[test]
fn a_language_without_a_translation_gets_english() {
    let folder = tempfile::tempdir().unwrap();
    for locale in ["en-GB", "ja_JP", "", "not a locale"] {
        let labels = App::open_read_only(folder.path(), locale).labels();
        assert_eq!((&*labels.how_to_play, labels.topics.len()), ("How to play", 5));
    }
}
