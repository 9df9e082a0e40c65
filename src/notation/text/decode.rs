//! Bytes to text.

use std::borrow::Cow;

/// What [`decode`] puts in place of bytes that are no character.
pub const BAD_BYTES: char = char::REPLACEMENT_CHARACTER;

/// Decodes UTF-8, or what a byte-order mark says. Every line ends in `\n` afterwards.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    with_line_feeds(encoding_rs::UTF_8.decode(bytes).0)
}

/// The text with `\n` in place of each `\r\n` or `\r`.
pub fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}
