//! The words of five in a row: threes and fours.

use p4_core::morpion::{Shape, ShapeKind};

use super::{Language, list};
use crate::Scene;

messages! {
    must_stop(name, shape) => "{name:#} must be stopped: look out for {shape}.", "Il faut arrêter {name} : attention, {shape} !";
    has_shapes(name, shapes) => "{name:#} has {shapes}.", "{name:#} a {shapes}.";
}

wordings! {
    /// The shape that a move has `made`, and the one that it has `stopped`.
    shapes(lang, made: Option<&Shape>, stopped: Option<&Shape>) => match (made.map(|made| lang.shape(made.kind)), stopped.map(|stopped| lang.shape(stopped.kind))) {
        (Some(made), Some(stopped)) => "It stops {stopped}, and makes {made}.", "Ce coup arrête {stopped}, et fait {made}.";
        (Some(made), None) => "It makes {made}.", "Ce coup fait {made}.";
        (None, stopped) => "It stops {stopped}.", "Ce coup arrête {stopped}.", stopped = stopped.unwrap_or_default();
    }

    /// The name of a shape.
    shape(lang, kind: ShapeKind) => match kind {
        ShapeKind::BrokenThree => "a broken three", "un trois brisé";
        ShapeKind::OpenThree => "an open three", "un trois ouvert";
        ShapeKind::DoubleThree => "a double three", "un double trois";
        ShapeKind::Four => "a four", "un quatre";
        ShapeKind::FourThree => "a four-three", "un quatre-trois";
        ShapeKind::DoubleFour => "a double four", "un double quatre";
        ShapeKind::OpenFour => "an open four", "un quatre ouvert";
    }
}

impl Language {
    /// The `shapes` that each side has on the grid of `scene`.
    pub(crate) fn standing_shapes(self, scene: &Scene, shapes: &[Shape]) -> Vec<String> {
        let sentence = |own: &[Shape]| {
            let names = own.iter().map(|shape| self.shape(shape.kind));
            self.has_shapes(self.who(scene, own[0].player), list(names, &self.and()))
        };
        shapes
            .chunk_by(|one, next| one.player == next.player)
            .map(sentence)
            .collect()
    }
}
