//! The JSON of `p4 analyze`, `p4 review`, `p4 puzzle` and `p4 repertoire`.
//! `docs/repertoire.md` defines the rules of their plans and sheets.

use p4_app::Debrief;
use p4_core::{
    BoardGame, Cell, Game, GameKind, Hint,
    coach::{Plan, ReviewedMove, Rules},
    course::Entry,
    training::Card,
};
use serde_json::{Value, json};

use super::{array, number};

/// One position, solved, with its exact `hint` and its `plan`. A finished game has neither.
pub fn analysis(game: &Game, hint: Option<&Hint>, plan: Option<&Plan>) -> Value {
    let results = (1_usize..).zip(hint.map_or(&[][..], Hint::columns));
    let playable = results.filter_map(|(column, &result)| Some((column, result?.score()?)));
    json!({
        "size": size(game),
        "moves": game.notation(),
        "to_move": number(game.to_move()),
        // What each column that can be played leads to, for the player who would play it.
        "columns": array(playable, |(column, score)| json!({
            "column": column,
            "result": score.outcome(),
            // To the end of the game, this one included; `null` for a draw.
            "plies": score.plies(),
            // As in `p4 solve`.
            "score": score.points(game),
        })),
        "best": targets(GameKind::ConnectFour, hint.map_or(&[], Hint::best)),
        // Best play by both sides, to the end of the game.
        "line": targets(GameKind::ConnectFour, hint.map_or(&[], Hint::line)),
        // The empty cells that would complete a line.
        "threats": array(game.threats(), |threat| json!({
            "player": number(threat.player),
            "column": threat.cell.column + 1,
            "row": threat.cell.row + 1,
        })),
        // `null` for a draw or a finished game.
        "plan": plan.map(self::plan),
    })
}

/// A game, move by move.
pub fn review(debrief: &Debrief) -> Value {
    let (review, game) = (&debrief.review, &debrief.end.game);
    json!({
        "size": size(game),
        "moves": array(review.moves(), |played| verdict(played, game.kind())),
        // The loser's last move that turned a win or a draw into a loss.
        "turning_point": review.turning_point().map(ply),
        // The loser's last slip, else the turning point.
        "lesson": review.lesson().map(ply),
        // The move that the review shows first.
        "opens_on": debrief.opens_on().map(ply),
    })
}

/// The verdict on one move, for its player.
fn verdict(played: &ReviewedMove, kind: GameKind) -> Value {
    let mut verdict = json!({ "ply": ply(played), "column": played.column() + 1 });
    if kind == GameKind::Morpion {
        verdict["row"] = json!(played.cell().row + 1);
    }
    verdict["before"] = json!(played.before().outcome());
    verdict["after"] = json!(played.after().outcome());
    verdict["best"] = targets(kind, played.best());
    // `false` when `before` or `after` is an estimate.
    verdict["proved"] = json!(played.is_proved());
    verdict["slip"] = json!(played.slip());
    // For a mistake at Connect Four: the plan that it gave up, which starts before it, or the one
    // that punishes it, which starts after.
    let at_stake = played.plan().filter(|_| played.is_mistake());
    verdict["plan"] = json!(at_stake.map(plan));
    if let Some(plan) = at_stake {
        let is_given_up = plan.winner() == played.player();
        verdict["plan"]["from"] = json!(if is_given_up { "before" } else { "after" });
    }
    verdict
}

/// One puzzle.
pub fn puzzle(card: &Card) -> Value {
    let game = card.game();
    json!({
        "game": game.kind(),
        "size": size(game),
        "moves": game.notation(),
        "theme": card.theme(),
        "difficulty": card.difficulty().get(),
        // Every first move that is accepted.
        "solutions": targets(game.kind(), card.solutions()),
    })
}

/// The first player's whole win, in the order of the course. Each entry has a position, and either
/// a move to remember or a sheet to play by from there on.
pub fn repertoire(entries: &[Entry]) -> Value {
    let entry = |entry: &Entry| match (entry.position.notation(), entry.column) {
        (moves, Some(column)) => json!({ "moves": moves, "column": column + 1 }),
        (moves, None) => json!({ "moves": moves, "rules": rules(&entry.rules) }),
    };
    json!({ "entries": array(entries, entry) })
}

/// A line that keeps the win, then rules that win with no search.
fn plan(plan: &Plan) -> Value {
    json!({
        "winner": number(plan.winner()),
        "line": array(plan.line(), |column| json!(column + 1)),
        // Where the wins come.
        "cells": array(plan.cells(), place),
        "rules": rules(plan.rules()),
    })
}

/// The cells that the rules of a plan name.
fn rules(rules: &Rules) -> Value {
    json!({
        "take": array(rules.take(), place),
        "pairs": array(rules.pairs(), |pair| array(pair, place)),
        "leave": array(rules.leave(), place),
    })
}

/// The moves that end up on `cells`: columns in Connect Four, and cells in Morpion.
fn targets(kind: GameKind, cells: &[Cell]) -> Value {
    match kind {
        GameKind::ConnectFour => array(cells, |cell| json!(cell.column + 1)),
        GameKind::Morpion => array(cells, place),
    }
}

/// The column and the row of `cell`.
fn place(cell: &Cell) -> Value {
    json!({ "column": cell.column + 1, "row": cell.row + 1 })
}

/// The number of a move in its game.
fn ply(played: &ReviewedMove) -> usize {
    played.index() + 1
}

/// The size of `game`, such as `7x6` or `15x15`.
fn size(game: &impl BoardGame) -> String {
    format!("{}x{}", game.width(), game.height())
}
