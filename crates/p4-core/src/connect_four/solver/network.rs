//! A small neural network that orders the moves that are far from their horizon.
//!
//! There, a move that fails wastes a large search. Such nodes are few, so they can afford to weigh
//! the whole [outlook](super::outlook) after each move.
//!
//! `network.bin` has a network of one hidden layer for each [`kind`] of node: a row for each
//! input, one of biases, and one of what each hidden number adds to the merit. A row is [`HIDDEN`]
//! little-endian `i16`, where [`ONE`] stands for 1. The example `solver_weights` writes it.

use core::hint::black_box;

use super::outlook::{INPUTS, Inputs, Outlook};

/// How many hidden numbers there are.
pub(crate) const HIDDEN: usize = 32;
/// The fixed-point 1 of the file.
pub(crate) const ONE: i32 = 512;
/// How many kinds of node there are.
pub(crate) const KINDS: usize = 4;
/// How many rows each network has.
pub(crate) const ROWS: usize = INPUTS + 2;
/// How many rows are added in one go.
const CHUNK: usize = 5;
const _: () = assert!(INPUTS.is_multiple_of(CHUNK));

/// What came of searching one move.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only the example that fits the network reads it")]
pub(crate) struct Attempt {
    /// Whether it reaches the target.
    pub(crate) reaches: bool,
    pub(crate) nodes: u64,
}

/// Hears the [`kind`] and the horizon of each node that the network orders, and the inputs of its moves.
/// It may have any of them searched, by its place in that list, unless the search halts.
pub(crate) type Trainer = fn(usize, i32, &[Inputs], &mut dyn FnMut(usize) -> Option<Attempt>);

/// The kind of a node: whether the mover attacks, and whether they get the last of the `free` cells.
#[inline(always)]
pub(super) fn kind(free: i32, target: i32) -> usize {
    2 * (free as usize % 2) + usize::from(target > 0)
}

/// A number for each hidden one. It is aligned for a vector to be read in one go.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

/// The rows of `network.bin`.
static NETWORKS: [[Row; ROWS]; KINDS] = {
    let bytes: &[u8; KINDS * ROWS * size_of::<Row>()] = include_bytes!("network.bin");
    let (numbers, _) = bytes.as_chunks();
    let (mut networks, mut index) = ([[Row([0; HIDDEN]); ROWS]; KINDS], 0);
    while index < numbers.len() {
        let row = index / HIDDEN;
        networks[row / ROWS][row % ROWS].0[index % HIDDEN] = i16::from_le_bytes(numbers[index]);
        index += 1;
    }
    networks
};

/// How promising the move in `lane` is, at a node of this [`kind`].
#[inline(always)]
pub(super) fn merit(kind: usize, outlook: &Outlook, lane: usize) -> i32 {
    let [rows @ .., biases, outputs] = &NETWORKS[kind];
    // A sum that wraps on a strange position costs time, never the answer.
    let mut hidden = *biases;
    let (rows, inputs) = (
        rows.as_chunks::<CHUNK>().0,
        outlook.0.as_chunks::<CHUNK>().0,
    );
    for (rows, inputs) in rows.iter().zip(inputs) {
        // This keeps the compiler from making its vectors across the rows instead of along them.
        black_box(());
        for (index, sum) in hidden.0.iter_mut().enumerate() {
            for (row, input) in rows.iter().zip(inputs) {
                *sum = sum.wrapping_add(input[lane].wrapping_mul(row.0[index]));
            }
        }
    }
    // Were it to see how they are used, the compiler would take the vectors apart.
    let (hidden, mut merit) = (black_box(hidden), 0_i32);
    for (&sum, &output) in hidden.0.iter().zip(&outputs.0) {
        merit = merit.wrapping_add(i32::from(sum.max(0)) * i32::from(output));
    }
    merit / (4 * ONE)
}
