//! The book against search.

use std::{collections::HashSet, vec::Vec};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IteratorRandom};

use super::*;
use crate::connect_four::bitboard::Word;
use crate::{Engine, Game, Size, Status};

/// The key of `game`, unless it is over or the side to move has a win to take.
fn key(game: &Game) -> Option<u64> {
    let masks = Masks::<Word<8>>::new(Size::STANDARD);
    let position = Position::new(&masks, game);
    let is_open = game.status() == Status::Playing && !position.winning_moves(&masks).any();
    is_open.then(|| u128::from(position.exact_key(&masks)) as u64)
}

/// How many discs the position with this `key` has in each column.
fn heights(key: u64) -> [usize; 7] {
    core::array::from_fn(|column| key.to_le_bytes()[column].ilog2() as usize)
}

/// A game that goes on from `game` to the position with the key `wanted`, or to its mirror image.
fn game_with_key(wanted: u64, game: &Game) -> Option<Game> {
    let (columns, heights) = (wanted.to_le_bytes(), heights(wanted));
    let left = heights.iter().sum::<usize>() - game.ply();
    if left == 0 {
        return (key(game) == Some(wanted)).then(|| game.clone());
    }
    game.legal_moves().find_map(|column| {
        let mut child = game.clone();
        let row = child.play(column).ok()?.row;
        // The key marks the discs of whoever moves once all are played.
        let fits = row < heights[column] && usize::from((columns[column] >> row) & 1) != left % 2;
        fits.then(|| game_with_key(wanted, &child))?
    })
}

/// Up to `count` different positions of the book that have `ply` discs.
fn sample(ply: i32, count: usize) -> Vec<Game> {
    let (mut dice, mut seen) = (Dice::seed_from_u64(ply as u64), HashSet::new());
    if ply > COMPLETE_PLY {
        let keys = Book::standard().records.iter().copied().map(key_of);
        let keys = keys.filter(|&key| heights(key).iter().sum::<usize>() == ply as usize);
        let game = |key| game_with_key(key, &Game::new(0)).unwrap();
        return keys
            .sample(&mut dice, count)
            .into_iter()
            .map(game)
            .collect();
    }
    let random_game = |_| {
        let mut game = Game::new(0);
        for _ in 0..ply {
            game.play(game.legal_moves().choose(&mut dice)?).ok()?;
        }
        seen.insert(key(&game)?).then_some(game)
    };
    (0..20 * count)
        .filter_map(random_game)
        .take(count)
        .collect()
}

/// Checks that the book has each of `games`, and that a search without it agrees.
fn check(games: &[Game]) {
    let (mut reader, mut searcher) = (Engine::new(), Engine::new().without_book());
    for game in games {
        let [read, solved] =
            [&mut reader, &mut searcher].map(|engine| engine.solve(game, |_| false));
        assert_eq!((read, reader.nodes()), (solved, 0), "{game}");
    }
}

#[test]
fn the_book_is_sorted_and_within_8_mb() {
    assert!((Book::standard().records).is_sorted_by(|&a, &b| key_of(a) < key_of(b)));
    assert!(BYTES.len() <= 8_000_000);
}

#[test]
fn a_position_is_worth_the_best_of_its_columns() {
    let mut engine = Engine::new();
    for game in (0..COMPLETE_PLY).flat_map(|ply| sample(ply, 200)) {
        let columns = engine.score_columns(&game, |_| false).unwrap();
        let score = engine.solve(&game, |_| false).ok();
        let best = columns.into_iter().flatten().max();
        assert_eq!((score, engine.nodes()), (best, 0), "{game}");
    }
}

#[test]
fn the_last_plies_agree_with_search() {
    let games: Vec<_> = (COMPLETE_PLY..=MAX_PLY)
        .flat_map(|ply| sample(ply, 10))
        .collect();
    assert_eq!(games.len(), 50);
    check(&games);
}

#[test]
#[ignore = "it takes minutes; run it on each new book"]
fn two_thousand_positions_from_every_ply_agree_with_search() {
    let games: Vec<_> = (0..=MAX_PLY).flat_map(|ply| sample(ply, 155)).collect();
    assert!(games.len() >= 2000, "{}", games.len());
    check(&games);
}
