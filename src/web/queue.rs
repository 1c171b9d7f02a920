//! Moving the focus or closing a dialog fires events in mid-update. They wait here for their turn.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use gridlock::app::Code;
use gridlock::app::browser::Event;

/// Joins a part of the code to the app.
type Link = fn(&mut Code);

thread_local! {
    static QUEUE: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
    static LINKS: RefCell<Vec<Link>> = const { RefCell::new(Vec::new()) };
    /// Taken out while it is at work.
    static HANDLER: Cell<Option<fn(Event)>> = const { Cell::new(None) };
}

pub fn deliver_to(handler: fn(Event)) {
    HANDLER.set(Some(handler));
}

/// Whether what is happening now is the app's own doing.
pub fn is_at_work() -> bool {
    HANDLER.get().is_none()
}

/// The app takes it in with the next event.
pub fn link(link: Link) {
    LINKS.with_borrow_mut(|links| links.push(link));
}

pub fn take_links() -> Vec<Link> {
    LINKS.take()
}

pub fn dispatch(event: Event) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(event));
    if let Some(handler) = HANDLER.take() {
        while let Some(event) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
            handler(event);
        }
        deliver_to(handler);
    }
}
