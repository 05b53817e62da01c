//! The lessons of both games, in order. Their words are in `text/lessons.rs`.

use p4_core::morpion::ShapeKind::{BrokenThree, DoubleThree, Four, FourThree, OpenThree};
use p4_core::training::Theme::{Defend, Opening, Quiet, Win};
use p4_core::{GameKind, course::Repertoire};
use p4_scores::Board;

use super::Marking::{Centre, Marks, Plain, Shapes, Steps, Threats};
use super::Task::{Card, Shape, Sheet};
use super::{Lesson, Picture};
use crate::Language as Say;

/// How many lessons Connect Four has.
pub const LESSONS: usize = CONNECT_FOUR.len();

/// A small sheet that has each kind of mark.
pub const MARKED_SHEET: &str = "44426554: take 5,3 pair 5,6 6,2 leave 1,1";

/// The repertoire of one `entry` of a lesson, which wins with no other.
pub fn example(entry: &str) -> Repertoire {
    Repertoire::read(entry).expect("the tests play every entry of the lessons")
}

/// The lessons of one `kind` of game.
pub const fn lessons(kind: GameKind) -> &'static [Lesson] {
    match kind {
        GameKind::ConnectFour => CONNECT_FOUR,
        GameKind::Morpion => MORPION,
    }
}

/// The board of Connect Four.
const RACK: Board = Board::ConnectFour {
    width: 7,
    height: 6,
};
/// The grid of tic-tac-toe.
const SMALL: Board = Board::Morpion { side: 3, line: 3 };
/// A small grid of five in a row.
const LARGE: Board = Board::Morpion { side: 9, line: 5 };

/// From the rules to reading a sheet.
#[rustfmt::skip]
const CONNECT_FOUR: &[Lesson] = &[
    Lesson { board: RACK, title: Say::rules_title,
        pictures: &[Picture("4433225", Plain, Say::four_idea), Picture("12233434464", Plain, Say::slant_idea)],
        tasks: &[Card("112244", Win, Say::line_goal), Card("1223433447", Win, Say::line_goal)] },
    Lesson { board: RACK, title: Say::win_and_block_title,
        pictures: &[Picture("142474", Threats, Say::block_idea), Picture("434343", Threats, Say::win_first_idea)],
        tasks: &[Card("131425", Defend, Say::block_goal), Card("2241134344", Defend, Say::block_goal),
          Card("565656", Win, Say::win_or_block_goal)] },
    Lesson { board: RACK, title: Say::under_title,
        pictures: &[Picture("44453553", Threats, Say::under_idea)],
        tasks: &[Card("35433435", Defend, Say::under_goal),
          Card("5535355453367734636444466276", Defend, Say::under_goal)] },
    Lesson { board: RACK, title: Say::side_by_side_title,
        pictures: &[Picture("44335", Threats, Say::two_threats_idea), Picture("147513", Steps(2), Say::open_two_idea)],
        tasks: &[Card("4455", Win, Say::two_threats_goal), Card("1475", Defend, Say::open_two_goal),
          Card("45525643", Win, Say::two_threats_goal)] },
    Lesson { board: RACK, title: Say::stacked_title,
        pictures: &[Picture("53244543523", Threats, Say::stacked_idea), Picture("26263532414", Steps(3), Say::three_moves_idea)],
        tasks: &[Card("3534444476", Win, Say::stacked_goal), Card("36544466", Win, Say::three_moves_goal)] },
    Lesson { board: RACK, title: Say::centre_title,
        pictures: &[Picture("", Centre, Say::centre_idea)],
        tasks: &[Card("", Opening, Say::first_move_goal), Card("44", Opening, Say::second_move_goal)] },
    Lesson { board: RACK, title: Say::running_out_title,
        pictures: &[Picture("5562263433554345334466254266227", Threats, Say::running_out_idea)],
        tasks: &[Card("64431666552156645345324333452222", Win, Say::running_out_goal),
          Card("434344334622652455525363667765", Win, Say::running_out_goal)] },
    Lesson { board: RACK, title: Say::rows_title,
        pictures: &[Picture("63563213644223464136611454322155525177", Steps(2), Say::rows_idea), Picture("23533523225", Threats, Say::own_rows_idea)],
        tasks: &[Card("6535355633", Quiet, Say::rows_goal), Card("144452544224", Quiet, Say::rows_goal)] },
    Lesson { board: RACK, title: Say::on_top_title,
        pictures: &[Picture("235335232251177", Steps(4), Say::on_top_idea)],
        tasks: &[Sheet("2353352322: play 5")] },
    Lesson { board: RACK, title: Say::sheet_title,
        pictures: &[Picture("44426554", Marks(MARKED_SHEET), Say::sheet_idea)],
        tasks: &[Sheet(MARKED_SHEET)] },
];

/// From the rules to the shapes of five in a row.
#[rustfmt::skip]
const MORPION: &[Lesson] = &[
    Lesson { board: SMALL, title: Say::rules_title,
        pictures: &[Picture("1,1 1,2 2,2 1,3 3,3", Plain, Say::line_idea)],
        tasks: &[Card("1,1 2,1 1,2 2,2", Win, Say::line_goal)] },
    Lesson { board: SMALL, title: Say::block_title,
        pictures: &[Picture("1,1 2,2 2,1", Threats, Say::block_idea)],
        tasks: &[Card("1,1 2,2 3,3 2,1", Defend, Say::block_goal)] },
    Lesson { board: SMALL, title: Say::two_threats_title,
        pictures: &[Picture("1,1 2,2 3,3 1,3 3,1", Threats, Say::two_threats_idea)],
        tasks: &[Card("1,1 2,1 2,2 3,3", Win, Say::two_threats_goal)] },
    Lesson { board: LARGE, title: |lang| lang.shape(Four),
        pictures: &[Picture("c5 b5 d5 a1 e5 i1 f5", Shapes, Say::four_in_five_idea)],
        tasks: &[Shape("c3 b2 d4 a9 e5 i1", Four)] },
    Lesson { board: LARGE, title: |lang| lang.shape(OpenThree),
        pictures: &[Picture("d5 a1 e5 i1 f5", Shapes, Say::open_three_idea)],
        tasks: &[Shape("e4 a1 e5 i9", OpenThree)] },
    Lesson { board: LARGE, title: |lang| lang.shape(BrokenThree),
        pictures: &[Picture("c5 a1 d5 i1 f5", Shapes, Say::broken_three_idea)],
        tasks: &[Shape("d4 a1 d5 i9", BrokenThree)] },
    Lesson { board: LARGE, title: |lang| lang.shape(DoubleThree),
        pictures: &[Picture("d5 a1 e5 i1 f3 a9 f4 i9 f5", Shapes, Say::double_three_idea)],
        tasks: &[Shape("e3 a1 e4 i1 c5 a9 d5 i9", DoubleThree)] },
    Lesson { board: LARGE, title: |lang| lang.shape(FourThree),
        pictures: &[Picture("c5 b5 d5 a1 e5 i1 f3 a9 f4 i9 f5", Shapes, Say::four_three_idea)],
        tasks: &[Shape("e2 e1 e3 a1 e4 i1 c5 a9 d5 i9", FourThree)] },
];
