//! `replay export`, as another reader of Tacview's format sees it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::Path;

use tacview::record::{Color, Coords, EventKind, Property, Record, Tag};
use tallyho_replay::Replay;
use tallyho_sim::events::{Event, Fate, ObjectEnd};
use tallyho_sim::ids::Target;
use tallyho_sim::object_kinds::Kind;

use crate::program::{Host, eventually, folder, run, text};

fn exported(replay: &Path) -> Vec<Record> {
    let output = replay.with_extension("acmi");
    assert!(run(&["replay", "export", text(replay), "-o", text(&output)]).status.success());
    let acmi = fs::read_to_string(output).unwrap();
    let records =
        Vec::from_iter(tacview::Parser::new(acmi.as_bytes()).unwrap().map(Result::unwrap));
    // The parser stops silently at a blank line.
    assert!(acmi.starts_with("FileType=text/acmi/tacview\nFileVersion=2.2\n"));
    assert_eq!(records.len(), acmi.lines().count() - 2);
    records
}

fn properties(records: &[Record]) -> impl Iterator<Item = &Property> {
    records.iter().flat_map(|record| {
        if let Record::Update(update) = record { &update.props[..] } else { &[] }
    })
}

#[test]
fn every_aircraft_missile_target_kill_and_removal_is_there_once() {
    let folder = folder();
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
        text(&file),
    ];
    let report = run(&flags).json();
    let deaths: u64 = report["pilots"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["deaths"].as_u64().unwrap())
        .sum();

    let mut replay = Replay::open(File::open(&file).unwrap()).unwrap();
    let (mut things, mut razed, mut last) = (BTreeMap::new(), 0, 0);
    while let Some(moment) = replay.next_moment().unwrap() {
        let objects = moment.frame.objects.iter().filter(|object| !object.kind.is_pickup());
        things.extend(objects.clone().map(|object| (Target::Object(object.id), Some(object.kind))));
        things
            .extend(moment.frame.aircraft.iter().map(|one| (Target::Aircraft(one.state.id), None)));
        last = objects.count() + moment.frame.aircraft.len();
        let is_razing = |(_, event): &&(_, Event)| {
            matches!(event, Event::Ended(ObjectEnd { fate: Fate::Destroyed { .. }, .. }))
        };
        razed += moment.events.iter().filter(is_razing).count();
    }

    let records = exported(&file);
    let (mut present, mut ever, mut destroyed, mut time) =
        (BTreeSet::new(), BTreeSet::new(), 0, -1.0);
    for record in &records {
        match record {
            Record::Frame(seconds) => assert!(*seconds > std::mem::replace(&mut time, *seconds)),
            Record::Update(update)
                if update.props.iter().any(|one| matches!(one, Property::Type(_))) =>
            {
                assert!(ever.insert(update.id) && present.insert(update.id));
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
        (time, ever.len(), present.len(), destroyed),
        (180.0, things.len(), last, deaths as usize + razed)
    );
    assert!(deaths > 10 && razed > 0);
    for (tag, kind) in [
        (Tag::FixedWing, None),
        (Tag::Missile, Some(Kind::Missile)),
        (Tag::AntiAircraft, Some(Kind::Flak)),
    ] {
        let tagged = properties(&records)
            .filter(|one| matches!(one, Property::Type(tags) if tags.contains(&tag)));
        let count = things.values().filter(|one| **one == kind).count();
        assert!(count > 0 && tagged.count() == count, "{tag:?}");
    }
    for colour in [Color::Blue, Color::Orange] {
        assert!(properties(&records).any(|one| *one == Property::Color(colour.clone())));
    }
}

/// Whatever the axes in between, an aircraft must be seen to go where it points, and to turn the
/// way that it banks.
#[test]
fn aircraft_fly_along_their_heading_climb_with_their_pitch_and_turn_with_their_roll() {
    let folder = folder();
    let file = folder.path().join("duel.replay");
    assert!(
        run(&[
            "simulate",
            "--bots",
            "veteran:4",
            "--seconds",
            "60",
            "--seed",
            "3",
            "--record",
            text(&file)
        ])
        .status
        .success()
    );
    let (mut before, mut agreements) = (BTreeMap::<u64, Coords>::new(), [[0; 2]; 3]);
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
fn a_name_cannot_add_a_property_or_swallow_one() {
    let (host, keys) = (Host::start(&["--fill", "0", "--name", "A, B\\"]), folder());
    let pilot = host.join("a,Color=Red|\n-1\\", &keys).unwrap();
    pilot.order(tallyho_pilot::Orders::towards([0.0, -1.0, 0.0]));
    eventually(|| (host.status()["pilots"][0]["deaths"] == 1).then_some(()));
    drop(pilot);
    let file =
        fs::read_dir(host.data_dir.path().join("replays")).unwrap().next().unwrap().unwrap().path();
    eventually(|| {
        run(&["replay", "info", text(&file)]).stdout.contains(", complete").then_some(())
    });

    let records = exported(&file);
    assert!(
        properties(&records).any(|one| *one == Property::Pilot("a\\,Color=Red| -1＼".to_owned()))
    );
    let count = |is: fn(&Property) -> bool| properties(&records).filter(|one| is(one)).count();
    assert_eq!(
        count(|one| matches!(one, Property::Color(_))),
        count(|one| matches!(one, Property::Pilot(_)))
    );
    let Some(Record::Event(crash)) =
        records.iter().find(|record| matches!(record, Record::Event(_)))
    else {
        panic!()
    };
    assert_eq!(
        (&crash.params[..], crash.text.as_deref()),
        (&["1".to_owned()][..], Some("a\\,Color=Red¦ -1＼ crashed"))
    );
}
