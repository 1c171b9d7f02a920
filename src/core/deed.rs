//! What a move does, in the terms of a rule of Side streets.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Deed {
    AmbulanceLeaves,
    CrossesIce,
    BoardsTurntable,
    ClearsTurntable,
    IsTurned,
    HoldsPlate,
    PassesBarrier,
    EntersTunnel,
    PushesBale,
}

impl Deed {
    /// The one that it is only a means to.
    pub fn prepares(self) -> Option<Self> {
        match self {
            Self::BoardsTurntable | Self::ClearsTurntable => Some(Self::IsTurned),
            Self::HoldsPlate => Some(Self::PassesBarrier),
            _ => None,
        }
    }
}
