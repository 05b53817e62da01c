//! What a typed line means.

use p4_app::{Body, Command, Event, Language, Menu, Prompt, Question, Scene, View, with_digits};
use p4_core::{AnyGame, BoardGame, Cell, GameKind, morpion};

/// The key that shows the rest of a review.
pub const DETAILS: &str = "d";

/// What is typed so far of an answer that takes several lines.
#[derive(Debug)]
pub enum Begun {
    /// No part of it.
    Nothing,
    /// The column of a Morpion move, whose row is still to be asked.
    Column(usize),
    /// The first lines of a pasted grid.
    Grid(String),
}

/// The meaning of a line.
#[derive(Debug)]
pub enum Answer<'a> {
    /// A request for the app.
    Event(Event),
    /// The start of one.
    Part(Begun),
    /// Help, or why the line makes no sense. The question is asked again.
    Reply(String),
    /// A request to see this position again.
    Board(&'a Scene),
    /// A request for the rest of a review.
    Details,
}

/// Reads `line` as an answer to `view`, or as the rest of one that is `begun`.
pub fn read<'a>(line: &str, view: &'a View, begun: &Begun, lang: Language) -> Answer<'a> {
    let (word, scene) = (line.trim().to_lowercase(), view.body.scene());
    let wants_help = matches!(word.as_str(), "?" | "help" | "aide");
    match (&view.prompt, scene, word.as_str()) {
        (_, Some(scene), "board" | "b" | "grille" | "g") => Answer::Board(scene),
        (.., DETAILS) if matches!(view.body, Body::Review(..)) => Answer::Details,
        (Prompt::Question(question), ..) if wants_help => {
            Answer::Reply(lang.question_help(&question.default))
        }
        // One letter is a fair name, but nobody is called Quitter.
        (Prompt::Question(question), ..)
            if Command::Quit.answers_to(&word)
                && (word.len() > 1 || !question.takes_words || question.takes_grid) =>
        {
            Answer::Event(Event::Back)
        }
        (Prompt::Question(question), ..) => reply(line, question, begun),
        (prompt, _, "rules" | "règles" | "regles") => Answer::Event(rules(prompt, scene)),
        (Prompt::Menu(menu), ..) => choose(menu, &word, lang),
        (_, Some(scene), _) if wants_help => {
            Answer::Reply(lang.typing_help(&scene.board, view.commands))
        }
        (_, Some(scene), _) => match view
            .commands
            .iter()
            .find(|command| command.answers_to(&word))
        {
            Some(&command) => Answer::Event(command.into()),
            None => aim(&word, &scene.board, begun, lang),
        },
        (_, None, _) => Answer::Reply(lang.not_now()),
    }
}

/// The rules of the game on show, or of the game whose menu this is.
fn rules(prompt: &Prompt, scene: Option<&Scene>) -> Event {
    let items = match prompt {
        Prompt::Menu(menu) => menu.items.as_slice(),
        _ => &[],
    };
    let listed = items
        .iter()
        .find(|item| matches!(item.event, Event::Rules(_)));
    let kind = scene.map_or(GameKind::ConnectFour, |scene| scene.board.kind());
    listed.map_or(Event::Rules(kind), |item| item.event.clone())
}

/// The answer to `question`. A grid that is pasted a row a line goes on until an empty line.
fn reply(line: &str, question: &Question, begun: &Begun) -> Answer<'static> {
    let is_row = |line: &str| line.len() >= 4 && line.chars().all(|c| "xXoO@=.- ".contains(c));
    let starts_drawing = ["@ ", "|", "1   2   3   4"]
        .iter()
        .any(|start| line.trim().starts_with(start));
    match begun {
        Begun::Grid(rows) if line.trim().is_empty() => Answer::Event(question.answer(rows)),
        Begun::Grid(rows) => Answer::Part(Begun::Grid(format!("{rows}\n{line}"))),
        _ if question.takes_grid && (is_row(line.trim()) || starts_drawing) => {
            Answer::Part(Begun::Grid(line.to_owned()))
        }
        _ => Answer::Event(question.answer(line)),
    }
}

/// The item of `menu` that `word` names.
fn choose(menu: &Menu, word: &str, lang: Language) -> Answer<'static> {
    let default = &menu.items[menu.default];
    let key = match word {
        "" => default.key.clone(),
        "quit" | "quitter" => "q".to_owned(),
        "review" | "revoir" => "r".to_owned(),
        _ => with_digits(word),
    };
    let keys: Vec<_> = menu.items.iter().map(|item| item.key.as_str()).collect();
    let help = || Answer::Reply(lang.menu_help(keys.join(", "), &default.key));
    menu.find(&key).map_or_else(help, Answer::Event)
}

/// The move, or the half of one, that `word` names on `board`.
fn aim(word: &str, board: &AnyGame, begun: &Begun, lang: Language) -> Answer<'static> {
    let text = with_digits(word);
    let numbers: Option<Vec<usize>> = text
        .split(|c: char| c == ',' || c.is_whitespace())
        .filter(|number| !number.is_empty())
        .map(|number| number.parse::<usize>().ok()?.checked_sub(1))
        .map(|index| index.filter(|&index| index < board.width()))
        .collect();
    let play = |cell| Answer::Event(Event::Play(cell));
    let lettered = morpion::read_cell(word);
    Answer::Reply(match (board.kind(), begun, numbers.as_deref(), lettered) {
        (GameKind::ConnectFour, _, Some(&[column]), _) => return play(Cell::new(column, 0)),
        (GameKind::ConnectFour, ..) if is_lettered(word) => lang.digits_not_letters(board.width()),
        (GameKind::ConnectFour, ..) => lang.not_a_column(board.width()),
        (_, _, Some(&[column, row]), _) | (_, &Begun::Column(column), Some(&[row]), _) => {
            return play(Cell::new(column, row));
        }
        (_, _, Some(&[column]), _) => return Answer::Part(Begun::Column(column)),
        (.., Some(cell)) => return play(cell),
        (_, Begun::Column(_), ..) => lang.not_a_row(board.height()),
        _ => lang.not_a_cell(board.width()),
    })
}

/// Whether `word` is a column as other programs write it: `d` or `d1`.
fn is_lettered(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'i'] | [b'a'..=b'i', b'1'..=b'9'])
}
