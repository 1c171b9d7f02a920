//! The whole page, as one value. The browser layer makes the document match it.

use askama::Template;

use super::notices::Alert;
use super::state::{Phase, Shell};
use crate::app::draw::look::PAINTS;
use crate::app::draw::{Figure, Theme, WORLDS, World};
use crate::app::input::Shortcut;
use crate::app::input::guard::{DOUBLE_TAP, FINGERTIP, Shield};
use crate::app::nav::{Nav, Panel};
use crate::app::text::{Language, Text, msg};
use crate::app::view::{Bar, Dialog, Feedback, Html, Scenery, ScreenView};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub title: String,
    pub language: Option<Language>,
    pub(super) theme: Theme,
    world: Option<&'static World>,
    /// The paint of the player's car, where there are several players.
    paint: Option<&'static str>,
    pub(super) layout: Layout,
    pub(super) shield: Option<Shield>,
    /// The children of `<main>`.
    pub main: Html,
    /// The children of `#scenery`.
    pub scenery: Html,
    pub dialog: Option<Dialog>,
    /// The screen's and the dialog's.
    pub(super) figures: Vec<Figure>,
}

/// When this changes, a place on the screen has come to mean something else.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Layout {
    rearrangements: u32,
    mode: &'static str,
    dialog: Option<&'static str>,
    is_busy: bool,
}

#[derive(Template)]
#[template(path = "shell/page.html")]
struct Main<'a> {
    bar: &'a Bar,
    /// Who is playing, where there are several and this one has a name.
    player: Option<Text>,
    screen: ScreenView,
    can_read_the_lot: bool,
    announcement: &'a Text,
    is_repeat: bool,
    alerts: Vec<Alert>,
    /// This screen, outside any frame.
    own_tab: String,
    feedback: Feedback,
}

impl Page {
    pub(super) fn of(shell: &Shell) -> Self {
        let (cx, notices, dialog) = (shell.context(), &shell.services.notices, shell.dialog());
        let (bar, stage, display) =
            (shell.screen.bar(&cx), shell.screen.stage(&cx), &cx.browser.display);
        let mut alerts = shell.services.alerts();
        alerts.retain(|alert| !notices.dismissed.contains(alert));
        let main = Main {
            bar: &bar,
            player: cx.store.one_of_several().filter(|it| !it.name.is_empty()).map(|it| it.title()),
            screen: shell.screen.view(shell.frame(), &cx),
            can_read_the_lot: shell.screen.action_for(Shortcut::Number(1)).is_some(),
            announcement: &notices.announcement,
            is_repeat: notices.is_repeat,
            alerts,
            own_tab: format!("{}{}", cx.browser.device.address, shell.address()),
            feedback: if dialog.is_some() { Feedback::default() } else { notices.feedback.clone() },
        };
        // A place is slow to draw. On a first visit the loading page has drawn it already.
        let has_scenery =
            shell.phase == Phase::Running || cx.is_new_player() && *stage.world == WORLDS[0];
        let title = msg::PageTitle {
            title: bar.heading.title.clone(),
            subtitle: bar.heading.subtitle.clone(),
        };
        Self {
            title: Text::from(title).to_string(),
            language: shell.locale.as_ref().map(|locale| locale.language),
            theme: cx.theme(),
            world: Some(stage.world),
            paint: cx.store.one_of_several().map(|player| PAINTS[player.paint].0),
            scenery: if has_scenery {
                Html::of(&Scenery::new(
                    &stage,
                    cx.theme(),
                    shell.frame(),
                    display.stage,
                    display.window,
                ))
            } else {
                Html::default()
            },
            layout: Layout {
                rearrangements: shell.rearrangements,
                mode: main.screen.mode,
                dialog: dialog.as_ref().map(|dialog| dialog.id),
                is_busy: main.screen.busy.is_some(),
            },
            shield: None,
            main: Html::of(&main),
            figures: main
                .screen
                .figures
                .iter()
                .chain(dialog.iter().flat_map(|it| &it.figures))
                .cloned()
                .collect(),
            dialog,
        }
    }

    pub fn root_attributes(&self) -> Vec<(&'static str, &'static str)> {
        let attributes = |it: Language| {
            let direction = if it.is_right_to_left() { "rtl" } else { "ltr" };
            [("lang", it.tag), ("dir", direction), ("data-theme", self.theme.key())]
        };
        self.language.into_iter().flat_map(attributes).collect()
    }

    pub fn theme_colour(&self) -> String {
        self.world.map(|world| world.ground.css(self.theme)).unwrap_or_default()
    }

    pub fn body_attributes(&self) -> Vec<(&'static str, String)> {
        let Some(World { name, .. }) = self.world else { return Vec::new() };
        let mut style = format!("--neon:var(--{name}-neon);--ground:var(--{name}-ground)");
        if let Some(paint) = self.paint {
            style += &format!(";--player:var(--paint-{paint});--on-player:var(--dark)");
        }
        if let Some(Shield { around, .. }) = self.shield {
            style += &format!(";--shield-time:{}ms", DOUBLE_TAP as u32);
            if let Some([radius, x, y]) =
                around.map(|at| [FINGERTIP, at.x, at.y].map(|px| px as i32))
            {
                style += &format!(";--shield-area:circle({radius}px at {x}px {y}px)");
            }
        }
        let shield =
            self.shield.map_or("none", |shield| if shield.is_odd { "odd" } else { "even" });
        vec![
            ("data-mode", self.layout.mode.into()),
            ("data-world", (*name).into()),
            ("data-shield", shield.into()),
            ("style", style),
        ]
    }
}
