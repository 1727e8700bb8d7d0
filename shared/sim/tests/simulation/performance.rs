//! What each built-in aircraft can do, and that `docs/aircraft.md` says so.

use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::performance::Performance;

fn trials() -> Vec<(AircraftType, Performance)> {
    let measure = |aircraft: AircraftType| {
        let performance = Performance::of(&aircraft);
        (aircraft, performance)
    };
    AircraftType::built_in().into_iter().map(measure).collect()
}

#[test]
fn the_docs_give_the_measured_figures() {
    let row = |(aircraft, measured): &(AircraftType, Performance)| {
        let cells = [
            format!("`{}`", aircraft.name),
            aircraft.about.clone(),
            format!("{:.0}, {:.0}", measured.top_speed_mps, measured.boosted_speed_mps),
            aircraft.engine.boost_seconds.to_string(),
            format!("{:.0}", measured.climb_mps),
            format!("{:.0}, {:.0}", measured.turn_dps, measured.turn_radius_m),
            format!("{:.1}", measured.braking_seconds),
            format!("{:.0}", measured.firepower),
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
    let leader = |score: fn(&AircraftType, &Performance) -> f64| {
        let scores =
            trials.iter().map(|(aircraft, measured)| (score(aircraft, measured), aircraft));
        scores.max_by(|(a, _), (b, _)| a.total_cmp(b)).unwrap().1.name.as_str()
    };
    assert_eq!(leader(|aircraft, _| aircraft.engine.boost_seconds), "kestrel");
    assert_eq!(leader(|_, measured| measured.turn_dps), "wasp");
    assert_eq!(leader(|_, measured| measured.firepower), "bison");
    assert_eq!(leader(|_, measured| measured.top_speed_mps), "lance");
    assert_eq!(leader(|_, measured| -measured.braking_seconds), "skiff");
}
