//! The features of the land by which a mission names its places.

use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};
use tallyho_sim::choice::choose;
use tallyho_sim::ids::Team;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::terrain::places::REGION_M;
use tallyho_sim::world::LandmarkKind;

/// Peaks, valleys and open sea are looked for on a grid of this spacing, this many steps each way.
const STEP_M: f64 = 100.0;
const PEAK_STEPS: i32 = 12;
const SEA_STEPS: i32 = 40;
/// Open sea has no land within this distance.
const SEA_ROOM_M: f64 = 500.0;
/// Villages and landmarks are looked for this far, and then farther.
const SEARCH_RANGES_M: [f64; 3] = [REGION_M, 2.0 * REGION_M, 3.0 * REGION_M];

#[derive(Clone, Copy)]
pub(super) enum Feature {
    Centre,
    Airfield(Team),
    Peak,
    Valley,
    Sea,
    /// `None` for a village.
    Built(Option<LandmarkKind>),
}

/// Where a feature is on the map, and the middle of its largest opening if it has one.
pub(super) struct Found {
    pub at: DVec2,
    pub opening: Option<DVec3>,
}

impl Feature {
    pub fn named(name: &str) -> Result<Feature, String> {
        let plain = [
            ("centre", Feature::Centre),
            ("blue airfield", Feature::Airfield(Team::Blue)),
            ("orange airfield", Feature::Airfield(Team::Orange)),
            ("peak", Feature::Peak),
            ("valley", Feature::Valley),
            ("sea", Feature::Sea),
            ("village", Feature::Built(None)),
        ];
        let landmarks =
            LandmarkKind::ALL.iter().map(|&kind| (kind.name(), Feature::Built(Some(kind))));
        let all = Vec::from_iter(plain.into_iter().chain(landmarks));
        Ok(all[choose(&all, |feature| feature.0, name)?].1)
    }

    /// The one that is `nth` nearest to a place, counting from 1.
    pub fn find(self, from: DVec2, nth: usize, terrain: &Terrain) -> Option<Found> {
        let lower = |a: &DVec2, b: &DVec2| terrain.smooth_m(*a).total_cmp(&terrain.smooth_m(*b));
        let at = match self {
            Feature::Built(kind) => return nth_built(kind, from, nth, terrain),
            Feature::Centre => DVec2::ZERO,
            Feature::Airfield(team) => terrain.airfields()[team.index()].centre.xz(),
            Feature::Peak => grid(from, PEAK_STEPS).into_iter().max_by(lower)?,
            Feature::Valley => grid(from, PEAK_STEPS).into_iter().min_by(lower)?,
            Feature::Sea => {
                terrain.world().sea.as_ref()?;
                grid(from, SEA_STEPS).into_iter().find(|&at| is_open_sea(at, terrain))?
            }
        };
        Some(Found { at, opening: None })
    }
}

/// The points within this many steps of a place, nearest first.
fn grid(centre: DVec2, steps: i32) -> Vec<DVec2> {
    let square = (-steps..=steps).flat_map(|x| (-steps..=steps).map(move |y| IVec2::new(x, y)));
    let mut offsets =
        Vec::from_iter(square.filter(|offset| offset.length_squared() <= steps * steps));
    offsets.sort_by_key(|offset| offset.length_squared());
    offsets.into_iter().map(|offset| centre + offset.as_dvec2() * STEP_M).collect()
}

fn is_open_sea(at: DVec2, terrain: &Terrain) -> bool {
    let is_water = |point: DVec2| terrain.smooth_m(point) < 0.0;
    is_water(at) && grid(at, (SEA_ROOM_M / STEP_M) as i32).into_iter().all(is_water)
}

fn nth_built(
    kind: Option<LandmarkKind>,
    from: DVec2,
    nth: usize,
    terrain: &Terrain,
) -> Option<Found> {
    SEARCH_RANGES_M.into_iter().find_map(|range_m| {
        let mut found = Vec::new();
        for region in terrain.regions_near(from, range_m) {
            for place in region.places().iter().filter(|place| place.landmark == kind) {
                let gates = place.gates.iter();
                let widest = gates
                    .max_by(|a, b| a.half_size.min_element().total_cmp(&b.half_size.min_element()));
                found
                    .push(Found { at: place.centre.xz(), opening: widest.map(|gate| gate.centre) });
            }
        }
        found.retain(|one| one.at.distance(from) < range_m);
        found.sort_by(|a, b| a.at.distance(from).total_cmp(&b.at.distance(from)));
        found.into_iter().nth(nth - 1)
    })
}
