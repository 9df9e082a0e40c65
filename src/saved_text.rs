//! Text as people save it.

use std::borrow::Cow;

/// What stands in place of bytes that are no character.
pub const BAD_BYTES: char = char::REPLACEMENT_CHARACTER;

/// A text whose lines all end in `\n`, whatever they ended in.
#[derive(Clone, Debug)]
pub struct SavedText<'a> {
    pub(crate) text: Cow<'a, str>,
    has_bad_bytes: bool,
}

impl<'a> SavedText<'a> {
    /// Decodes UTF-8, or what a byte-order mark says.
    pub fn decode(bytes: &'a [u8]) -> Self {
        let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
        SavedText { has_bad_bytes, ..SavedText::new(text) }
    }

    /// Takes text that is decoded already.
    pub fn new(text: impl Into<Cow<'a, str>>) -> Self {
        let mut text = text.into();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        // Files that are joined together keep their byte-order marks.
        if text.contains('\u{feff}') {
            text = text.trim_start_matches('\u{feff}').replace("\n\u{feff}", "\n").into();
        }
        SavedText { text, has_bad_bytes: false }
    }

    /// The text itself.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The same text, which no longer borrows its bytes.
    pub fn into_owned(self) -> SavedText<'static> {
        SavedText { text: self.text.into_owned().into(), has_bad_bytes: self.has_bad_bytes }
    }

    /// The first line that did not decode. UTF-16 with no byte-order mark shows as zeros.
    pub fn misencoded_line(&self) -> Option<usize> {
        if !self.has_bad_bytes && !self.text.contains('\0') {
            return None;
        }
        Some(self.text.lines().position(|line| line.contains([BAD_BYTES, '\0']))? + 1)
    }
}
