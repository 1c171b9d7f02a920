//! What a player does to a tab.

use gridlock::app::browser::Effect;
use gridlock::app::browser::Event;
use gridlock::app::geometry::Point;
use gridlock::app::input::{KeyPress, Over, Phase, Pointer};
use gridlock::app::sound::{AudioOrder, Sound};
use gridlock::core::geometry::Axis;

use super::page::{action, name};
use super::tab::Tab;

impl Tab {
    /// Presses buttons in turn, as in `Menu > Settings`. Each is named whole, or by how it begins.
    pub fn click(&mut self, names: &str) {
        for wanted in names.split(" > ") {
            let buttons = self.document.reachable("button[data-action]:not([disabled])");
            let exact = buttons.iter().find(|&&button| name(button) == wanted);
            let found = exact.or(buttons.iter().find(|&&button| name(button).starts_with(wanted)));
            let found = found.unwrap_or_else(|| panic!("no {wanted} among {:?}", self.buttons()));
            let (name, value) = action(*found);
            self.look();
            self.send(Event::Action(name, value.into()));
            while self.shows(".road:empty") {
                self.wait(60.0);
            }
        }
    }

    /// Parts a deliberate press from the touch or the key before it, without moving the clock.
    fn look(&mut self) {
        self.send(Event::Key(KeyPress { key: "Shift".into(), ..KeyPress::default() }));
    }

    /// Fills in the dialog's form, and sends it.
    pub fn submit(&mut self, text: &str) {
        let (name, _) = action(self.document.one("dialog form"));
        self.look();
        self.send(Event::Action(name, text.into()));
        self.finish_frames();
    }

    /// Types into a field that reports each change.
    pub fn fill(&mut self, selector: &str, text: &str) {
        let (name, _) = action(self.document.one(selector));
        self.look();
        self.send(Event::Action(name, text.into()));
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Pasted(text.into()));
        self.finish_frames();
    }

    /// Moves the focus to a piece on the stage.
    pub fn focus(&mut self, selector: &str) {
        let (name, value) = action(self.document.one(selector));
        self.send(Event::Focused(name, value));
    }

    /// As any button that leads to this route would.
    pub fn go(&mut self, query: &str) {
        self.look();
        self.send(Event::Action("Nav.Go".into(), query.into()));
    }

    /// Keys by name, with spaces between. `^` holds Shift.
    pub fn press(&mut self, keys: &str) {
        for key in keys.split(' ') {
            let (shift, key) = (key.starts_with('^'), key.trim_start_matches('^').into());
            self.send(Event::Key(KeyPress { key, shift, ..KeyPress::default() }));
        }
    }

    /// Presses a key, and keeps it down for this many repeats.
    pub fn hold(&mut self, key: &str, repeats: usize) {
        for repeat in 0..=repeats {
            self.send(Event::Key(KeyPress {
                key: key.into(),
                is_repeat: repeat > 0,
                ..KeyPress::default()
            }));
            self.wait(33.0);
        }
    }

    /// A finger on the stage, at a place measured in cells.
    pub fn pointer(&mut self, id: i32, phase: Phase, x: f32, y: f32) {
        let at = self.app.frame().transform().apply(Point::new(x, y) * 100.0);
        let over = Over::Stage;
        self.send(Event::Pointer(Pointer {
            phase,
            id,
            at,
            over,
            is_touch: true,
            is_main_held: true,
        }));
    }

    pub fn tap(&mut self, x: f32, y: f32) {
        self.pointer(1, Phase::Down, x, y);
        self.pointer(1, Phase::Up, x, y);
    }

    pub fn drag(&mut self, from: (f32, f32), to: (f32, f32)) {
        self.pointer(1, Phase::Down, from.0, from.1);
        self.pointer(1, Phase::Move, to.0, to.1);
        self.pointer(1, Phase::Up, to.0, to.1);
    }

    /// A finger down and up, at places in the drawing's own units.
    pub fn stroke(&mut self, from: Point, by: Point) {
        let [from, to] = [from, from + by].map(|at| (at.x / 100.0, at.y / 100.0));
        self.drag(from, to);
    }

    /// The middle of a piece on the stage, in those units, and the length of its shorter side.
    pub fn place_of(&self, selector: &str) -> (Point, f32) {
        let style = self.attribute(selector, "style").unwrap();
        let pixels =
            style.split(';').map(|it| it.trim_matches(|c: char| c.is_alphabetic() || c == ':'));
        let [x, y, width, height] = pixels.map(|it| it.parse().unwrap()).collect::<Vec<f32>>()[..]
        else {
            panic!("{style}")
        };
        let frame = self.app.frame();
        (
            frame.to_units(Point::new(x + width / 2.0, y + height / 2.0)),
            width.min(height) / frame.scale,
        )
    }

    /// The sounds since this was last asked.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        let sound = |effect| {
            if let Effect::Audio(AudioOrder::Play(sound)) = effect { Some(sound) } else { None }
        };
        self.effects.drain(..).filter_map(sound).collect()
    }

    /// Drags each of some moves, such as `B+1 C-2`.
    pub fn slide(&mut self, moves: &str) {
        for slide in moves.split(' ').map(|text| text.parse::<gridlock::Move>().unwrap()) {
            let vehicle = self.board().vehicle(slide.label).unwrap();
            let (first, by) = (vehicle.first(), f32::from(slide.steps));
            let (x, y) = (f32::from(first.column()) + 0.5, f32::from(first.row()) + 0.5);
            let is_across = vehicle.axis() == Axis::Horizontal;
            self.drag((x, y), if is_across { (x + by, y) } else { (x, y + by) });
        }
    }

    /// Plays a shortest solution, and waits for the win dialog.
    pub fn solve(&mut self) {
        for slide in gridlock::solve(&self.board()).unwrap() {
            self.slide(&slide.to_string());
        }
        self.wait(1000.0);
        assert!(matches!(self.dialog(), Some("win" | "cheer")), "{:?}", self.dialog());
    }

    /// Presses a button that shares a result, gives a name if that is asked for, and returns what was copied.
    pub fn share_as(&mut self, button: &str, name: &str) -> String {
        self.effects.clear();
        self.click(button);
        if self.dialog() == Some("name") {
            self.submit(name);
        }
        let copied = self
            .effects
            .iter()
            .find_map(|it| if let Effect::Copy(text) = it { Some(text) } else { None });
        copied.expect("nothing was copied").clone()
    }

    /// Closes any dialog, and opens Settings.
    pub fn settings(&mut self) {
        if let Some(id) = self.dialog() {
            self.send(Event::Closed(id.into()));
        }
        self.click("Menu > Settings");
    }

    pub fn toggle(&mut self, setting: &str) {
        self.settings();
        self.click(&format!("{setting} > Close"));
    }

    pub fn erase(&mut self) {
        self.settings();
        self.click("Erase progress > Erase");
    }

    pub fn import(&mut self, text: &str) {
        self.settings();
        self.click("Export or import");
        self.submit(text);
    }
}
