//! What shapes are worth. A cell counts once for each of the six pairs of its four shapes.
//!
//! The numbers are fitted to games that the engine played against itself: see `tune.rs`.

use super::shape::{SHAPES, Shape};

/// How many pairs of shapes there are. A five ends the game, so it needs no weight.
pub(super) const PAIRS: usize = (SHAPES.len() - 1) * SHAPES.len() / 2;

/// How many units of [`VALUE`] make one unit of score.
pub(super) const VALUE_SCALE: i32 = 16;

/// Where each pair of `shapes` is in a table: its row is the better shape, its column the other.
pub(super) fn pairs(mut shapes: [Shape; 4]) -> [usize; 6] {
    shapes.sort_unstable();
    let [a, b, c, d] = shapes.map(|shape| shape.min(Shape::OpenFour) as usize);
    [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(|(low, high)| high * (high + 1) / 2 + low)
}

/// The weight in `table` of a cell with these shapes.
pub(super) fn sum(table: &[i16; PAIRS], shapes: [Shape; 4]) -> i16 {
    pairs(shapes)
        .iter()
        .fold(0, |sum, &pair| sum.saturating_add(table[pair]))
}

/// What a pair is worth to its owner: on the owner's turn, then on the opponent's.
#[rustfmt::skip]
pub(super) const VALUE: [[i16; PAIRS]; 2] = [
    [
           0,
           0,    0,
           0,    0,    0,
           5,    6,    9,   28,
           6,   26,    4,    1,  113,
           7,   12,   39,   28,  112,  263,
           6,   27,   50,   41,  140,  200,  185,
          51,  119,  169,  105,  375,  423,  435,  482,
          95,   88,  150,  148,  428,  863,  551,  708,  108,
          73,  173,  295,  238,  538,  854,  630, 1359,  703,    0,
           0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
    ],
    [
           0,
           0,    0,
           0,    0,    0,
           3,   11,    1,   29,
          -2,   18,   -4,   21,  113,
           0,  -13,   18,   45,  130,  250,
           7,   24,   47,   50,  130,  159,  126,
          33,   89,  130,  129,  244,  290,  264,  541,
          63,  -23,  161,  115,  302,  506,  342,  155,  174,
          64,  154,  220,  194,  434,  560,  495, 1153,  982,  604,
         396,  474,  552,  573,  549,  721,  372,   97, -108,  -32,    0,
    ],
];

/// How much a pair draws a move: from its owner, then from the opponent.
#[rustfmt::skip]
pub(super) const APPEAL: [[i16; PAIRS]; 2] = [
    [
        -205,
        -186, -150,
        -194, -116,  -50,
        -160, -141, -139, -154,
        -115, -101,  -60, -102,    3,
         -78,  -37,   31,  -41,   79,  170,
         -87,  -57,    7,  -22,   85,  198,  133,
          52,   32,  155,  146,  319,  394,  371,  521,
         125,   96,  267,  216,  429,  452,  433,  671,  641,
         147,  150,  330,  210,  301,  324,  284, 1290, 1358,    0,
           0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
    ],
    [
        -204,
        -186, -180,
        -213, -197, -220,
        -176, -177, -197, -190,
        -149, -158, -127, -113,  -39,
        -119, -119,  -35,  -65,   48,  140,
        -111,  -95,  -57,  -66,   29,   81,   30,
          -1,   24,  144,  136,  225,  279,  261,  426,
          74,   92,  310,  232,  366,  392,  324,  405,  277,
          64,  102,  231,  218,  330,  350,  336,  598,  442,  324,
         335,  290,  470,  431,  535,  594,  496,  326,  286,  -74,    0,
    ],
];
