//! What a review finds out about one position.

use alloc::{vec, vec::Vec};

use super::forced::{Defence, ForcedWin};
use crate::morpion::{position::Point, search::Search};
use crate::{Assessment, Outcome, Score, shared::Halt};

/// How many quiet moves are tried as the start of a win, when the game does not show one.
const QUIET_TRIES: usize = 8;

/// The nodes that the searches in one position may take.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    /// For one win by threats.
    pub(super) proof: u64,
    /// For a question about every move.
    pub(super) survey: u64,
}

/// A position as its side to move finds it.
#[derive(Clone, Debug)]
pub(super) struct Verdict {
    pub(super) assessment: Assessment,
    /// The forced win of either side, when the assessment is a proved win or loss.
    pub(super) win: Option<ForcedWin>,
    pub(super) best: Vec<Point>,
}

impl Verdict {
    /// A position where nothing is proved.
    const fn estimated(outcome: Outcome) -> Self {
        Self {
            assessment: Assessment::Estimated(outcome),
            win: None,
            best: Vec::new(),
        }
    }

    /// A position where one side has `win`.
    fn decided(win: ForcedWin) -> Self {
        let is_own = win.score().outcome() == Outcome::Win;
        Self {
            assessment: Assessment::Proved(win.score()),
            best: Vec::from_iter(win.line.first().copied().filter(|_| is_own)),
            win: Some(win),
        }
    }

    /// A position whose exact `score` comes of best play along `line`.
    pub(super) fn exact(score: Score, line: Vec<Point>, best: Vec<Point>) -> Self {
        Self {
            assessment: Assessment::Proved(score),
            win: score.plies().map(|plies| ForcedWin {
                plies,
                line,
                is_by_threats: false,
            }),
            best,
        }
    }

    /// The win of the side to move, if it has one.
    pub(super) fn own_win(&self) -> Option<&ForcedWin> {
        let is_own = self.assessment.outcome() == Outcome::Win;
        self.win.as_ref().filter(|_| is_own)
    }
}

impl Search<'_> {
    /// The verdict of a search to the end of the game.
    pub(super) fn exact_verdict(&mut self) -> Result<Verdict, Halt> {
        let score = self.exact_score()?;
        let line = self.exact_line(score.plies().unwrap_or(0))?;
        Ok(Verdict::exact(score, line, self.exact_moves()?))
    }

    /// The first `plies` of best play, with the most natural of equal moves.
    pub(super) fn exact_line(&mut self, plies: usize) -> Result<Vec<Point>, Halt> {
        if plies == 0 {
            return Ok(Vec::new());
        }
        let moves = self.exact_moves()?.into_iter();
        let sensible = self.position.sensible_moves();
        let point = moves
            .max_by_key(|&point| (sensible.contains(point), self.position.appeal(point)))
            .expect("the game goes on");
        let rest = self.after(point, |next| next.exact_line(plies - 1))?;
        Ok([vec![point], rest].concat())
    }

    /// The verdict on a position where the game stops short of its end.
    pub(super) fn last_verdict(&mut self, nodes: Allowance) -> Result<Verdict, Halt> {
        if let Some(win) = self.forced_win(nodes.proof)? {
            return Ok(Verdict::decided(win));
        }
        let moves = self.position.sensible_moves();
        for point in self.position.by_appeal(moves).into_iter().take(QUIET_TRIES) {
            let win = self.within(nodes.survey, |search| search.win_from(point, nodes.proof))?;
            if let Some(win) = win.flatten() {
                return Ok(Verdict::decided(win));
            }
        }
        self.defence_verdict(None, nodes)
    }

    /// The verdict on a position where `played` leads to `next`. Hindsight finds the wins that
    /// start with a quiet move, and spares the search for a defence when one was played.
    pub(super) fn earlier_verdict(
        &mut self,
        played: Point,
        next: &Verdict,
        nodes: Allowance,
    ) -> Result<Verdict, Halt> {
        let outcome = next.assessment.one_ply_earlier().outcome();
        let kept = next.win.clone().filter(|_| outcome == Outcome::Win);
        let kept = kept.map(|win| win.preceded_by(played));
        let wins = kept.into_iter().chain(self.forced_win(nodes.proof)?);
        if let Some(win) = wins.min_by_key(|win| win.plies) {
            return Ok(Verdict::decided(win));
        }
        match next.own_win() {
            Some(win) => self.defence_verdict(Some((played, win)), nodes),
            None => Ok(Verdict::estimated(outcome.max(Outcome::Draw))),
        }
    }

    /// The verdict on a position where the side to move has no known win.
    pub(super) fn defence_verdict(
        &mut self,
        known: Option<(Point, &ForcedWin)>,
        nodes: Allowance,
    ) -> Result<Verdict, Halt> {
        let defence = self.within(nodes.survey, |search| search.defend(known, nodes.proof))?;
        Ok(match defence {
            Some(Defence::Holds(point)) => Verdict {
                best: Vec::from_iter(point),
                ..Verdict::estimated(Outcome::Draw)
            },
            Some(Defence::Fails(win)) => Verdict::decided(win),
            // The likeliest defences came first, and all of those lose.
            None => Verdict::estimated(Outcome::Loss),
        })
    }
}
