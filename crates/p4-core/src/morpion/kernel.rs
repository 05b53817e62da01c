//! The search's inner loops, compiled for each set of vector instructions and picked at run time.

#![allow(
    unsafe_code,
    reason = "only a run-time check tells that a kernel may be called"
)]

/// A set of instructions that this processor has. All kernels compute the very same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Kernel {
    /// Only [`Kernel::fastest`] may set it.
    has_avx2: bool,
}

impl Kernel {
    /// The kernel that every processor runs.
    pub(crate) const PORTABLE: Self = Self { has_avx2: false };

    /// The fastest kernel that this processor runs.
    pub(crate) fn fastest() -> Self {
        #[cfg(all(target_arch = "x86_64", feature = "std"))]
        if std::is_x86_feature_detected!("avx2")
            && std::is_x86_feature_detected!("bmi1")
            && std::is_x86_feature_detected!("bmi2")
            && std::is_x86_feature_detected!("lzcnt")
        {
            return Self { has_avx2: true };
        }
        Self::PORTABLE
    }

    /// Does `work`. Only what is inlined into it is compiled with the kernel's instructions.
    #[inline]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `has_avx2` is only set when the processor has all of these features.
            return unsafe { with_avx2(work) };
        }
        work()
    }

    /// The sum of the products of two vectors.
    #[inline(always)]
    pub(crate) fn dot(self, first: &[i16; 32], second: &[i16; 32]) -> i32 {
        // Left to itself, the compiler multiplies them one by one.
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            use bytemuck::cast;
            use core::arch::x86_64::{
                __m128i, __m256i, _mm_add_epi32, _mm256_add_epi32, _mm256_madd_epi16,
            };

            let [first, second]: [[__m256i; 2]; 2] = [cast(*first), cast(*second)];
            // SAFETY: `has_avx2` is only set when the processor has AVX2.
            let sums: [i32; 4] = unsafe {
                let low = _mm256_madd_epi16(first[0], second[0]);
                let high = _mm256_madd_epi16(first[1], second[1]);
                let [low, high]: [__m128i; 2] = cast(_mm256_add_epi32(low, high));
                cast(_mm_add_epi32(low, high))
            };
            return sums.iter().sum();
        }
        let product = |(&first, &second): (&i16, &i16)| i32::from(first) * i32::from(second);
        first.iter().zip(second).map(product).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::morpion::{
        Game,
        position::Position,
        search::{Search, Style, Tables},
    };

    #[test]
    fn every_kernel_finds_the_same_moves_and_scores() {
        for size in ["15", "15:5:exact", "12:6"] {
            let mut game = Game::with_size(size.parse().unwrap(), 0);
            game.play_moves("c3 e4 b7").unwrap();
            for _ in 0..12 {
                let [portable, fastest] = [Kernel::PORTABLE, Kernel::fastest()].map(|kernel| {
                    let (mut tables, mut never) = (Tables::default(), |_| false);
                    tables.reset(1 << 18).unwrap();
                    let mut search =
                        Search::new(Position::of(&game), &mut tables, 1500, &mut never);
                    search.position.kernel = kernel;
                    let (best, _) = search.deepen(&Style::SHARP);
                    (best.point, best.score, search.budget.nodes)
                });
                assert_eq!(portable, fastest, "{size}: {game}");
                game.play(portable.0.cell()).unwrap();
            }
        }
    }
}
