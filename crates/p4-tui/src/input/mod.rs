//! What keys and the mouse mean on each kind of screen.

pub mod cell_entry;
pub mod gesture;

use p4_app::Command::{Next, Quit, Redo, Undo};
use p4_app::{Body, Command, Event, Menu, Prompt, Question, Route, View, shifted};
use p4_core::{AnyGame, BoardGame, Cell, GameKind};
use ratatui::{
    crossterm::event::{Event as Input, KeyCode, MouseButton, MouseEvent, MouseEventKind},
    layout::Position,
};

use self::gesture::{Gesture, has_control, lowered};
use crate::{
    draw::geometry::letters,
    state::{Focus, State, Target},
};

/// The most bytes that an answer takes. It is past the longest record, so that a paste that is cut
/// here is refused as too long, and never half-read.
const LONGEST_ANSWER: usize = p4_core::Record::MAX_BYTES + 8;

/// The key that resigns, which has no initial. It is no column's letter.
pub const RESIGN: &str = "x";

/// What `gesture` asks of the app, if it does more than move the focus or the cursor.
pub fn interpret(gesture: &Gesture, view: &View, state: &mut State) -> Option<Event> {
    let Gesture { input, is_echo } = gesture;
    let board = view.body.scene().map(|scene| &scene.game);
    let key = (input.as_key_press_event()).and_then(|key| lowered(key.code).as_char());
    let pending = if input.is_key_press() {
        state.focus.pending.take()
    } else {
        state.focus.pending
    };
    let event = match (input, &view.prompt) {
        (Input::Mouse(mouse), _) => point(*mouse, view, state)?,
        (Input::Paste(text), Prompt::Question(question)) => {
            paste(text, question, &mut state.focus);
            return None;
        }
        (Input::Key(key), _) if has_control(*key) => return None,
        (Input::Key(key), Prompt::Question(question)) => {
            write(key.code, question, &mut state.focus)?
        }
        (Input::Key(key), _) => press(lowered(key.code), view, state)?,
        _ => return None,
    };
    // A command must be asked twice if it costs the game or its ranking, or if its key is also a column's.
    let is_column = board.is_some_and(|board| letters(board).any(|letter| Some(letter) == key));
    if let Event::Do(command) = event
        && view.commands.contains(&command)
        && (is_column || command == Command::Resign || forfeits(command, view))
        && (pending != Some(command) || *is_echo)
    {
        state.focus.pending = Some(command);
        if let (Some(board), Some(key), true) = (board, key, is_column) {
            aim(KeyCode::Char(key), board, state);
        }
        return None;
    }
    // One gesture plays one move, and does not run on through the screen that follows it.
    let may_repeat = matches!(event, Event::Do(Undo | Redo | Next) | Event::Show(_));
    let is_guarded = board.is_some() || input.is_mouse();
    (!is_echo || may_repeat || !is_guarded).then_some(event)
}

/// Whether `command` would cost the game of `view` its ranking.
pub const fn forfeits(command: Command, view: &View) -> bool {
    view.forfeit.is_some() && matches!(command, Command::Hint | Command::WhyNot | Undo)
}

/// Whether `view` is the analysis board, where stepping through the moves costs nothing.
pub fn is_analysis(view: &View) -> bool {
    view.commands.contains(&Next)
}

/// What `?` asks for: the rules of the game that is being played.
pub fn rules(view: &View) -> Option<Event> {
    let kind = view.body.scene()?.game.kind();
    let is_played = view.commands.contains(&Command::Hint);
    is_played.then(|| Route::Lesson(kind, 1).into())
}

/// What a key in lower case asks for, anywhere but at a question.
fn press(code: KeyCode, view: &View, state: &mut State) -> Option<Event> {
    let key = String::from_iter(code.as_char());
    let command = view.commands.iter().find(|command| match command {
        Command::Resign => key == RESIGN,
        _ => command.answers_to(&key),
    });
    let game = view.body.scene().map(|scene| &scene.game);
    let is_column = key.starts_with(|key| shifted(key).is_ascii_digit())
        && game.is_some_and(|game| game.kind() == GameKind::ConnectFour);
    match (&view.prompt, code) {
        (_, KeyCode::Esc) | (Prompt::Wait, KeyCode::Char('q')) => Some(Event::Do(Quit)),
        _ if let Some(&command) = command => Some(command.into()),
        (Prompt::Menu(menu), _) if menu.takes_move && is_column => aim(code, game?, state),
        (Prompt::Menu(menu), _) => choose(code, menu, state).or_else(|| browse(code, view)),
        (Prompt::Move(_), KeyCode::Char('?')) => rules(view),
        (Prompt::Move(_), KeyCode::PageUp | KeyCode::PageDown) => browse(code, view),
        (Prompt::Move(_), _) => aim(code, game?, state),
        _ => None,
    }
}

/// Pointing moves the cursor, a click takes what it points at, and the wheel browses.
fn point(mouse: MouseEvent, view: &View, state: &mut State) -> Option<Event> {
    let is_click = match (mouse.kind, &view.prompt, &view.body) {
        (MouseEventKind::ScrollUp, Prompt::Menu(menu), Body::Nothing) => {
            return choose(KeyCode::Up, menu, state);
        }
        (MouseEventKind::ScrollDown, Prompt::Menu(menu), Body::Nothing) => {
            return choose(KeyCode::Down, menu, state);
        }
        (MouseEventKind::ScrollUp, ..) => return browse(KeyCode::PageUp, view),
        (MouseEventKind::ScrollDown, ..) => return browse(KeyCode::PageDown, view),
        (kind, ..) => kind == MouseEventKind::Down(MouseButton::Left),
    };
    let target = state.target(Position::new(mouse.column, mouse.row))?;
    let event = match (target, &view.prompt) {
        (Target::Cell(_), Prompt::Menu(menu)) if !menu.takes_move => return None,
        (Target::Cell(cell), Prompt::Move(_) | Prompt::Menu(_)) => {
            state.cursor = Some(cell);
            Event::Play(cell)
        }
        (Target::Item(index), Prompt::Menu(menu)) => {
            state.focus.item = Some(index);
            menu.items.get(index)?.event.clone()
        }
        (Target::Item(index), Prompt::Question(question)) => {
            Event::Text(question.suggestions.get(index)?.clone())
        }
        (Target::Event(event), _) => event,
        _ => return None,
    };
    is_click.then_some(event)
}

/// Edits the answer to `question`, or picks one of its suggestions.
fn write(code: KeyCode, question: &Question, focus: &mut Focus) -> Option<Event> {
    let last = question.suggestions.len().checked_sub(1);
    focus.item = match code {
        // Some terminals paste as if the text were typed, with Enter between its lines.
        KeyCode::Enter if question.takes_lines && AnyGame::may_go_on(&focus.typed) => {
            focus.typed.push('\n');
            None
        }
        KeyCode::Enter => return Some(focus.answer(question)),
        KeyCode::Esc => return Some(Event::Do(Quit)),
        // The field lies between the last suggestion and the first.
        KeyCode::Up | KeyCode::BackTab => focus.item.map_or(last, |index| index.checked_sub(1)),
        KeyCode::Down | KeyCode::Tab => {
            Some(focus.item.map_or(0, |index| index + 1)).filter(|&next| Some(next) <= last)
        }
        KeyCode::Backspace => {
            focus.typed.pop();
            None
        }
        KeyCode::Char(key) if focus.typed.len() < LONGEST_ANSWER && !key.is_control() => {
            let is_number = !question.takes_words;
            focus.typed.push(if is_number { shifted(key) } else { key });
            None
        }
        _ => focus.item,
    };
    None
}

/// Adds pasted `text` to the answer. A game keeps its lines, and is whole at the next Enter.
fn paste(text: &str, question: &Question, focus: &mut Focus) {
    if question.takes_lines {
        focus.typed += text;
        focus.typed.push('\n');
    } else {
        focus.typed += &text.trim().replace(char::is_control, " ");
    }
    let end = focus.typed.floor_char_boundary(LONGEST_ANSWER);
    focus.typed.truncate(end);
    focus.item = None;
}

/// Moves through `menu`, or takes an item.
fn choose(code: KeyCode, menu: &Menu, state: &mut State) -> Option<Event> {
    let (index, count) = (state.focus.item(menu), menu.items.len());
    state.focus.item = Some(match code {
        KeyCode::Up | KeyCode::BackTab => (index + count - 1) % count,
        KeyCode::Down | KeyCode::Tab => (index + 1) % count,
        KeyCode::Enter => return Some(menu.items[index].event.clone()),
        KeyCode::Char(key) => {
            return menu
                .find(&shifted(key).to_string())
                .or_else(|| menu.find(&key.to_string()));
        }
        _ => index,
    });
    None
}

/// Steps through the moves of a review or of the analysis board.
fn browse(code: KeyCode, view: &View) -> Option<Event> {
    let Body::Review(scene, chart) = &view.body else {
        return match code {
            KeyCode::PageUp if is_analysis(view) => Some(Event::Do(Undo)),
            KeyCode::PageDown if is_analysis(view) => Some(Event::Do(Redo)),
            _ => None,
        };
    };
    Some(Event::Show(match code {
        KeyCode::Left | KeyCode::PageUp => scene.game.ply().checked_sub(1)?,
        KeyCode::Right | KeyCode::PageDown => scene.game.ply() + 1,
        KeyCode::Home => 0,
        KeyCode::End => chart.len(),
        _ => return None,
    }))
}

/// Moves the cursor on `board`, or plays.
fn aim(code: KeyCode, board: &AnyGame, state: &mut State) -> Option<Event> {
    let mut cursor = state.cursor(board);
    let (Cell { column, row }, width, height) = (cursor, board.width(), board.height());
    let digit = code.as_char().and_then(|key| shifted(key).to_digit(10));
    let cursor = match (board.kind(), code, digit) {
        (GameKind::ConnectFour, _, Some(digit)) => {
            let cell = Cell::new((digit as usize).wrapping_sub(1), row);
            state.cursor = Some(cell)
                .filter(|cell| cell.column < width)
                .or(state.cursor);
            return Some(Event::Play(cell));
        }
        (GameKind::Morpion, KeyCode::Char(_) | KeyCode::Enter, _)
            if code != KeyCode::Enter || state.focus.entry.is_in_number() =>
        {
            let key = code.as_char().unwrap_or(' ');
            let is_whole = state.focus.entry.take(key, board, &mut cursor);
            state.cursor = Some(cursor);
            return is_whole.then_some(Event::Play(cursor));
        }
        (_, KeyCode::Enter, _) | (GameKind::ConnectFour, KeyCode::Down | KeyCode::Char(' '), _) => {
            return Some(Event::Play(cursor));
        }
        (_, KeyCode::Left, _) => Cell::new((column + width - 1) % width, row),
        (_, KeyCode::Right, _) => Cell::new((column + 1) % width, row),
        (_, KeyCode::Up, _) => Cell::new(column, (row + height - 1) % height),
        (_, KeyCode::Down, _) => Cell::new(column, (row + 1) % height),
        _ => cursor,
    };
    (state.cursor, state.focus) = (Some(cursor), Focus::default());
    None
}
