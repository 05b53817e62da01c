//! The words of training: cards, the puzzle rating and the guided game.

use p4_core::{
    GameKind,
    training::{Goal, Tally, Theme},
};

use super::{Count, Language};
use crate::Training;

messages! {
    train() => "Train: the next puzzle for you", "M'entraîner : le prochain problème pour moi";
    titled_card(theme, difficulty) => "{theme}, difficulty {difficulty}", "{theme}, difficulté {difficulty}";
    goal_hold_out() => "This game is lost against perfect play. Find the move that holds out longest.", "Cette partie est perdue contre un jeu parfait. Trouvez le coup qui résiste le plus longtemps.";
    not_that(target) => "Not {target}.", "Pas en {target}.";
    too_slow(; n) => "It wins, but it takes {n} move{n:#}.", "Ce coup gagne, mais il faut {n} coup{n:#}.";
    only_draws() => "It only draws.", "Ce coup ne mène qu'au match nul.";
    it_loses() => "It loses.", "Ce coup perd.";
    try_another() => "Try another move.", "Essayez un autre coup.";
    well_done() => "Well done!", "Bravo !";
    won_in(; n) => "You won in {n} move{n:#}.", "Vous avez gagné en {n} coup{n:#}.";
    seen_before() => "You have met this position before.", "Vous avez déjà rencontré cette position.";
    seen_mirrored() => "You have met this position before, with left and right swapped.", "Vous avez déjà rencontré cette position, avec la gauche et la droite échangées.";
    remembered() => "This time you found it at the first try.", "Cette fois, vous avez trouvé du premier coup.";
    ask_puzzle() => "What would you like to work on?", "Que voulez-vous travailler ?";
    win_in(; n) => "Win in {n} move{n:#}", "Gagner en {n} coup{n:#}";
    composing() => "Looking for a puzzle…", "Recherche d'un problème…";
    position_is(moves) => "Position: {moves}", "Position : {moves}";
    next_puzzle() => "Another puzzle", "Un autre problème";
    longer_puzzle() => "A longer puzzle", "Un problème plus long";
    simplest_is(target) => "The simplest was {target}.", "Le plus simple était de jouer en {target}.";
    solved_so_far(; n) => "{n} puzzle{n:#} solved at the first try so far.", "Déjà {n} problème{n:#} résolu{n:#} du premier coup.";
    rating_rises(rating) => "Your puzzle rating rises to {rating}.", "Votre niveau en problèmes monte à {rating}.";
    rating_is(rating) => "Your puzzle rating is {rating}, out of 100.", "Votre niveau en problèmes est de {rating}, sur 100.";
    theme_rate(theme, solved, all) => "{theme}: {solved} of {all}.", "{theme} : {solved} sur {all}.";
    cards_due(; n) => "{n} puzzle{n:#} to see again.", "{n} problème{n:#} à revoir.";
    rating_over_time() => "Puzzle rating over time", "Niveau en problèmes";
    no_such_theme() => "Tic-tac-toe has only the themes win and defend.", "Le Morpion n'a que les thèmes win et defend.";

    guided_game() => "Guided game: learn to beat perfect play", "Partie guidée : apprendre à battre le jeu parfait";
    stopped(target) => "Stop: {target} gives up the win. It is taken back, and will return in your training.",
        "Stop : en {target}, la victoire s'échappe. Le coup est repris, et reviendra dans votre entraînement.";
    beat_perfect_play() => "Well done! You beat perfect play, with no help at all.", "Bravo ! Vous avez battu le jeu parfait, sans aucune aide.";
    beat_perfect_play_on(date) => "You beat perfect play with no help, on {date}.", "Vous avez battu le jeu parfait sans aide, le {date}.";
}

wordings! {
    /// What a card with this `goal` asks for.
    goal(lang, goal: Goal) => match goal {
        Goal::WinIn { moves } => "Win in {n} move{n:#}.", "Gagnez en {n} coup{n:#}.", n = Count(moves, lang);
        Goal::Survive => "Careful: some moves lose quickly here. Find one that does not.",
            "Attention : ici, certains coups perdent vite. Trouvez-en un qui tient.";
        Goal::KeepWin => "You can force a win. Find a move that keeps it.", "Vous pouvez forcer la victoire. Trouvez un coup qui la garde.";
        Goal::HoldDraw => "You can still draw. Find a move that does not lose.",
            "Vous pouvez encore faire match nul. Trouvez un coup qui ne perd pas.";
        Goal::Given => "Find a better move.", "Trouvez un meilleur coup.";
    }

    /// The name of a theme.
    theme(lang, theme: Theme) => match theme {
        Theme::Win => "Win", "Gagner";
        Theme::Defend => "Defend", "Défendre";
        Theme::Quiet => "Think ahead", "Voir loin";
        Theme::Opening => "Opening", "Ouverture";
    }
}

impl Language {
    /// How `training` stands. It leads with what was solved, and never tells of a rating of 0.
    pub fn training(self, training: &Training) -> Vec<String> {
        let rate = |&theme: &Theme| {
            let Tally { solved, failed } = training.tally(Some(theme));
            let tries = solved + failed;
            (tries > 0).then(|| self.theme_rate(self.theme(theme), solved, tries))
        };
        let (solved, rating) = (training.tally(None).solved as usize, training.rating());
        let mut sentences = Vec::new();
        if solved > 0 {
            let rates = Theme::of(GameKind::ConnectFour).iter().filter_map(rate);
            sentences.push(self.solved_so_far(solved));
            sentences.extend(rates.reduce(|all, next| all + " " + &next));
            sentences.extend((rating.get() > 0).then(|| self.rating_is(rating)));
        }
        sentences.extend((training.due > 0).then(|| self.cards_due(training.due)));
        sentences
    }
}
