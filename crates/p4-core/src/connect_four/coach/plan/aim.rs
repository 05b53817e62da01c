//! A plan told from its end.

use alloc::vec;

use crate::coach::{Fork, ThreatRow};
use crate::{Game, Threat};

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
        let (mover, fork) = (end.to_move(), Fork::facing(end));
        let standing = |threat: &Threat| {
            position
                .threats()
                .find(|old| (old.player, old.cell) == (threat.player, threat.cell))
        };
        let depth = |threat: &Threat| threat.cell.row - end.top_of(threat.cell.column).row;
        let win = end
            .threats()
            .find(|threat| threat.player == mover && depth(threat) == 0);
        let (threats, finish) = match (win, fork) {
            (Some(threat), _) => (vec![threat], Finish::AtOnce),
            (None, Some(fork)) if end.ply() == position.ply() => {
                (fork.threats().to_vec(), Finish::Fork(fork))
            }
            (None, Some(fork)) => (fork.threats().to_vec(), Finish::LaterFork(fork)),
            (None, None) => {
                let is_next = |threat: &Threat| threat.player != mover && depth(threat) == 1;
                (end.threats().filter(is_next).collect(), Finish::Zugzwang)
            }
        };
        // The easiest to see is one that already stands, and then one that its row explains.
        let rank = |it: &Threat| (standing(it).is_none(), !end.threat_row(it).suits_owner);
        let threat = threats.into_iter().min_by_key(rank)?;
        let old = standing(&threat);
        Some(Self {
            stands: old.is_some(),
            row: end.threat_row(&threat),
            threat: old.unwrap_or(threat),
            finish,
            end: end.clone(),
        })
    }
}
