//! Going from screen to screen, and opening and closing dialogs.

use super::code::Destination;
use super::history::Journey;
use super::services::Services;
use super::state::Shell;
use crate::app::browser::{Effect, HistoryEntry};
use crate::app::contract::{Command, Commands, Input, PanelScreen, Problem, Screen};
use crate::app::draw::Theme;
use crate::app::input::{Meaning, Shortcut};
use crate::app::jobs::{Part, Worker};
use crate::app::modes::{home, last_game, place};
use crate::app::nav::{Panel, Route};
use crate::app::save::{Change, PlayerId, settings};
use crate::app::text::{Language, msg};
use crate::app::view::Focus;
use crate::core::class;

/// Where an address leads.
pub struct Arrival {
    destination: Destination,
    /// Whether the address must be rewritten: the game chose the screen or a value, or used up a link.
    is_resumed: bool,
    problem: Option<Problem>,
}

impl Arrival {
    pub fn at(query: &str, services: &mut Services) -> Self {
        let route = Route::of_link(query);
        services.visit.is_debug = route.get(Route::DEBUG) == Some("1");
        services.visit.challenge = route.get(Route::CHALLENGE).map(String::from);
        // The first address alone, so that Back does not undo a choice made in Settings.
        if services.visit.is_fresh() {
            services.visit.language = route.get(Route::LANGUAGE).and_then(Language::for_tag);
            services.visit.theme = route.get(Route::THEME).and_then(Theme::named);
        }
        let message = match services.find(&route) {
            Some(Ok(destination)) => {
                let is_resumed = route.parameters().any(|it| {
                    ["", Route::FITTEST].contains(&it.value) || it.name == class::PARAMETER
                });
                return Self { destination, is_resumed, problem: None };
            }
            found => found.and_then(Result::err),
        };
        let problem =
            message.map(|message| Problem { title: msg::BAD_LINK_TITLE, message, board: None });
        Self { destination: resumed(services), is_resumed: true, problem }
    }

    /// The screen, what it asks for, and whether the address should be made to name it.
    pub fn open(
        self,
        services: &Services,
        is_dialog_open: bool,
    ) -> (Box<dyn Screen>, Commands, bool) {
        let (cx, mut out) =
            (services.context(is_dialog_open || self.problem.is_some()), Commands::default());
        if let Some(problem) = self.problem {
            out.push(Command::Problem(problem));
        }
        ((self.destination)(&cx, &mut out), out, self.is_resumed)
    }
}

fn resumed(services: &Services) -> Destination {
    let cx = &services.context(false);
    let find = |route: Route| services.find(&route)?.ok();
    find(place(cx))
        .or_else(|| find(home(cx)))
        .expect("the campaign always has a level to carry on with")
}

impl Shell {
    /// After Back or Forward.
    pub fn navigated(&mut self, entry: HistoryEntry) {
        let query = entry.query.clone();
        match self.history.arrive(entry, self.has_something_to_close()) {
            Journey::CloseDialog if self.is_dialog_open() => self.close(),
            Journey::CloseDialog => self.key(Meaning::Shortcut(Shortcut::Leave)),
            Journey::Onward => self.effects.push(Effect::GoBack),
            Journey::Nowhere => {}
            Journey::Elsewhere => {
                self.close();
                self.link = None;
                let arrival = Arrival::at(&query, &mut self.services);
                self.switch_to(arrival);
                self.note_place();
                // An earlier entry may name a language or a look that has since been changed, and a reload would obey it.
                let (route, visit) = (Route::of_link(&query), &self.services.visit);
                if route.get(Route::LANGUAGE).and_then(Language::for_tag) != visit.language
                    || route.get(Route::THEME).and_then(Theme::named) != visit.theme
                {
                    self.effects.extend(self.history.rewrite(self.address()));
                }
            }
        }
    }

    pub fn go(&mut self, route: &Route) {
        let destination = match self.services.find(route) {
            Some(Ok(destination)) => destination,
            Some(Err(message)) => return self.services.notices.warn(message, self.now()),
            None => resumed(&self.services),
        };
        let before = self.route.clone();
        self.link = None;
        self.services.visit.challenge = route.get(Route::CHALLENGE).map(String::from);
        self.close();
        // Left on the last screen's button, the focus would turn Enter into a press of it.
        self.obey(Command::Focus(Focus::stage()));
        self.switch_to(Arrival { destination, is_resumed: false, problem: None });
        self.note_place();
        if self.route != before {
            self.effects.push(self.history.push(self.address()));
        }
        // Between puzzles a reload interrupts nothing, unless it would lose what only memory holds.
        self.reload_if_outdated();
    }

    /// Opens the present route afresh, leaving any panel as it is.
    pub fn reopen(&mut self) {
        let was_a_stand_in = self.screen.state().is_a_stand_in;
        let challenge = self.services.visit.challenge.take();
        let arrival = Arrival::at(&self.address(), &mut self.services);
        self.services.visit.challenge = challenge;
        self.switch_to(arrival);
        if was_a_stand_in {
            self.note_place();
        }
    }

    /// After an import, which may have solved the puzzle on the screen or the one that Back leads to.
    pub fn carry_on(&mut self) {
        let (cx, Some(carry_on)) = (self.context(), self.services.code.carry_on) else { return };
        let [game, here] = [last_game(&cx), self.route.clone()].map(|route| carry_on(route, &cx));
        self.services.store.apply(Change::Game(game.to_string()));
        (self.route, self.services.visit.challenge) = (here, None);
        self.reopen();
        self.note_place();
        self.effects.extend(self.history.rewrite(self.address()));
    }

    pub fn play_as(&mut self, player: PlayerId) {
        self.close();
        let store = &self.services.store;
        let is_present = store.players().present().iter().any(|it| it.id == player);
        if is_present && player != store.player().id {
            self.switch_player(player);
        }
        let name = self.services.store.player().title();
        self.obey(Command::Focus(Focus::stage()));
        self.obey(Command::AnnounceMore(msg::NowPlaying { name }.into()));
    }

    /// The screen is left first, since that saves the last player's game. Any panel stays open.
    pub fn switch_player(&mut self, player: PlayerId) {
        self.leave();
        self.services.store.switch_to(player);
        self.services.visit.forget_screens();
        // On a shared device, a link opens as whoever played last, but is for whoever opened it.
        self.link.take_if(|_| self.screen.state().is_under_way);
        let arrival = Arrival::at(self.link.as_deref().unwrap_or_default(), &mut self.services);
        self.enter(Arrival { is_resumed: false, ..arrival });
        self.effects.extend(self.history.rewrite(self.address()));
        self.note_place();
    }

    fn switch_to(&mut self, arrival: Arrival) {
        self.leave();
        self.enter(arrival);
    }

    fn leave(&mut self) {
        self.cancel_drag();
        self.tell_screen(Input::Leaving);
    }

    fn enter(&mut self, arrival: Arrival) {
        let jobs = &mut self.services.jobs;
        jobs.cancel(Worker::Coach);
        jobs.cancel(Worker::Generator);
        jobs.take_replies();
        let (screen, commands, is_resumed) = arrival.open(&self.services, self.panel.is_some());
        self.screen = screen;
        self.rearrangements += 1;
        self.arrive(commands, is_resumed);
    }

    /// Takes in a screen that has just opened.
    pub fn arrive(&mut self, commands: Commands, is_resumed: bool) {
        (self.route, self.is_unsettled) = (self.screen.route(), true);
        self.ahead.start_again(self.now());
        if is_resumed {
            self.effects.extend(self.history.replace(self.address()));
        }
        if self.screen.state().is_a_stand_in {
            return self.carry_out(commands);
        }
        self.services.visit.arrive(&self.route, self.screen.mode().is_some());
        let bar = self.screen.bar(&self.context());
        if self.screen.mode().is_some() && bar.back.is_none() {
            self.services.store.apply(Change::Game(self.route.to_string()));
        }
        self.services.notices.announce(bar.heading.name());
        self.carry_out(commands);
    }

    /// Keeps the address in step with a screen whose route has changed.
    pub fn follow_route(&mut self) {
        let route = self.screen.route();
        if route != self.route {
            self.route = route;
            self.note_place();
            self.effects.extend(self.history.replace(self.address()));
        }
    }

    /// The player has chosen to be here, so this is where the next visit opens.
    pub fn note_place(&mut self) {
        if !self.screen.state().is_a_stand_in {
            self.services.store.apply(Change::Place(self.route.to_string()));
        }
    }

    /// The query string, which keeps `lang`, `theme` and `debug=1` from puzzle to puzzle.
    pub fn address(&self) -> String {
        let mut route = self.route.clone();
        if let Some(language) = self.services.visit.language {
            route = route.with(Route::LANGUAGE, language.tag);
        }
        if let Some(theme) = self.services.visit.theme {
            route = route.with(Route::THEME, theme.key());
        }
        if self.services.visit.is_debug { route.with(Route::DEBUG, 1) } else { route }.to_string()
    }

    /// From now on the address has no say.
    pub fn choose_theme(&mut self, choice: Option<Theme>) {
        self.services.visit.theme = None;
        self.obey(Command::Save(Change::Setting(settings::THEME.to(choice))));
        self.effects.extend(self.history.rewrite(self.address()));
    }

    /// Each part that has panels is asked in turn.
    pub fn open(&mut self, panel: Panel) {
        let code = &self.services.code;
        for (part, open) in [(Part::Panels, code.panel), (Part::Workshop, code.workshop_panel)] {
            let Some(open) = open else { return self.wait_for(part, Command::Open(panel)) };
            let mut out = Commands::default();
            match open(panel.clone(), &*self.screen, &self.context(), &mut out) {
                Some(panel) => self.show(panel),
                None if out.is_empty() => continue,
                None => {}
            }
            return self.carry_out(out);
        }
    }

    pub fn show(&mut self, panel: Box<dyn PanelScreen>) {
        self.tell_screen(Input::Dismissed);
        self.services.notices.clear_feedback();
        self.panel = Some(panel);
    }

    pub fn close(&mut self) {
        match self.panel.take() {
            Some(_) => self.services.notices.clear_feedback(),
            None => self.tell_screen(Input::Dismissed),
        }
    }
}
