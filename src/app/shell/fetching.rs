//! Fetches the parts of the code, and whatever has failed to come.

use super::state::{Phase, Shell};
use crate::app::browser::Effect;
use crate::app::contract::Command;
use crate::app::jobs::{Asset, Part, Status};
use crate::app::screens::notices::WaitingPanel;

impl Shell {
    /// One at a time, so that a part that the player is waiting for has the line to itself. The
    /// offline copy comes last, and finds them in the browser's cache.
    pub fn fetch_next_part(&mut self) {
        let assets = &self.services.assets;
        if self.phase != Phase::Running || !assets.with_status(Status::OnItsWay).is_empty() {
            return;
        }
        let mut parts = Part::ALL.into_iter().map(Asset::Part);
        if let Some(part) = parts.find(|&part| assets.status(part) == Status::NotAskedFor) {
            self.obey(Command::Fetch(part));
        } else if self.updates.take_check() {
            self.effects.push(Effect::CheckForUpdate);
        }
    }

    /// Gives the command again when the part has come, unless the player has closed the dialog.
    pub fn wait_for(&mut self, part: Part, command: Command) {
        self.obey(Command::Fetch(Asset::Part(part)));
        self.show(Box::new(WaitingPanel::new(part, command)));
    }

    pub fn fetch_again(&mut self) {
        for asset in self.services.assets.with_status(Status::Failed) {
            self.obey(Command::Fetch(asset));
        }
    }

    /// A reload is also the only way to a file that the host has replaced with a newer build's.
    pub fn reload_if_outdated(&mut self) {
        if self.updates.is_ready() && !self.services.store.has_unsaved() {
            self.effects.push(Effect::Reload);
        }
    }
}
