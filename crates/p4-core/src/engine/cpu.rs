//! What the processor and the system can do for speed. All of the crate's `unsafe` is here.

#![allow(unsafe_code)]

use super::{
    Bits, Position,
    search::{Halted, Search},
};

/// [`Search::branch`], compiled for some set of instructions.
pub(super) type Branch<'a, B> = fn(&mut Search<'a, B>, &Position<B>, B, i32) -> Result<i32, Halted>;

pub(super) fn best<'a, B: Bits>() -> Branch<'a, B> {
    #[target_feature(
        enable = "avx512f,avx512vl,avx512bw,avx512dq,avx512vpopcntdq,bmi1,bmi2,lzcnt,popcnt"
    )]
    fn avx512<B: Bits>(
        s: &mut Search<'_, B>,
        p: &Position<B>,
        m: B,
        t: i32,
    ) -> Result<i32, Halted> {
        s.branch(p, m, t)
    }
    |s, p, m, t| unsafe { avx512(s, p, m, t) }
}

/// Starts to bring `item` into the cache.
#[inline(always)]
pub(super) fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor writes.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(item).cast());
    }
    let _ = item;
}

/// Asks Linux to back `memory` with 2 MB pages, which random reads miss far less often.
pub(super) fn prefer_huge_pages<T>(memory: &[T]) {
    #[cfg(all(target_os = "linux", feature = "std"))]
    {
        let start = memory.as_ptr().cast::<u8>();
        let skipped = start.align_offset(1 << 21);
        if let Some(length) = size_of_val(memory).checked_sub(skipped) {
            let aligned = start.wrapping_add(skipped).cast_mut().cast();
            // SAFETY: the range starts inside `memory`, and this advice changes no byte.
            unsafe { libc::madvise(aligned, length, libc::MADV_HUGEPAGE) };
        }
    }
    let _ = memory;
}
