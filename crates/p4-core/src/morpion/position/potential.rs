//! What a crossing of patterns is worth, and the cache that saves working it out again.

use alloc::{vec, vec::Vec};

use super::{
    pattern::{Crossing, PATTERNS, Pattern, Pressure, Window},
    weights::{self, APPEAL, PARTS, VALUE},
};
use crate::morpion::{Rule, Size};

/// Where the appeals start in a [`Potential`].
const APPEALS: usize = 2 * PARTS;

/// What a [`Crossing`] offers its player, as numbers that one vector instruction can add. They come
/// in pairs, for the player's turn and the other's: what it adds to each part of the value of the
/// position, then how much it draws the next move.
pub(super) type Potential = [i16; APPEALS + 2];

/// The longest line whose windows are few enough to be remembered.
pub(crate) const MAX_REMEMBERED_LINE: usize = 5;

/// One more than the highest number of a crossing.
const CROSSINGS: usize = PATTERNS.len() << 12;

/// Just over the 512 values of a word of such a window: a power of two would crowd the cache.
const STRIDE: u16 = 549;

/// Patterns, pressures and potentials, each worked out the first time it is met.
pub(super) struct PatternCache {
    size: Size,
    /// The patterns of both players, by window; empty when the line is too long.
    patterns: Vec<Option<[Pattern; 2]>>,
    /// By crossing; `None` until it is learnt.
    pressures: Vec<Option<Pressure>>,
    /// By crossing.
    potentials: Vec<Potential>,
}

impl PatternCache {
    /// No pattern yet, for a game of this `size`.
    pub(super) fn new(size: Size) -> Self {
        let windows = if size.line() <= MAX_REMEMBERED_LINE {
            usize::from(STRIDE) << 9
        } else {
            0
        };
        Self {
            size,
            patterns: vec![None; windows],
            pressures: vec![None; CROSSINGS],
            potentials: vec![Potential::default(); CROSSINGS],
        }
    }

    /// What each player makes by playing in the middle of `window`.
    #[inline]
    pub(super) fn patterns(&mut self, window: Window) -> [Pattern; 2] {
        match self.size.rule() {
            Rule::Freestyle => self.remembered(window, window),
            Rule::Exact => [window, [window[1], window[0]]]
                .map(|window| self.remembered(narrowed(window, self.size.line()), window)[0]),
        }
    }

    /// The patterns in `window`, or in the first that had the same `key`.
    #[inline]
    fn remembered(&mut self, key: Window, window: Window) -> [Pattern; 2] {
        let index = usize::try_from(key[0] * u64::from(STRIDE) + key[1]).unwrap_or(usize::MAX);
        match self.patterns.get_mut(index) {
            Some(Some(known)) => *known,
            Some(unknown) => *unknown.insert(Pattern::of_both(window, self.size)),
            None => Pattern::of_both(window, self.size),
        }
    }

    /// The pressure of `crossing`. From now on, the rest can be asked about it.
    #[inline]
    pub(super) fn learn(&mut self, crossing: Crossing) -> Pressure {
        self.pressures[usize::from(crossing.0)].unwrap_or_else(|| self.work_out(crossing))
    }

    /// The pressure of a `crossing` that has been [learnt](Self::learn).
    pub(super) fn pressure(&self, crossing: Crossing) -> Pressure {
        self.pressures[usize::from(crossing.0)].unwrap_or_default()
    }

    /// The potential of a `crossing` that has been [learnt](Self::learn).
    pub(super) fn potential(&self, crossing: Crossing) -> Potential {
        self.potentials[usize::from(crossing.0)]
    }

    /// How much a `crossing` of `side` that has been [learnt](Self::learn) draws the next move.
    pub(super) fn appeal(&self, crossing: Crossing, side: usize) -> i32 {
        self.potentials[usize::from(crossing.0)][APPEALS + side].into()
    }

    /// Notes all that `crossing` offers, and gives its pressure.
    #[cold]
    fn work_out(&mut self, crossing: Crossing) -> Pressure {
        let (index, patterns) = (usize::from(crossing.0), crossing.patterns());
        for (term, table) in self.potentials[index]
            .iter_mut()
            .zip(VALUE.iter().chain(&APPEAL))
        {
            *term = weights::sum(table, patterns);
        }
        *self.pressures[index].insert(Pressure::of(patterns))
    }
}

/// All that a `window` of the exact rule means to player 0, without its two end cells: whole, it
/// would need a table sixteen times as large. Their stone on an end only spoils the line that stops
/// next to it, as an obstacle on the next cell would.
const fn narrowed([own, blocked]: Window, line: usize) -> Window {
    let (own, last) = (own & !blocked, 1 << (2 * line - 2));
    let inner = 2 * last - 1;
    let spoilt = own & 1 | own >> 2 & last;
    [own >> 1 & inner, blocked >> 1 & inner | spoilt]
}
