//! The words for what goes wrong, and for the batch commands.

use p4_core::{Outcome, Score, SearchError};
use p4_scores::{Cause, Damage, Error, Expected, NameError, SetAside};

use super::{Language, printable_path};
use crate::play::{Write, stored::Fault};

messages! {
    bad_size() => "A board is written WxH, from 4x4 to 9x9.", "Une grille s'écrit LxH, de 4x4 à 9x9.";
    bad_side() => "The size of a tic-tac-toe grid is from 3 to 15.", "La taille d'une grille de Morpion va de 3 à 15.";
    bad_line(side) => "On this grid, the length of a line is from 3 to {side}.",
        "Sur cette grille, la longueur à aligner va de 3 à {side}.";
    bad_level() => "A level is a number from 1 to 7.", "Un niveau est un nombre de 1 à 7.";
    bad_strength() => "A strength is a whole number from 0 to 100.", "Une force est un nombre entier de 0 à 100.";
    bad_number(low, high) => "It must be a whole number from {low} to {high}.",
        "Il faut un nombre entier de {low} à {high}.";
    bad_count() => "It must be a whole number, 1 or more.", "Il faut un nombre entier, au moins 1.";
    colour_taken(name) => "{name} has that colour: the two must differ.",
        "{name} a déjà cette couleur : il en faut deux différentes.";
    name_taken(name) => "{name} is already playing: the two names must differ.",
        "{name} joue déjà : il faut deux noms différents.";
    line_too_long() => "That line is too long: the limit is 4 KiB.", "Cette ligne est trop longue : la limite est de 4 Kio.";
    line_not_text() => "That line is not UTF-8 text.", "Cette ligne n'est pas du texte UTF-8.";

    game_over() => "The game is already over.", "La partie est déjà finie.";

    standard_input() => "standard input", "entrée standard";
    on_line(number, cause) => "line {number}: {cause}", "ligne {number} : {cause}";
    save_as_utf8() => "This is not UTF-8 text; save it as UTF-8.", "Ce texte n'est pas en UTF-8 ; enregistrez-le en UTF-8.";
    no_position(source) => "{source} is empty: it should hold a position, such as 4453.",
        "{source} : c'est vide, alors qu'il y faut une position, comme 4453.";
    use_check(cause) => "{cause} (If the line ends with expected scores, use --check.)",
        "{cause} (Si la ligne finit par des scores attendus, utilisez --check.)";
    blank_is_empty_board() => "This blank line is read as the empty board.", "Cette ligne vide est lue comme la grille vide.";
    use_all(cause) => "{cause} (If the line has a score per column, use -a.)",
        "{cause} (Si la ligne a un score par colonne, utilisez -a.)";
    scores_missing(; n) => "--check needs the moves, then {n} score{n:#}.", "--check attend les coups, puis {n} score{n:#}.";
    scores_differ(expected, found) => "expected {expected}, found {found}", "attendu {expected}, trouvé {found}";
    solving(line, bounds; n) => "Line {line}: {n} million nodes{bounds}", "Ligne {line} : {n} million{n:#} de nœuds{bounds}";
    interrupted(line, bounds) => "line {line} was interrupted{bounds}", "la ligne {line} a été interrompue{bounds}";
    no_worse_than(score) => "; at worst {score}", " ; au pire {score}";
    no_better_than(score) => "; at best {score}", " ; au mieux {score}";
    position_count(; n) => "{n} position{n:#}", "{n} position{n:#}";
    node_count(; n) => "{n} node{n:#}", "{n} nœud{n:#}";
    statistics(positions, nodes, seconds) => "{positions}, {nodes}, {seconds} seconds",
        "{positions}, {nodes}, {seconds} s";
    io_error(cause) => "Input or output failed: {cause}", "Échec d'une lecture ou d'une écriture : {cause}";
    needs_terminal() => "--tui needs a terminal for its input and its output. Leave it out to play through a pipe.",
        "--tui demande un terminal en entrée et en sortie. Retirez-le pour jouer à travers un tube.";

    no_data_dir() => "No data directory was found: give one with --data-dir or P4_DATA_DIR.",
        "Aucun dossier de données n'a été trouvé : indiquez-en un avec --data-dir ou P4_DATA_DIR.";
    cannot_read(path, cause) => "{path} cannot be read: {cause}", "{path} : lecture impossible : {cause}";
    damaged(path, line, cause) => "{path}, line {line}: {cause}", "{path}, ligne {line} : {cause}";
    key_invalid(key, expected) => "`{key}` must be {expected}.", "`{key}` doit être {expected}.";
    one_of(values) => "one of {values}", "l'une de ces valeurs : {values}";
    moved_aside(cause, path) => "{cause} The damaged file is kept as {path}, and its sound rows still count.",
        "{cause} Le fichier abîmé est conservé sous le nom {path}, et ses lignes intactes comptent toujours.";
    save_skipped(cause) => "A saved game cannot be resumed, and is left in place. {cause}",
        "Une partie enregistrée ne peut pas être reprise ; elle reste en place. {cause}";
    game_not_saved(cause) => "The game goes on, but could not be saved. {cause}",
        "La partie continue, mais n'a pas pu être enregistrée. {cause}";
    resume_to_record() => "The game is kept. Once that is mended, resume it, and it will count once.",
        "La partie est conservée. Une fois le problème réglé, reprenez-la : elle comptera une seule fois.";
}

wordings! {
    /// Why a name was refused.
    name_error(lang, error: NameError) => match error {
        NameError::Empty => "A name needs a visible character.", "Un nom doit avoir un caractère visible.";
        NameError::TooLong => "A name has at most 24 characters.", "Un nom a au plus 24 caractères.";
        NameError::Control => "A name cannot hold a control character.", "Un nom ne peut pas contenir de caractère de contrôle.";
        _ => error.to_string();
    }

    /// Why a search gave no answer.
    search_error(lang, error: SearchError) => match error {
        SearchError::OutOfMemory { megabytes } => "There is not enough memory for a table of {megabytes} MB.",
            "La mémoire manque pour une table de {megabytes} Mo.";
        cause => "The search failed: {cause}.", "La recherche a échoué : {cause}.";
    }

    /// What `score` promises the side to move.
    score(lang, score: Score) => match (score.outcome(), lang.winner_moves(score)) {
        (Outcome::Win, Some(n)) => "a win in {n} move{n:#}", "une victoire en {n} coup{n:#}";
        (_, Some(n)) => "a loss in {n} move{n:#}", "une défaite en {n} coup{n:#}";
        (_, None) => "a draw", "un match nul";
    }

    /// Which file is at fault, and why.
    file_error(lang, error: &Error) => match (printable_path(error.path()), error.cause()) {
        (path, Cause::Read(cause)) => lang.cannot_read(path, cause);
        (path, Cause::Write(cause)) => "{path} cannot be written: {cause}", "{path} : écriture impossible : {cause}";
        (path, Cause::Busy) => "{path} is locked by another program.", "{path} est verrouillé par un autre programme.";
        (path, Cause::NotAFile) => "{path} is not a regular file.", "{path} n'est pas un fichier ordinaire.";
        (path, Cause::TooLarge) => "{path} is larger than 32 MB.", "{path} dépasse 32 Mo.";
        (path, Cause::NewerVersion(version)) => "{path} has format version {version}, from a newer p4. It is left as it is.",
            "{path} est au format version {version}, d'un p4 plus récent. Il est laissé tel quel.";
        (path, Cause::Damaged { line, damage }) => lang.damaged(path, line, lang.damage(damage));
        _ => error.to_string();
    }

    /// Which `write` failed at the end of a game, and why.
    write_failure(lang, write: Write, error: &Error) => match (write, lang.file_error(error)) {
        (Write::Save, cause) => "The end of the game could not be saved, so it does not count yet. {cause}",
            "La fin de la partie n'a pas pu être enregistrée : elle ne compte pas encore. {cause}";
        (Write::Scores, cause) => "The win could not be recorded; the scores are as they were. {cause}",
            "La victoire n'a pas pu être enregistrée ; les scores restent intacts. {cause}";
        (_, cause) => cause;
    }

    /// How a kept game breaks the rules.
    fault(lang, fault: &Fault) => match fault {
        Fault::Game => lang.key_invalid("game", lang.one_of(r#""connect-four", "morpion""#));
        Fault::Size => lang.bad_size();
        Fault::Side => lang.bad_side();
        Fault::Line { side } => lang.bad_line(side);
        Fault::Moves(error) | Fault::Undone(error) => lang.notation_error(*error);
        Fault::Over => lang.game_over();
        Fault::Kind => lang.key_invalid("kind", lang.one_of(r#""human", "level-1" … "level-7""#));
        Fault::Colour(word) => "\"{word}\" is not a colour.", "« {word} » n'est pas une couleur.";
        Fault::SameColour(seat) => lang.colour_taken(lang.label(seat));
    }

    /// What is wrong on a line of a file.
    damage(lang, damage: &Damage) => match damage {
        Damage::Encoding => "this is not UTF-8 text; save it as UTF-8.", "ce n'est pas du texte UTF-8 ; enregistrez-le en UTF-8.";
        Damage::Stray(key) => "this must be in a [[{key}]] table of its own.", "ceci doit être dans sa propre table [[{key}]].";
        Damage::Syntax(detail) => "this is not valid TOML ({detail}).", "ce n'est pas du TOML valide ({detail}).";
        Damage::Missing(key) => "`{key}` is missing.", "il manque `{key}`.";
        Damage::Misspelled(key) => "this key must be spelled `{key}`.", "cette clé doit s'écrire `{key}`.";
        Damage::Invalid { key, expected } => lang.key_invalid(key, lang.expected(*expected));
        Damage::Name(error) => lang.name_error(*error);
        _ => damage.to_string();
    }

    /// What a key must hold.
    expected(lang, expected: Expected) => match expected {
        Expected::Text => "text in quotes", "un texte entre guillemets";
        Expected::AtLeast(least) => "a whole number, {least} or more", "un nombre entier, au moins {least}";
        Expected::Strength => "a whole number from 0 to 100", "un nombre entier de 0 à 100";
        Expected::OneOf(values) => lang.one_of(values);
        Expected::Like(example) => "written like {example}", "de la forme {example}";
        Expected::Tables => "a list of tables, each headed in [[double brackets]]",
            "une liste de tables, chacune titrée entre [[doubles crochets]]";
        Expected::TwoPlayers => "exactly two [[player]] tables", "exactement deux tables [[player]]";
        _ => expected.to_string();
    }
}

// The libraries' errors may grow: a kind that is not known here keeps its own English words.
impl Language {
    /// The `least` and the `most` that a position is proved to be worth, to end a sentence with.
    pub fn bounds(self, (least, most): (Option<Score>, Option<Score>)) -> String {
        let least = least.map(|score| self.no_worse_than(self.score(score)));
        let most = most.map(|score| self.no_better_than(self.score(score)));
        least.into_iter().chain(most).collect()
    }

    /// What was wrong with a file, and where it went.
    pub fn set_aside(self, aside: &SetAside) -> String {
        self.moved_aside(self.file_error(&aside.reason), printable_path(&aside.path))
    }
}
