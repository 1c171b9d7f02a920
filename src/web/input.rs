//! Pointers, keys, buttons, forms and pastes, as events.

use super::js::{document, element, find, on, property, rect, when};
use super::queue::{dispatch, is_at_work};
use super::runtime::ask;
use gridlock::app::browser::Event;
use gridlock::app::geometry::Point;
use gridlock::app::input::{KeyPress, Over, Phase, Pointer};
use gridlock::app::save::transfer::LARGEST_FILE;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlInputElement, KeyboardEvent, PointerEvent};

const FIELDS: &str = "input, textarea";

pub fn listen() {
    let document = document();
    for name in ["pointerup", "touchend", "mousedown", "click", "keydown"] {
        on(&document, name, |_: &web_sys::Event| dispatch(Event::Activated));
    }
    // On the document, so that a release anywhere counts even where capture fails.
    on(&document, "pointerdown", |event| pointer(event, Phase::Down));
    on(&document, "pointermove", |event| pointer(event, Phase::Move));
    on(&document, "pointerup", |event| pointer(event, Phase::Up));
    on(&document, "pointercancel", |event| pointer(event, Phase::Cancel));
    on(&document, "keydown", key);
    on(&document, "focusin", |_: &web_sys::Event| {
        if !is_at_work() {
            dispatch(Event::FocusMoved)
        }
    });
    on(&document, "click", |event| _ = click(event));
    on(&document, "submit", |event| _ = submit(event));
    on(&document, "input", |event| _ = input(event));
    for name in ["cancel", "close"] {
        on(&document, name, |event: &web_sys::Event| {
            if let Some(dialog) = target(event).filter(is_dialog) {
                dispatch(Event::Closed(dialog.id()));
            }
        });
    }
    on(&document, "paste", |event: &ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok());
        if let Some(text) = text.filter(|_| closest(event, FIELDS).is_none()) {
            dispatch(Event::Pasted(text));
        }
    });
    listen_to_stage();
}

fn listen_to_stage() {
    let stage: Element = element("#stage");
    // These stop the long-press menu, the magnifier, and the mouse moving the focus off a vehicle.
    for name in ["touchstart", "mousedown", "dragstart"] {
        on(&stage, name, |event: &web_sys::Event| {
            let is_zoomed = event.type_() == "touchstart" && find("[data-zoomed]").is_some();
            if event.cancelable() && !is_zoomed {
                event.prevent_default();
            }
        });
    }
    on(&element::<Element>("main"), "contextmenu", web_sys::Event::prevent_default);
    for name in ["focusin", "click"] {
        on(&stage, name, |event: &web_sys::Event| {
            if let Some((name, value)) =
                closest(event, "[data-piece]").and_then(|piece| action(&piece, "data-piece"))
            {
                dispatch(Event::Focused(name, value));
            }
        });
    }
}

fn pointer(event: &PointerEvent, phase: Phase) {
    if phase == Phase::Move && !ask(|app| app.is_dragging()) {
        return;
    }
    let (id, stage) = (event.pointer_id(), closest(event, "#stage"));
    if let Some(stage) = stage.as_ref().filter(|_| phase == Phase::Down) {
        stage.set_pointer_capture(id).ok();
    }
    let [x, y] = ["clientX", "clientY"].map(|name| property(event, name).as_f64().unwrap_or(0.0));
    let at = Point::new(x as f32, y as f32);
    let is_main_held =
        if phase == Phase::Down { event.button() == 0 } else { event.buttons() & 1 == 1 };
    dispatch(Event::Pointer(Pointer {
        phase,
        id,
        at,
        over: match target(event) {
            _ if stage.is_some() => Over::Stage,
            Some(target) if is_dialog(&target) && !rect(&target).contains(at) => Over::Backdrop,
            _ => Over::Elsewhere,
        },
        is_touch: event.pointer_type() != "mouse",
        is_main_held,
    }));
}

fn key(event: &KeyboardEvent) {
    let press = KeyPress {
        // Autofill sends key events that have no key.
        key: property(event, "key").as_string().unwrap_or_default(),
        code: property(event, "code").as_string().unwrap_or_default(),
        is_repeat: event.repeat(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        in_field: closest(event, FIELDS).is_some(),
        on_control: closest(event, "button, a, summary").is_some(),
    };
    if ask(|app| app.wants(&press, event.time_stamp())) {
        event.prevent_default();
    }
    dispatch(Event::Key(press));
}

fn click(event: &web_sys::Event) -> Option<()> {
    if is_dialog(&target(event)?) {
        dispatch(Event::BackdropClicked);
    }
    let (name, value) = action(&closest(event, "button")?, "data-action")?;
    dispatch(Event::Action(name, value.into()));
    Some(())
}

fn submit(event: &web_sys::Event) -> Option<()> {
    event.prevent_default();
    let form = target(event)?;
    let text = property(&form.query_selector(FIELDS).ok()??.into(), "value").as_string()?;
    dispatch(Event::Action(form.get_attribute("data-action")?, text.into()));
    Some(())
}

fn input(event: &web_sys::Event) -> Option<()> {
    let field: HtmlInputElement = closest(event, "input[data-action]")?.unchecked_into();
    let name = field.get_attribute("data-action")?;
    let Some(files) = field.files() else {
        dispatch(Event::Action(name, field.value().into()));
        return Some(());
    };
    // One byte too many is enough to show that a file is too large.
    let start = files.get(0)?.slice_with_i32_and_i32(0, LARGEST_FILE as i32 + 1).ok()?;
    when(&start.array_buffer(), move |buffer| {
        // Emptied, so that choosing the same file again is a change.
        field.set_value("");
        dispatch(Event::Action(name, Uint8Array::new(&buffer).to_vec()));
    });
    Some(())
}

/// The name and value of an element's action.
fn action(element: &Element, attribute: &str) -> Option<(String, String)> {
    let value = element.get_attribute("data-value").unwrap_or_default();
    Some((element.get_attribute(attribute)?, value))
}

fn target(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn closest(event: &web_sys::Event, selector: &str) -> Option<Element> {
    target(event)?.closest(selector).ok()?
}

/// A dialog's content fills it, so only its backdrop and its shield have the dialog itself as a target.
fn is_dialog(element: &Element) -> bool {
    element.tag_name() == "DIALOG"
}
