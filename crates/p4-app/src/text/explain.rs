//! The words of an explanation: who wins, by which line, and why.

use p4_core::{
    AnyGame, BoardGame, Cell, Ending, Explanation, Pairing, Parity, Player, Proof, Score, Threat,
    Why,
};

use super::{Language, list};
use crate::Scene;

/// The most turns of a line that the analysis board writes out.
const GLIMPSE: usize = 12;

messages! {
    best_play_wins(name; n) => "With best play, {name} wins in {n} move{n:#}.", "En jouant au mieux, {name} gagne en {n} coup{n:#}.";
    best_play_draws() => "With best play, it is a draw.", "En jouant au mieux, c'est match nul.";
    seems_ahead(name) => "{name:#} seems to be ahead, but that is an estimate.", "{name:#} semble avoir l'avantage, mais c'est une estimation.";
    seems_even() => "It seems even, but that is an estimate.", "La partie semble égale, mais c'est une estimation.";
    best_line(columns) => "Best line, by columns: {columns}", "Meilleure suite, en colonnes : {columns}";
    comes_to_threats() => "It comes down to threats that must be blocked.", "Tout se joue sur des menaces à bloquer.";
    comes_to_zugzwang(name) => "It comes down to {name} running out of safe moves.", "À la fin, {name} n'aura plus de coup sûr.";

    has_fork(name, fork) => "{name:#} has {fork}. Only one can be blocked.", "{name:#} a {fork}. On ne peut en bloquer qu'une.";
    gets_fork(number, name, fork) => "With disc {number}, {name} has {fork}. Only one can be blocked.",
        "Avec le jeton {number}, {name} a {fork}. On ne peut en bloquer qu'une.";
    completes(number, name, way) => "With disc {number}, {name} completes {way}.", "Avec le jeton {number}, {name} complète {way}.";
    chain_from(number, winner, loser) => "From disc {number} on, {winner} makes threat after threat, and {loser} must block each.",
        "À partir du jeton {number}, {winner} enchaîne les menaces, et {loser} doit bloquer chacune.";
    follows_now(winner, loser) => "Whatever {loser} plays, {winner} only has to play just above.",
        "Quoi que joue {loser}, {winner} n'a qu'à jouer juste au-dessus.";
    follows_after(winner, loser) => "Follow the numbers. Then, whatever {loser} plays, {winner} only has to play just above.",
        "Suivez les numéros. Ensuite, quoi que joue {loser}, {winner} n'a qu'à jouer juste au-dessus.";
    twins(pairs, winner) => "But the next cells of columns {pairs} go together: if one is taken, {winner} takes the other.",
        "Mais les prochaines cases des colonnes {pairs} vont par deux : si l'une est prise, {winner} prend l'autre.";
    fills_up(winner, cell) => "The board fills up, and {winner} wins in {cell}.",
        "La grille se remplit, et {winner} gagne en {cell}.";
    odd() => "odd", "impaire";
    even() => "even", "paire";
    row_suits(row, parity, name) => "Row {row} is {parity}, and {parity} rows go to {name} when the board fills up.",
        "La ligne {row} est {parity} : quand la grille se remplit, les lignes {parity}s sont pour {name}.";
    row_is_turned(row, parity) => "Row {row} is {parity}, which is the wrong kind, but threats in several columns turn the count.",
        "La ligne {row} est {parity}, ce qui ne suffirait pas, mais des menaces dans plusieurs colonnes changent le compte.";
    threats_of(name, cells) => "{name:#} would win in {cells}.", "{name:#} gagnerait en {cells}.";
    rows_go_to(odd, even) => "When the board fills up, odd rows tend to go to {odd}, even rows to {even}.",
        "Quand la grille se remplit, les lignes impaires sont plutôt pour {odd}, les paires pour {even}.";

    ask_position() => "Paste a game or a grid, or press Enter for an empty board:", "Collez une partie ou une grille, ou Entrée pour une grille vide :";
    variation(turn) => "This variation leaves the game at turn {turn}.", "Cette variante quitte la partie au tour {turn}.";
    no_variation() => "This is not a variation.", "Vous n'êtes pas dans une variante.";
}

impl Language {
    /// Who wins, the start of the best line, and what kind of win it is.
    pub fn outlook(self, scene: &Scene, explanation: &Explanation) -> Vec<String> {
        let loser = explanation
            .winner()
            .map(|winner| self.who(scene, winner.opponent()));
        let gist = explanation
            .why()
            .zip(loser)
            .map(|(why, loser)| match why.proof() {
                Proof::Forcing(_) => self.comes_to_threats(),
                Proof::FollowUp(_) => self.comes_to_zugzwang(loser),
            });
        let line = self.line(explanation.line(), GLIMPSE);
        [self.forecast(scene, explanation)]
            .into_iter()
            .chain(gist)
            .chain(line)
            .collect()
    }

    /// Who wins, the best line until that is plain, and why.
    pub fn explanation(self, scene: &Scene, explanation: &Explanation) -> Vec<String> {
        let shown = match explanation.why().map(|why| (why.after(), why.proof())) {
            Some((after, Proof::FollowUp(_))) => after,
            Some((_, Proof::Forcing(_))) => usize::MAX,
            None => GLIMPSE,
        };
        let line = self.line(explanation.line(), shown);
        [self.forecast(scene, explanation)]
            .into_iter()
            .chain(line)
            .chain(self.proof(scene, explanation))
            .collect()
    }

    /// Why the position is won, in terms of the numbers that its picture gives the best line.
    pub fn proof(self, scene: &Scene, explanation: &Explanation) -> Vec<String> {
        let (Some(why), Some(side)) = (explanation.why(), explanation.winner()) else {
            return Vec::new();
        };
        let (winner, loser) = self.sides(scene, side);
        let chain = match why.proof() {
            Proof::Forcing(chain) => chain,
            Proof::FollowUp(pairing) => return self.zugzwang(scene, side, why, pairing),
        };
        let last = why.after() + chain.forced().len();
        let first = why.after() + 1 + usize::from(why.position().to_move() != side);
        let blocks = (first < last).then(|| self.chain_from(first, winner, loser));
        let ending = match (chain.ending(), last) {
            (Ending::WinsNow(threat), _) => {
                self.completes(last + 1, winner, self.way(&threat.line))
            }
            (Ending::Fork(fork), 0) => self.has_fork(winner, self.fork(fork)),
            (Ending::Fork(fork), _) => self.gets_fork(last, winner, self.fork(fork)),
        };
        blocks.into_iter().chain([ending]).collect()
    }

    /// Where each side's `threats` are and, if some must wait, whom odd and even rows suit.
    pub fn threats(self, scene: &Scene, threats: &[Threat]) -> Vec<String> {
        let row = |threat: &Threat| match &scene.board {
            AnyGame::ConnectFour(game) if game.landing(threat.cell.column) != Ok(threat.cell) => {
                Some(game.threat_row(threat))
            }
            _ => None,
        };
        let place = |threat: &Threat| {
            let parity = row(threat).map(|row| format!(" ({})", self.parity(row.parity)));
            self.places(&[threat.cell]) + &parity.unwrap_or_default()
        };
        let sides = Player::ALL.into_iter().filter_map(|player| {
            let own: Vec<_> = threats
                .iter()
                .filter(|threat| threat.player == player)
                .map(place)
                .collect();
            (!own.is_empty())
                .then(|| self.threats_of(self.who(scene, player), list(&own, &self.or())))
        });
        let rule = threats.iter().find_map(row).map(|row| {
            let odd = if row.parity == Parity::Odd {
                row.suits
            } else {
                row.suits.opponent()
            };
            self.rows_go_to(self.who(scene, odd), self.who(scene, odd.opponent()))
        });
        sides.chain(rule).collect()
    }

    /// The result under best play, or the guess at it.
    fn forecast(self, scene: &Scene, explanation: &Explanation) -> String {
        let assessment = explanation.assessment();
        let leader = assessment.outcome().winner(scene.board.to_move());
        match (
            leader.map(|side| self.who(scene, side)),
            assessment.score().map(Score::winner_moves),
        ) {
            (Some(winner), Some(Some(moves))) => self.best_play_wins(winner, moves),
            (_, Some(_)) => self.best_play_draws(),
            (Some(leader), None) => self.seems_ahead(leader),
            (None, None) => self.seems_even(),
        }
    }

    /// The columns of the `first` turns of `line`, if there are any.
    fn line(self, line: &[Cell], first: usize) -> Option<String> {
        let columns: Vec<_> = line
            .iter()
            .take(first)
            .map(|cell| (cell.column + 1).to_string())
            .collect();
        let rest = if first < line.len() { "…" } else { "" };
        (!columns.is_empty()).then(|| self.best_line(columns.join(" ") + rest))
    }

    /// How `side` wins by answering each move.
    fn zugzwang(self, scene: &Scene, side: Player, why: &Why, pairing: &Pairing) -> Vec<String> {
        let (winner, loser) = self.sides(scene, side);
        let mut sentences = vec![match why.after() {
            0 => self.follows_now(winner, loser),
            _ => self.follows_after(winner, loser),
        }];
        let pair = |[a, b]: &[Cell; 2]| format!("{} {} {}", a.column + 1, self.and(), b.column + 1);
        let pairs: Vec<_> = pairing.twins().iter().map(pair).collect();
        sentences.extend((!pairs.is_empty()).then(|| self.twins(pairs.join(", "), winner)));
        let (cell, row) = (pairing.decisive(), pairing.row());
        sentences.push(self.fills_up(winner, self.place(cell)));
        let (number, parity) = (cell.row + 1, self.parity(row.parity));
        sentences.push(if row.suits_owner {
            self.row_suits(number, parity, winner)
        } else {
            self.row_is_turned(number, parity)
        });
        sentences
    }

    /// Odd or even, said of a row.
    fn parity(self, parity: Parity) -> String {
        match parity {
            Parity::Odd => self.odd(),
            Parity::Even => self.even(),
        }
    }
}
