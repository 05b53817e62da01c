//! A move set against the best, the debrief of a game, and what is said of a draw.

use p4_core::{
    BoardGame, Cell, Change, Comparison, Debrief, Draw, Engine, Flaw, Focus, Game, Judgement,
    Level, Outcome, PlanStart, Player, Size, Slip, morpion,
};

use crate::common::{after, game};
use crate::{naive, plans::assert_plan, played_out, review, sized};

/// `column` set against the best move after `moves`.
fn why_not(moves: &str, column: usize) -> Comparison {
    Engine::new()
        .why_not(&game(moves), column, |_| false)
        .unwrap()
        .unwrap()
}

/// The debrief of `game` without its first `plies`.
fn debrief(game: &Game, plies: usize) -> Debrief {
    let mut engine = Engine::new();
    let review = engine.review(game, |_| false).unwrap().since(plies);
    engine.debrief(game, &review, |_| false).unwrap()
}

#[test]
fn each_mistake_gets_the_shorter_of_its_two_plans_and_a_move_that_mends_it() {
    for (size, seed) in [("7x6", 0), ("7x6", 1), ("7x6", 2), ("5x5", 0), ("6x4", 1)] {
        let start = Game::with_size(size.parse::<Size>().unwrap(), seed);
        let (game, mut engine) = (played_out(start, [Level::Careful; 2]), Engine::new());
        let review = engine.review(&game, |_| false).unwrap();
        let debrief = engine.debrief(&game, &review, |_| false).unwrap();
        let mistakes: Vec<_> = review
            .moves()
            .iter()
            .filter(|played| played.is_mistake())
            .collect();
        assert!(!mistakes.is_empty());
        for played in mistakes {
            let comparison = debrief.at(played.index()).unwrap();
            let [before, later] = [0, 1].map(|plies| game.rewound(played.index() + plies));
            let (start, plan) = comparison.plan.as_ref().unwrap();
            let (from, other, winner) = match start {
                PlanStart::Before => (&before, &later, played.player()),
                PlanStart::After => (&later, &before, played.player().opponent()),
            };
            assert_eq!(plan.winner(), winner);
            assert_plan(&mut engine, from, plan);
            let other = engine.plan(other, |_| false).unwrap();
            assert!(other.is_none_or(|other| other.line().len() >= plan.line().len()));
            let mended = engine.solve_outcome(&after(&before, comparison.better.column), |_| false);
            assert_eq!(mended.unwrap().reversed(), played.before().outcome());
        }
    }
}

#[test]
fn a_named_column_is_judged_against_the_best() {
    for (moves, column, judgement) in [
        ("", 3, Judgement::Best),
        ("", 0, Judgement::OpeningError),
        ("445", 4, Judgement::Slip(Slip::AllowedLoss)),
        ("41415747", 2, Judgement::PassedWin),
        ("436333664665355525", 1, Judgement::Mistake),
        ("4455", 3, Judgement::Slip(Slip::MissedWin)),
        ("4", 0, Judgement::LosesSooner),
        ("41", 2, Judgement::WinsLater),
    ] {
        let comparison = why_not(moves, column);
        assert_eq!(comparison.judgement, judgement, "{moves} {column}");
        assert_eq!(
            comparison.better.column == column,
            judgement == Judgement::Best
        );
    }
}

#[test]
fn a_column_that_cannot_be_played_has_no_comparison() {
    for (moves, column) in [("111111", 0), ("", 7), ("1212121", 3)] {
        assert_eq!(
            Engine::new().why_not(&game(moves), column, |_| false),
            Ok(None)
        );
    }
}

#[test]
fn an_estimate_is_never_given_as_a_mistake() {
    let comparison = Engine::new()
        .why_not(&sized("9x9", "55"), 0, |_| false)
        .unwrap()
        .unwrap();
    assert_eq!(
        (comparison.judgement, comparison.plan),
        (Judgement::Unproved, None)
    );
}

#[test]
fn the_better_move_is_tied_to_the_plan() {
    assert_eq!(why_not("445", 4).change, Some(Change::BreaksFour));
    assert_eq!(why_not("4455", 3).change, Some(Change::BuildsFour));
    let opened = Change::KeepsClosed(Cell::new(1, 2));
    assert_eq!(why_not("436333664665355525", 1).change, Some(opened));
}

#[test]
fn a_review_opens_on_the_last_slip_else_on_the_plainest_mistake() {
    let opening = |game: &Game, plies, pupil| {
        let debrief = debrief(game, plies);
        debrief
            .opens_on(pupil)
            .map(|comparison| comparison.played.index())
    };
    assert_eq!(opening(&game("4455326"), 0, None), Some(3));
    assert_eq!(opening(&game("4455326"), 4, None), None);

    let close = game("4363336646653555252235117617777711122244");
    let debrief = debrief(&close, 0);
    let opens_on = debrief.opens_on(Some(Player::First)).unwrap();
    assert_eq!(
        (opens_on.played.index(), opens_on.judgement),
        (18, Judgement::Mistake)
    );
}

#[test]
fn a_win_on_the_spot_that_was_passed_up_is_pointed_out_and_is_no_slip() {
    let game = game("41415747326");
    let debrief = debrief(&game, 8);
    let passed = debrief.opens_on(Some(Player::First)).unwrap();
    assert_eq!((passed.played.index(), passed.played.slip()), (8, None));
    assert_eq!(
        (passed.judgement, passed.better),
        (Judgement::PassedWin, Cell::new(3, 3))
    );
}

#[test]
fn a_double_threat_a_block_and_a_win_are_well_played_in_both_games() {
    let fork = game("4455326");
    let verdicts = review(&fork);
    let praise = |pupil| {
        verdicts
            .well_played(&fork, pupil)
            .map(|(played, focus)| (played.index(), focus))
    };
    assert!(matches!(praise(Player::First), Some((4, Focus::Forks(_)))));
    assert!(matches!(
        praise(Player::Second),
        Some((5, Focus::Blocks(_)))
    ));
    assert_eq!(verdicts.since(6).well_played(&fork, Player::Second), None);

    let mut row = morpion::Game::new(0);
    row.play_moves("a1 a2 b1 c3 c1").unwrap();
    let verdicts = morpion::Engine::new().review(&row, |_| false).unwrap();
    assert!(matches!(
        verdicts.well_played(&row, Player::First),
        Some((_, Focus::Wins(_)))
    ));
}

#[test]
fn a_hint_says_when_its_move_is_the_only_one() {
    let only_move = |moves| {
        Engine::new()
            .hint(&game(moves), |_| false)
            .unwrap()
            .only_move()
    };
    assert_eq!(only_move(""), Some(Outcome::Win));
    assert_eq!(only_move("343"), Some(Outcome::Draw));
    assert_eq!([only_move("4455"), only_move("4")], [None, None]);
}

#[test]
fn a_draw_is_described_by_flaws_that_are_on_the_board() {
    let (mut engine, mut kinds) = (Engine::new(), [0; 5]);
    for seed in 0..40 {
        let mut game = played_out(
            Game::with_size("5x4".parse().unwrap(), seed),
            [Level::Careful, Level::Strong],
        );
        while game.undo().is_some() {
            let explanation = engine.explain(&game, |_| false).unwrap();
            assert_eq!(explanation.draw().is_some(), explanation.winner().is_none());
            match explanation.draw() {
                None => {}
                Some(Draw::Unexplained) => kinds[0] += 1,
                Some(Draw::NoFourLeft) => {
                    kinds[1] += 1;
                    assert_eq!(game.threats().count(), 0);
                }
                Some(Draw::IdleThreats(idle)) => {
                    assert!(
                        game.threats()
                            .all(|threat| idle.iter().any(|(other, _)| other.cell == threat.cell))
                    );
                    for (threat, flaw) in idle {
                        assert!(naive::is_real(&game, threat, None));
                        let Cell { column, row } = threat.cell;
                        let (kind, holds) = match *flaw {
                            Flaw::Blockable => (2, game.landing(column) == Ok(threat.cell)),
                            Flaw::Above(cell) => (3, cell.column == column && cell.row < row),
                            Flaw::WrongRow => {
                                (4, (row % 2 == 0) != (threat.player == Player::First))
                            }
                        };
                        kinds[kind] += 1;
                        assert!(holds, "{} {threat:?} {flaw:?}", game.notation());
                    }
                }
            }
        }
    }
    assert!(!kinds.contains(&0), "{kinds:?}");
}
