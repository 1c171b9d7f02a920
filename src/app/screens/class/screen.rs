//! Takes in links, and shows one pack's results at a time.

use askama::Template;

use super::action::{ClassAction, Place};
use super::register::Register;
use super::spreadsheet;
use super::table::{self, Table};
use crate::app::browser::{Effect, Shared, file_name};
use crate::app::contract::{
    Actor, Command, Commands, Context, Input, Routed, Screen, ScreenState, Section,
};
use crate::app::draw::{Figure, World};
use crate::app::geometry::Frame;
use crate::app::input::{Bytes, Shortcut};
use crate::app::jobs::Solutions;
use crate::app::modes::last_game;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::play::{Films, solve};
use crate::app::save::transfer::LARGEST_FILE;
use crate::app::text::{Text, msg};
use crate::app::view::{
    Bar, BoardView, Button, Buttons, Dialog, Feedback, Header, Heading, Html, ScreenView, Tab,
    Tabs, parts,
};
use crate::core::Board;
use crate::core::challenge::Challenge;
use crate::core::class::{HandIn, PARAMETER, codes_in};
use crate::core::reader::lines_of;

/// The parameter for each of `Links::challengers`.
const CHALLENGER: &str = "left-out";

pub struct Class {
    register: Register,
    /// The index of the pack on show.
    shown: usize,
    /// The codes that each removal took out, for Undo.
    removed: Vec<Vec<String>>,
    open: Option<Open>,
    solutions: Solutions,
}

enum Open {
    Field,
    /// A solve, under its title and its summary.
    Replay(Text, Text, Films<Board>),
}

#[derive(Template)]
#[template(path = "screens/class/page.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page<'a> {
    packs: Tabs,
    table: Option<Html>,
    buttons: &'a Buttons<'a, ClassAction>,
}

#[derive(Template)]
#[template(path = "screens/class/field.html")]
struct Field<'a> {
    read: Button,
    feedback: &'a Feedback,
}

#[derive(Template)]
#[template(path = "screens/class/replay.html")]
struct Replay<'a> {
    title: &'a Text,
    summary: &'a Text,
    moves: u32,
    again: Button,
}

/// The links in a text that are for the class.
pub struct Links {
    codes: Vec<String>,
    /// The names on any challenges, from pupils who pressed Share in place of Hand in.
    challengers: Vec<String>,
}

impl Links {
    fn in_file(bytes: &[u8]) -> Self {
        let mut text = lines_of(bytes).join("\n");
        // A saved e-mail is often quoted-printable.
        if text.contains(&format!("{PARAMETER}=3D")) {
            text = text.replace("=\n", "").replace("=3D", "=");
        }
        let name = |code: &String| Some(Challenge::read(code).ok()?.name);
        let challengers = codes_in(&text, Route::CHALLENGE).iter().filter_map(name).collect();
        Self { codes: codes_in(&text, PARAMETER), challengers }
    }
}

/// The route that takes in every hand-in in a text, if it has any.
pub fn route_for(bytes: &[u8]) -> Option<Route> {
    if !str::from_utf8(bytes).ok()?.contains(PARAMETER) {
        return None;
    }
    let Links { codes, challengers } = Links::in_file(bytes);
    let route = Route::new(Route::CLASS, PARAMETER);
    let route = challengers.iter().fold(route, |route, name| route.with(CHALLENGER, name));
    (!codes.is_empty())
        .then(|| codes.iter().fold(route, |route, code| route.with_fragment(PARAMETER, code)))
}

impl Routed for Class {
    const PARAMETER: &'static str = Route::CLASS;

    /// The number of the pack to show, and the links that the route has brought.
    type Address = (Option<usize>, Links);

    fn read(parameter: &Parameter, _: &Context) -> Result<Self::Address, Text> {
        let all = |name| {
            let given = parameter.route.parameters().filter(|it| it.name == name);
            given.map(|it| it.value.to_owned()).collect::<Vec<_>>()
        };
        let (codes, challengers) = (all(PARAMETER), all(CHALLENGER));
        if parameter.value == PARAMETER && codes.is_empty() {
            return Err(msg::LINK_CUT);
        }
        Ok((parameter.value.parse().ok(), Links { codes, challengers }))
    }

    fn open((number, links): Self::Address, cx: &Context, out: &mut Commands) -> Self {
        let mut class = Self {
            register: Register::default(),
            shown: number.and_then(|it| it.checked_sub(1)).unwrap_or(usize::MAX),
            removed: Vec::new(),
            open: None,
            solutions: Solutions::default(),
        };
        class.follow(cx);
        if !links.codes.is_empty() {
            class.take_in(links, out);
        }
        class
    }
}

impl Class {
    /// A pack that is not there gives way to the latest.
    fn follow(&mut self, cx: &Context) {
        self.register.follow(cx);
        self.shown = self.shown.min(self.register.packs().len().saturating_sub(1));
    }

    fn pupils(&self) -> Vec<&HandIn> {
        self.register
            .packs()
            .get(self.shown)
            .map(|pack| self.register.pupils(pack))
            .unwrap_or_default()
    }

    fn show_pack_of(&mut self, work: Option<HandIn>) {
        let packs = self.register.packs();
        let index = work.and_then(|work| packs.iter().position(|it| it.is_for_same_pack(&work)));
        self.shown = index.unwrap_or(self.shown);
    }

    fn take_in(&mut self, Links { codes, challengers }: Links, out: &mut Commands) {
        let (last, report) = self.register.add(codes, challengers);
        self.show_pack_of(last);
        self.register.save(out);
        out.push(report.map_or_else(Command::Warn, Command::TellSaved));
    }

    fn remove(&mut self, is_chosen: impl Fn(&HandIn) -> bool, out: &mut Commands) {
        // Packs go by their earliest hand-in, so this can change their order.
        let shown = self.pupils().first().copied().cloned();
        self.removed.push(self.register.remove(is_chosen));
        self.show_pack_of(shown);
        self.register.save(out);
        out.push(Command::Rearranged);
    }

    fn replay(&self, (row, column): Place, cx: &Context) -> Option<Open> {
        let pupil = *self.pupils().get(row)?;
        let (board, work) = pupil.puzzles.get(column)?;
        let (film, _) = solve::replay(board, &work.trace)?;
        let title = msg::ScreenName {
            title: Text::verbatim(&pupil.name),
            subtitle: table::puzzle_name(pupil, column),
        };
        Some(Open::Replay(
            title.into(),
            table::summary(work),
            Films::new(vec![film], World::nth(0), cx)?,
        ))
    }
}

impl Actor for Class {
    type Action = ClassAction;

    fn allows(&self, action: &ClassAction, _: &Context) -> bool {
        match action {
            ClassAction::Undo => !self.removed.is_empty(),
            ClassAction::Clear | ClassAction::Print | ClassAction::Save => {
                !self.pupils().is_empty()
            }
            _ => true,
        }
    }

    fn act(&mut self, action: ClassAction, cx: &Context, out: &mut Commands) {
        let pupils: Vec<HandIn> = self.pupils().into_iter().cloned().collect();
        match action {
            ClassAction::Paste => self.open = Some(Open::Field),
            ClassAction::Read(Bytes(bytes)) if bytes.len() > LARGEST_FILE => {
                out.warn(msg::READ_TOO_LARGE)
            }
            ClassAction::Read(Bytes(bytes)) => match Links::in_file(&bytes) {
                links if links.codes.is_empty() && links.challengers.is_empty() => {
                    out.warn(msg::CLASS_NO_LINKS)
                }
                links => {
                    self.open = None;
                    self.take_in(links, out);
                }
            },
            ClassAction::Show(index) => self.shown = index,
            ClassAction::Watch(place @ (row, column)) => {
                self.open = self.replay(place, cx);
                let work = pupils.get(row).and_then(|it| it.puzzles.get(column));
                if let Some((_, work)) = work.filter(|_| self.open.is_none()) {
                    out.tell(table::summary(work).then(msg::CHALLENGE_TOTALS));
                }
            }
            ClassAction::WatchAgain => {
                if let Some(Open::Replay(.., films)) = &mut self.open {
                    films.play(cx.now());
                }
            }
            ClassAction::Remove(row) => self
                .remove(|it| pupils.get(row).is_some_and(|pupil| pupil.carries_on_from(it)), out),
            ClassAction::Clear => self.remove(|it| pupils[0].is_for_same_pack(it), out),
            ClassAction::Undo => {
                let codes = self.removed.pop().unwrap_or_default();
                self.take_in(Links { codes, challengers: Vec::new() }, out);
            }
            ClassAction::Print => out.push(Command::Effect(Effect::Print)),
            ClassAction::Save => {
                let name = file_name("class", &pupils[0].title, cx.today(), "csv");
                out.share(Shared::File {
                    name,
                    text: spreadsheet::csv(&self.pupils()).unwrap_or_default(),
                });
            }
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<ClassAction> {
        (shortcut == Shortcut::Undo && self.open.is_none()).then_some(ClassAction::Undo)
    }
}

impl Screen for Class {
    fn route(&self) -> Route {
        Route::new(Route::CLASS, self.shown + 1)
    }

    fn update(&mut self, input: Input, _: &Context, _: &mut Commands) {
        if let Input::Dismissed = input {
            self.open = None;
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        self.follow(cx);
        if let Some(Open::Replay(.., films)) = &mut self.open {
            films.settle(cx, out);
        }
        if let Some(pack) = self.register.packs().get(self.shown) {
            let is_solving = self.solutions.advance(&mut pack.puzzles.iter().map(|it| it.0));
            out.wake_at(is_solving.then_some(cx.now()));
        }
    }

    fn bar(&self, cx: &Context) -> Bar {
        let count = msg::ClassCount { count: self.pupils().len() };
        Bar::aside(Heading::new(msg::CLASS, count, Panel::Create), last_game(cx))
    }

    fn view(&self, _: Frame, cx: &Context) -> ScreenView {
        let (buttons, pupils) = (&self.buttons(cx), &self.pupils());
        let tab = |(index, pack)| Tab {
            button: buttons.of(ClassAction::Show(index)),
            name: table::title(pack),
            is_shown: index == self.shown,
            is_done: false,
        };
        let tabs = self.register.packs().into_iter().enumerate().map(tab).collect();
        let table = (!pupils.is_empty()).then(|| {
            Html::of(&Table { pupils, today: cx.today(), solutions: &self.solutions, buttons })
        });
        let parts = parts!(Page { packs: Tabs { label: msg::PACK, tabs }, table, buttons });
        ScreenView::new("desk", BoardView::labelled(msg::CLASS), parts)
    }

    fn help(&self, _: &Context) -> Section {
        Section::saying(msg::CLASS_HOW)
    }

    fn state(&self) -> ScreenState {
        ScreenState { has_dialog: self.open.is_some(), ..ScreenState::default() }
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog> {
        let button = |action| self.buttons(cx).of(action);
        Some(match self.open.as_ref()? {
            Open::Field => {
                let read = button(ClassAction::Read(Bytes::default()));
                Dialog::new("links", &Field { read, feedback: cx.feedback })
            }
            Open::Replay(title, summary, films) => {
                let (moves, again) = (films.counts(cx.now())[0], button(ClassAction::WatchAgain));
                let figures = vec![Figure { id: "pupils-solve", scene: films.draw(cx) }];
                Dialog {
                    figures,
                    ..Dialog::new("replay", &Replay { title, summary, moves, again })
                }
            }
        })
    }
}
