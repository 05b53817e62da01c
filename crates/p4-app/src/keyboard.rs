//! The digits of an AZERTY keyboard, typed without Shift.

/// What an AZERTY keyboard types without Shift on the keys 1 to 9, then 0. A Belgian or Apple one
/// differs on 6 and 8.
const AZERTY: [&str; 10] = ["à", "&", "é", "\"", "'", "(", "-§", "è", "_!", "ç"];

/// The digit that shares a key with `key` on an AZERTY keyboard, or else `key` itself.
pub fn shifted(key: char) -> char {
    (AZERTY.iter().zip('0'..='9'))
        .find(|(keys, _)| keys.contains(key))
        .map_or(key, |(_, digit)| digit)
}

/// `text` with its AZERTY keys read as digits. Text that already holds a digit is left alone, so
/// that `-1` is not read as 61.
pub fn with_digits(text: &str) -> String {
    if text.contains(|c: char| c.is_ascii_digit()) {
        text.to_owned()
    } else {
        text.chars().map(shifted).collect()
    }
}

#[test]
fn the_azerty_row_is_the_digits_but_a_minus_sign_is_not_six() {
    assert_eq!(with_digits("&é\"'(-è_çà"), "1234567890");
    assert_eq!(with_digits("-1"), "-1");
}
