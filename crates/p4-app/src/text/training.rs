//! The words of training: cards, the puzzle rating and the guided game.

use p4_core::{
    Focus,
    training::{Card, Goal, Theme},
};

use super::Language;
use crate::{Training, coach::Sight};

messages! {
    train() => "Train: the next card for you", "M'entraîner : le prochain problème pour moi";
    theme_win() => "Win", "Gagner";
    theme_defend() => "Defend", "Défendre";
    theme_quiet() => "Quiet move", "Coup tranquille";
    theme_opening() => "Opening", "Ouverture";
    titled_card(theme, difficulty) => "{theme}, difficulty {difficulty}", "{theme}, difficulté {difficulty}";
    goal_start_win(; n) => "Find the first move of a win in {n} move{n:#}.", "Trouvez le premier coup d'une victoire en {n} coup{n:#}.";
    goal_survive() => "Danger! Most moves lose quickly. Find one that does not.", "Danger ! Presque tous les coups perdent vite. Trouvez celui qui tient.";
    goal_keep_win() => "You can force a win. Find a move that keeps it.", "Vous pouvez forcer la victoire. Trouvez un coup qui la garde.";
    goal_hold_draw() => "Find a move that keeps the draw.", "Trouvez un coup qui garde le match nul.";
    it_blocks_line() => "It blocks a line that was one move from complete.", "Ce coup bloque un alignement presque complet.";
    it_stops_fork() => "It stops a double threat.", "Ce coup empêche une double menace.";
    simplest_is(target) => "The simplest was {target}.", "Le plus simple était de jouer en {target}.";
    seen_before() => "You have met this position before, perhaps in a mirror.", "Vous avez déjà rencontré cette position, peut-être en miroir.";
    remembered() => "This time you found it at the first try.", "Cette fois, vous avez trouvé du premier coup.";
    solved_so_far(; n) => "{n} puzzle{n:#} solved at the first try so far.", "Déjà {n} problème{n:#} résolu{n:#} du premier coup.";
    rating_rises(rating) => "Your puzzle rating rises to {rating}.", "Votre niveau en problèmes monte à {rating}.";
    rating_is(rating) => "Your puzzle rating is {rating}, out of 100.", "Votre niveau en problèmes est de {rating}, sur 100.";
    theme_rate(theme, solved, all) => "{theme}: {solved} of {all}.", "{theme} : {solved} sur {all}.";
    cards_due(; n) => "{n} puzzle{n:#} to see again.", "{n} problème{n:#} à revoir.";
    rating_over_time() => "Puzzle rating over time", "Niveau en problèmes";
    no_such_theme() => "Morpion has only the themes win and defend.", "Le Morpion n'a que les thèmes win et defend.";

    guided_game() => "Guided game: learn to beat perfect play", "Partie guidée : apprendre à battre le jeu parfait";
    guided_rules() => "You start, so you can win. A move that gives up the win is stopped, explained and taken back.",
        "Vous commencez, donc vous pouvez gagner. Un coup qui lâche la victoire sera arrêté, expliqué et repris.";
    stopped(target) => "Stop: {target} gives up the win. It is taken back, and will return in your training.",
        "Stop : en {target}, la victoire s'échappe. Le coup est repris, et reviendra dans votre entraînement.";
    helped_no_summit() => "With a hint or an undo, this game cannot be the summit.", "Avec un indice ou un coup annulé, cette partie ne sera pas le sommet.";
    summit() => "The summit! You beat perfect play, with no stop and no hint.", "Le sommet ! Vous avez battu le jeu parfait, sans arrêt ni indice.";
    summit_reached(date) => "The summit: you beat perfect play with no stop and no hint, on {date}.", "Le sommet : vous avez battu le jeu parfait sans arrêt ni indice, le {date}.";
}

impl Language {
    /// The name of a theme.
    fn theme(self, theme: Theme) -> String {
        match theme {
            Theme::Win => self.theme_win(),
            Theme::Defend => self.theme_defend(),
            Theme::Quiet => self.theme_quiet(),
            Theme::Opening => self.theme_opening(),
        }
    }

    /// The theme and the difficulty of `card`.
    pub(crate) fn card_title(self, card: &Card) -> String {
        self.titled_card(self.theme(card.theme()), card.difficulty())
    }

    /// What `card` asks for.
    pub(crate) fn card_goal(self, card: &Card) -> String {
        match card.goal() {
            Goal::WinIn { moves: 1 } => self.puzzle_goal(1),
            Goal::WinIn { moves } => self.goal_start_win(moves),
            Goal::Survive => self.goal_survive(),
            Goal::KeepWin => self.goal_keep_win(),
            Goal::HoldDraw => self.goal_hold_draw(),
        }
    }

    /// What the answer to a card does, if its `sight` tells.
    pub(crate) fn deed(self, sight: &Sight) -> Option<String> {
        match sight {
            Sight::Shapes(made, stopped) => Some(self.shapes(made.as_ref(), stopped.as_ref())),
            Sight::Threats(Focus::Blocks(_)) => Some(self.it_blocks_line()),
            Sight::Threats(Focus::StopsFork { .. }) => Some(self.it_stops_fork()),
            Sight::Threats(_) => None,
        }
    }

    /// How `training` stands. It leads with what was solved, and never tells of a rating of 0.
    pub fn training(self, training: &Training) -> Vec<String> {
        let (solved, mut sentences) = (training.tally(None).solved as usize, Vec::new());
        if solved > 0 {
            let tried = training
                .themes
                .iter()
                .filter(|(_, tally)| tally.solved + tally.failed > 0);
            let rates = tried.map(|(theme, tally)| {
                self.theme_rate(
                    self.theme(*theme),
                    tally.solved,
                    tally.solved + tally.failed,
                )
            });
            sentences.extend([
                self.solved_so_far(solved),
                rates.collect::<Vec<_>>().join(" "),
            ]);
            sentences
                .extend((training.rating().get() > 0).then(|| self.rating_is(training.rating())));
        }
        sentences.extend((training.due > 0).then(|| self.cards_due(training.due)));
        sentences
    }
}
