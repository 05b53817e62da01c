//! The screen of a match in progress.

use std::mem;

use p4_core::{BoardGame, Level, PerPlayer, Status};
use p4_scores::Name;

use super::{
    friend::{self, Friend},
    hints::Hints,
    over::Over,
};
use crate::{
    Command, Context, Event, Finding, Occupant, Prompt, Scene, Tone, View,
    play::{Match, Standing},
    remote::{Reason, State},
    screens::Screen,
};

/// The words that work on a person's turn.
const COMMANDS: &[Command] = &[
    Command::Hint,
    Command::Undo,
    Command::Redo,
    Command::Resign,
    Command::Quit,
];

/// A match on the board.
#[derive(Debug)]
pub struct Play {
    game: Match,
    hints: Hints,
    /// Whether the match has changed since its last save.
    is_unsaved: bool,
    /// Whether the last save failed, so that a full disk is reported once and not at every move.
    has_save_failed: bool,
}

impl Play {
    /// Starts a match. It counts only from the empty board.
    pub fn start(mut scene: Scene, context: &mut Context) -> Screen {
        scene.start = scene.board.ply();
        context.match_strength(&mut scene);
        context.unremembered = Some(scene.clone());
        let standing = match scene.board.ply() {
            0 => Standing::of(&scene),
            _ => Standing::Helped,
        };
        Self::open(Match::new(scene, standing), context)
    }

    /// Starts a new match between the players of `scene`, with the other to start.
    pub fn rematch(scene: &Scene, context: &mut Context) -> Screen {
        if scene.friend().is_some() {
            return friend::ask_rematch(context);
        }
        let series = context.series.take();
        context.seed = scene.board.seed().wrapping_add(1).max(context.seed);
        let board = scene.board.restarted(context.next_seed());
        let screen = Self::start(Scene::new(board, scene.players.clone().swapped()), context);
        context.series = series.map(PerPlayer::swapped);
        screen
    }

    /// Takes up a game again from `scene`. It is a retry, so it never counts, and the computer
    /// stands in for a friend.
    pub fn play_on(scene: &Scene, context: &mut Context) -> Screen {
        let mut scene = scene.with_board(scene.board.clone());
        scene.start = scene.board.ply();
        if let Some(side) = scene.friend() {
            scene.players[side].occupant = Occupant::Level(Level::Perfect);
        }
        Self::open(Match::new(scene, Standing::Helped), context)
    }

    /// Goes on with a saved match, and claims its file at once.
    pub fn resume(game: Match, context: &mut Context) -> Screen {
        if let Some(host) = &game.host
            && !friend::host_again(&game, host, context)
        {
            return context.leave(game.scene.board.kind());
        }
        let mut screen = Self::open(game, context);
        if let Screen::Play(play) = &mut screen
            && !play.is_over()
        {
            play.save(context);
        }
        screen
    }

    /// Says who plays and for what, unless the game is already over.
    pub fn open(game: Match, context: &mut Context) -> Screen {
        let (scene, lang) = (&game.scene, context.lang);
        context.series = None;
        context.suspended.clear();
        if scene.status() != Status::Playing && scene.friend().is_none() {
            return Screen::Over(Over::unplayed(game.scene, context));
        }
        // Until a friend has joined, there is nobody to introduce.
        if game.host.is_none() || context.friend.as_ref().is_some_and(Friend::is_there) {
            context.tell(Tone::Info, lang.introduction(scene));
        }
        context.inform(lang.stakes(Standing::of(scene), game.standing, scene.board.kind()));
        Screen::Play(Self {
            is_unsaved: game.host.is_some(),
            game,
            hints: Hints::default(),
            has_save_failed: false,
        })
    }

    /// What to show.
    pub fn view(&self, context: &Context) -> View {
        let (scene, lang) = (&self.game.scene, context.lang);
        let friend = context
            .friend
            .as_ref()
            .filter(|_| self.has_friend() && !self.is_over());
        if let Some(waiting) = friend.and_then(|friend| friend.view(scene, lang)) {
            return waiting;
        }
        let counts = matches!(self.game.standing, Standing::Ranked | Standing::Rated);
        let mut view = self.hints.view(scene, lang.game(scene.board.kind()), lang);
        view.forfeit = counts.then(|| lang.confirm_help());
        if matches!(view.prompt, Prompt::Move(_)) {
            view.commands = if self.has_friend() {
                Command::WITH_FRIEND
            } else {
                COMMANDS
            };
        }
        view
    }

    /// Does what the player asks.
    pub fn handle(mut self, event: &Event, context: &mut Context) -> Screen {
        let scene = &mut self.game.scene;
        let (ply, is_local_turn) = (scene.board.ply(), scene.mover().is_local());
        match event {
            Event::Play(target) if is_local_turn => _ = context.play(scene, *target),
            Event::Hint | Event::Undo | Event::Redo if scene.friend().is_some() => {}
            Event::Hint if is_local_turn => {
                self.hints.ask(scene);
                self.note_help(context);
            }
            Event::Undo if context.undo(scene, 0) => self.note_help(context),
            Event::Redo => _ = context.redo(scene),
            Event::Resign => scene.resigned = Some(scene.pupil().unwrap_or(scene.board.to_move())),
            Event::Back => return self.quit(context),
            _ => {}
        }
        let scene = &mut self.game.scene;
        if scene.board.ply() != ply {
            scene.start = scene.start.min(scene.board.ply());
            (self.hints, self.is_unsaved) = (Hints::default(), true);
        }
        Screen::Play(self)
    }

    /// Takes the computer's move or a hint.
    pub fn conclude(mut self, finding: &Finding, context: &mut Context) -> Screen {
        if let Finding::Move { cell, is_estimate } = *finding {
            self.is_unsaved |= context.play(&mut self.game.scene, cell);
            context.inform(is_estimate.then(|| context.lang.move_is_estimate()));
        }
        self.hints.conclude(&self.game.scene, finding, context.lang);
        Screen::Play(self)
    }

    /// Saves the match if it has changed, or records it if it is over.
    pub fn settle(mut self, context: &mut Context) -> Screen {
        if let Some(friend) = &mut context.friend
            && self.has_friend()
        {
            friend.publish(&self.game.scene);
        }
        if self.is_over() {
            return Screen::Over(Over::record(self.game, context));
        } else if self.is_unsaved {
            self.save(context);
        }
        Screen::Play(self)
    }

    /// Takes the `name` of the friend, and plays what they have done according to their `state`.
    pub fn follow(
        &mut self,
        state: &State,
        name: Option<Name>,
        context: &mut Context,
    ) -> Result<(), Reason> {
        let scene = &mut self.game.scene;
        let Some(side) = scene.friend().filter(|_| state.id == scene.board.seed()) else {
            return Ok(());
        };
        scene.players[side].occupant = Occupant::Friend(name);
        let ply = scene.board.ply();
        if scene.status() == Status::Playing {
            state.update(scene, side)?;
        }
        if scene.board.ply() > ply {
            context.announce(scene);
            self.is_unsaved = true;
        }
        Ok(())
    }

    /// Whether the other seat is that of a friend at another computer.
    pub fn has_friend(&self) -> bool {
        self.game.standing == Standing::Remote
    }

    /// Whether the match has ended, and waits to be recorded.
    pub fn is_over(&self) -> bool {
        self.game.scene.status() != Status::Playing
    }

    /// Leaves the match, with its moves and its save.
    fn quit(mut self, context: &mut Context) -> Screen {
        if self.game.is_guest() {
            context.tell(Tone::Info, context.lang.join_again());
        } else if self.has_friend() && self.game.scene.board.ply() == 0 {
            let discarded = self.game.discard(&context.store);
            context.checked(discarded);
        } else if self.game.scene.board.ply() > 0 {
            context.tell(Tone::Info, context.lang.moves_of(&self.game.scene.board));
            self.save(context);
            if !self.has_save_failed {
                context.tell(Tone::Info, context.lang.game_saved());
                context.tell(Tone::Info, context.lang.resign_if_lost());
            }
        }
        context.leave(self.game.scene.board.kind())
    }

    /// Records that the player was helped: the match no longer counts, even once resumed.
    fn note_help(&mut self, context: &mut Context) {
        let lost = mem::replace(&mut self.game.standing, Standing::Helped);
        context.inform(context.lang.forfeited(lost, self.game.scene.board.kind()));
        self.is_unsaved = true;
    }

    /// Writes the match to its file.
    fn save(&mut self, context: &mut Context) {
        let result = self.game.save(&context.store);
        if let (Err(error), false) = (&result, self.has_save_failed) {
            let cause = context.lang.file_error(error);
            context.tell(Tone::Failure, context.lang.game_not_saved(cause));
        }
        (self.is_unsaved, self.has_save_failed) = (false, result.is_err());
    }
}
