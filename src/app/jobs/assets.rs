//! What is fetched once the game is running, so that the first puzzle does not wait for it.

use crate::app::text::{Catalogue, Language};
use crate::core::levels::bank::Bank;

/// A share of the game's code that is downloaded by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// What the workers run: the coach and the generators. Also every mode but the series.
    Jobs,
    Panels,
    Streets,
    BusJam,
    /// The editor, My puzzles, the reader and printing.
    Workshop,
    Lab,
}

impl Part {
    /// In the order in which a player is likely to want them.
    pub const ALL: [Self; 6] =
        [Self::Jobs, Self::Panels, Self::Streets, Self::BusJam, Self::Workshop, Self::Lab];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    Bank,
    Catalogue(Language),
    Part(Part),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    NotAskedFor,
    OnItsWay,
    Failed,
    Ready,
}

#[derive(Default)]
pub struct Assets {
    statuses: Vec<(Asset, Status)>,
    bank: Option<Bank>,
    catalogues: Vec<(Language, Catalogue)>,
}

impl Assets {
    pub fn status(&self, asset: Asset) -> Status {
        self.statuses.iter().find(|it| it.0 == asset).map_or(Status::NotAskedFor, |it| it.1)
    }

    pub fn has_failed(&self, asset: Asset) -> bool {
        self.status(asset) == Status::Failed
    }

    pub fn with_status(&self, status: Status) -> Vec<Asset> {
        self.statuses.iter().filter(|it| it.1 == status).map(|it| it.0).collect()
    }

    /// Tells whether it has to be fetched, in which case it counts as on its way.
    pub fn want(&mut self, asset: Asset) -> bool {
        let is_lacking = matches!(self.status(asset), Status::NotAskedFor | Status::Failed);
        if is_lacking {
            self.set(asset, Status::OnItsWay);
        }
        is_lacking
    }

    /// A host may answer with any page at all, so what cannot be read has failed too.
    pub fn receive(&mut self, asset: Asset, bytes: Option<&[u8]>) {
        let is_sound = match asset {
            Asset::Bank => {
                self.bank = bytes.and_then(|it| Bank::read(str::from_utf8(it).ok()?));
                self.bank.is_some()
            }
            Asset::Catalogue(language) => {
                self.catalogues.extend(bytes.and_then(Catalogue::read).map(|it| (language, it)));
                self.catalogue(language).is_some()
            }
            Asset::Part(_) => bytes.is_some(),
        };
        self.set(asset, if is_sound { Status::Ready } else { Status::Failed });
    }

    pub fn bank(&self) -> Option<&Bank> {
        self.bank.as_ref()
    }

    pub fn catalogue(&self, language: Language) -> Option<Catalogue> {
        if language == Language::english() {
            return Some(Catalogue::english());
        }
        self.catalogues.iter().find(|it| it.0 == language).map(|it| it.1.clone())
    }

    fn set(&mut self, asset: Asset, status: Status) {
        self.statuses.retain(|it| it.0 != asset);
        self.statuses.push((asset, status));
    }
}
