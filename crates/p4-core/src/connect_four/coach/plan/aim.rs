//! A plan told from its end.

use crate::{Cell, Fork, Game, Threat, ThreatRow};

/// How a [`Plan`](super::Plan) wins against the defence that lasts longest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aim {
    /// The threat that decides the game.
    pub threat: Threat,
    /// Whether that threat stands once the line is played. If not, the rules bring its other discs.
    pub stands: bool,
    /// Whose row it is on. That matters only to a [`Finish::Zugzwang`].
    pub row: ThreatRow,
    /// Why it cannot be stopped.
    pub finish: Finish,
    /// The game at the end of that defence, with one move left to each side at most.
    pub end: Game,
}

/// Why the threat of an [`Aim`] cannot be stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The winner is to move, and plays it. The line is empty, and the rules need no telling.
    AtOnce,
    /// It is one of two threats that stand once the line is played. The rules need no telling.
    Fork(Fork),
    /// It is one of two threats that the rules lead to.
    LaterFork(Fork),
    /// The rules leave the loser no other move, in the end, than to play just under a threat.
    Zugzwang,
}

impl Aim {
    /// The aim of rules that start at `position` and reach `end`, where the side to move wins at
    /// once or has only moves that lose at once.
    pub(super) fn new(position: &Game, end: &Game) -> Option<Self> {
        let stands = |threat: &Threat| position.threats().any(|other| other == *threat);
        let row = |threat: &Threat| end.threat_row(threat);
        let is_open = |cell: Cell| end.landing(cell.column) == Ok(cell);
        let rank = |threat: &Threat| (!stands(threat), !row(threat).suits_owner);

        let wins_now = |threat: &Threat| threat.player == end.to_move() && is_open(threat.cell);
        let (threat, finish) = if let Some(threat) = end
            .threats()
            .filter(wins_now)
            .min_by_key(|threat| threat.cell)
        {
            (threat, Finish::AtOnce)
        } else if let Some(fork) = Fork::facing(end) {
            // Of two stacked threats, it is the upper one that is played.
            let threat = fork
                .threats()
                .iter()
                .rev()
                .min_by_key(|threat| !stands(threat))?
                .clone();
            if end.ply() == position.ply() {
                (threat, Finish::Fork(fork))
            } else {
                (threat, Finish::LaterFork(fork))
            }
        } else {
            let is_next = |threat: &Threat| {
                let under = end.landing(threat.cell.column);
                threat.player != end.to_move()
                    && under.is_ok_and(|under| under.row + 1 == threat.cell.row)
            };
            (
                end.threats().filter(is_next).min_by_key(rank)?,
                Finish::Zugzwang,
            )
        };
        Some(Self {
            stands: stands(&threat),
            row: row(&threat),
            threat,
            finish,
            end: end.clone(),
        })
    }
}
