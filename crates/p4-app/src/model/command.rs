//! The words that a player can use in place of a move.

/// Something to ask for at a board, by a word or by its initial, in either language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A good move; asked again, its explanation.
    Hint,
    /// One turn back.
    Undo,
    /// One turn forward again.
    Redo,
    /// The next move of best play.
    Next,
    /// Shows the answer of a review, or shows or hides the proof of the win.
    Explain,
    /// Sets a column against the best one.
    WhyNot,
    /// Steps through the plan or the line.
    Demo,
    /// Opens the position on the analysis board.
    Explore,
    /// From a variation back to the game.
    MainLine,
    /// Hands the position to a game against the computer.
    Computer,
    /// Ends the game as a loss.
    Resign,
    /// Wins a game that the friend has left.
    Claim,
    /// Leaves the screen.
    Quit,
}

impl Command {
    /// The words of the analysis board.
    pub const ANALYSIS: &[Self] = &[
        Self::Next,
        Self::Explain,
        Self::WhyNot,
        Self::Demo,
        Self::Undo,
        Self::Redo,
        Self::MainLine,
        Self::Computer,
        Self::Quit,
    ];

    /// What to type for it, in English and in French. No two of one board share an initial.
    pub const fn words(self) -> [&'static str; 2] {
        match self {
            Self::Hint => ["hint", "indice"],
            Self::Undo => ["undo", "annuler"],
            Self::Redo => ["redo", "refaire"],
            Self::Next => ["next", "suite"],
            Self::Explain => ["explain", "expliquer"],
            Self::WhyNot => ["why", "tester"],
            Self::Demo => ["demo", "démo"],
            Self::Explore => ["explore", "explorer"],
            Self::MainLine => ["main", "partie"],
            Self::Computer => ["computer", "ordinateur"],
            Self::Resign => ["resign", "abandonner"],
            Self::Claim => ["claim", "réclamer"],
            Self::Quit => ["quit", "quitter"],
        }
    }

    /// Whether the lower-case `typed` is one of its words, or the initial of one. Resigning cannot
    /// be taken back, so it takes its whole word.
    pub fn answers_to(self, typed: &str) -> bool {
        let is_initial = |word: &str| self != Self::Resign && typed == &word[..1];
        let words = self.words();
        words.iter().any(|word| typed == *word || is_initial(word))
            || (self, typed) == (Self::WhyNot, "pourquoi")
    }
}
