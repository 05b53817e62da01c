//! Reading typed values out of TOML, so that every fault has a line and a translatable cause.

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::Range;

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use crate::text::{line_at, printable};
use crate::{Cause, Damage, Expected, Name};

/// The version of every format that this release writes.
pub(crate) const VERSION: u64 = 1;

/// The content of one kind of file.
pub(crate) trait Format: Sized {
    /// Reads it from the file's top-level table.
    fn read(root: &Fields<'_>) -> Result<Self, Cause>;

    /// Reads it from a file's text, along with the document to edit for a rewrite.
    fn parse(text: &str) -> Result<(Self, DocumentMut), Cause> {
        let document = Document::parse(text).map_err(|error| {
            let damage = Damage::Syntax(printable(error.message()));
            newer_version_line(text).unwrap_or_else(|| damage.within(text, start(error.span())))
        })?;
        let root = Fields {
            text,
            table: document.as_table(),
            start: 0,
        };
        match root.optional::<NonZeroU64>("version")?.map(NonZeroU64::get) {
            Some(version) if version > VERSION => Err(Cause::NewerVersion(version)),
            _ => Ok((Self::read(&root)?, document.into_mut())),
        }
    }
}

/// Looks for a newer version in text that does not parse: it may only use a newer syntax.
fn newer_version_line(text: &str) -> Option<Cause> {
    let mut top_level = text
        .lines()
        .map(str::trim)
        .take_while(|line| !line.starts_with('['));
    let line = top_level.find(|line| line.starts_with("version"))?;
    let version = u64::from_item(Document::parse(line).ok()?.get("version")?)?;
    (version > VERSION).then_some(Cause::NewerVersion(version))
}

/// The line on which a top-level key of `text` has its value, or 1 if it has none.
pub(crate) fn line_of(text: &str, key: &str) -> usize {
    let span = Document::parse(text)
        .ok()
        .and_then(|document| document.get(key)?.span());
    line_at(text, start(span))
}

/// Where a span starts, or the top of the file if there is none.
fn start(span: Option<Range<usize>>) -> usize {
    span.map_or(0, |span| span.start)
}

/// One table of a file.
pub(crate) struct Fields<'a> {
    /// The whole file, to count lines in.
    text: &'a str,
    /// The keys and their values.
    table: &'a dyn TableLike,
    /// The byte at which the table starts.
    start: usize,
}

impl Fields<'_> {
    /// The value of a key that may be left out.
    pub(crate) fn optional<T: Field>(&self, key: &'static str) -> Result<Option<T>, Cause> {
        let convert = |item| T::from_item(item).ok_or_else(|| self.invalid(key, T::EXPECTED));
        self.item(key)?.map(convert).transpose()
    }

    /// The value of a key that must be there.
    pub(crate) fn required<T: Field>(&self, key: &'static str) -> Result<T, Cause> {
        self.optional(key)?
            .ok_or_else(|| self.blame(key, Damage::Missing(key)))
    }

    /// The table's `name`, which must be there.
    pub(crate) fn name(&self) -> Result<Name, Cause> {
        let text: String = self.required("name")?;
        text.parse()
            .map_err(|error| self.blame("name", Damage::Name(error)))
    }

    /// Reads each table of the list under `key`. A list that is left out is empty.
    pub(crate) fn list<T>(
        &self,
        key: &'static str,
        read: impl Fn(&Fields<'_>) -> Result<T, Cause>,
    ) -> Result<Vec<T>, Cause> {
        let read = |table, span| {
            read(&Fields {
                text: self.text,
                table,
                start: start(span),
            })
        };
        let invalid = || self.invalid(key, Expected::Tables);
        match self.item(key)? {
            Some(Item::ArrayOfTables(tables)) => tables
                .iter()
                .map(|table| read(table, table.span()))
                .collect(),
            Some(Item::Value(Value::Array(values))) => values
                .iter()
                .map(|value| read(value.as_inline_table().ok_or_else(invalid)?, value.span()))
                .collect(),
            Some(_) => Err(invalid()),
            None => match self.table.iter().find(|(_, item)| lists_names(item)) {
                Some((other, _)) => Err(self.blame(other, Damage::Misspelled(key))),
                None => Ok(Vec::new()),
            },
        }
    }

    /// The error for a key whose value is not what it must be.
    pub(crate) fn invalid(&self, key: &'static str, expected: Expected) -> Cause {
        self.blame(key, Damage::Invalid { key, expected })
    }

    /// The item under `key`, unless the table also spells that key in another way.
    fn item(&self, key: &'static str) -> Result<Option<&Item>, Cause> {
        let resembles = |other: &str| other != key && other.trim().eq_ignore_ascii_case(key);
        match self.table.iter().find(|(other, _)| resembles(other)) {
            Some((other, _)) => Err(self.blame(other, Damage::Misspelled(key))),
            None => Ok(self.table.get(key)),
        }
    }

    /// Places damage on the line of `key`, or else on the table's first line.
    fn blame(&self, key: &str, damage: Damage) -> Cause {
        let span = self.table.get(key).and_then(Item::span);
        damage.within(self.text, span.map_or(self.start, |span| span.start))
    }
}

/// Whether an item is a list of named tables, as `[[entries]]` typed for `[[entry]]` is.
fn lists_names(item: &Item) -> bool {
    item.get(0).is_some_and(|first| first.get("name").is_some())
}

/// A type that the value of a key can have.
pub(crate) trait Field: Sized {
    /// How to describe valid values.
    const EXPECTED: Expected;

    /// The value, if it is valid.
    fn from_item(item: &Item) -> Option<Self>;
}

impl Field for String {
    const EXPECTED: Expected = Expected::Text;

    fn from_item(item: &Item) -> Option<Self> {
        item.as_str().map(|text| printable(text.trim()))
    }
}

impl Field for bool {
    const EXPECTED: Expected = Expected::Boolean;

    fn from_item(item: &Item) -> Option<Self> {
        item.as_bool()
    }
}

impl Field for u64 {
    const EXPECTED: Expected = Expected::Count;

    /// Digits in quotes count too, because TOML integers stop at 2⁶³.
    fn from_item(item: &Item) -> Option<Self> {
        match item.as_integer() {
            Some(number) => number.try_into().ok(),
            None => item.as_str()?.trim().parse().ok(),
        }
    }
}

impl Field for NonZeroU64 {
    const EXPECTED: Expected = Expected::Positive;

    fn from_item(item: &Item) -> Option<Self> {
        Self::new(u64::from_item(item)?)
    }
}

impl Field for NonZeroUsize {
    const EXPECTED: Expected = Expected::Positive;

    fn from_item(item: &Item) -> Option<Self> {
        NonZeroU64::from_item(item)?.try_into().ok()
    }
}
