//! The words of an explanation: who wins, by which line, and why.

use p4_core::{
    AnyGame, Assessment, BoardGame, Cell, GameKind, Player, Threat, coach::Parity, morpion,
};

use super::{Language, list};
use crate::{Analysis, Scene, has_letters};

/// The most turns of a line that the analysis board writes out.
const GLIMPSE: usize = 12;

messages! {
    threats_of(name, cells) => "{name:#} would win in {cells}.", "{name:#} gagnerait en {cells}.";
    rows_go_to(odd, even) => "When the board fills up, odd rows tend to go to {odd}, even rows to {even}.",
        "Quand la grille se remplit, les rangées impaires sont plutôt pour {odd}, les paires pour {even}.";

    ask_position() => "Paste a game or a grid, or press Enter for an empty board:", "Collez une partie ou une grille, ou Entrée pour une grille vide :";
    variation(turn) => "This variation leaves the game at turn {turn}.", "Cette variante quitte la partie au tour {turn}.";
    no_variation() => "This is not a variation.", "Vous n'êtes pas dans une variante.";
}

wordings! {
    /// The first `moves` of a line, in a game of this `kind`.
    glimpse(lang, kind: GameKind, is_proved: bool, moves: &str) => match kind {
        GameKind::ConnectFour => "Best line, by columns: {moves}", "Meilleure suite, en colonnes : {moves}";
        GameKind::Morpion if is_proved => "The line: {moves}", "La suite : {moves}";
        GameKind::Morpion => "It may go on: {moves}", "Une suite possible : {moves}";
    }

    /// The result under best play, or the guess at it.
    forecast(lang, scene: &Scene, result: Assessment) => match (result.outcome().winner(scene.game.to_move()), result.score().map(|score| lang.winner_moves(score))) {
        // On a large Morpion grid, a proved win may not be the quickest.
        (Some(side), Some(Some(n))) if scene.game.kind() == GameKind::Morpion && !scene.game.is_solved() => "{name:#} can force a win within {n} move{n:#}.",
            "{name:#} peut forcer la victoire en {n} coup{n:#} au plus.", name = lang.who(scene, side);
        (Some(side), Some(Some(n))) => "With best play, {name} wins in {n} move{n:#}.",
            "En jouant au mieux, {name} gagne en {n} coup{n:#}.", name = lang.who(scene, side);
        (_, Some(_)) => "With best play, it is a draw.", "En jouant au mieux, c'est match nul.";
        (Some(side), None) => "{name:#} seems to be ahead, but that is an estimate.",
            "{name:#} semble avoir l'avantage, mais c'est une estimation.", name = lang.who(scene, side);
        (None, None) => "The game looks even, but that is an estimate.", "La partie semble équilibrée, mais c'est une estimation.";
    }

    /// Odd or even, said of a row.
    parity(lang, parity: Parity) => match parity {
        Parity::Odd => "odd", "impaire";
        Parity::Even => "even", "paire";
    }
}

impl Language {
    /// Who wins, the shapes on the grid, and the start of the line.
    pub fn outlook(self, scene: &Scene, analysis: &Analysis) -> Vec<String> {
        let mut sentences = vec![self.forecast(scene, analysis.assessment)];
        sentences.extend(self.standing_shapes(scene, &analysis.shapes));
        sentences.extend(self.line(scene, analysis));
        sentences
    }

    /// Who wins and why: by which plan or line, or what keeps it a draw.
    pub fn explanation(self, scene: &Scene, analysis: &Analysis) -> Vec<String> {
        let Analysis { demo, draw, .. } = analysis;
        if demo.plan.is_some() {
            let forecast = self.forecast(scene, analysis.assessment);
            return [vec![forecast], self.demo(scene, demo, 0)].concat();
        }
        let mut sentences = self.outlook(scene, analysis);
        sentences.extend(self.aim(scene, demo, 0));
        sentences.extend(draw.iter().flat_map(|draw| self.draw(scene, draw)));
        sentences
    }

    /// Where each side's `threats` are and, if some must wait, whom odd and even rows suit.
    pub fn threats(self, scene: &Scene, threats: &[Threat]) -> Vec<String> {
        let row = |threat: &Threat| match &scene.game {
            AnyGame::ConnectFour(game) if game.landing(threat.cell.column) != Ok(threat.cell) => {
                Some(game.threat_row(threat))
            }
            _ => None,
        };
        let place = |threat: &Threat| {
            let parity = row(threat).map(|row| format!(" ({})", self.parity(row.parity)));
            if has_letters(&scene.game) {
                return morpion::cell_name(threat.cell);
            }
            self.listed_place(threat.cell) + &parity.unwrap_or_default()
        };
        let sides = Player::ALL.into_iter().filter_map(|player| {
            let own = threats.iter().filter(|threat| threat.player == player);
            let places = list(own.map(place), &self.or());
            (!places.is_empty()).then(|| self.threats_of(self.who(scene, player), places))
        });
        let rule = threats.iter().find_map(row).map(|row| {
            let odd = match row.parity {
                Parity::Odd => row.suits,
                Parity::Even => row.suits.opponent(),
            };
            self.rows_go_to(self.who(scene, odd), self.who(scene, odd.opponent()))
        });
        sides.chain(rule).collect()
    }

    /// The first turns of the line of `analysis`, if it has one.
    fn line(self, scene: &Scene, analysis: &Analysis) -> Option<String> {
        let (line, kind) = (analysis.line(), scene.game.kind());
        let name = |&cell: &Cell| match kind {
            GameKind::ConnectFour => (cell.column + 1).to_string(),
            GameKind::Morpion if has_letters(&scene.game) => morpion::cell_name(cell),
            GameKind::Morpion => format!("{},{}", cell.column + 1, cell.row + 1),
        };
        let moves: Vec<_> = line.iter().take(GLIMPSE).map(name).collect();
        let moves = moves.join(" ") + if line.len() > GLIMPSE { "…" } else { "" };
        let is_proved = analysis.assessment.score().is_some();
        (is_proved || kind == GameKind::Morpion).then(|| self.glimpse(kind, is_proved, &moves))
    }
}
