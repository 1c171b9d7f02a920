//! The red cars that the player's stars have opened.

use askama::Template;

use crate::app::contract::{Actor, Commands, Context, PanelScreen, Screen};
use crate::app::draw::Hero;
use crate::app::input::actions;
use crate::app::save::{Change, settings};
use crate::app::sound::Sound;
use crate::app::text::{Text, figures, msg};
use crate::app::view::{Button, Dialog, Feedback, Header};

actions! {
    pub enum GarageAction {
        /// An index into `Hero::ALL`.
        Drive(usize),
    }
}

pub struct Garage;

#[derive(Template)]
#[template(path = "screens/garage/garage.html")]
struct View<'a> {
    feedback: &'a Feedback,
    standing: Text,
    /// Each with whether it is open.
    bays: Vec<(Hero, Button, bool)>,
    chosen: Hero,
}

impl Actor for Garage {
    type Action = GarageAction;

    fn allows(&self, &GarageAction::Drive(index): &GarageAction, _: &Context) -> bool {
        index < Hero::ALL.len()
    }

    fn act(&mut self, GarageAction::Drive(index): GarageAction, cx: &Context, out: &mut Commands) {
        let hero = Hero::ALL[index];
        if let stars @ 1.. = hero.stars.saturating_sub(cx.record().stars()) {
            return out.tell(msg::GarageLocked { name: hero.name(), stars });
        }
        out.save(Change::Setting(settings::HERO.to(hero)));
        out.play(Sound::Drive { length: 2, cells: 4 });
    }
}

impl PanelScreen for Garage {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let (stars, buttons) = (cx.record().stars(), self.buttons(cx));
        let bay = |(index, hero): (usize, Hero)| {
            (hero, buttons.of(GarageAction::Drive(index)), stars >= hero.stars)
        };
        let next = match Hero::ALL.into_iter().find(|hero| stars < hero.stars) {
            Some(hero) => msg::GarageNext { stars: hero.stars - stars }.into(),
            None => msg::GARAGE_FULL,
        };
        let view = View {
            standing: Text::from(msg::GarageStars { stars }).then(next),
            bays: Hero::ALL.into_iter().enumerate().map(bay).collect(),
            chosen: cx.hero(),
            feedback: cx.feedback,
        };
        Dialog { figures: Hero::ALL.map(Hero::portrait).into(), ..Dialog::new("garage", &view) }
    }
}
