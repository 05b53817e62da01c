//! The words for a position or a record that was refused, or read with a guess.

use p4_core::{
    DiscColour, GameKind, Guess, MoveError, NotationError, Numbering, PositionError, ReadOptions,
    Record, RecordError, Size, morpion,
};

use super::Language;
use crate::{MORPION_SIDES, printable};

messages! {
    unexpected(number, found) => "Move {number}: {found} is unexpected.", "Coup {number} : {found} est inattendu.";
    illegal(number, cause) => "Move {number}: {cause}", "Coup {number} : {cause}";
    cells_example(cause, side) => "{cause} On this grid of {side}x{side}, which --size changes, moves are written \"2,2 1,3\" or \"b2 a3\".",
        "{cause} Sur cette grille de {side}x{side}, que --size peut changer, les coups s'écrivent \"2,2 1,3\" ou \"b2 a3\".";
    off_the_board() => "it is off the board.", "il sort de la grille.";
    no_room() => "that column or cell is full.", "cette colonne ou cette case est pleine.";
    after_the_end() => "the game is already over.", "la partie est déjà finie.";

    for_example(cause, example) => "{cause} Example: {example}", "{cause} Exemple : {example}";
    uneven_spacing() => "Put a space or a comma between all the moves, or between none.",
        "Mettez une espace ou une virgule entre tous les coups, ou entre aucun.";
    column_off_the_board(found, first, last) => "it is off the board. There is no column {found}: columns count from {first} to {last}.",
        "il sort de la grille. La colonne {found} n'existe pas : les colonnes vont de {first} à {last}.";
    column_has_no_room(column) => "column {column} is full.", "la colonne {column} est pleine.";
    lands_on_row(column, row) => "in column {column}, the disc lands on row {row}; row 1 is the bottom.",
        "dans la colonne {column}, le jeton tombe ligne {row} ; la ligne 1 est en bas.";
    wrong_turn() => "the number before it is wrong; turns count from 1, and each has two moves.",
        "le numéro qui le précède est faux ; les tours se comptent à partir de 1, et chacun a deux coups.";
    empty_link() => "This link has no pos= with the moves.", "Ce lien n'a pas de pos= avec les coups.";
    stranger_in_grid(found) => "{found} is not a cell of a grid: write x or @ for the first player, o or = for the second, and . or - where it is empty.",
        "{found} n'est pas une case de grille : écrivez x ou @ pour le premier joueur, o ou = pour le second, et . ou - pour une case vide.";
    uneven_rows(row, width; n) => "Row {row} from the top has {n} cell{n:#}, but the top row has {width}.",
        "La ligne {row} en partant du haut a {n} case{n:#}, mais celle du haut en a {width}.";
    several_grids() => "There are several grids: give only one.", "Il y a plusieurs grilles : n'en donnez qu'une.";
    grid_out_of_range(size) => "This grid is {size}, but a board is from 4x4 to 9x9. Give the empty rows too, with / between rows.",
        "Cette grille fait {size}, mais une grille va de 4x4 à 9x9. Donnez aussi les lignes vides, avec / entre les lignes.";
    grid_of_other_size(size, asked) => "This grid is {size}, but the board is {asked}.",
        "Cette grille fait {size}, mais la taille demandée est {asked}.";
    floating_disc(column, row) => "The disc in column {column}, row {row} has an empty cell under it. The top row comes first.",
        "Le jeton de la colonne {column}, ligne {row} a une case vide sous lui. La ligne du haut s'écrit en premier.";
    wrong_counts(second; n) => "The first player (x) has {n} disc{n:#} and the second (o) has {second}: the first must have as many, or one more.",
        "Le premier joueur (x) a {n} jeton{n:#} et le second (o) en a {second} : le premier doit en avoir autant, ou un de plus.";
    play_after_win() => "This grid has four in a row, and play went on after that win.",
        "Cette grille a quatre jetons alignés, et la partie a continué après cette victoire.";
    no_order() => "No order of moves reaches this grid, with x first and the players taking turns.",
        "Aucun ordre des coups ne mène à cette grille, si x commence et que chacun joue à son tour.";
    order_not_found() => "No order of moves was found for this grid: give the moves instead.",
        "Aucun ordre des coups n'a été trouvé pour cette grille : donnez plutôt les coups.";
    review_needs_moves() => "A review needs the moves in the order they were played, such as 4453. To study a grid, open the analysis board: p4 explore.",
        "Pour revoir une partie, il faut les coups dans l'ordre où ils ont été joués, comme 4453. Pour étudier une grille, ouvrez la grille d'analyse : p4 explore.";

    several_games() => "There are several games here: give only one.", "Il y a plusieurs parties ici : n'en donnez qu'une.";
    wrong_cell_count(cells, size) => "There are {cells} values, which do not fill a board of {size}: give its size with --size.",
        "Il y a {cells} valeurs, ce qui ne remplit pas une grille de {size} : donnez sa taille avec --size.";
    looks_zero_based() => "there is no column 0. If the columns count from 0, add --zero-based.",
        "la colonne 0 n'existe pas. Si les colonnes se comptent à partir de 0, ajoutez --zero-based.";
    too_long_for_a_game() => "That is too long for one game: the limit is 64 KiB, or 2,000 nodes of SGF.",
        "C'est trop long pour une seule partie : la limite est de 64 Kio, ou 2 000 nœuds de SGF.";
    record_name_too_long(most) => "A name in a record has at most {most} characters.", "Dans un fichier de partie, un nom a au plus {most} caractères.";
    not_connect_four() => "This is a game of five in a row, not of Connect Four: open it with p4 review or p4 explore.",
        "C'est une partie de Morpion, pas de Puissance 4 : ouvrez-la avec p4 review ou p4 explore.";
    record_out_of_range(size) => "This game is on {size}, but only squares from 3x3 to 20x20 are read.",
        "Cette partie est en {size}, mais seules les grilles carrées de 3x3 à 20x20 sont lues.";
    is_renju() => "This is a game of renju, whose rules p4 does not play. --exact opens it, with no move forbidden.",
        "C'est une partie de renju, dont p4 ne connaît pas les règles. --exact l'ouvre, sans aucun coup interdit.";
    bad_piskvork(line) => "Line {line} does not belong in a Piskvork record, whose moves are written 8,8,0.",
        "La ligne {line} n'a pas sa place dans un fichier Piskvork, où les coups s'écrivent 8,8,0.";
    bad_sgf() => "This SGF is cut short or badly formed.", "Ce SGF est tronqué ou mal formé.";
    other_game(name) => "This SGF is a game of {name}, and p4 reads only five in a row, GM[4].",
        "Ce SGF est une partie de {name}, et p4 ne lit que le gomoku, GM[4].";
    set_up_stones() => "This SGF places stones that were not played: give a game from the empty grid.",
        "Ce SGF pose des pierres qui n'ont pas été jouées : donnez une partie depuis la grille vide.";
    out_of_turn() => "the players must take turns, Black first.", "les joueurs doivent jouer chacun son tour, Noir en premier.";

    read_as_size(size) => "No size was given, so this was read as a board of {size}.", "Sans taille indiquée, ceci est lu comme une grille de {size}.";
    read_as_border() => "A line of dashes was taken for a border, not for an empty row.", "Une ligne de tirets a été prise pour une bordure, pas pour une ligne vide.";
    red_started() => "The discs show that red started, so red is player 1.", "D'après les jetons, les rouges ont commencé : c'est le joueur 1.";
    yellow_started() => "The discs show that yellow started, so yellow is player 1.", "D'après les jetons, les jaunes ont commencé : c'est le joueur 1.";
    either_started() => "Either colour could have started: red was taken for player 1.", "Les deux couleurs ont pu commencer : les rouges sont pris pour le joueur 1.";
    lines_joined(lines) => "{lines} lines were joined into one game.", "{lines} lignes ont été réunies en une seule partie.";
    main_line_only() => "This record has variations: only its main line was read.", "Cette partie a des variantes : seule la suite principale a été lue.";
    other_rule(rule) => "The rule \"{rule}\" is not one that p4 plays, so it was left out.", "La règle « {rule} » est inconnue de p4 : elle est ignorée.";
    read_as_exact() => "The game goes on after six in a row, so only exactly five wins.", "La partie continue après six symboles alignés : il en faut donc exactement cinq.";
}

// The library's errors and guesses may grow: a kind that is not known here keeps its English words.
impl Language {
    /// What was guessed to read a game. The order of a grid's moves goes without saying.
    pub fn guesses(self, guesses: &[Guess]) -> Vec<String> {
        let sentence = |guess: &Guess| {
            Some(match guess {
                Guess::MoveOrder => return None,
                Guess::Size(size) => self.read_as_size(size),
                Guess::Side(side) => self.read_as_size(format!("{side}x{side}")),
                Guess::Border => self.read_as_border(),
                Guess::Starter(DiscColour::Red) => self.red_started(),
                Guess::Starter(DiscColour::Yellow) => self.yellow_started(),
                Guess::RedStarts => self.either_started(),
                Guess::LinesJoined(lines) => self.lines_joined(lines),
                Guess::MainLine => self.main_line_only(),
                Guess::OtherRule(rule) => self.other_rule(printable(rule)),
                Guess::ExactRule => self.read_as_exact(),
                _ => format!("{guess:?}"),
            })
        };
        guesses.iter().filter_map(sentence).collect()
    }

    /// Why a text that was read with these `options` is not a game.
    pub fn record_error(self, error: RecordError, options: ReadOptions) -> String {
        match error {
            RecordError::Position(PositionError::SeveralGames) => self.several_games(),
            RecordError::Position(PositionError::WrongTurn { index })
                if options.game == Some(GameKind::Morpion) =>
            {
                self.for_example(self.illegal(index + 1, self.wrong_turn()), "1. h8 i9 2. g7")
            }
            RecordError::Position(error) => self.position_error(error, options.numbering),
            RecordError::LooksZeroBased { index } => {
                self.for_example(self.illegal(index + 1, self.looks_zero_based()), "4453")
            }
            RecordError::Cells { error, side } => {
                self.cells_example(self.notation_error(error), side)
            }
            RecordError::Size(morpion::SizeError::Line) => {
                self.bad_line(options.side.unwrap_or(*MORPION_SIDES.end()))
            }
            RecordError::TooLarge => self.too_long_for_a_game(),
            RecordError::NameTooLong => self.record_name_too_long(Record::MAX_NAME),
            RecordError::NotConnectFour => self.not_connect_four(),
            RecordError::WrongSize {
                width,
                height,
                asked,
            } => match asked {
                Some(side) => {
                    self.grid_of_other_size(format!("{width}x{height}"), format!("{side}x{side}"))
                }
                None => self.record_out_of_range(format!("{width}x{height}")),
            },
            RecordError::Renju => self.is_renju(),
            RecordError::BadPiskvork { line } => self.bad_piskvork(line),
            RecordError::BadSgf => self.bad_sgf(),
            RecordError::OtherGame {
                name: Some(name), ..
            } => self.other_game(name),
            RecordError::OtherGame { number, .. } => self.other_game(format!("GM[{number}]")),
            RecordError::SetUpStones => self.set_up_stones(),
            RecordError::OutOfTurn { index } => self.illegal(index + 1, self.out_of_turn()),
            _ => error.to_string(),
        }
    }

    /// Why a list of moves was refused.
    pub fn notation_error(self, error: NotationError) -> String {
        match error {
            NotationError::Unexpected { index, found } => {
                self.unexpected(index + 1, format!("{found:?}"))
            }
            NotationError::Illegal { index, cause } => self.illegal(
                index + 1,
                match cause {
                    MoveError::Full => self.no_room(),
                    MoveError::GameOver => self.after_the_end(),
                    _ => self.off_the_board(),
                },
            ),
            _ => error.to_string(),
        }
    }

    /// Why a text is not a Connect Four position, and an example of one in the same form.
    fn position_error(self, error: PositionError, numbering: Numbering) -> String {
        match self.bad_moves(error, numbering) {
            Some((cause, example)) => self.for_example(cause, example),
            None => self.for_example(self.bad_grid(error), example_grid(error)),
        }
    }

    /// What is wrong with moves, and sound ones; `None` if the fault is a grid's.
    fn bad_moves(
        self,
        error: PositionError,
        numbering: Numbering,
    ) -> Option<(String, &'static str)> {
        let at = |index: usize, cause| self.illegal(index + 1, cause);
        let first = usize::from(numbering == Numbering::FromOne);
        Some(match error {
            PositionError::PastLastColumn { index, found, last } => {
                (at(index, self.column_off_the_board(found, 0, last)), "3342")
            }
            PositionError::WrongCellCount { cells, size } => {
                (self.wrong_cell_count(cells, size), "--size 5x4")
            }
            PositionError::Unexpected { index, found } => {
                (self.unexpected(index + 1, format!("{found:?}")), "4453")
            }
            PositionError::UnevenSpacing => (self.uneven_spacing(), "4 4 5 3"),
            PositionError::NoSuchColumn {
                index,
                found,
                width,
            } if found.is_ascii_digit() => (
                at(index, self.column_off_the_board(found, 1, width)),
                "4453",
            ),
            PositionError::NoSuchColumn {
                index,
                found,
                width,
            } => {
                let last = ('a'..='z').nth(width - 1)?;
                (
                    at(index, self.column_off_the_board(found, 'a', last)),
                    "ddec",
                )
            }
            PositionError::FullColumn { index, column } => {
                (at(index, self.column_has_no_room(column + first)), "4453")
            }
            PositionError::GameOver { index } => (at(index, self.after_the_end()), "4453"),
            PositionError::WrongRow { index, landing } => {
                let column = ('a'..='z').nth(landing.column)?;
                (
                    at(index, self.lands_on_row(column, landing.row + 1)),
                    "d1 d2 e1 c1",
                )
            }
            PositionError::WrongTurn { index } => {
                (at(index, self.wrong_turn()), "1. d1 d2 2. e1 c1")
            }
            PositionError::EmptyLink => (self.empty_link(), "https://example.org/?pos=4453"),
            _ => return None,
        })
    }

    /// What is wrong with a grid.
    fn bad_grid(self, error: PositionError) -> String {
        match error {
            PositionError::NotACell { found } => self.stranger_in_grid(format!("{found:?}")),
            PositionError::UnevenRows {
                from_top,
                cells,
                width,
            } => self.uneven_rows(from_top + 1, width, cells),
            PositionError::SeveralGrids => self.several_grids(),
            PositionError::WrongSize {
                width,
                height,
                asked,
            } => match asked {
                Some(asked) => self.grid_of_other_size(format!("{width}x{height}"), asked),
                None => self.grid_out_of_range(format!("{width}x{height}")),
            },
            PositionError::Floating { cell } => self.floating_disc(cell.column + 1, cell.row + 1),
            PositionError::WrongCounts { first, second } => self.wrong_counts(second, first),
            PositionError::PlayAfterWin => self.play_after_win(),
            PositionError::NoOrder => self.no_order(),
            PositionError::OrderNotFound => self.order_not_found(),
            _ => error.to_string(),
        }
    }
}

/// A sound grid, of the size asked for if `error` is about that.
fn example_grid(error: PositionError) -> String {
    let size = match error {
        PositionError::WrongSize { asked, .. } => asked.unwrap_or_default(),
        _ => Size::default(),
    };
    let discs = (2..size.height()).map(|_| "").chain(["o", "oxx"]);
    let rows = discs.map(|discs| format!("{discs:.^0$}", size.width()));
    rows.collect::<Vec<_>>().join("/")
}
