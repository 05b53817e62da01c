//! The words of hints, marks and puzzles.

use p4_core::{
    AnyGame, AnyHint, Assessment, BoardGame, Cell, Direction, Focus, Fork, GameKind, Outcome,
    Player, Reason, Score, morpion,
};

use super::{Language, list};
use crate::{Mark, Scene, has_letters};

/// The longest win that a first hint counts out. Beyond it, a number teaches nothing.
const LONGEST_COUNTED: usize = 3;
/// The most cells that a sentence names as equally good.
const MOST_NAMED: usize = 3;

messages! {
    seeking_hint() => "Looking for the best move…", "Recherche du meilleur coup…";
    advice(target, reason) => "Hint: {target}. {reason}", "Indice : {target}. {reason}";
    ask_again() => "Ask again to see each column, and why.", "Redemandez pour voir chaque colonne, et pourquoi.";
    column(column) => "column {column}", "colonne {column}";
    or() => "or", "ou";
    wins_now() => "It wins at once.", "Ce coup gagne tout de suite.";
    blocks() => "It blocks that line.", "Ce coup bloque cet alignement.";
    double_threat() => "Only one can be blocked.", "On ne peut en bloquer qu'une.";
    prevents() => "It stops that.", "Ce coup l'en empêche.";
    wins_in(; n) => "It wins in {n} move{n:#}.", "Ce coup gagne en {n} coup{n:#}.";
    keeps_win() => "It keeps you on the way to a win.", "Avec ce coup, vous pouvez encore gagner à coup sûr.";
    holds_draw() => "It keeps the draw.", "Ce coup garde le match nul.";
    holds_out() => "It is the best defence.", "C'est la meilleure défense.";
    looks_best() => "It looks best, but that is an estimate, not a proof.",
        "Ce coup semble le meilleur, mais c'est une estimation, pas une preuve.";

    the_row(row) => "row {row}", "la ligne {row}";
    the_column(column) => "column {column}", "la colonne {column}";
    side_by_side() => "two threats at once", "deux menaces à la fois";
    side_by_side_on(way) => "two threats at once, on {way}", "deux menaces à la fois, sur {way}";
    stacked(column) => "two threats, one above the other, in column {column}", "deux menaces l'une sur l'autre, en colonne {column}";
    can_complete(name, way) => "{name:#} can complete {way}.", "{name:#} peut compléter {way}.";
    threatens(name, way) => "{name:#} threatens {way}.", "{name:#} va compléter {way}.";
    can_make(name, fork) => "{name:#} can make {fork}.", "{name:#} peut faire {fork}.";
    about_to_make(name, fork) => "{name:#} is about to make {fork}.", "{name:#} va faire {fork}.";
    can_build(name, way) => "{name:#} can make a threat on {way}.", "{name:#} peut faire une menace sur {way}.";
    keep_out(column, name) => "Keep out of column {column}: {name} would win just above.",
        "Évitez la colonne {column} : {name} gagnerait juste au-dessus.";

    mark_fault() => "the mistake", "l'erreur";
    mark_best() => "the best move", "le meilleur coup";
    mark_steps(name) => "the next moves, {name} first", "les coups suivants, {name} d'abord";
    mark_threat(name) => "{name} would win here", "{name} gagnerait ici";
    mark_both_threaten() => "either would win here", "les deux gagneraient ici";
    mark_share(name) => "goes to {name}", "pour {name}";
    line_to_see() => "the line", "l'alignement";
    cells_to_see(cells) => "Look at {cells}.", "Regardez {cells}.";
    will_get(name, cells) => "{name:#} will get {cells}.", "{name:#} aura {cells}.";
    win_letter() => "W", "G";
    draw_letter() => "D", "N";
    loss_letter() => "L", "P";
    legend() => "W3 wins in 3 moves, L3 loses in 3, D draws.",
        "G3 gagne en 3 coups, P3 perd en 3, N fait nul.";
    legend_of_doubt(legend) => "{legend} W? is an estimate.", "{legend} G? est une estimation.";
    estimated(sentence) => "{sentence} (Estimate.)", "{sentence} (Estimation.)";

    analysing() => "Solving each column…", "Calcul de chaque colonne…";
    column_wins(column, name; n) => "Column {column}: {name} wins in {n} move{n:#}.",
        "Colonne {column} : {name} gagne en {n} coup{n:#}.";
    column_loses(column, name, winner; n) => "Column {column}: {name} loses; {winner} wins in {n} move{n:#}.",
        "Colonne {column} : {name} perd ; {winner} gagne en {n} coup{n:#}.";
    column_draws(column) => "Column {column}: a draw.", "Colonne {column} : match nul.";
    column_seems(column, standing) => "Column {column}: {standing}.", "Colonne {column} : {standing}.";
    best_is(columns) => "Best: {columns}.", "Le mieux : {columns}.";
    is_winning(name) => "{name} is winning", "{name} peut forcer la victoire";
    is_level() => "best play draws", "le meilleur jeu mène au match nul";

    ask_puzzle() => "How long a puzzle?", "Quelle longueur de problème ?";
    win_in(; n) => "Win in {n} move{n:#}", "Gagner en {n} coup{n:#}";
    composing() => "Looking for a puzzle…", "Recherche d'un problème…";
    position_is(moves) => "Position: {moves}", "Position : {moves}";
    puzzle_goal(; n) => "Win in {n} move{n:#}.", "Gagnez en {n} coup{n:#}.";
    puzzle_solved(; n) => "Solved! You won in {n} move{n:#}.", "Problème résolu ! Vous avez gagné en {n} coup{n:#}.";
    attempt_is_slow(column, answer; n) => "Column {column} wins too slowly: it takes {n} move{n:#}{answer}.",
        "La colonne {column} gagne trop lentement : il faut {n} coup{n:#}{answer}.";
    attempt_draws(column, answer) => "Column {column} only draws{answer}.",
        "La colonne {column} ne mène qu'au match nul{answer}.";
    attempt_loses(column, answer; n) => "Column {column} loses in {n} move{n:#}{answer}.",
        "La colonne {column} perd en {n} coup{n:#}{answer}.";
    after_reply(column) => " after the reply in column {column}", " après la réponse en colonne {column}";
    next_puzzle() => "Another puzzle", "Un autre problème";
    longer_puzzle() => "A longer puzzle", "Un problème plus long";
}

impl Language {
    /// A first hint: what to look at, then the move and its plain reason.
    pub fn hint(self, scene: &Scene, hint: &AnyHint, focus: Option<&Focus>) -> Vec<String> {
        let reason = match (hint.reason, focus) {
            (Reason::WinsNow, _) => self.wins_now(),
            (Reason::Blocks, _) => self.blocks(),
            (Reason::DoubleThreat, Some(Focus::Forks(_))) => self.double_threat(),
            (Reason::DoubleThreat, _) => self.wins_in(2),
            (Reason::WinsIn { moves }, _) if moves <= LONGEST_COUNTED => self.wins_in(moves),
            (Reason::Estimate, _) => self.looks_best(),
            (_, Some(Focus::StopsFork { .. })) => self.prevents(),
            (Reason::WinsIn { .. }, _) => self.keeps_win(),
            (Reason::HoldsDraw, _) => self.holds_draw(),
            (Reason::HoldsOut { .. }, _) => self.holds_out(),
            _ => self.looks_best(),
        };
        let advice = self.advice(self.targets(&scene.board, &[hint.cell]), reason);
        let more =
            (!hint.columns.is_empty() && hint.reason != Reason::WinsNow).then(|| self.ask_again());
        focus
            .map(|focus| self.focus(scene, focus))
            .into_iter()
            .chain([advice])
            .chain(more)
            .collect()
    }

    /// What the side to move should look at.
    pub(crate) fn focus(self, scene: &Scene, focus: &Focus) -> String {
        let (mover, opponent) = self.sides(scene, scene.board.to_move());
        match focus {
            Focus::Wins(threat) => self.can_complete(mover, self.way(&threat.line)),
            Focus::Blocks(threat) => self.threatens(opponent, self.way(&threat.line)),
            Focus::Forks(fork) => self.can_make(mover, self.fork(fork)),
            Focus::StopsFork { fork, .. } => self.about_to_make(opponent, self.fork(fork)),
            Focus::Builds(threat) => self.can_build(mover, self.way(&threat.line)),
            Focus::KeepsOut(threat) => self.keep_out(threat.cell.column + 1, opponent),
        }
    }

    /// The row or the column that `line` is on, or else that it is a diagonal.
    pub(crate) fn way(self, line: &[Cell]) -> String {
        match (Direction::of(line), line.first()) {
            (Some(Direction::Row), Some(cell)) => self.the_row(cell.row + 1),
            (Some(Direction::Column), Some(cell)) => self.the_column(cell.column + 1),
            _ => self.direction(line),
        }
    }

    /// Two threats, and where they are.
    pub(crate) fn fork(self, fork: &Fork) -> String {
        let [first, second] = fork.threats();
        let both = [first.line.as_slice(), &second.line].concat();
        match fork {
            Fork::Stacked(_) => self.stacked(first.cell.column + 1),
            Fork::SideBySide(_) if Direction::of(&both).is_some() => {
                self.side_by_side_on(self.way(&both))
            }
            Fork::SideBySide(_) => self.side_by_side(),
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
            _ => self.places(&[cell]),
        };
        list(
            &cells.iter().take(MOST_NAMED).map(name).collect::<Vec<_>>(),
            &self.or(),
        )
    }

    /// What `mark` means on `scene`, in a few words.
    pub fn mark_meaning(self, mark: Mark, scene: &Scene) -> String {
        match mark {
            Mark::Fault => self.mark_fault(),
            Mark::Best => self.mark_best(),
            Mark::Step(_, player) => self.mark_steps(self.who(scene, player)),
            Mark::Threat(Some(player)) => self.mark_threat(self.who(scene, player)),
            Mark::Threat(None) => self.mark_both_threaten(),
            Mark::Share(player) => self.mark_share(self.who(scene, player)),
        }
    }

    /// One of several `columns`, which count from 0.
    pub fn columns(self, columns: &[usize]) -> String {
        let numbers: Vec<_> = columns
            .iter()
            .map(|column| (column + 1).to_string())
            .collect();
        self.column(list(&numbers, &self.or()))
    }

    /// What a column leads to, in three characters at most.
    pub fn outcome_label(self, assessment: Assessment) -> String {
        let letter = match assessment.outcome() {
            Outcome::Win => self.win_letter(),
            Outcome::Draw => self.draw_letter(),
            Outcome::Loss => self.loss_letter(),
        };
        match assessment.score().map(Score::winner_moves) {
            Some(Some(moves)) => format!("{letter}{moves}"),
            Some(None) => letter,
            None => letter + "?",
        }
    }

    /// What the labels of `columns` mean, if there are any.
    pub fn outcome_legend(self, columns: &[Option<Assessment>]) -> Option<String> {
        let is_proved = columns
            .iter()
            .flatten()
            .all(|assessment| assessment.score().is_some());
        let legend = if is_proved {
            self.legend()
        } else {
            self.legend_of_doubt(self.legend())
        };
        (!columns.is_empty()).then_some(legend)
    }

    /// What `column` of `scene` leads to, as a sentence; `None` is a full column.
    pub fn column_outcome(
        self,
        scene: &Scene,
        column: usize,
        outcome: Option<Assessment>,
    ) -> String {
        let (column, side) = (column + 1, scene.board.to_move());
        let (name, opponent) = self.sides(scene, side);
        let Some(assessment) = outcome else {
            return self.column_full(column);
        };
        let leader = assessment.outcome().winner(side);
        match assessment.score().map(Score::winner_moves) {
            Some(Some(moves)) if leader == Some(side) => self.column_wins(column, name, moves),
            Some(Some(moves)) => self.column_loses(column, name, opponent, moves),
            Some(None) => self.column_draws(column),
            None => self.estimated(self.column_seems(column, self.standing(scene, leader))),
        }
    }

    /// `sentence`, marked as an estimate unless it `is_proved`.
    pub fn hedged(self, sentence: String, is_proved: bool) -> String {
        if is_proved {
            sentence
        } else {
            self.estimated(sentence)
        }
    }

    /// Who wins `scene` with best play; `None` is nobody.
    pub fn standing(self, scene: &Scene, leader: Option<Player>) -> String {
        leader.map_or_else(
            || self.is_level(),
            |side| self.is_winning(self.who(scene, side)),
        )
    }

    /// Why `column` does not solve a puzzle.
    pub fn wrong_attempt(self, column: usize, score: Score, reply: Option<usize>) -> String {
        let answer = reply
            .map(|reply| self.after_reply(reply + 1))
            .unwrap_or_default();
        match (score.outcome(), score.winner_moves()) {
            (Outcome::Win, Some(moves)) => self.attempt_is_slow(column + 1, answer, moves),
            (_, Some(moves)) => self.attempt_loses(column + 1, answer, moves),
            (_, None) => self.attempt_draws(column + 1, answer),
        }
    }
}
