//! What each built-in aircraft can do, and that the manual says so.

use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::performance::Performance;

fn trials() -> Vec<(AircraftType, Performance)> {
    let tried = |aircraft: AircraftType| {
        let performance = Performance::of(&aircraft);
        (aircraft, performance)
    };
    AircraftType::built_in().into_iter().map(tried).collect()
}

#[test]
fn the_manual_gives_the_measured_figures() {
    let row = |(aircraft, flown): &(AircraftType, Performance)| {
        let cells = [
            format!("`{}`", aircraft.name),
            aircraft.about.clone(),
            format!("{:.0}, {:.0}", flown.top_speed_mps, flown.boosted_speed_mps),
            aircraft.engine.boost_seconds.to_string(),
            format!("{:.0}", flown.climb_mps),
            format!("{:.0}, {:.0}", flown.turn_dps, flown.turn_radius_m),
            format!("{:.1}", flown.braking_seconds),
            format!("{:.0}", flown.firepower),
            format!("{:.0}", aircraft.airframe.hit_points),
            aircraft.stores[Weapon::Missile].to_string(),
        ];
        format!("| {} |\n", cells.join(" | "))
    };
    let table: String = trials().iter().map(row).collect();
    assert!(
        include_str!("../../../../docs/aircraft.md").contains(&table),
        "it should say:\n{table}"
    );
}

#[test]
fn each_aircraft_leads_in_something() {
    let trials = trials();
    let leader = |merit: fn(&AircraftType, &Performance) -> f64| {
        let merits = trials.iter().map(|(aircraft, flown)| (merit(aircraft, flown), aircraft));
        merits.max_by(|one, other| one.0.total_cmp(&other.0)).unwrap().1.name.as_str()
    };
    assert_eq!(leader(|aircraft, _| aircraft.engine.boost_seconds), "kestrel");
    assert_eq!(leader(|_, flown| flown.turn_dps), "wasp");
    assert_eq!(leader(|_, flown| flown.firepower), "bison");
    assert_eq!(leader(|_, flown| flown.top_speed_mps), "lance");
    assert_eq!(leader(|_, flown| -flown.braking_seconds), "skiff");
}
