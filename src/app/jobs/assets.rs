//! Files that are fetched when they are first needed, so that the first puzzle does not wait for them.

use crate::core::levels::bank::Bank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    Bank,
}

impl Asset {
    /// Relative to the page.
    pub fn path(self) -> String {
        match self {
            Self::Bank => "bank.txt".into(),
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
}

impl Assets {
    /// Tells whether it has to be fetched, in which case it counts as on its way.
    pub fn want(&mut self, asset: Asset) -> bool {
        match asset {
            Asset::Bank => self.bank.begin(),
        }
    }

    /// A host may answer with any page at all, so what cannot be read has failed too.
    pub fn receive(&mut self, asset: Asset, text: Option<&str>) {
        match asset {
            Asset::Bank => {
                self.bank = text.and_then(Bank::read).map_or(Fetched::Failed, Fetched::Ready)
            }
        }
    }
}
