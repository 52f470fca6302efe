//! The words in `core/text`, in the player's language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use once_cell::sync::Lazy;

type Bundle = FluentBundle<FluentResource>;

static ENGLISH: Lazy<Bundle> = Lazy::new(|| bundle("en", include_str!("../../text/en.ftl")));
static LANGUAGES: [(&str, &Lazy<Bundle>); 1] = [("en", &ENGLISH)];

fn bundle(language: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.parse().expect("a language tag")]);
    // Isolates matter only where scripts of both directions mix, and terminals draw them as boxes.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned()).expect("valid Fluent");
    bundle.add_resource(resource).expect("no message twice");
    bundle
}

#[derive(Clone, Copy)]
pub struct Text(&'static Bundle);

impl Text {
    /// English, unless there is a translation for the locale's language.
    pub fn for_locale(locale: &str) -> Self {
        let language = locale.split(['-', '_']).next();
        let found = LANGUAGES.iter().find(|(tag, _)| Some(*tag) == language);
        Self(found.map_or(&ENGLISH, |(_, bundle)| *bundle))
    }

    pub fn get(self, id: &str) -> String {
        self.with(id, [])
    }

    /// A missing message or argument fails the tests, and in a release shows as its name.
    pub fn with<const N: usize>(self, id: &str, arguments: [(&str, FluentValue<'_>); N]) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let arguments: FluentArgs = arguments.into_iter().collect();
        let mut errors = Vec::new();
        let words =
            pattern.map(|pattern| self.0.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(words.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        words.map_or_else(|| id.to_owned(), Into::into)
    }
}
