//! The switches, and exporting, importing and erasing progress.

use crate::app::context::Context;
use crate::app::event::Effect;
use crate::app::page::Page;
use crate::app::route::Route;
use crate::app::save::settings::{HAPTICS, MOVES_LEFT, SOUND, Setting, TIMER};
use crate::app::save::{Change, Trouble, transfer};
use crate::app::sound::Sound;
use crate::app::text::Text;

const SWITCHES: [Setting<bool>; 4] = [SOUND, HAPTICS, TIMER, MOVES_LEFT];

pub fn act(action: &str, value: &str, cx: &mut Context) -> bool {
    match (action, SWITCHES.into_iter().find(|setting| setting.name == value)) {
        ("toggle", Some(setting)) => {
            let on = !cx.store.setting(setting);
            cx.store.apply(Change::Setting(setting.to(on)));
            cx.play(Sound::Select);
            if cx.dialog().is_none() {
                cx.tell(if on { "Sound on." } else { "Sound off." });
            }
        }
        ("export-file", _) => {
            let name = format!("gridlock-progress-{}.txt", cx.moment.today);
            cx.tell(&format!("Exported as {name}."));
            cx.effects.push(Effect::Download { name, text: cx.store.export() });
        }
        ("export-code", _) => cx.effects.push(Effect::Copy(transfer::code(&cx.store.export()))),
        ("import", _) => import(value.as_bytes(), cx),
        ("erase", _) if !cx.store.is_read_only() => {
            cx.store.apply(Change::Erase);
            cx.close();
            cx.go(Route::Level(1));
            cx.tell("Progress erased.");
        }
        ("erase", _) => cx.warn(&Trouble::Newer.message().to_string()),
        _ => return false,
    }
    true
}

pub fn import(bytes: &[u8], cx: &mut Context) {
    match cx.store.import(bytes) {
        Ok(imported) => {
            cx.tell(&Text::from(&imported).to_string());
            cx.reopen = imported.attempts > 0;
            cx.ask_to_persist();
        }
        Err(why) => cx.warn(&Text::from(why).to_string()),
    }
}

pub fn describe(page: &mut Page, cx: &Context) {
    for setting in SWITCHES {
        let switch = format!("[role=switch][data-value={}]", setting.name);
        page.attribute(&switch, "aria-checked", &cx.store.setting(setting));
    }
    page.show("[role=switch][data-value=haptics]", cx.device.can_vibrate);
}
