//! The words of the menus, the set-up and the scores.

use p4_core::{GameKind, Level, Strength};
use p4_scores::{Board, Opponent, Rank};

use super::Count;
use crate::{Colour, Seat, play::Scored};

messages! {
    play_alone() => "Play alone, against the computer", "Jouer tout seul, contre l'ordinateur";
    two_players() => "Two players", "Jouer à 2";
    switch_to(game) => "Switch to {game}", "Passer au {game}";
    learn() => "Learn", "Apprendre";
    my_games_and_more() => "My games: resume, review, analyse", "Mes parties : reprendre, revoir, analyser";
    settings_and_more() => "Settings: player, size, screen", "Réglages : joueur, taille, écran";
    with_a_friend() => "With a friend on another computer", "Avec un ami, sur un autre ordinateur";
    settings() => "Settings", "Réglages";
    my_colour(colour) => "Colour: {colour}", "Couleur : {colour}";
    puzzles_by_length() => "Puzzles: win in 1 to 8 moves", "Problèmes : gagner en 1 à 8 coups";
    stop() => "Stop", "Arrêter";
    top10() => "TOP 10", "TOP 10";
    puzzles() => "Puzzles", "Problèmes";
    board_size(size) => "Board size: {size}", "Taille de la grille : {size}";
    my_games() => "My games", "Mes parties";
    analysis_board() => "Analysis board", "Plateau d'analyse";
    how_to_play() => "How to play", "Comment jouer";
    change_player(name) => "Change player: {name}", "Changer de joueur : {name}";
    ask_player() => "Who is playing?", "Qui joue ?";
    go_back() => "Back", "Retour";
    quit() => "Quit", "Quitter";
    rematch() => "Play again", "Rejouer";
    review_game() => "Review the game", "Revoir la partie";
    try_level(level) => "Try level {level}", "Essayer le niveau {level}";
    your_choice(default) => "Your choice? [{default}]", "Votre choix ? [{default}]";
    menu_help(keys, default) => "Type one of {keys}, or just Enter for {default}.",
        "Tapez un choix parmi {keys}, ou Entrée pour {default}.";
    question_help(default) => "Type your answer, Enter for {default}, or quit.",
        "Tapez votre réponse, Entrée pour {default}, ou quitter.";
    pick_or_type() => "Type a number to pick a name, or type any other name.",
        "Tapez un numéro pour choisir un nom, ou écrivez un autre nom.";
    not_now() => "That is not possible here.", "Ce n'est pas possible ici.";

    ask_size() => "Board size, columns x rows, from 4x4 to 9x9?",
        "Taille de la grille, colonnes x lignes, de 4x4 à 9x9 ?";
    ask_side() => "Size of the grid, from 3 to 15?", "Taille de la grille, de 3 à 15 ?";
    ask_line(side, line) => "How many in a row to win, from 3 to {side} (={line} for exactly {line})?",
        "Combien en aligner pour gagner, de 3 à {side} (={line} pour exactement {line}) ?";
    ask_level() => "Which level?", "Quel niveau ?";
    level_master() => "Master: plays as well as it can", "Maître : joue du mieux qu'il peut";
    level_auto() => "Sparring partner: grows with you", "Partenaire : progresse avec vous";
    ask_starter() => "Who starts?", "Qui commence ?";
    you_start() => "You", "Vous";
    computer_starts() => "The computer", "L'ordinateur";
    ask_your_name() => "What is your name?", "Quel est votre nom ?";
    ask_name(number) => "Name of player {number}?", "Nom du joueur {number} ?";
    ask_colour(name) => "{name}, which colour?", "{name}, quelle couleur ?";
    player(number) => "Player {number}", "Joueur {number}";
    the_computer() => "the computer", "l'ordinateur";

    no_games() => "You have no game yet.", "Vous n'avez pas encore de partie.";
    ask_game(; n) => "Which game? Yours come first ({n} in all).", "Quelle partie ? Les vôtres sont en tête ({n} en tout).";
    next_page() => "Next page", "Page suivante";
    previous_page() => "Previous page", "Page précédente";
    nothing_to_resume() => "There is no game to resume.", "Il n'y a aucune partie à reprendre.";

    morpion_wins() => "Tic-tac-toe wins", "Victoires au Morpion";
    no_scores() => "Nobody yet.", "Personne pour l'instant.";
    moves(; n) => "{n} move{n:#}", "{n} coup{n:#}";
    rank_sentence(rank, name, score) => "Number {rank}: {name}, {score}.", "Numéro {rank} : {name}, {score}.";
    running_score(first, firsts, second, seconds) => "Score: {first} {firsts}, {second} {seconds}.",
        "Score : {first} {firsts}, {second} {seconds}.";
    three_in_a_row() => "Three wins in a row: you are ready for the next level!",
        "Trois victoires de suite : à vous le niveau suivant !";
    had_ended(result) => "A game had ended without being recorded in full. {result}",
        "Une partie s'était terminée sans être entièrement enregistrée. {result}";
}

wordings! {
    /// A game and its size.
    board(lang, board: Board) => match board {
        Board::ConnectFour { width, height } => format!("{} {width}x{height}", lang.game(GameKind::ConnectFour));
        Board::Morpion { side, .. } | Board::ExactMorpion { side, .. } => format!("{} {side}x{side}", lang.game(GameKind::Morpion));
        _ => String::new();
    }

    /// Who a win was against.
    against(lang, opponent: Opponent) => match opponent {
        Opponent::Level(level) => "against level {level}", "contre le niveau {level}", level = level.get();
        Opponent::Human => "against a human", "contre un humain";
        _ => opponent.to_string();
    }

    /// What a game against the sparring partner did to a strength. A beginner's fall has no figures.
    strength_change(lang, name: &str, before: Strength, after: Strength) => match after {
        _ if after > before || after >= Strength::default() => "{name}, your strength goes from {before} to {after}, out of 100.",
            "{name}, votre force passe de {before} à {after}, sur 100.";
        _ if after < before => "{name}, the partner will play more gently next time.",
            "{name}, le partenaire jouera moins fort la prochaine fois.";
        _ => "Keep going, {name}: every game teaches something.", "Courage, {name} : on apprend à chaque partie.";
    }

    /// Where a win puts `winner`.
    scored(lang, winner: &Seat, scored: Scored) => match scored {
        Scored::Wins(wins) => "{name} now has {wins}.",
            "{name} compte maintenant {wins}.", name = lang.label(winner), wins = lang.wins(wins);
        Scored::Top10(Rank { overall: Some(overall), against_opponent: Some(own), .. }, opponent) => "That is number {overall} in the TOP 10, and number {own} {against}.",
            "C'est la place {overall} du TOP 10, et la place {own} {against}.", overall = overall + 1, own = own + 1, against = lang.against(opponent);
        Scored::Top10(Rank { against_opponent: Some(own), .. }, opponent) => "That is number {own} in the TOP 10 {against}.",
            "C'est la place {own} du TOP 10 {against}.", own = own + 1, against = lang.against(opponent);
        Scored::Top10(..) => "The TOP 10 is already full of wins as quick as this one, or quicker.",
            "Le TOP 10 est déjà rempli de victoires au moins aussi rapides.";
    }

    /// A number of Morpion wins.
    wins(lang, wins: u64) => match wins {
        wins => "{n} win{n:#}", "{n} victoire{n:#}", n = Count(wins.try_into().unwrap_or(usize::MAX), lang);
    }

    /// The name of a game.
    game(lang, kind: GameKind) => match kind {
        GameKind::ConnectFour => "Connect Four", "Puissance 4";
        GameKind::Morpion => "Tic-tac-toe", "Morpion";
    }
    /// A level in one line, on a board where the last one plays perfectly.
    level(lang, level: Level) => match level {
        Level::Random => "Random: plays anywhere", "Hasard : joue n'importe où";
        Level::Blocker => "Blocker: stops your winning move", "Bloqueur : vous bloque quand vous allez gagner";
        Level::Careful => "Careful: blocks, and does not help you win",
            "Prudent : vous bloque, et ne vous aide pas à gagner";
        Level::Builder => "Builder: also builds its own lines, and plays to win",
            "Bâtisseur : construit aussi ses lignes, et joue pour gagner";
        Level::Strong => "Strong: looks a few moves ahead", "Fort : prévoit quelques coups";
        Level::Expert => "Expert: looks far ahead, but can be beaten",
            "Expert : voit loin, mais peut être battu";
        _ => "Perfect: never makes a mistake", "Parfait : ne se trompe jamais";
    }
    /// The name of a colour.
    colour(lang, colour: Colour) => match colour {
        Colour::Red => "Red", "Rouge";
        Colour::Yellow => "Yellow", "Jaune";
        Colour::Green => "Green", "Vert";
        Colour::Blue => "Blue", "Bleu";
        Colour::Magenta => "Magenta", "Magenta";
        Colour::Cyan => "Cyan", "Cyan";
    }
}
