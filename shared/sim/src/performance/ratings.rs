//! The hangar's bars: how each aircraft of a match compares with the best of them.

use super::Performance;
use crate::aircraft::AircraftType;

/// One bar of one aircraft.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub name: &'static str,
    /// From 0 to 1, which the best aircraft has.
    pub share: f64,
}

/// The bars of each aircraft. It flies them all through their trials, so keep the result.
pub fn ratings(types: &[AircraftType]) -> Vec<Vec<Rating>> {
    let all = Vec::from_iter(types.iter().map(figures));
    let rating = |(row, &(name, figure)): (usize, &(&'static str, f64))| {
        let best = all.iter().map(|other| other[row].1).fold(f64::MIN_POSITIVE, f64::max);
        Rating { name, share: figure / best }
    };
    all.iter().map(|own| own.iter().enumerate().map(rating).collect()).collect()
}

fn figures(aircraft: &AircraftType) -> [(&'static str, f64); 7] {
    let flown = Performance::of(aircraft);
    [
        ("Speed", flown.top_speed_mps),
        ("Turn", flown.turn_dps),
        ("Roll", flown.roll_dps),
        ("Climb", flown.climb_mps),
        ("Boost", aircraft.engine.boost_seconds),
        ("Guns", flown.firepower),
        ("Armour", aircraft.airframe.hit_points),
    ]
}
