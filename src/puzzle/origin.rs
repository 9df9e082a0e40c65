//! How a puzzle came to be stated.

use super::Position;
use crate::error::Error;

/// It lets an error point at a line of the puzzle's file. It is no part of the definition.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub file: Option<String>,
    /// The places of the start and the goal in its text, as an error's first words.
    pub start_place: String,
    pub goal_place: String,
    /// The position that has been put in place of the goal.
    pub own_goal: Option<Position>,
}

impl Origin {
    pub(super) fn blame(&self, place: &str, fault: String) -> Error {
        let file = self.file.as_ref().map(|file| format!("{file}: ")).unwrap_or_default();
        Error::BadPuzzle(format!("{file}{place}{fault}"))
    }
}

impl PartialEq for Origin {
    fn eq(&self, _: &Origin) -> bool {
        true
    }
}

impl Eq for Origin {}
