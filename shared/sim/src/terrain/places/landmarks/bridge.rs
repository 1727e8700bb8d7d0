//! A suspension bridge for a road, over a strait or a gorge, with room to fly under its main span.

use glam::{DVec2, DVec3};

use crate::terrain::places::gaps::Gap;
use crate::terrain::places::survey::Survey;
use crate::terrain::places::{Lamp, Material, Place, Way, WayKind};
use crate::world::LandmarkKind;

/// The deck is humped until its middle is this far above what it crosses.
const HEADROOM_M: f64 = 46.0;
/// Over a strait, the deck reaches inland until it is this long, which keeps its slope gentle.
const MIN_LENGTH_M: f64 = 520.0;
const HALF_WIDTH_M: f64 = 8.0;
/// The deck is made of this many slabs, and the towers stand at these joints.
const SLABS: usize = 20;
const TOWER_JOINTS: [usize; 2] = [5, 15];
/// The land must be low at these distances to each side, for a run under the bridge.
const RUN_IN_M: [f64; 6] = [-180.0, -120.0, -60.0, 60.0, 120.0, 180.0];
const TOWER_M: f64 = 52.0;

pub(super) fn design(survey: &mut Survey) -> Option<Place> {
    let gap = match Gap::find_strait(survey, 9, 420.0) {
        Some(strait) => lengthened(strait, survey),
        None => Gap::find_gorge(survey, 5, HEADROOM_M, 400.0)?,
    };
    let floor = survey.ground(gap.at(0.5));
    let hump_m = (floor.y + HEADROOM_M - gap.at(0.5).y).max(4.0);
    let joints: [DVec3; SLABS + 1] = std::array::from_fn(|joint| {
        let share = joint as f64 / SLABS as f64;
        gap.at(share) + DVec3::Y * hump_m * 4.0 * share * (1.0 - share)
    });
    let across = gap.along().cross(DVec3::Y);
    let is_buried = joints[2..SLABS - 1].iter().any(|&joint| survey.land(joint).y > joint.y);
    let is_in_the_way = |metres: &f64| survey.land(floor + across * *metres).y > floor.y + 12.0;
    if is_buried || RUN_IN_M.iter().any(is_in_the_way) {
        return None;
    }

    let mut bridge = Place::new(Some(LandmarkKind::Bridge), floor);
    for pair in joints.windows(2) {
        let below = |depth_m: f64| [pair[0], pair[1]].map(|joint| joint - DVec3::Y * depth_m);
        bridge.slab(below(0.3), DVec2::new(HALF_WIDTH_M - 1.5, 0.3), Material::Road);
        bridge.slab(below(2.0), DVec2::new(HALF_WIDTH_M, 1.5), Material::RedPaint);
        bridge.lamp(Lamp::Street, pair[1] + DVec3::Y * 5.0);
    }
    for joint in TOWER_JOINTS {
        tower(joints[joint], across, survey, &mut bridge);
    }
    for side in [-1.0, 1.0] {
        cable(&joints.map(|joint| joint + across * side * HALF_WIDTH_M), &mut bridge);
    }
    bridge.gate(
        TOWER_JOINTS.map(|joint| joints[joint]),
        floor.y,
        joints[TOWER_JOINTS[0] + 2].y - 4.0,
    );
    bridge.ways.push(Way::on_deck(WayKind::Road, joints.to_vec()));
    Some(bridge)
}

/// Moves each bank inland for as long as the land there stays dry and low.
fn lengthened(strait: Gap, survey: &Survey) -> Gap {
    let extra_m = (MIN_LENGTH_M - strait.length_m()).max(0.0) / 2.0;
    let inland = |bank: DVec3, heading: DVec3| {
        let steps =
            (1..=4).map(|step| survey.land(bank + heading * extra_m * f64::from(step) / 4.0));
        let suits = |land: &DVec3| survey.depth_m(*land) < -2.0 && land.y < bank.y + 25.0;
        steps.take_while(suits).last().unwrap_or(bank)
    };
    Gap {
        banks: [inland(strait.banks[0], -strait.along()), inland(strait.banks[1], strait.along())],
    }
}

/// Two legs on a pier, with beams between them.
fn tower(deck: DVec3, across: DVec3, survey: &Survey, bridge: &mut Place) {
    let foot = survey.ground(deck) - DVec3::Y * 12.0;
    let pier = [DVec2::new(16.0, 7.5), DVec2::new(13.0, 5.0)];
    bridge.taper(foot, across, pier, 20.0, Material::Concrete);
    let sides = [-1.0, 1.0].map(|side| across * side * (HALF_WIDTH_M + 1.0));
    for side in sides {
        let leg = [DVec2::new(2.4, 3.2), DVec2::new(1.5, 2.0)];
        bridge.taper(foot + side, across, leg, deck.y + TOWER_M - foot.y, Material::RedPaint);
        bridge.lamp(Lamp::Warning, deck + side + DVec3::Y * (TOWER_M + 1.5));
    }
    for height_m in [-7.0, 0.5 * TOWER_M, 0.92 * TOWER_M] {
        let ends = sides.map(|side| deck + side + DVec3::Y * height_m);
        bridge.slab(ends, DVec2::new(1.4, 2.2), Material::RedPaint);
    }
}

/// The cable over one edge of the deck, and the hangers from it.
fn cable(edge: &[DVec3; SLABS + 1], bridge: &mut Place) {
    let [first_tower, _] = TOWER_JOINTS;
    let points: [DVec3; SLABS + 1] = std::array::from_fn(|joint| {
        // From 0 at the ends and in the middle, to 1 at the towers.
        let rise =
            1.0 - (joint % (2 * first_tower)).abs_diff(first_tower) as f64 / first_tower as f64;
        edge[joint] + DVec3::Y * (2.0 + (TOWER_M - 2.0) * rise * rise)
    });
    for joint in 0..SLABS {
        bridge.beam([points[joint], points[joint + 1]], 1.3, Material::RedPaint);
        if !joint.is_multiple_of(first_tower) {
            bridge.beam([edge[joint], points[joint]], 0.6, Material::WhitePaint);
        }
    }
}
