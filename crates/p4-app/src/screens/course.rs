//! The course's two tables of contents: the lessons, and the chapters of the repertoire.

use p4_core::{Game, GameKind::ConnectFour};

use super::{Go, Practice, Reply, Route, Screen};
use crate::course::{Chapter, Pupil, lessons};
use crate::{Body, Context, Item, Language, Menu, View};

/// A table of contents, with the player's progress through it. This function gives its view.
pub struct Contents(fn(&Pupil, Language) -> View, Pupil);

impl Contents {
    /// The table that `view` gives, for the current player.
    pub fn open(view: fn(&Pupil, Language) -> View, context: &mut Context) -> Self {
        Self(view, context.pupil())
    }
}

impl Screen for Contents {
    fn view(&self, context: &Context) -> View {
        self.0(&self.1, context.lang)
    }

    fn resume(&mut self, _: Reply, context: &mut Context) -> Go {
        self.1 = context.pupil();
        Go::Stay
    }
}

/// Where the current player left the course: their next lesson, or else the repertoire.
pub fn where_left(context: &mut Context) -> Route {
    let lesson = context.pupil().next_lesson();
    lesson.map_or(Route::Chapters, |number| Route::Lesson(ConnectFour, number))
}

/// Every lesson of Connect Four. The tenth has the key after 9, as on a keyboard.
pub fn lesson_list(pupil: &Pupil, lang: Language) -> View {
    let mut items = Vec::new();
    for (number, lesson) in (1..).zip(lessons(ConnectFour)) {
        let mut label = lang.numbered_lesson(number, (lesson.title)(lang));
        if pupil.has_done(number) {
            label = lang.already_done(label);
        }
        let route = Route::Lesson(ConnectFour, number);
        items.push(Item::new(&(number % 10).to_string(), label, route));
    }
    let menu = Menu::new(items).preferring(pupil.next_lesson().unwrap_or(1) - 1);
    View::menu(lang.all_lessons(), Body::Nothing, Vec::new(), menu)
}

/// The whole repertoire, each of its chapters, and the games that try it.
pub fn chapters(pupil: &Pupil, lang: Language) -> View {
    let mut choices = Vec::new();
    for chapter in [None].into_iter().chain(Chapter::all().map(Some)) {
        let label = lang.chapter_progress(&lang.chapter(chapter), pupil, chapter);
        choices.push((label, Route::Drill(Practice::Chapter(chapter))));
    }
    choices.push((lang.guided_game(), Route::Guided(Game::new(0).into())));
    choices.push((lang.exam_progress(pupil), Route::Exam));
    let (caption, menu) = (vec![lang.repertoire_idea()], Menu::numbered(choices));
    View::menu(lang.repertoire(), Body::Nothing, caption, menu)
}
