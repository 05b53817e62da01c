//! The commands that start the app.

use std::{
    env,
    io::{self, IsTerminal},
    process::ExitCode,
};

use anyhow::anyhow;
use p4_app::{App, Context, Event, Look, Mode, Occupant, Scene, Scope, Setup};
use p4_core::{AnyGame, Game};
use p4_scores::Name;
use p4_tui::Motion;

use super::{Run, status};
use crate::{
    args::{Explore, Misuse, Morpion, Play, Sides},
    line,
};

impl Run {
    /// `p4 play`.
    pub(super) fn play(&self, flags: &Play) -> anyhow::Result<ExitCode> {
        let mut setup = self
            .setup(&flags.sides, flags.level.clone())
            .map_err(Misuse)?;
        if flags.disc.len() > 2 {
            return Err(Misuse(self.lang.too_many("--disc")).into());
        }
        for (seat, &colour) in flags.disc.iter().enumerate() {
            setup.set_colour(seat, colour).map_err(Misuse)?;
        }
        let game = match &flags.from {
            Some(from) => {
                self.position(from, flags.board.size)
                    .map_err(|cause| anyhow!("--from: {cause}"))?
                    .game
            }
            None => Game::with_size(flags.board.size.unwrap_or_default(), self.seed),
        };
        self.start(&setup, game.into())
    }

    /// `p4 morpion`.
    pub(super) fn morpion(&self, flags: &Morpion) -> anyhow::Result<ExitCode> {
        let setup = self
            .setup(&flags.sides, flags.level.map(Occupant::Level))
            .map_err(Misuse)?;
        let game = self.morpion_game(
            flags.from.as_deref().unwrap_or_default(),
            flags.size,
            flags.align,
        )?;
        self.start(&setup, game.into())
    }

    /// `p4 explore`.
    pub(super) fn explore(&self, flags: &Explore) -> anyhow::Result<ExitCode> {
        let game = self
            .position(&flags.moves.join(" "), flags.board.size)?
            .game;
        self.open(
            Scope::OneGame,
            Event::ExploreFrom(Box::new(Scene::anonymous(game.into()))),
        )
    }

    /// Runs the app from the screen that `event` leads to.
    pub(super) fn open(&self, scope: Scope, event: Event) -> anyhow::Result<ExitCode> {
        self.open_for(None, scope, event)
    }

    /// Runs the app from the screen that `event` leads to, for `name` or else the latest player.
    pub(super) fn open_for(
        &self,
        name: Option<&Name>,
        scope: Scope,
        event: Event,
    ) -> anyhow::Result<ExitCode> {
        let context = Context::new(self.lang, self.store()?, scope, self.seed).with_look(self.look);
        let mut app = App::new(match name {
            Some(name) => context.with_player(name),
            None => context,
        });
        app.handle(event);
        self.drive(app)
    }

    /// Has the players of `setup` play on from `game`.
    fn start(&self, setup: &Setup, game: AnyGame) -> anyhow::Result<ExitCode> {
        let scene = setup.scene(self.seed).with_board(game);
        self.open(Scope::OneGame, Event::Start(Box::new(scene)))
    }

    /// What the flags say of the players; the rest has its default, whoever played last.
    fn setup(&self, sides: &Sides, computer: Option<Occupant>) -> Result<Setup, String> {
        let mut setup = Setup::new(self.lang);
        setup.mode = if sides.two_players {
            Mode::TwoPlayers
        } else {
            Mode::Alone
        };
        setup.computer = computer.unwrap_or(setup.computer);
        setup.starter = sides.first.unwrap_or(setup.starter);
        match (sides.name.len(), setup.mode) {
            (3.., _) => return Err(self.lang.too_many("--name")),
            (2, Mode::Alone) => return Err(self.lang.second_name_needs_two_players()),
            _ => {}
        }
        for (seat, name) in sides.name.iter().enumerate() {
            setup.set_name(seat, name.clone())?;
        }
        Ok(setup)
    }

    /// Runs `app` in the front end that the flags choose, until the player leaves.
    fn drive(&self, mut app: App) -> anyhow::Result<ExitCode> {
        if self.flags.tui && self.look == Look::Drawn {
            self.check_terminal()?;
            let motion = if self.flags.no_animation {
                Motion::Still
            } else {
                Motion::Animated
            };
            p4_tui::run(&mut app, motion, |notes| {
                line::tell(notes, &mut io::stdout())
            })?;
        } else {
            line::run(&mut app, self.look)?;
        }
        Ok(status(!app.has_failed()))
    }

    /// Checks that the input and the output are a terminal that can draw a full screen.
    fn check_terminal(&self) -> Result<(), Misuse> {
        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            return Err(Misuse(self.lang.needs_terminal()));
        }
        match env::var("TERM").as_deref() {
            Ok(name @ ("dumb" | "unknown")) => Err(Misuse(self.lang.terminal_cannot_draw(name))),
            _ => Ok(()),
        }
    }
}
