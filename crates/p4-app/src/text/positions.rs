//! The words for a position or a record that was refused, or read with a guess.

use p4_core::{
    AnyGame, GameKind, MoveError, NotationError, ReadOptions, Record, morpion,
    notation::{BadMove, Guess, ReadError, write_sgf},
};
use p4_scores::{FinishedGame, Opponent};

use super::{Count, Language};
use crate::{MORPION_SIDES, play::stored, printable};

messages! {
    at_move(number, cause) => "Move {number}: {cause}", "Coup {number} : {cause}";
    off_the_grid(side) => "it is off the board of {side}x{side}, which --size changes.", "il sort de la grille de {side}x{side}, que --size peut changer.";

    for_example(cause, example) => "{cause} Example: {example}", "{cause} Exemple : {example}";
    grid_of_other_size(width, height, asked) => "This grid is {width}x{height}, but the board is {asked}.", "Cette grille fait {width}x{height}, mais la taille demandée est {asked}.";
    review_needs_moves() => "A review needs the moves in the order they were played, such as 4453. To study a position, open the analysis board: p4 explore.",
        "Pour revoir une partie, il faut les coups dans l'ordre où ils ont été joués, comme 4453. Pour étudier une position, ouvrez le plateau d'analyse : p4 explore.";

    too_long_for_a_game() => "That is too long: the limit is 64 MiB for a file, and 64 KiB for a game that is not SGF.",
        "C'est trop long : la limite est de 64 Mio pour un fichier, et de 64 Kio pour une partie qui n'est pas en SGF.";
    too_long_to_paste() => "That is too long to paste. Save it in a file, and type: p4 explore FILE",
        "C'est trop long pour être collé. Enregistrez-le dans un fichier, puis tapez : p4 explore FICHIER";
    not_in_charset(charset) => "This SGF holds bytes that are not {charset}, which its CA announces. Correct the CA, or save the file as UTF-8 with CA[UTF-8].",
        "Ce SGF contient des octets qui ne sont pas du {charset}, comme l'annonce son CA. Corrigez le CA, ou enregistrez le fichier en UTF-8 avec CA[UTF-8].";
    unknown_charset() => "This SGF's CA names a charset that p4 does not know, or several charsets. Save the file as UTF-8 with CA[UTF-8].",
        "Le CA de ce SGF nomme un encodage inconnu de p4, ou plusieurs encodages. Enregistrez le fichier en UTF-8 avec CA[UTF-8].";
    not_connect_four() => "This is a game of five in a row, not of Connect Four: open it with p4 review or p4 explore.",
        "C'est une partie de Morpion, pas de Puissance 4 : ouvrez-la avec p4 review ou p4 explore.";

    read_as_size(size) => "No size was given, so this was read as a board of {size}.", "Sans taille indiquée, ceci est lu comme une grille de {size}.";

    help_record() => "Which game to read, in a file that holds several", "La partie à lire, dans un fichier qui en contient plusieurs";
    help_sgf() => "Write the games of tic-tac-toe as one SGF file", "Écrire les parties de Morpion en un seul fichier SGF";
}

wordings! {
    /// Why a text that was read with these `options` is not a game.
    read_error(lang, error: ReadError, options: ReadOptions) => match error {
        ReadError::Move(0, fault @ BadMove::Unexpected(_)) => "{cause} p4 reads moves, links, grids, games with tags, and SGF, .psq and .sav files.",
            "{cause} p4 lit des coups, des liens, des grilles, des parties avec en-têtes, et les fichiers SGF, .psq et .sav.", cause = lang.at_move(1, lang.bad_move(fault));
        ReadError::Move(index, fault) => lang.at_move(index + 1, lang.bad_move(fault));
        ReadError::UnevenSpacing => "Put a space or a comma between all the moves, or between none.",
            "Mettez une espace ou une virgule entre tous les coups, ou entre aucun.";
        ReadError::EmptyLink => "This link has no pos= with the moves.", "Ce lien n'a pas de pos= avec les coups.";
        ReadError::NotACell(found) => "{found:?} is not a cell of a grid: write x and o for the discs, and a dot where it is empty.",
            "{found:?} n'est pas une case de grille : écrivez x et o pour les jetons, et un point pour une case vide.";
        ReadError::UnevenRows(above) => "Row {row} from the top is not as long as the top row.",
            "La ligne {row} en partant du haut n'a pas la même longueur que la première.", row = above + 1;
        ReadError::CellCount(cells, size) => "There are {cells} values, which do not fill a board of {size}: give its size with --size.",
            "Il y a {cells} valeurs, ce qui ne remplit pas une grille de {size} : donnez sa taille avec --size.";
        ReadError::GridSize(width, height) if options.size.is_some() => lang.grid_of_other_size(width, height, options.size.unwrap_or_default());
        ReadError::GridSize(width, height) => "This grid is {width}x{height}, but a board is from 4x4 to 9x9. Give the empty rows too, with / between rows.",
            "Cette grille fait {width}x{height}, mais une grille va de 4x4 à 9x9. Donnez aussi les lignes vides, avec / entre les lignes.";
        ReadError::RecordSize(width, height) if options.side.is_some() => lang.grid_of_other_size(width, height, format!("{0}x{0}", options.side.unwrap_or_default()));
        ReadError::RecordSize(width, height) => "This game is on {width}x{height}, but only squares from 3x3 to 20x20 are read.",
            "Cette partie est en {width}x{height}, mais seules les grilles carrées de 3x3 à 20x20 sont lues.";
        ReadError::Size(morpion::SizeError::Line) => lang.bad_line(options.side.unwrap_or(*MORPION_SIDES.end()));
        ReadError::Floating(cell) => "The disc in column {column}, row {row} has an empty cell under it. The top row comes first.",
            "Le jeton de la colonne {column}, ligne {row} a une case vide sous lui. La ligne du haut s'écrit en premier.", column = cell.column + 1, row = cell.row + 1;
        ReadError::WrongCounts(discs, other) => "One player has {n} disc{n:#} and the other has {other}: the one who started must have as many, or one more.",
            "Un joueur a {n} jeton{n:#} et l'autre en a {other} : celui qui a commencé doit en avoir autant, ou un de plus.", n = Count(discs, lang);
        ReadError::PlayAfterWin => "This position has a winning line, and play went on after that win.",
            "Cette position a un alignement gagnant, et la partie a continué après cette victoire.";
        ReadError::NoOrder => "No order of moves reaches this position, with the players taking turns.",
            "Aucun ordre des coups ne mène à cette position, si chacun joue à son tour.";
        ReadError::OrderNotFound => "No order of moves was found for this grid: give the moves instead.",
            "Aucun ordre des coups n'a été trouvé pour cette grille : donnez plutôt les coups.";
        ReadError::SeveralPositions => "There are several games here: give only one.", "Il y a plusieurs parties ici : n'en donnez qu'une.";
        ReadError::WrongResult => "The result does not match the moves, or the text gives two results. Correct it, or take it out.",
            "Le résultat ne correspond pas aux coups, ou le texte en donne deux. Corrigez-le, ou retirez-le.";
        ReadError::SeveralGames(count) => "There are {count} games here: choose one with --record N, from 1 to {count}.",
            "Il y a {count} parties ici : choisissez-en une avec --record N, de 1 à {count}.";
        ReadError::NotAGame(index) => "This is a list of games, but its entry {number} is not one: correct it, or take it out.",
            "C'est une liste de parties, mais son élément {number} n'en est pas une : corrigez-le, ou retirez-le.", number = index + 1;
        ReadError::NoSuchRecord(count) => "--record is too high: this holds only {n} game{n:#}.",
            "--record est trop grand : il n'y a ici que {n} partie{n:#}.", n = Count(count, lang);
        ReadError::TooLarge => lang.too_long_for_a_game();
        ReadError::NameTooLong => "A name in a record has at most {most} characters.",
            "Dans un fichier de partie, un nom a au plus {most} caractères.", most = Record::MAX_NAME;
        ReadError::NotConnectFour => lang.not_connect_four();
        ReadError::Renju => "This is a game of renju, whose rules p4 does not play. --exact opens it, with no move forbidden.",
            "C'est une partie de renju, dont p4 ne connaît pas les règles. --exact l'ouvre, sans aucun coup interdit.";
        ReadError::BadLine(line) => "Line {line} does not belong in this record: a move is written 8,8,0 in a .psq, and 7 7 in a .sav.",
            "La ligne {line} n'a pas sa place dans cette partie : un coup s'écrit 8,8,0 dans un .psq, et 7 7 dans un .sav.";
        ReadError::MoveCount(count) => "This .sav announces {n} move{n:#}, but has more or fewer.",
            "Ce .sav annonce {n} coup{n:#}, mais il en a plus, ou moins.", n = Count(count, lang);
        ReadError::BadSgf => "This SGF is cut short or badly formed.", "Ce SGF est tronqué ou mal formé.";
        ReadError::OtherGame(number) => "This record says that it is game number {number}, not gomoku (in SGF, 1 is Go and 4 is gomoku). If it is five in a row, add --game morpion.",
            "Ce fichier annonce le jeu numéro {number}, pas le gomoku (en SGF, 1 est le go et 4 le gomoku). Si c'est bien du Morpion, ajoutez --game morpion.";
        ReadError::NoMoves => "These tags must be followed by all the moves from the empty board, with no FEN tag.",
            "Ces en-têtes doivent être suivis de tous les coups depuis la grille vide, sans en-tête FEN.";
        _ => error.to_string();
    }

    /// Why the moves of a saved game cannot be played.
    notation_error(lang, error: NotationError) => match error {
        NotationError::Unexpected { index, found } => lang.at_move(index + 1, lang.bad_move(BadMove::Unexpected(found)));
        NotationError::Illegal { index, cause } => lang.at_move(index + 1, lang.bad_move(BadMove::Illegal(cause)));
        _ => error.to_string();
    }

    /// What is wrong with a move.
    bad_move(lang, fault: BadMove) => match fault {
        BadMove::Unexpected(found) => "{found:?} is unexpected.", "{found:?} est inattendu.";
        BadMove::NoSuchColumn(found, first, last) => "it is off the board. There is no column {found}: columns count from {first} to {last}.",
            "il sort de la grille. La colonne {found} n'existe pas : les colonnes vont de {first} à {last}.";
        BadMove::ColumnZero => "there is no column 0. If the columns count from 0, add --zero-based.",
            "la colonne 0 n'existe pas. Si les colonnes se comptent à partir de 0, ajoutez --zero-based.";
        BadMove::FullColumn(column) => "column {column} is full.", "la colonne {column} est pleine.";
        BadMove::WrongRow(landing) => "the disc lands on row {row}; row 1 is the bottom.",
            "le jeton tombe ligne {row} ; la ligne 1 est en bas.", row = landing.row + 1;
        BadMove::OffGrid(side @ 9..) => "{cause} Its letters do not skip i.",
            "{cause} Ses lettres ne sautent pas le i.", cause = lang.off_the_grid(side);
        BadMove::OffGrid(side) => lang.off_the_grid(side);
        BadMove::Illegal(MoveError::Full) => "that column or cell is full.", "cette colonne ou cette case est pleine.";
        BadMove::Illegal(MoveError::GameOver) => "the game is already over.", "la partie est déjà finie.";
        BadMove::Illegal(_) => "it is off the board.", "il sort de la grille.";
        BadMove::WrongTurn => "the number before it is wrong; turns count from 1, and each has two moves.",
            "le numéro qui le précède est faux ; les tours se comptent à partir de 1, et chacun a deux coups.";
        BadMove::OutOfTurn => "the players must take turns, Black first.", "les joueurs doivent jouer chacun son tour, Noir en premier.";
        _ => fault.to_string();
    }

    /// What was guessed to read a game.
    guess(lang, guess: &Guess) => match guess {
        Guess::Size(size) => lang.read_as_size(size);
        Guess::Side(side) => lang.read_as_size(format!("{side}x{side}"));
        Guess::Border => "A line of dashes was taken for a border, not for an empty row.",
            "Une ligne de tirets a été prise pour une bordure, pas pour une ligne vide.";
        Guess::UpsideDown => "The discs hung from the top, so the first row was taken for the bottom one.",
            "Les jetons étaient collés en haut : la première ligne est donc prise pour celle du bas.";
        Guess::LettersSkipI => "The moves give this result only if the letters skip I, so J was read as column i, K as j, and so on.",
            "Les coups ne donnent ce résultat que si les lettres sautent le I : J est donc lu comme la colonne i, K comme j, et ainsi de suite.";
        Guess::LettersKeepI => "No move is in column i. If these letters skip I, as some programs do, write i for j, j for k, and so on.",
            "Aucun coup n'est dans la colonne i. Si ces lettres sautent le I, comme dans certains programmes, écrivez i pour j, j pour k, et ainsi de suite.";
        Guess::Starter(symbol) => "The position shows that {side} started, so {side} is player 1.",
            "D'après la position, {side} a commencé : c'est le joueur 1.", side = lang.owner_of(*symbol);
        Guess::EitherStarted(symbol) => "Either side could have started: {side} was taken for player 1.",
            "Chacun des deux a pu commencer : {side} est pris pour le joueur 1.", side = lang.owner_of(*symbol);
        Guess::LinesJoined(lines) => "{lines} lines were joined into one game.", "{lines} lignes ont été réunies en une seule partie.";
        Guess::MainLine => "This record has variations: only its main line was read.",
            "Cette partie a des variantes : seule la suite principale a été lue.";
        Guess::OtherRule(rule) => "The rule \"{rule}\" is not one that p4 plays, so it was left out.",
            "La règle « {rule} » est inconnue de p4 : elle est ignorée.", rule = printable(rule);
        Guess::ExactRule => "Six in a row did not win this game, so only exactly five wins.",
            "Six symboles alignés n'ont pas gagné cette partie : il en faut donc exactement cinq.";
        _ => format!("{guess:?}");
    }

    /// The side that a grid writes with `symbol`.
    owner_of(lang, symbol: char) => match symbol {
        '🔴' => "red", "Rouge";
        '🟡' => "yellow", "Jaune";
        '⚪' => "White", "Blanc";
        '2' => "2 (-1)".into();
        _ => format!("{symbol:?}");
    }
}

// The library's errors and guesses may grow: a kind that is not known here keeps its English words.
impl Language {
    /// What was guessed to read a game. That a grid's moves were made up is not worth saying.
    pub fn guesses(self, guesses: &[Guess]) -> Vec<String> {
        let told = guesses.iter().filter(|&guess| *guess != Guess::MoveOrder);
        told.map(|guess| self.guess(guess)).collect()
    }

    /// Why a text that was read with these `options` is not a game, with an example where one helps.
    pub fn record_error(self, error: ReadError, options: ReadOptions) -> String {
        match (self.read_error(error, options), example(error, options)) {
            (cause, Some(example)) => self.for_example(cause, example),
            (cause, None) => cause,
        }
    }

    /// A finished `game` in SGF, or why it breaks the rules. One of Connect Four gives an empty text.
    pub fn sgf(self, game: &FinishedGame) -> Result<String, String> {
        let scene = stored::finished(game).map_err(|fault| self.cannot_open(self.fault(&fault)))?;
        let AnyGame::Morpion(board) = &scene.game else {
            return Ok(String::new());
        };
        let [first, second] = game.players.each_ref().map(|player| match &player.name {
            _ if player.kind != Opponent::Human => self.opponent(player.kind),
            Some(name) => self.name(name).to_string(),
            None => String::new(),
        });
        let names = [first.as_str(), &second];
        Ok(write_sgf(board, names, scene.resigned, &game.date()))
    }
}

/// A sound text in the form that `error` is about, if seeing one helps.
fn example(error: ReadError, options: ReadOptions) -> Option<String> {
    use BadMove::{Illegal, OffGrid, OutOfTurn, WrongRow, WrongTurn};
    use ReadError::{EmptyLink, Floating, GridSize, Move, NotACell, UnevenRows, UnevenSpacing};

    let moves = match error {
        Move(_, WrongRow(_) | WrongTurn) => "1. b1 b2 2. c1 a1",
        Move(_, OutOfTurn | OffGrid(_) | Illegal(_)) => return None,
        Move(..) if options.game == Some(GameKind::Morpion) => "b2 a3",
        Move(..) | UnevenSpacing => "4453",
        EmptyLink => "https://example.org/?pos=4453",
        NotACell(_) | UnevenRows(_) | GridSize(..) | Floating(_) => {
            let size = options.size.unwrap_or_default();
            let discs = (2..size.height()).map(|_| "").chain(["o", "oxx"]);
            let rows = discs.map(|discs| format!("{discs:.^0$}", size.width()));
            return Some(rows.collect::<Vec<_>>().join("/"));
        }
        _ => return None,
    };
    Some(moves.into())
}
