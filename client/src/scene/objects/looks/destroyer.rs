//! The destroyer: a lean grey hull with a raked bow, a mast and two funnels. `mounts` has its weapons.

use glam::Vec3;

use super::Look;
use crate::scene::model::{Model, Paint};
use crate::scene::objects::model_parts::{
    DARK, TEAM_PAINT, WARSHIP_GREY, WHITE, WINDOWS, add_house, add_marking,
};
use crate::scene::objects::ship_parts::{add_funnel, add_hull, navigation_lights, station};

const DECK: Paint = Paint::new(Vec3::new(0.12, 0.135, 0.15), 0.05);

pub const LOOK: Look = Look {
    model: Some(model),
    far_model: Some(far_model),
    funnels: &[(Vec3::new(0.0, 18.5, 8.0), 1.5)],
    lamps: Some(|| {
        let masthead = Vec3::new(0.0, 18.0, -7.6);
        navigation_lights(Vec3::new(0.0, 12.0, -16.0), 5.8, masthead, Vec3::new(0.0, 7.0, 58.0))
    }),
    ..Look::SHIP
};

fn far_model() -> Model {
    let stations = [
        station([-56.0, 0.1], [-65.0, 0.2], 8.0),
        station([-46.0, 2.2], [-50.0, 4.4], 6.9),
        station([-34.0, 5.0], [-38.0, 6.6], 6.0),
        station([-12.0, 6.8], [-14.0, 7.5], 6.0),
        station([36.0, 6.8], [36.0, 7.5], 6.0),
        station([56.0, 5.2], [58.0, 6.2], 6.0),
    ];
    let mut model = Model::default();
    add_hull(&mut model, &stations, WARSHIP_GREY, DECK);
    add_house(&mut model, [0.0, 1.0], [6.0, 11.0], [5.8, 23.5], 0.7, WARSHIP_GREY);
    add_house(&mut model, [0.0, -5.0], [11.0, 19.0], [3.0, 3.4], 1.2, WARSHIP_GREY);
    add_marking(&mut model, [0.0, -43.0], 6.75, [4.2, 1.6], TEAM_PAINT);
    model
}

fn model() -> Model {
    let mut model = far_model();
    for aft_m in [4.0, 13.0] {
        add_funnel(&mut model, [0.0, aft_m], [11.0, 18.0], [2.0, 2.7], WARSHIP_GREY);
    }
    add_marking(&mut model, [0.0, 1.0], 11.06, [4.7, 22.3], DECK);
    add_marking(&mut model, [0.0, 55.0], 6.06, [5.6, 1.4], TEAM_PAINT);
    model.block(Vec3::new(0.0, 16.5, -5.0), Vec3::new(6.0, 0.15, 0.15), DARK);
    model.ball(Vec3::new(0.0, 12.6, 20.0), Vec3::splat(2.0), 5, |_| WHITE);
    for side in [-1.0, 1.0] {
        model.ball(Vec3::new(side * 6.6, 7.4, 9.0), Vec3::new(0.9, 0.8, 3.8), 3, |_| WHITE);
        for aft_m in [-17.0, -11.0, -5.0, 17.0] {
            model.block(Vec3::new(side * 5.4, 8.8, aft_m), Vec3::new(0.15, 0.4, 1.4), WINDOWS);
        }
    }
    model
}
