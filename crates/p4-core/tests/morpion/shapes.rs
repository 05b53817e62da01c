//! Shapes agree with their definitions, which only ask what wins.

use p4_core::{
    Cell, Player, Status,
    morpion::{Game, Rule, Shape, ShapeKind, Size},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::common::after;
use crate::naive::{self, RULES, game};

/// The stones of one player along one line, as bits, and the empty cells there.
#[derive(Clone, Copy)]
struct Row {
    own: u32,
    empty: u32,
    rule: Rule,
}

impl Row {
    /// The row with one more stone.
    fn with(self, bit: u32) -> Self {
        Self {
            own: self.own | bit,
            empty: self.empty & !bit,
            ..self
        }
    }

    /// Each empty cell.
    fn free(self) -> impl Iterator<Item = u32> {
        (0..32)
            .map(|index| 1 << index)
            .filter(move |bit| self.empty & bit != 0)
    }

    /// The unbroken run of stones around `bit`.
    fn run(self, bit: u32) -> u32 {
        (0..9).fold(bit, |run, _| (run | run << 1 | run >> 1) & self.own)
    }

    /// The empty cells that win with a five that holds the stone on `bit`.
    fn wins(self, bit: u32) -> Vec<u32> {
        let wins = |&gap: &u32| {
            let run = self.with(gap).run(bit);
            let (length, span) = (run.count_ones(), gap.ilog2().abs_diff(bit.ilog2()));
            run & gap != 0
                && span < 5
                && (length == 5 || length > 5 && self.rule == Rule::Freestyle)
        };
        self.free().filter(wins).collect()
    }

    /// Whether the stone on `bit` is one of four in a row that either end makes a win.
    fn is_open_four(self, bit: u32) -> bool {
        self.run(bit).count_ones() == 4 && self.wins(bit).len() == 2
    }

    /// Whether the stone on `bit` is in no four, and one more stone puts it in an open four.
    fn is_three(self, bit: u32) -> bool {
        let opens = |gap| self.with(gap).is_open_four(bit) && self.with(gap).run(bit) & gap != 0;
        self.wins(bit).is_empty() && self.free().any(opens)
    }
}

/// The four rows of `player` around `cell`, which is their bit 8, and is held by `player`.
fn rows(game: &Game, player: Player, cell: Cell) -> [Row; 4] {
    [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(right, down)| {
        let mut row = Row {
            own: 0,
            empty: 0,
            rule: game.size().rule(),
        };
        for (index, steps) in (-8..=8).enumerate() {
            let column = cell.column.wrapping_add_signed(right * steps);
            let other = Cell::new(column, cell.row.wrapping_add_signed(down * steps));
            let is_inside = other.column.max(other.row) < game.size().side();
            row.own |= u32::from(game.owner(other) == Some(player)) << index;
            row.empty |= u32::from(is_inside && game.owner(other).is_none()) << index;
        }
        row.with(1 << 8)
    })
}

/// What `player` would make on `cell` without winning, with both threes called open.
fn naive_kind(game: &Game, player: Player, cell: Cell) -> Option<ShapeKind> {
    let (rows, bit) = (rows(game, player, cell), 1 << 8);
    let fours: usize = rows.iter().map(|row| row.wins(bit).len()).sum();
    let threes = rows.iter().filter(|row| row.is_three(bit)).count();
    Some(match (fours, threes) {
        _ if rows.iter().any(|row| row.is_open_four(bit)) => ShapeKind::OpenFour,
        (0, 0) => return None,
        (0, 1) => ShapeKind::OpenThree,
        (0, _) => ShapeKind::DoubleThree,
        (1, 0) => ShapeKind::Four,
        (1, _) => ShapeKind::FourThree,
        _ => ShapeKind::DoubleFour,
    })
}

/// Positions of random play on 9×9 under both rules, in which nobody can win at once.
fn crowded_positions() -> Vec<Game> {
    let mut positions = Vec::new();
    for (seed, rule) in (0..16).zip(RULES.into_iter().cycle()) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = Game::with_size(Size::new(9, 5).unwrap().with_rule(rule), 0);
        while game.ply() < 50 && game.status() == Status::Playing {
            let threat = game.threats().next();
            if threat.is_none() && game.ply() >= 15 && game.ply().is_multiple_of(3) {
                positions.push(game.clone());
            }
            let block = threat.map(|threat| threat.cell);
            game.play(block.or(game.legal_moves().choose(&mut dice)).unwrap())
                .unwrap();
        }
    }
    positions
}

/// The kind of what the last of `moves` makes, and of what it stops, on a grid of this `size`.
fn kinds(size: &str, moves: &str) -> [Option<ShapeKind>; 2] {
    let mut game = Game::with_size(size.parse().unwrap(), 0);
    game.play_moves(moves).unwrap();
    let cell = game.undo().unwrap();
    [Shape::made_by, Shape::stopped_by].map(|find| find(&game, cell).map(|shape| shape.kind))
}

#[test]
fn what_a_move_makes_is_what_the_definitions_say() {
    let mut seen = std::collections::HashSet::new();
    for game in crowded_positions() {
        for cell in game.legal_moves() {
            let shape = Shape::made_by(&game, cell);
            let kind = shape
                .as_ref()
                .map(|shape| shape.kind.max(ShapeKind::OpenThree));
            assert_eq!(
                kind,
                naive_kind(&game, game.to_move(), cell),
                "{game} and {cell:?}"
            );
            let Some(shape) = shape else { continue };
            seen.insert(shape.kind);
            let next = after(&game, cell);
            assert!(shape.stones.contains(&cell));
            assert!(
                shape
                    .stones
                    .iter()
                    .all(|&stone| next.owner(stone) == Some(shape.player))
            );
            assert!(shape.gaps.iter().all(|&gap| next.owner(gap).is_none()));
            if shape.kind == ShapeKind::Four {
                let mut held: Vec<_> = next.moves().rev().step_by(2).collect();
                held.extend(&shape.gaps);
                assert!(naive::winning_cells(game.size(), &held).contains(&cell));
            }
        }
    }
    assert_eq!(seen.len(), 7, "{seen:?}");
}

#[test]
fn what_a_move_stops_was_there_and_is_gone() {
    let mut counts = [0, 0];
    for game in crowded_positions() {
        let opponent = game.to_move().opponent();
        let standing = Shape::standing(&game, opponent);
        for cell in game.legal_moves() {
            let next = after(&game, cell);
            // A three is gone when none of its gaps makes an open four any more.
            let is_gone = |three: &&Shape| {
                let mut gaps = three.gaps.iter().filter(|&&gap| gap != cell);
                gaps.all(|&gap| naive_kind(&next, opponent, gap) != Some(ShapeKind::OpenFour))
            };
            match Shape::stopped_by(&game, cell) {
                Some(shape) if shape.stones.contains(&cell) => {
                    assert_eq!(Some(shape.kind), naive_kind(&game, opponent, cell));
                    counts[0] += 1;
                }
                Some(shape) => {
                    assert!(
                        standing.contains(&shape)
                            && !Shape::standing(&next, opponent).contains(&shape)
                    );
                    counts[1] += 1;
                }
                None if standing.len() == 1 => {
                    assert!(!is_gone(&&standing[0]), "{game} and {cell:?}");
                }
                None => {}
            }
        }
        let opens = |cell| naive_kind(&game, opponent, cell) == Some(ShapeKind::OpenFour);
        let mut gaps: Vec<_> = standing.into_iter().flat_map(|shape| shape.gaps).collect();
        gaps.sort_by_key(|cell| (cell.row, cell.column));
        gaps.dedup();
        assert_eq!(
            gaps,
            game.legal_moves()
                .filter(|&cell| opens(cell))
                .collect::<Vec<_>>(),
            "{game}"
        );
    }
    assert!(counts.iter().all(|&count| count >= 20), "{counts:?}");
}

#[test]
fn each_shape_has_its_name() {
    use ShapeKind::{BrokenThree, DoubleFour, DoubleThree, Four, FourThree, OpenFour, OpenThree};
    for (moves, made, stopped) in [
        ("h8 a1 i8 a15 j8", Some(OpenThree), None),
        ("h8 a1 i8 a15 k8", Some(BrokenThree), None),
        ("h8 g8 i8 a15 j8", None, None),
        ("h8 a1 i8 a15 j8 k8", None, Some(OpenThree)),
        ("h8 a1 i8 a15 j8 l8", None, None),
        ("h8 g8 i8 a15 j8 o1 k8", Some(Four), None),
        ("h8 g8 i8 a15 j8 o1 k8 l8", None, Some(Four)),
        ("h8 a1 i8 a15 j8 o1 k8", Some(OpenFour), None),
        ("h8 a1 i8 a15 j8 o1 k8 l8", None, None),
        ("h8 a1 i8 a15 j8 o1 k8 l8 g8", None, None),
        ("h8 a1 i8 a15 j6 o1 j7 o15 j8", Some(DoubleThree), None),
        ("h8 a1 i8 a15 j6 o1 j7 j8", None, Some(DoubleThree)),
        ("g8 f8 h8 a1 i8 a15 j6 o1 j7 o15 j8", Some(FourThree), None),
        ("d8 a1 f8 a15 h8 o1 j8 o15 g8", Some(DoubleFour), None),
    ] {
        assert_eq!(kinds("15", moves), [made, stopped], "{moves}");
    }
}

#[test]
fn a_four_that_would_make_six_is_nothing_under_the_exact_rule() {
    let moves = "d8 c8 e8 a1 f8 a15 i8 o1 h8";
    assert_eq!(kinds("15", moves)[0], Some(ShapeKind::Four));
    assert_eq!(kinds("15:exact", moves)[0], None);
}

#[test]
fn other_lines_and_illegal_moves_have_no_shapes() {
    assert_eq!(kinds("15:6", "h8 a1 i8 a15 j8"), [None, None]);
    let game = game(15, 5, "h8 a1 i8 a15 j8 o1");
    for cell in [Cell::new(7, 7), Cell::new(15, 7), Cell::new(usize::MAX, 7)] {
        assert_eq!(
            (Shape::made_by(&game, cell), Shape::stopped_by(&game, cell)),
            (None, None)
        );
    }
}
