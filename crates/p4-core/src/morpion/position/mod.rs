//! A position made for searching: its patterns, its value and its tactics, kept up move by move.

mod accumulator;
mod incremental;
mod lines;
pub(crate) mod pattern;
mod point;
mod potential;
pub(crate) mod shape;
mod tactics;
pub(crate) mod weights;

pub(crate) use accumulator::Change;
pub(crate) use incremental::{MOVING, Position, WAITING};
pub(crate) use pattern::{Crossing, Pressure, gaps};
pub(crate) use point::{POINTS, Point, Points};
pub(crate) use shape::MAX_REMEMBERED_LINE;
pub(crate) use tactics::Situation;
