//! Checks a mission's limits and values, and that every name stands for something.

use std::ops::RangeInclusive;

use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::choice::choose;
use tallyho_sim::data_file::FieldError;
use tallyho_sim::terms::{Briefing, is_mode_name};
use tallyho_sim::terrain::MAX_RUGGEDNESS;

use super::objective::{AIM_KEYS, Aim, ObjectiveSpec};
use super::script::{Effects, GroupSpec, Script, Stage, Trigger};
use super::words::Name;

const MAX_STAGES: usize = 16;
const MAX_OBJECTIVES: usize = 6;
const MAX_TRIGGERS: usize = 32;
const MAX_UNITS: usize = 24;
const MAX_SEATS: usize = 8;
const MAX_AIRCRAFT: f64 = 128.0;
const MAX_TARGETS: usize = 128;
const SECONDS: RangeInclusive<f64> = 1.0..=3600.0;

pub(super) fn error(key: impl Into<String>, cause: impl Into<String>) -> FieldError {
    FieldError { key: key.into(), cause: cause.into() }
}

fn at_most(key: &str, count: usize, limit: usize) -> Result<(), FieldError> {
    FieldError::require(count <= limit, key, &format!("number {count}, and at most {limit} may"))
}

/// A value that is not given passes.
fn in_range(key: &str, value: Option<f64>, range: RangeInclusive<f64>) -> Result<(), FieldError> {
    value.map_or(Ok(()), |value| FieldError::require_in_range(&[(key, value, range)]))
}

/// `noun` says what the names stand for.
fn known<'a>(
    key: &str,
    wanted: &Name,
    noun: &str,
    names: impl Iterator<Item = &'a Name>,
) -> Result<(), FieldError> {
    let names = Vec::from_iter(names);
    let cause = match choose(&names, |name| name, wanted) {
        _ if names.contains(&wanted) => return Ok(()),
        Err(cause) if !names.is_empty() => format!("names no {noun}: {cause}"),
        _ => format!("names no {noun}: there is no {:?}", &**wanted),
    };
    Err(error(key, cause))
}

fn known_place(key: &str, name: &Name, script: &Script) -> Result<(), FieldError> {
    known(key, name, "place", script.places.keys())
}

fn known_group(key: &str, name: &Name, script: &Script) -> Result<(), FieldError> {
    known(key, name, "unit, squadron or target", script.groups().map(|(name, _)| name))
}

fn known_place_or_group(key: &str, name: &Name, script: &Script) -> Result<(), FieldError> {
    let groups = script.groups().map(|(name, _)| name);
    known(key, name, "place or group", script.places.keys().chain(groups))
}

pub(super) fn script(script: &Script) -> Result<(), FieldError> {
    heading(script)?;
    places_and_routes(script)?;
    groups(script)?;
    FieldError::require(!script.stages.is_empty(), "stages", "are missing; add a [[stages]]")?;
    at_most("stages", script.stages.len(), MAX_STAGES)?;
    let mut stages = script.stages.iter().enumerate();
    stages.try_for_each(|(index, one)| stage(&format!("stages[{index}]"), one, script))
}

fn heading(script: &Script) -> Result<(), FieldError> {
    let rule = "must be 1 to 40 of the letters a to z, digits and dashes";
    FieldError::require(is_mode_name(&script.name), "name", rule)?;
    FieldError::require(!script.title.is_empty(), "title", "is missing")?;
    FieldError::require_in_range(&[
        ("ruggedness", script.ruggedness, 0.0..=MAX_RUGGEDNESS),
        ("arena_km", script.arena_km, 2.5..=12.0),
        ("seats", script.seats as f64, 1.0..=MAX_SEATS as f64),
        ("spare_aircraft", script.spare_aircraft.unwrap_or(0).into(), 0.0..=99.0),
        ("time_limit_seconds", script.time_limit_seconds, SECONDS),
        ("gold_seconds", script.gold_seconds, SECONDS),
        ("silver_seconds", script.silver_seconds, SECONDS),
    ])?;
    let start = script.start.as_ref().ok_or_else(|| error("start", "is missing; name a place"))?;
    if !has_own_deck(start, script) {
        known_place("start", start, script)?;
    }
    script.facing.iter().try_for_each(|name| known_place("facing", name, script))
}

fn has_own_deck(name: &Name, script: &Script) -> bool {
    script.units.get(name).is_some_and(|unit| {
        unit.kind.spec().has_deck() && unit.side == Some(tallyho_sim::ids::Team::Blue)
    })
}

fn places_and_routes(script: &Script) -> Result<(), FieldError> {
    at_most("places", script.places.len(), Briefing::MAX_MARKS)?;
    for (name, place) in &script.places {
        let key = |field: &str| format!("places.{name}.{field}");
        place.nearest.iter().try_for_each(|other| known_place(&key("nearest"), other, script))?;
        in_range(&key("nth"), place.nth.map(|nth| nth as f64), 1.0..=16.0)?;
        in_range(&key("east_m"), Some(place.east_m), -24_000.0..=24_000.0)?;
        in_range(&key("north_m"), Some(place.north_m), -24_000.0..=24_000.0)?;
        in_range(&key("along_m"), Some(place.along_m), -24_000.0..=24_000.0)?;
        in_range(&key("height_m"), place.height_m, 20.0..=1500.0)?;
    }
    at_most("routes", script.routes.len(), Briefing::MAX_PATHS)?;
    for (name, route) in &script.routes {
        let key = |field: &str| format!("routes.{name}.{field}");
        FieldError::require(!route.through.is_empty(), &key("through"), "names no place")?;
        at_most(&key("through"), route.through.len(), Briefing::MAX_PATH_POINTS)?;
        route.through.iter().try_for_each(|place| known_place(&key("through"), place, script))?;
        in_range(&key("low_m"), route.low_m, 30.0..=500.0)?;
        in_range(&key("every_m"), route.every_m, 400.0..=3000.0)?;
    }
    Ok(())
}

fn groups(script: &Script) -> Result<(), FieldError> {
    let mut taken = Vec::from_iter(script.places.keys());
    for (name, spec) in script.groups() {
        let key = group_key(name, spec);
        FieldError::require(
            !taken.contains(&name),
            &key,
            "has the name of a place or another group",
        )?;
        taken.push(name);
    }
    at_most("units", script.units.len(), MAX_UNITS)?;
    for (name, unit) in &script.units {
        known_place(&format!("units.{name}.at"), &unit.at, script)?;
        in_range(&format!("units.{name}.within_m"), unit.within_m, 100.0..=3000.0)?;
        in_range(&format!("units.{name}.speed_mps"), unit.speed_mps.map(f64::from), 1.0..=60.0)?;
    }
    at_most("targets", script.targets.values().map(|one| one.kinds.len()).sum(), MAX_TARGETS)?;
    for (name, targets) in &script.targets {
        let key = |field: &str| format!("targets.{name}.{field}");
        known_place(&key("at"), &targets.at, script)?;
        in_range(&key("spacing_m"), targets.spacing_m, 30.0..=1000.0)?;
        let can_stand = !targets.kinds.is_empty()
            && targets.kinds.iter().all(|kind| kind.hull().is_some() && !kind.is_part());
        let rule =
            "must list some of: hangar, tower, fuel tank, flak gun, balloon, airship, saucer";
        FieldError::require(can_stand, &key("kinds"), rule)?;
    }
    squadrons(script)
}

fn group_key(name: &Name, spec: GroupSpec) -> String {
    match spec {
        GroupSpec::Unit(_) => format!("units.{name}"),
        GroupSpec::Squadron(_) => format!("squadrons.{name}"),
        GroupSpec::Targets(_) => format!("targets.{name}"),
    }
}

fn squadrons(script: &Script) -> Result<(), FieldError> {
    let mut aircraft = 0.0;
    for (name, squadron) in &script.squadrons {
        let key = |field: &str| format!("squadrons.{name}.{field}");
        let at =
            squadron.at.as_ref().ok_or_else(|| error(key("at"), "is missing; name a place"))?;
        known_place(&key("at"), at, script)?;
        in_range(&key("count"), Some(squadron.count as f64), 1.0..=16.0)?;
        in_range(&key("more_per_pilot"), Some(squadron.more_per_pilot), 0.0..=2.0)?;
        in_range(&key("toughness"), Some(squadron.toughness), 0.1..=20.0)?;
        in_range(&key("speed_mps"), squadron.speed_mps, 60.0..=250.0)?;
        squadron.attacks.iter().try_for_each(|one| known_group(&key("attacks"), one, script))?;
        match &squadron.route {
            Some(route) => known(&key("route"), route, "route", script.routes.keys())?,
            None => FieldError::require(
                squadron.fights,
                &key("fights"),
                "is false, so give it a route",
            )?,
        }
        aircraft += squadron.count as f64 + squadron.more_per_pilot * script.seats as f64;
    }
    let cause = format!(
        "have {aircraft:.0} aircraft with every seat taken, and at most {MAX_AIRCRAFT} may fly"
    );
    FieldError::require(aircraft <= MAX_AIRCRAFT, "squadrons", &cause)
}

fn stage(key: &str, stage: &Stage, script: &Script) -> Result<(), FieldError> {
    at_most(&format!("{key}.objectives"), stage.objectives.len(), MAX_OBJECTIVES)?;
    at_most(&format!("{key}.triggers"), stage.triggers.len(), MAX_TRIGGERS)?;
    effects(key, stage.effects(), stage, script)?;
    for (index, one) in stage.objectives.iter().enumerate() {
        let key = format!("{key}.objectives[{index}]");
        let is_unique = one.name.is_none()
            || stage.objectives[..index].iter().all(|other| other.name != one.name);
        FieldError::require(is_unique, &format!("{key}.name"), "is that of another objective")?;
        objective(&key, one, script)?;
    }
    let mut triggers = stage.triggers.iter().enumerate();
    triggers.try_for_each(|(index, one)| {
        trigger(&format!("{key}.triggers[{index}]"), one, stage, script)
    })
}

fn known_objective(key: &str, name: &Name, stage: &Stage) -> Result<(), FieldError> {
    let names = stage.objectives.iter().filter_map(|objective| objective.name.as_ref());
    known(key, name, "objective of this stage", names)
}

fn effects(key: &str, effects: Effects, stage: &Stage, script: &Script) -> Result<(), FieldError> {
    for (field, names) in [("send", effects.send), ("withdraw", effects.withdraw)] {
        names.iter().try_for_each(|name| known_group(&format!("{key}.{field}"), name, script))?;
    }
    effects.begin.iter().try_for_each(|name| known_objective(&format!("{key}.begin"), name, stage))
}

fn trigger(key: &str, trigger: &Trigger, stage: &Stage, script: &Script) -> Result<(), FieldError> {
    let when = &trigger.when;
    let field = |field: &str| format!("{key}.when.{field}");
    for (name, objective) in
        [("done", &when.done), ("failed", &when.failed), ("progress", &when.progress)]
    {
        objective
            .iter()
            .try_for_each(|objective| known_objective(&field(name), objective, stage))?;
    }
    when.destroyed.iter().try_for_each(|name| known_group(&field("destroyed"), name, script))?;
    when.near.iter().try_for_each(|name| known_place_or_group(&field("near"), name, script))?;
    in_range(&field("within_m"), when.within_m, 50.0..=10_000.0)?;
    in_range(&format!("{key}.after_seconds"), Some(trigger.after_seconds), 0.0..=*SECONDS.end())?;
    effects(key, trigger.effects(), stage, script)
}

fn objective(key: &str, objective: &ObjectiveSpec, script: &Script) -> Result<(), FieldError> {
    let field = |field: &str| format!("{key}.{field}");
    FieldError::require(
        objective.aims().count() == 1,
        key,
        &format!("needs exactly one of {AIM_KEYS}"),
    )?;
    FieldError::require(!objective.text.is_empty(), &field("text"), "is missing")?;
    in_range(&field("within_seconds"), objective.within_seconds, SECONDS)?;
    in_range(&field("for_seconds"), objective.for_seconds, SECONDS)?;
    in_range(&field("radius_m"), objective.radius_m, 10.0..=3000.0)?;
    let aim = objective.aim();
    let key = field(aim.key());
    match aim {
        Aim::Destroy(_) | Aim::Defend(_) | Aim::Escort(_) => {
            aim.subjects().iter().try_for_each(|name| known_group(&key, name, script))
        }
        Aim::Reach(name) => known_place_or_group(&key, name, script),
        Aim::Land(name) if has_own_deck(name, script) => Ok(()),
        Aim::Land(name) => known(&key, name, "place or blue carrier", script.places.keys()),
        Aim::FlyThrough(name) => known(&key, name, "route", script.routes.keys()),
        Aim::Survive { seconds } => in_range(&key, Some(seconds), SECONDS),
        Aim::StayUnseen { below_m } => in_range(&key, Some(below_m), 30.0..=2000.0),
        Aim::Decoy { missiles } => in_range(&key, Some(missiles.into()), 1.0..=20.0),
    }
}

/// The types of aircraft are the server's, so they are checked apart from the rest.
pub(super) fn aircraft_names(script: &Script, types: &[AircraftType]) -> Result<(), FieldError> {
    let squadrons = script.squadrons.iter();
    let named = squadrons.map(|(name, one)| (format!("squadrons.{name}.aircraft"), &one.aircraft));
    for (key, wanted) in named.chain([("aircraft".to_owned(), &script.aircraft)]) {
        if let Some(wanted) = wanted {
            choose(types, |aircraft| &aircraft.name, wanted).map_err(|cause| error(key, cause))?;
        }
    }
    Ok(())
}
