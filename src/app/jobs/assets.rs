//! Files that are fetched when they are first needed, so that the first puzzle does not wait for them.

use std::collections::BTreeMap;

use crate::app::text::{Catalogue, Language};
use crate::core::levels::bank::Bank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    Bank,
    Catalogue(Language),
}

impl Asset {
    /// Relative to the page.
    pub fn path(self) -> String {
        match self {
            Self::Bank => "bank.txt".into(),
            Self::Catalogue(language) => language.path.into(),
        }
    }
}

#[derive(Default)]
pub enum Fetched<T> {
    #[default]
    NotYet,
    OnItsWay,
    Failed,
    Ready(T),
}

impl<T> Fetched<T> {
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(content) = self { Some(content) } else { None }
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Self::Failed)
    }

    fn end(&mut self, content: Option<T>) {
        if self.ready().is_none() {
            *self = content.map_or(Self::Failed, Self::Ready);
        }
    }

    fn begin(&mut self) -> bool {
        let is_lacking = matches!(self, Self::NotYet | Self::Failed);
        if is_lacking {
            *self = Self::OnItsWay;
        }
        is_lacking
    }
}

#[derive(Default)]
pub struct Assets {
    pub bank: Fetched<Bank>,
    catalogues: BTreeMap<&'static str, Fetched<Catalogue>>,
}

impl Assets {
    /// Tells whether it has to be fetched, in which case it counts as on its way.
    pub fn want(&mut self, asset: Asset) -> bool {
        match asset {
            Asset::Bank => self.bank.begin(),
            Asset::Catalogue(language) => self.catalogues.entry(language.tag).or_default().begin(),
        }
    }

    /// A host may answer with any page at all, so what cannot be read has failed too.
    pub fn receive(&mut self, asset: Asset, text: Option<&str>) {
        match asset {
            Asset::Bank => self.bank.end(text.and_then(Bank::read)),
            Asset::Catalogue(language) => {
                self.catalogues.entry(language.tag).or_default().end(text.and_then(Catalogue::read))
            }
        }
    }

    pub fn catalogue(&self, language: Language) -> &Fetched<Catalogue> {
        self.catalogues.get(language.tag).unwrap_or(&Fetched::NotYet)
    }
}
