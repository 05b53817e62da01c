//! Threads. All of them search the same node, over one table.

use super::{
    node::Node,
    search::{Context, Halted, Search, ThreadState},
};
use crate::connect_four::bitboard::Bits;

/// As [`Search::run`], with a thread for each of `states`. The first is the calling thread,
/// and the only one to call `halt`.
pub(super) fn run<B: Bits>(
    context: Context<'_, B>,
    states: &mut [ThreadState],
    node: Node<B>,
    halt: &mut dyn FnMut() -> bool,
) -> Result<i32, Halted> {
    let (leader, helpers) = states.split_first_mut().ok_or(Halted)?;
    #[cfg(feature = "std")]
    if !helpers.is_empty() {
        return together(context, leader, helpers, node, halt);
    }
    let _ = helpers;
    Search::run(context, leader, node, halt)
}

/// Runs all the threads until the first of them has the answer.
#[cfg(feature = "std")]
fn together<B: Bits>(
    context: Context<'_, B>,
    leader: &mut ThreadState,
    helpers: &mut [ThreadState],
    node: Node<B>,
    halt: &mut dyn FnMut() -> bool,
) -> Result<i32, Halted> {
    use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
    use std::thread::Builder;

    /// Halts every thread when dropped, which a panic in the caller's callback does too.
    struct Bell<'a>(&'a AtomicBool);
    impl Drop for Bell<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }

    let claims = super::claims::Claims::new();
    let context = Context {
        claims: Some(&claims),
        ..context
    };
    let (answer, rung) = (std::sync::OnceLock::new(), AtomicBool::new(false));
    let work = |state: &mut ThreadState, halt: &mut dyn FnMut() -> bool| {
        let _bell = Bell(&rung);
        let mut halt = || {
            if !rung.load(Relaxed) && halt() {
                rung.store(true, Relaxed);
            }
            rung.load(Relaxed)
        };
        // An overtaken thread starts again if the table has since dropped what overtook it.
        while !rung.load(Relaxed) {
            if let Ok(bound) = Search::run(context, state, node, &mut halt) {
                answer.get_or_init(|| bound);
                break;
            }
        }
    };
    let mut halted = false;
    std::thread::scope(|scope| {
        let (mut polls_alone, mut waiting) = (0..8, helpers.iter_mut());
        work(leader, &mut || {
            // Most searches end sooner than a thread can start, so helpers only join long ones.
            if polls_alone.next().is_none() {
                for state in &mut waiting {
                    // A thread that the system refuses only costs speed.
                    let _ = Builder::new().spawn_scoped(scope, || work(state, &mut || false));
                }
            }
            halted = halt();
            halted
        });
    });
    answer.into_inner().filter(|_| !halted).ok_or(Halted)
}
