//! The words of hints and marks.

use std::cmp::Reverse;

use itertools::Itertools;
use p4_core::{
    AnyGame, Assessment, BoardGame, Cell, Direction, Focus, GameKind, Outcome, Player, Reason,
    Score, coach::Fork, morpion,
};

use super::{Count, Language, list};
use crate::{
    Analysis, Mark, Scene,
    coach::{Help, Sight},
    has_letters,
};

/// The most cells that a sentence names as equally good.
const MOST_NAMED: usize = 3;

messages! {
    advice(target, reason) => "Hint: {target}. {reason}", "Indice : {target}. {reason}";
    ask_again() => "Ask again to see why.", "Redemandez pour savoir pourquoi.";
    also_good(targets) => "Also good: {targets}.", "Bon aussi : {targets}.";
    only_block() => "Any other move loses at once.", "Tout autre coup perd tout de suite.";
    look_at_centre() => "Look at the centre: more lines go through it than through any other column.", "Regardez le centre : c'est là que passent le plus d'alignements.";
    ask_for_move() => "Ask again to see the move.", "Redemandez pour voir le coup.";
    look_at_line(name) => "Look at the marked line: that is where {name} can win.", "Regardez l'alignement marqué : c'est là que {name} peut gagner.";
    look_around(columns) => "Look at {columns}.", "Cherchez en {columns}.";
    ask_why_not() => "Which column do you want to test?", "Quelle colonne voulez-vous tester ?";
    why_not_is_free() => "The next column is only set against the best one, and not played.", "La prochaine colonne sera seulement comparée à la meilleure, pas jouée.";
    column(column) => "column {column}", "colonne {column}";
    or() => "or", "ou";
    wins_now() => "It wins at once.", "Ce coup gagne tout de suite.";
    blocks() => "It blocks the threat.", "Ce coup bloque la menace.";
    prevents() => "It stops the two threats in time.", "Ce coup empêche les deux menaces à temps.";
    wins_in(; n) => "It wins in {n} move{n:#}.", "Ce coup gagne en {n} coup{n:#}.";

    can_complete(name, way) => "{name:#} can complete {way}.", "{name:#} peut compléter {way}.";
    can_make(name, fork) => "{name:#} can make {fork}.", "{name:#} peut faire {fork}.";

    numbered_moves(name, moves) => "The numbered moves, {name} first: {moves}.", "Les coups numérotés, {name} d'abord : {moves}.";
    line_to_see() => "the line", "l'alignement";
    cells_to_see(cells) => "Look at {cells}.", "Regardez {cells}.";
    estimated(sentence) => "{sentence} (Estimate.)", "{sentence} (Estimation.)";

    analysing() => "Analysing the position…", "Analyse de la position…";
    column_seems(column, standing) => "Column {column}: {standing}.", "Colonne {column} : {standing}.";
    best_is(columns) => "Best: {columns}.", "Le mieux : {columns}.";
}

wordings! {
    /// The plainest reason to play the move of `analysis`, given its `deed` if it has one.
    reason(lang, analysis: &Analysis, deed: Option<String>) => match (analysis.counted(), deed, analysis.assessment.score(), analysis.hint.only_move()) {
        (Some(1), ..) => lang.wins_now();
        (_, Some(deed), ..) if analysis.is_forced_block() => deed;
        (Some(2), ..) if matches!(analysis.sight, Some(Sight::Threats(Focus::Forks(_)))) => "Only one can be blocked.",
            "On ne peut en bloquer qu'une.";
        (Some(moves), ..) => lang.wins_in(moves);
        // What a move makes or stops is a fact, even where its value is only an estimate.
        (_, Some(deed), ..) => deed;
        (.., Some(Outcome::Win)) => "It is the only move that wins.", "C'est le seul coup qui gagne.";
        (.., Some(_)) => "It is the only move that does not lose.", "C'est le seul coup qui ne perd pas.";
        (.., Some(Score::Win { .. }), _) => "It keeps you on the way to a win.", "Avec ce coup, vous pouvez encore gagner à coup sûr.";
        (.., Some(Score::Draw), _) => "It keeps the draw.", "Ce coup garde le match nul.";
        (.., Some(_), _) if analysis.hint.reason() != Reason::Estimate => "It is the best defence.", "C'est la meilleure défense.";
        _ => "It looks good, but nothing is proved.", "Ce coup semble bon, mais rien n'est prouvé.";
    }

    /// What the side to move in `scene` should look at.
    focus(lang, scene: &Scene, focus: &Focus) => match (focus, lang.sides(scene, scene.game.to_move())) {
        (Focus::Wins(threat), (name, _)) => lang.can_complete(name, lang.way(&threat.line));
        (Focus::Blocks(threat), (_, name)) => "{name:#} has a threat on {way}.",
            "{name:#} a une menace sur {way}.", way = lang.way(&threat.line);
        (Focus::Forks(fork), (name, _)) => lang.can_make(name, lang.fork(fork));
        (Focus::StopsFork { fork, .. }, (_, name)) => "{name:#} is about to make {fork}.",
            "{name:#} va faire {fork}.", fork = lang.fork(fork);
        (Focus::Builds(threat), (name, _)) => "{name:#} can make a threat on {way}.",
            "{name:#} peut faire une menace sur {way}.", way = lang.way(&threat.line);
        (Focus::KeepsOut(threat), (_, name)) => "Do not play under the threat in column {column}: {name} would win just above.",
            "Ne jouez pas sous la menace de la colonne {column} : {name} gagnerait juste au-dessus.", column = threat.cell.column + 1;
    }

    /// The row or the column that `line` is on, or else that it is a diagonal.
    way(lang, line: &[Cell]) => match (Direction::of(line), line.first()) {
        (Some(Direction::Row), Some(cell)) => "row {row}", "la rangée {row}", row = cell.row + 1;
        (Some(Direction::Column), Some(cell)) => "column {column}", "la colonne {column}", column = cell.column + 1;
        (direction, _) => lang.line_along(direction);
    }

    /// Two threats, and where they are.
    fork(lang, fork: &Fork) => match (fork, fork.threats().clone().map(|threat| threat.line).concat()) {
        (Fork::Stacked([lower, _]), _) => "two threats, one above the other, in column {column}",
            "deux menaces l'une sur l'autre, en colonne {column}", column = lower.cell.column + 1;
        (_, cells) if Direction::of(&cells).is_some() => "two threats side by side, on {way}",
            "deux menaces côte à côte, sur {way}", way = lang.way(&cells);
        _ => "two threats side by side", "deux menaces côte à côte";
    }

    /// What `mark` means on `scene`, in a few words.
    mark_meaning(lang, mark: Mark, scene: &Scene) => match mark {
        Mark::Fault => "the mistake", "l'erreur";
        Mark::Best => "the move to play", "le coup conseillé";
        Mark::Step(_, player) if scene.advice.marks.iter().any(|(_, mark)| matches!(mark, Mark::Step(2, _))) => "the next moves, {name} first",
            "les coups suivants, {name} d'abord", name = lang.who(scene, player);
        Mark::Step(_, player) => "the next move, by {name}", "le coup suivant, joué par {name}", name = lang.who(scene, player);
        Mark::Threat(Some(player)) => "{name} would win here", "{name} gagnerait ici", name = lang.who(scene, player);
        Mark::Threat(None) => "either would win here", "les deux gagneraient ici";
        Mark::Take => "take it", "à prendre";
        Mark::Pair(_) => "paired cells", "cases jumelles";
        Mark::Leave => "leave it", "à laisser";
    }

    /// What a column leads to, in three characters at most.
    outcome_label(lang, result: Assessment) => match result {
        Assessment::Proved(Score::Win { plies }) => "W{moves}", "G{moves}", moves = plies.div_ceil(2);
        Assessment::Proved(Score::Loss { plies }) => "L{moves}", "P{moves}", moves = plies / 2;
        Assessment::Proved(Score::Draw) => "D", "N";
        Assessment::Estimated(Outcome::Win) => "W?", "G?";
        Assessment::Estimated(Outcome::Loss) => "L?", "P?";
        Assessment::Estimated(Outcome::Draw) => "D?", "N?";
    }

    /// What the label of a column with this `result` means.
    label_meaning(lang, result: Assessment) => match (lang.outcome_label(result), result.outcome(), result.score().map(|score| lang.winner_moves(score))) {
        (label, Outcome::Win, Some(Some(n))) => "{label}: a win in {n} move{n:#}.", "{label} : victoire en {n} coup{n:#}.";
        (label, _, Some(Some(n))) => "{label}: a loss in {n} move{n:#}.", "{label} : défaite en {n} coup{n:#}.";
        (label, _, Some(None)) => "{label}: a draw.", "{label} : match nul.";
        (label, _, None) => "{label}: an estimate.", "{label} : une estimation.";
    }

    /// What `column` of `scene` leads to, as a sentence; `None` is a full column.
    column_outcome(lang, scene: &Scene, column: usize, result: Option<Assessment>) => match (column + 1, result, lang.sides(scene, scene.game.to_move())) {
        (column, None, _) => lang.column_full(column);
        (column, Some(Assessment::Proved(Score::Win { plies })), (name, _)) => "Column {column}: {name} wins in {n} move{n:#}.",
            "Colonne {column} : {name} gagne en {n} coup{n:#}.", n = Count(plies.div_ceil(2), lang);
        (column, Some(Assessment::Proved(Score::Loss { plies })), (name, winner)) => "Column {column}: {name} loses; {winner} wins in {n} move{n:#}.",
            "Colonne {column} : {name} perd ; {winner} gagne en {n} coup{n:#}.", n = Count(plies / 2, lang);
        (column, Some(Assessment::Proved(Score::Draw)), _) => "Column {column}: a draw.", "Colonne {column} : match nul.";
        (column, Some(Assessment::Estimated(outcome)), _) => lang.estimated(lang.column_seems(column, lang.standing(scene, outcome.winner(scene.game.to_move()), false)));
    }

    /// Who wins `scene` with best play. With no `leader` and no proof, nothing is known.
    standing(lang, scene: &Scene, leader: Option<Player>, is_proved: bool) => match leader {
        Some(side) => "{name} is winning", "{name} peut forcer la victoire", name = lang.who(scene, side);
        None if is_proved => "best play draws", "le meilleur jeu mène au match nul";
        None => "the game is undecided", "rien n'est joué";
    }
}

impl Language {
    /// As much of `analysis` as `help` gives away, in `scene`.
    pub(crate) fn hint(self, scene: &Scene, analysis: &Analysis, help: Help) -> Vec<String> {
        let look = self.where_to_look(scene, analysis);
        let target = self.targets(&scene.game, &[analysis.cell]);
        let deed = analysis.sight.as_ref().and_then(|sight| self.deed(sight));
        let advice = self.advice(target, self.reason(analysis, deed));
        let mut sentences = match (help, analysis.distant_plan(), &analysis.sight) {
            (Help::Look, ..) => return vec![look, self.ask_for_move()],
            (Help::Why, ..) if analysis.is_forced_block() => {
                return vec![look, advice, self.only_block()];
            }
            (Help::Why, ..) => return self.explanation(scene, analysis),
            (_, Some(plan), _) => vec![advice, self.plan_aim(plan.aim())],
            (_, None, Some(Sight::Threats(_))) => vec![look, advice],
            _ => vec![advice],
        };
        if analysis.assessment.score().is_none() {
            if let others @ [_, ..] = analysis.alternatives() {
                sentences.push(self.also_good(self.targets(&scene.game, others)));
            }
            sentences.push(self.forecast(scene, analysis.assessment));
        }
        sentences.extend((analysis.hint.reason() != Reason::WinsNow).then(|| self.ask_again()));
        sentences
    }

    /// What a move makes or stops, if its `sight` tells.
    pub(crate) fn deed(self, sight: &Sight) -> Option<String> {
        match sight {
            Sight::Shapes(made, stopped) => Some(self.shapes(made.as_ref(), stopped.as_ref())),
            Sight::Threats(Focus::Blocks(_)) => Some(self.blocks()),
            Sight::Threats(Focus::StopsFork { .. }) => Some(self.prevents()),
            Sight::Threats(_) => None,
        }
    }

    /// Where to look for the move of `analysis`, without giving it away.
    fn where_to_look(self, scene: &Scene, analysis: &Analysis) -> String {
        let (board, column) = (&scene.game, analysis.cell.column);
        let (mover, opponent) = self.sides(scene, board.to_move());
        match (&analysis.sight, analysis.distant_plan()) {
            (Some(Sight::Shapes(made, Some(stopped))), _)
                if made.is_none() || analysis.is_forced_block() =>
            {
                self.must_stop(opponent, self.shape(stopped.kind))
            }
            (Some(Sight::Shapes(Some(made), _)), _) => self.can_make(mover, self.shape(made.kind)),
            (None, _)
                if board.kind() == GameKind::ConnectFour && 2 * column + 1 == board.width() =>
            {
                self.look_at_centre()
            }
            (_, Some(_)) => self.look_at_line(mover),
            (Some(Sight::Threats(focus)), _) => self.focus(scene, focus),
            _ => {
                // Three columns, of which the move's is not always the middle one.
                let first = column
                    .saturating_sub(board.ply() % 3)
                    .min(board.width() - 3);
                self.look_around(self.columns(&[first, first + 1, first + 2]))
            }
        }
    }

    /// One of the moves that end up on `cells`.
    pub fn targets(self, game: &AnyGame, cells: &[Cell]) -> String {
        if game.kind() == GameKind::ConnectFour {
            return self.columns(&cells.iter().map(|cell| cell.column).collect::<Vec<_>>());
        }
        let name = |&cell: &Cell| match cells {
            _ if has_letters(game) => morpion::cell_name(cell),
            [_] => self.place(cell),
            _ => self.listed_place(cell),
        };
        list(cells.iter().take(MOST_NAMED).map(name), &self.or())
    }

    /// One of several `columns`, which count from 0.
    pub fn columns(self, columns: &[usize]) -> String {
        self.column(list(columns.iter().map(|column| column + 1), &self.or()))
    }

    /// What the labels of `columns` mean, with one of each kind as its example.
    pub fn outcome_legend(self, columns: &[Option<Assessment>]) -> Option<String> {
        let kind = |assessment: &Assessment| Reverse(assessment.score().map(Score::outcome));
        let examples = columns.iter().flatten().copied().sorted_by_key(kind);
        let mut meanings = examples.unique_by(kind).map(|it| self.label_meaning(it));
        Some(meanings.join(" ")).filter(|text| !text.is_empty())
    }

    /// `sentence`, marked as an estimate unless it `is_proved`.
    pub fn hedged(self, sentence: String, is_proved: bool) -> String {
        if is_proved {
            sentence
        } else {
            self.estimated(sentence)
        }
    }
}
