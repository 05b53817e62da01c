//! Morpion, through the public API.

#[path = "../common/mod.rs"]
mod common;
mod naive;
mod rules;
