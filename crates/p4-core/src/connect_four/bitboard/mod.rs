//! A position as two words of bits, and what can be read from them without searching.

#![allow(
    clippy::inline_always,
    reason = "only what is inlined into a kernel is compiled with its vector instructions"
)]
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    reason = "cells, columns and points are all under 128"
)]

mod bits;
mod double_word;
mod full_word;
pub(crate) mod lines;
mod masks;
mod position;
mod word;

pub(crate) use bits::Bits;
pub(crate) use double_word::DoubleWord;
pub(crate) use full_word::FullWord;
pub(crate) use masks::{MAX_WIDTH, Masks, with_masks};
pub(crate) use position::{Position, UNBOUNDED};
pub(crate) use word::Word;
