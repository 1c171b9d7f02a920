//! Pointers, keys, buttons, forms and pastes, as events.

use std::cell::Cell;

use gridlock::app::event::{Event, KeyPress, LARGEST_FILE, Phase, Pointer};
use gridlock::app::geometry::Point;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlInputElement, KeyboardEvent, PointerEvent};

use super::js::{document, element, on, property, when};
use super::runtime::{self, dispatch};

const FIELDS: &str = "input, textarea";

thread_local! {
    /// A drag that only ends on the backdrop, as in selecting text, must not close a dialog.
    static PRESSED_BACKDROP: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() {
    listen_to_stage();
    let document = document();
    for name in ["pointerup", "touchend", "mousedown", "keydown"] {
        on(&document, name, |_: &web_sys::Event| runtime::user_acted());
    }
    on(&document, "keydown", key);
    on(&document, "click", |event| _ = click(event));
    on(&document, "submit", |event| _ = submit(event));
    on(&document, "input", |event| _ = input(event));
    on(&document, "pointerdown", |event| PRESSED_BACKDROP.set(is_on_backdrop(event)));
    for name in ["cancel", "close"] {
        on(&document, name, |event: &web_sys::Event| {
            // `close` comes late, perhaps after the dialog has opened again.
            let is_closing =
                |dialog: &Element| event.type_() == "cancel" || !dialog.has_attribute("open");
            if let Some(dialog) =
                target(event).filter(|t| t.tag_name() == "DIALOG").filter(is_closing)
            {
                dispatch(Event::Closed(dialog.id()));
            }
        });
    }
    on(&document, "paste", |event: &ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text").ok());
        if let Some(text) = text.filter(|_| closest(event, FIELDS).is_none()) {
            act("paste", text);
        }
    });
}

fn listen_to_stage() {
    let stage: Element = element("#stage");
    on(&stage, "pointerdown", |event| pointer(event, Phase::Down));
    // On the document, so that a release anywhere counts even where capture fails.
    on(&document(), "pointermove", |event| pointer(event, Phase::Move));
    on(&document(), "pointerup", |event| pointer(event, Phase::Up));
    on(&document(), "pointercancel", |event| pointer(event, Phase::Cancel));
    // These stop the long-press menu, the magnifier, and the mouse moving the focus off a vehicle.
    for name in ["touchstart", "mousedown", "dragstart"] {
        on(&stage, name, |event: &web_sys::Event| {
            if event.cancelable() {
                event.prevent_default();
            }
        });
    }
    on(&element::<Element>("main"), "contextmenu", web_sys::Event::prevent_default);
    for name in ["focusin", "click"] {
        on(&stage, name, |event: &web_sys::Event| {
            if let Some(piece) =
                closest(event, ".target").and_then(|t| t.get_attribute("data-value"))
            {
                dispatch(Event::Focused(piece));
            }
        });
    }
}

fn pointer(event: &PointerEvent, phase: Phase) {
    let is_mouse = event.pointer_type() == "mouse";
    let phase = match phase {
        Phase::Down if event.button() != 0 => return,
        // While another button is held, the main one's release comes as a move.
        Phase::Move if is_mouse && event.buttons() & 1 == 0 => Phase::Up,
        phase => phase,
    };
    let (id, stage) = (event.pointer_id(), element::<Element>("#stage"));
    if phase == Phase::Down {
        stage.set_pointer_capture(id).ok();
    } else if !runtime::is_dragging() {
        return;
    }
    let at = |name| property(event, name).as_f64().unwrap_or(0.0) as f32;
    dispatch(Event::Pointer(Pointer {
        phase,
        id,
        at: Point::new(at("clientX"), at("clientY")),
        is_touch: !is_mouse,
    }));
}

fn key(event: &KeyboardEvent) {
    let press = KeyPress {
        // Autofill sends key events that have no key.
        key: property(event, "key").as_string().unwrap_or_default(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        in_field: closest(event, FIELDS).is_some(),
        on_control: closest(event, "button, a, summary").is_some(),
    };
    if runtime::wants(&press) {
        event.prevent_default();
        dispatch(Event::Key(press));
    }
}

fn click(event: &web_sys::Event) -> Option<()> {
    if is_on_backdrop(event) && PRESSED_BACKDROP.get() {
        dispatch(Event::Closed(target(event)?.id()));
    }
    let button = closest(event, "button[data-action]:not([aria-disabled])")?;
    act(
        &button.get_attribute("data-action")?,
        button.get_attribute("data-value").unwrap_or_default(),
    );
    Some(())
}

fn submit(event: &web_sys::Event) -> Option<()> {
    event.prevent_default();
    let form = target(event)?;
    let field = form.query_selector(FIELDS).ok()??;
    act(&form.get_attribute("data-action")?, property(&field, "value").as_string()?);
    Some(())
}

fn input(event: &web_sys::Event) -> Option<()> {
    let field: HtmlInputElement = closest(event, "input[data-action]")?.unchecked_into();
    let action = field.get_attribute("data-action")?;
    let Some(files) = field.files() else {
        act(&action, field.value());
        return Some(());
    };
    // One byte too many is enough to show that a file is too large.
    let start = files.get(0)?.slice_with_i32_and_i32(0, LARGEST_FILE as i32 + 1).ok()?;
    when(&start.array_buffer(), move |buffer| {
        // Emptied, so that choosing the same file again is a change.
        field.set_value("");
        dispatch(Event::File(action, Uint8Array::new(&buffer).to_vec()));
    });
    Some(())
}

fn act(action: &str, value: String) {
    dispatch(Event::Action(action.to_owned(), value));
}

fn target(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn closest(event: &web_sys::Event, selector: &str) -> Option<Element> {
    target(event)?.closest(selector).ok()?
}

/// A dialog's content fills it, so only its backdrop has the dialog itself as a target.
fn is_on_backdrop(event: &web_sys::Event) -> bool {
    target(event).is_some_and(|target| target.tag_name() == "DIALOG")
}
