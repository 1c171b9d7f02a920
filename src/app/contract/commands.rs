//! What a screen asks for. The shell carries these out in order, once the screen has finished.

use crate::app::browser::{Effect, Shared};
use crate::app::jobs::{Asset, Job, Worker};
use crate::app::nav::{Panel, Route};
use crate::app::save::{Change, PlayerId, Progress};
use crate::app::sound::Sound;
use crate::app::text::{Language, Text};
use crate::app::time::Millis;
use crate::app::view::Focus;
use crate::core::challenge::Challenge;
use crate::core::{Board, PuzzleId};

pub enum Command {
    Go(Route),
    /// Opens the present route afresh, leaving any panel as it is.
    Reopen,
    Open(Panel),
    Problem(Problem),
    /// Closes the open dialog, whoever's it is.
    Close,
    /// Other controls have taken the place of the one just pressed, so a second press is an accident.
    Rearranged,
    Save(Change),
    /// Makes this the tab's player, and goes to where they left off.
    Switch(PlayerId),
    Import(Progress),
    /// Opens a link, a board or a collection.
    Read(Vec<u8>),
    Ask(Job),
    Fetch(Asset),
    Cancel(Worker),
    Play(Sound),
    /// Says something to a screen reader alone.
    Announce(Text),
    /// The same, after what was announced last.
    AnnounceMore(Text),
    Tell(Text),
    /// Tells of something just saved, and adds a warning if storage refused it.
    TellSaved(Text),
    Warn(Text),
    Focus(Focus),
    Share(Shared),
    /// Shares a challenge under the player's name, and asks for that first if need be.
    Dare(Dare),
    /// For an effect that the shell need know nothing of.
    Effect(Effect),
    Install,
    /// Once its words have come, saves the choice, and lets it take the place of the address's.
    Speak(Option<Language>),

    AskToPersist,
    /// Asks to settle again by then. The present time means on the next frame.
    WakeAt(Millis),
    /// The same, when only the canvas will have changed.
    RedrawAt(Millis),
}

/// A result, ready to be sent as a challenge.
#[derive(Clone)]
pub struct Dare {
    pub puzzle: PuzzleId,
    pub link: Route,
    pub lines: Vec<Text>,
    /// Otherwise its moves can only be matched.
    pub can_be_beaten: bool,
    pub challenge: Challenge,
}

/// Why what was opened cannot be played.
#[derive(Debug)]
pub struct Problem {
    pub title: Text,
    pub message: Text,
    /// A board to offer the editor for.
    pub board: Option<Board>,
}

#[derive(Default)]
pub struct Commands(Vec<Command>);

impl Commands {
    /// What a call asks for.
    pub fn of(call: impl FnOnce(&mut Self)) -> Self {
        let mut commands = Self::default();
        call(&mut commands);
        commands
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, command: Command) {
        self.0.push(command);
    }

    pub fn go(&mut self, route: Route) {
        self.push(Command::Go(route));
    }

    pub fn open(&mut self, panel: Panel) {
        self.push(Command::Open(panel));
    }

    pub fn close(&mut self) {
        self.push(Command::Close);
    }

    pub fn save(&mut self, change: Change) {
        self.push(Command::Save(change));
    }

    pub fn ask(&mut self, job: Job) {
        self.push(Command::Ask(job));
    }

    pub fn play(&mut self, sound: Sound) {
        self.push(Command::Play(sound));
    }

    pub fn announce(&mut self, text: impl Into<Text>) {
        self.push(Command::Announce(text.into()));
    }

    pub fn tell(&mut self, text: impl Into<Text>) {
        self.push(Command::Tell(text.into()));
    }

    pub fn warn(&mut self, text: impl Into<Text>) {
        self.push(Command::Warn(text.into()));
    }

    pub fn focus(&mut self, focus: Focus) {
        self.push(Command::Focus(focus));
    }

    pub fn share(&mut self, shared: Shared) {
        self.push(Command::Share(shared));
    }

    pub fn wake_at(&mut self, time: Option<Millis>) {
        self.0.extend(time.map(Command::WakeAt));
    }

    pub fn redraw_at(&mut self, time: Option<Millis>) {
        self.0.extend(time.map(Command::RedrawAt));
    }
}

impl IntoIterator for Commands {
    type Item = Command;
    type IntoIter = std::vec::IntoIter<Command>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
