//! The words of "My games", of a player's progress and of their own puzzles.

use p4_core::{GameKind, coach::Slip};
use p4_scores::{FinishedGame, Name, Opponent, Results, SavedPlayer, Winner};

use super::Language;

messages! {
    no_games_yet() => "No game has been finished yet.", "Aucune partie n'est encore terminée.";
    kept_game(date, board, result) => "{date}, {board}: {result}", "{date}, {board} : {result}";
    by_resignation(result) => "{result}, by resignation", "{result}, par abandon";
    with_help(result) => "{result} (with help)", "{result} (avec aide)";
    some_with_help(wins, helped) => "{wins} ({helped} with help)", "{wins} ({helped} avec aide)";
    cannot_open(cause) => "That game breaks the rules, so it cannot be opened. {cause}",
        "Cette partie ne suit pas les règles : impossible de l'ouvrir. {cause}";
    unfinished_game(board, turn, first, second) => "{board}, turn {turn}: {first} and {second}",
        "{board}, tour {turn}, {first} et {second}";
    resume_game(game) => "Resume {game}", "Reprendre : {game}";
    skip_unfinished() => "Skip to the finished games", "Passer aux parties terminées";
    remove_a_game() => "Remove an unfinished game", "Supprimer une partie en cours";
    ask_which_to_remove() => "Which of your games do you want to remove?", "Laquelle de vos parties voulez-vous supprimer ?";
    remove_for_good() => "Remove this game for good", "Supprimer cette partie pour de bon";
    game_removed() => "The game is removed.", "La partie est supprimée.";
    game_in_use() => "That game is being played in another window, so it stays.",
        "Cette partie est en cours dans une autre fenêtre : elle est conservée.";
    no_game_of(name) => "{name} has no game to resume.", "{name} n'a aucune partie à reprendre.";
    see_one_player() => "For one player's games and progress: p4 history --name NAME",
        "Pour les parties et les progrès d'un joueur : p4 history --name NOM";
    unknown_player(name) => "Nothing is kept about {name}.", "Rien n'est enregistré au nom de {name}.";
    ask_forget(name; n) => "Remove {name}'s {n} finished game{n:#}, saves, scores, training and settings? Type yes or no:",
        "Effacer tout ce qui concerne {name} : {n} partie{n:#} terminée{n:#}, parties en cours, scores, entraînement et réglages ? Tapez oui ou non :";
    forgotten(name) => "The games, scores and settings of {name} are removed.", "Les parties, les scores et les réglages de {name} sont effacés.";
    not_forgotten() => "Nothing was removed.", "Rien n'a été effacé.";
    may_still_be_named(name) => "{name} may still be named in what could not be read. Mend or delete it, then try again.",
        "Le nom de {name} figure peut-être encore dans ce qui n'a pas pu être lu. Réparez-le ou supprimez-le, puis réessayez.";
    strength_of(strength) => "Strength: {strength} out of 100.", "Force : {strength} sur 100.";

    my_progress() => "My progress", "Mes progrès";
    results_columns() => "Against|Won|Drawn|Lost|Quickest win", "Contre|Gagnées|Nulles|Perdues|Plus rapide";
    results_sentence(opponent, wins, draws, losses) => "{opponent}: won {wins}, drawn {draws}, lost {losses}.",
        "{opponent} : gagnées {wins}, nulles {draws}, perdues {losses}.";
    quickest_sentence(moves) => "Quickest win: {moves}.", "Victoire la plus rapide : {moves}.";
    no_results() => "No finished game yet.", "Pas encore de partie terminée.";
    strength_over_time() => "Strength, game after game", "Force, partie après partie";
    latest_values(title, values) => "{title}, the latest last: {values}.", "{title}, du plus ancien au plus récent : {values}.";
    progress_at(game) => "My progress at {game}", "Mes progrès au {game}";
    seeking_slips() => "Going through your games…", "Relecture de vos parties…";

    own_mistakes() => "Puzzles from my own mistakes", "Rejouer mes erreurs";
    went_wrong_here() => "You went wrong here in one of your games.",
        "Dans une de vos parties, vous avez fait une erreur ici.";
    mistakes_mended(; n) => "You have put right {n} mistake{n:#} of yours.", "Vous avez corrigé {n} erreur{n:#} en tout.";
    will_come_back() => "This one will come back later, so that you can solve it at the first try.",
        "Ce problème reviendra plus tard : vous pourrez alors le réussir du premier coup.";
    no_mistakes_yet(name) => "{name} has no mistake to put right yet. Try an ordinary puzzle.",
        "{name} n'a pas encore d'erreur à corriger. Essayez un problème ordinaire.";
}

wordings! {
    /// A kind of opponent, as a label.
    opponent(lang, opponent: Opponent) => match opponent {
        Opponent::Level(level) => "Level {level}", "Niveau {level}", level = level.get();
        Opponent::Auto => "Sparring partner", "Partenaire";
        _ => "People", "Humains";
    }

    /// One side of a finished game, within a sentence.
    kept_player(lang, player: &SavedPlayer) => match (player.kind, &player.name) {
        (Opponent::Human, Some(name)) => lang.name(name).to_string();
        (Opponent::Human, None) => "Someone", "Quelqu'un";
        (Opponent::Level(level), _) => "Level {level}", "le niveau {level}", level = level.get();
        _ => "Sparring partner", "le partenaire";
    }

    /// Who played a finished `game`, and who won.
    kept_result(lang, game: &FinishedGame) => match (game.winner, game.players.each_ref().map(|side| lang.kept_player(side))) {
        (Winner::First, [winner, loser]) | (Winner::Second, [loser, winner]) => "{winner} beat {loser}", "{winner} a gagné contre {loser}";
        (Winner::Nobody, [first, second]) => "{first} and {second} drew", "{first} et {second}, match nul";
    }

    /// The title of the progress of `name`, which names the game unless it is Connect Four.
    progress_title(lang, name: &Name, kind: GameKind) => match (lang.name(name), kind) {
        (name, GameKind::ConnectFour) => "Progress: {name}", "Progrès : {name}";
        (name, GameKind::Morpion) => "Progress: {name} ({game})", "Progrès : {name} ({game})", game = lang.game(kind);
    }

    /// What a player can learn from their `slips`.
    own_slips(lang, slips: &[Slip]) => match (Slip::commonest(slips), slips.len()) {
        (Some((Slip::MissedWin, count)), all) => "Your commonest slip is missing a win ({count} of {all}): look at your own lines first.",
            "Votre erreur la plus fréquente : rater une victoire ({count} sur {all}). Regardez d'abord vos alignements.";
        (Some((Slip::AllowedLoss, count)), all) => "Your commonest slip is missing a threat ({count} of {all}): look at your opponent's lines before you play.",
            "Votre erreur la plus fréquente : ne pas voir une menace ({count} sur {all}). Regardez les alignements adverses avant de jouer.";
        (None, _) => "No slip in your latest games.", "Aucune étourderie dans vos dernières parties.";
    }

    /// A player's latest `strength`. A child never reads that she has fallen to 0.
    own_strength(lang, strength: Option<u8>) => match strength {
        None | Some(0) => "Play the sparring partner to find your strength.", "Jouez contre le partenaire pour connaître votre force.";
        Some(strength) => "Your strength is {strength}, out of 100.", "Votre force est de {strength}, sur 100.";
    }
}

impl Language {
    /// A player's `results` added up, and their `strength` if they have one, in one line.
    pub fn player_in_brief(self, name: &Name, results: &[Results], strength: Option<u8>) -> String {
        let total = |count: fn(&Results) -> usize| results.iter().map(count).sum::<usize>();
        let (wins, draws) = (total(|met| met.wins), total(|met| met.draws));
        let line = self.results_sentence(self.name(name), wins, draws, total(|met| met.losses));
        match strength {
            Some(strength) => format!("{line} {}", self.strength_of(strength)),
            None => line,
        }
    }

    /// When a game was played, by whom, and who won, in one line.
    pub fn finished_game(self, game: &FinishedGame) -> String {
        let mut result = self.kept_result(game);
        if game.resigned {
            result = self.by_resignation(result);
        }
        if game.helped {
            result = self.with_help(result);
        }
        self.kept_game(game.date(), self.board(game.board), result)
    }
}
