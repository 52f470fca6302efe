use super::{Pages, quiet, section};
use crate::context::Edition;
use crate::snapshot::{Block, PageSection};

/// The game's name is the same in every language.
const NAME: &str = "Four in a Row";

pub fn sections(Pages { context, text, .. }: Pages) -> Vec<PageSection> {
    let privacy = match context.edition {
        Edition::Installed => "privacy",
        Edition::Browser { .. } => "privacy-in-browser",
    };
    let privacy = Block::Paragraph { text: text.get(privacy), is_quiet: false };
    vec![
        section(NAME.to_owned(), [quiet(text.version()), privacy]),
        section(text.get("notices"), [Block::Notices]),
    ]
}
