//! The shapes and lights that ships share.

use glam::Vec3;

use super::looks::Lamp;
use super::model_parts::{BLACK, TEAM_PAINT, add_face_away_from, add_house};
use crate::scene::model::{Model, Paint};

const ANTI_FOULING: Paint = Paint::new(Vec3::new(0.3, 0.045, 0.03), 0.1);
/// The hull is red up to this height, and goes down to this one. A sinking ship shows all of it.
const BOOT_TOP_M: f32 = 1.1;
const KEEL_M: f32 = -4.0;

pub const WHITE_LIGHT: Vec3 = Vec3::new(1.3, 1.1, 0.75);
pub const RED_LIGHT: Vec3 = Vec3::new(1.6, 0.12, 0.08);
pub const GREEN_LIGHT: Vec3 = Vec3::new(0.15, 1.4, 0.4);

/// One cross-section of a hull. Each pair is a distance aft and half of the width.
pub struct Station {
    pub waterline: [f32; 2],
    pub deck: [f32; 2],
    pub deck_height_m: f32,
}

pub const fn station(waterline: [f32; 2], deck: [f32; 2], deck_height_m: f32) -> Station {
    Station { waterline, deck, deck_height_m }
}

impl Station {
    /// From the keel up to the edge of the deck, on the side whose sign is given.
    fn outline(&self, side: f32) -> [Vec3; 4] {
        let [aft_m, half_m] = self.waterline;
        [
            Vec3::new(0.0, KEEL_M, aft_m),
            Vec3::new(side * 0.8 * half_m, KEEL_M, aft_m),
            Vec3::new(side * half_m, BOOT_TOP_M, aft_m),
            Vec3::new(side * self.deck[1], self.deck_height_m, self.deck[0]),
        ]
    }
}

/// A hull with flat plates between its stations, which run from the bow to a square stern.
pub fn add_hull(model: &mut Model, stations: &[Station], sides: Paint, deck: Paint) {
    let paints = [ANTI_FOULING, ANTI_FOULING, sides];
    for pair in stations.windows(2) {
        let inside = Vec3::new(0.0, 0.0, pair[0].waterline[0].midpoint(pair[1].waterline[0]));
        for side in [-1.0, 1.0] {
            let [fore, aft] = [0, 1].map(|index| pair[index].outline(side));
            for (strake, paint) in paints.into_iter().enumerate() {
                let plate = [fore[strake], aft[strake], aft[strake + 1], fore[strake + 1]];
                add_face_away_from(model, &plate, inside, paint);
            }
        }
        let edge = |index: usize, side: f32| pair[index].outline(side)[3];
        let planking = [edge(0, -1.0), edge(1, -1.0), edge(1, 1.0), edge(0, 1.0)];
        add_face_away_from(model, &planking, inside, deck);
    }
    let Some(stern) = stations.last() else { return };
    let [port, starboard] = [-1.0, 1.0].map(|side| stern.outline(side));
    for strake in [1, 2] {
        let plate = [port[strake], starboard[strake], starboard[strake + 1], port[strake + 1]];
        add_face_away_from(model, &plate, Vec3::ZERO, paints[strake]);
    }
}

/// A funnel with a band in the team's colour, and a black cap.
pub fn add_funnel(
    model: &mut Model,
    centre: [f32; 2],
    [base_m, top_m]: [f32; 2],
    half_size: [f32; 2],
    paint: Paint,
) {
    add_house(model, centre, [base_m, top_m - 2.6], half_size, 0.0, paint);
    add_house(model, centre, [top_m - 2.6, top_m - 0.8], half_size, 0.0, TEAM_PAINT);
    add_house(model, centre, [top_m - 0.8, top_m], half_size, 0.3, BLACK);
}

/// Red to port and green to starboard of `middle`, and white at the masthead and the stern.
pub fn navigation_lights(
    middle: Vec3,
    half_width_m: f32,
    masthead: Vec3,
    stern: Vec3,
) -> Vec<Lamp> {
    vec![
        Lamp { at: middle - Vec3::X * half_width_m, light: RED_LIGHT },
        Lamp { at: middle + Vec3::X * half_width_m, light: GREEN_LIGHT },
        Lamp { at: masthead, light: WHITE_LIGHT },
        Lamp { at: stern, light: WHITE_LIGHT },
    ]
}
