//! What an outside bot can see and do, through the documented API.

use glam::{DVec2, DVec3, IVec3};
use tallyho_pilot::pilot::handle_of;
use tallyho_pilot::{Aircraft, Event, Orders, Pilot, Sky, Weapon};
use tallyho_protocol::Request;
use tallyho_tests::loopback::{LoopbackServer, view, wait_for, wait_until};

const RANGE: &str = r#"version = 1
name = "range"
title = "The range"
about = "Launch a missile, and fool one."
briefing = "Nothing here can hurt you."
debriefing = "Well flown."
seed = 3
aircraft = "kestrel"
seats = 1
harmless = true
spare_aircraft = 99
start = "start"
facing = "tug"

[places]
start = { at = "blue airfield", north_m = -1900, height_m = 700 }
tug = { at = "blue airfield", north_m = -900, height_m = 700 }
north = { at = "tug", north_m = 2600, height_m = 700 }
east = { at = "tug", north_m = 1300, east_m = 2400, height_m = 700 }

[routes]
circuit = { through = ["north", "east", "tug"] }

[squadrons.drone]
call_sign = "Drone"
at = "tug"
toughness = 0.5
weapons = "guns"
route = "circuit"
speed_mps = 100
fights = false
circles = true

[[stages]]
send = ["drone"]
radio = ["Tower: The range is yours."]
objectives = [{ text = "Down the drone", destroy = ["drone"] }]

[[stages]]
objectives = [{ text = "Fool a missile", decoy = 1 }]
"#;

const LEVEL: [f64; 3] = [0.0; 3];

fn sky(pilot: &Pilot) -> Sky {
    pilot.sky().unwrap()
}

fn offset(own: &Aircraft, place: [f64; 3]) -> DVec3 {
    DVec3::from(place) - DVec3::from(own.position())
}

fn await_airborne(pilot: &Pilot) -> Sky {
    pilot.order(Orders::towards(LEVEL));
    wait_for("the pilot flies", || Some(sky(pilot)).filter(|sky| sky.own().is_some()))
}

/// Chases what the first objective names, with missiles only. Returns the events up to the kill.
fn shoot_down_the_target(pilot: &Pilot) -> Vec<Event> {
    let mut events = Vec::new();
    let mut best_lock = 0.0;
    wait_until("the target is shot down", || {
        let sky = sky(pilot);
        let target = sky.objectives().next().and_then(|objective| objective.targets().next());
        let target = sky.others().find(|other| Some(other.id()) == target);
        if let (Some(own), Some(target)) = (sky.own(), target) {
            let chase = Orders::towards(offset(own, target.position()).into());
            pilot.order(chase.target(target.id()).launch(Weapon::Missile, sky.lock() == 1.0));
        }
        best_lock = sky.lock().max(best_lock);
        events.extend(pilot.events());
        events.iter().any(|event| matches!(event, Event::Kill { by: Some(_), .. }))
    });
    assert_eq!(best_lock, 1.0);
    events
}

#[test]
fn a_bot_reads_its_objectives_kills_with_a_missile_fools_another_and_wins() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("range.toml");
    std::fs::write(&file, RANGE).unwrap();
    let host = LoopbackServer::start(&format!("--mission {}", file.display()));
    let pilot = host.join("Moth").unwrap();
    assert_eq!(await_airborne(&pilot).has_won(), None);
    let objective = wait_for("there is an objective", || sky(&pilot).objectives().next());
    assert_eq!((objective.text(), objective.task()), ("Down the drone", Some("destroy")));
    assert!(objective.place().is_some() && !objective.is_done());
    let drone = objective.targets().next().unwrap();

    let events = shoot_down_the_target(&pilot);
    let was_told = |is: &dyn Fn(&Event) -> bool| assert!(events.iter().any(is), "{events:?}");
    was_told(&|event| matches!(event, Event::Message { from, .. } if from == "Tower"));
    was_told(&|event| {
        matches!(event, Event::Kill { aircraft, by: Some(by), weapon: Some(weapon), .. }
            if *aircraft == drone && by == "Moth" && weapon == "missile")
    });
    wait_until("the kill is scored", || {
        sky(&pilot).scores().any(|score| score.pilot() == "Moth" && score.kills() == 1)
    });

    let mut incoming = None;
    let has_won = wait_for("the mission ends", || {
        let sky = sky(&pilot);
        let missile = sky.incoming().next();
        let is_near = sky
            .own()
            .zip(missile.as_ref())
            .is_some_and(|(own, missile)| offset(own, missile.position()).length() < 500.0);
        pilot.order(Orders::towards(LEVEL).launch(Weapon::Flare, is_near));
        incoming = missile.or(incoming.take());
        sky.has_won()
    });
    let incoming = incoming.unwrap();
    assert!(has_won && incoming.kind() == "missile" && !incoming.is_friend());
}

#[test]
fn each_weapon_that_needs_no_lock_leaves_the_stores_and_is_seen_in_the_sky() {
    let host = LoopbackServer::start("--mode bases --fill 0 --seed 1 --round-seconds 0");
    let options = host.options("Moth").aircraft("bison");
    assert!(Pilot::join(&host.address(), options.clone().special("lasers")).is_err());
    let pilot = Pilot::join(&host.address(), options.special("mines")).unwrap();
    assert_eq!(await_airborne(&pilot).special(), Some("mines"));
    for (weapon, kind) in
        [(Weapon::Flare, "flare"), (Weapon::Bomb, "bomb"), (Weapon::Special, "mine")]
    {
        let is_in_sky =
            |sky: &Sky| sky.objects().any(|object| object.kind() == kind && object.is_friend());
        let before = sky(&pilot);
        assert!(before.stores(weapon) > 0 && !is_in_sky(&before), "{kind}");
        pilot.order(Orders::towards(LEVEL).launch(weapon, true));
        wait_until(kind, || {
            let sky = sky(&pilot);
            sky.stores(weapon) < before.stores(weapon) && is_in_sky(&sky)
        });
    }
}

#[test]
fn a_bot_knows_the_height_of_the_hills_and_is_told_when_it_hits_one() {
    let host = LoopbackServer::start("--fill 0 --seed 1 --world alpine --round-seconds 0");
    let pilot = host.join("Icarus").unwrap();
    let first = await_airborne(&pilot);
    let own = first.own().unwrap();
    let [x, height_m, z] = own.position();
    assert!(height_m > first.ground_height(x, z));
    let level = view(&pilot).level.clone();
    let mut highest_m = 0.0;
    for x in (-20..=20).map(|step| f64::from(step) * 100.0) {
        let land_m = level.airspace.terrain.land_m(DVec2::new(x, 300.0));
        assert!(first.ground_height(x, 300.0) >= land_m);
        highest_m = land_m.max(highest_m);
    }
    assert!(highest_m > 100.0, "flat land proves nothing");

    pilot.order(Orders::towards([0.0, -1.0, 0.0]));
    let is_death = |event: &Event| matches!(event, Event::Kill { .. });
    let death = wait_for("the pilot crashes", || pilot.events().into_iter().find(is_death));
    let Event::Kill { aircraft, victim, by, weapon, .. } = death else { unreachable!() };
    assert_eq!((aircraft, victim.as_deref(), by, weapon), (own.id(), Some("Icarus"), None, None));
    wait_until("the death is scored", || sky(&pilot).scores().any(|score| score.deaths() > 0));
    assert_eq!(sky(&pilot).team_scores(), None);
}

#[test]
fn in_conquest_a_bot_sees_the_zones_and_both_teams() {
    let host = LoopbackServer::start("--mode conquest --fill 6 --seed 1");
    let pilot = host.join("Moth").unwrap();
    await_airborne(&pilot);
    let zone = wait_for("a zone is listed", || {
        sky(&pilot).objectives().find(|objective| objective.task() == Some("hold"))
    });
    assert!(zone.place().is_some() && zone.size().unwrap() > 0.0);
    let sky = sky(&pilot);
    assert_eq!((sky.scores().count(), sky.scores().filter(|one| one.is_friend()).count()), (6, 3));
    assert!(sky.team_scores().is_some());
}

#[test]
fn a_bot_is_told_of_its_hits_on_a_balloon_and_of_its_end() {
    let (head, _) = RANGE.split_once("[routes]").unwrap();
    let stage = r#"[targets]
balloon = { kinds = ["balloon"], at = "tug" }

[[stages]]
send = ["balloon"]
objectives = [{ text = "Burst it", destroy = ["balloon"] }]
"#;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("range.toml");
    std::fs::write(&file, [head, stage].concat()).unwrap();
    let host = LoopbackServer::start(&format!("--mission {}", file.display()));
    let pilot = host.join("Moth").unwrap();
    await_airborne(&pilot);
    let balloon =
        wait_for("the balloon", || sky(&pilot).objects().find(|it| it.kind() == "balloon"));
    assert_eq!(balloon.health(), Some(1.0));

    pilot.order(Orders::autopilot());
    let mut events = Vec::new();
    wait_until("the balloon bursts", || {
        events.extend(pilot.events());
        events.iter().any(|event| {
            matches!(event, Event::Destroyed { object, by: Some(by), .. }
                if *object == balloon.id() && by == "Moth")
        })
    });
    let is_hit =
        |event: &Event| matches!(event, Event::HitGiven { target, .. } if *target == balloon.id());
    assert!(events.iter().any(is_hit), "{events:?}");
    wait_until("the points", || sky(&pilot).scores().any(|score| score.points() > 0));
}

#[test]
fn a_bot_lowers_its_gear_and_sees_the_mark_of_a_teammate_who_has_a_blank_name() {
    let host = LoopbackServer::start("--mode teams --people-vs-bots --fill 0 --seed 1");
    let pilot = host.join("Moth").unwrap();
    let mate = Pilot::join(&host.address(), host.options("Mate").name(" \u{200b}")).unwrap();
    await_airborne(&pilot);
    await_airborne(&mate);
    pilot.order(Orders::towards(LEVEL).gear(true).brake(true));
    wait_until("the gear is down", || view(&pilot).own().is_some_and(|own| own.flight.gear == 1.0));

    handle_of(&mate).send_request(Request::Mark { place: IVec3::new(100, 500, 200), target: None });
    let is_mark = |event: &Event| matches!(event, Event::Mark { .. });
    let mark = wait_for("the mark", || pilot.events().into_iter().find(is_mark));
    let Event::Mark { by, place, .. } = mark else { unreachable!() };
    assert_eq!((by.as_deref(), place), (Some("Pilot"), [100.0, 500.0, 200.0]));
}
