//! The attributes that tie a control to its action.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::input::{Action, Written};
use crate::app::nav::{Nav, Panel, Route};
use crate::app::text::Text;

/// Unlike `disabled`, `aria-disabled` lets a button keep the focus when it runs out of uses.
#[derive(Clone, Debug, Template)]
#[template(path = "view/button.html")]
pub struct Button {
    action: Written,
    is_allowed: bool,
}

impl HtmlSafe for Button {}

#[derive(Template)]
#[template(path = "view/switch.html")]
pub struct Switch {
    pub button: Button,
    pub name: Text,
    pub is_on: bool,
}

impl HtmlSafe for Switch {}

/// Makes a screen's buttons, by the same rule that the shell applies to their presses and keys.
pub struct Buttons<'a, A>(Box<dyn Fn(&A) -> bool + 'a>);

impl<'a, A: Action> Buttons<'a, A> {
    pub fn new(allows: impl Fn(&A) -> bool + 'a) -> Self {
        Self(Box::new(allows))
    }

    pub fn of(&self, action: impl Into<A>) -> Button {
        let action = action.into();
        Button { action: action.write(), is_allowed: self.0(&action) }
    }
}

impl Nav {
    pub fn button(&self) -> Button {
        Button { action: self.write(), is_allowed: true }
    }
}

impl Panel {
    pub fn button(&self) -> Button {
        Nav::Open(self.clone()).button()
    }
}

impl Route {
    pub fn button(&self) -> Button {
        Nav::Go(self.clone()).button()
    }
}
