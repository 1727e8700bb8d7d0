//! `replay export`, checked with an independent parser of Tacview's format.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::Path;

use tacview::record::{Color, Coords, EventKind, Property, Record, Tag};
use tallyho_replay::Replay;
use tallyho_sim::events::{Event, Fate, ObjectEnd};
use tallyho_sim::ids::Target;
use tallyho_sim::object_kinds::Kind;

use crate::recording::replays;
use crate::server_process::{ServerProcess, path_str, run, temp_dir, wait_until};

/// Exports a replay, and parses the result.
pub fn exported(replay: &Path) -> Vec<Record> {
    let output = replay.with_extension("acmi");
    assert!(run(&["replay", "export", path_str(replay), "-o", path_str(&output)]).status.success());
    let acmi = fs::read_to_string(output).unwrap();
    let records =
        Vec::from_iter(tacview::Parser::new(acmi.as_bytes()).unwrap().map(Result::unwrap));
    // The parser stops silently at a blank line.
    assert!(acmi.starts_with("FileType=text/acmi/tacview\nFileVersion=2.2\n"));
    assert_eq!(records.len(), acmi.lines().count() - 2);
    records
}

pub fn properties(records: &[Record]) -> impl Iterator<Item = &Property> {
    records.iter().flat_map(|record| {
        if let Record::Update(update) = record { &update.props[..] } else { &[] }
    })
}

/// What a replay holds that its export must show.
struct Contents {
    /// Every aircraft and object but pickups, with the object's kind.
    entities: BTreeMap<Target, Option<Kind>>,
    present_at_end: usize,
    objects_destroyed: usize,
}

fn contents_of(file: &Path) -> Contents {
    let mut replay = Replay::open(File::open(file).unwrap()).unwrap();
    let mut entities = BTreeMap::new();
    let mut present_at_end = 0;
    let mut objects_destroyed = 0;
    while let Some(moment) = replay.next_moment().unwrap() {
        let objects = moment.frame.objects.iter().filter(|object| !object.kind.is_pickup());
        let aircraft = &moment.frame.aircraft;
        entities
            .extend(objects.clone().map(|object| (Target::Object(object.id), Some(object.kind))));
        entities
            .extend(aircraft.iter().map(|aircraft| (Target::Aircraft(aircraft.state.id), None)));
        present_at_end = objects.count() + aircraft.len();
        let is_destruction = |(_, event): &&(_, Event)| {
            matches!(event, Event::ObjectEnded(ObjectEnd { fate: Fate::Destroyed { .. }, .. }))
        };
        objects_destroyed += moment.events.iter().filter(is_destruction).count();
    }
    Contents { entities, present_at_end, objects_destroyed }
}

#[test]
fn every_aircraft_missile_target_kill_and_removal_is_exported_once() {
    let folder = temp_dir();
    let file = folder.path().join("raid.replay");
    let flags = [
        "simulate",
        "--bots",
        "ace:12",
        "--seconds",
        "180",
        "--seed",
        "3",
        "--mode",
        "bases",
        "--json",
        "--record",
        path_str(&file),
    ];
    let report = run(&flags).json();
    let pilots = report["pilots"].as_array().unwrap();
    let deaths: u64 = pilots.iter().map(|pilot| pilot["deaths"].as_u64().unwrap()).sum();
    let Contents { entities, present_at_end, objects_destroyed } = contents_of(&file);

    let records = exported(&file);
    let mut present = BTreeSet::new();
    let mut ever_present = BTreeSet::new();
    let mut destroyed = 0;
    let mut time = -1.0;
    for record in &records {
        match record {
            Record::Frame(seconds) => assert!(*seconds > std::mem::replace(&mut time, *seconds)),
            Record::Update(update)
                if update.props.iter().any(|property| matches!(property, Property::Type(_))) =>
            {
                assert!(ever_present.insert(update.id) && present.insert(update.id));
            }
            Record::Update(update) => assert!(present.contains(&update.id)),
            Record::Remove(id) => assert!(present.remove(id)),
            Record::Event(event) => {
                assert!(event.kind == EventKind::Destroyed && event.text.is_some());
                assert!(present.contains(&u64::from_str_radix(&event.params[0], 16).unwrap()));
                destroyed += 1;
            }
            Record::GlobalProperty(_) => {}
        }
    }
    assert_eq!(
        (time, ever_present.len(), present.len(), destroyed),
        (180.0, entities.len(), present_at_end, deaths as usize + objects_destroyed)
    );
    assert!(deaths > 10 && objects_destroyed > 0);
    let guns = [Kind::Flak, Kind::Turret, Kind::ArmouredCar, Kind::MissileLauncher].map(Some);
    let ships = [Kind::Freighter, Kind::Destroyer, Kind::Carrier].map(Some);
    for (tag, kinds) in [
        (Tag::FixedWing, &[None][..]),
        (Tag::Missile, &[Kind::Missile, Kind::LongMissile].map(Some)),
        (Tag::AntiAircraft, &guns),
        (Tag::Sea, &ships),
    ] {
        let tagged = properties(&records)
            .filter(|property| matches!(property, Property::Type(tags) if tags.contains(&tag)));
        let count = entities.values().filter(|kind| kinds.contains(kind)).count();
        assert!(count > 0 && tagged.count() == count, "{tag:?}");
    }
    for colour in [Color::Blue, Color::Orange] {
        assert!(properties(&records).any(|property| *property == Property::Color(colour.clone())));
    }
}

/// Whatever the conversion of axes, an exported aircraft must go where it points, and turn the
/// way that it banks.
#[test]
fn aircraft_fly_along_their_heading_climb_with_their_pitch_and_turn_with_their_roll() {
    let folder = temp_dir();
    let file = folder.path().join("duel.replay");
    let flags = ["simulate", "--bots", "veteran:4", "--seconds", "60", "--seed", "3", "--record"];
    assert!(run(&[&flags[..], &[path_str(&file)]].concat()).status.success());
    let mut before = BTreeMap::<u64, Coords>::new();
    // For heading, pitch and roll: how many samples disagree with the motion, and how many agree.
    let mut agreements = [[0; 2]; 3];
    for record in exported(&file) {
        let Record::Update(update) = record else { continue };
        let Some(Property::T(now)) = update.props.first() else { continue };
        // The aircraft are the first to appear.
        let Some(then) = before.insert(update.id, now.clone()).filter(|_| update.id <= 4) else {
            continue;
        };
        let change = |part: fn(&Coords) -> Option<f64>| part(now).unwrap() - part(&then).unwrap();
        let [roll, pitch, yaw] = [now.roll, now.pitch, now.yaw].map(Option::unwrap);
        let course = change(|at| at.longitude).atan2(change(|at| at.latitude));
        let turn = change(|at| at.heading).to_radians().sin();
        for (counts, (applies, agrees)) in agreements.iter_mut().zip([
            (pitch.abs() < 45.0, (course - yaw.to_radians()).cos() > 0.9),
            (pitch.abs() > 20.0, pitch * change(|at| at.altitude) > 0.0),
            ((45.0..135.0).contains(&roll.abs()) && turn.abs() > 0.02, roll * turn > 0.0),
        ]) {
            counts[usize::from(agrees)] += u32::from(applies);
        }
    }
    assert!(
        agreements.iter().all(|&[against, with]| with > 50 && with > 10 * against),
        "{agreements:?}"
    );
}

#[test]
fn a_name_is_escaped_so_that_it_cannot_add_or_hide_a_property() {
    let server = ServerProcess::start(&["--fill", "0", "--name", "A, B\\"]);
    let keys = temp_dir();
    let pilot = server.join("a,Color=Red|\n-1\\", &keys).unwrap();
    pilot.order(tallyho_pilot::Orders::towards([0.0, -1.0, 0.0]));
    wait_until(|| server.status()["pilots"][0]["deaths"] == 1);
    drop(pilot);
    let file = replays(server.data_dir.path()).remove(0);
    wait_until(|| run(&["replay", "info", path_str(&file)]).stdout.contains(", complete"));

    let records = exported(&file);
    assert!(
        properties(&records)
            .any(|property| *property == Property::Pilot("a\\,Color=Red| -1＼".to_owned()))
    );
    let count =
        |is: fn(&Property) -> bool| properties(&records).filter(|property| is(property)).count();
    assert_eq!(
        count(|property| matches!(property, Property::Color(_))),
        count(|property| matches!(property, Property::Pilot(_)))
    );
    let Some(Record::Event(crash)) =
        records.iter().find(|record| matches!(record, Record::Event(_)))
    else {
        panic!("the export has no event")
    };
    assert_eq!(
        (&crash.params[..], crash.text.as_deref()),
        (&["1".to_owned()][..], Some("a\\,Color=Red¦ -1＼ crashed"))
    );
}
