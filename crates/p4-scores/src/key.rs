//! From a value as a person typed it to the type that it must have.

use std::num::{NonZeroU64, NonZeroUsize};

use serde::Deserialize;
use toml::{Spanned, Value};

use crate::text::printable;
use crate::{Cause, Damage, Expected, Name};

/// Whatever a key holds, and where, if it is there.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Key(Option<Spanned<Value>>);

impl Key {
    /// The value of a `key` that may be left out.
    pub(crate) fn optional<T: Field>(&self, key: &'static str) -> Result<Option<T>, Fault> {
        let convert = |value: &Spanned<Value>| {
            T::from_value(value.get_ref())
                .ok_or_else(|| self.blame(Damage::invalid(key, T::EXPECTED)))
        };
        self.0.as_ref().map(convert).transpose()
    }

    /// The value of a `key` that must be there.
    pub(crate) fn required<T: Field>(&self, key: &'static str) -> Result<T, Fault> {
        self.optional(key)?.ok_or(Damage::Missing(key).into())
    }

    /// The value of the key `name`, if it is there.
    pub(crate) fn name(&self) -> Result<Option<Name>, Fault> {
        let name = self.optional::<String>("name")?.map(|text| text.parse());
        name.transpose()
            .map_err(|error| self.blame(Damage::Name(error)))
    }

    /// Places `damage` on this key.
    pub(crate) fn blame(&self, damage: Damage) -> Fault {
        Fault(self.0.as_ref().map(|value| value.span().start), damage)
    }
}

/// Checks each table of a list. A missing key is blamed on the first line of its table.
pub(crate) fn check_rows<Row, T>(
    rows: &[Spanned<Row>],
    check: impl Fn(&Row) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let check = |row: &Spanned<Row>| {
        check(row.get_ref())
            .map_err(|Fault(at, damage)| Fault(at.or(Some(row.span().start)), damage))
    };
    rows.iter().map(check).collect()
}

/// The byte at which some damage lies, if known, and the damage.
pub(crate) struct Fault(Option<usize>, Damage);

impl Fault {
    /// Places `damage` on `value`.
    pub(crate) fn at<T>(value: &Spanned<T>, damage: Damage) -> Self {
        Self(Some(value.span().start), damage)
    }

    /// Finds its line in `text`.
    pub(crate) fn within(self, text: &str) -> Cause {
        self.1.within(text, self.0.unwrap_or(0))
    }
}

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Self {
        Self(None, damage)
    }
}

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        let damage = Damage::Syntax(printable(error.message()));
        Self(error.span().map(|span| span.start), damage)
    }
}

/// A type that the value of a key can have.
pub(crate) trait Field: Sized {
    /// How to describe valid values.
    const EXPECTED: Expected;

    /// The value, if it is valid.
    fn from_value(value: &Value) -> Option<Self>;
}

impl Field for String {
    const EXPECTED: Expected = Expected::Text;

    fn from_value(value: &Value) -> Option<Self> {
        value.as_str().map(|text| printable(text.trim()))
    }
}

impl Field for bool {
    const EXPECTED: Expected = Expected::Boolean;

    fn from_value(value: &Value) -> Option<Self> {
        value.as_bool()
    }
}

impl Field for u64 {
    const EXPECTED: Expected = Expected::Count;

    /// Digits in quotes count too, because TOML integers stop at 2⁶³.
    fn from_value(value: &Value) -> Option<Self> {
        match value.as_integer() {
            Some(number) => number.try_into().ok(),
            None => value.as_str()?.trim().parse().ok(),
        }
    }
}

impl Field for NonZeroU64 {
    const EXPECTED: Expected = Expected::Positive;

    fn from_value(value: &Value) -> Option<Self> {
        Self::new(u64::from_value(value)?)
    }
}

impl Field for NonZeroUsize {
    const EXPECTED: Expected = Expected::Positive;

    fn from_value(value: &Value) -> Option<Self> {
        NonZeroU64::from_value(value)?.try_into().ok()
    }
}
