//! Training, through the public API.

mod cards;
#[path = "../common/mod.rs"]
mod common;
mod naive;
mod rating;
