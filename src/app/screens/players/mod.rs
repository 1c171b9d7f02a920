//! Adding, changing and removing the people who play on this device.

use askama::Template;

use crate::app::contract::{Actor, Command, Commands, Context, PanelScreen, Screen};
use crate::app::draw::look::{self, PAINTS};
use crate::app::input::actions;
use crate::app::nav::Nav;
use crate::app::save::{Change, Player, PlayerId};
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::view::{Buttons, Dialog, Feedback, Focus, Header};
use crate::core::challenge::{LONGEST_NAME, tidy_name};

actions! {
    pub enum PlayersAction {
        Add,
        Edit(PlayerId),
        /// An index into `PAINTS`.
        Paint(usize),
        /// With the name that was typed.
        Save(String),
        Remove,
        Restore(PlayerId),
    }
}

pub struct PlayerList {
    /// The one whose form is open, in place of the list.
    edited: Option<Player>,
}

#[derive(Template)]
#[template(path = "screens/players/players.html", blocks = ["list", "form"])]
struct View<'a> {
    present: Vec<Player>,
    removed: Vec<Player>,
    /// The one in the form, or else the one who is playing.
    chosen: Player,
    is_new: bool,
    buttons: Buttons<'a, PlayersAction>,
    feedback: &'a Feedback,
}

impl View<'_> {
    fn edit_label(player: &Player) -> Text {
        msg::PlayerEdit { name: player.title() }.into()
    }

    fn removed_label(player: &Player) -> Text {
        msg::PlayerRemoved { name: player.title() }.into()
    }
}

impl PlayerList {
    /// For someone who plays alone, it opens on the form for a new player.
    pub fn open(cx: &Context) -> Self {
        let players = cx.store.players();
        Self { edited: players.is_one_alone().then(|| players.newcomer()) }
    }

    fn save(&mut self, name: &str, cx: &Context, out: &mut Commands) {
        let (players, name) = (cx.store.players(), tidy_name(name));
        let Some(edited) = self.edited.clone() else { return };
        if players
            .present()
            .iter()
            .any(|it| it.id != edited.id && it.name == name && !name.is_empty())
        {
            return out.warn(msg::PLAYER_NAME_TAKEN);
        }
        out.focus(Focus::control(&Nav::PlayAs(edited.id)));
        out.save(Change::Player(Player { name, ..edited }));
        self.edited = None;
    }
}

impl Actor for PlayerList {
    type Action = PlayersAction;

    fn allows(&self, action: &PlayersAction, cx: &Context) -> bool {
        let players = cx.store.players();
        match (action, &self.edited) {
            (PlayersAction::Add | PlayersAction::Restore(_), _) => players.has_room(),
            (&PlayersAction::Paint(paint), Some(edited)) => {
                paint < PAINTS.len() && !players.is_taken(paint, edited.id)
            }
            (PlayersAction::Save(_), Some(edited)) => {
                players.has_room() || players.get(edited.id).is_some()
            }
            (PlayersAction::Remove, Some(_)) => players.present().len() > 1,
            (action, _) => matches!(action, PlayersAction::Edit(_)),
        }
    }

    fn act(&mut self, action: PlayersAction, cx: &Context, out: &mut Commands) {
        let players = cx.store.players();
        match action {
            PlayersAction::Add => self.edited = Some(players.newcomer()),
            PlayersAction::Edit(id) => {
                self.edited = players.present().into_iter().find(|it| it.id == id)
            }
            PlayersAction::Paint(paint) => {
                self.edited = self.edited.take().map(|edited| Player { paint, ..edited });
                out.play(Sound::Select);
            }
            PlayersAction::Save(name) => self.save(&name, cx, out),
            PlayersAction::Remove => {
                let Some(player) = self.edited.take().and_then(|it| players.get(it.id)) else {
                    return;
                };
                out.save(Change::Player(Player { is_removed: true, ..player.clone() }));
                let other = players.present().into_iter().find(|it| it.id != player.id);
                if let Some(other) = other.filter(|_| player.id == cx.store.player().id) {
                    out.push(Command::Switch(other.id));
                }
            }
            PlayersAction::Restore(id) => {
                let Some(mut player) = players.get(id).cloned() else { return };
                if players.is_taken(player.paint, id) {
                    player.paint = players.free_paint(id);
                }
                out.save(Change::Player(Player { is_removed: false, ..player }));
                out.push(Command::Rearranged);
            }
        }
    }
}

impl PanelScreen for PlayerList {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let players = cx.store.players();
        let chosen = self.edited.clone().unwrap_or_else(|| cx.store.player());
        let view = View {
            present: players.present(),
            removed: players.removed(),
            is_new: players.present().iter().all(|it| it.id != chosen.id),
            chosen,
            buttons: self.buttons(cx),
            feedback: cx.feedback,
        };
        let (dialog, paints): (_, Vec<_>) = match self.edited {
            Some(_) => (Dialog::new("player", &view.as_form()), (0..PAINTS.len()).collect()),
            None => (
                Dialog::new("players", &view.as_list()),
                view.present.iter().map(|it| it.paint).collect(),
            ),
        };
        Dialog {
            figures: paints.into_iter().map(|paint| look::car_in(paint).1).collect(),
            ..dialog
        }
    }
}
