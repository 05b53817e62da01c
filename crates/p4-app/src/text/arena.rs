//! The arena's help, its report and what it says of a faulty program.

use std::{io, mem::discriminant};

use itertools::Itertools;
use p4_core::coach::{ReviewedMove, Slip};
use p4_core::{AnyGame, BoardGame, GameKind, Level, Outcome};

use super::{Language, commands::review_command, printable};
use crate::Table;
use crate::arena::{BotError, Fault, Forfeit, Halt, Row, Standings};
use crate::coach::{Mistake, played_on};

/// How many characters of a wrong answer are repeated.
const ANSWER_CHARACTERS: usize = 40;
/// How many of the last lines of a program's standard error are shown.
const ERROR_LINES: usize = 6;

messages! {
    about_arena() => "Have programs play each other and the computer, and see their mistakes",
        "Faire jouer des programmes entre eux et contre l'ordinateur, et voir leurs erreurs";
    help_bots() => "level-1 to level-7, strength-0 to strength-100, or a command such as \"python3 bot.py\"; one alone meets each level",
        "level-1 à level-7, strength-0 à strength-100, ou une commande comme \"python3 bot.py\" ; seul, il rencontre chaque niveau";
    help_games() => "The games for each pair of bots (default: 20)", "Le nombre de parties par paire de robots (par défaut : 20)";
    help_time() => "A program's milliseconds for a move (default: 1000)", "Les millisecondes d'un programme pour un coup (par défaut : 1000)";
    help_games_at_once() => "How many games are played at once (default: one per core, 8 at most)",
        "Le nombre de parties jouées à la fois (par défaut : une par cœur, 8 au plus)";
    help_turn() => "The turn to show (default: the one with most to teach)", "Le tour à montrer (par défaut : le plus instructif)";
    no_such_turn(turn; turns) => "There is no turn {turn}: the game has {turns} turn{turns:#}.", "Il n'y a pas de tour {turn} : la partie compte {turns} tour{turns:#}.";
    cannot_start(name, cause) => "'{name}' cannot be started: {cause}\nGive each bot's whole command in one argument, such as \"python3 bot.py\" or ./bot",
        "Impossible de lancer « {name} » : {cause}\nDonnez toute la commande d'un robot en un seul argument, comme \"python3 bot.py\" ou ./bot";
    no_such_program() => "there is no such program.", "ce programme n'existe pas.";
    playing_games(; games) => "Playing {games} game{games:#}…", "{games} partie{games:#} à jouer…";

    arena_title(seed; games) => "{games} game{games:#}, with --seed {seed}", "{games} partie{games:#}, avec --seed {seed}";
    arena_columns() => "Wins|Draws|Losses|Forfeits|Score|95% interval|Accuracy|Slips|Bot",
        "Gains|Nuls|Pertes|Forfaits|Score|Marge|Précision|Étourderies|Robot";
    percent(number) => "{number}%", "{number} %";
    arena_legend() => "Accuracy: how often a bot kept the best outcome, when its choice mattered.\nA slip is a mistake that shows within three moves.",
        "Marge : le vrai score s'y trouve 95 fois sur 100.\nPrécision : la part des coups qui gardent le meilleur résultat, quand le choix comptait.\nUne étourderie est une erreur qui se voit en trois coups au plus.";
    worst_moves() => "Its worst moves, each with the command that explains it:", "Ses pires coups, chacun avec la commande qui l'explique :";

    bot_forfeited(cause; games) => "It forfeited {games} game{games:#}. {cause}", "Il a perdu {games} partie{games:#} par forfait. {cause}";
    forfeits_game(name, cause) => "{name} forfeits a game. {cause}", "{name} perd une partie par forfait. {cause}";
    crashed_with(status) => "It crashed, with exit status {status}.", "Il a planté, avec le code de retour {status}.";
    killed_by(signal) => "It crashed ({signal}).", "Il a planté ({signal}).";
    errors_end() => "The end of its standard error:", "La fin de sa sortie d'erreur :";
}

wordings! {
    /// Why a text names no bot.
    bot_error(lang, error: BotError) => match error {
        BotError::Level => lang.bad_level();
        BotError::Strength => lang.bad_strength();
        BotError::Command => "A command needs a program, and each quote in it must be closed.",
            "Une commande doit nommer un programme, et refermer chacun de ses guillemets.";
    }

    /// Why a tournament did not reach its end.
    halt(lang, halt: Halt) => match halt {
        Halt::CannotStart(name, error) if error.kind() == io::ErrorKind::NotFound => lang.cannot_start(printable(&name), lang.no_such_program());
        Halt::CannotStart(name, error) => lang.cannot_start(printable(&name), error);
        Halt::Search(error) => lang.search_error(error);
    }

    /// The likely cause of a program's `fault`, when it gave this `answer` on `board`.
    bot_fault(lang, fault: Fault, answer: &str, board: &AnyGame) => match (fault, board.kind()) {
        (Fault::Slow(limit), _) => "It took more than {limit} ms for a move. Make it quicker, or raise --time.",
            "Il a mis plus de {limit} ms pour un coup. Accélérez-le, ou augmentez --time.", limit = limit.as_millis();
        (Fault::Silent(limit), _) => "It gave no first answer in {limit} ms. Either it is too slow, or it does not end its answer with a newline and flush its output.",
            "Il n'a donné aucune première réponse en {limit} ms. Soit il est trop lent, soit il ne finit pas sa réponse par un saut de ligne et un flush.", limit = limit.as_millis();
        (Fault::Unflushed, _) => "Its answer came only once its input was closed. It must read one line, print one line, and flush: print(move, flush=True) in Python.",
            "Sa réponse n'est venue qu'à la fermeture de son entrée. Il doit lire une ligne, en écrire une, puis faire un flush : print(coup, flush=True) en Python.";
        (Fault::Nonsense, kind) => "It answered '{answer}', which is not a move such as {example}. Print only the move, on one line, and the rest on standard error.",
            "Il a répondu « {answer} », qui n'est pas un coup comme {example}. N'écrivez que le coup, sur une ligne, et le reste sur la sortie d'erreur.", example = if kind == GameKind::Morpion { "2,3" } else { "4" };
        (Fault::FromZero, _) => "It answered '{answer}', so it seems to count from 0. Columns and rows count from 1.",
            "Il a répondu « {answer} » : il semble compter à partir de 0. Les colonnes et les lignes se comptent à partir de 1.";
        (Fault::OffBoard, _) => "It answered '{answer}', which is off the board: that has {width} columns and {height} rows, counted from 1.",
            "Il a répondu « {answer} », qui est hors de la grille : elle a {width} colonnes et {height} lignes, comptées à partir de 1.", width = board.width(), height = board.height();
        (Fault::NoRoom, GameKind::ConnectFour) => "It answered '{answer}', a column that is full. Does it check for room, count from 1, and print one line for each move?",
            "Il a répondu « {answer} », une colonne pleine. Vérifie-t-il qu'il reste de la place, compte-t-il à partir de 1, et écrit-il une seule ligne par coup ?";
        (Fault::NoRoom, GameKind::Morpion) => "It answered '{answer}', a cell that is taken. Does it print column,row, count from 1, and print one line for each move?",
            "Il a répondu « {answer} », une case déjà prise. Écrit-il colonne,ligne, à partir de 1, et une seule ligne par coup ?";
        (Fault::Ended, _) => "It exited before the end of the game. It must keep reading lines, and answer each one.",
            "Il s'est arrêté avant la fin de la partie. Il doit continuer à lire des lignes, et répondre à chacune.";
        (Fault::Crashed(status), _) => status.code().map_or_else(|| lang.killed_by(status), |code| lang.crashed_with(code));
    }

    /// The highest `level` that a lone bot has matched.
    level_reached(lang, level: Option<Level>) => match level {
        Some(level) => "It has reached level {level}: it took at least half of the points against it.",
            "Il a atteint le niveau {level} : il lui a pris au moins la moitié des points.";
        None => "It has not reached level 1 yet.", "Il n'a pas encore atteint le niveau 1.";
    }

    /// What the author of a bot can learn from its `slips`.
    bot_slips(lang, slips: &[Slip]) => match (Slip::commonest(slips), slips.len()) {
        (Some((Slip::MissedWin, count)), all) => "Its commonest slip is missing a win ({count} of {all}): have it look for its own lines first.",
            "Son étourderie la plus fréquente est de manquer une victoire ({count} sur {all}) : faites-lui chercher d'abord ses propres alignements.";
        (Some((Slip::AllowedLoss, count)), all) => "Its commonest slip is missing a threat ({count} of {all}): have it look at the opponent's answers.",
            "Son étourderie la plus fréquente est de manquer une menace ({count} sur {all}) : faites-lui regarder les réponses de l'adversaire.";
        (None, _) => "It made no slip.", "Il n'a fait aucune étourderie.";
    }

    /// What the mistake `played` cost a bot.
    blunder(lang, played: &ReviewedMove) => match (played.slip(), played.before().outcome(), played.after().outcome(), played.index() + 1) {
        (_, Outcome::Win, Outcome::Loss, turn) => "Turn {turn} turns a win into a loss", "Le tour {turn} change une victoire en défaite";
        (Some(Slip::MissedWin), .., turn) => "Turn {turn} misses a quick win", "Le tour {turn} manque une victoire rapide";
        (Some(Slip::AllowedLoss), .., turn) => "Turn {turn} allows a quick loss", "Le tour {turn} permet une défaite rapide";
        (None, Outcome::Win, _, turn) => "Turn {turn} turns a win into a draw", "Le tour {turn} change une victoire en match nul";
        (None, .., turn) => "Turn {turn} turns a draw into a loss", "Le tour {turn} change un match nul en défaite";
    }
}

impl Language {
    /// The table of results, with a row for each bot. The name comes last, as it may be long.
    pub fn arena_table(self, standings: &Standings) -> Table {
        let percent = |share: f64| self.percent((100.0 * share).round());
        // Rounded down, so that 100% means no mistake at all.
        let accuracy = |share: f64| self.percent((100.0 * share + 1e-9).floor());
        let line = |row: &Row| {
            let (tally, [low, high]) = (row.tally, row.tally.interval());
            vec![
                tally.wins.to_string(),
                tally.draws.to_string(),
                tally.losses.to_string(),
                row.forfeits.len().to_string(),
                percent(tally.score()),
                format!("{}-{}", (100.0 * low).round(), percent(high)),
                row.grade.accuracy().map_or("-".to_owned(), accuracy),
                row.grade.slips.len().to_string(),
                printable(&row.bot.name),
            ]
        };
        let headings: Vec<_> = self.arena_columns().split('|').map(str::to_owned).collect();
        let rows: Vec<_> = standings.rows.iter().map(line).collect();
        let sentence = |row: &Vec<String>| {
            let (figures, name) = row.split_at(row.len() - 1);
            let labelled = headings.iter().zip(figures);
            let labelled = labelled.map(|(heading, figure)| format!(" {heading} {figure}."));
            name.concat() + "." + &labelled.collect::<String>()
        };
        Table {
            sentences: rows.iter().map(sentence).collect(),
            headings: Some(headings),
            rows,
            curves: Vec::new(),
        }
    }

    /// What the author of the bot in `row` can act on, in games on `board`.
    pub fn bot_advice(self, standings: &Standings, row: &Row, board: &AnyGame) -> Vec<String> {
        let reached = || self.level_reached(standings.level_reached());
        let mut lines = Vec::from_iter(row.is_alone.then(reached));
        let kind = |forfeit: &Forfeit| discriminant(&forfeit.fault);
        let games = row.forfeits.iter().counts_by(kind);
        for first in row.forfeits.iter().unique_by(|it| kind(it)) {
            let message = self.bot_forfeited(self.forfeit(first, board), games[&kind(first)]);
            lines.extend(message.lines().map(str::to_owned));
        }
        if row.forfeits.is_empty() || !row.grade.slips.is_empty() {
            lines.push(self.bot_slips(&row.grade.slips));
        }
        lines.extend(row.grade.worst.first().map(|_| self.worst_moves()));
        for Mistake { game, played } in &row.grade.worst {
            let command = review_command(&played_on(game, &[played.cell()]));
            lines.push(format!("  {}", self.blunder(played)));
            lines.push(format!("    {command}"));
        }
        lines
    }

    /// The likely cause of `forfeit` on `board`, then the end of the program's standard error.
    pub fn forfeit(self, forfeit: &Forfeit, board: &AnyGame) -> String {
        let answer: String = forfeit.answer.chars().take(ANSWER_CHARACTERS).collect();
        let cause = self.bot_fault(forfeit.fault, &printable(&answer), board);
        let errors = forfeit.errors.trim_end().lines().tail(ERROR_LINES);
        let mut lines = vec![cause];
        lines.extend((errors.len() > 0).then(|| self.errors_end()));
        for line in errors {
            lines.push(format!("  | {}", printable(&line.replace('\t', "    "))));
        }
        lines.join("\n")
    }
}
