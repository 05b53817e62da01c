//! The commands that start the app.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::{anyhow, ensure};
use p4_app::{App, Bind, Command, Context, Event, Invitation, Look, Mode, Route, Scene, Setup};
use p4_core::{AnyGame, BoardGame, Engine, GameKind, Outcome};
use p4_scores::Name;
use p4_tui::Motion;

use super::{Run, status};
use crate::{
    args::{AnySize, Explore, Form, Host, Join, Misuse, Morpion, Play, Sides},
    line,
};

impl Run {
    /// `p4 play`.
    pub(super) fn play(&self, flags: &Play) -> anyhow::Result<()> {
        let mut setup = self.setup(&flags.sides)?;
        if flags.disc.len() > 2 {
            return Err(Misuse(self.lang.too_many("--disc")).into());
        }
        for (seat, &colour) in flags.disc.iter().enumerate() {
            setup.set_colour(seat, colour).map_err(Misuse)?;
        }
        let mut form = flags.board.form();
        form.pick = flags.pick;
        let record = self.position(flags.from.as_deref().unwrap_or_default(), form);
        let game = record.map_err(|cause| anyhow!("--from: {cause}"))?.game;
        if !flags.guided {
            return self.start(&setup, game);
        }
        let fault = |cause| anyhow!("--from: {cause}");
        let usual = game.as_connect_four().filter(|game| game.is_solved());
        let usual = usual.ok_or_else(|| fault(self.lang.guided_needs_usual_board()))?;
        let outcome = self.found(Engine::new().solve_outcome(usual, |_| false))?;
        ensure!(
            outcome == Outcome::Win,
            fault(self.lang.guided_needs_a_win())
        );
        let scene = setup.guided(game.reseeded(self.seed));
        self.open(Route::Play(Box::new(scene)))
    }

    /// `p4 morpion`.
    pub(super) fn morpion(&self, flags: &Morpion) -> anyhow::Result<()> {
        let setup = self.setup(&flags.sides)?;
        let mut form = Form::default();
        (form.variant.game, form.pick) = (Some(GameKind::Morpion), flags.pick);
        (form.variant.size, form.variant.line) = (flags.size.map(AnySize::Side), flags.line);
        let record = self.position(flags.from.as_deref().unwrap_or_default(), form)?;
        self.start(&setup, record.game)
    }

    /// `p4 host`.
    pub(super) fn host(&self, flags: &Host) -> anyhow::Result<()> {
        let (mut form, mut setup) = (Form::default(), Setup::new(self.lang));
        form.variant = flags.variant;
        if let Some(name) = &flags.name {
            setup.greet(name);
        }
        let scene = setup.scene(0).with_game(self.position("", form)?.game);
        let bind = Bind {
            address: flags.bind,
            port: flags.port,
        };
        self.open(Route::Host(Box::new(scene), bind))
    }

    /// `p4 join`.
    pub(super) fn join(&self, flags: Join) -> anyhow::Result<()> {
        let invitation = Invitation::read(&format!("{} {}", flags.address, flags.code.concat()));
        let invitation = invitation.ok_or_else(|| Misuse(self.lang.bad_invitation()))?;
        let name = flags.name.unwrap_or_else(|| self.lang.default_name(1));
        self.open(Route::Join(invitation, name))
    }

    /// `p4 explore`.
    pub(super) fn explore(&self, flags: &Explore) -> anyhow::Result<()> {
        let scene = Scene::of_record(self.position(&flags.moves.join(" "), flags.form)?);
        self.open(Route::Explore(Box::new(scene), usize::MAX))
    }

    /// Runs the app from `route`, for the latest player.
    pub(super) fn open(&self, route: Route) -> anyhow::Result<()> {
        self.open_for(None, GameKind::ConnectFour, route)
    }

    /// Has the players of `setup` play on from `game`.
    fn start(&self, setup: &Setup, game: AnyGame) -> anyhow::Result<()> {
        let scene = setup.scene(self.seed).with_game(game);
        ensure!(scene.is_playable(), self.lang.bad_side());
        self.open(Route::Play(Box::new(scene)))
    }

    /// What the flags say of the players; the rest has its default, whoever played last.
    fn setup(&self, sides: &Sides) -> Result<Setup, Misuse> {
        let mut setup = Setup::new(self.lang);
        setup.computer = sides.level.clone().unwrap_or(setup.computer);
        setup.side = sides.first.unwrap_or(setup.side);
        match (sides.name.len(), sides.two_players) {
            (3.., _) => return Err(Misuse(self.lang.too_many("--name"))),
            (2, false) => return Err(Misuse(self.lang.second_name_needs_two_players())),
            (_, true) => setup.mode = Mode::TwoPlayers,
            (_, false) => {}
        }
        for (seat, name) in sides.name.iter().enumerate() {
            setup.set_name(seat, name.clone()).map_err(Misuse)?;
        }
        Ok(setup)
    }

    /// Runs the app from `route`, in the front end that the flags or the player choose. The current
    /// game is of this `kind`, and the current player is `name`, or else the latest.
    pub(super) fn open_for(
        &self,
        name: Option<&Name>,
        kind: GameKind,
        route: Route,
    ) -> anyhow::Result<()> {
        let mut context = Context::new(self.lang, self.store()?, self.seed);
        (context.setup.kind, context.setup.look) = (kind, self.look);
        if let Some(name) = name {
            context.setup.greet(name);
        }
        let mut app = App::new(context, route);
        let (terminal, is_drawn) = (self.check_terminal(), self.look == Look::Drawn);
        if !(self.flags.tui && is_drawn) {
            app.offer_full_screen(is_drawn && terminal.is_ok());
            if line::run(&mut app, self.look)? == line::Exit::Left {
                return status(!app.has_failed());
            }
            // The full screen opens on the main menu, not on the settings that asked for it.
            app.offer_full_screen(false);
            app.handle(Event::Do(Command::Quit));
        }
        terminal?;
        let motion = if self.flags.no_animation {
            Motion::Still
        } else {
            Motion::Animated
        };
        p4_tui::run(&mut app, motion, line::tell)?;
        status(!app.has_failed())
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
