//! Makes a challenge's link, and asks once for the name that it goes under.

use askama::Template;

use super::inbox::keep_sent;
use crate::app::contract::{Actor, Commands, Context, Dare, PanelScreen, Screen, SharedResult};
use crate::app::input::actions;
use crate::app::nav::Route;
use crate::app::save::{Change, Player, settings};
use crate::app::text::msg;
use crate::app::view::{Button, Dialog, Header};
use crate::core::challenge::{Challenge, LONGEST_NAME, tidy_name};
use crate::core::trace::Trace;

/// Chat apps break longer links.
const LONGEST_LINK: usize = 999;

actions! {
    pub enum NameAction {
        Name(String),
    }
}

/// With the challenge that is waiting for it, if any.
pub struct NameForm(pub Option<Dare>);

#[derive(Template)]
#[template(path = "play/challenge/name.html")]
struct View {
    name: String,
    form: Button,
    is_sending: bool,
}

/// Gives the form, if the player has yet to choose a name.
pub fn send(dare: Dare, cx: &Context, out: &mut Commands) -> Option<Box<dyn PanelScreen>> {
    let name = cx.store.player().name;
    if name.is_empty() && !cx.store.setting(settings::ASKED_FOR_NAME) {
        return Some(Box::new(NameForm(Some(dare))));
    }
    send_as(name, dare, cx, out);
    None
}

fn send_as(
    name: String,
    Dare { puzzle, link, mut lines, can_be_beaten, challenge }: Dare,
    cx: &Context,
    out: &mut Commands,
) {
    let mut challenge = Challenge { name, ..challenge };
    let with =
        |challenge: &Challenge| link.clone().with_fragment(Route::CHALLENGE, challenge.code());
    if cx.link(&with(&challenge)).len() > LONGEST_LINK {
        challenge.trace = Trace::default();
    }
    keep_sent(&puzzle, &challenge, cx, out);
    lines.extend(challenge.totals.is_repeat.then_some(msg::SHARE_REPEAT));
    lines.extend(challenge.trace.0.is_empty().then_some(msg::CHALLENGE_TOTALS));
    if challenge.score.is_none() {
        lines.push(if can_be_beaten { msg::SHARE_BEAT } else { msg::SHARE_MATCH });
    }
    out.share(SharedResult { lines, link: with(&challenge) }.into_text(cx));
}

impl Actor for NameForm {
    type Action = NameAction;

    fn act(&mut self, NameAction::Name(name): NameAction, cx: &Context, out: &mut Commands) {
        let name = tidy_name(&name);
        out.save(Change::Player(Player { name: name.clone(), ..cx.store.player() }));
        out.save(Change::Setting(settings::ASKED_FOR_NAME.to(true)));
        out.close();
        if let Some(dare) = self.0.take() {
            send_as(name, dare, cx, out);
        }
    }
}

impl PanelScreen for NameForm {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let (name, form) =
            (cx.store.player().name, self.buttons(cx).of(NameAction::Name(String::new())));
        Dialog::new("name", &View { name, form, is_sending: self.0.is_some() })
    }
}
