//! The repertoire in pieces to learn: chapters, and the lines in them.

use std::cmp::min_by_key;

use p4_core::{BoardGame, Game, course::Entry};

use super::{COLUMNS, REPERTOIRE};

/// The entries that follow one first reply or its mirror.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The column of that reply, from 0: the centre, or one to its left.
    pub reply: usize,
}

impl Chapter {
    /// Every chapter, from the centre out.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=COLUMNS / 2).rev().map(|reply| Self { reply })
    }

    /// The column of the mirrored reply.
    pub const fn mirrored_reply(self) -> usize {
        COLUMNS - 1 - self.reply
    }

    /// The entries of `chapter`, or else of the whole repertoire, in the order of the course.
    pub fn entries(chapter: Option<Self>) -> impl Iterator<Item = &'static Entry> {
        REPERTOIRE.entries().iter().filter(move |entry| {
            let reply = entry.position.moves().nth(1).unwrap_or(COLUMNS / 2);
            chapter.is_none_or(|chapter| [chapter.reply, chapter.mirrored_reply()].contains(&reply))
        })
    }
}

/// A stretch of the repertoire to go through in one sitting.
#[derive(Clone, Debug)]
pub struct Line {
    /// The position of its last entry.
    pub end: Game,
    /// How many of those moves come before its first entry.
    pub start: usize,
}

impl Line {
    /// The line of `entry` alone. It is turned to start on the left, so a chapter keeps to one side.
    pub fn of(entry: &Entry) -> Self {
        let position = &entry.position;
        let end = min_by_key(position.clone(), position.mirrored(), Game::notation);
        let start = end.ply();
        Self { end, start }
    }

    /// The entries that its moves meet, from the empty board on.
    pub(super) fn entries(&self) -> impl Iterator<Item = &'static Entry> {
        let plies = (0..=self.end.ply()).step_by(2);
        plies.filter_map(|ply| REPERTOIRE.entry(&self.end.rewound(ply)))
    }
}
