//! One objective in a mission's file.

use std::slice;

use serde::Deserialize;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::round::MAX_DEBRIEFING_CHARS;
use tallyho_sim::terms::MAX_LABEL_CHARS;

use super::words::{Line, Name, Text};

/// The keys of which an objective has exactly one.
pub(super) const AIM_KEYS: &str = "destroy, escort, defend, reach, fly_through, land, \
                                   survive_seconds, stay_unseen_below_m and decoy";

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ObjectiveSpec {
    pub name: Option<Name>,
    pub text: Text<MAX_LABEL_CHARS>,
    pub optional: bool,
    pub within_seconds: Option<f64>,
    pub reminder: Option<Line>,
    pub failure: Option<Text<MAX_DEBRIEFING_CHARS>>,

    destroy: Option<Vec<Name>>,
    escort: Option<Name>,
    defend: Option<Vec<Name>>,
    reach: Option<Name>,
    fly_through: Option<Name>,
    land: Option<Name>,
    survive_seconds: Option<f64>,
    stay_unseen_below_m: Option<f64>,
    decoy: Option<u32>,

    pub parts: Vec<Kind>,
    pub at_least: Option<usize>,
    pub for_seconds: Option<f64>,
    pub radius_m: Option<f64>,
}

/// What an objective asks for.
#[derive(Clone, Copy)]
pub(crate) enum Aim<'a> {
    Destroy(&'a [Name]),
    Escort(&'a Name),
    Defend(&'a [Name]),
    Reach(&'a Name),
    FlyThrough(&'a Name),
    Land(&'a Name),
    Survive { seconds: f64 },
    StayUnseen { below_m: f64 },
    Decoy { missiles: u32 },
}

impl ObjectiveSpec {
    /// A file that has been checked gives exactly one.
    pub(super) fn aims(&self) -> impl Iterator<Item = Aim<'_>> {
        let aims = [
            self.destroy.as_deref().map(Aim::Destroy),
            self.escort.as_ref().map(Aim::Escort),
            self.defend.as_deref().map(Aim::Defend),
            self.reach.as_ref().map(Aim::Reach),
            self.fly_through.as_ref().map(Aim::FlyThrough),
            self.land.as_ref().map(Aim::Land),
            self.survive_seconds.map(|seconds| Aim::Survive { seconds }),
            self.stay_unseen_below_m.map(|below_m| Aim::StayUnseen { below_m }),
            self.decoy.map(|missiles| Aim::Decoy { missiles }),
        ];
        aims.into_iter().flatten()
    }

    pub fn aim(&self) -> Aim<'_> {
        self.aims().next().expect("a checked objective has an aim")
    }

    pub fn is_named(&self, name: &Name) -> bool {
        self.name.as_ref() == Some(name)
    }

    /// It can only fail, and is done when the rest of its stage is.
    pub fn is_constraint(&self) -> bool {
        matches!(self.aim(), Aim::Defend(_) | Aim::StayUnseen { .. }) && self.for_seconds.is_none()
    }

    /// Its stage lasts until it is done.
    pub fn ends_stage(&self) -> bool {
        !self.optional && !self.is_constraint()
    }
}

impl<'a> Aim<'a> {
    /// Its key in the file.
    pub fn key(self) -> &'static str {
        match self {
            Aim::Destroy(_) => "destroy",
            Aim::Escort(_) => "escort",
            Aim::Defend(_) => "defend",
            Aim::Reach(_) => "reach",
            Aim::FlyThrough(_) => "fly_through",
            Aim::Land(_) => "land",
            Aim::Survive { .. } => "survive_seconds",
            Aim::StayUnseen { .. } => "stay_unseen_below_m",
            Aim::Decoy { .. } => "decoy",
        }
    }

    /// The groups or places that it is about.
    pub fn subjects(self) -> &'a [Name] {
        match self {
            Aim::Destroy(names) | Aim::Defend(names) => names,
            Aim::Escort(name) | Aim::Reach(name) | Aim::Land(name) => slice::from_ref(name),
            _ => &[],
        }
    }
}
