//! What a stone would make on an empty cell: a pattern along each line, a threat from all four.
//!
//! The names are those of five in a row, but they count the stones that are missing, so they hold
//! for any length: a "four" lacks one stone, and a "three" lacks two.

use crate::morpion::{Rule, Size};

/// The cells of one line that are within [reach](Size::reach) of its middle cell, as one word
/// of stones for each player. A cell off the grid is set in both words, so it blocks both.
pub(crate) type Window = [u64; 2];

/// What a stone makes along one line. A pattern is open when one more stone makes the next open pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    /// No line fits here any more.
    Dead,
    /// Four or more stones are missing, with little room.
    One,
    /// Four or more stones are missing, with room to choose.
    OpenOne,
    /// `OXX...`
    Two,
    /// `.X..X.`
    OpenTwo,
    /// `..X.X..`: open in several ways.
    WideTwo,
    /// `OXXX..`
    Three,
    /// `.XX.X.`
    OpenThree,
    /// `..XXX..`: open in several ways.
    WideThree,
    /// `OXXXX.`: one cell completes the line.
    Four,
    /// `.XXXX.`: two cells complete a line.
    OpenFour,
    /// `XXXXX`
    Five,
}

/// Every pattern, in order.
pub(crate) const PATTERNS: [Pattern; 12] = {
    use Pattern::{
        Dead, Five, Four, One, OpenFour, OpenOne, OpenThree, OpenTwo, Three, Two, WideThree,
        WideTwo,
    };
    [
        Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour,
        Five,
    ]
};

/// For each line that `player` can still make through the middle of `window`, the other cells
/// that it lacks.
///
/// ```text
/// window   O X X . * . . . .      * is the middle
/// gaps           ^   ^
///                ^   ^ ^
///                ^   ^ ^ ^
///                    ^ ^ ^ ^
/// ```
pub(crate) fn gaps(window: Window, player: usize, size: Size) -> impl Iterator<Item = u64> {
    let own = window[player] | 1 << size.reach();
    runs(window, player, size).map(move |run| run & !own)
}

/// The cells of each line that `player` can still make through the middle of `window`.
pub(crate) fn runs(window: Window, player: usize, size: Size) -> impl Iterator<Item = u64> {
    let (line, middle, blocked) = (size.line(), size.reach(), window[1 - player]);
    let own = window[player] & !blocked;
    let is_too_long =
        move |run: u64| size.rule() == Rule::Exact && (run << 1 | run >> 1) & !run & own != 0;
    (middle + 1 - line..=middle)
        .map(move |start| ((1 << line) - 1) << start)
        .filter(move |&run| run & blocked == 0 && !is_too_long(run))
}

impl Pattern {
    /// What each player makes by playing in the middle of `window`.
    #[cold]
    pub(super) fn of_both(window: Window, size: Size) -> [Self; 2] {
        [0, 1].map(|player| Self::of(window, player, size))
    }

    /// What `player` makes by playing in the middle of `window`.
    pub(super) fn of(window: Window, player: usize, size: Size) -> Self {
        let (mut missing, mut openings, mut previous) = (u32::MAX, 0, 0);
        for gap in gaps(window, player, size) {
            if gap.count_ones() < missing {
                (missing, openings, previous) = (gap.count_ones(), 0, gap);
            } else if gap.count_ones() == missing {
                // Two gaps that differ by one cell: fill the rest, and either cell wins.
                openings += u32::from((gap ^ previous).count_ones() == 2);
                previous = gap;
            }
        }
        match (missing, openings) {
            (u32::MAX, _) => Self::Dead,
            (0, _) => Self::Five,
            (1, 0) => Self::Four,
            (1, _) => Self::OpenFour,
            (2, 0) => Self::Three,
            (2, 1) => Self::OpenThree,
            (2, _) => Self::WideThree,
            (3, 0) => Self::Two,
            (3, 1) => Self::OpenTwo,
            (3, _) => Self::WideTwo,
            (_, 0 | 1) => Self::One,
            _ => Self::OpenOne,
        }
    }
}

/// How hard a stone presses the opponent, from its two best patterns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pressure {
    /// It needs no answer.
    #[default]
    None,
    /// An open three: it prepares a [`Pressure::Double`].
    Three,
    /// Two open threes.
    ThreeThree,
    /// A four, which must be blocked at once.
    Four,
    /// A four that prepares another.
    FourAndMore,
    /// A four and an open three.
    FourThree,
    /// Two cells would complete a line, and only one can be blocked.
    Double,
    /// It completes a line.
    Five,
}

/// How many degrees of [`Pressure`] there are.
pub(crate) const PRESSURES: usize = Pressure::Five as usize + 1;

impl Pressure {
    /// The pressure of a stone that makes these patterns.
    pub(super) fn of(mut patterns: [Pattern; 4]) -> Self {
        use Pattern::{Five, Four, OpenFour, OpenThree, Three, WideThree};
        patterns.sort_unstable();
        match (patterns[3], patterns[2]) {
            (Five, _) => Self::Five,
            (OpenFour, _) | (Four, Four) => Self::Double,
            (Four, OpenThree | WideThree) => Self::FourThree,
            (Four, Three) => Self::FourAndMore,
            (Four, _) => Self::Four,
            (_, OpenThree | WideThree) => Self::ThreeThree,
            (OpenThree | WideThree, _) => Self::Three,
            _ => Self::None,
        }
    }
}

/// The patterns that a stone would make in the four directions, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Crossing(pub(super) u16);

impl Crossing {
    /// The crossing of a cell that is taken, or that no line can use.
    pub(crate) const DEAD: Self = Self(0);

    /// This crossing with `pattern` in `direction`.
    pub(crate) const fn with(self, direction: usize, pattern: Pattern) -> Self {
        Self(self.0 & !(0xF << (4 * direction)) | (pattern as u16) << (4 * direction))
    }

    /// A lower bound on the stones that its best line would still lack.
    pub(crate) fn missing(self) -> usize {
        match self.patterns().into_iter().fold(Pattern::Dead, Ord::max) {
            Pattern::Dead => usize::MAX,
            Pattern::One | Pattern::OpenOne => 4,
            Pattern::Two | Pattern::OpenTwo | Pattern::WideTwo => 3,
            Pattern::Three | Pattern::OpenThree | Pattern::WideThree => 2,
            Pattern::Four | Pattern::OpenFour => 1,
            Pattern::Five => 0,
        }
    }

    /// The pattern in each direction.
    pub(crate) fn patterns(self) -> [Pattern; 4] {
        [0, 4, 8, 12].map(|shift| PATTERNS[usize::from(self.0 >> shift & 0xF)])
    }
}
