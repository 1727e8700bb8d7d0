//! The hangar's bars: how each aircraft of a match compares with the best of them.

use super::Performance;
use crate::aircraft::AircraftType;

/// One bar of one aircraft.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub name: &'static str,
    /// This aircraft's figure as a share of the best aircraft's, from 0 to 1.
    pub share: f64,
}

/// The bars of each aircraft. This flies every trial for every aircraft, so cache the result.
pub fn ratings(types: &[AircraftType]) -> Vec<Vec<Rating>> {
    let table = Vec::from_iter(types.iter().map(figures));
    let best = |bar: usize| table.iter().map(|row| row[bar].1).fold(f64::MIN_POSITIVE, f64::max);
    let rating = |(bar, (name, figure))| Rating { name, share: figure / best(bar) };
    table.iter().map(|row| row.iter().copied().enumerate().map(rating).collect()).collect()
}

/// The name of each bar, and the figure that it shows.
fn figures(aircraft: &AircraftType) -> [(&'static str, f64); 7] {
    let measured = Performance::of(aircraft);
    [
        ("Speed", measured.top_speed_mps),
        ("Turn", measured.turn_dps),
        ("Roll", measured.roll_dps),
        ("Climb", measured.climb_mps),
        ("Boost", aircraft.engine.boost_seconds),
        ("Guns", measured.firepower),
        ("Armour", aircraft.airframe.hit_points),
    ]
}
