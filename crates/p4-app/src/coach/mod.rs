//! What the coach of `p4-core` finds, arranged for a screen: what to mark and what to say, as values.

mod analysis;
mod comment;
mod demo;
mod lessons;
mod marks;
mod mistakes;
mod training;
mod verdict;

pub use self::{
    analysis::{Analysis, Pick, Sight, Tip},
    comment::{Cause, Comment},
    demo::{Demo, MOST_NUMBERED, played_on},
    lessons::{Audience, Lessons},
    mistakes::{Depth, Mistake, mistakes},
    training::Training,
    verdict::{Effect, Verdict, Win},
};
