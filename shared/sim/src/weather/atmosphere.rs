//! The air over one landscape: its wind, and what it hides.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::clouds::{Cloud, CloudField};
use super::{Conditions, Forecast, Layer};
use crate::maths::{direction, lerp};
use crate::random::{fraction, hash};
use crate::terrain::Terrain;
use crate::terrain::noise::noise;
use crate::tick::{TICK_SECONDS, Tick};

/// Nothing can be seen through this much optical depth, which lets 5% of the light through.
pub const OPAQUE_DEPTH: f64 = 3.0;
/// How far one can see inside a cloud.
const CLOUD_SIGHT_M: f64 = 150.0;
/// Clouds keep this speed in every weather, so that their places follow from the tick alone.
const DRIFT_MPS: f64 = 7.0;
/// The share of the cells that hold a cloud in clear weather, if the world's `clouds` is 1.
const FAIR_COVER: f64 = 0.65;
/// A gust is about this wide, and lasts about this long in one place.
const GUST_M: f64 = 170.0;
const GUST_SECONDS: f64 = 3.0;
/// Fog covers this share of the ground near the origin, and stands this far above that ground.
const FOGGY_SHARE: f64 = 0.4;
const FOG_DEPTH_M: f64 = 110.0;

#[derive(Clone, Debug)]
pub struct Atmosphere {
    forecast: Forecast,
    /// Before and after the forecast's change.
    conditions: [Conditions; 2],
    key: u64,
    /// The level direction in which the wind blows. Its length is the world's windiness.
    downwind: DVec3,
    fair_cover: f64,
    cloud_height_m: f64,
    fog_top_m: f64,
}

impl Atmosphere {
    pub fn new(terrain: &Terrain, forecast: Forecast) -> Atmosphere {
        let world = terrain.world();
        let key = terrain.key() ^ 0xC10D;
        let bearing = TAU * fraction(hash(key, 0));
        Atmosphere {
            forecast,
            conditions: [forecast.first_conditions(), Conditions::of(forecast.weather)],
            key,
            downwind: direction(bearing, 0.0) * world.climate().wind,
            fair_cover: FAIR_COVER * world.sky.clouds,
            // The clouds rise with the mountains, or rugged land would always be in them.
            cloud_height_m: world.sky.cloud_height_m * terrain.landscape().ruggedness.max(1.0),
            fog_top_m: low_ground_m(terrain) + FOG_DEPTH_M,
        }
    }

    /// The velocity of the air, gusts included.
    pub fn wind(&self, position: DVec3, tick: Tick) -> DVec3 {
        let [before, after] = &self.conditions;
        let progress = self.forecast.progress(tick, 0.0);
        let steady = self.downwind * lerp(before.wind_mps, after.wind_mps, progress);
        let gust_mps = lerp(before.gust_mps, after.gust_mps, progress);
        if gust_mps == 0.0 {
            return steady;
        }
        let phase = f64::from(tick.0) * TICK_SECONDS / GUST_SECONDS;
        let at = position.xz() / GUST_M + DVec2::new(position.y / GUST_M, phase);
        let gust = DVec3::from_array([1, 2, 3].map(|axis| noise(self.key ^ axis, at)));
        steady + gust * gust_mps * self.downwind.length()
    }

    /// The air at the end of a tick.
    pub fn at(&self, tick: Tick) -> Air {
        self.after(tick, 0.0)
    }

    /// The air some seconds after a tick, for a frame that is drawn between two.
    pub fn after(&self, tick: Tick, seconds: f64) -> Air {
        let [before, after] = &self.conditions;
        let conditions = before.blend(after, self.forecast.progress(tick, seconds));
        let base_m = self.cloud_height_m * conditions.cloud_base;
        let deck_top_m = base_m + conditions.deck_m;
        let on_the_ground = |top_m: f64, per_km: f64| Layer {
            base_m: Layer::BOTTOMLESS_M,
            top_m,
            extinction_per_m: per_km / 1000.0,
        };
        let drift_m = self.downwind.xz() * DRIFT_MPS * (f64::from(tick.0) * TICK_SECONDS + seconds);
        // A deck that is forming is thin in both senses.
        let deck_density = (conditions.deck_m / CLOUD_SIGHT_M).min(1.0);
        Air {
            conditions,
            deck: Layer {
                base_m,
                top_m: deck_top_m,
                extinction_per_m: deck_density * OPAQUE_DEPTH / CLOUD_SIGHT_M,
            },
            murk: on_the_ground(deck_top_m, conditions.murk_per_km),
            fog: on_the_ground(self.fog_top_m, conditions.fog_per_km),
            clouds: CloudField {
                key: self.key,
                drift_m,
                cover: lerp(self.fair_cover, 1.0, conditions.cumulus),
                base_m,
                towering: conditions.towering,
            },
        }
    }
}

/// The height below which [`FOGGY_SHARE`] of the ground near the origin lies.
fn low_ground_m(terrain: &Terrain) -> f64 {
    const SIDE: usize = 11;
    const SPACING_M: f64 = 400.0;
    let mut heights: [f64; SIDE * SIDE] = std::array::from_fn(|index| {
        let cell = DVec2::new((index % SIDE) as f64, (index / SIDE) as f64) - (SIDE / 2) as f64;
        terrain.ground_m(cell * SPACING_M)
    });
    heights.sort_unstable_by(f64::total_cmp);
    heights[(FOGGY_SHARE * heights.len() as f64) as usize]
}

/// The air at one moment. Make one, and test many lines of sight against it.
#[derive(Clone, Copy, Debug)]
pub struct Air {
    pub conditions: Conditions,
    pub deck: Layer,
    /// Mist and whatever falls, up to the top of the deck.
    pub murk: Layer,
    pub fog: Layer,
    clouds: CloudField,
}

impl Air {
    /// Whether cloud, fog or murk hides one point from another.
    pub fn hides(&self, from: DVec3, to: DVec3) -> bool {
        self.optical_depth(from, to) >= OPAQUE_DEPTH
    }

    /// The air between two points lets e to the minus this of the light through.
    pub fn optical_depth(&self, from: DVec3, to: DVec3) -> f64 {
        let layers = [self.deck, self.murk, self.fog].map(|layer| layer.optical_depth(from, to));
        layers.iter().sum::<f64>() + self.cloud_depth(from, to)
    }

    /// The part of the optical depth that is due to separate clouds.
    pub fn cloud_depth(&self, from: DVec3, to: DVec3) -> f64 {
        let min = from.min(to);
        let max = from.max(to);
        let [lowest_m, highest_m] = self.clouds.heights_m();
        if max.y < lowest_m || min.y > highest_m {
            return 0.0;
        }
        let clouds = self.clouds.over(min.xz(), max.xz());
        let share: f64 = clouds.map(|cloud| cloud.share_inside(from, to)).sum();
        share * from.distance(to) * OPAQUE_DEPTH / CLOUD_SIGHT_M
    }

    /// The clouds whose centres are within a horizontal distance.
    pub fn clouds_near(&self, at: DVec2, range_m: f64) -> impl Iterator<Item = Cloud> + use<> {
        let clouds = self.clouds.over(at - range_m, at + range_m);
        clouds.filter(move |cloud| cloud.centre.xz().distance(at) < range_m)
    }

    /// How far the clouds have drifted since tick 0.
    pub fn drift_m(&self) -> DVec2 {
        self.clouds.drift_m
    }
}
