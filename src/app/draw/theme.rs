//! The game's two looks.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Night,
    Day,
}

impl Theme {
    /// Its name in an address, the styles and the save.
    pub fn key(self) -> &'static str {
        match self {
            Self::Night => "night",
            Self::Day => "day",
        }
    }

    pub fn named(key: &str) -> Option<Self> {
        [Self::Night, Self::Day].into_iter().find(|theme| theme.key() == key)
    }
}
