//! Between a game and what is kept of it on disk.

use p4_core::{
    AnyGame, BoardGame, Game, GameKind, NotationError, PerPlayer, Player, Size, Status, Strength,
    morpion::{self, Rule},
};
use p4_scores::{Board, FinishedGame, Name, Opponent, SavedGame, SavedPlayer, Winner};

use crate::{Colour, MORPION_SIDES, Occupant, Scene, Seat};

/// How a kept game breaks the rules, which the store does not know.
#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is neither of the two games.
    Game,
    /// No Connect Four board has its size.
    Size,
    /// No Morpion grid has its side.
    Side,
    /// Its line does not fit a grid of this side.
    Line { side: usize },
    /// Its moves cannot be played.
    Moves(NotationError),
    /// Its undone moves cannot be redone.
    Undone(NotationError),
    /// It is saved as unfinished, but is over.
    Over,
    /// A player is of no known kind.
    Kind,
    /// A player has this word for a colour.
    Colour(String),
    /// The second player has the colour of this seat.
    SameColour(Seat),
}

impl Fault {
    /// The key of the file that is at fault.
    pub const fn key(&self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Size => "width",
            Self::Side => "side",
            Self::Line { .. } => "line",
            Self::Moves(_) | Self::Over => "moves",
            Self::Undone(_) => "undone",
            Self::Kind | Self::Colour(_) | Self::SameColour(_) => "player",
        }
    }
}

/// The kind and the size of `game`, as the files have them.
pub fn board(game: &impl BoardGame) -> Board {
    let (width, height, line) = (game.width(), game.height(), game.line());
    match game.kind() {
        GameKind::ConnectFour => Board::ConnectFour { width, height },
        GameKind::Morpion if game.is_exact() => Board::ExactMorpion { side: width, line },
        GameKind::Morpion => Board::Morpion { side: width, line },
    }
}

/// The game that is played on `board`.
pub fn kind(board: Board) -> GameKind {
    if board.is_connect_four() {
        GameKind::ConnectFour
    } else {
        GameKind::Morpion
    }
}

/// The position of `game`, as the files have it.
pub fn puzzle(game: &AnyGame) -> p4_scores::Puzzle {
    p4_scores::Puzzle::new(board(game), game.notation())
}

/// All that is needed to come back to `scene`.
pub fn to_saved(scene: &Scene) -> SavedGame {
    let players = Player::ALL.map(|side| {
        let seat = &scene.players[side];
        let mut player = SavedPlayer::new(seat.occupant.kind());
        (player.name, player.colour) =
            (seat.person().cloned(), Some(seat.colour.words()[0].into()));
        match &seat.occupant {
            Occupant::Sparring(strength) => player.strength = Some(strength.get()),
            Occupant::Friend(name) => (player.name, player.remote) = (name.clone(), true),
            _ => {}
        }
        player
    });
    let mut redone = scene.game.clone();
    while redone.redo().is_some() {}
    let mut saved = SavedGame::new(board(&scene.game), scene.game.seed(), players);
    (saved.moves, saved.start) = (scene.game.notation(), scene.start);
    saved.guided = scene.is_guided;
    saved.undone = redone.notation()[saved.moves.len()..].trim().into();
    saved
}

/// The position and the players of a saved game.
pub fn saved(saved: &SavedGame) -> Result<Scene, Fault> {
    let mut game = position(saved.board, &saved.moves)?.reseeded(saved.seed);
    let ply = game.ply();
    game.play_moves(&saved.undone).map_err(Fault::Undone)?;
    let mut scene = Scene::new(game.rewound(ply), players(&saved.players)?);
    // An edited file may give more starting moves than it has moves.
    (scene.start, scene.is_guided) = (saved.start.min(ply), saved.guided);
    scene.resigned = (saved.end).and_then(|end| loser(end.winner).filter(|_| end.resigned));
    match (scene.status(), saved.end) {
        (Status::Won(_) | Status::Drawn, None) => Err(Fault::Over),
        (Status::Playing, _) if scene.friend().is_some() != saved.host.is_some() => {
            Err(Fault::Kind)
        }
        _ => Ok(scene),
    }
}

/// The side that `winner` beat.
const fn loser(winner: Winner) -> Option<Player> {
    match winner {
        Winner::First => Some(Player::Second),
        Winner::Second => Some(Player::First),
        Winner::Nobody => None,
    }
}

/// The last position and the players of a finished game.
pub fn finished(kept: &FinishedGame) -> Result<Scene, Fault> {
    let game = position(kept.board, &kept.moves)?;
    let mut scene = Scene::new(game, players(&kept.players)?);
    scene.start = kept.start;
    scene.resigned = loser(kept.winner).filter(|_| kept.resigned);
    Ok(scene)
}

/// The game that `moves` make on `board`.
pub fn position(board: Board, moves: &str) -> Result<AnyGame, Fault> {
    let grid = |side, line, rule| {
        if !MORPION_SIDES.contains(&side) {
            return Err(Fault::Side);
        }
        let size = morpion::Size::new(side, line).map_err(|_| Fault::Line { side })?;
        Ok(morpion::Game::with_size(size.with_rule(rule), 0).into())
    };
    let mut game: AnyGame = match board {
        Board::ConnectFour { width, height } => {
            let size = Size::new(width, height).map_err(|_| Fault::Size)?;
            Game::with_size(size, 0).into()
        }
        Board::Morpion { side, line } => grid(side, line, Rule::Freestyle)?,
        Board::ExactMorpion { side, line } => grid(side, line, Rule::Exact)?,
        _ => return Err(Fault::Game),
    };
    game.play_moves(moves).map_err(Fault::Moves)?;
    Ok(game)
}

/// Both sides of a kept game.
fn players([first, second]: &[SavedPlayer; 2]) -> Result<PerPlayer<Seat>, Fault> {
    let first = seat(first, 1, Colour::Red)?;
    let second = seat(second, 2, first.colour.other())?;
    if first.colour == second.colour {
        return Err(Fault::SameColour(first));
    }
    Ok(PerPlayer { first, second })
}

/// Player `number` of a kept game, with the `usual` colour if the file gives none.
fn seat(saved: &SavedPlayer, number: u8, usual: Colour) -> Result<Seat, Fault> {
    let colour = match &saved.colour {
        Some(word) => Colour::from_word(word).ok_or_else(|| Fault::Colour(word.clone()))?,
        None => usual,
    };
    let occupant = match (saved.kind, saved.strength.and_then(Strength::new)) {
        (Opponent::Human, _) if saved.remote => Occupant::Friend(saved.name.clone()),
        (Opponent::Human, _) => {
            Occupant::Person(saved.name.clone().unwrap_or(Name::unnamed(number)))
        }
        (Opponent::Auto, Some(strength)) => Occupant::Sparring(strength),
        (kind, _) => Occupant::computer(kind).ok_or(Fault::Kind)?,
    };
    Ok(Seat { occupant, colour })
}

#[cfg(test)]
mod tests {
    use p4_core::{Cell, Level};
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{Language, Mode, Setup};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

        #[test]
        fn save_then_resume_gives_back_the_same_game(
            (is_morpion, alone, second) in any::<(bool, bool, bool)>(),
            (width, height, level) in (4..=9_usize, 4..=9_usize, 1..=8_u8),
            (seed, colour) in (any::<u64>(), 0..6_usize),
            targets in vec((0..9_usize, 0..9_usize), 0..40),
            undone in 1..6,
        ) {
            let mut setup = Setup::new(Language::French);
            setup.kind = if is_morpion { GameKind::Morpion } else { GameKind::ConnectFour };
            setup.mode = if alone { Mode::Alone } else { Mode::TwoPlayers };
            setup.side = if second { Player::Second } else { Player::First };
            setup.computer = Level::from_number(level).map_or(Occupant::Sparring(Strength::default()), Occupant::Level);

            setup.size = Size::new(width, height).unwrap();
            setup.set_side(width + height - 3).unwrap();
            setup.set_name(0, "Zoé \"李\"".parse().unwrap()).unwrap();
            setup.set_colour(0, Colour::ALL.into_iter().nth(colour).unwrap()).unwrap();
            let mut scene = setup.scene(seed);
            for (column, row) in targets {
                scene.game.play(Cell::new(column, row)).ok();
            }
            for _ in 0..undone {
                scene.game.undo();
            }
            prop_assert_eq!(saved(&to_saved(&scene)), Ok(scene));
        }
    }
}
