//! The light of the round: the world's sun and sky at its time of day, as the weather changes them.

use std::sync::Arc;

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::Level;
use tallyho_sim::terrain::Terrain;
use tallyho_sim::tick::Tick;
use tallyho_sim::weather::{Air, Conditions, Forecast, OPAQUE_DEPTH, Weather};
use tallyho_sim::world::{TimeOfDay, World};

use crate::camera::Eye;
use crate::frame_steps::FrameStep;
use crate::scene::maths::smoothstep;
use crate::scene::textures::Textures;
use crate::session::MatchView;

/// The distances towards the sun at which [`Environment::sunlight`] looks for a hill.
const SHADOW_PROBES_M: [f64; 5] = [60.0, 150.0, 300.0, 550.0, 900.0];
/// A deck of cloud this thick hides the sun, and one this thick is as dark as it gets.
const OVERCAST_M: f32 = 200.0;
const DARKEST_M: f32 = 360.0;
/// The shares of the daylight that come through the darkest deck, by day and by night.
const DARKEST_SHARES: [f32; 2] = [0.6, 0.9];
/// The share of the sun's light that still comes from its direction, which keeps the land's relief.
const DIFFUSED_SUN: f32 = 0.3;
/// Nothing is drawn beyond this many times the distance at which the weather hides it.
const SIGHT_MARGIN: f64 = 2.2;

pub fn plugin(app: &mut App) {
    let environment = Environment::new(app.world().resource::<MatchView>().level().clone());
    app.insert_resource(environment).add_systems(Update, update.in_set(FrameStep::React));
}

/// The round's terrain, air and light. It is cheap to clone, for the tasks that bake tiles.
#[derive(Resource, Clone)]
pub struct Environment {
    pub level: Arc<Level>,
    pub time: TimeOfDay,
    /// In this frame.
    pub air: Air,
    /// Above the weather.
    pub light: Lighting,
    /// The weather that terrain is baked for. It jumps half way through a change.
    pub baked_weather: Weather,
    /// How far the weather lets the eye see anything on the ground.
    pub sight_m: f64,
    pub(super) textures: Arc<Textures>,
}

/// In linear light.
#[derive(Clone, Copy)]
pub struct Lighting {
    pub to_sun: Vec3,
    pub sun: Vec3,
    pub ambient: Vec3,
}

impl Environment {
    pub fn new(level: Arc<Level>) -> Environment {
        let world = level.airspace.terrain.world();
        let time = level.round.time_of_day;
        let light = Lighting::of(world, time);
        Environment {
            time,
            air: level.airspace.atmosphere.at(Tick(0)),
            light,
            baked_weather: for_baking(level.round.weather.weather),
            sight_m: f64::INFINITY,
            textures: Arc::new(Textures::new(&world.ground, light.to_sun)),
            level,
        }
    }

    #[cfg(test)]
    pub fn for_test(world: World) -> Environment {
        use tallyho_sim::airspace::Arena;
        use tallyho_sim::random::Seed;
        use tallyho_sim::terrain::Landscape;

        let round = tallyho_sim::round::Round {
            number: 1,
            terms: tallyho_server_core::game::Mode::Ffa.terms(),
            landscape: Landscape::new(world, Seed(7), 1.5),
            time_of_day: TimeOfDay::Noon,
            arena: Arena::BOUNDLESS,
            weather: Forecast::CLEAR,
            ends: None,
            score_limit: None,
            friendly_fire: false,
            units: Vec::new(),
        };
        Environment::new(Arc::new(Level::new(round, Vec::new())))
    }

    /// From 0 in the shadow of a hill to 1.
    pub fn sunlight(&self, at: DVec3) -> f32 {
        let to_sun = self.light.to_sun.as_dvec3();
        let clearance_angle =
            |distance: f64| self.terrain().clearance_m(at + to_sun * distance) / distance;
        let smallest = SHADOW_PROBES_M.map(clearance_angle).into_iter().fold(1.0, f64::min);
        smoothstep(-0.04, 0.02, smallest as f32)
    }

    pub fn terrain(&self) -> &Terrain {
        &self.level.airspace.terrain
    }

    /// The air of the [baked weather](Self::baked_weather).
    pub fn baked_air(&self) -> Air {
        let airspace = self.level.airspace.with_weather(Forecast::settled(self.baked_weather));
        airspace.atmosphere.at(Tick(0))
    }

    /// The light beneath the deck of cloud, if there is one.
    pub fn light_beneath(&self, air: &Air) -> Lighting {
        let deck_m = air.conditions.deck_m as f32;
        let darkest = DARKEST_SHARES[usize::from(self.time == TimeOfDay::Night)];
        let brightness = 1.0.lerp(darkest, smoothstep(OVERCAST_M, DARKEST_M, deck_m));
        let Lighting { to_sun, sun, .. } = self.light;
        let daylight = self.light.daylight();
        let tint = self.terrain().world().climate().cloud.linear().lerp(Vec3::ONE, 0.8);
        let grey = daylight.lerp(Vec3::splat(daylight.element_sum() / 3.0), 0.45) * tint;
        let overcast = Lighting {
            to_sun,
            sun: sun * DIFFUSED_SUN * brightness,
            ambient: grey * 0.9 * brightness,
        };
        self.light.lerp(overcast, gloom(air))
    }

    /// From 0 by day to 1 by night. Lamps are lit by it.
    pub fn darkness(&self) -> f32 {
        let by_time = match self.time {
            TimeOfDay::Noon => 0.0,
            TimeOfDay::Dawn => 0.25,
            TimeOfDay::Sunset => 0.55,
            TimeOfDay::Night => 1.0,
        };
        smoothstep(OVERCAST_M, 2.0 * DARKEST_M - OVERCAST_M, self.air.conditions.deck_m as f32)
            .max(by_time)
    }
}

/// From 0 to 1: how completely a deck of cloud covers the sky.
pub fn gloom(air: &Air) -> f32 {
    smoothstep(0.0, OVERCAST_M, air.conditions.deck_m as f32)
}

/// From 1 beneath the deck of cloud to 0 above it.
pub fn share_beneath(air: &Air, height_m: f64) -> f32 {
    smoothstep(air.deck.top_m as f32 + 1.0, air.deck.base_m as f32, height_m as f32)
}

/// The ground looks the same in every weather that has no deck.
fn for_baking(weather: Weather) -> Weather {
    if Conditions::of(weather).deck_m > 0.0 { weather } else { Weather::Clear }
}

impl Lighting {
    fn of(world: &World, time: TimeOfDay) -> Lighting {
        let light = world.light.at(time);
        let to_sun = light.towards_sun().as_vec3();
        // A low sun is made stronger, to stand in for exposure adaptation.
        let sun = light.sun.linear() * 1.2 / (0.5 + 0.7 * to_sun.y);
        Lighting { to_sun, sun, ambient: light.ambient.linear() * 0.72 }
    }

    pub fn lerp(self, other: Lighting, share: f32) -> Lighting {
        Lighting {
            sun: self.sun.lerp(other.sun, share),
            ambient: self.ambient.lerp(other.ambient, share),
            ..self
        }
    }

    /// The light that fills a cloud or a fog.
    pub fn daylight(&self) -> Vec3 {
        self.sun * (0.12 + 0.32 * self.to_sun.y) + self.ambient
    }

    /// How much falls on level ground.
    pub fn brightness(&self) -> f32 {
        (self.sun * self.to_sun.y + self.ambient).y
    }
}

pub(super) fn update(view: Res<MatchView>, eye: Res<Eye>, mut environment: ResMut<Environment>) {
    let level = view.level();
    if !Arc::ptr_eq(level, &environment.level) {
        let is_same_light = level.round.landscape == environment.level.round.landscape
            && level.round.time_of_day == environment.time;
        if is_same_light {
            environment.level = level.clone();
        } else {
            *environment = Environment::new(level.clone());
        }
    }
    let air = level.airspace.atmosphere.after(view.tick(), view.age_seconds);
    let coming = for_baking(level.round.weather.weather);
    let difference = |weather| (Conditions::of(weather).deck_m - air.conditions.deck_m).abs();
    if difference(coming) <= difference(environment.baked_weather) {
        environment.baked_weather = coming;
    }
    // Whatever the eye sees from beneath the deck, it sees through the murk.
    let is_in_murk = gloom(&air) == 1.0 && eye.position.y < air.murk.top_m;
    let sight_m = SIGHT_MARGIN * OPAQUE_DEPTH / air.murk.extinction_per_m;
    environment.sight_m = if is_in_murk { sight_m } else { f64::INFINITY };
    environment.air = air;
}
