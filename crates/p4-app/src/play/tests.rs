//! The end of a match, stopped at each of its writes.

use std::{fs, path::Path};

use p4_core::{BoardGame, Game, GameKind, Level, Strength, morpion};
use p4_scores::{Name, Store};

use super::{Match, Standing, Write, strength};
use crate::{Occupant, Scene};

/// For each thing that a win can change, a match that is saved one move before its first player
/// wins, and that move.
fn won_matches(store: &Store) -> impl Iterator<Item = Match> {
    let level = Occupant::Level(Level::Random);
    let partner = Occupant::Sparring(Strength::default());
    [
        (Game::new(0).into(), level.clone(), "121212", "1"),
        (morpion::Game::new(0).into(), level, "a1 b1 a2 b2", "a3"),
        (Game::new(0).into(), partner, "121212", "1"),
    ]
    .into_iter()
    .map(|(board, computer, moves, last)| {
        let mut scene = Scene::anonymous(board);
        scene.players.second.occupant = computer;
        scene.game.play_moves(moves).unwrap();
        let mut game = Match::new(scene.clone(), Standing::of(&scene));
        game.save(store).unwrap();
        game.scene.game.play_moves(last).unwrap();
        game
    })
}

/// Resumes every save, wins it again if it was not over, and checks that each match of
/// [`won_matches`] has counted so many `times`.
fn resume_and_count(store: &Store, times: usize) {
    for save in store.saves().unwrap().games {
        let mut game = Match::load(&save).unwrap();
        let last = match game.scene.game.kind() {
            _ if save.game().end.is_some() => "",
            GameKind::ConnectFour => "1",
            GameKind::Morpion => "a3",
        };
        game.scene.game.play_moves(last).unwrap();
        assert!(game.finish(store).failures.is_empty());
    }
    let (history, settings) = (store.history().value, store.players().value.remove(0));
    assert_eq!(history.games().len(), 3 * times);
    assert_eq!(store.top10().unwrap().overall().len(), times);
    assert_eq!(store.morpion_wins().unwrap()[0].wins(), times as u64);
    assert_eq!(settings.rated_games, times as u64);
    assert_eq!(
        strength(&settings, GameKind::ConnectFour).get(),
        [32, 43][times - 1]
    );
    assert!(store.saves().unwrap().games.is_empty());
}

#[test]
fn a_match_that_is_killed_after_any_write_counts_once_even_after_other_matches() {
    for (writes, others) in itertools::iproduct!(0..=Write::ALL.len(), [0, 1]) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(folder.path());
        for mut game in won_matches(&store) {
            game.write(&Write::ALL[..writes], &store);
        }
        for mut game in (0..others).flat_map(|_| won_matches(&store)) {
            game.finish(&store);
        }
        resume_and_count(&store, 1 + others);
        let strengths = store.history().value.strengths(&Name::unnamed(1));
        assert!(others > 0 || strengths == [32], "{strengths:?}");
    }
}

#[test]
fn a_match_counts_once_whichever_file_cannot_be_written() {
    let set_read_only = |path: &Path, is_read_only| {
        let mut permissions = fs::metadata(path).unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(path, permissions).unwrap();
    };
    for file in [
        "saves/game-1.toml",
        "top10.toml",
        "morpion.toml",
        "players.toml",
        "history",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (store, path) = (Store::new(folder.path()), folder.path().join(file));
        let games: Vec<_> = won_matches(&store).collect();
        if !path.exists() {
            fs::write(&path, "").unwrap();
        }
        set_read_only(&path, true);
        let reports = games.into_iter().map(|mut game| game.finish(&store));
        assert_ne!(reports.filter(|it| it.is_resumable).count(), 0, "{file}");
        set_read_only(&path, false);
        if file == "history" {
            fs::remove_file(&path).unwrap();
        }
        resume_and_count(&store, 1);
    }
}
