//! The paint and the emblem that a pilot has earned. Everyone sees them, and they change nothing else.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insignia {
    /// `None` is one of the aircraft's own liveries.
    pub livery: Option<Paint>,
    pub emblem: Option<Emblem>,
}

crate::named_enum! {
    /// Replays and settings store the names, so they are final.
    Paint {
        Trainer = "trainer",
        Racer = "racer",
        Desert = "desert",
        Glacier = "glacier",
        Midnight = "midnight",
        Heron = "heron",
        Gold = "gold",
    }
}

crate::named_enum! {
    /// Replays and settings store the names, so they are final.
    Emblem {
        Chevron = "chevron",
        Roundel = "roundel",
        Diamond = "diamond",
        Bolt = "bolt",
        Star = "star",
        Crown = "crown",
    }
}
