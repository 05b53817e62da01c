//! What a player can ask of the app.

use p4_core::{Cell, Player};

use crate::{Colour, Command, Go, Occupant, Route};

/// A request from the player. One that makes no sense on the current screen is ignored.
#[derive(Clone, Debug, derive_more::From)]
pub enum Event {
    /// Goes to another screen.
    #[from(Go, Route)]
    Go(Go),
    /// Does what a word asks for at a board, or the item of a menu that stands for it.
    #[from]
    Do(Command),
    /// Answers the question of the level.
    Computer(Occupant),
    /// Answers the question of who starts, with the side that the player takes.
    Side(Player),
    /// Answers the question of a colour.
    Colour(Colour),
    /// Answers a [`Question`](crate::Question).
    Text(String),
    /// Lets the player find the move, in a review or in a lesson, or try to beat a plan.
    Try,
    /// Plays on a cell. In Connect Four only its column counts.
    Play(Cell),
    /// Sets this column against the best.
    WhyNot(usize),
    /// Shows a review after so many moves, a list from this game on, or this page.
    Show(usize),
    /// Asks to remove an unfinished game, picks the one with this index, or confirms it.
    Remove(Option<usize>),
    /// Asks line mode to make way for the full screen.
    FullScreen,
}
