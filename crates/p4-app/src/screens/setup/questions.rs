//! The questions before a game.

use p4_core::{BoardGame, GameKind, Level, Strength, morpion::Rule};

use crate::{
    Bind, Colour, Context, Event, Invitation, Look, Menu, Mode, Occupant, Prompt, Question, Setup,
    Starter,
    screens::{Screen, friend, play::Play},
    with_digits,
};

/// The most known names that a question offers, so that each has one digit.
pub const MOST_NAMES: usize = 9;

/// One question of the set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The size of the Connect Four board, which only its own menu entry asks.
    Size,
    /// The side of the Morpion grid.
    Side,
    /// How many in a row win at Morpion.
    Line,
    /// The computer's level.
    Level,
    /// Who starts.
    Starter,
    /// The name of the first or second human.
    Name(usize),
    /// The colour of the first or second human.
    Colour(usize),
    /// The line that a friend has sent.
    Invitation,
}

impl Setup {
    /// The questions for the chosen game and mode, in order.
    pub(crate) fn steps(&self) -> Vec<Step> {
        let (alone, together) = (self.mode == Mode::Alone, self.mode == Mode::TwoPlayers);
        let morpion = self.kind == GameKind::Morpion && self.mode != Mode::Guest;
        let coloured = (alone || together) && !morpion && self.look == Look::Drawn;
        let steps = [
            (Step::Side, morpion),
            (Step::Line, morpion && self.grid.side() > 3),
            (Step::Level, alone),
            (Step::Starter, alone),
            (Step::Name(0), self.mode != Mode::Analysis),
            (Step::Colour(0), coloured),
            (Step::Name(1), together),
            (Step::Colour(1), together && coloured),
            (Step::Invitation, self.mode == Mode::Guest),
        ];
        steps
            .into_iter()
            .filter_map(|(step, asked)| asked.then_some(step))
            .collect()
    }

    /// The heading of `step`, if it needs one, and what it waits for.
    pub(crate) fn ask(&self, step: Step) -> (Option<String>, Prompt) {
        let lang = self.lang;
        let question = |text, default: &dyn ToString| {
            let default = default.to_string();
            let takes_words = matches!(step, Step::Name(_) | Step::Invitation);
            let question = Question {
                text,
                default,
                takes_words,
                takes_lines: false,
                suggestions: self.suggestions(step),
            };
            (None, Prompt::Question(question))
        };
        let menu = |heading, choices: Vec<_>, preferred| {
            let menu = Menu::numbered(choices, &preferred);
            (Some(heading), Prompt::Menu(menu))
        };
        match step {
            Step::Size => question(lang.ask_size(), &self.size),
            Step::Side => question(lang.ask_side(), &self.grid.side()),
            Step::Line => {
                let sign = if self.grid.rule() == Rule::Exact {
                    "="
                } else {
                    ""
                };
                question(
                    lang.ask_line(self.grid.side(), self.grid.line()),
                    &format!("{sign}{}", self.grid.line()),
                )
            }
            Step::Invitation => question(lang.ask_invitation(), &""),
            Step::Name(_) if self.mode != Mode::TwoPlayers => {
                question(lang.ask_your_name(), &self.names[0])
            }
            Step::Name(seat) => question(lang.ask_name(seat + 1), &self.names[seat]),
            Step::Level => {
                let perfect = self.scene(0).board.is_solved();
                let levels =
                    Level::all().map(|level| (lang.level(level, perfect), Occupant::Level(level)));
                let auto = [(lang.level_auto(), Occupant::Sparring(Strength::default()))];
                let choice = |(label, computer)| (label, Event::Computer(computer));
                let choices = levels.chain(auto).map(choice).collect();
                menu(
                    lang.ask_level(),
                    choices,
                    Event::Computer(self.computer.clone()),
                )
            }
            Step::Starter => {
                let choices = vec![
                    (lang.you_start(), Event::Starter(Starter::Human)),
                    (lang.computer_starts(), Event::Starter(Starter::Computer)),
                ];
                menu(lang.ask_starter(), choices, Event::Starter(self.starter))
            }
            Step::Colour(seat) => {
                // The colour that is taken stays in the list, so that the numbers never change.
                let choice = |colour| (lang.colour(colour), Event::Colour(colour));
                let heading = lang.ask_colour(&self.names[seat]);
                let choices = Colour::ALL.into_iter().map(choice).collect();
                menu(heading, choices, Event::Colour(self.colours[seat]))
            }
        }
    }

    /// The known names, if `step` asks for one and there is more to pick than its default.
    fn suggestions(&self, step: Step) -> Vec<String> {
        let Step::Name(seat) = step else {
            return Vec::new();
        };
        let names = self.known.iter().map(p4_scores::Settings::name);
        let free = names.filter(|name| seat == 0 || !name.is_same_player(&self.names[0]));
        if free
            .clone()
            .all(|name| name.is_same_player(&self.names[seat]))
        {
            return Vec::new();
        }
        free.take(MOST_NAMES)
            .map(|name| self.lang.name(name).to_string())
            .collect()
    }

    /// Takes `event` as the answer to `step`, or says why not.
    pub(crate) fn answer(&mut self, step: Step, event: &Event) -> Result<(), String> {
        let lang = self.lang;
        match (step, event) {
            (Step::Size, Event::Text(text)) => {
                self.size = with_digits(text).parse().map_err(|_| lang.bad_size())?;
            }
            (Step::Side, Event::Text(text)) => self.set_side(number(text))?,
            (Step::Line, Event::Text(text)) => match text.trim().strip_prefix('=') {
                Some(line) => self.set_line(number(line), Rule::Exact)?,
                None => self.set_line(number(text), Rule::Freestyle)?,
            },
            (Step::Level, Event::Computer(computer)) => self.computer = computer.clone(),
            (Step::Starter, Event::Starter(starter)) => self.starter = *starter,
            (Step::Name(seat), Event::Text(text)) => {
                self.set_name(seat, text.parse().map_err(|error| lang.name_error(error))?)?;
                self.recall_colour(seat);
            }
            (Step::Colour(seat), Event::Colour(colour)) => self.set_colour(seat, *colour)?,
            (Step::Invitation, _) => return Err(lang.bad_invitation()),
            _ => return Err(lang.not_now()),
        }
        Ok(())
    }
}

/// Answers `step`, or goes back from it. The game starts after the last question.
pub fn handle(step: Step, event: &Event, context: &mut Context) -> Screen {
    let kind = context.setup.kind;
    if *event == Event::Back {
        return context.leave(kind);
    }
    if let (Step::Invitation, Event::Text(text)) = (step, event)
        && let Some(invitation) = Invitation::read(text)
    {
        return friend::join(invitation, context.setup.names[0].clone(), context);
    }
    if let Err(refusal) = context.setup.answer(step, event) {
        context.refuse(refusal);
        return Screen::Setup(step);
    }
    let steps = context.setup.steps();
    match steps.into_iter().skip_while(|&asked| asked != step).nth(1) {
        Some(next) => Screen::Setup(next),
        None if step == Step::Size => context.leave(kind),
        None if context.setup.mode == Mode::Analysis => Screen::Paste,
        None if context.setup.mode == Mode::Host => {
            friend::host(&context.setup.scene(0), Bind::default(), context)
        }
        None => {
            let seed = context.next_seed();
            Play::start(context.setup.scene(seed), context)
        }
    }
}

/// The number in `text`. Anything else is 0, which no question accepts.
fn number(text: &str) -> usize {
    with_digits(text.trim()).parse().unwrap_or(0)
}
