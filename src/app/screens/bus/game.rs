//! The game's state, and what moves and hints do to it.

use super::dialogs::BusDialog;
use super::hand::{Hand, Intent};
use super::layout::Layout;
use super::station::Station;
use super::teaching::Teaching;
use super::{ground, livery, words};
use crate::app::contract::{Command, Commands, Context, Mode};
use crate::app::draw::{Glide, Sprite};
use crate::app::geometry::Point;
use crate::app::jobs::Job;
use crate::app::play::{Hint, Playable, Session};
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::core::bus::grid::{self, Cells};
use crate::core::bus::hint::Way;
use crate::core::bus::{BusEvent, BusLocation, Jam, Move, Pick};
use crate::core::{Help, PuzzleId, Rules};

/// How long the obstacle to a tap stays marked.
const BUMP: Millis = 700.0;
/// How long the cause of a loss has the scene to itself.
const UNTIL_LOST_DIALOG: Millis = 1500.0;

pub struct BusJam {
    pub(super) pick: Pick,
    pub(super) session: Session<Jam>,
    pub(super) layout: Layout,
    pub(super) ground: Sprite,
    pub(super) teaching: Teaching,
    pub(super) hand: Hand,
    pub(super) station: Station,
    pub(super) glide: Glide<u8>,
    pub(super) dialog: Option<BusDialog>,
    /// What a tapped bus ran into, and until when to mark it.
    pub(super) bump: Option<(Cells, Millis)>,
    pub(super) is_crane_armed: bool,
    /// When the scene began to show why the game is lost.
    pub(super) lost_since: Option<Millis>,
    pub(super) has_said_lost: bool,
    /// The difficulty score, once the worker has found it for `debug=1`.
    pub(super) score: Option<u32>,
}

impl Playable for Jam {
    fn is_won(&self) -> bool {
        Self::is_won(self)
    }

    fn counts(step: Move) -> bool {
        step != Move::SpareStall
    }

    fn sound(&self, step: Move) -> Sound {
        match step {
            Move::Tap(id) | Move::Crane(id) => {
                Sound::Drive { length: self.bus(id).length, cells: 4 }
            }
            Move::Drag(id, _) => Sound::Drive { length: self.bus(id).length, cells: 1 },
            Move::SpareStall => Sound::Slide,
        }
    }

    fn change_from(&self, before: &Self) -> Text {
        let name = |id| livery::name(self.bus(id));
        let parked = self.parked().into_iter().filter(|&(id, at)| before.spot(id) != Some(at));
        let placed = parked.map(|(id, at)| {
            msg::BusMoved { bus: name(id), place: words::whereabouts(self.bus(id), at) }.into()
        });
        let gone =
            before.parked().into_iter().filter(|&(id, _)| self.place(id) == BusLocation::Away);
        let all: Vec<_> =
            gone.map(|(id, _)| msg::BusTookStall { bus: name(id) }.into()).chain(placed).collect();
        // A move can bring a second bus out of a garage. More than that was a reset.
        if all.len() > 2 { Text::default() } else { Text::sentences(all) }
    }

    fn write_move(&self, step: Move) -> String {
        step.to_string()
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        text.parse().ok()
    }
}

/// Where each bus is that has yet to leave. One that is stored glides out from its garage.
fn places(jam: &Jam, layout: &Layout) -> impl Iterator<Item = (u8, Point)> {
    jam.to_come().filter_map(|id| {
        let cells = match jam.place(id) {
            BusLocation::Parked(at) => jam.bus(id).body(at),
            _ => jam.level().garages.iter().find(|garage| garage.buses.contains(&id))?.spot.bit(),
        };
        Some((id, layout.centre(cells)))
    })
}

impl BusJam {
    pub fn open(
        mode: Box<dyn Mode>,
        id: PuzzleId,
        pick: Pick,
        cx: &Context,
        out: &mut Commands,
    ) -> Self {
        if cx.visit.is_debug {
            out.ask(Job::BusScore(pick));
        }
        let start = pick.start();
        let layout = Layout::new(start.level(), cx.browser.display.stage);
        let ground = ground::draw(start.level(), &layout, mode.brief(cx).world);
        let teaching = Teaching::new(pick.level, cx.record().is_solved(&id), cx);
        let mut session = Session::open(mode, id, start.clone(), cx, out);
        session.coach.adopt(&start, &start.level().solution);
        let glide = Glide::new(places(session.position(), &layout));
        Self {
            pick,
            layout,
            ground,
            teaching,
            lost_since: None,
            hand: Hand::default(),
            station: Station::default(),
            glide,
            session,
            dialog: None,
            bump: None,
            is_crane_armed: false,
            has_said_lost: false,
            score: None,
        }
    }

    pub(super) fn jam(&self) -> &Jam {
        self.session.position()
    }

    pub(super) fn play(&mut self, step: Move, cx: &Context, out: &mut Commands) {
        self.play_from(step, Point::default(), cx, out);
    }

    /// `lead` is how far a bus that leaves has been dragged on its way.
    fn play_from(&mut self, step: Move, lead: Point, cx: &Context, out: &mut Commands) {
        let (before, mut events) = (self.jam().clone(), Vec::new());
        if self.jam().play(step, &mut |event| events.push(event)).is_none() {
            return self.refuse(step, cx, out);
        }
        self.session.play(step, cx, out);
        self.station.enact(&before, &events, lead, &self.layout, cx.now());
        // The next bus from a garage now stands where this one was tapped.
        if events.iter().any(|event| matches!(event, BusEvent::Released { .. })) {
            out.push(Command::Rearranged);
        }
        self.teaching.has_met_spare |= step == Move::SpareStall;
        (self.is_crane_armed, self.bump) = (false, None);
        out.announce(words::narrate(step, &events, self.jam()).then(self.session.tally()));
    }

    /// A tap that cannot go bumps, shows what is in the way, and costs nothing.
    fn refuse(&mut self, step: Move, cx: &Context, out: &mut Commands) {
        let jam = self.jam();
        if let (Move::Tap(id), false) = (step, jam.is_lost())
            && let Some(at) = jam.spot(id)
        {
            let bus = jam.bus(id);
            let mut in_the_way = grid::spots(jam.in_the_way(id, at));
            let nearest =
                if bus.heading.sign() > 0 { in_the_way.next() } else { in_the_way.last() };
            let (cells, said) = words::blocked(bus, nearest.map_or(0, grid::Spot::bit), jam);
            out.announce(said);
            self.glide.shake(id, self.layout.turn(Point::unit(bus.heading)) * 2.0, cx.now());
            self.bump = Some((cells, cx.now() + BUMP));
        }
        self.has_said_lost = false;
        out.play(Sound::Bump);
    }

    /// The position has jumped, by undo or the like, so nothing is left to act out.
    pub(super) fn jumped(&mut self) {
        self.hand.put_back();
        (self.station, self.dialog, self.is_crane_armed, self.bump) =
            (Station::default(), None, false, None);
    }

    pub(super) fn obey(&mut self, intent: Option<Intent>, cx: &Context, out: &mut Commands) {
        match intent {
            Some(Intent::Send(id)) if self.is_crane_armed => self.play(Move::Crane(id), cx, out),
            Some(Intent::Send(id)) => self.play(Move::Tap(id), cx, out),
            Some(Intent::Swipe(id, _)) if self.is_crane_armed => {
                self.play(Move::Crane(id), cx, out)
            }
            Some(Intent::Swipe(id, lead)) => self.play_from(Move::Tap(id), lead, cx, out),
            Some(Intent::OpenSpare)
                if self.teaching.has_met_spare && self.jam().after(Move::SpareStall).is_some() =>
            {
                self.play(Move::SpareStall, cx, out)
            }
            Some(Intent::Put(id, to, offset)) => {
                self.glide.drop_at(id, offset, cx.now());
                if Some(to) != self.jam().spot(id) {
                    self.play(Move::Drag(id, to), cx, out);
                }
            }
            Some(Intent::Inspect) => self.dialog = Some(BusDialog::Queue),
            Some(Intent::OpenSpare) | None => {}
        }
    }

    /// Answers presses of Hint. The search is slow, so it is asked only once the player has left
    /// the known line.
    pub(super) fn give_hints(&mut self, cx: &Context, out: &mut Commands) {
        while let Some(hint) = self.session.next_hint(cx, out) {
            self.hand.put_back();
            self.is_crane_armed = false;
            match hint {
                Hint::Play(step) => self.play(step, cx, out),
                Hint::Show(step) => {
                    out.announce(msg::SaidHint { text: words::hint_in_full(step, self.jam()) })
                }
            }
        }
        let played = self.session.history().moves();
        if self.session.wants_hint() && self.session.coach.should_ask(&played) {
            out.ask(Job::BusHint(self.pick, played));
        }
    }

    /// Takes the worker's way to win, which may begin with going back.
    pub(super) fn learn(&mut self, played: &[Move], way: Way, cx: &Context, out: &mut Commands) {
        let history = self.session.history();
        let from = history.positions().nth(played.len().saturating_sub(way.rewind));
        let Some(from) = from.filter(|_| history.moves() == played).cloned() else { return };
        self.session.coach.adopt(&from, &way.moves);
        if way.rewind > 0 {
            let to = played.len().saturating_sub(way.rewind);
            let moves = played[to..].iter().filter(|&&step| Jam::counts(step)).count();
            self.dialog = Some(BusDialog::Rewind { to, moves, is_doomed: way.is_doomed });
            self.session.mark_helped(Help::Hints, cx, out);
            self.session.coach.decline();
        }
    }

    /// Moves every animation on, and tells whether any still runs.
    pub(super) fn animate(&mut self, cx: &Context, out: &mut Commands) -> bool {
        let (now, layout) = (cx.now(), Layout::new(self.jam().level(), cx.browser.display.stage));
        let is_resized = std::mem::replace(&mut self.layout, layout) != layout;
        if is_resized {
            self.ground = ground::draw(self.jam().level(), &layout, self.session.brief.world);
        }
        self.bump.take_if(|&mut (_, until)| now >= until);
        let is_gliding = self.glide.show(
            places(self.session.position(), &layout),
            now,
            cx.wants_motion() && !is_resized,
        );
        self.station.settle(cx, out) || is_gliding
    }

    /// Once all is still, the scene shows why the game is lost, and the dialog follows.
    pub(super) fn face_loss(&mut self, is_moving: bool, cx: &Context, out: &mut Commands) {
        if !self.jam().is_lost() {
            (self.lost_since, self.has_said_lost) = (None, false);
        } else if self.lost_since.is_none() && !is_moving {
            self.lost_since = Some(cx.now());
            out.play(Sound::Lost);
        }
        let due =
            self.lost_since.map(|since| since + UNTIL_LOST_DIALOG).filter(|_| !self.has_said_lost);
        match due {
            Some(due) if cx.now() < due => out.wake_at(Some(due)),
            Some(_) if !cx.is_dialog_open && self.dialog.is_none() => {
                (self.dialog, self.has_said_lost) = (Some(BusDialog::Lost), true)
            }
            _ => {}
        }
    }
}
