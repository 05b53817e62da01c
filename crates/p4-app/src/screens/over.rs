//! The screen of a match that has just ended: its result, and what that changes.

use p4_core::{BoardGame, GameKind, Player, Status};

use super::menus;
use crate::{
    Body, Context, Event, Item, Menu, Occupant, Scene, Scope, Tone, View,
    play::{Match, Report, Standing, strength},
};

/// A game that has just ended.
#[derive(Debug)]
pub struct Over {
    /// Its last position.
    pub scene: Scene,
    /// The result, and what it changes.
    news: Vec<String>,
    /// The next level, when the player is ready for it.
    offer: Option<Occupant>,
}

impl Over {
    /// A game that was over before anyone moved, and so is not recorded.
    pub fn unplayed(scene: Scene, context: &mut Context) -> Self {
        context.unreviewed = Some(scene.clone());
        let news = vec![context.lang.result(&scene)];
        Self {
            scene,
            news,
            offer: None,
        }
    }

    /// Records `game`, and tells the player what came of that.
    pub fn record(mut game: Match, context: &mut Context) -> Self {
        let (report, lang) = (game.finish(&context.store), context.lang);
        for aside in &report.set_aside {
            context.tell(Tone::Warning, lang.set_aside(aside));
        }
        for (write, error) in &report.failures {
            context.tell(Tone::Failure, lang.write_failure(*write, error));
        }
        if report.is_resumable {
            context.tell(Tone::Warning, lang.resume_to_record());
        }
        let is_summit = game.standing == Standing::Guided
            && game.scene.board.status() == Status::Won(Player::First);
        let mut over = Self::unplayed(game.scene, context);
        over.news.extend(is_summit.then(|| lang.summit()));
        over.tell(report, context);
        over
    }

    /// Adds to the news what `report` says, and the running score from the first rematch on.
    fn tell(&mut self, report: Report, context: &mut Context) {
        let (lang, players) = (context.lang, &self.scene.players);
        let winner = self.scene.status().winner();
        if let (Some(winner), Some(scored)) = (winner, report.scored) {
            self.news.push(lang.scored(&players[winner], scored));
        }
        if let (Some(pupil), Some(settings)) = (self.scene.pupil(), report.rated)
            && let Occupant::Sparring(before) = players[pupil.opponent()].occupant
        {
            let name = lang.label(&players[pupil]);
            let after = strength(&settings, self.scene.board.kind());
            self.news.push(lang.strength_change(name, before, after));
            context.setup.learn(settings);
        }
        let is_rematch = context.series.is_some();
        let wins = context.series.get_or_insert_default();
        if let Some(winner) = winner {
            wins[winner] += 1;
        }
        if is_rematch {
            let [first, second] = Player::ALL.map(|side| lang.label(&players[side]));
            self.news
                .push(lang.running_score(first, wins.first, second, wins.second));
        }
        self.news
            .extend(report.offer.as_ref().map(|_| lang.three_in_a_row()));
        self.offer = report.offer;
    }

    /// The result, and what to do next. The keys of the game's menu work too, without being listed.
    pub fn view(&self, context: &Context) -> View {
        let (lang, kind) = (context.lang, self.scene.board.kind());
        let mut items = vec![Item::new("p", lang.rematch(), Event::Rematch)];
        if let Some(Occupant::Level(level)) = self.offer {
            let computer = Occupant::Level(level);
            items.push(Item::new(
                "+",
                lang.try_level(level),
                Event::Computer(computer),
            ));
        }
        items.push(Item::new("r", lang.review_game(), Event::Review));
        let menu = match context.scope {
            Scope::OneGame => menus::or_leave(items, context),
            Scope::Menus => {
                let mut hidden = menus::home(kind, context).items;
                if kind == GameKind::ConnectFour {
                    items.push(Item::new("m", lang.back(), Event::Menu(kind)));
                }
                items.extend(hidden.pop());
                Menu {
                    items,
                    default: 0,
                    hidden,
                }
            }
        };
        View {
            details: vec![lang.moves_of(&self.scene.board)],
            ..View::menu(
                lang.game(kind),
                Body::Scene(self.scene.clone()),
                self.news.clone(),
                menu,
            )
        }
    }

    /// The same players, with `computer` in the computer's place.
    pub fn promoted(mut self, computer: Occupant) -> Scene {
        if let Some(pupil) = self.scene.pupil() {
            self.scene.players[pupil.opponent()].occupant = computer;
        }
        self.scene
    }
}
