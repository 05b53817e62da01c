//! The coach's findings as marks on a board.

use p4_core::{
    AnyGame, BoardGame, Cell, Explanation, Focus, GameKind, Proof, ReviewedMove, Share, Slip,
    Threat,
};

use super::{Advice, Mark};

/// The most moves of a Connect Four win that a review numbers. A longer one is not plain to see.
const LONGEST_SHOWN: usize = 9;

impl Advice {
    /// The move that ends up on `cell`, and what to look at to find it.
    pub fn of_hint(cell: Cell, focus: Option<&Focus>) -> Self {
        let threats = focus.map(Focus::threats).unwrap_or_default();
        let mut advice = Self::of_threats(threats);
        advice.marks.retain(|(marked, _)| *marked != cell);
        Self {
            best: vec![cell],
            ..advice
        }
    }

    /// Each of `threats`, with its line.
    pub fn of_threats(threats: &[Threat]) -> Self {
        let mut advice = Self::default();
        advice.warn(threats);
        advice.highlight = threats
            .iter()
            .flat_map(|threat| threat.line.clone())
            .collect();
        advice.highlight.sort();
        advice.highlight.dedup();
        advice
    }

    /// What each column leads to, and the best ones.
    pub fn of_scores(game: &AnyGame, explanation: &Explanation) -> Self {
        let landing = |&column: &usize| game.landing(Cell::new(column, 0)).ok();
        Self {
            best: explanation.best().iter().filter_map(landing).collect(),
            columns: explanation.columns().to_vec(),
            ..Self::default()
        }
    }

    /// What each column leads to, with the best line until the win is plain, and what wins from there.
    pub fn of_proof(game: &AnyGame, explanation: &Explanation) -> Self {
        let mut advice = Self::of_scores(game, explanation);
        advice.prove(game, explanation);
        advice
    }

    /// A move of a review, on the position `before` it: where it went, and what came of it.
    pub fn of_move(before: &AnyGame, played: &ReviewedMove<Cell>) -> Self {
        let mut advice = Self::default();
        if !played.is_improvable() {
            advice.number(&[played.cell()], played.player());
            return advice;
        } else if shows_missed_win(before, played) {
            advice.play_out(before, played.missed_win());
            advice.marks.push((played.cell(), Mark::Fault));
        } else {
            advice = Self::of_refutation(before, played);
        }
        Self {
            best: played.best().to_vec(),
            ..advice
        }
    }

    /// A wrong move and how it is punished, with no word of the right one.
    pub fn of_refutation(before: &AnyGame, played: &ReviewedMove<Cell>) -> Self {
        let (mut advice, after) = Self::of_fault(before, played.cell());
        if is_plain(before, played.punishment()) {
            advice.play_out(&after, played.punishment());
        }
        advice
    }

    /// A wrong move on `cell`, and the game after it.
    pub fn of_fault(before: &AnyGame, cell: Cell) -> (Self, AnyGame) {
        let mut advice = Self::default();
        advice.marks.push((cell, Mark::Fault));
        (advice, played_on(before, &[cell]))
    }

    /// Adds the proof of `explanation`, which is about `game`.
    pub fn prove(&mut self, game: &AnyGame, explanation: &Explanation) {
        let Some(why) = explanation.why() else { return };
        let Proof::FollowUp(pairing) = why.proof() else {
            return self.play_out(game, explanation.line());
        };
        self.number(&explanation.line()[..why.after()], game.to_move());
        for cell in (0..game.width())
            .flat_map(|column| (0..game.height()).map(move |row| Cell::new(column, row)))
        {
            if let Some(Share::Goes(player)) = pairing.share(cell) {
                self.marks.push((cell, Mark::Share(player)));
            }
        }
        self.highlight = pairing.four().to_vec();
    }

    /// Numbers `moves` from `game` on, and picks out the line that they end in.
    fn play_out(&mut self, game: &AnyGame, moves: &[Cell]) {
        self.number(moves, game.to_move());
        self.highlight = played_on(game, moves).winning_cells().to_vec();
    }
}

/// `game` after `moves`, which are legal.
pub fn played_on(game: &AnyGame, moves: &[Cell]) -> AnyGame {
    let mut game = game.clone();
    for &cell in moves {
        game.play(cell).ok();
    }
    game
}

/// Whether a win by these `moves` is short enough to show. Morpion's are forced from end to end.
pub fn is_plain(game: &AnyGame, moves: &[Cell]) -> bool {
    !moves.is_empty() && (game.kind() == GameKind::Morpion || moves.len() <= LONGEST_SHOWN)
}

/// Whether the thing to show of `played` is the win that it passed up, not the loss that it allowed.
pub fn shows_missed_win(before: &AnyGame, played: &ReviewedMove<Cell>) -> bool {
    played.slip() != Some(Slip::AllowedLoss) && is_plain(before, played.missed_win())
}
