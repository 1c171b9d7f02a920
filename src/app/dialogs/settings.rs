//! The switches, and exporting, importing and erasing progress.

use crate::app::context::Context;
use crate::app::event::Effect;
use crate::app::page::Page;
use crate::app::route::Route;
use crate::app::save::transfer::Imported;
use crate::app::save::{Library, Setting, Trouble};
use crate::app::sound::Sound;
use crate::app::words::count;

pub fn act(action: &str, value: &str, cx: &mut Context) -> bool {
    match (action, Setting::named(value)) {
        ("toggle", Some(setting)) => {
            let on = !cx.store.is_on(setting);
            cx.store.switch(setting, on);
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
        ("export-code", _) => cx.effects.push(Effect::Copy(cx.store.export_code())),
        ("import", _) => import(value.as_bytes(), cx),
        ("erase", _) if cx.store.erase() => {
            cx.close();
            cx.go(Route::Level(1));
            cx.tell("Progress erased.");
        }
        ("erase", _) => cx.warn(Trouble::Newer.message()),
        _ => return false,
    }
    true
}

pub fn import(bytes: &[u8], cx: &mut Context) {
    match cx.store.import(bytes) {
        Ok(imported) if imported == Imported::default() => {
            cx.tell("Imported. Everything in it was here already.");
        }
        Ok(Imported { results, puzzles, attempts, left_out, passed_over }) => {
            let mut text = format!(
                "Imported {}, {} and {}.",
                count(results, "new or better result"),
                count(puzzles, "puzzle"),
                count(attempts, "unfinished game"),
            );
            if left_out > 0 {
                let (most, rest) = (Library::CAPACITY, count(left_out, "more puzzle"));
                text += &format!(" My puzzles holds {most}, so there was no room for {rest}.");
            }
            if passed_over > 0 {
                let games = count(passed_over, "unfinished game");
                text += &format!(" Left out {games}, to keep the ones that are here.");
            }
            cx.tell(&text);
            cx.reopen = attempts > 0;
            cx.ask_to_persist();
        }
        Err(why) => cx.warn(&format!("Nothing was imported, because {why}.")),
    }
}

pub fn describe(page: &mut Page, cx: &Context) {
    for setting in Setting::ALL.into_iter().filter(|&setting| setting != Setting::SeenHelp) {
        let switch = format!("[role=switch][data-value={}]", setting.name());
        page.attribute(&switch, "aria-checked", &cx.store.is_on(setting));
    }
    page.show("[role=switch][data-value=haptics]", cx.device.can_vibrate);
}
