//! Lines of four in a set of cells, found by shifting the whole board at once.

use super::Bits;

/// The bit distance between neighbours in a row and along the two diagonals.
#[inline(always)]
pub(crate) const fn sideways<B: Bits>() -> [usize; 3] {
    [B::STRIDE, B::STRIDE - 1, B::STRIDE + 1]
}

/// The first cell of every four in `cells` whose cells are `step` bits apart.
#[inline(always)]
pub(crate) fn fours_along<B: Bits>(cells: B, step: usize) -> B {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// The first cell of every four in `cells`.
#[inline(always)]
pub(crate) fn fours<B: Bits>(cells: B) -> B {
    let [row, falling, rising] = sideways::<B>();
    fours_along(cells, 1)
        | fours_along(cells, row)
        | fours_along(cells, falling)
        | fours_along(cells, rising)
}

/// The cells that would complete a four with `discs`. Some may be taken or off the board.
#[inline(always)]
pub(crate) fn threats<B: Bits>(discs: B) -> B {
    let mut cells = discs << 1 & discs << 2 & discs << 3;
    for step in sideways::<B>() {
        //  x x x .    x x . x    x . x x    . x x x
        let pairs = discs & discs >> step;
        cells = cells | pairs << (2 * step) & (discs << (3 * step) | discs >> step);
        cells = cells | pairs >> step & (discs << step | discs >> (3 * step));
    }
    cells
}
