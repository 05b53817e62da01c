//! The opening book: exact points of 7×6 positions, read in place from the executable.
//!
//! `book.bin` is a sorted list of big-endian 8-byte records: seven bytes of
//! [key](Position::exact_key), then the points as a signed byte. `examples/book.rs` writes it.

use super::{Bits, Position, Shape};

/// No record is of a position with more discs than this.
pub(super) const MAX_PLY: usize = 16;

/// A sorted list of records.
#[derive(Clone, Copy)]
pub(super) struct Book {
    /// The records.
    records: &'static [[u8; 8]],
    /// No position with fewer empty cells has a record.
    min_free: i32,
}

impl Book {
    /// No book.
    pub(super) const NONE: Self = Self {
        records: &[],
        min_free: i32::MAX,
    };

    /// The book of the 7×6 board.
    pub(super) fn standard() -> Self {
        static BYTES: &[u8] = include_bytes!("book.bin");
        Self {
            records: BYTES.as_chunks().0,
            min_free: 42 - MAX_PLY as i32,
        }
    }

    /// The points of `position`, if they are in the book.
    #[inline(always)]
    pub(super) fn points<B: Bits>(&self, shape: &Shape<B>, position: &Position<B>) -> Option<i32> {
        if position.free < self.min_free {
            return None;
        }
        self.find(position.exact_key(shape).into())
    }

    /// The points in the record with this key.
    fn find(&self, key: u128) -> Option<i32> {
        let key_of = |record: &[u8; 8]| u128::from(u64::from_be_bytes(*record) >> 8);
        let index = self.records.binary_search_by_key(&key, key_of).ok()?;
        Some(self.records[index][7].cast_signed().into())
    }
}
