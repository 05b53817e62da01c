//! What Morpion's sparring partner promises.

use p4_core::{
    AnyEngine, BoardGame, Cell, Level, Player, SearchError, Status, Strength,
    morpion::{Engine, Game, choose_cell},
};
use proptest::prelude::*;

use crate::common::{after, seeded, wins};
use crate::naive::{any_game, game};

/// The partner's cell.
fn spar(game: &Game, strength: u8) -> Cell {
    let strength = Strength::new(strength).unwrap();
    Engine::new().spar(game, strength, |_| false).unwrap()
}

/// How many of `games` games on a grid of this `size` are won by `player`, who starts every other
/// one, and by the partner.
fn duel(size: &str, games: u64, player: impl Fn(&Game) -> Cell, strength: u8) -> [u64; 2] {
    let mut won = [0, 0];
    for (seed, side) in (0..games).zip(Player::ALL.into_iter().cycle()) {
        let mut game = Game::with_size(size.parse().unwrap(), seed);
        while game.status() == Status::Playing {
            let cell = if game.to_move() == side {
                player(&game)
            } else {
                spar(&game, strength)
            };
            game.play(cell).unwrap();
        }
        if let Some(winner) = game.status().winner() {
            won[usize::from(winner != side)] += 1;
        }
    }
    won
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn it_plays_a_free_cell_on_every_size(game in any_game(3..=20), strength in 0..85_u8) {
        match Engine::new().spar(&game, Strength::new(strength).unwrap(), |_| false) {
            Ok(cell) => prop_assert!(game.landing(cell).is_ok()),
            Err(error) => {
                prop_assert_eq!(error, SearchError::GameOver);
                prop_assert_ne!(game.status(), Status::Playing);
            }
        }
    }

    #[test]
    fn from_25_it_never_gives_the_game_away_at_once(game in any_game(3..=7), strength in 25..85_u8) {
        let game = game.rewound(game.ply().saturating_sub(2));
        let merit = |cell| {
            let next = after(&game, cell);
            (next.status().winner().is_some(), wins(&next).is_empty())
        };
        prop_assert_eq!(Some(merit(spar(&game, strength))), game.legal_moves().map(merit).max());
    }
}

#[test]
fn twenty_points_more_win_most_games_on_15x15() {
    for strength in [0, 20, 40, 60] {
        let [won, lost] = duel("15", 6, |game| spar(game, strength + 20), strength);
        assert!(won > lost, "{won} to {lost} against {strength}");
    }
}

#[test]
fn on_3x3_and_4x4_a_modest_player_beats_it_low_down() {
    for size in ["3", "4"] {
        let [won, _] = duel(size, 20, |game| choose_cell(game, Level::Builder), 10);
        assert!(won >= 10, "{won} wins on {size}");
    }
}

#[test]
fn at_100_it_is_level_7_and_never_loses_on_3x3_and_4x4() {
    for size in ["3", "4"] {
        let player = |game: &Game| {
            assert_eq!(spar(game, 100), choose_cell(game, Level::Perfect));
            choose_cell(game, Level::Strong)
        };
        assert_eq!(duel(size, 2, player, 100)[0], 0);
    }
}

#[test]
fn its_move_depends_only_on_the_position_and_the_seed() {
    let mut used = AnyEngine::default();
    let (one, other) = (game(15, 5, "h8 i9 g9 i7"), game(15, 5, "g9 i7 h8 i9"));
    for strength in (0..=90).step_by(10).filter_map(Strength::new) {
        let choice = used.spar(&one.clone().into(), strength, |_| false).unwrap();
        assert_eq!(choice.cell, spar(&other, strength.get()));
    }
}
