//! Whatever has buttons. `allows` is the one rule for whether an action may be taken: it greys the
//! button, and it stops the press and the key.

use super::commands::Commands;
use super::context::Context;
use crate::app::input::{Action, Shortcut, Written};
use crate::app::view::Buttons;

pub trait Actor {
    type Action: Action;

    fn allows(&self, _action: &Self::Action, _cx: &Context) -> bool {
        true
    }

    /// Only ever called for an action that is allowed.
    fn act(&mut self, action: Self::Action, cx: &Context, out: &mut Commands);

    /// For an action that no button sent.
    fn try_act(&mut self, action: Self::Action, cx: &Context, out: &mut Commands) {
        if self.allows(&action, cx) {
            self.act(action, cx, out);
        }
    }

    /// It is asked while the screen's own dialog is open too.
    fn shortcut(&self, _shortcut: Shortcut) -> Option<Self::Action> {
        None
    }

    fn buttons<'a>(&'a self, cx: &'a Context) -> Buttons<'a, Self::Action> {
        Buttons::new(|action| self.allows(action, cx))
    }
}

/// An actor as the shell holds it, without knowing its actions' type.
pub trait AnyActor {
    /// Whether an action is allowed, or `None` if it is not one of this actor's.
    fn permits(&self, name: &str, value: &[u8], cx: &Context) -> Option<bool>;

    /// Takes an action if it is allowed. `None` if it is not one of this actor's.
    fn perform(&mut self, name: &str, value: &[u8], cx: &Context) -> Option<Commands>;

    fn action_for(&self, shortcut: Shortcut) -> Option<Written>;
}

impl<T: Actor> AnyActor for T {
    fn permits(&self, name: &str, value: &[u8], cx: &Context) -> Option<bool> {
        Some(self.allows(&T::Action::read(name, value)?, cx))
    }

    fn perform(&mut self, name: &str, value: &[u8], cx: &Context) -> Option<Commands> {
        let (action, mut out) = (T::Action::read(name, value)?, Commands::default());
        self.try_act(action, cx, &mut out);
        Some(out)
    }

    fn action_for(&self, shortcut: Shortcut) -> Option<Written> {
        self.shortcut(shortcut).map(|action| action.write())
    }
}
