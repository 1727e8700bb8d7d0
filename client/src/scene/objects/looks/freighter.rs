//! The freighter: a dark hull under stacks of containers, with a white deckhouse aft.

use glam::Vec3;
use tallyho_sim::random::hash;

use super::{Lamp, Look};
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{TEAM_PAINT, WHITE, WINDOWS, add_house};
use crate::scene::objects::ship_parts::{
    WHITE_LIGHT, add_funnel, add_hull, navigation_lights, station,
};

const SIDES: Paint = Paint::new(Vec3::new(0.035, 0.07, 0.13), 0.3);
const DECK: Paint = Paint::new(Vec3::new(0.26, 0.11, 0.07), 0.05);
const LIFEBOAT: Paint = Paint::new(Vec3::new(0.9, 0.25, 0.03), 0.3);
const CONTAINERS: [Paint; 5] = [
    TEAM_PAINT,
    Paint::new(Vec3::new(0.62, 0.42, 0.07), 0.15),
    Paint::new(Vec3::new(0.07, 0.3, 0.27), 0.15),
    Paint::new(Vec3::new(0.55, 0.55, 0.52), 0.15),
    TEAM_PAINT,
];

pub const LOOK: Look = Look {
    model: Some(model),
    far_model: Some(far_model),
    funnels: &[(Vec3::new(0.0, 25.0, 52.5), 2.0)],
    lamps: Some(lamps),
    ..Look::SHIP
};

fn bare_ship() -> Model {
    let stations = [
        station([-62.0, 0.1], [-68.0, 0.3], 9.5),
        station([-54.0, 4.0], [-57.0, 6.5], 9.0),
        station([-44.0, 8.5], [-47.0, 9.6], 9.0),
        station([-42.0, 9.0], [-44.0, 10.0], 7.0),
        station([48.0, 9.6], [50.0, 10.0], 7.0),
        station([58.0, 6.5], [62.0, 8.6], 7.0),
    ];
    let mut model = Model::default();
    add_hull(&mut model, &stations, SIDES, DECK);
    add_house(&mut model, [0.0, 47.5], [7.0, 19.0], [7.0, 9.5], 0.0, WHITE);
    model
}

fn far_model() -> Model {
    let mut model = bare_ship();
    add_house(&mut model, [0.0, -5.0], [7.0, 12.5], [8.0, 37.0], 0.0, TEAM_PAINT);
    add_house(&mut model, [0.0, 46.0], [19.0, 23.5], [4.5, 7.0], 0.0, WHITE);
    model
}

fn model() -> Model {
    let mut model = bare_ship();
    for (bay, row) in (0..6u8).flat_map(|bay| (0..3u8).map(move |row| (bay, row))) {
        let centre = [5.4 * (f32::from(row) - 1.0), -36.0 + 12.4 * f32::from(bay)];
        let bits = hash(bay.into(), row.into()).to_le_bytes();
        let tiers = if bits[0].is_multiple_of(5) { 1 } else { 2 };
        for tier in 0..tiers {
            let floor_m = 7.0 + 3.0 * tier as f32;
            let paint = CONTAINERS[usize::from(bits[1 + tier]) % CONTAINERS.len()];
            add_house(&mut model, centre, [floor_m, floor_m + 3.0], [2.5, 5.8], 0.0, paint);
        }
    }
    for floor_m in [10.0, 13.0, 16.0] {
        add_house(&mut model, [0.0, 45.0], [floor_m, floor_m + 0.9], [7.1, 7.1], 0.0, WINDOWS);
    }
    model.block(Vec3::new(0.0, 18.8, 41.5), Vec3::new(10.0, 0.3, 2.2), WHITE);
    add_funnel(&mut model, [0.0, 52.5], [19.0, 25.0], [2.4, 3.0], WHITE);
    for side in [-1.0, 1.0] {
        model.ball(Vec3::new(side * 8.4, 10.0, 50.0), Vec3::new(1.2, 1.1, 3.6), 3, |_| LIFEBOAT);
    }
    model.tube(&[Vec3::new(0.0, 9.0, -55.0), Vec3::new(0.0, 19.0, -55.0)], 0.35, WHITE);
    model.block(Vec3::new(0.0, 16.5, -55.0), Vec3::new(2.2, 0.15, 0.15), WHITE);
    model
}

fn lamps() -> Vec<Lamp> {
    let mut lamps = navigation_lights(
        Vec3::new(0.0, 19.8, 41.5),
        10.0,
        Vec3::new(0.0, 19.6, -55.0),
        Vec3::new(0.0, 8.5, 62.0),
    );
    let sides =
        [-9.6, 9.6].into_iter().flat_map(|x| [-30.0, 0.0, 30.0].map(|z| Vec3::new(x, 8.5, z)));
    lamps.extend(sides.map(|at| Lamp { at, light: 0.6 * WHITE_LIGHT }));
    lamps
}
