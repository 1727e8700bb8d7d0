//! The landmarks, one module each. A module looks for a site in the region, and builds there if it
//! finds one. Its bare numbers are the sizes of its parts, in metres.

mod arch;
mod bridge;
mod cable_car;
mod dam;
mod harbour;
mod hull;
mod lighthouse;
mod mast;
mod sea_stacks;
mod trestle;
mod wind_farm;

use super::survey::Survey;
use crate::world::LandmarkKind;

/// A site can turn out to be unfit only once the landmark is laid out on it.
const ATTEMPTS: usize = 3;

pub(super) fn build(kind: LandmarkKind, survey: &mut Survey) {
    let design = match kind {
        LandmarkKind::Bridge => bridge::design,
        LandmarkKind::Trestle => trestle::design,
        LandmarkKind::Dam => dam::design,
        LandmarkKind::Harbour => harbour::design,
        LandmarkKind::Lighthouse => lighthouse::design,
        LandmarkKind::Arch => arch::design,
        LandmarkKind::SeaStacks => sea_stacks::design,
        LandmarkKind::Mast => mast::design,
        LandmarkKind::WindFarm => wind_farm::design,
        LandmarkKind::CableCar => cable_car::design,
        LandmarkKind::Hull => hull::design,
    };
    // A harbour adjoins its village.
    let may_stand =
        if kind == LandmarkKind::Harbour { Survey::is_allowed } else { Survey::is_free };
    for _ in 0..ATTEMPTS {
        if design(survey).is_some_and(|place| survey.build(place, may_stand)) {
            return;
        }
    }
}

/// Such landmarks choose their sites before the villages do.
pub(super) fn has_few_sites(kind: LandmarkKind) -> bool {
    matches!(kind, LandmarkKind::Bridge | LandmarkKind::Trestle | LandmarkKind::Dam)
}
