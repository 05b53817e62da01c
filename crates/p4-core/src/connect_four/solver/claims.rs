//! How threads tell each other which nodes they are in, so as to help and not repeat each other.

use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{doubt::Role, table::hash};
use crate::connect_four::bitboard::Bits;

/// There are 2 to the power of this many slots.
const SLOT_BITS: u32 = 10;

/// The nodes being searched, each as the hash of its key plus its role. The whole hash is kept
/// because a false match, though harmless to the answer, would put a poor move first.
pub(super) struct Claims([AtomicU64; 1 << SLOT_BITS]);

/// This thread's claim on a node, which ends when it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Claims {
    /// No node is claimed.
    #[cfg(feature = "std")]
    pub(super) const fn new() -> Self {
        Self([const { AtomicU64::new(0) }; _])
    }

    /// Why the node with this key is being searched, if it is.
    #[inline(always)]
    pub(super) fn role<B: Bits>(&self, key: B) -> Option<Role> {
        let role = self.slot(key).load(Relaxed).wrapping_sub(hash(key));
        [Role::Hope, Role::Chore]
            .into_iter()
            .find(|&known| known as u64 == role)
    }

    /// Marks the node with this key as being searched, unless its slot is taken. The older claim
    /// stays, or the many brief claims near the leaves would wipe out the few that matter.
    #[inline(always)]
    pub(super) fn claim<B: Bits>(&self, key: B, role: Role) -> Option<Claim<'_>> {
        let slot = self.slot(key);
        // A race only loses a claim, so it is not worth a compare-and-swap.
        (slot.load(Relaxed) == 0).then(|| {
            slot.store(hash(key).wrapping_add(role as u64), Relaxed);
            Claim(slot)
        })
    }

    /// Where the claim on a key is kept.
    #[inline(always)]
    fn slot<B: Bits>(&self, key: B) -> &AtomicU64 {
        &self.0[(hash(key) >> (64 - SLOT_BITS)) as usize]
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use super::*;
    use crate::connect_four::bitboard::Word;

    #[test]
    fn a_claim_outlasts_brief_ones_and_is_mistaken_for_no_other() {
        let claims = Claims::new();
        let first = Word::<8>::ONE;
        let lasting = claims.claim(first, Role::Hope);
        let others = core::iter::successors(Some(first + first), |&key| Some(key + first));
        for key in others.take(100_000) {
            drop(claims.claim(key, Role::Chore));
            assert!(claims.role(key).is_none());
        }
        assert!(claims.role(first) == Some(Role::Hope));
        drop(lasting);
        assert!(claims.role(first).is_none());
    }
}
