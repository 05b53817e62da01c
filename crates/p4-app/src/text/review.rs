//! The words of a review, and of a move that is set against a better one.

use p4_core::{
    AnyGame, Assessment, BoardGame, Cell, Focus, Player, Score,
    coach::{Draw, ReviewedMove},
};

use super::{Count, Language};
use crate::{
    Debrief, Demo, Scene,
    coach::{Audience, Change, Comment, Effect, Sight, Verdict, Win, played_on},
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
    better(targets) => "Better: {targets}.", "Il fallait jouer en {targets}.";
    better_because(targets, change) => "Better: {targets}, which {change}.", "Il fallait jouer en {targets}, pour {change}.";
    nothing_is_better() => "No move is better.", "Il n'y a pas mieux.";
    opening_error() => "So early in the game, it takes many moves to see why.", "Si tôt dans la partie, il faut beaucoup de coups pour voir pourquoi.";
    and_then() => ", then ", ", puis en ";
    made_fork(name, fork) => "{name:#} makes {fork}. Only one can be blocked.", "{name:#} fait {fork}. On ne peut en bloquer qu'une.";
    well_played(turn, name, feat) => "Well played at turn {turn}: {name} {feat}.", "Bien joué au tour {turn} : {name} {feat}.";
    nothing_missed(name) => "Well played: {name} missed nothing that there was to see.", "Bien joué : {name} n'a rien raté de ce qu'il y avait à voir.";
    one_thing_to_see() => "One thing to take away: before each move, look at both sides' lines.", "À retenir : avant chaque coup, regarder les alignements des deux camps.";

    turned_earlier(turn) => "Looking deeper, the trouble began at turn {turn}.", "En regardant de plus près, la partie avait basculé au tour {turn}.";
    turned_against(turn, name) => "The game was decided at turn {turn}, on a mistake by {name}.", "La partie s'est jouée au tour {turn}, quand {name} a fait une erreur.";
    last_chance(turn) => "The last chance to win was at turn {turn}.", "La dernière occasion de gagner était au tour {turn}.";
    review_is_estimate() => "On this board, some verdicts are estimates and not proved.",
        "Sur cette grille, certains avis sont des estimations, pas des preuves.";

    whole_game() => "The whole game: every mistake, and the chart", "Toute la partie : les erreurs et la courbe";
    try_again() => "Try this turn again", "Réessayer ce tour";
    can_you_find() => "There was a better move. Can you find it? Play it now.", "Il y avait mieux. Saurez-vous trouver ? Jouez votre coup.";
    show_answer() => "Show the answer", "Voir la réponse";
    other_mistake(turn) => "Another mistake: turn {turn}", "Une autre erreur : tour {turn}";
    play_on(turn) => "Play on from turn {turn}", "Continuer depuis le tour {turn}";
    play_on_with(turn, command) => "To play on from turn {turn}: {command}", "Pour continuer depuis le tour {turn} : {command}";
}

wordings! {
    /// What a better move changes.
    change(lang, change: Change) => match change {
        Change::TakesCentre => "takes the centre", "prendre le centre";
        Change::BuildsFour => "adds a disc to the marked line", "ajouter un jeton à l'alignement marqué";
        Change::BreaksFour => "takes a cell of that line", "prendre une case de cet alignement";
        Change::KeepsClosed(cell) => "keeps {cell} out of reach", "ne pas ouvrir la case en {cell}", cell = lang.place(cell);
        Change::TakesFirst => "takes the cell where that plan starts", "prendre la case où commence ce plan";
    }

    /// What a move did well, given its `focus`.
    feat(lang, focus: &Focus) => match focus {
        Focus::Forks(_) => "made two threats", "a fait deux menaces";
        Focus::Wins(_) => "saw the winning move", "a vu le coup gagnant";
        Focus::Blocks(_) => "saw the threat and blocked it", "a vu la menace et l'a bloquée";
        _ => "saw two threats coming, and stopped them", "a vu venir deux menaces, et les a empêchées";
    }

    /// Where the game that led to `end` was decided.
    verdict(lang, end: &Scene, verdict: Verdict<'_>) => match verdict {
        Verdict::Faultless(pupil) => "Well played: no mistake was found in the play of {name}.",
            "Bien joué : aucune erreur n'a été trouvée chez {name}.", name = lang.who(end, pupil);
        Verdict::Unproved => "No one move could be shown to have lost the game.", "Impossible de dire quel coup a fait perdre la partie.";
        Verdict::HeldOut(loser) => "{lost} {name:#} held out as long as possible.",
            "{lost} {name:#} a résisté aussi longtemps que possible.", lost = lang.verdict(end, Verdict::LostFromTheStart(loser)), name = lang.who(end, loser);
        Verdict::LostFromTheStart(loser) => "Against perfect play, {name} was in a lost position from their first move.",
            "Contre un jeu parfait, {name} était en position perdante dès son premier coup.", name = lang.who(end, loser);
        Verdict::Even => lang.result(end);
        Verdict::Flawless => "Nobody let a win or a draw slip away.", "Personne n'a laissé échapper une victoire ou un match nul.";
        Verdict::LastChance(played) => lang.hedged(lang.last_chance(played.index() + 1), played.is_proved());
        Verdict::Turned(played) => lang.hedged(lang.turned_against(played.index() + 1, lang.who(end, played.player())), played.is_proved());
        Verdict::TurnedEarlier(played) => lang.hedged(lang.turned_earlier(played.index() + 1), played.is_proved());
    }

    /// The `effect` of the move `played` in `scene` and whether it is proved, to end a sentence with.
    effect(lang, scene: &Scene, played: &ReviewedMove, effect: (Effect, bool)) => match effect {
        (Effect::MissesWin(moves), _) => " and misses a win in {n} move{n:#}",
            " et rate une victoire en {n} coup{n:#}", n = Count(moves, lang);
        (Effect::PassesWin, _) => " and passes up a win on the spot", " alors qu'un coup gagnait tout de suite";
        (Effect::AllowsWin(moves), _) => " and lets {name} win in {n} move{n:#}",
            " et laisse {name} gagner en {n} coup{n:#}", name = lang.who(scene, played.player().opponent()), n = Count(moves, lang);
        (Effect::DropsWin, _) => " and lets the win slip away", " et laisse échapper la victoire";
        (Effect::DropsDraw, _) => " and lets the draw slip away", " et laisse échapper le match nul";
        (Effect::FallsBehind, _) => " and falls behind", " et laisse l'avantage à l'adversaire";
        (Effect::GivesUp(moves), _) => ", but could have held out {n} move{n:#} longer",
            ", mais pouvait tenir {n} coup{n:#} de plus", n = Count(moves, lang);
        (Effect::Keeps, is_proved) => "; {standing}", " ; {standing}", standing = lang.standing(scene, played.leader(), is_proved);
    }

    /// The `win` of `side`, which the side to move in `scene` passed up if it is theirs, or else allowed.
    short_win(lang, scene: &Scene, side: Player, win: Win) => match (win, lang.who(scene, side), side == scene.game.to_move()) {
        (Win::Line(line), name, true) => "{name:#} could have completed {way}.", "{name:#} pouvait compléter {way}.", way = lang.way(&line);
        (Win::Line(line), name, false) => "{name:#} had a threat on {way}: it had to be blocked.",
            "{name:#} avait une menace sur {way} : il fallait la bloquer.", way = lang.way(&line);
        (Win::Above(line), name, _) => "That plays under a threat: {name} can now complete {way}, just above.",
            "C'est jouer sous une menace : {name} peut alors compléter {way}, juste au-dessus.", way = lang.way(&line);
        (Win::Fork(moves, fork), name, true) => "{name:#} could have played {targets}, and made {fork}. Only one can be blocked.",
            "{name:#} pouvait jouer en {targets}, et faire {fork}. On ne peut en bloquer qu'une.", targets = lang.in_turn(scene, &moves), fork = lang.fork(&fork);
        (Win::Fork(moves, fork), name, false) => "{name:#} can now play {targets}, and make {fork}. Only one can be blocked.",
            "{name:#} peut alors jouer en {targets}, et faire {fork}. On ne peut en bloquer qu'une.", targets = lang.in_turn(scene, &moves), fork = lang.fork(&fork);
        (Win::Shape(moves, kind), name, true) => "{name:#} could have played {targets}, and won with {shape}.",
            "{name:#} pouvait jouer en {targets}, et gagner avec {shape}.", targets = lang.in_turn(scene, &moves), shape = lang.shape(kind);
        (Win::Shape(moves, kind), name, false) => "{name:#} wins by playing {targets}, which makes {shape}.",
            "{name:#} gagne en jouant en {targets}, ce qui fait {shape}.", targets = lang.in_turn(scene, &moves), shape = lang.shape(kind);
        (Win::Moves(moves), name, _) => "The way for {name} to win is {targets}.",
            "Pour gagner, {name} joue en {targets}.", targets = lang.in_turn(scene, &moves);
    }
}

impl Language {
    /// The move `played` in `scene` as a question, with no word of what was wrong with it.
    pub(crate) fn question(self, scene: &Scene, played: &ReviewedMove) -> Vec<String> {
        vec![self.moved(scene, played, ""), self.can_you_find()]
    }

    /// A move in `scene` that the review has nothing against. A beginner is spared who is winning.
    pub(crate) fn plain_move(
        self,
        scene: &Scene,
        played: &ReviewedMove,
        audience: Audience,
    ) -> Vec<String> {
        let is_proved = played.after().score().is_some();
        let mut sentences = vec![match audience {
            Audience::Beginner => self.moved(scene, played, ""),
            _ => self.summary(scene, played, (Effect::Keeps, is_proved)),
        }];
        sentences.extend(match Sight::of(&scene.game, played.cell()) {
            Some(sight @ Sight::Shapes(..)) => self.deed(&sight),
            Some(Sight::Threats(Focus::Forks(fork))) => {
                Some(self.made_fork(self.who(scene, played.player()), self.fork(&fork)))
            }
            _ => None,
        });
        sentences
    }

    /// The mistake `played` in `scene`, which is the position before it, and its reasons.
    pub(crate) fn comment(self, scene: &Scene, played: &ReviewedMove) -> Vec<String> {
        let summary = self.summary(scene, played, Effect::of(&scene.game, played));
        [vec![summary], self.reasons(scene, played)].concat()
    }

    /// What the column `played` leads to in `scene`, beside what the best one does.
    pub(crate) fn beside_best(self, scene: &Scene, played: &ReviewedMove) -> Vec<String> {
        let best = match played.best() {
            best @ [other, ..] if !best.contains(&played.cell()) => {
                self.column_outcome(scene, other.column, Some(played.before()))
            }
            _ => self.hedged(self.nothing_is_better(), played.is_proved()),
        };
        let own = self.column_outcome(scene, played.column(), Some(played.after()));
        vec![own, best]
    }

    /// What there was to see against the move `played` in `scene`, and the better move.
    pub(crate) fn reasons(self, scene: &Scene, played: &ReviewedMove) -> Vec<String> {
        let comment = Comment::of(&scene.game, played);
        let better = Vec::from_iter(self.better_move(scene, played, &comment));
        let Some(demo) = comment.shown() else {
            let cause = match &played_on(&scene.game, &[played.cell()]) {
                _ if comment.is_opening_error => vec![self.opening_error()],
                AnyGame::ConnectFour(after)
                    if played.after() == Assessment::Proved(Score::Draw) =>
                {
                    self.draw(scene, &Draw::of(after))
                }
                _ => Vec::new(),
            };
            return [better, cause].concat();
        };
        let win = self.win(scene, demo);
        let is_own = demo.winner() == Some(played.player());
        if is_own && demo.plan.is_some() {
            return [better, win].concat();
        }
        let shapes = comment.better_shapes(&scene.game).filter(|_| !is_own);
        let deed = shapes.and_then(|sight| self.deed(&sight));
        [win, better, Vec::from_iter(deed)].concat()
    }

    /// The move of `comment` to play instead of that `played`, and what it changes.
    fn better_move(
        self,
        scene: &Scene,
        played: &ReviewedMove,
        comment: &Comment,
    ) -> Option<String> {
        let targets = self.targets(&scene.game, &comment.better);
        let sentence = match comment.change {
            Some(change) => self.better_because(targets, self.change(change)),
            None => self.better(targets),
        };
        let is_sure = played.is_proved() || comment.demo.is_some();
        (!comment.better.is_empty()).then(|| self.hedged(sentence, is_sure))
    }

    /// What `debrief` says of the whole game: first what went well or where it turned, then each
    /// mistake but the first shown, the result and the moves.
    pub(crate) fn overview(self, debrief: &Debrief) -> Vec<String> {
        let (end, audience) = (&debrief.end, debrief.audience());
        if end.game.ply() == 0 {
            return vec![self.moves_of(&end.game)];
        }
        let feat = end.pupil().and_then(|pupil| debrief.praise(pupil));
        let mut sentences = Vec::from_iter(feat.map(|(played, focus)| {
            let name = self.who(end, played.player());
            self.well_played(played.index() + 1, name, self.feat(&focus))
        }));
        match (audience, end.pupil()) {
            _ if !end.stops.is_empty() => sentences.push(self.stops(end.stops.len())),
            (Audience::Beginner, Some(pupil)) if debrief.lesson().is_none() => {
                sentences.push(self.nothing_missed(self.who(end, pupil)));
            }
            (Audience::Beginner, _) => sentences.push(self.one_thing_to_see()),
            _ => sentences.push(self.verdict(end, debrief.verdict())),
        }
        sentences.extend((!debrief.review.is_proved()).then(|| self.review_is_estimate()));
        let others = debrief
            .faults()
            .filter(|&played| Some(played) != debrief.lesson());
        sentences
            .extend(others.map(|played| self.summary(end, played, Effect::of(&end.game, played))));
        sentences.extend([self.result(end), self.moves_of(&end.game)]);
        sentences
    }

    /// The move `played` and its `effect`, in one sentence.
    fn summary(self, scene: &Scene, played: &ReviewedMove, effect: (Effect, bool)) -> String {
        let is_undecided = matches!(effect.0, Effect::Keeps) && played.leader().is_none();
        let words = self.effect(scene, played, effect);
        self.hedged(self.moved(scene, played, &words), effect.1 || is_undecided)
    }

    /// Who made the move `played` and where, with `ending` before the full stop.
    fn moved(self, scene: &Scene, played: &ReviewedMove, ending: &str) -> String {
        let target = self.targets(&scene.game, &[played.cell()]);
        let name = self.who(scene, played.player());
        self.reviewed_move(played.index() + 1, name, target, ending)
    }

    /// The win of `demo`, which the side to move in `scene` passed up or allowed.
    pub(crate) fn win(self, scene: &Scene, demo: &Demo) -> Vec<String> {
        let (Some(side), None) = (demo.winner(), &demo.plan) else {
            return self.aim(scene, demo, 0);
        };
        vec![self.short_win(scene, side, Win::of(&scene.game, demo))]
    }

    /// A winner's `moves` in `scene`, one after the other.
    fn in_turn(self, scene: &Scene, moves: &[Cell]) -> String {
        let targets = moves.iter().map(|&cell| self.targets(&scene.game, &[cell]));
        targets.collect::<Vec<_>>().join(&self.and_then())
    }
}
