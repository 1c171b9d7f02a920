//! The dialog that adds puzzles to a pack. A list is shown in tens, which are chosen whole or singly.

use askama::Template;

use super::source::Source;
use crate::app::contract::Context;
use crate::app::input::actions;
use crate::app::nav::Nav;
use crate::app::save::Shelf;
use crate::app::text::{Text, msg};
use crate::app::view::diagram::Diagram;
use crate::app::view::{Buttons, Dialog, Feedback, Header, Tab, Tabs};
use crate::core::Board;
use crate::core::levels::short::PARS_ON_HAND;

const GROUP: usize = 10;
const PAGE: usize = 5 * GROUP;
const MOST_FRESH: u32 = 30;

actions! {
    pub enum PickerAction {
        Show(Source),
        Earlier,
        Later,
        /// A puzzle's index in the list.
        Toggle(usize),
        /// The same, for the first of a group.
        ToggleGroup(usize),
        Count(u32),
        Easiest(u32),
        Hardest(u32),
        AddFresh,
    }
}

pub struct Picker {
    source: Source,
    list: Shelf,
    /// How many come before this page.
    before: usize,
    count: u32,
    easiest: u32,
    hardest: u32,
}

struct Group {
    first: usize,
    /// Each one's picture and name, and whether it is in the pack.
    puzzles: Vec<(Diagram, Text, bool)>,
}

#[derive(Template)]
#[template(path = "screens/library/maker/picker.html")]
struct View<'a> {
    picker: &'a Picker,
    tabs: Tabs,
    groups: Vec<Group>,
    chosen: Text,
    buttons: Buttons<'a, PickerAction>,
    feedback: &'a Feedback,
}

/// Its place in a pack, however it is lettered.
pub fn place_in(pack: &Shelf, board: &Board) -> Option<usize> {
    pack.puzzles.iter().position(|(other, _)| other.is_same_puzzle(board))
}

impl Picker {
    pub fn of(source: Source, cx: &Context) -> Self {
        Self { source, list: source.shelf(cx), before: 0, count: 10, easiest: 3, hardest: 10 }
    }

    pub fn allows(&self, action: &PickerAction) -> bool {
        match action {
            PickerAction::Earlier => self.before > 0,
            PickerAction::Later => self.before + PAGE < self.list.puzzles.len(),
            _ => true,
        }
    }

    pub fn act(&mut self, action: PickerAction, pack: &mut Shelf, cx: &Context) {
        let par = |par: u32| par.clamp(*PARS_ON_HAND.start(), *PARS_ON_HAND.end());
        match action {
            PickerAction::Show(source) => {
                (self.source, self.list, self.before) = (source, source.shelf(cx), 0)
            }
            PickerAction::Earlier => self.before -= PAGE,
            PickerAction::Later => self.before += PAGE,
            PickerAction::Toggle(index) => self.toggle(index, 1, pack),
            PickerAction::ToggleGroup(first) => self.toggle(first, GROUP, pack),
            PickerAction::Count(count) => self.count = count.clamp(1, MOST_FRESH),
            PickerAction::Easiest(it) => {
                (self.easiest, self.hardest) = (par(it), self.hardest.max(par(it)))
            }
            PickerAction::Hardest(it) => {
                (self.easiest, self.hardest) = (self.easiest.min(par(it)), par(it))
            }
            PickerAction::AddFresh => {}
        }
    }

    /// Adds those that are missing or, if none is, takes them all out.
    fn toggle(&self, first: usize, count: usize, pack: &mut Shelf) {
        let puzzles = || self.list.puzzles.iter().skip(first).take(count);
        let is_whole = puzzles().all(|(board, _)| place_in(pack, board).is_some());
        for (board, name) in puzzles() {
            match place_in(pack, board) {
                Some(index) if is_whole => _ = pack.puzzles.remove(index),
                None if !is_whole => pack.add(*board, name),
                _ => {}
            }
        }
    }

    /// Of the new puzzles that are asked for, rising evenly.
    pub fn pars(&self) -> impl DoubleEndedIterator<Item = u32> {
        let (span, steps) = (self.hardest - self.easiest, (self.count - 1).max(1));
        (0..self.count).map(move |step| self.easiest + (span * step + steps / 2) / steps)
    }

    pub fn dialog(&self, pack: &Shelf, cx: &Context) -> Dialog {
        let buttons = Buttons::new(|action| self.allows(action));
        let tab = |source: Source| Tab {
            button: buttons.of(PickerAction::Show(source)),
            name: source.name(),
            is_shown: source == self.source,
            is_done: false,
        };
        let end = self.list.puzzles.len().min(self.before + PAGE);
        let puzzle = |index: usize| {
            let (board, _) = &self.list.puzzles[index];
            (Diagram::thumbnail(board), self.list.name(index), place_in(pack, board).is_some())
        };
        let group = |first: usize| Group {
            first,
            puzzles: (first..end.min(first + GROUP)).map(puzzle).collect(),
        };
        let tabs = Source::ALL.into_iter().filter(|it| it.is_offered(cx)).map(tab).collect();
        let view = View {
            picker: self,
            tabs: Tabs { label: msg::ADD_PUZZLES, tabs },
            groups: (self.before..end).step_by(GROUP).map(group).collect(),
            chosen: msg::ChosenCount { count: pack.puzzles.len() }.into(),
            buttons,
            feedback: cx.feedback,
        };
        Dialog::new("picker", &view)
    }
}

impl Group {
    fn name(&self) -> Text {
        msg::ChooseRange { first: self.first + 1, last: self.first + self.puzzles.len() }.into()
    }

    fn is_whole(&self) -> bool {
        self.puzzles.iter().all(|&(.., is_chosen)| is_chosen)
    }
}
