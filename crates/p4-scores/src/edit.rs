//! Changing a TOML document in place, so that what people added by hand stays.

use std::fmt::Display;

use toml_edit::{ArrayOfTables, DocumentMut, Item, RawString, Table, TomlError, Value};

use crate::format::VERSION;
use crate::{Cause, Damage};

/// The document to edit for a file's text.
pub(crate) fn open(text: &str) -> Result<DocumentMut, Cause> {
    text.parse().map_err(|error: TomlError| {
        let damage = Damage::Syntax(crate::text::printable(error.message()));
        damage.within(text, error.span().map_or(0, |span| span.start))
    })
}

/// Adds the format version to a document that lacks it, as a new one does.
pub(crate) fn stamp(document: &mut DocumentMut) {
    document.entry("version").or_insert(number(VERSION).into());
}

/// A TOML integer, or digits in quotes for a number too large to be one.
pub(crate) fn number(number: impl TryInto<i64> + Display + Copy) -> Value {
    number
        .try_into()
        .map_or_else(|_| number.to_string().into(), Value::from)
}

/// Sets a key, keeping its place and the comments round it.
pub(crate) fn set(table: &mut Table, key: &str, value: impl Into<Value>) {
    let mut value = value.into();
    if let Some(old) = table.get(key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    table[key] = value.into();
}

/// Sets a key, or removes it if there is no value.
pub(crate) fn set_optional(table: &mut Table, key: &str, value: Option<impl Into<Value>>) {
    match value {
        Some(value) => set(table, key, value),
        None => drop(table.remove(key)),
    }
}

/// The list of tables under `key`. One that is missing or written inline becomes a `[[key]]` list.
pub(crate) fn list<'a>(document: &'a mut DocumentMut, key: &str) -> &'a mut ArrayOfTables {
    if !document.contains_array_of_tables(key) {
        let inline = document
            .remove(key)
            .and_then(|item| item.into_array_of_tables().ok());
        document[key] = inline.unwrap_or_default().into();
    }
    document[key]
        .as_array_of_tables_mut()
        .expect("the list was just made")
}

/// The table at `index` in a list, which grows to hold it.
pub(crate) fn table_at(list: &mut ArrayOfTables, index: usize) -> &mut Table {
    list.extend((list.len()..=index).map(|_| Table::new()));
    list.get_mut(index).expect("the list was just extended")
}

/// Whether a table may hold something added by hand: a comment, or a key not among `known`.
pub(crate) fn has_notes(table: &Table, known: &[&str]) -> bool {
    let round_header = [table.decor().prefix(), table.decor().suffix()];
    round_header
        .into_iter()
        .flatten()
        .filter_map(RawString::as_str)
        .any(|text| text.contains('#'))
        || table.to_string().contains('#')
        || table.iter().any(|(key, _)| !known.contains(&key))
}
