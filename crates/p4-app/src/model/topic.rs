//! What "how to play" teaches.

use p4_core::morpion::ShapeKind;

/// One idea of the rules, from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Making a line of discs.
    Four,
    /// Making a line of marks.
    Line,
    /// Stopping the opponent's line.
    Block,
    /// Two threats side by side.
    TwoThreats,
    /// One threat above another.
    Stacked,
    /// Odd and even rows.
    Parity,
    /// A shape of five in a row.
    Shape(ShapeKind),
}
