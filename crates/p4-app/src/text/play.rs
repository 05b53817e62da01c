//! The words of a game in progress.

use p4_core::{AnyGame, BoardGame, Cell, Direction, GameKind, MoveError, Player, Status, morpion};

use super::{Count, Language, list};
use crate::{Command, Scene, has_letters, play::Standing};

messages! {
    versus(first, second, line) => "{first} against {second}: {line} in a row wins.",
        "{first} contre {second} : il faut en aligner {line}.";
    ask_column(player) => "{player}, choose your column:", "{player}, choisissez votre colonne ?";
    titled(name) => "Player {name}", "Joueur {name}";
    turn_of(turn, name, symbol) => "Turn {turn}: {name} ({symbol})", "Tour {turn} : {name} ({symbol})";
    ask_next_line() => "Next line, or Enter to finish:", "Ligne suivante, ou Entrée pour finir :";
    ask_row() => "Which row?", "Quelle ligne ?";
    to_move(name) => "{name:#} is to move.", "{name:#} doit jouer.";
    thinking() => "The computer is thinking…", "L'ordinateur réfléchit…";
    rack_cell(column, row) => "column {column}, row {row}", "colonne {column}, rangée {row}";
    move_is_estimate() => "That move is an estimate: it could not be proved the best in time.",
        "Ce coup est une estimation : le temps a manqué pour le prouver.";

    not_a_column(width) => "That is not a column: type a number from 1 to {width}, or ? for help.",
        "Ce n'est pas une colonne : tapez un nombre de 1 à {width}, ou ? pour l'aide.";
    digits_not_letters(width) => "Columns are digits here: type a number from 1 to {width}.",
        "Ici, les colonnes sont des chiffres : tapez un nombre de 1 à {width}.";
    not_a_row(height) => "That is not a row: type a number from 1 to {height}, or ? for help.",
        "Ce n'est pas une ligne : tapez un nombre de 1 à {height}, ou ? pour l'aide.";
    not_a_cell(side) => "That is not a cell: type a column then a row, from 1 to {side}, or ? for help.",
        "Ce n'est pas une case : tapez la colonne puis la ligne, de 1 à {side}, ou ? pour l'aide.";
    column_full(column) => "Column {column} is full.", "La colonne {column} est pleine.";
    how_to_drop(width) => "Type a column from 1 to {width}, then Enter.",
        "Tapez une colonne de 1 à {width}, puis Entrée.";
    how_to_mark(side) => "Type a column then a row, from 1 to {side}, such as 2 3 or b3. Row 1 is at the top.",
        "Tapez la colonne puis la ligne, de 1 à {side}, par exemple 2 3 ou b3. La ligne 1 est en haut.";
    offer_help(words) => "At any turn, type {words}, or ? for help.",
        "À chaque tour, vous pouvez taper {words}, ou ? pour l'aide.";
    words_help() => "Or one of these words; the first letter is enough, except for resign and rules:",
        "Ou l'un de ces mots ; la première lettre suffit, sauf pour abandonner et règles :";
    board_word() => "board", "grille";
    board_help() => "board       see the position again", "grille      revoir la position";
    rules_help() => "rules       how to play", "règles      comment jouer";

    undone() => "Move taken back.", "Coup annulé.";
    nothing_to_undo() => "There is nothing to undo.", "Il n'y a rien à annuler.";
    nothing_to_redo() => "There is nothing to redo.", "Il n'y a rien à refaire.";
    game_saved() => "The game is saved: resume it from the menu, or with p4 resume.",
        "La partie est enregistrée : reprenez-la depuis le menu, ou avec p4 resume.";
    confirm_help() => "With a hint or an undo, this game will not count. Press the same key again if you are sure.",
        "Avec un indice ou un coup annulé, cette partie ne comptera pas. Appuyez sur la même touche pour confirmer.";

    resign_if_lost() => "To give up instead, resume it and resign. It will count as a loss, and you can review it.",
        "Si vous préférez abandonner, reprenez-la et choisissez « abandonner ». Elle comptera comme une défaite, et vous pourrez la revoir.";

    and() => "and", "et";
    column_is_empty(column) => "Column {column} is empty.", "La colonne {column} est vide.";
    columns_are_empty(columns) => "Columns {columns} are empty.", "Les colonnes {columns} sont vides.";
    last_move_was(cell) => "The last move was {cell}.", "Dernier coup : {cell}.";
    moves_played(moves) => "Moves: {moves}", "Coups : {moves}";
    column_from_bottom(column, names) => "Column {column}, from the bottom: {names}.",
        "Colonne {column}, de bas en haut : {names}.";
    column_holds(column, marks) => "Column {column}: {marks}.", "Colonne {column} : {marks}.";
    on_row(name, row) => "{name} on row {row}", "{name} ligne {row}";
    line_is(cells) => "The winning line is {cells}.", "L'alignement gagnant est {cells}.";
}

wordings! {
    /// How many in a row win `game`.
    winning_length(lang, game: &AnyGame) => match (game.is_exact(), game.line()) {
        (true, line) => "exactly {line}", "exactement {line}";
        (false, line) => line.to_string();
    }

    /// Why a match enters no scores, given its standing with no help.
    stakes(lang, unhelped: Standing, kind: GameKind) => match (unhelped, kind) {
        (Standing::Guided, _) => "You can win this game. A move that gives up the win is stopped, explained and taken back.",
            "Vous pouvez gagner cette partie. Si un coup laisse échapper la victoire, il vous est expliqué et vous rejouez.";
        (Standing::Rated, _) => "Games against the sparring partner do not enter the TOP 10.",
            "Les parties contre le partenaire n'entrent pas dans le TOP 10.";
        (Standing::OtherSize, _) => "Only games on the 7x6 board enter the TOP 10.", "Seules les parties en 7x6 entrent dans le TOP 10.";
        (_, GameKind::ConnectFour) => "This game is for practice: it will not enter the TOP 10.",
            "C'est une partie d'entraînement : elle n'entrera pas dans le TOP 10.";
        (_, GameKind::Morpion) => "This game is for practice: it will not count in the scores.",
            "C'est une partie d'entraînement : elle ne comptera pas dans les scores.";
    }

    /// What help costs a match of this `standing`, which would otherwise count.
    forfeited(lang, standing: Standing, kind: GameKind) => match (standing, kind) {
        (Standing::Guided, _) => "With a hint or an undo, this game no longer counts as a win with no help.",
            "Avec un indice ou un coup annulé, cette partie ne compte plus comme une victoire sans aide.";
        (Standing::Rated, _) => "With a hint or an undo, this game will not change your strength.",
            "Avec un indice ou un coup annulé, cette partie ne changera pas votre force.";
        (_, GameKind::ConnectFour) => "With a hint or an undo, this game will not enter the TOP 10.",
            "Avec un indice ou un coup annulé, cette partie n'entrera pas dans le TOP 10.";
        (_, GameKind::Morpion) => "With a hint or an undo, this game will not count in the scores.",
            "Avec un indice ou un coup annulé, cette partie ne comptera pas dans les scores.";
    }

    /// Asks the side to move for their move.
    turn(lang, scene: &Scene) => match (&scene.game, lang.label(scene.mover())) {
        (AnyGame::ConnectFour(_), name) => lang.ask_column(name);
        (game, name) => "Turn {turn}: {name} ({symbol}), choose your cell:",
            "Tour {turn} : {name} ({symbol}), quelle case ?", turn = game.ply() + 1, symbol = scene.symbol(game.to_move());
    }

    /// Asks for a move in line mode, where Morpion's player has been named above the grid.
    turn_at_prompt(lang, scene: &Scene) => match (scene.game.kind(), lang.label(scene.mover())) {
        // A default name already starts with the word for a player.
        (GameKind::ConnectFour, name) if name.starts_with(&lang.titled("")) => lang.ask_column(name);
        (GameKind::ConnectFour, name) => lang.ask_column(lang.titled(name));
        _ if has_letters(&scene.game) => "Which cell, such as h8?", "Quelle case, par exemple h8 ?";
        _ => "Which column?", "Quelle colonne ?";
    }

    /// Announces the move that has just ended up on `cell`.
    last_move(lang, scene: &Scene, cell: Cell) => match (&scene.game, scene.game.to_move().opponent(), lang.cell_on(&scene.game, cell)) {
        (AnyGame::ConnectFour(_), player, cell) => "{name:#} plays {cell}.", "{name:#} joue {cell}.", name = lang.who(scene, player);
        (game, player, cell) => "Turn {turn}: {name} ({symbol}) plays {cell}.",
            "Tour {turn} : {name} ({symbol}) joue {cell}.", turn = game.ply(), name = lang.who(scene, player), symbol = scene.symbol(player);
    }

    /// The moves of `game`, as they can be given back to `p4`.
    moves_of(lang, game: &AnyGame) => match game {
        _ if game.ply() == 0 => "No move has been played.", "Aucun coup n'a été joué.";
        _ => lang.moves_played(shared_moves(game));
    }

    /// Where `cell` is on `game`. From 10×10 up it has one name, such as `h8`.
    cell_on(lang, game: &AnyGame, cell: Cell) => match game {
        AnyGame::ConnectFour(_) => lang.place(cell);
        _ if has_letters(game) => morpion::cell_name(cell);
        _ => "column {column}, row {row}", "colonne {column}, ligne {row}", column = cell.column + 1, row = cell.row + 1;
    }

    /// Why a move at `target` was refused.
    refusal(lang, error: MoveError, board: &AnyGame, target: Cell) => match (error, board.kind()) {
        (MoveError::GameOver, _) => lang.game_over();
        (MoveError::Full, GameKind::ConnectFour) => lang.column_full(target.column + 1);
        (MoveError::Full, GameKind::Morpion) => "That cell is taken.", "Cette case est déjà prise.";
        (_, GameKind::ConnectFour) => lang.not_a_column(board.width());
        (_, GameKind::Morpion) => lang.not_a_cell(board.width());
    }

    /// How the game of `scene` ended.
    result(lang, scene: &Scene) => match (scene.status(), &scene.game) {
        (Status::Playing, _) => "The game is not over.", "La partie n'est pas finie.";
        (Status::Drawn, _) => "The grid is full: it is a draw.", "La grille est pleine : match nul.";
        (Status::Won(side), _) if scene.resigned.is_some() => "{loser:#} resigns: {winner} wins.",
            "{loser:#} abandonne : {winner} gagne.", loser = lang.who(scene, side.opponent()), winner = lang.who(scene, side);
        (Status::Won(side), AnyGame::ConnectFour(game)) => "{name:#} wins in {n} move{n:#}!",
            "{name:#} gagne en {n} coup{n:#} !", name = lang.who(scene, side), n = Count(game.count(side), lang);
        (Status::Won(side), game) => "{name:#} ({symbol}) wins in {n} move{n:#}, with {line}!",
            "{name:#} ({symbol}) gagne en {n} coup{n:#}, sur {line} !",
            name = lang.who(scene, side), symbol = scene.symbol(side), n = Count(game.count(side), lang), line = lang.line_along(Direction::of(game.winning_cells()));
    }

    /// What a command does.
    purpose(lang, command: Command) => match command {
        Command::Claim => "win a game that your friend has left", "gagner une partie que votre ami a quittée";
        Command::Resign => "end the game as a loss", "finir la partie sur une défaite";
        Command::Hint => "a good move; ask again to see why", "un bon coup ; redemandez pour voir pourquoi";
        Command::WhyNot => "why not my move? Add its column, as in: why 3", "pourquoi pas mon coup ? Ajoutez sa colonne, comme : tester 3";
        Command::Demo => "step through the plan, then try to beat it", "voir le plan pas à pas, puis essayer de le battre";
        Command::Explore => "open this position on the analysis board", "ouvrir cette position sur le plateau d'analyse";
        Command::Undo => "go back", "revenir en arrière";
        Command::Redo => "go forward again", "repartir en avant";
        Command::Next => "play the best move", "jouer le meilleur coup";
        Command::Explain => "show or hide why it wins", "montrer ou cacher pourquoi ça gagne";
        Command::MainLine => "leave your variation and return to the game", "quitter votre variante et revenir à la partie";
        Command::Computer => "play this position against the computer", "jouer cette position contre l'ordinateur";
        Command::Quit => "leave; a game in progress is saved", "sortir ; une partie en cours est enregistrée";
    }
    /// The way that a winning line runs; `None` for several.
    line_along(lang, direction: Option<Direction>) => match direction {
        Some(Direction::Row) => "a row", "une ligne";
        Some(Direction::Column) => "a column", "une colonne";
        Some(Direction::Diagonal) => "a diagonal", "une diagonale";
        None => "several lines at once", "plusieurs alignements à la fois";
    }
}

impl Language {
    /// Who plays, and the goal.
    pub fn introduction(self, scene: &Scene) -> String {
        let (first, second) = self.sides(scene, Player::First);
        let first = self.rated(format!("{first:#}"), &scene.players.first.occupant);
        let second = self.rated(second, &scene.players.second.occupant);
        self.versus(first, second, self.winning_length(&scene.game))
    }

    /// The word to type for `command`.
    pub const fn command(self, command: Command) -> &'static str {
        command.words()[self as usize]
    }

    /// Tells of `commands` in one sentence.
    pub fn offer(self, commands: &[Command]) -> String {
        let words = commands.iter().map(|&command| self.command(command));
        self.offer_help(words.collect::<Vec<_>>().join(", "))
    }

    /// Where `cell` is in Connect Four.
    pub fn place(self, cell: Cell) -> String {
        self.rack_cell(cell.column + 1, cell.row + 1)
    }

    /// Where each of `cells` is on `game`.
    pub fn cells_on(self, game: &AnyGame, cells: &[Cell]) -> String {
        let name = |&cell: &Cell| self.cell_on(game, cell).replace(',', "");
        list(cells.iter().map(name), &self.and())
    }

    /// What can be typed at `board`.
    pub fn typing_help(self, board: &AnyGame, commands: &[Command]) -> String {
        let moves = match board.kind() {
            GameKind::ConnectFour => self.how_to_drop(board.width()),
            GameKind::Morpion => self.how_to_mark(board.width()),
        };
        let about =
            |&command: &Command| format!("{:<12}{}", self.command(command), self.purpose(command));
        let others = [self.board_help(), self.rules_help()];
        let words: Vec<_> = commands.iter().map(about).chain(others).collect();
        format!("{moves}\n{}\n  {}", self.words_help(), words.join("\n  "))
    }

    /// The [place](Self::place) of `cell` as one item of a list, where a comma would mislead.
    pub(super) fn listed_place(self, cell: Cell) -> String {
        self.place(cell).replace(',', "")
    }

    /// Says that `columns`, which count from 0, are empty, if there are any.
    pub fn empty_columns(self, columns: &[usize]) -> Option<String> {
        let numbers = list(columns.iter().map(|column| column + 1), &self.and());
        match columns {
            [] => None,
            [_] => Some(self.column_is_empty(numbers)),
            _ => Some(self.columns_are_empty(numbers)),
        }
    }
}

/// The moves of `game` as its players write them: `h8` on the grids that have letters.
pub fn shared_moves(game: &AnyGame) -> String {
    if !has_letters(game) {
        return game.notation();
    }
    let names = game.played_cells().iter().copied().map(morpion::cell_name);
    names.collect::<Vec<_>>().join(" ")
}
