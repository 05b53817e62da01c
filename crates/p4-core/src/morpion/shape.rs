//! What a stone would make on an empty cell: a shape along each line, a threat from all four.
//!
//! The names are those of five in a row, but they count the stones that are missing, so they hold
//! for any length: a "four" lacks one stone, and a "three" lacks two.

use alloc::{vec, vec::Vec};

use super::weights::{self, APPEAL, PARTS, VALUE};

/// The cells of one line that are less than a winning line away from its middle cell, as one word
/// of stones for each player. A cell off the grid is set in both words, so it blocks both.
pub(super) type Window = [u64; 2];

/// What a stone makes along one line. A shape is open when one more stone makes the next open shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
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

/// Every shape, in order.
pub(super) const SHAPES: [Shape; 12] = {
    use Shape::{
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
pub(super) fn gaps(window: Window, player: usize, line: usize) -> impl Iterator<Item = u64> {
    let (own, blocked) = (window[player] | 1 << (line - 1), window[1 - player]);
    (0..line)
        .map(move |start| ((1 << line) - 1) << start)
        .filter(move |run| run & blocked == 0)
        .map(move |run| run & !own)
}

impl Shape {
    /// What each player makes by playing in the middle of `window`.
    #[cold]
    fn of_both(window: Window, line: usize) -> [Self; 2] {
        [0, 1].map(|player| Self::of(window, player, line))
    }

    /// What `player` makes by playing in the middle of `window`.
    fn of(window: Window, player: usize, line: usize) -> Self {
        let (mut missing, mut openings, mut previous) = (u32::MAX, 0, 0);
        for gap in gaps(window, player, line) {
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

/// How hard a stone presses the opponent, from its two best shapes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    /// It needs no answer.
    #[default]
    None,
    /// An open three: it prepares a [`Threat::Double`].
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

/// How many threats there are.
pub(super) const THREATS: usize = Threat::Five as usize + 1;

impl Threat {
    /// The threat of a stone that makes these shapes.
    fn of(mut shapes: [Shape; 4]) -> Self {
        use Shape::{Five, Four, OpenFour, OpenThree, Three, WideThree};
        shapes.sort_unstable();
        match (shapes[3], shapes[2]) {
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

/// The shapes that a stone would make in the four directions, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Crossing(u16);

impl Crossing {
    /// The crossing of a cell that is taken, or that no line can use.
    pub(super) const DEAD: Self = Self(0);

    /// This crossing with `shape` in `direction`.
    pub(super) const fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(0xF << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    /// The shape in each direction.
    pub(super) fn shapes(self) -> [Shape; 4] {
        [0, 4, 8, 12].map(|shift| SHAPES[usize::from(self.0 >> shift & 0xF)])
    }
}

/// What a [`Crossing`] offers its player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Prospect {
    /// What its shapes threaten.
    pub(super) threat: Threat,
    /// What it adds to each part of the value of the position: on the player's turn, then on the other's.
    pub(super) value: [i16; 2 * PARTS],
    /// How much it draws the next move: on the player's turn, then on the other's.
    pub(super) appeal: [i16; 2],
    /// Whether the rest has been worked out.
    is_known: bool,
}

impl Prospect {
    /// What `crossing` offers.
    #[cold]
    fn of(crossing: Crossing) -> Self {
        let shapes = crossing.shapes();
        let sum = |table| weights::sum(table, shapes);
        Self {
            threat: Threat::of(shapes),
            value: VALUE.each_ref().map(sum),
            appeal: APPEAL.each_ref().map(sum),
            is_known: true,
        }
    }
}

/// The longest line whose windows are few enough to be remembered.
pub(super) const MAX_REMEMBERED_LINE: usize = 5;

/// Just over the 512 values of a word of such a window: a power of two would crowd the cache.
const STRIDE: u16 = 549;

/// Shapes and prospects, each worked out the first time it is met.
pub(super) struct Patterns {
    /// How many in a row win.
    line: usize,
    /// The shapes of both players, by window; empty when the line is too long.
    shapes: Vec<Option<[Shape; 2]>>,
    /// The prospects, by crossing.
    prospects: Vec<Prospect>,
}

impl Patterns {
    /// No pattern yet, for a game where `line` in a row win.
    pub(super) fn new(line: usize) -> Self {
        let remembered = line <= MAX_REMEMBERED_LINE;
        Self {
            line,
            shapes: vec![
                None;
                if remembered {
                    usize::from(STRIDE) << 9
                } else {
                    0
                }
            ],
            prospects: vec![Prospect::default(); SHAPES.len() << 12],
        }
    }

    /// What each player makes by playing in the middle of `window`.
    #[inline]
    pub(super) fn shapes(&mut self, window: Window) -> [Shape; 2] {
        let index =
            usize::try_from(window[0] * u64::from(STRIDE) + window[1]).unwrap_or(usize::MAX);
        match self.shapes.get_mut(index) {
            Some(Some(known)) => *known,
            Some(unknown) => *unknown.insert(Shape::of_both(window, self.line)),
            None => Shape::of_both(window, self.line),
        }
    }

    /// What `crossing` offers.
    #[inline]
    pub(super) fn learn(&mut self, crossing: Crossing) -> &Prospect {
        let prospect = &mut self.prospects[usize::from(crossing.0)];
        if !prospect.is_known {
            *prospect = Prospect::of(crossing);
        }
        prospect
    }

    /// What a `crossing` that has been [learnt](Self::learn) offers.
    pub(super) fn recall(&self, crossing: Crossing) -> &Prospect {
        &self.prospects[usize::from(crossing.0)]
    }
}
