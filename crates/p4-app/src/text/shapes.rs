//! The words of five in a row: threes and fours.

use p4_core::morpion::{Shape, ShapeKind};

use super::{Language, list};
use crate::Scene;

messages! {
    broken_three() => "a broken three", "un trois brisé";
    open_three() => "an open three", "un trois ouvert";
    double_three() => "a double three", "un double trois";
    plain_four() => "a four", "un quatre";
    four_three() => "a four-three", "un quatre-trois";
    double_four() => "a double four", "un double quatre";
    open_four() => "an open four", "un quatre ouvert";
    it_makes(made) => "It makes {made}.", "Ce coup fait {made}.";
    it_stops(stopped) => "It stops {stopped}.", "Ce coup arrête {stopped}.";
    it_stops_and_makes(stopped, made) => "It stops {stopped}, and makes {made}.", "Ce coup arrête {stopped}, et fait {made}.";
    must_stop(name, shape) => "{name:#} must be stopped: look out for {shape}.", "Il faut arrêter {name} : attention, {shape} !";
    has_shapes(name, shapes) => "{name:#} has {shapes}.", "{name:#} a {shapes}.";
}

impl Language {
    /// The name of a shape.
    pub(crate) fn shape(self, kind: ShapeKind) -> String {
        match kind {
            ShapeKind::BrokenThree => self.broken_three(),
            ShapeKind::OpenThree => self.open_three(),
            ShapeKind::DoubleThree => self.double_three(),
            ShapeKind::FourThree => self.four_three(),
            ShapeKind::DoubleFour => self.double_four(),
            ShapeKind::OpenFour => self.open_four(),
            ShapeKind::Four => self.plain_four(),
        }
    }

    /// The shape that a move has `made`, and the one that it has `stopped`.
    pub(crate) fn shapes(self, made: Option<&Shape>, stopped: Option<&Shape>) -> String {
        match [made, stopped].map(|shape| shape.map(|shape| self.shape(shape.kind))) {
            [Some(made), Some(stopped)] => self.it_stops_and_makes(stopped, made),
            [Some(made), None] => self.it_makes(made),
            [None, stopped] => self.it_stops(stopped.unwrap_or_default()),
        }
    }

    /// The `shapes` that each side has on the grid of `scene`.
    pub(crate) fn standing_shapes(self, scene: &Scene, shapes: &[Shape]) -> Vec<String> {
        let sentence = |own: &[Shape]| {
            let names: Vec<_> = own.iter().map(|shape| self.shape(shape.kind)).collect();
            self.has_shapes(self.who(scene, own[0].player), list(&names, &self.and()))
        };
        shapes
            .chunk_by(|one, next| one.player == next.player)
            .map(sentence)
            .collect()
    }
}
