//! What a player can ask of the app.

use p4_core::{Cell, GameKind, training::Theme};
use p4_scores::Name;

use crate::{Bind, CardRequest, Colour, Command, Invitation, Mode, Occupant, Scene, Starter};

/// A request from the player. One that makes no sense on the current screen is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Opens the menu of a game.
    Menu(GameKind),
    /// Opens the scores of a game.
    Scores(GameKind),
    /// Lists the known players.
    Players,
    /// Makes this player the one whom the menus speak to.
    Player(Name),
    /// Starts the questions that come before a game.
    SetUp(GameKind, Mode),
    /// Offers to invite a friend at another computer, or to join one.
    Friends(GameKind),
    /// Waits for a friend to play the first player of this scene, on its board.
    Host(Box<Scene>, Bind),
    /// Joins a friend's game under this name.
    Join(Invitation, Name),
    /// Asks for the size of the Connect Four board.
    AskSize,
    /// Answers the question of the level or, after a game, plays again at this one.
    Computer(Occupant),
    /// Answers the question of who starts.
    Starter(Starter),
    /// Answers the question of a colour.
    Colour(Colour),
    /// Answers a [`Question`](crate::Question).
    Text(String),
    /// Starts a game from this position.
    Start(Box<Scene>),
    /// Starts a new game between the players of the last one, with the other to start.
    Rematch,
    /// Lists the unfinished games, or goes on with the only one.
    Saves,
    /// Lists the finished games, from the menu of this game.
    History(GameKind),
    /// Opens a game of a list, counted from the newest.
    Open(usize),
    /// Shows the player's results and strength at a game.
    Progress(GameKind),
    /// Offers the training and the puzzles of a game.
    Puzzles(GameKind),
    /// Sets the player's next card, of this theme if one is given.
    Train(GameKind, Option<Theme>),
    /// Sets a card that does not depend on the player, and is not kept.
    Card(CardRequest),
    /// Starts a guided game.
    Guided,
    /// Sets a puzzle that is won in so many moves.
    Puzzle(usize),
    /// Sets a position in which the player once went wrong.
    OwnPuzzle(GameKind),
    /// Opens "how to play".
    Rules(GameKind),
    /// Goes to an idea of "how to play", counted from 0.
    Idea(GameKind, usize),
    /// Lets the player find the move, in a review or in the rules, or try to beat a plan.
    Try,
    /// Opens the analysis board on the game on show.
    Explore,
    /// Opens the analysis board on this game.
    ExploreFrom(Box<Scene>),
    /// Plays on a cell. In Connect Four only its column counts.
    Play(Cell),
    /// Asks for the best move or, the second time, for its explanation.
    Hint,
    /// Takes back a turn.
    Undo,
    /// Plays again a turn that was taken back.
    Redo,
    /// Ends the game as a loss.
    Resign,
    /// Plays the best move, on the analysis board.
    Next,
    /// Shows or hides the proof of the win, on the analysis board.
    Explain,
    /// Sets this column, or else the next one played, against the best.
    WhyNot(Option<usize>),
    /// Steps through the plan or the line on show.
    Demo,
    /// Shows the answer that a review holds back.
    Reveal,
    /// Leaves a variation, on the analysis board.
    MainLine,
    /// Reviews the game on show, or else the last one.
    Review,
    /// Reviews this game.
    ReviewOf(Box<Scene>),
    /// Shows a review after so many moves, a list from this game on, or this page of a plan.
    Show(usize),
    /// Plays on from the position on show.
    PlayOn,
    /// Asks line mode to make way for the full screen.
    FullScreen,
    /// Leaves the current screen.
    Back,
    /// Leaves the program.
    Quit,
}

impl From<Command> for Event {
    fn from(command: Command) -> Self {
        match command {
            Command::Hint => Self::Hint,
            Command::Undo => Self::Undo,
            Command::Redo => Self::Redo,
            Command::Next => Self::Next,
            Command::Explain => Self::Explain,
            Command::WhyNot => Self::WhyNot(None),
            Command::Demo => Self::Demo,
            Command::Explore => Self::Explore,
            Command::MainLine => Self::MainLine,
            Command::Computer => Self::PlayOn,
            Command::Resign => Self::Resign,
            Command::Quit => Self::Back,
        }
    }
}
