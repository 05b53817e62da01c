//! The words of a review, and of a mistake tried again.

use p4_core::{BoardGame, Cell, Change, Focus, Outcome, PlanStart, ReviewedMove};

use super::Language;
use crate::{
    Comment, Lessons, Scene,
    coach::{Audience, Cause, Effect, Sight, Verdict, Win},
};

messages! {
    review() => "Review", "Analyse de la partie";
    reviewing() => "Reviewing the game…", "Analyse en cours…";
    chart_turn() => "Turn", "Tour";
    chart_column() => "Column", "Colonne";
    chart_winning(name) => "{name} is winning", "{name} peut gagner";
    chart_draw() => "Draw", "Nul";
    chart_undecided() => "Undecided", "Indécis";
    chart_mistake() => "Mistake", "Erreur";
    after_turn(number, standing) => "After turn {number}, {standing}.", "Après le tour {number}, {standing}.";
    after_turns(first, last, standing) => "From turn {first} to turn {last}, {standing}.", "Du tour {first} au tour {last}, {standing}.";

    reviewed_move(turn, name, target, effect) => "Turn {turn}: {name} plays {target}{effect}.", "Tour {turn} : {name} joue en {target}{effect}.";
    then(standing) => "; {standing}", " ; {standing}";
    misses_win(; n) => " and misses a win in {n} move{n:#}", " et rate une victoire en {n} coup{n:#}";
    allows_win(name; n) => " and lets {name} win in {n} move{n:#}", " et laisse {name} gagner en {n} coup{n:#}";
    passes_win() => " and passes up a win on the spot", " alors qu'un coup gagnait tout de suite";
    drops_win() => " and lets the win slip away", " et laisse échapper la victoire";
    drops_draw() => " and lets the draw slip away", " et laisse échapper le match nul";
    drops_balance() => " and falls behind", " et perd l'équilibre";
    gives_up(; n) => ", but could have held out {n} move{n:#} longer", ", mais pouvait tenir {n} coup{n:#} de plus";
    better(targets) => "Better: {targets}.", "Il fallait jouer en {targets}.";
    better_because(targets, change) => "Better: {targets}, which {change}.", "Il fallait jouer en {targets}, pour {change}.";
    builds_four() => "adds a disc to the marked line", "ajouter un jeton à l'alignement marqué";
    breaks_four() => "takes a cell of that line", "prendre une case de cet alignement";
    keeps_closed(cell) => "keeps {cell} out of reach", "ne pas ouvrir la case en {cell}";
    takes_first() => "takes the cell where that plan starts", "prendre la case où commence ce plan";
    keeps_the_win() => "keeps the win", "garder la victoire";
    keeps_the_draw() => "keeps the draw", "garder le match nul";
    opening_error() => "That is an opening error, whose proof is long.", "C'est une erreur d'ouverture, dont la preuve est longue.";
    had_threat(name, way) => "{name:#} was threatening to complete {way}: it had to be blocked.", "{name:#} menaçait de compléter {way} : il fallait bloquer.";
    lands_above(name, way) => "{name:#} can now play just above, and complete {way}.", "{name:#} peut alors jouer juste au-dessus, et compléter {way}.";
    could_complete(name, way) => "{name:#} could have completed {way}.", "{name:#} pouvait compléter {way}.";
    and_then(target) => ", then {target}", ", puis en {target}";
    and_again(target) => ", then {target} again", ", puis de nouveau en {target}";
    punished_by(name, targets, fork) => "{name:#} can now play {targets}, and make {fork}. Only one can be blocked.",
        "{name:#} peut alors jouer en {targets}, et faire {fork}. On ne peut en bloquer qu'une.";
    could_fork(name, targets, fork) => "{name:#} could have played {targets}, and made {fork}. Only one can be blocked.",
        "{name:#} pouvait jouer en {targets}, et faire {fork}. On ne peut en bloquer qu'une.";
    wins_by(name, targets) => "The way for {name} to win is {targets}.", "Pour gagner, {name} joue en {targets}.";
    wins_with(name, targets, shape) => "{name:#} wins by playing {targets}, which makes {shape}.", "{name:#} gagne en jouant en {targets}, ce qui fait {shape}.";
    could_win_with(name, targets, shape) => "{name:#} could have played {targets}, and won with {shape}.", "{name:#} pouvait jouer en {targets}, et gagner avec {shape}.";
    made_fork(name, fork) => "{name:#} makes {fork}. Only one can be blocked.", "{name:#} fait {fork}. On ne peut en bloquer qu'une.";
    well_played(turn, name, feat) => "Well played at turn {turn}: {name} {feat}.", "Bien joué au tour {turn} : {name} {feat}.";
    feat_fork() => "made two threats at once", "a fait deux menaces à la fois";
    feat_win() => "saw the winning move", "a vu le coup gagnant";
    feat_block() => "saw the threat and blocked it", "a vu la menace et l'a bloquée";
    feat_foresight() => "saw two threats coming, and stopped them", "a vu venir deux menaces, et les a empêchées";
    nothing_missed(name) => "Well played: {name} missed nothing that there was to see.", "Bien joué : {name} n'a rien raté de ce qu'il y avait à voir.";
    one_thing_to_see() => "One thing to take away: before each move, look at both sides' lines.", "À retenir : avant chaque coup, regarder les alignements des deux camps.";

    turned_here(turn) => "The game was decided at turn {turn}.", "La partie s'est jouée au tour {turn}.";
    turned_earlier(turn) => "Looking deeper, the trouble began at turn {turn}.", "En regardant de plus près, la partie avait basculé au tour {turn}.";
    turned_against(turn, name) => "The game was decided at turn {turn}, on a mistake by {name}.", "La partie a basculé au tour {turn}, quand {name} a fait une erreur.";
    last_chance(turn) => "The last chance to win was at turn {turn}.", "La dernière occasion de gagner était au tour {turn}.";
    lost_from_the_start(name) => "Against perfect play, {name} was in a lost position from their first move.",
        "Contre un jeu parfait, {name} était en position perdante dès son premier coup.";
    no_turning_point() => "No one move could be shown to have lost the game.", "Aucun coup précis n'a pu être désigné comme perdant.";
    best_defence(lost, name) => "{lost} {name:#} held out as long as possible.", "{lost} {name:#} a résisté aussi longtemps que possible.";
    faultless(name) => "Well played: no mistake was found in the play of {name}.", "Bien joué : aucune erreur n'a été trouvée chez {name}.";
    no_mistake() => "Nobody let a win or a draw slip away.", "Personne n'a laissé échapper une victoire ou un match nul.";
    review_is_estimate() => "On this board, some verdicts are estimates and not proved.",
        "Sur cette grille, certains verdicts sont des estimations, pas des preuves.";

    whole_game() => "The whole game: every mistake, and the chart", "Toute la partie : les erreurs et la courbe";
    try_again() => "Try this turn again", "Réessayer ce tour";
    can_you_find() => "There was a better move. Can you find it?", "Il y avait mieux. Saurez-vous trouver ?";
    show_answer() => "Show the answer", "Voir la réponse";
    other_mistake(turn) => "Another mistake: turn {turn}", "Une autre erreur : tour {turn}";
    play_on(turn) => "Play on from turn {turn}", "Continuer depuis le tour {turn}";
    play_on_with(turn, command) => "To play on from turn {turn}: {command}", "Pour continuer depuis le tour {turn} : {command}";
    find_better() => "Find a better move.", "Trouvez un meilleur coup.";
    not_that(target, cause) => "Not {target}. {cause}", "Pas en {target}. {cause}";
    still_misses() => "There is a win to find.", "Il y a une victoire à trouver.";
    only_draws() => "It only draws.", "Ce coup ne mène qu'au match nul.";
    it_loses() => "It loses.", "Ce coup perd.";
    there_is_better() => "There is better.", "Il y a mieux.";
    well_done() => "Well done, that is the best move!", "Bravo, c'est le meilleur coup !";
    good_enough() => "Well done, that works!", "Bravo, ça marche !";
}

/// A move of a review, in either game.
type Played = ReviewedMove<Cell>;

impl Language {
    /// The move `played` in `scene` as a question, with no word of what was wrong with it.
    pub(crate) fn question(self, scene: &Scene, played: &Played) -> Vec<String> {
        vec![
            self.moved(scene, played, String::new()),
            self.can_you_find(),
        ]
    }

    /// A move in `scene` that the review has nothing against. A beginner is spared who is winning.
    pub(crate) fn plain_move(
        self,
        scene: &Scene,
        played: &Played,
        audience: Audience,
    ) -> Vec<String> {
        let mut sentences = vec![match audience {
            Audience::Beginner => self.moved(scene, played, String::new()),
            _ => self.summary(
                scene,
                played,
                (Effect::Keeps, played.after().score().is_some()),
            ),
        }];
        sentences.extend(match Sight::of(&scene.board, played.cell()) {
            Some(Sight::Shapes(made, stopped)) => {
                Some(self.shapes(made.as_ref(), stopped.as_ref()))
            }
            Some(Sight::Threats(Focus::Forks(fork))) => {
                Some(self.made_fork(self.who(scene, played.player()), self.fork(&fork)))
            }
            _ => None,
        });
        sentences
    }

    /// The mistake of `comment` in `scene`, which is the position before it, and its reasons.
    pub(crate) fn comment(self, scene: &Scene, comment: &Comment) -> Vec<String> {
        let summary = self.summary(
            scene,
            &comment.played,
            Effect::of(&scene.board, &comment.played),
        );
        [vec![summary], self.reasons(scene, comment)].concat()
    }

    /// What there was to see against the move of `comment`, and the better move.
    pub(crate) fn reasons(self, scene: &Scene, comment: &Comment) -> Vec<String> {
        let (cause, comparison) = (comment.cause(&scene.board), comment.comparison.as_ref());
        let better = Vec::from_iter(self.better_move(scene, comment, &cause));
        let draw =
            comparison.and_then(|comparison| Some(self.draw(scene, comparison.draw.as_ref()?)));
        match &cause {
            Cause::Win(win) => {
                let shapes = match comment.sight(&scene.board) {
                    Some(Sight::Shapes(made, stopped))
                        if !win.was_missed(comment.played.player()) =>
                    {
                        Some(self.shapes(made.as_ref(), stopped.as_ref()))
                    }
                    _ => None,
                };
                [vec![self.win(scene, win)], better, Vec::from_iter(shapes)].concat()
            }
            Cause::Plan(PlanStart::Before, demo) => [better, self.aim(scene, demo, 0)].concat(),
            Cause::Plan(_, demo) => [self.aim(scene, demo, 0), better].concat(),
            Cause::Opening => [vec![self.opening_error()], better].concat(),
            Cause::Unseen => [better, draw.unwrap_or_default()].concat(),
        }
    }

    /// The move to play instead of that of `comment` and, against a plan, what it changes.
    fn better_move(self, scene: &Scene, comment: &Comment, cause: &Cause) -> Option<String> {
        let cells = Some(comment.better(&scene.board)).filter(|cells| !cells.is_empty())?;
        let (played, targets) = (&comment.played, self.targets(&scene.board, &cells));
        let change = match (
            cause,
            comment
                .comparison
                .as_ref()
                .and_then(|comparison| comparison.change),
        ) {
            (Cause::Win(_), _) => return Some(self.better(targets)),
            (Cause::Opening | Cause::Unseen, _) => {
                return Some(self.hedged(self.better(targets), played.is_proved()));
            }
            (_, Some(Change::BuildsFour)) => self.builds_four(),
            (_, Some(Change::BreaksFour)) => self.breaks_four(),
            (_, Some(Change::KeepsClosed(cell))) => self.keeps_closed(self.place(cell)),
            (_, Some(Change::TakesFirst)) => self.takes_first(),
            _ if played.before().outcome() == Outcome::Win => self.keeps_the_win(),
            _ => self.keeps_the_draw(),
        };
        Some(self.hedged(self.better_because(targets, change), played.is_proved()))
    }

    /// Why a move `tried` in `scene` is not the answer, with the `win` that punishes it if that is plain.
    pub(crate) fn refutation(self, scene: &Scene, tried: &Played, win: Option<&Win>) -> String {
        let cause = match (win, Effect::of(&scene.board, tried)) {
            (Some(win), _) => self.win(scene, win),
            (_, (Effect::MissesWin(_) | Effect::PassesWin, _)) => self.still_misses(),
            (_, (Effect::DropsWin, true)) if tried.leader().is_none() => self.only_draws(),
            (_, (Effect::DropsWin | Effect::DropsDraw, true)) => self.it_loses(),
            _ => self.there_is_better(),
        };
        self.not_that(self.targets(&scene.board, &[tried.cell()]), cause)
    }

    /// The reward for a move `tried` that is right.
    pub fn praise(self, tried: &Played) -> String {
        if tried.is_proved() && tried.best().contains(&tried.cell()) {
            self.well_done()
        } else {
            self.good_enough()
        }
    }

    /// What `lessons` say of the whole game: first what went well or where it turned, then each
    /// mistake but the first shown, the result and the moves.
    pub(crate) fn overview(self, lessons: &Lessons) -> Vec<String> {
        let (end, audience) = (&lessons.end, lessons.audience());
        if end.board.ply() == 0 {
            return vec![self.no_moves_yet()];
        }
        let feat = end
            .pupil()
            .filter(|_| audience != Audience::Keen)
            .and_then(|pupil| lessons.well_played(pupil));
        let mut sentences =
            Vec::from_iter(feat.map(|(played, focus)| self.feat(end, played, &focus)));
        match (audience, end.pupil()) {
            (Audience::Beginner, Some(pupil)) if lessons.lesson().is_none() => {
                sentences.push(self.nothing_missed(self.who(end, pupil)));
            }
            (Audience::Beginner, _) => sentences.push(self.one_thing_to_see()),
            _ => sentences.push(self.verdict(end, &lessons.verdict())),
        }
        sentences.extend((!lessons.review.is_proved()).then(|| self.review_is_estimate()));
        let others = lessons
            .faults()
            .filter(|&played| Some(played) != lessons.lesson());
        sentences
            .extend(others.map(|played| self.summary(end, played, Effect::of(&end.board, played))));
        sentences.extend([self.result(end), self.moves_of(&end.board)]);
        sentences
    }

    /// Praise for the move `played`, whose merit is `focus`.
    fn feat(self, end: &Scene, played: &Played, focus: &Focus) -> String {
        let feat = match focus {
            Focus::Forks(_) => self.feat_fork(),
            Focus::Wins(_) => self.feat_win(),
            Focus::Blocks(_) => self.feat_block(),
            _ => self.feat_foresight(),
        };
        self.well_played(played.index() + 1, self.who(end, played.player()), feat)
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
            Verdict::TurnedEarlier(played) => (self.turned_earlier(turn(played)), played),
        };
        self.hedged(sentence, played.is_proved())
    }

    /// The move `played` and its `effect`, in one sentence.
    fn summary(
        self,
        scene: &Scene,
        played: &Played,
        (effect, is_proved): (Effect, bool),
    ) -> String {
        let words = match effect {
            Effect::MissesWin(moves) => self.misses_win(moves),
            Effect::PassesWin => self.passes_win(),
            Effect::AllowsWin(moves) => {
                self.allows_win(self.who(scene, played.player().opponent()), moves)
            }
            Effect::DropsWin => self.drops_win(),
            Effect::DropsDraw => self.drops_draw(),
            Effect::FallsBehind => self.drops_balance(),
            Effect::GivesUp(moves) => self.gives_up(moves),
            Effect::Keeps => self.then(self.standing(scene, played.leader(), is_proved)),
        };
        let is_undecided = matches!(effect, Effect::Keeps) && played.leader().is_none();
        self.hedged(self.moved(scene, played, words), is_proved || is_undecided)
    }

    /// Who made the move `played` and where, with `ending` before the full stop.
    fn moved(self, scene: &Scene, played: &Played, ending: String) -> String {
        let target = self.targets(&scene.board, &[played.cell()]);
        self.reviewed_move(
            played.index() + 1,
            self.who(scene, played.player()),
            target,
            ending,
        )
    }

    /// The `win` that the side to move in `scene` passed up or allowed.
    fn win(self, scene: &Scene, win: &Win) -> String {
        let (player, opponent) = self.sides(scene, scene.board.to_move());
        let in_turn = |moves: &[Cell]| {
            let targets: Vec<_> = moves
                .iter()
                .map(|&cell| self.targets(&scene.board, &[cell]))
                .collect();
            let next = |pair: &[String]| {
                if pair[0] == pair[1] {
                    self.and_again(&pair[1])
                } else {
                    self.and_then(&pair[1])
                }
            };
            targets
                .first()
                .cloned()
                .into_iter()
                .chain(targets.windows(2).map(next))
                .collect::<String>()
        };
        match win {
            Win::MissedLine(line) => self.could_complete(player, self.way(line)),
            Win::Unblocked(line) => self.had_threat(opponent, self.way(line)),
            Win::Above(line) => self.lands_above(opponent, self.way(line)),
            Win::MissedFork(moves, fork) => {
                self.could_fork(player, in_turn(moves), self.fork(fork))
            }
            Win::Fork(moves, fork) => self.punished_by(opponent, in_turn(moves), self.fork(fork)),
            Win::Shape(winner, moves, kind) if *winner == scene.board.to_move() => {
                self.could_win_with(player, in_turn(moves), self.shape(*kind))
            }
            Win::Shape(_, moves, kind) => {
                self.wins_with(opponent, in_turn(moves), self.shape(*kind))
            }
            Win::Moves(winner, moves) => self.wins_by(self.who(scene, *winner), in_turn(moves)),
        }
    }
}
