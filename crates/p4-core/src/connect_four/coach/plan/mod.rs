//! Plans: a short line, then a few rules that win against every defence with no search.

mod aim;
mod cell_set;
mod finder;
mod proof;
mod repair;
mod rules;

use alloc::vec::Vec;

pub use aim::{Aim, Finish};
pub(crate) use cell_set::CellSet;
pub use rules::{Rule, Rules, Side};

use crate::{BoardGame, Cell, Engine, Game, Player, SearchError, Stop};

/// How to win a position, from [`Engine::plan`]: play the line, then follow the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    line: Vec<usize>,
    position: Game,
    rules: Rules,
    cells: Vec<Cell>,
    aim: Aim,
}

impl Plan {
    /// The most plies in the line of a [short](Self::is_short) plan.
    pub const SHORT: usize = 6;

    /// Who wins.
    pub const fn winner(&self) -> Player {
        self.aim.threat.player
    }

    /// The columns to play first, both sides' in turn. The winner's keep the win, and the loser's
    /// are those of a [hint](Engine::hint), which hold out longest. It ends with a move of the
    /// winner's, unless it is empty.
    pub fn line(&self) -> &[usize] {
        &self.line
    }

    /// Where the discs of the [line](Self::line) land.
    pub fn line_cells(&self) -> &[Cell] {
        &self.position.played_cells()[self.start()..]
    }

    /// Whether the line has [`SHORT`](Self::SHORT) plies or fewer.
    pub const fn is_short(&self) -> bool {
        self.line.len() <= Self::SHORT
    }

    /// The game once the line is played. The rules start here, and so does a try at beating them.
    /// The loser is to move, unless the winner [wins at once](Finish::AtOnce).
    pub const fn position(&self) -> &Game {
        &self.position
    }

    /// What wins from [`position`](Self::position).
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The cells where the wins come: whatever the defence, the last disc lands on one of them.
    /// That of the [aim](Self::aim) is first, and the others are sorted.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// How the game ends against the longest defence.
    pub const fn aim(&self) -> &Aim {
        &self.aim
    }

    /// The simplest winning column of the position that was asked about; `None` if the loser is
    /// to move there.
    pub fn first_move(&self) -> Option<usize> {
        self.answer(&self.position.rewound(self.start()))
    }

    /// The winner's column in `game`: the next of the line or, after it, the one that the rules
    /// give. `None` unless the winner is to move, and `game` has kept to the line.
    pub fn answer(&self, game: &Game) -> Option<usize> {
        let mut moves = game.moves().zip(self.position.moves());
        let follows = game.size() == self.position.size() && moves.all(|(a, b)| a == b);
        if !follows || game.to_move() != self.winner() {
            return None;
        }
        let next = self.line.get(game.ply().checked_sub(self.start())?);
        let by_rules = || Some(self.rules.answer(game, game.last_cell())?.0.column);
        next.copied().or_else(by_rules)
    }

    /// How much there is to take in: the lower, the plainer.
    pub(crate) fn length(&self) -> (usize, usize) {
        (self.line.len(), self.rules.exceptions())
    }

    /// How many moves were played before the line.
    fn start(&self) -> usize {
        self.position.ply() - self.line.len()
    }
}

impl Engine {
    /// The simplest plan found for whoever wins `game`; `None` for a draw or a finished game.
    /// Every other position of 7×6 has one. On other sizes it is also `None` when a fixed number
    /// of nodes does not prove one. The same position always gets the same plan.
    ///
    /// # Errors
    /// When `stop` returns `true`, or a table cannot be allocated.
    ///
    /// ```
    /// # use p4_core::{Engine, Player, coach::Finish};
    /// let plan = Engine::new().plan(&"4455".parse()?, |_| false)?.unwrap();
    /// assert_eq!((plan.winner(), plan.line()), (Player::First, &[2][..]));
    /// assert!(matches!(plan.aim().finish, Finish::Fork(_)));
    ///
    /// let mut game = plan.position().clone();
    /// game.play(1)?;
    /// assert_eq!(plan.answer(&game), Some(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn plan(&mut self, game: &Game, mut stop: impl Stop) -> Result<Option<Plan>, SearchError> {
        self.query(&mut stop).plan(game, usize::MAX, 1)
    }

    /// The same [plan](Self::plan) if it is [short](Plan::is_short), with no search for a longer one.
    ///
    /// # Errors
    /// As [`plan`](Self::plan).
    pub fn short_plan(
        &mut self,
        game: &Game,
        mut stop: impl Stop,
    ) -> Result<Option<Plan>, SearchError> {
        self.query(&mut stop).plan(game, Plan::SHORT, 1)
    }
}
