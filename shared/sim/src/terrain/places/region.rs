//! One square of the map, and the order in which its places are built.

use std::sync::OnceLock;

use glam::{DVec2, I64Vec2};

use super::survey::{Survey, block_index};
use super::{Place, Way, landmarks, village, ways};
use crate::maths::{lerp, smoothstep};
use crate::terrain::HeightField;
use crate::terrain::noise::lattice;
use crate::world::LandmarkKind;

/// The side of a region. The four that meet at the origin cover most of the usual arena.
pub const REGION_M: f64 = 2048.0;
/// Between these distances from the origin, places thin out to this share.
const THINNING_M: [f64; 2] = [1500.0, 7000.0];
const SPARSEST: f64 = 0.3;
const MOST_VILLAGES: usize = 3;

pub struct Region {
    /// How many regions east and south of the origin it is.
    pub cell: I64Vec2,
    places: Vec<Place>,
    tops_m: Vec<f32>,
    /// Found on demand. That is slow, and most regions are only ever collided with.
    ways: OnceLock<Vec<Way>>,
}

impl Region {
    pub(super) fn generate(field: &HeightField, cell: I64Vec2) -> Region {
        let corner = cell.as_dvec2() * REGION_M;
        let mut survey = Survey::new(field, corner, lattice(field.key() ^ 0x91AC, cell.x, cell.y));
        if field.landscape().has_places() {
            build_places(&mut survey);
        }
        Region { cell, places: survey.places, tops_m: survey.tops_m, ways: OnceLock::new() }
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The north-west corner.
    pub fn corner(&self) -> DVec2 {
        self.cell.as_dvec2() * REGION_M
    }

    pub(in crate::terrain) fn ways(&self, field: &HeightField) -> &[Way] {
        self.ways.get_or_init(|| {
            if field.landscape().has_places() { ways::lay_out(field, self) } else { Vec::new() }
        })
    }

    pub(super) fn top_m(&self, at: DVec2) -> f32 {
        self.tops_m[block_index(at - self.corner())]
    }
}

fn build_places(survey: &mut Survey) {
    let tuning = survey.field.landscape().world.places();
    let from_origin_m = (survey.corner + REGION_M / 2.0).length();
    let plenty = lerp(1.0, SPARSEST, smoothstep(THINNING_M[0], THINNING_M[1], from_origin_m));
    let build_landmarks = |survey: &mut Survey, is_due: fn(LandmarkKind) -> bool| {
        for (&kind, &share) in tuning.landmarks.iter().filter(|&(&kind, _)| is_due(kind)) {
            if survey.random.chance(share * plenty) {
                landmarks::build(kind, survey);
            }
        }
    };
    build_landmarks(survey, landmarks::has_few_sites);
    for _ in 0..MOST_VILLAGES {
        if survey.random.chance(tuning.villages * plenty) {
            village::build(survey, plenty);
        }
    }
    build_landmarks(survey, |kind| !landmarks::has_few_sites(kind));
}
