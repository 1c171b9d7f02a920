//! Where to put the keyboard's focus, named by what the element there does.

use crate::app::input::{Action, Written};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Focus(String);

impl Focus {
    pub fn control(action: &impl Action) -> Self {
        let found = Self::by("data-action", &action.write());
        Self(format!("dialog {found}, main {found}"))
    }

    /// The piece on the stage that this action selects.
    pub fn piece(action: &impl Action) -> Self {
        Self(Self::by("data-piece", &action.write()))
    }

    /// The same, but only if the focus is on some piece already.
    pub fn other_piece(action: &impl Action) -> Self {
        Self(format!("#stage:focus-within {}", Self::piece(action).0))
    }

    pub fn stage() -> Self {
        Self("#pieces".into())
    }

    pub fn into_selector(self) -> String {
        self.0
    }

    fn by(attribute: &str, Written { name, value }: &Written) -> String {
        let value =
            if value.is_empty() { String::new() } else { format!("[data-value={value:?}]") };
        format!("[{attribute}={name:?}]{value}")
    }
}
