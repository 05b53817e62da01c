//! The questions before a game.

use p4_core::{BoardGame, GameKind, Level, Player, Strength, morpion::Rule};
use p4_scores::{Name, Settings};

use super::Identity;
use crate::{Colour, Event, Menu, Mode, Occupant, Prompt, Question, Setup, with_digits};

/// The most known names that a question lists, so that each has one digit. Any other can be typed.
const MOST_NAMES: usize = 9;

/// Why questions are asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To start a game.
    Game(Mode),
    /// To change the current player.
    Player,
    /// To change the size of the current game's board.
    Size,
    /// To change the current player's colour.
    Colour,
}

/// One question of the set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Who the current player is.
    Player,
    /// The size of the Connect Four board.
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
    /// The questions for `purpose`, in order.
    pub(crate) fn steps(&self, purpose: Purpose) -> Vec<Step> {
        let is = |mode| purpose == Purpose::Game(mode);
        let (alone, together, guest) = (is(Mode::Alone), is(Mode::TwoPlayers), is(Mode::Guest));
        let (sizing, morpion) = (purpose == Purpose::Size, self.kind == GameKind::Morpion);
        let grid = morpion && (sizing || matches!(purpose, Purpose::Game(_)) && !guest);
        let coloured = (alone || together) && self.has_colours();
        let steps = [
            (Step::Player, purpose == Purpose::Player),
            (Step::Size, sizing && !morpion),
            (Step::Side, grid),
            (Step::Line, grid && self.grid.side() > 3),
            (Step::Level, alone),
            (Step::Starter, alone),
            (Step::Name(0), alone || together || guest || is(Mode::Host)),
            (Step::Colour(0), coloured || purpose == Purpose::Colour),
            (Step::Name(1), together),
            (Step::Colour(1), together && coloured),
            (Step::Invitation, guest),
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
            let takes_words = matches!(step, Step::Player | Step::Name(_) | Step::Invitation);
            let question = Question {
                text,
                default,
                takes_words,
                takes_lines: false,
                suggestions: self.suggestions(step),
            };
            (None, Prompt::Question(question))
        };
        match step {
            Step::Player => question(lang.ask_player(), self.player()),
            Step::Size => question(lang.ask_size(), &self.size),
            Step::Side => question(lang.ask_side(), &self.grid.side()),
            Step::Line => {
                let (side, line) = (self.grid.side(), self.grid.line());
                let default = match self.grid.rule() {
                    Rule::Exact => format!("={line}"),
                    _ => line.to_string(),
                };
                question(lang.ask_line(side, line), &default)
            }
            Step::Invitation => question(lang.ask_invitation(), &""),
            Step::Name(_) if self.mode != Mode::TwoPlayers => {
                question(lang.ask_your_name(), self.player())
            }
            Step::Name(seat) => question(lang.ask_name(seat + 1), &self.names[seat]),
            Step::Level => {
                let perfect = self.scene(0).game.is_solved();
                let label = |level| match level {
                    Level::Perfect if !perfect => lang.level_master(),
                    _ => lang.level(level),
                };
                let levels = Level::all().map(|level| (label(level), Occupant::Level(level)));
                let auto = [(lang.level_auto(), Occupant::Sparring(Strength::default()))];
                let computers = levels.chain(auto);
                choice(lang.ask_level(), computers, &self.computer, Event::Computer)
            }
            Step::Starter => {
                let labels = [lang.you_start(), lang.computer_starts()];
                let sides = labels.into_iter().zip(Player::ALL);
                choice(lang.ask_starter(), sides, &self.side, Event::Side)
            }
            Step::Colour(seat) => {
                // The colour that is taken stays in the list, so that the numbers never change.
                let colours = Colour::ALL.map(|colour| (lang.colour(colour), colour));
                let heading = lang.ask_colour(&self.names[seat]);
                choice(heading, colours, &self.colours[seat], Event::Colour)
            }
        }
    }

    /// The known names, if `step` asks for one and there is more to pick than its default.
    fn suggestions(&self, step: Step) -> Vec<String> {
        let seat = match step {
            Step::Player => 0,
            Step::Name(seat) => seat,
            _ => return Vec::new(),
        };
        let names = self.known.iter().map(Settings::name);
        let free = names.filter(|name| seat == 0 || !name.is_same_player(self.player()));
        let is_default = |name: &Name| name.is_same_player(&self.names[seat]);
        if free.clone().all(is_default) {
            return Vec::new();
        }
        free.take(MOST_NAMES)
            .map(|name| self.lang.name(name).to_string())
            .collect()
    }

    /// Takes `event` as the answer to `step`, or says why not.
    pub(crate) fn answer(&mut self, step: Step, event: &Event) -> Result<(), String> {
        let lang = self.lang;
        let name = |text: &str| text.parse::<Name>().map_err(|error| lang.name_error(error));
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
            (Step::Starter, Event::Side(side)) => self.side = *side,
            (Step::Player, Event::Text(text)) => self.greet(&name(text)?),
            (Step::Name(seat), Event::Text(text)) => {
                let name = name(text)?;
                // The current player keeps a colour that they have chosen in the settings.
                let is_same = seat == 0 && name.is_same_player(self.player());
                self.set_name(seat, name)?;
                self.identity = Identity::Asked;
                if !is_same {
                    self.recall_colour(seat);
                }
            }
            (Step::Colour(seat), Event::Colour(colour)) => self.set_colour(seat, *colour)?,
            (Step::Invitation, _) => return Err(lang.bad_invitation()),
            _ => return Err(lang.not_now()),
        }
        Ok(())
    }
}

/// A numbered menu of `options` under a `heading`, whose default is the `current` one.
fn choice<T: PartialEq>(
    heading: String,
    options: impl IntoIterator<Item = (String, T)>,
    current: &T,
    event: fn(T) -> Event,
) -> (Option<String>, Prompt) {
    let options = Vec::from_iter(options);
    let default = options.iter().position(|(_, option)| option == current);
    let choices = options.into_iter().map(|(label, it)| (label, event(it)));
    let menu = Menu::numbered(choices).preferring(default.unwrap_or(0));
    (Some(heading), Prompt::Menu(menu))
}

/// The number in `text`. Anything else is 0, which no question accepts.
fn number(text: &str) -> usize {
    with_digits(text.trim()).parse().unwrap_or(0)
}
