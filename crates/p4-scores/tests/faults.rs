//! Writes that race, fail or are killed.

mod common;

use std::{fs, thread};

use common::{Scratch, name, saved_game};
use p4_scores::{Cause, SaveSlot};

#[test]
fn forty_games_that_end_at_once_all_count() {
    let store = &Scratch::new();
    // The locks belong to file handles, so threads contend for them as processes do.
    thread::scope(|scope| {
        for game in 0..40 {
            scope.spawn(move || {
                store.record_morpion_win(&name("Bob")).unwrap();
                store.win(&format!("Player {game}"), 4, common::level(1 + game % 4));
                store.top10().expect("a reader never sees half a file");
            });
        }
    });
    assert_eq!(store.tallies(), [("Bob".into(), 40)]);
    let top10 = store.top10().unwrap();
    assert_eq!(
        top10
            .opponents()
            .map(|level| top10.against(level).len())
            .sum::<usize>(),
        40
    );
}

#[test]
fn a_store_that_cannot_be_created_is_reported() {
    let scratch = Scratch::with("file", "");
    let store = p4_scores::Store::new(scratch.path("file"));
    let errors = [
        store.record_morpion_win(&name("Bob")).unwrap_err(),
        store
            .save(&mut SaveSlot::default(), &saved_game("4"))
            .unwrap_err(),
    ];
    for error in errors {
        assert!(matches!(error.cause(), Cause::Write(_)), "{error}");
        assert_eq!(error.path(), scratch.path("file"));
    }
}

#[test]
fn a_folder_in_place_of_a_file_is_reported() {
    let store = Scratch::new();
    fs::create_dir(store.path("morpion.toml")).unwrap();
    let error = store.record_morpion_win(&name("Bob")).unwrap_err();
    assert!(matches!(error.cause(), Cause::NotAFile), "{error}");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Command, Output};

    use super::*;

    /// Names the store in which a child process must fail to write.
    const CHILD: &str = "P4_TEST_FULL_DISK";

    /// Runs the full-disk test in a child whose files cannot grow past one block. The system kills
    /// it in the middle of its write, unless `trap` says to ignore that signal.
    fn write_without_room(store: &Scratch, trap: &str) -> Output {
        let script = format!("{trap} ulimit -c 0; ulimit -f 1; exec \"$0\" a_full_disk");
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &script])
            .arg(std::env::current_exe().unwrap());
        shell.env(CHILD, store.folder()).output().unwrap()
    }

    /// A file of several blocks.
    fn long_file() -> String {
        "# a comment\n".repeat(400) + include_str!("fixtures/v1/morpion.toml")
    }

    #[test]
    fn a_full_disk_is_reported_and_leaves_the_old_file() {
        if let Some(folder) = std::env::var_os(CHILD) {
            let error = p4_scores::Store::new(folder)
                .record_morpion_win(&name("Bob"))
                .unwrap_err();
            assert!(matches!(error.cause(), Cause::Write(_)), "{error}");
            assert!(error.path().ends_with("morpion.toml"));
            return;
        }
        for old in [long_file(), long_file() + "damaged = \"Bo"] {
            let store = Scratch::with("morpion.toml", &old);
            let child = write_without_room(&store, "trap '' XFSZ;");
            assert!(
                String::from_utf8_lossy(&child.stdout).contains("1 passed"),
                "{child:?}"
            );
            assert_eq!(store.text("morpion.toml"), old);
            assert_eq!(
                store.folder().read_dir().unwrap().count(),
                2,
                "the file and the locks"
            );
        }
    }

    #[test]
    fn a_kill_during_a_write_leaves_the_old_file_and_no_lock() {
        let store = Scratch::with("morpion.toml", long_file());
        assert_eq!(write_without_room(&store, "").status.code(), None);
        assert_eq!(store.text("morpion.toml"), long_file());
        assert_eq!(store.record_morpion_win(&name("Bob")).unwrap().value, 2);
        assert_eq!(
            store.folder().read_dir().unwrap().count(),
            2,
            "the draft is swept"
        );
    }

    #[test]
    fn a_rewrite_respects_links_and_permissions() {
        let store = Scratch::with("family/wins.toml", "");
        let shared = store.path("family/wins.toml");
        symlink(&shared, store.path("morpion.toml")).unwrap();
        fs::set_permissions(&shared, PermissionsExt::from_mode(0o660)).unwrap();
        store.record_morpion_win(&name("Bob")).unwrap();
        assert!(store.text("family/wins.toml").contains("Bob"));
        assert_eq!(
            shared.metadata().unwrap().permissions().mode() & 0o777,
            0o660
        );

        fs::set_permissions(&shared, PermissionsExt::from_mode(0o440)).unwrap();
        assert!(store.record_morpion_win(&name("Bob")).is_err());
        assert_eq!(store.tallies(), [("Bob".into(), 1)]);
    }
}
