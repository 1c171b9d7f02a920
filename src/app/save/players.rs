//! The people who play on this device. Each has keys of their own in storage.

use std::fmt;

use super::document::{Document, Lines};
use crate::app::draw::look::PAINTS;
use crate::app::input::Argument;
use crate::app::text::{Text, msg};
use crate::core::challenge::tidy_name;

const HERE: &str = "here";
const REMOVED: &str = "removed";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerId(u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// It may be empty.
    pub name: String,
    /// The colour of their car, as an index into `PAINTS`.
    pub paint: usize,
    /// Their progress is kept, so that this can be undone.
    pub is_removed: bool,
}

/// Someone who plays alone is not listed until they give a name.
#[derive(Default)]
pub struct Players(Vec<Player>);

impl PlayerId {
    /// Whatever was saved before there were players is theirs.
    pub const FIRST: Self = Self(1);

    pub(super) fn key(self, name: &str) -> String {
        format!("gridlock.player.{self}.{name}")
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Argument for PlayerId {
    fn read(value: &[u8]) -> Option<Self> {
        u32::read(value).map(Self)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Player {
    pub(super) const FIRST: Self =
        Self { id: PlayerId::FIRST, name: String::new(), paint: 0, is_removed: false };

    /// Their name, or else their number.
    pub fn title(&self) -> Text {
        if self.name.is_empty() {
            msg::PlayerNumber { number: self.id.0 }.into()
        } else {
            Text::verbatim(&self.name)
        }
    }
}

impl Players {
    /// The most that are present, and also the most that are kept after their removal.
    pub const MOST: usize = 8;

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.0.iter().find(|player| player.id == id)
    }

    /// There is always at least one.
    pub fn present(&self) -> Vec<Player> {
        let present: Vec<_> = self.0.iter().filter(|it| !it.is_removed).cloned().collect();
        if present.is_empty() { vec![Player::FIRST] } else { present }
    }

    pub fn removed(&self) -> Vec<Player> {
        self.0.iter().filter(|it| it.is_removed).cloned().collect()
    }

    /// Whether there is no other player, present or removed.
    pub fn is_one_alone(&self) -> bool {
        self.0.len() <= 1
    }

    pub fn has_room(&self) -> bool {
        self.present().len() < Self::MOST
    }

    /// Whether anyone else's car has this paint.
    pub fn is_taken(&self, paint: usize, id: PlayerId) -> bool {
        self.present().iter().any(|it| it.paint == paint && it.id != id)
    }

    pub fn free_paint(&self, id: PlayerId) -> usize {
        (0..PAINTS.len()).find(|&paint| !self.is_taken(paint, id)).unwrap_or(0)
    }

    /// One who has yet to be added.
    pub fn newcomer(&self) -> Player {
        let id = PlayerId(self.0.iter().map(|it| it.id.0).max().unwrap_or(1).saturating_add(1));
        Player { id, paint: self.free_paint(id), ..Player::FIRST }
    }

    /// Adds or changes a player. Gives another whose progress is no longer to be kept, if any.
    pub(super) fn put(&mut self, player: Player) -> Option<PlayerId> {
        if self.0.is_empty() {
            self.0.push(Player::FIRST);
        }
        // The removed go to the end, so that the first of them is the one removed longest ago.
        self.0.retain(|it| it.id != player.id || !player.is_removed);
        self.insert(player);
        let oldest = self.0.iter().position(|it| it.is_removed)?;
        (self.removed().len() > Self::MOST).then(|| self.0.remove(oldest).id)
    }

    fn insert(&mut self, player: Player) {
        match self.0.iter_mut().find(|it| it.id == player.id) {
            Some(known) => *known = player,
            None => self.0.push(player),
        }
    }
}

impl Document for Players {
    const IS_A_SET: bool = true;

    fn read_line(&mut self, line: &str) -> Option<()> {
        let mut words = line.splitn(4, ' ');
        let (id, paint, state) = (words.next()?.parse().ok()?, words.next()?, words.next()?);
        self.insert(Player {
            id: PlayerId(id),
            name: tidy_name(words.next().unwrap_or_default()),
            paint: PAINTS.iter().position(|(name, _)| *name == paint)?,
            is_removed: [HERE, REMOVED].contains(&state).then_some(state == REMOVED)?,
        });
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        for Player { id, name, paint, is_removed } in &self.0 {
            let state = if *is_removed { REMOVED } else { HERE };
            lines.add(format_args!("{id} {} {state} {name}", PAINTS[*paint].0));
        }
    }
}
