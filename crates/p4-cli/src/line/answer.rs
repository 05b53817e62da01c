//! What a typed line means.

use p4_app::{
    Awaited, Body, Command, Event, Language, Menu, Prompt, Question, Route, Scene, View,
    with_digits,
};
use p4_core::{AnyGame, BoardGame, Cell, GameKind, morpion};

use crate::input::Line;

/// The key that shows the rest of a review.
pub const DETAILS: &str = "d";

/// What is typed so far of an answer that takes several lines.
#[derive(Debug)]
pub enum Begun {
    /// No part of it.
    Nothing,
    /// The column of a Morpion move, whose row is still to be asked.
    Column(usize),
    /// The first lines of a pasted game.
    Paste(String),
}

/// The meaning of a line.
#[derive(Debug)]
pub enum Answer<'a> {
    /// A request for the app.
    Event(Event),
    /// A request that the line before had completed. This line is the answer to the next question.
    Earlier(Event),
    /// The start of a request.
    Part(Begun),
    /// Help, or why the line makes no sense. The question is asked again.
    Reply(String),
    /// A request to see this position again.
    Board(&'a Scene),
    /// A request for the rest of a review.
    Details,
}

/// The question of `view`, or that for the rest of an answer that is `begun`.
pub fn question(view: &View, begun: &Begun, lang: Language) -> String {
    match (&view.prompt, begun) {
        (_, Begun::Column(_)) => lang.ask_row(),
        (_, Begun::Paste(_)) => lang.ask_next_line(),
        (Prompt::Menu(menu), _) => lang.your_choice(&menu.items[menu.default].key),
        (Prompt::Question(question), _) if question.default.is_empty() => question.text.clone(),
        (Prompt::Question(question), _) => format!("{} [{}]", question.text, question.default),
        (Prompt::Friend(text, _), _) => text.clone(),
        _ => String::from_iter(view.body.scene().map(|scene| lang.turn_at_prompt(scene))),
    }
}

/// Whether a script's `line`, or its end, is for after the friend for whom `view` waits.
pub fn is_early(line: Option<&Line>, view: &View) -> bool {
    match (&view.prompt, line) {
        (Prompt::Friend(_, awaited), None) => *awaited == Awaited::Answer,
        (Prompt::Friend(..), Some(Ok(line))) => {
            command(&line.trim().to_lowercase(), view).is_none()
        }
        _ => false,
    }
}

/// The command of `view` that `typed` names. "Why not" may have its column after it.
fn command(typed: &str, view: &View) -> Option<Event> {
    let word = typed.trim_end_matches(|c: char| c.is_ascii_digit() || " ?".contains(c));
    let word = word.trim_end_matches(" not").trim_end_matches(" pas");
    let column = typed.trim_matches(|c: char| !c.is_ascii_digit()).parse();
    let column = column.ok().map(|column: usize| column.wrapping_sub(1));
    let mut commands = view.commands.iter();
    match commands.find(|command| command.answers_to(word))? {
        Command::WhyNot => Some(column.map_or(Command::WhyNot.into(), Event::WhyNot)),
        // In Morpion, a letter and a number are a cell.
        &command => (word == typed).then(|| command.into()),
    }
}

/// Reads `line` as an answer to `view`, or as the rest of one that is `begun`.
pub fn read<'a>(line: &str, view: &'a View, begun: &Begun, lang: Language) -> Answer<'a> {
    let (word, scene) = (line.trim().to_lowercase(), view.body.scene());
    let wants_help = matches!(word.as_str(), "?" | "help" | "aide");
    match (&view.prompt, scene, word.as_str()) {
        (Prompt::Question(question), ..)
            if let Begun::Paste(text) = begun
                && is_for_board(&word) =>
        {
            Answer::Earlier(question.answer(text))
        }
        (Prompt::Menu(menu), ..) if let Some(event) = menu.find(&word) => Answer::Event(event),
        (_, Some(scene), "board" | "b" | "grille" | "g") => Answer::Board(scene),
        (.., DETAILS) if matches!(view.body, Body::Review(..)) => Answer::Details,
        (Prompt::Question(question), ..) if wants_help => {
            Answer::Reply(lang.question_help(&question.default))
        }
        // One letter is a fair name, but nobody is called Quitter.
        (Prompt::Question(question), ..)
            if Command::Quit.answers_to(&word)
                && (word.len() > 1 || !question.takes_words || question.default.is_empty()) =>
        {
            Answer::Event(Event::Do(Command::Quit))
        }
        (Prompt::Question(question), ..) => reply(line, question, begun),
        (Prompt::Move(_), Some(scene), "rules" | "règles" | "regles") => {
            Answer::Event(Route::Lesson(scene.game.kind(), 1).into())
        }
        (Prompt::Menu(menu), Some(scene), _)
            if menu.takes_move && with_digits(&word).contains(|c: char| c.is_ascii_digit()) =>
        {
            aim(&word, &scene.game, begun, lang)
        }
        (Prompt::Menu(menu), ..) => choose(menu, &word, scene, lang),
        _ if let Some(event) = command(&word, view) => Answer::Event(event),
        (Prompt::Friend(..), None, _) => Answer::Reply(lang.offer(&view.commands)),
        (Prompt::Friend(..), ..) => Answer::Reply(lang.not_your_turn()),
        (_, Some(scene), _) if wants_help => {
            Answer::Reply(lang.typing_help(&scene.game, &view.commands))
        }
        (_, Some(scene), _) => aim(&word, &scene.game, begun, lang),
        (_, None, _) => Answer::Reply(lang.not_now()),
    }
}

/// The answer to `question`. A game that is pasted goes on until it is whole, or an empty line.
fn reply(line: &str, question: &Question, begun: &Begun) -> Answer<'static> {
    let text = match begun {
        Begun::Paste(text) => format!("{text}\n{line}"),
        _ => line.to_owned(),
    };
    if question.takes_lines && text.len() <= p4_core::Record::MAX_BYTES && AnyGame::may_go_on(&text)
    {
        Answer::Part(Begun::Paste(text))
    } else {
        Answer::Event(question.answer(&text))
    }
}

/// Whether `word` is meant for a board, and so is no part of a pasted game: a column or a command.
fn is_for_board(word: &str) -> bool {
    matches!(word.as_bytes(), [b'1'..=b'9' | b'?'])
        || Command::ANALYSIS
            .iter()
            .any(|command| command.answers_to(word))
}

/// The item of `menu` that `word` names. Under a `scene`, the help also says how to see it again.
fn choose(menu: &Menu, word: &str, scene: Option<&Scene>, lang: Language) -> Answer<'static> {
    let default = &menu.items[menu.default];
    let key = match word {
        "" => default.key.clone(),
        "quit" | "quitter" => "q".to_owned(),
        "review" | "revoir" => "r".to_owned(),
        _ => with_digits(word),
    };
    let mut keys: Vec<_> = menu.items.iter().map(|item| item.key.clone()).collect();
    keys.extend(scene.map(|_| lang.board_word()));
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
