//! `p4 review`: a game, move by move.

use std::{io::Write, process::ExitCode};

use anyhow::ensure;
use p4_app::{Event, Reviewer, Scene, Scope, lines, shared_moves};
use p4_core::{AnyEngine, AnyGame, BoardGame, GameKind, MoveOrder, Player, Size};

use super::{Run, json, print_json};
use crate::{
    args::{AnySize, Misuse, Review},
    line,
    spinner::Spinner,
};

/// Reviews the game, on the full screen or else in print.
pub fn run(flags: &Review, run: &Run) -> anyhow::Result<ExitCode> {
    let (lang, scene) = (run.lang, Scene::anonymous(game(flags, run)?));
    if run.flags.tui && !flags.json {
        return run.open(Scope::OneGame, Event::ReviewOf(Box::new(scene)));
    }
    let review = run.found(
        AnyEngine::default().review(&scene.board, Spinner::showing(run.look, &lang.reviewing())),
    )?;
    match (flags.json, flags.game) {
        (true, GameKind::ConnectFour) => print_json(&json::Review::of_columns(&review))?,
        (true, GameKind::Morpion) => print_json(&json::Review::of_cells(&review))?,
        (false, _) => {
            let reviewer = Reviewer::new(scene, review);
            let (page, board) = (reviewer.page(lang), reviewer.shown().board);
            let onward =
                (board.ply() > 0).then(|| lang.play_on_with(board.ply() + 1, play_on(&board)));
            let lesson = lines(page.caption.clone()) + &line::body(run.look, &page.body, lang);
            write!(
                anstream::stdout(),
                "{lesson}\n{}{}",
                line::details(run.look, &page, lang),
                lines(onward)
            )?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// The game that the arguments give, with its moves in the order that they were played.
fn game(flags: &Review, run: &Run) -> anyhow::Result<AnyGame> {
    let (lang, moves) = (run.lang, flags.moves.join(" "));
    let (board, side) = match (flags.game, flags.size) {
        (GameKind::ConnectFour, Some(AnySize::Side(_))) => {
            return Err(Misuse(lang.bad_size()).into());
        }
        (GameKind::Morpion, Some(AnySize::Board(_))) => return Err(Misuse(lang.bad_side()).into()),
        (_, Some(AnySize::Board(board))) => (Some(board), None),
        (_, Some(AnySize::Side(side))) => (None, Some(side)),
        (_, None) => (None, None),
    };
    if flags.game == GameKind::Morpion {
        return Ok(run.morpion_game(&moves, side, flags.align)?.into());
    }
    ensure!(flags.align.is_none(), Misuse(lang.needs_morpion("--align")));
    let reading = run.position(&moves, board)?;
    ensure!(reading.order == MoveOrder::Given, lang.review_needs_moves());
    Ok(reading.game.into())
}

/// The command that gives the side to move in `game` to the player, against level 7.
fn play_on(game: &AnyGame) -> String {
    let first = if game.to_move() == Player::Second {
        " --first computer"
    } else {
        ""
    };
    let moves = shared_moves(game);
    match game {
        AnyGame::ConnectFour(game) if game.size() == Size::default() => {
            format!("p4 play --level 7 --from {moves}{first}")
        }
        AnyGame::ConnectFour(game) => format!(
            "p4 play --level 7 --from {moves}{first} --size {}",
            game.size()
        ),
        AnyGame::Morpion(_) => format!(
            "p4 morpion --level 7 --from \"{moves}\"{first} --size {} --align {}",
            game.width(),
            game.line()
        ),
    }
}
