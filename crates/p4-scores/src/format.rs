//! Reading a file with `serde`, so that every fault has a line and a translatable cause.
//!
//! The errors of `serde` are English text. So each format derives a struct of [`Key`]s, which
//! take any value and remember where it stood, and then checks them.

use std::collections::BTreeMap;
use std::num::NonZeroU64;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::key::{Fault, Key};
use crate::text::line_at;
use crate::{Cause, Damage, Expected};

/// The version of every format that this release writes.
pub(crate) const VERSION: u64 = 1;

/// The content of one kind of file: some keys, and one list of tables.
pub(crate) trait Format: Sized {
    /// The file as it was typed.
    type Typed: DeserializeOwned;
    /// Its top-level keys, apart from the version and the list.
    const KEYS: &[&str] = &[];
    /// The key of its list.
    const LIST: &str;
    /// The keys of each table in the list.
    const ROW_KEYS: &[&str];

    /// Checks what was typed.
    fn check(file: Self::Typed) -> Result<Self, Fault>;

    /// Reads a file's text.
    fn parse(text: &str) -> Result<Self, Cause> {
        let (root, version) = open(text)
            .map_err(|fault| newer_version_line(text).unwrap_or_else(|| fault.within(text)))?;
        if version > VERSION {
            return Err(Cause::NewerVersion(version));
        }
        let read = || {
            check_layout::<Self>(root.get_ref())?;
            Self::check(Deserialize::deserialize(root.into_deserializer())?)
        };
        read().map_err(|fault| fault.within(text))
    }
}

/// The top-level table of `text`, and its version.
fn open(text: &str) -> Result<(Spanned<DeTable<'_>>, u64), Fault> {
    let root = DeTable::parse(text)?;
    // Unknown keys are read too: a number out of range in one would prevent a rewrite.
    let keys = BTreeMap::<String, Key>::deserialize(root.clone().into_deserializer())?;
    let version = keys.get("version").map(|key| key.required("version"));
    Ok((root, version.transpose()?.map_or(VERSION, NonZeroU64::get)))
}

/// Looks for a newer version in text that does not parse: it may only use a newer syntax.
fn newer_version_line(text: &str) -> Option<Cause> {
    let line = text
        .lines()
        .map(str::trim)
        .take_while(|line| !line.starts_with('['))
        .find(|line| line.starts_with("version"))?;
    let (_, version) = open(line).ok()?;
    (version > VERSION).then_some(Cause::NewerVersion(version))
}

/// Refuses a list that is not one of tables, and the keys that `serde` would skip although they
/// hold data: `Name` for `name`, or `[[entries]]` for `[[entry]]`.
fn check_layout<F: Format>(root: &DeTable<'_>) -> Result<(), Fault> {
    check_spelling(root, &[&["version", F::LIST], F::KEYS].concat())?;
    let Some(list) = root.get(F::LIST) else {
        let lists_names = |value: &DeValue<'_>| value.get(0)?.get_ref().get("name").map(drop);
        return match root
            .values()
            .find(|value| lists_names(value.get_ref()).is_some())
        {
            Some(other) => Err(Fault::at(other, Damage::Misspelled(F::LIST))),
            None => Ok(()),
        };
    };
    let invalid = || Fault::at(list, Damage::invalid(F::LIST, Expected::Tables));
    for row in list.get_ref().as_array().ok_or_else(invalid)? {
        check_spelling(row.get_ref().as_table().ok_or_else(invalid)?, F::ROW_KEYS)?;
    }
    Ok(())
}

/// Refuses a key that differs from a `known` one only by case or spaces.
fn check_spelling(table: &DeTable<'_>, known: &[&'static str]) -> Result<(), Fault> {
    for (key, value) in table {
        let key = key.get_ref();
        let is_meant = |known: &&&str| key != *known && key.trim().eq_ignore_ascii_case(known);
        if let Some(meant) = known.iter().find(is_meant) {
            return Err(Fault::at(value, Damage::Misspelled(meant)));
        }
    }
    Ok(())
}

/// The line on which a top-level key of `text` has its value, or 1 if it has none.
pub(crate) fn line_of(text: &str, key: &str) -> usize {
    let root = DeTable::parse(text).ok();
    let span = root.and_then(|root| root.get_ref().get(key).map(Spanned::span));
    line_at(text, span.map_or(0, |span| span.start))
}
