//! Morpion, through the public API.

#[path = "../common/mod.rs"]
mod common;
mod hints;
mod levels;
mod naive;
mod review;
mod rules;
mod shapes;
mod sparring;
