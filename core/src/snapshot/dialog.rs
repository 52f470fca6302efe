use crate::action::Action;

/// Something that the player has to read or answer before going on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Dialog {
    /// Its heading.
    pub title: String,
    /// A few sentences.
    pub body: String,
    /// One to three. The last sends `dismiss`.
    pub buttons: Vec<DialogButton>,
    /// What Back, Escape or a tap outside it sends.
    pub dismiss: Action,
}

/// One answer to a dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub struct DialogButton {
    /// Its words.
    pub label: String,
    /// What it sends.
    pub action: Action,
    /// Whether it gives something up.
    pub is_destructive: bool,
}
