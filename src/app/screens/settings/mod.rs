//! The switches; exporting, importing and erasing progress; and installing by hand.

use crate::app::browser::{Effect, Offline, Shared, file_name};
use crate::app::contract::{Actor, Command, Commands, Context, PanelScreen, Screen};
use crate::app::draw::Theme;
use crate::app::input::{Bytes, actions};
use crate::app::modes::{CAMPAIGN, Level};
use crate::app::nav::{Nav, Panel};
use crate::app::save::settings::{HAPTICS, MOVES_LEFT, SOUND, Setting, TIMER};
use crate::app::save::{Change, Trouble, settings, transfer};
use crate::app::sound::Sound;
use crate::app::text::{Language, Text, msg};
use crate::app::view::{Buttons, Dialog, Feedback, Header, Switch, Tab, Tabs};
use askama::Template;

const SWITCHES: [(Setting<bool>, Text); 4] = [
    (SOUND, msg::SETTING_SOUND),
    (HAPTICS, msg::SETTING_HAPTICS),
    (TIMER, msg::SETTING_TIMER),
    (MOVES_LEFT, msg::SETTING_MOVES_LEFT),
];

const THEMES: [(Option<Theme>, Text); 3] = [
    (Some(Theme::Night), msg::THEME_NIGHT),
    (Some(Theme::Day), msg::THEME_DAY),
    (None, msg::THEME_DEVICE),
];

actions! {
    pub enum SettingsAction {
        /// An index into `SWITCHES`.
        Toggle(usize),
        ShowSwitches,
        ShowLanguages,
        /// An index into `Language::ALL`. Any other leaves it to the browser.
        Speak(usize),
        ShowTransfer,
        ShowErase,
        ToggleNewPlayer,
        ExportFile,
        ExportCode,
        Import(Bytes),
        TypeName(String),
        Erase,
    }
}

/// The page on show.
#[derive(Clone, Copy, PartialEq)]
pub enum Settings {
    Switches,
    Languages,
    /// With whether an import is to become a new player.
    Transfer(bool),
    /// With whether it is confirmed. Where several play, that takes the name, which a small child cannot type.
    Erase(bool),
    Install,
}

#[derive(Template)]
#[template(path = "screens/settings/settings.html", blocks = ["switches", "languages", "transfer", "erase", "install"])]
struct View<'a> {
    switches: Vec<Switch>,
    themes: Tabs,
    /// The one that has been chosen, if any has.
    chosen: Option<Language>,
    /// Whose progress this is, where several play.
    whose: Text,
    is_alone: bool,
    as_new: Switch,
    offline: Text,
    forgets: bool,
    has_silent_switch: bool,
    can_restore: bool,
    buttons: Buttons<'a, SettingsAction>,
    feedback: &'a Feedback,
}

impl Settings {
    pub fn open(cx: &Context, out: &mut Commands) -> Self {
        if cx.browser.offline == Offline::NotYet {
            out.push(Command::Effect(Effect::CheckForUpdate));
        }
        Self::Switches
    }

    /// Uses the browser's own prompt instead, where there is one.
    pub fn install(cx: &Context, out: &mut Commands) -> Option<Self> {
        if cx.browser.can_install {
            out.push(Command::Install);
        }
        (!cx.browser.can_install).then_some(Self::Install)
    }
}

impl Actor for Settings {
    type Action = SettingsAction;

    fn allows(&self, action: &SettingsAction, cx: &Context) -> bool {
        match *action {
            SettingsAction::Toggle(index) => index < SWITCHES.len(),
            SettingsAction::Erase => *self == Self::Erase(true),
            SettingsAction::TypeName(_) => matches!(self, Self::Erase(_)),
            SettingsAction::ToggleNewPlayer => cx.store.players().has_room(),
            _ => true,
        }
    }

    fn act(&mut self, action: SettingsAction, cx: &Context, out: &mut Commands) {
        match action {
            SettingsAction::Toggle(index) => {
                let setting = SWITCHES[index].0;
                out.save(Change::Setting(setting.to(!cx.store.setting(setting))));
                out.play(Sound::Select);
            }
            SettingsAction::ShowSwitches => *self = Self::Switches,
            SettingsAction::ShowLanguages => *self = Self::Languages,
            SettingsAction::Speak(index) => {
                out.push(Command::Speak(Language::ALL.get(index).copied()))
            }
            SettingsAction::ShowTransfer => *self = Self::Transfer(false),
            SettingsAction::ToggleNewPlayer => {
                *self = Self::Transfer(*self == Self::Transfer(false))
            }
            SettingsAction::ShowErase => *self = Self::Erase(cx.store.one_of_several().is_none()),
            SettingsAction::TypeName(typed) => {
                let name = cx.store.player().title().to_string();
                *self = Self::Erase(typed.trim().to_lowercase() == name.to_lowercase());
            }
            SettingsAction::ExportFile => {
                let player = cx.store.one_of_several().map(|it| it.title().to_string());
                let name = file_name("progress", &player.unwrap_or_default(), cx.today(), "txt");
                out.share(Shared::File { name, text: cx.store.export() });
            }
            SettingsAction::ExportCode => {
                out.push(Command::Effect(Effect::Copy(transfer::code(&cx.store.export()))))
            }
            SettingsAction::Import(Bytes(bytes)) => match transfer::read(&bytes) {
                Ok(progress) => {
                    if *self == Self::Transfer(true) && cx.store.players().has_room() {
                        let player = cx.store.players().newcomer();
                        out.save(Change::Player(player.clone()));
                        out.push(Command::Switch(player.id));
                        *self = Self::Transfer(false);
                    }
                    out.push(Command::Import(progress));
                }
                Err(refusal) => out.warn(refusal),
            },
            SettingsAction::Erase if cx.store.is_read_only() => out.warn(Trouble::Newer.message()),
            SettingsAction::Erase => {
                out.save(Change::Erase);
                out.go(Level { series: CAMPAIGN, number: 1 }.route());
            }
        }
    }
}

impl PanelScreen for Settings {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let buttons = self.buttons(cx);
        let switch = |(index, (setting, name)): (usize, (Setting<bool>, Text))| {
            let (button, is_on) =
                (buttons.of(SettingsAction::Toggle(index)), cx.store.setting(setting));
            (setting != HAPTICS || cx.browser.device.can_vibrate()).then_some(Switch {
                button,
                name,
                is_on,
            })
        };
        let switches = SWITCHES.into_iter().enumerate().filter_map(switch).collect();
        let offline = match cx.browser.offline {
            Offline::Ready => msg::OFFLINE_READY,
            Offline::NotYet => msg::OFFLINE_NOT_YET,
            Offline::Impossible => msg::OFFLINE_IMPOSSIBLE,
        };
        let chosen = cx.visit.language.or(cx.store.setting(settings::LANGUAGE));
        let theme = |(choice, name)| Tab {
            button: Nav::ChooseTheme(choice).button(),
            name,
            is_shown: choice == cx.chosen_theme(),
            is_done: false,
        };
        let view = View {
            chosen,
            themes: Tabs { label: msg::THEME, tabs: THEMES.map(theme).into() },
            whose: cx
                .store
                .one_of_several()
                .map(|it| msg::WhoseProgress { name: it.title() }.into())
                .unwrap_or_default(),
            is_alone: cx.store.players().is_one_alone(),
            as_new: Switch {
                button: buttons.of(SettingsAction::ToggleNewPlayer),
                name: msg::IMPORT_AS_NEW,
                is_on: *self == Self::Transfer(true),
            },
            switches,
            offline,
            forgets: cx.browser.device.forgets_after_a_week(),
            has_silent_switch: cx.browser.device.has_silent_switch(),
            can_restore: cx.store.can_restore(),
            buttons,
            feedback: cx.feedback,
        };
        match self {
            Self::Switches => Dialog::new("settings", &view.as_switches()),
            Self::Languages => Dialog::new("languages", &view.as_languages()),
            Self::Transfer(_) => Dialog::new("transfer", &view.as_transfer()),
            Self::Erase(_) => Dialog::new("erase", &view.as_erase()),
            Self::Install => Dialog::new("install", &view.as_install()),
        }
    }
}
