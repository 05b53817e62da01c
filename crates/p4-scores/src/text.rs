//! From the bytes that an editor saved to text that is safe to show.

use crate::{Cause, Damage};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Cause> {
    // Without a mark, UTF-16 shows by the zero half of its first character: TOML starts in ASCII.
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => decode_utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => decode_utf16(bytes, u16::from_be_bytes)?,
        _ => match bytes.utf8_chunks().next() {
            Some(chunk) if !chunk.invalid().is_empty() => {
                return Err(bad_bytes_after(chunk.valid()));
            }
            chunk => chunk.map_or("", |chunk| chunk.valid()).to_owned(),
        },
    };
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}

/// Decodes UTF-16 in the byte order that `unit` reads.
fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Cause> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| bad_bytes_after(&text))?);
    }
    if odd_byte.is_empty() {
        Ok(text)
    } else {
        Err(bad_bytes_after(&text))
    }
}

/// The error for a file that stops being text after `valid`.
fn bad_bytes_after(valid: &str) -> Cause {
    Damage::Encoding.within(valid, valid.len())
}

/// The number, from 1, of the line that holds byte `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

/// Whether a terminal obeys this character: C0 and C1 controls, line and paragraph separators,
/// and the overrides that reverse the rest of a line.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with `�` in place of each control character.
pub(crate) fn printable(text: &str) -> String {
    text.replace(is_control, "\u{FFFD}")
}
