//! The weather as a function of landscape, forecast and tick.

use glam::{DVec2, DVec3, Vec3Swizzles};
use proptest::prelude::*;

use super::*;
use crate::random::Seed;
use crate::terrain::{Landscape, Terrain};
use crate::tick::{Tick, ticks};
use crate::world::World;

fn terrain(seed: u64) -> Terrain {
    Terrain::new(Landscape::new(World::built_in().remove(0), Seed(seed), 1.0))
}

fn settled(weather: Weather) -> Atmosphere {
    Atmosphere::new(&terrain(1), Forecast::settled(weather))
}

/// How far one sees on the level at a height, ignoring separate clouds.
fn sight_m(weather: Weather, height_m: impl Fn(&Air) -> f64) -> f64 {
    let air = settled(weather).at(Tick(0));
    let from = DVec3::Y * height_m(&air);
    let to = from + DVec3::X * 1000.0;
    1000.0 * OPAQUE_DEPTH / (air.optical_depth(from, to) - air.cloud_depth(from, to))
}

fn any_weather() -> impl Strategy<Value = Weather> {
    prop::sample::select(Weather::ALL)
}

fn any_point() -> impl Strategy<Value = DVec3> {
    (-3000.0..3000.0, 0.0..2000.0, -3000.0..3000.0).prop_map(DVec3::from)
}

#[test]
fn clear_weather_is_calm_and_every_other_has_wind() {
    for &weather in Weather::ALL {
        let wind = settled(weather).wind(DVec3::Y * 300.0, Tick(100));
        assert_eq!(wind == DVec3::ZERO, weather == Weather::Clear, "{weather}");
    }
}

#[test]
fn fog_and_a_storm_shorten_sight_and_a_deck_of_cloud_ends_it() {
    let in_fog = |air: &Air| air.fog.top_m - 20.0;
    assert!(sight_m(Weather::Clear, in_fog) > 20_000.0);
    assert!(sight_m(Weather::Fog, in_fog) < 700.0);
    assert!(sight_m(Weather::Fog, |air| air.fog.top_m + 20.0) > 5000.0);
    assert!(sight_m(Weather::Storm, |air| air.deck.base_m - 20.0) < 2500.0);
    assert!(sight_m(Weather::Overcast, |air| air.deck.base_m + 20.0) < 200.0);
    assert!(sight_m(Weather::Storm, |air| air.deck.top_m + 20.0) > 20_000.0);
}

#[test]
fn a_cloud_hides_what_is_behind_it_and_not_what_is_beneath_it() {
    let air = settled(Weather::Cloudy).at(Tick(0));
    let cloud = air.clouds_near(DVec2::ZERO, 3000.0).find(|cloud| cloud.radius_m > 200.0).unwrap();
    let across = DVec3::X * cloud.radius_m;
    assert!(air.hides(cloud.centre - across, cloud.centre + across));
    let beneath = cloud.centre - DVec3::Y * (cloud.half_height_m + 1.0);
    assert!(!air.hides(beneath - across, beneath + across));
}

#[test]
fn clouds_drift_downwind_and_keep_their_shape() {
    let atmosphere = settled(Weather::Fog);
    let [before, after] = [0, ticks(20.0) as u32].map(|tick| atmosphere.at(Tick(tick)));
    let cloud = before.clouds_near(DVec2::ZERO, 3000.0).next().unwrap();
    let later = after.clouds_near(DVec2::ZERO, 4000.0).find(|one| one.seed == cloud.seed).unwrap();
    let moved = later.centre - cloud.centre;
    let downwind = atmosphere.wind(DVec3::ZERO, Tick(0)).normalize();
    assert!(moved.length() > 100.0 && moved.normalize().distance(downwind) < 1e-9, "{moved}");
    assert_eq!(later.radii_m(), cloud.radii_m());
}

#[test]
fn each_seed_has_clouds_of_its_own() {
    let centres = |seed| {
        let air = Atmosphere::new(&terrain(seed), Forecast::CLEAR).at(Tick(0));
        Vec::from_iter(air.clouds_near(DVec2::ZERO, 5000.0).map(|cloud| cloud.centre))
    };
    assert_eq!(centres(1), centres(1));
    assert_ne!(centres(1), centres(2));
}

#[test]
fn a_change_leaves_time_to_announce_it_and_then_takes_its_time() {
    // The tick counter wraps in the middle of it.
    let now = Tick(u32::MAX - 600);
    let atmosphere = Atmosphere::new(&terrain(1), Forecast::CLEAR.changing_to(Weather::Storm, now));
    let rain = |seconds| atmosphere.at(now + ticks(seconds)).conditions.precipitation;
    assert_eq!(atmosphere.wind(DVec3::Y, now + ticks(1.5)), DVec3::ZERO);
    assert!((0.3..0.7).contains(&rain(2.0 + CHANGE_SECONDS / 2.0)));
    assert_eq!(rain(2.0 + CHANGE_SECONDS), 1.0);
}

#[test]
fn every_weather_can_come_of_every_other_by_itself() {
    for &start in Weather::ALL {
        let mut reached = vec![start];
        for _ in Weather::ALL {
            let is_next = |next| reached.iter().any(|from| from.neighbours().contains(next));
            let next = Vec::from_iter(Weather::ALL.iter().filter(|&next| is_next(next)).copied());
            reached.extend(next);
        }
        assert!(Weather::ALL.iter().all(|weather| reached.contains(weather)), "{start}");
    }
}

proptest! {
    #[test]
    fn optical_depth_is_the_same_both_ways_and_adds_up_along_a_line(
        weather in any_weather(), tick: u32, from in any_point(), to in any_point(), share in 0.0..1.0,
    ) {
        prop_assume!((from.y - to.y).abs() > 50.0);
        let air = settled(weather).at(Tick(tick));
        let whole = air.optical_depth(from, to);
        let between = from.lerp(to, share);
        let parts = air.optical_depth(from, between) + air.optical_depth(between, to);
        prop_assert!(whole >= 0.0 && (whole - air.optical_depth(to, from)).abs() < 1e-6);
        // A layer gives each line a tenth of a metre of height.
        prop_assert!((whole - parts).abs() < 0.3, "{} against {}", whole, parts);
    }

    #[test]
    fn what_hides_is_the_clouds_that_are_drawn(
        weather in any_weather(), tick: u32, from in any_point(), to in any_point(),
    ) {
        const SAMPLES: u32 = 2000;
        let air = settled(weather).at(Tick(tick));
        let clouds = Vec::from_iter(air.clouds_near(from.midpoint(to).xz(), 5000.0));
        let points = (0..SAMPLES).map(|index| from.lerp(to, f64::from(index) / f64::from(SAMPLES)));
        let inside = points.filter(|&at| clouds.iter().any(|cloud| cloud.radii_from(at) < 1.0));
        let inside_m = from.distance(to) * inside.count() as f64 / f64::from(SAMPLES);
        // One sees 150 m in a cloud.
        let by_depth_m = air.cloud_depth(from, to) / OPAQUE_DEPTH * 150.0;
        prop_assert!((inside_m - by_depth_m).abs() < 30.0, "{} against {}", inside_m, by_depth_m);
    }

    #[test]
    fn the_wind_is_bounded_and_never_jumps(weather in any_weather(), tick in 0..u32::MAX, at in any_point()) {
        let atmosphere = settled(weather);
        let wind = atmosphere.wind(at, Tick(tick));
        let a_tick_on = atmosphere.wind(at + DVec3::X * 3.0, Tick(tick + 1));
        prop_assert!(wind.length() < 20.0 && wind.distance(a_tick_on) < 0.5);
    }

    #[test]
    fn a_change_that_is_cut_short_goes_on_from_where_it_was(
        weathers in prop::array::uniform3(any_weather()), seconds in 0.0..30.0,
    ) {
        let first = Forecast::settled(weathers[0]).changing_to(weathers[1], Tick(0));
        let second = first.changing_to(weathers[2], Tick(0) + ticks(seconds));
        let start = second.change.unwrap().start;
        let terrain = terrain(1);
        let [old, new] =
            [first, second].map(|forecast| Atmosphere::new(&terrain, forecast).at(start).conditions);
        prop_assert!((old.wind_mps - new.wind_mps).abs() < 0.1 && (old.deck_m - new.deck_m).abs() < 3.0);
    }

    #[test]
    fn any_forecast_from_a_server_gives_finite_air(
        weather in any_weather(), start: u32, from: [u8; 6], tick: u32, at in any_point(),
    ) {
        let forecast = Forecast { weather, change: Some(Change { start: Tick(start), from }) };
        let atmosphere = Atmosphere::new(&terrain(1), forecast);
        prop_assert!(atmosphere.wind(at, Tick(tick)).length() < 20.0);
        prop_assert!(atmosphere.at(Tick(tick)).optical_depth(at, DVec3::ZERO).is_finite());
    }
}
