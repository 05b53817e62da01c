//! Each shortcut of the solver, checked against a search that takes none.

use std::{collections::HashMap, sync::atomic::AtomicU64, vec::Vec};

use proptest::{prelude::*, test_runner::RngSeed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    book::Book,
    children::Children,
    deadline::Deadline,
    follow_up, network,
    node::Node,
    ordering::{Heuristics, Memory},
    outlook::Outlook,
    patterns::Scores,
    search::{Context, Search, ThreadState},
    table::{Bounds, LEAST_BYTES, TranspositionTable},
    weights::Weights,
};
use crate::connect_four::bitboard::{
    Bits, DoubleWord, FullWord, Masks, Position, UNBOUNDED, Word, with_masks,
};
use crate::connect_four::coach::CellSet;
use crate::shared::kernel::Kernel;
use crate::{BoardGame, Game, Size, Status};

/// A game of `size` with `free` cells left, in which neither side has had a win to take.
fn late_game(size: Size, free: usize, seed: u64) -> Game {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::with_size(size, 0);
    let mut dead_ends = 0;
    while game.free_cells() > free {
        let mut moves: Vec<_> = with_masks!(size, |masks| safe_columns(masks, &game));
        moves.shuffle(&mut dice);
        // Random play never fills a large board, so its first half avoids making threats.
        if game.free_cells() > 28 {
            moves.sort_by_key(|&(_, threats)| threats);
        }
        if let Some(&(column, _)) = moves.first() {
            game.play(column).unwrap();
        } else {
            // A game can be doomed from far back, so the retreats grow.
            dead_ends += 1;
            (0..dice.random_range(2..12 + dead_ends / 100)).for_each(|_| _ = game.undo());
        }
    }
    game
}

/// The columns that do not lose at once, each with the threats that the mover then has.
fn safe_columns<B: Bits>(masks: &Masks<B>, game: &Game) -> Vec<(usize, i32)> {
    let position = Position::new(masks, game);
    let threats = |cell| position.play(masks, cell).their_threats.count();
    let moves = position.safe_moves(masks).each();
    moves
        .map(|cell| (cell.cell().column, threats(cell)))
        .collect()
}

/// Late games of every size, and more of the usual one.
fn late_games(free: usize) -> impl Strategy<Value = Game> {
    let any_size = (4..=9_usize, 4..=9_usize).prop_map(|(w, h)| Size::new(w, h).unwrap());
    (prop_oneof![Just(Size::default()), any_size], any::<u64>())
        .prop_map(move |(size, seed)| late_game(size, free, seed))
}

/// Every unfinished position from `game` on, with its points by plain minimax over the rules.
fn solved_tree<B: Bits>(masks: &Masks<B>, game: &Game) -> Vec<(Position<B>, i32)> {
    type Seen<B> = HashMap<(u128, u128), (Position<B>, i32)>;
    fn minimax<B: Bits>(
        masks: &Masks<B>,
        game: &Game,
        position: Position<B>,
        seen: &mut Seen<B>,
    ) -> i32 {
        let discs = (position.mine.into(), position.theirs.into());
        match (game.status(), seen.get(&discs)) {
            (Status::Won(_), _) => -1 - game.free_cells() as i32 / 2,
            (Status::Drawn, _) => 0,
            (Status::Playing, Some(&(_, points))) => points,
            (Status::Playing, None) => {
                let points = game.legal_moves().map(|column| {
                    let child = game.after(column).unwrap();
                    let cell = position.playable(masks) & masks.columns[column];
                    -minimax(masks, &child, position.play(masks, cell), seen)
                });
                let points = points.max().unwrap();
                seen.insert(discs, (position, points));
                points
            }
        }
    }
    let mut seen = Seen::new();
    minimax(masks, game, Position::new(masks, game), &mut seen);
    seen.into_values().collect()
}

/// The positions of [`solved_tree`] in which the mover cannot win at once.
fn quiet_tree<B: Bits>(masks: &Masks<B>, game: &Game) -> Vec<(Position<B>, i32)> {
    let mut tree = solved_tree(masks, game);
    tree.retain(|(position, _)| !position.winning_moves(masks).any());
    tree
}

/// The bound that each kernel gives for each target, and the nodes that this takes it, with
/// tables of that many `bytes`.
fn kernel_runs<B: Bits>(masks: &Masks<B>, game: &Game, bytes: usize) -> Vec<(Vec<i32>, u64)> {
    let table = || TranspositionTable::new(bytes).unwrap();
    let run = |kernel| {
        let (shared, nodes) = (table(), AtomicU64::new(0));
        let context = Context {
            masks: *masks,
            table: &shared,
            book: Book::NONE,
            weights: Weights::of(masks.size),
            trainer: None,
            kernel,
            nodes: &nodes,
            claims: None,
        };
        let mut state = ThreadState {
            table: table(),
            heuristics: Heuristics::new(),
        };
        let bounds = (-3..=3).map(|target| {
            let node = Node::root(Position::new(masks, game), target);
            Search::run(context, &mut state, node, &mut || false).unwrap()
        });
        (bounds.collect(), nodes.into_inner())
    };
    Kernel::available().map(run).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn winning_and_safe_moves_are_those_that_minimax_finds(game in late_games(11)) {
        with_masks!(fastest game.size(), |masks| for (position, points) in solved_tree(masks, &game) {
            let wins = Bits::any(position.winning_moves(masks));
            prop_assert_eq!(wins, points == position.win_now());
            let loses = !wins && !Bits::any(position.safe_moves(masks));
            prop_assert_eq!(loses, position.free > 1 && points == position.loss_next());
        });
    }

    #[test]
    fn following_up_never_promises_too_much(game in late_games(14)) {
        with_masks!(fastest game.size(), |masks| for (position, points) in quiet_tree(masks, &game) {
            prop_assert!(points <= follow_up::ceiling(masks, &position), "{position:?}");
        });
    }

    #[test]
    fn a_deadline_is_never_called_missed_when_it_can_be_met(game in late_games(15)) {
        with_masks!(fastest game.size(), |masks| for (position, points) in quiet_tree(masks, &game) {
            let moves_needed = position.win_now() + 1 - points;
            let deadlines = (moves_needed..9).filter_map(|moves| Deadline::new(masks, moves));
            for deadline in deadlines.filter(|_| points > 0) {
                prop_assert!(!deadline.is_missed(masks, &position), "{position:?}");
            }
        });
    }

    #[test]
    fn a_mirror_image_has_the_same_keys(game in late_games(15)) {
        let image = game.mirrored();
        with_masks!(fastest game.size(), |masks| {
            let [position, image] = [&game, &image].map(|game| Position::new(masks, game));
            prop_assert_eq!(position.key(masks), image.key(masks));
            prop_assert_eq!(masks.mirror(position.mine), image.mine);
        });
    }

    #[test]
    fn positions_with_one_key_have_the_same_points(game in late_games(14)) {
        with_masks!(fastest game.size(), |masks| {
            let mut by_key = HashMap::new();
            for (position, points) in solved_tree(masks, &game) {
                prop_assert_eq!(*by_key.entry(position.key(masks)).or_insert(points), points);
            }
        });
    }

    #[test]
    fn every_kernel_gives_the_same_true_bounds(game in late_games(13)) {
        with_masks!(fastest game.size(), |masks| {
            let tree = solved_tree(masks, &game);
            let points = tree.iter().max_by_key(|(position, _)| position.free).unwrap().1;
            let runs = kernel_runs(masks, &game, LEAST_BYTES);
            prop_assert!(runs.iter().all(|run| *run == runs[0]));
            for (target, &bound) in (-3..).zip(&runs[0].0) {
                let is_true = if bound >= target { points >= bound } else { points <= bound };
                prop_assert!(is_true, "{bound} for {target}, but it is worth {points}");
            }
        });
    }

}

/// Whether the side to move can win within `moves`, by trying them all.
fn wins_within<B: Bits>(masks: &Masks<B>, position: &Position<B>, moves: i32) -> bool {
    let children = |position: Position<B>| {
        let cells = position.safe_moves(masks).each();
        cells.map(move |cell| position.play(masks, cell))
    };
    let is_lost = |child: Position<B>| {
        child.free > 1 && children(child).all(|next| wins_within(masks, &next, moves - 1))
    };
    position.winning_moves(masks).any() || (moves > 1 && children(*position).any(is_lost))
}

/// The trees of the other tests are of late games, where few columns are deep.
#[test]
fn a_missed_deadline_is_missed_in_the_middle_game_too() {
    let mut missed = 0;
    for seed in 0..1440 {
        let size = Size::new(4 + seed % 6, 4 + seed / 6 % 6).unwrap();
        let game = late_game(size, (size.cells() - 6).min(16 + seed % 13), seed as u64);
        with_masks!(fastest size, |masks| {
                    let position = Position::new(masks, &game);
                    let deadline = |moves| Deadline::new(masks, moves).unwrap();
        let is_missed = |&moves: &i32| deadline(moves).is_missed(masks, &position);
                    if let Some(moves) = (2..=5).rfind(is_missed) {
                        assert!(!wins_within(masks, &position, moves), "{size} {game}");
                        missed += 1;
                    }
                });
    }
    assert!(missed > 300, "{missed}");
}

/// Checks that `B` reads every position of some games of `size`, and of the trees at their ends,
/// as two words do.
fn assert_same_as_two_words<B: Bits>(size: Size) {
    let (one, two) = (&Masks::<B>::new(size), &Masks::<DoubleWord>::new(size));
    let (mut by_key, mut by_double_key) = (HashMap::new(), HashMap::new());
    for game in (0..12).map(|seed| late_game(size, 13, seed)) {
        let earlier = (0..game.ply()).map(|ply| Position::new(two, &game.rewound(ply)));
        let later = quiet_tree(two, &game).into_iter().map(|(later, _)| later);
        for double in earlier.chain(later) {
            let single = double.repacked(one);
            assert_eq!(readings(one, &single), readings(two, &double), "{double:?}");

            let (key, double_key): (u128, _) = (single.key(one).into(), double.key(two));
            assert_eq!(*by_key.entry(key).or_insert(double_key), double_key);
            assert_eq!(*by_double_key.entry(double_key).or_insert(key), key);
            assert_eq!(key >> 108, 0, "the table would cut it short");
        }
    }
}

/// What the search reads off `position`, in a form that does not depend on the word.
fn readings<B: Bits>(masks: &Masks<B>, position: &Position<B>) -> [Vec<i32>; 3] {
    let children = (masks.columns.iter()).flat_map(|&column| {
        let cell = column & position.safe_moves(masks);
        [
            cell.count(),
            position.play(masks, cell).their_threats.count(),
        ]
    });
    let deadlines = (2..).map_while(|moves| Deadline::new(masks, moves));
    let missed = deadlines.map(|deadline| deadline.is_missed(masks, position).into());
    let sights = outlook(masks, position)
        .0
        .into_iter()
        .flatten()
        .map(i32::from);
    let ceiling = follow_up::ceiling(masks, position);
    [
        children.collect(),
        missed.collect(),
        sights.chain([ceiling]).collect(),
    ]
}

/// What the network sees of the safe moves of `position`, whose side to move wants a win.
fn outlook<B: Bits>(masks: &Masks<B>, position: &Position<B>) -> Outlook {
    let mut children = Children::<B, 1>::new(position.safe_moves(masks));
    children.play(masks, position);
    let mut memory = Memory::new(&Heuristics::new(), position.free, B::NONE, &children.cells);
    memory.successes = [B::NONE; 3];
    let mut outlook = Outlook::new();
    children.describe(masks, position, &memory, &mut outlook);
    outlook.describe_node(masks.size, &Node::root(*position, 1));
    outlook
}

#[test]
fn every_kernel_visits_the_same_nodes_where_the_network_orders_them() {
    for size in ["7x6", "9x6", "8x8", "9x9"] {
        let mut nodes = 0;
        for seed in 0..20 {
            let game = late_game(size.parse().unwrap(), 26, seed);
            let runs =
                with_masks!(fastest game.size(), |masks| kernel_runs(masks, &game, LEAST_BYTES));
            assert!(runs.iter().all(|run| *run == runs[0]), "{size}: {runs:?}");
            nodes += runs[0].1;
        }
        assert!(nodes > 100, "{size} takes only {nodes} nodes");
    }
}

#[test]
fn tables_that_overflow_change_no_answer() {
    for (size, free) in [("7x6", 34), ("9x6", 36), ("8x8", 42)] {
        let mut most_nodes = 0;
        for seed in 0..8 {
            let game = late_game(size.parse().unwrap(), free, seed);
            let [small, large] = [LEAST_BYTES, 1 << 22].map(|bytes| {
                let runs =
                    with_masks!(fastest game.size(), |masks| kernel_runs(masks, &game, bytes));
                assert!(runs.iter().all(|run| *run == runs[0]), "{size}: {runs:?}");
                most_nodes = most_nodes.max(runs[0].1);
                let answers = (-3..)
                    .zip(&runs[0].0)
                    .map(|(target, &bound)| bound >= target);
                answers.collect::<Vec<_>>()
            });
            assert_eq!(small, large, "{size}, seed {seed}");
        }
        let entries = (LEAST_BYTES / size_of::<u64>()) as u64;
        assert!(most_nodes > 4 * entries, "{size} takes {most_nodes} nodes");
    }
}

#[test]
fn a_move_that_worked_is_favoured_where_the_position_looks_alike() {
    let masks = &Masks::<Word<8>>::new(Size::default());
    let open = |moves: &str| {
        let game = moves.parse().unwrap();
        let node = Node::root(Position::new(masks, &game), 1);
        let mut children = Children::<_, 1>::new(node.position.safe_moves(masks));
        children.play(masks, &node.position);
        (node, children.patterns(masks, &node), children)
    };
    // Column 1 fails, column 2 works, and the others are not needed.
    let (node, patterns, mut children) = open("12");
    for lane in 0..7 {
        children.set_merit(lane, -(lane as i32));
    }
    let tried = [children.take_best(), children.take_best()];
    assert_eq!(tried, [Some(0), Some(1)]);
    let mut scores = Scores::new();
    scores.learn(&node, &children, &patterns, node.target);

    let signs = |moves| [0, 1, 2].map(|lane| scores.merit(&open(moves).1, lane).signum());
    assert_eq!(signs("1277"), [-1, 1, 0]);
    assert_eq!(signs("127"), [0, 0, 0], "the other side learns nothing");
    assert_eq!(signs("1212"), [0, 0, 0], "these are other cells");
}

#[test]
fn a_dropped_move_stays_dropped_when_another_thread_is_in_it() {
    let masks = &Masks::<Word<8>>::new(Size::default());
    let position = Position::new(masks, &Game::new(0));
    let mut children = Children::<_, 1>::new(position.safe_moves(masks));
    children.play(masks, &position);
    children.identify(masks, &position);
    let table = TranspositionTable::new(LEAST_BYTES).unwrap();
    let slots = children.keys.map(|key| table.slot(key));
    slots[3].store(5, 5, 1);
    children.drop_known_failures(&slots[..7], 0);
    for lane in children.open.clone() {
        children.set_merit(lane, 0);
    }
    children.promote(|_| true);
    let order: Vec<_> = (0..8).map_while(|_| children.take_best()).collect();
    assert_eq!(order, [6, 5, 4, 2, 1, 0]);
}

#[test]
fn the_network_likes_a_first_move_the_more_the_nearer_it_is_to_the_centre() {
    let masks = &Masks::<Word<8>>::new(Size::default());
    let outlook = outlook(masks, &Position::new(masks, &Game::new(0)));
    let merits: Vec<_> = (0..7)
        .map(|lane| network::merit(network::kind(42, 1), &outlook, lane))
        .collect();
    assert!(merits[..4].is_sorted_by(|a, b| a < b), "{merits:?}");
    assert!(merits[3..].is_sorted_by(|a, b| a > b), "{merits:?}");
}

#[test]
fn a_word_with_no_spare_row_reads_positions_as_two_words_do() {
    assert_same_as_two_words::<FullWord<7>>(Size::new(9, 7).unwrap());
    assert_same_as_two_words::<FullWord<8>>(Size::new(8, 8).unwrap());
    assert_same_as_two_words::<FullWord<9>>(Size::new(7, 9).unwrap());
}

/// Stores a key in a table of `bytes`, and looks for every key that differs from it in its high bits.
fn assert_keys_stay_apart<B: Bits>(masks: &Masks<B>, bytes: usize) {
    let size = masks.size;
    let table = TranspositionTable::new(bytes).unwrap();
    for (target, bound) in [(-38, -38), (38, 38), (-37, -38), (39, 38)] {
        table.slot(masks.bottom).store(target, bound, 1);
        let bounds = Bounds::UNKNOWN.narrowed(target, bound);
        assert_eq!(table.slot(masks.bottom).load(), bounds);
    }
    for high_bits in 1..1 << 16 {
        let top = B::ONE << (size.width() * B::STRIDE - 1);
        let flips = (0..16).map(|bit| (top >> bit).when(high_bits >> bit & 1 == 1));
        let other = flips.fold(masks.bottom, |key, flip| key ^ flip);
        assert_eq!(table.slot(other).load(), Bounds::UNKNOWN);
    }
}

#[test]
fn the_table_never_takes_one_key_for_another() {
    for bytes in [16, 1 << 15, 1 << 16, 1 << 19, (1 << 24) + 4096] {
        for (width, height) in [(7, 6), (8, 7), (9, 6), (7, 8), (4, 9), (7, 9), (9, 9)] {
            let size = Size::new(width, height).unwrap();
            with_masks!(size, |masks| assert_keys_stay_apart(masks, bytes));
        }
    }
}

/// The rules are not sound merely because they never apply.
#[test]
fn the_shortcuts_apply_often() {
    let masks = &Masks::<Word<8>>::new(Size::default());
    let games = (0..40).map(|seed| late_game(masks.size, 14, seed));
    let tree: Vec<_> = games.flat_map(|game| quiet_tree(masks, &game)).collect();
    let often = |rule: &dyn Fn(&Position<Word<8>>) -> bool| {
        tree.iter().filter(|(position, _)| rule(position)).count() > tree.len() / 200
    };
    let ceiling = |position: &Position<Word<8>>| follow_up::ceiling(masks, position);
    assert!(often(&|position| ceiling(position) == UNBOUNDED));
    assert!(often(&|position| ceiling(position) == 0));
    assert!(often(
        &|position| ceiling(position) < 0 && position.free % 2 == 0
    ));
    assert!(often(
        &|position| ceiling(position) < 0 && position.free % 2 == 1
    ));
    let deadline = Deadline::new(masks, 3).unwrap();
    assert!(often(
        &|position| ceiling(position) > 0 && deadline.is_missed(masks, position)
    ));
    assert!(often(
        &|position| position.key(masks) != position.exact_key(masks)
    ));
}
