//! Makes the one link that takes a pupil's work on a pack to the teacher.

use askama::Template;

use crate::app::contract::{Actor, Commands, Context, PanelScreen, Screen, SharedResult};
use crate::app::input::actions;
use crate::app::modes::hand_in;
use crate::app::nav::Route;
use crate::app::save::{Change, Player, Shelf};
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Dialog, Feedback, Header};
use crate::core::challenge::{LONGEST_NAME, tidy_name};
use crate::core::class::PARAMETER;

/// What e-mail and most school systems carry whole.
const LONGEST_CODE: usize = 3800;

actions! {
    pub enum HandInAction {
        /// Under this name.
        Send(String),
    }
}

pub struct HandInForm {
    pub pack: Shelf,
    pub has_link: bool,
}

#[derive(Template)]
#[template(path = "screens/library/hand_in.html")]
struct View<'a> {
    name: String,
    progress: Text,
    /// The link has only been copied, so the teacher does not have it yet.
    is_copied: bool,
    form: Button,
    feedback: &'a Feedback,
}

impl Actor for HandInForm {
    type Action = HandInAction;

    fn act(&mut self, HandInAction::Send(name): HandInAction, cx: &Context, out: &mut Commands) {
        let (name, player) = (tidy_name(&name), cx.store.player());
        if name.is_empty() {
            return out.warn(msg::HAND_IN_NO_NAME);
        }
        if player.name.is_empty() {
            out.save(Change::Player(Player { name: name.clone(), ..player }));
        }
        let mut work = hand_in(name, &self.pack, cx);
        let is_shortened = work.shorten_to(LONGEST_CODE) > 0;
        let (count, total) = (work.solved(), work.puzzles.len());
        let mut lines = vec![
            msg::ScreenName { title: Text::verbatim(&work.name), subtitle: self.pack.heading() }
                .into(),
            msg::PackProgress { is_done: false, count, total }.into(),
        ];
        lines.extend(is_shortened.then_some(msg::HAND_IN_SHORTENED));
        let link = Route::new(Route::CLASS, PARAMETER).with_fragment(PARAMETER, work.code());
        self.has_link = true;
        out.share(SharedResult { lines, link }.into_text(cx));
    }
}

impl PanelScreen for HandInForm {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let view = View {
            name: cx.store.player().name,
            progress: self.pack.progress(cx.record()).unwrap_or_default(),
            is_copied: self.has_link && !cx.browser.device.has_share_sheet,
            form: self.buttons(cx).of(HandInAction::Send(String::new())),
            feedback: cx.feedback,
        };
        Dialog::new("hand-in", &view)
    }
}
