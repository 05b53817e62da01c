//! The search's inner loop, compiled for each set of vector instructions and picked at run time.

#![allow(
    unsafe_code,
    reason = "only a run-time check tells that a kernel may be called"
)]

use super::{
    node::Node,
    search::{Halted, Search},
};
use crate::connect_four::bitboard::Bits;

/// [`Search::branch`], compiled for one set of instructions.
pub(super) type Kernel<B> = fn(&mut Search<'_, B>, &Node<B>) -> Result<i32, Halted>;

/// Compiles [`Search::branch`] with the given features, and offers it if the processor has them.
#[cfg(all(target_arch = "x86_64", feature = "std"))]
macro_rules! kernel {
    ($lanes:literal lanes, $($feature:tt),+) => {{
        $(#[target_feature(enable = $feature)])+
        fn branch<B: Bits>(search: &mut Search<'_, B>, node: &Node<B>) -> Result<i32, Halted> {
            search.branch::<$lanes>(node)
        }
        // SAFETY: the kernel is only handed out when the processor has all of its features.
        let kernel: Kernel<B> = |search, node| unsafe { branch(search, node) };
        ($(std::is_x86_feature_detected!($feature))&&+).then_some(kernel)
    }};
}

/// The fastest of the [`available`] kernels.
pub(super) fn fastest<B: Bits>() -> Kernel<B> {
    available().last().unwrap_or(portable)
}

/// The kernel that every processor runs.
fn portable<B: Bits>(search: &mut Search<'_, B>, node: &Node<B>) -> Result<i32, Halted> {
    search.branch::<1>(node)
}

/// The kernels that this processor can run, slowest first. They visit the very same nodes.
pub(super) fn available<B: Bits>() -> impl Iterator<Item = Kernel<B>> {
    [
        Some(portable as Kernel<B>),
        #[cfg(all(target_arch = "x86_64", feature = "std"))]
        kernel!(4 lanes, "bmi1", "bmi2", "lzcnt", "popcnt", "avx2"),
        #[cfg(all(target_arch = "x86_64", feature = "std"))]
        kernel!(
            8 lanes,
            "bmi1",
            "bmi2",
            "lzcnt",
            "popcnt",
            "avx512bw",
            "avx512dq",
            "avx512vl",
            "avx512vbmi2",
            "avx512vpopcntdq"
        ),
    ]
    .into_iter()
    .flatten()
}
