//! The colours that a player can choose.

/// The colour of a player's discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its own name")]
pub enum Colour {
    Red,
    Yellow,
    Green,
    Blue,
    Magenta,
    Cyan,
}

impl Colour {
    /// Every colour, the usual ones first.
    pub const ALL: [Self; 6] = [
        Self::Red,
        Self::Yellow,
        Self::Green,
        Self::Blue,
        Self::Magenta,
        Self::Cyan,
    ];

    /// How flags and files spell it: in English, which `p4` writes, and in French.
    pub const fn words(self) -> [&'static str; 2] {
        match self {
            Self::Red => ["red", "rouge"],
            Self::Yellow => ["yellow", "jaune"],
            Self::Green => ["green", "vert"],
            Self::Blue => ["blue", "bleu"],
            Self::Magenta => ["magenta", "magenta"],
            Self::Cyan => ["cyan", "cyan"],
        }
    }

    /// The colour that `word` spells, in either language and any case.
    pub fn from_word(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        Self::ALL
            .into_iter()
            .find(|colour| colour.words().contains(&word.as_str()))
    }

    /// The usual colour of an opponent: yellow against red, else red.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Red => Self::Yellow,
            _ => Self::Red,
        }
    }
}
