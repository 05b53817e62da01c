//! The words of a plan, told from its end, and of a draw.

use p4_core::{
    BoardGame, Threat,
    coach::{Aim, Draw, Finish, Flaw, Plan},
};

use super::Language;
use crate::{Demo, Scene, coach::MOST_NUMBERED};

messages! {
    has_fork(name, fork) => "{name:#} has {fork}. Only one can be blocked.", "{name:#} a {fork}. On ne peut en bloquer qu'une.";
    gets_fork(number, name, fork) => "With disc {number}, {name} has {fork}. Only one can be blocked.",
        "Avec le jeton {number}, {name} a {fork}. On ne peut en bloquer qu'une.";
    ends_in_fork(name, fork) => "Against the longest defence, {name} ends up with {fork}.", "Contre la défense la plus longue, {name} finit avec {fork}.";
    completes(number, name, way) => "With move {number}, {name} completes {way}.", "Avec le coup {number}, {name} complète {way}.";
    has_threat(name, cell) => "{name:#} has a threat in {cell}.", "{name:#} a une menace en {cell}.";
    gets_threat(name, cell) => "After the numbered moves, {name} has a threat in {cell}.", "Après les coups numérotés, {name} a une menace en {cell}.";
    aims_at(name, cell) => "{name:#} works towards a threat in {cell}.", "{name:#} prépare une menace en {cell}.";
    under_own_row(row, parity, winner, loser) => "Row {row} is {parity}, which suits {winner}: {loser} will run out of moves, and have to play under the threat.",
        "La rangée {row} est {parity}, ce qui arrange {winner} : {loser} sera à court de coups, et devra jouer sous la menace.";
    under_it(loser) => "As the board fills up, {loser} will run out of moves, and have to play under the threat.",
        "Quand la grille se remplira, {loser} sera à court de coups, et devra jouer sous la menace.";
    line_goes_on(; n) => "The line goes on for {n} more turn{n:#}.", "La suite compte encore {n} tour{n:#}.";

    rules_for(name) => "Then {name} follows the first rule that applies:", "Ensuite, {name} suit la première règle qui s'applique :";

    no_four_left() => "Neither side can make four any more.", "Plus personne ne peut aligner quatre jetons.";
    draw_unexplained() => "The draw is proved, but no simple reason shows why.", "Le match nul est prouvé, mais aucune raison simple ne l'explique.";
    idle_threat(name, cell, flaw) => "{name:#} would win in {cell}, but {flaw}.", "{name:#} gagnerait en {cell}, mais {flaw}.";

    see_the_plan() => "See the plan, step by step", "Voir le plan, pas à pas";
    step_by_step(page, pages) => "Step by step, {page} of {pages}", "Pas à pas, {page} sur {pages}";
    next_moves() => "The next moves", "Les coups suivants";
    earlier_moves() => "The moves before", "Les coups précédents";
    beat_the_plan() => "Try to beat the plan", "Essayer de battre le plan";
    defend_if_you_can() => "You have the losing side, and the computer follows the rules to the letter. Find a way out, if you can.",
        "Vous avez le camp perdant, et l'ordinateur suit les règles à la lettre. Trouvez une issue, si vous pouvez.";
    plan_holds() => "The plan held.", "Le plan a tenu.";
    another_defence() => "Try another defence", "Essayer une autre défense";
    rules_are_enough() => "A plan now applies, and you need no more search.", "Un plan s'applique : plus besoin de calculer.";
}

wordings! {
    /// The `aim` of a plan in one sentence, for its winner.
    plan_aim(lang, aim: &Aim) => match (&aim.finish, aim.threat.cell) {
        (Finish::Fork(fork) | Finish::LaterFork(fork), _) => "The plan: to end up with {fork}.",
            "Le plan : finir avec {fork}.", fork = lang.fork(fork);
        (_, cell) => "The plan: a threat in {cell}, which your opponent must one day play under.",
            "Le plan : une menace en {cell}, sous laquelle l'adversaire finira par devoir jouer.", cell = lang.place(cell);
    }

    /// Why a threat does not win by itself.
    flaw(lang, flaw: Flaw) => match flaw {
        Flaw::Above(lower) => "the other side's threat on row {row} comes first",
            "la menace adverse de la rangée {row} passe avant", row = lower.row + 1;
        Flaw::WrongRow => "that row goes to the other side", "cette rangée revient à l'adversaire";
        Flaw::Blockable => "that can be blocked", "on peut bloquer";
    }
}

impl Language {
    /// What `page` of `demo` leads to, then how it goes on.
    pub fn demo(self, scene: &Scene, demo: &Demo, page: usize) -> Vec<String> {
        [self.aim(scene, demo, page), self.sequel(scene, demo, page)].concat()
    }

    /// What follows the moves of `page` of `demo`: more moves, or the plan's rules.
    pub(crate) fn sequel(self, scene: &Scene, demo: &Demo, page: usize) -> Vec<String> {
        let left = demo.line.len().saturating_sub((page + 1) * MOST_NUMBERED);
        match (demo.rules(), demo.winner()) {
            _ if left > 0 => vec![self.line_goes_on(left)],
            (Some(rules), Some(winner)) => {
                self.sheet(self.rules_for(self.who(scene, winner)), rules)
            }
            _ => Vec::new(),
        }
    }

    /// The news that the rules of `demo` are now enough to win, and those rules.
    pub(crate) fn plan_applies(self, scene: &Scene, demo: &Demo) -> Vec<String> {
        [vec![self.rules_are_enough()], self.demo(scene, demo, 0)].concat()
    }

    /// The threat that decides `demo` and why it cannot be stopped, as seen from `page`.
    pub(crate) fn aim(self, scene: &Scene, demo: &Demo, page: usize) -> Vec<String> {
        let Some(side) = demo.winner() else {
            return Vec::new();
        };
        let (winner, loser) = self.sides(scene, side);
        let (is_last, numbered) = (page == demo.last_page(), demo.moves(page).len());
        let Some(aim) = demo.plan.as_ref().map(Plan::aim) else {
            let way = self.way(demo.end().winning_cells());
            return Vec::from_iter(is_last.then(|| self.completes(numbered, winner, way)));
        };
        let cell = self.place(aim.threat.cell);
        let threat = match (aim.stands && is_last, numbered) {
            (true, 0) => self.has_threat(winner, cell),
            (true, _) => self.gets_threat(winner, cell),
            (false, _) => self.aims_at(winner, cell),
        };
        match &aim.finish {
            Finish::AtOnce => vec![self.can_complete(winner, self.way(&aim.threat.line))],
            Finish::Fork(fork) if numbered == 0 => vec![self.has_fork(winner, self.fork(fork))],
            Finish::Fork(fork) if is_last => {
                vec![self.gets_fork(numbered, winner, self.fork(fork))]
            }
            Finish::Fork(fork) | Finish::LaterFork(fork) => {
                vec![threat, self.ends_in_fork(winner, self.fork(fork))]
            }
            Finish::Zugzwang if aim.row.suits_owner => {
                let (row, parity) = (aim.threat.cell.row + 1, self.parity(aim.row.parity));
                vec![threat, self.under_own_row(row, parity, winner, loser)]
            }
            Finish::Zugzwang => vec![threat, self.under_it(loser)],
        }
    }

    /// Why neither side of `scene` wins.
    pub(crate) fn draw(self, scene: &Scene, draw: &Draw) -> Vec<String> {
        let idle = |(threat, flaw): &(Threat, Flaw)| {
            let name = self.who(scene, threat.player);
            self.idle_threat(name, self.place(threat.cell), self.flaw(*flaw))
        };
        match draw {
            Draw::NoFourLeft => vec![self.no_four_left()],
            Draw::IdleThreats(threats) => threats.iter().map(idle).collect(),
            Draw::Unexplained => vec![self.draw_unexplained()],
        }
    }
}
