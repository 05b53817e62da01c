//! The words of a review, and of a mistake tried again.

use p4_core::{BoardGame, Cell, Review, ReviewedMove, Slip};

use super::Language;
use crate::{Effect, Scene, Verdict, Win};

messages! {
    review() => "Review", "Analyse de la partie";
    reviewing() => "Reviewing the game…", "Analyse en cours…";
    chart_turn() => "Turn", "Tour";
    chart_column() => "Column", "Colonne";
    chart_winning(name) => "{name} is winning", "{name} peut gagner";
    chart_draw() => "Draw", "Nul";
    chart_mistake() => "Mistake", "Erreur";
    after_turn(number, standing) => "After turn {number}, {standing}.", "Après le tour {number}, {standing}.";
    after_turns(first, last, standing) => "From turn {first} to turn {last}, {standing}.", "Du tour {first} au tour {last}, {standing}.";

    reviewed_move(turn, name, target, effect) => "Turn {turn}: {name} plays {target}{effect}.", "Tour {turn} : {name} joue {target}{effect}.";
    then(standing) => "; {standing}", " ; {standing}";
    misses_win(; n) => " and misses a win in {n} move{n:#}", " et rate une victoire en {n} coup{n:#}";
    allows_win(name; n) => " and lets {name} win in {n} move{n:#}", " et laisse {name} gagner en {n} coup{n:#}";
    drops_win() => " and lets the win slip away", " et laisse échapper la victoire";
    drops_draw() => " and lets the draw slip away", " et laisse échapper le match nul";
    drops_balance() => " and falls behind", " et perd l'équilibre";
    gives_up(; n) => ", but could have held out {n} move{n:#} longer", ", mais pouvait tenir {n} coup{n:#} de plus";
    better(targets) => "Better: {targets}.", "Il fallait jouer {targets}.";
    had_threat(name, way) => "{name:#} was threatening to complete {way}, and nothing blocks it.", "{name:#} allait compléter {way}, et rien ne l'en empêche.";
    lands_above(name, way) => "{name:#} can now play just above, and complete {way}.", "{name:#} peut alors jouer juste au-dessus, et compléter {way}.";
    could_complete(name, way) => "{name:#} could have completed {way}.", "{name:#} pouvait compléter {way}.";
    and_then() => ", then ", ", puis ";
    punished_by(name, targets, fork) => "{name:#} can now play {targets}, and make {fork}. Only one can be blocked.",
        "{name:#} peut alors jouer {targets}, et faire {fork}. On ne peut en bloquer qu'une.";
    could_fork(name, targets, fork) => "{name:#} could have played {targets}, and made {fork}. Only one can be blocked.",
        "{name:#} pouvait jouer {targets}, et faire {fork}. On ne peut en bloquer qu'une.";
    wins_by(name, targets) => "The way for {name} to win is {targets}.", "Pour gagner, {name} joue {targets}.";

    turned_here(turn) => "The game was decided at turn {turn}.", "La partie s'est jouée au tour {turn}.";
    turned_earlier(turn, best) => "Looking deeper, the trouble began at turn {turn}, where {best} was better.",
        "En regardant de plus près, la partie avait basculé au tour {turn} : il fallait jouer {best}.";
    turned_against(turn, name) => "The game was decided at turn {turn}, on a mistake by {name}.", "La partie a basculé au tour {turn}, quand {name} a fait une erreur.";
    last_chance(turn) => "The last chance to win was at turn {turn}.", "La dernière occasion de gagner était au tour {turn}.";
    lost_from_the_start(name) => "Against perfect play, the game was lost from the first turn: nothing could have saved {name}.",
        "Contre un jeu parfait, la partie était perdue dès le premier tour : rien ne pouvait sauver {name}.";
    no_turning_point() => "No one move could be shown to have lost the game.", "Aucun coup précis n'a pu être désigné comme perdant.";
    best_defence(lost, name) => "{lost} {name:#} held out as long as possible.", "{lost} {name:#} a résisté aussi longtemps que possible.";
    faultless(name) => "Well played: no mistake was found in the play of {name}.", "Bien joué : aucune erreur n'a été trouvée chez {name}.";
    no_mistake() => "Nobody let a win or a draw slip away.", "Personne n'a laissé échapper une victoire ou un match nul.";
    review_is_estimate() => "On this board, some verdicts are estimates and not proved.",
        "Sur cette grille, certains verdicts sont des estimations, pas des preuves.";

    whole_game() => "The whole game: every mistake, and the chart", "Toute la partie : les erreurs et la courbe";
    try_again() => "Try this turn again", "Réessayer ce tour";
    other_mistake(turn) => "Another mistake: turn {turn}", "Une autre erreur : tour {turn}";
    play_on(turn) => "Play on from turn {turn}", "Continuer depuis le tour {turn}";
    play_on_with(turn, command) => "To play on from turn {turn}: {command}", "Pour continuer depuis le tour {turn} : {command}";
    find_better() => "Find a better move.", "Trouvez un meilleur coup.";
    not_that(target, cause) => "Not {target}. {cause}", "Pas {target}. {cause}";
    still_misses() => "There is a win to find.", "Il y a une victoire à trouver.";
    there_is_better() => "There is better.", "Il y a mieux.";
    well_done() => "Well done, that is the best move!", "Bravo, c'est le meilleur coup !";
    good_enough() => "Well done, that works!", "Bravo, ça marche !";
}

/// A move of a review, in either game.
type Played = ReviewedMove<Cell>;

impl Language {
    /// What `played` did in `scene`, which is the position before it: the mistake, what there was
    /// to see, and the better move.
    pub fn comment(self, scene: &Scene, played: &Played) -> Vec<String> {
        let mut sentences = vec![self.summary(scene, played)];
        if !played.is_improvable() {
            return sentences;
        }
        sentences.extend(Win::of(&scene.board, played).map(|win| self.win(scene, &win)));
        let best = Some(played.best()).filter(|best| !best.is_empty());
        let better = best.map(|best| self.better(self.targets(&scene.board, best)));
        let is_shown = played.is_proved() || sentences.len() > 1;
        sentences.extend(better.map(|better| self.hedged(better, is_shown)));
        sentences
    }

    /// Why a move `tried` in `scene` is not the answer, without giving that away.
    pub fn refutation(self, scene: &Scene, tried: &Played) -> Vec<String> {
        let cause = match (Win::against(&scene.board, tried), tried.slip()) {
            (Some(win), _) => self.win(scene, &win),
            (None, Some(Slip::MissedWin)) => self.still_misses(),
            (None, _) => self.there_is_better(),
        };
        vec![self.not_that(self.targets(&scene.board, &[tried.cell()]), cause)]
    }

    /// The reward for a move `tried` that is right.
    pub fn praise(self, tried: &Played) -> String {
        if tried.is_proved() && tried.best().contains(&tried.cell()) {
            self.well_done()
        } else {
            self.good_enough()
        }
    }

    /// What the `review` says of the whole game that led to `end`: first where it turned, then each
    /// mistake but the lesson, the result and the moves.
    pub fn overview(self, end: &Scene, review: &Review<Cell>) -> Vec<String> {
        if review.moves().is_empty() {
            return vec![self.no_moves_yet()];
        }
        let mut sentences = vec![self.verdict(end, &Verdict::of(review, end.pupil()))];
        sentences.extend((!review.is_proved()).then(|| self.review_is_estimate()));
        let lesson = review.lesson_for(end.pupil());
        let others = review
            .faults(end.pupil())
            .filter(|&played| Some(played) != lesson);
        sentences.extend(others.map(|played| self.summary(end, played)));
        sentences.extend([self.result(end), self.moves_of(&end.board)]);
        sentences
    }

    /// Where the game that led to `end` was decided.
    fn verdict(self, end: &Scene, verdict: &Verdict<'_>) -> String {
        let turn = |played: &Played| played.index() + 1;
        let lost = |loser| self.lost_from_the_start(self.who(end, loser));
        let (sentence, played) = match *verdict {
            Verdict::Faultless(pupil) => return self.faultless(self.who(end, pupil)),
            Verdict::Unproved => return self.no_turning_point(),
            Verdict::HeldOut(loser) => return self.best_defence(lost(loser), self.who(end, loser)),
            Verdict::LostFromTheStart(loser) => return lost(loser),
            Verdict::Even => return self.result(end),
            Verdict::Flawless => return self.no_mistake(),
            Verdict::Turned(played) => (self.turned_here(turn(played)), played),
            Verdict::LastChance(played) => (self.last_chance(turn(played)), played),
            Verdict::OpponentErred(played) => {
                let name = self.who(end, played.player());
                (self.turned_against(turn(played), name), played)
            }
            Verdict::TurnedEarlier(played) => {
                let best = self.targets(&end.board, played.best());
                (self.turned_earlier(turn(played), best), played)
            }
        };
        self.hedged(sentence, played.is_proved())
    }

    /// What `played` did, in one sentence.
    fn summary(self, scene: &Scene, played: &Played) -> String {
        let (side, (effect, is_proved)) = (played.player(), Effect::of(&scene.board, played));
        let effect = match effect {
            Effect::MissesWin(moves) => self.misses_win(moves),
            Effect::AllowsWin(moves) => self.allows_win(self.who(scene, side.opponent()), moves),
            Effect::DropsWin => self.drops_win(),
            Effect::DropsDraw => self.drops_draw(),
            Effect::FallsBehind => self.drops_balance(),
            Effect::GivesUp(moves) => self.gives_up(moves),
            Effect::Keeps => self.then(self.standing(scene, played.leader())),
        };
        let turn = played.index() + 1;
        let target = self.targets(&scene.board, &[played.cell()]);
        let sentence = self.reviewed_move(turn, self.who(scene, side), target, effect);
        self.hedged(sentence, is_proved)
    }

    /// The `win` that the side to move in `scene` passed up or allowed.
    fn win(self, scene: &Scene, win: &Win) -> String {
        let (player, opponent) = self.sides(scene, scene.board.to_move());
        let in_turn = |moves: &[Cell]| {
            let targets = moves
                .iter()
                .map(|&cell| self.targets(&scene.board, &[cell]));
            targets.collect::<Vec<_>>().join(&self.and_then())
        };
        match win {
            Win::MissedLine(line) => self.could_complete(player, self.way(line)),
            Win::Unblocked(line) => self.had_threat(opponent, self.way(line)),
            Win::Above(line) => self.lands_above(opponent, self.way(line)),
            Win::MissedFork(moves, fork) => {
                self.could_fork(player, in_turn(moves), self.fork(fork))
            }
            Win::Fork(moves, fork) => self.punished_by(opponent, in_turn(moves), self.fork(fork)),
            Win::Moves(winner, moves) => self.wins_by(self.who(scene, *winner), in_turn(moves)),
        }
    }
}
