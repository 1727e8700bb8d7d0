//! The carrier: a broad flight deck with its markings and lights, and an island to starboard.

use glam::Vec3;

use super::{Lamp, Look};
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{
    BLACK, DARK, TEAM_PAINT, WARSHIP_GREY, WHITE, WINDOWS, add_face_away_from, add_house,
    add_marking,
};
use crate::scene::objects::ship_parts::{
    GREEN_LIGHT, RED_LIGHT, WHITE_LIGHT, add_funnel, add_hull, station,
};

/// These three are as in `assets/units/carrier.toml`.
const DECK_M: f32 = 16.0;
const HALF_WIDTH_M: f32 = 27.0;
const HALF_LENGTH_M: f32 = 130.0;
/// The landing strip lies above the deck, and the markings above the strip, to avoid z-fighting.
const STRIP_M: f32 = DECK_M + 0.06;
const MARKING_M: f32 = DECK_M + 0.12;
const STRIP_HALF_WIDTH_M: f32 = 14.0;

const DECK: Paint = Paint::new(Vec3::new(0.15, 0.16, 0.175), 0.05);
const STRIP: Paint = Paint::new(Vec3::new(0.06, 0.065, 0.075), 0.05);
/// Markings glow a little, so that they can be read at night.
const LINE: Paint = Paint { emission: 0.12, ..Paint::new(Vec3::splat(0.75), 0.0) };
const YELLOW: Paint = Paint { emission: 0.12, ..Paint::new(Vec3::new(0.85, 0.58, 0.05), 0.0) };

pub const LOOK: Look = Look {
    model: Some(model),
    far_model: Some(far_model),
    funnels: &[(Vec3::new(28.0, 34.5, 7.5), 2.2)],
    lamps: Some(lamps),
    ..Look::SHIP
};

fn far_model() -> Model {
    let stations = [
        station([-112.0, 0.2], [-127.0, 9.0], 14.0),
        station([-92.0, 8.0], [-100.0, 17.0], 14.0),
        station([-55.0, 16.0], [-58.0, 22.0], 14.0),
        station([85.0, 17.0], [88.0, 22.0], 14.0),
        station([118.0, 13.0], [126.0, 19.0], 14.0),
    ];
    let mut model = Model::default();
    add_hull(&mut model, &stations, WARSHIP_GREY, DARK);
    add_flight_deck(&mut model);
    add_marking(&mut model, [0.0, 0.0], STRIP_M, [STRIP_HALF_WIDTH_M, HALF_LENGTH_M], STRIP);
    add_house(&mut model, [28.0, -4.0], [11.0, 26.0], [5.0, 18.0], 0.0, WARSHIP_GREY);
    add_house(&mut model, [28.0, -3.0], [26.0, 34.0], [2.8, 3.0], 1.0, WARSHIP_GREY);
    model
}

/// A slab whose corners are cut off.
fn add_flight_deck(model: &mut Model) {
    let starboard = [
        [20.0, -HALF_LENGTH_M],
        [HALF_WIDTH_M, 26.0 - HALF_LENGTH_M],
        [HALF_WIDTH_M, HALF_LENGTH_M - 10.0],
        [23.0, HALF_LENGTH_M],
    ];
    let port = starboard.into_iter().rev().map(|[x, z]| [-x, z]);
    let top =
        Vec::from_iter(starboard.into_iter().chain(port).map(|[x, z]| Vec3::new(x, DECK_M, z)));
    let bottom = Vec::from_iter(top.iter().map(|corner| corner.with_y(DECK_M - 2.0)));
    model.face(&top, Vec3::Y, DECK);
    model.face(&bottom, Vec3::NEG_Y, WARSHIP_GREY);
    for side in 0..top.len() {
        let next = (side + 1) % top.len();
        let edge = [top[side], top[next], bottom[next], bottom[side]];
        add_face_away_from(model, &edge, Vec3::Y * DECK_M, WARSHIP_GREY);
    }
}

fn model() -> Model {
    let mut model = far_model();
    add_markings(&mut model);
    add_funnel(&mut model, [28.0, 7.5], [26.0, 34.0], [2.4, 4.5], WARSHIP_GREY);
    add_house(&mut model, [28.0, -4.0], [23.4, 24.4], [5.1, 18.1], 0.0, WINDOWS);
    add_house(&mut model, [28.0, -4.0], [18.0, 20.5], [5.1, 18.1], 0.0, TEAM_PAINT);
    // The sponsons that the guns stand on.
    for side in [-1.0, 1.0] {
        model.block(
            Vec3::new(side * 26.0, 10.5, side * 84.0),
            Vec3::new(10.0, 1.0, 5.0),
            WARSHIP_GREY,
        );
    }
    // The hangar's openings, in the stern and under the deck's overhang.
    model.block(Vec3::new(0.0, 9.5, 123.0), Vec3::new(10.0, 2.4, 1.8), BLACK);
    for aft_m in [-36.0, 45.0] {
        model.block(Vec3::new(0.0, 9.5, aft_m), Vec3::new(21.0, 2.4, 10.0), BLACK);
    }
    model.ball(Vec3::new(28.0, 27.5, -8.5), Vec3::splat(1.8), 4, |_| WHITE);
    model
}

fn add_markings(model: &mut Model) {
    let mut mark =
        |centre, half_size, paint| add_marking(model, centre, MARKING_M, half_size, paint);
    for side in [-1.0, 1.0] {
        mark([side * STRIP_HALF_WIDTH_M, 0.0], [0.5, HALF_LENGTH_M], LINE);
        // The catapult's rails, a lift, and the team's colours on the bow.
        mark([side * 6.0, -80.0], [0.35, 48.0], YELLOW);
        mark([side * 20.7, -62.0], [4.6, 9.0], STRIP);
        mark([side * 18.0, -112.0], [2.2, 8.0], TEAM_PAINT);
        // The touchdown zone.
        mark([side * 9.5, 70.0], [2.2, 7.0], LINE);
        for bar in 0..3u8 {
            mark([side * (2.4 + 4.2 * f32::from(bar)), 119.0], [1.2, 8.0], LINE);
        }
    }
    mark([-20.7, 30.0], [4.6, 9.0], STRIP);
    for dash in 0..10u8 {
        mark([0.0, -116.0 + 23.0 * f32::from(dash)], [0.6, 6.0], LINE);
    }
    for wire_m in [101.0, 82.0, 58.0, 34.0] {
        mark([0.0, wire_m], [STRIP_HALF_WIDTH_M - 0.6, 0.5], YELLOW);
    }
}

/// The strip's edges, a green threshold, a red end, and a line down the stern to line up on.
fn lamps() -> Vec<Lamp> {
    let on_deck = |x: f32, z: f32, light| Lamp { at: Vec3::new(x, DECK_M + 0.8, z), light };
    let mut lamps = vec![Lamp { at: Vec3::new(28.0, 33.0, -7.0), light: RED_LIGHT }];
    for side in [-1.0, 1.0] {
        let x = side * (STRIP_HALF_WIDTH_M + 1.0);
        lamps.extend((-4..=4i8).map(|row| on_deck(x, 26.0 * f32::from(row), WHITE_LIGHT)));
        for x in [x, x / 3.0] {
            lamps.push(on_deck(x, HALF_LENGTH_M, GREEN_LIGHT));
            lamps.push(on_deck(x, -HALF_LENGTH_M, RED_LIGHT));
        }
    }
    let drop_line = [4.0, 8.0, 12.0].map(|y| Vec3::new(0.0, y, HALF_LENGTH_M));
    lamps.extend(drop_line.map(|at| Lamp { at, light: RED_LIGHT }));
    lamps
}

#[cfg(test)]
mod tests {
    use tallyho_sim::units::UnitKind;

    use super::*;

    #[test]
    fn the_deck_is_drawn_where_aircraft_land() {
        let deck = UnitKind::Carrier.spec().vehicles[0].deck.unwrap();
        let solid = [deck.height_m, deck.half_width_m, deck.half_length_m];
        assert_eq!(solid, [DECK_M, HALF_WIDTH_M, HALF_LENGTH_M].map(f64::from));
    }
}
