//! Missions as they run: every way of flying one leads to an end.

use std::sync::Arc;

use tallyho_sim::round::{Debriefing, Medal};
use tallyho_sim::terms::{Status, Task};

use super::*;
use crate::missions::Mission;

/// Each test adds its own stages.
const SETTING: &str = r#"version = 1
name = "test"
title = "Test"
ruggedness = 0
start = "home"
[places]
home = { at = "centre", east_m = -2000, height_m = 500 }
gate = { at = "centre", north_m = 1500 }
corner = { at = "centre", east_m = 4000, height_m = 300 }
[routes]
away = { through = ["corner"] }
[units]
battery = { kind = "radar-site", at = "gate" }
[targets]
balloons = { kinds = ["balloon", "balloon"], at = "gate" }
depot = { kinds = ["airship"], at = "gate", side = "blue" }
[squadrons]
clerk = { call_sign = "Clerk", at = "corner" }
laggard = { at = "gate", route = "away", skill = "rookie" }
bombers = { at = "corner", attacks = ["depot"], fights = false, route = "away" }
"#;
/// Where pilots are kept while a mission runs. It is far from every place but home.
const STATION: DVec3 = DVec3::new(-3000.0, 600.0, 1000.0);

fn flying(mission: Arc<Mission>) -> Rules {
    Rules { mode: Mode::Mission, mission: Some(mission), ..rules() }
}

fn with_stages(stages: &str) -> Rules {
    let text = format!("{SETTING}{stages}");
    let loaded =
        Mission::load("test.toml", text.as_bytes(), &World::built_in(), &AircraftType::built_in());
    flying(Arc::new(loaded.unwrap()))
}

/// One pilot, who has just left the briefing.
fn begun(stages: &str) -> (Game, Seat) {
    let (mut game, [seat]) = match_with_people(with_stages(stages));
    game.loiter(0.5);
    (game, seat)
}

/// Who spoke on the radio, and what they said.
fn radio_lines(events: &[Event]) -> Vec<String> {
    let line = |event: &Event| match event {
        Event::Radio(Radio { speaker, text }) => Some(format!("{speaker}: {text}")),
        _ => None,
    };
    events.iter().filter_map(line).collect()
}

impl Game {
    /// Runs with every person kept at the station. Clients must be able to accept each event.
    fn loiter(&mut self, seconds: f64) -> Vec<Event> {
        for _ in 0..ticks(seconds) {
            for seat in self.state.seats.matching(|pilot| !pilot.info.bot && pilot.is_flying()) {
                self.place(seat, STATION + DVec3::X * 100.0 * f64::from(seat.0), NORTH);
            }
            self.step();
        }
        let events = self.run(0.0);
        assert_eq!(events.iter().find(|event| !event.is_valid()), None);
        events
    }

    fn destroy_every(&mut self, by: Seat, kind: Kind) {
        assert_ne!(self.objects_of(kind), [], "{kind}");
        self.objects_of(kind).iter().for_each(|object| self.destroy_object(by, object.id));
    }

    fn enemies(&self) -> Vec<Seat> {
        self.state.seats.matching(|pilot| pilot.raider && pilot.is_flying())
    }

    fn status_of(&self, text: &str) -> Option<Status> {
        self.objectives().iter().find(|one| one.text == text).map(|one| one.status)
    }

    #[track_caller]
    fn debriefing(&self) -> Debriefing {
        match self.winner() {
            Some(Winner::Mission(debriefing)) => debriefing,
            other => panic!("the mission has not ended: {other:?}, {:?}", self.objectives()),
        }
    }
}

#[test]
fn a_target_that_is_destroyed_before_its_objective_begins_still_counts() {
    let wait = r#"{ name = "wait", text = "Wait", survive_seconds = 3 }"#;
    for aim in [
        r#"destroy = ["balloons"]"#,
        r#"destroy = ["balloons"], at_least = 2"#,
        r#"reach = "balloons""#,
    ] {
        let late = format!(r#"{{ name = "late", text = "Late", {aim} }}"#);
        let trigger = r#"{ when = { done = "wait" }, begin = ["late"] }"#;
        for objectives in [
            format!("objectives = [{wait}]\n[[stages]]\nobjectives = [{late}]"),
            format!("objectives = [{wait}, {late}]\ntriggers = [{trigger}]"),
        ] {
            for is_destroyed in [true, false] {
                let (mut game, seat) =
                    begun(&format!("[[stages]]\nsend = [\"balloons\"]\n{objectives}"));
                assert_eq!(game.status_of("Late"), None);
                if is_destroyed {
                    game.destroy_every(seat, Kind::Balloon);
                }
                game.loiter(10.0);
                assert_eq!(
                    game.outcome().is_some() && game.debriefing().is_won(),
                    is_destroyed,
                    "{objectives}"
                );
            }
        }
    }
}

#[test]
fn a_charge_that_is_lost_before_its_objective_begins_loses_the_mission() {
    let (mut game, _) = begun(
        r#"[[stages]]
        send = ["depot"]
        objectives = [{ text = "Wait", survive_seconds = 3 }]
        [[stages]]
        objectives = [{ text = "Guard", defend = ["depot"], for_seconds = 600, failure = "It burned." }]"#,
    );
    game.apply_hit(None, Target::Object(game.objects_of(Kind::Airship)[0].id), 1e5);
    game.loiter(8.0);
    assert_eq!((game.debriefing().medal, game.debriefing().text.as_str()), (None, "It burned."));
}

#[test]
fn the_last_enemy_is_marked_and_comes_to_find_the_pilots() {
    for group in ["clerk", "laggard"] {
        let (mut game, _) = begun(&format!(
            "[[stages]]\nsend = [{group:?}]\nobjectives = [{{ text = \"Fight\", destroy = [{group:?}] }}]"
        ));
        let enemy = game.enemies()[0];
        let has_come = (0..120).any(|_| {
            game.loiter(1.0);
            let position = game.pilot(enemy).unwrap().aircraft.flight.position;
            let objective = &game.objectives()[0];
            assert_eq!(objective.task, Some(Task::Destroy(vec![game.as_target(enemy)])));
            assert!(objective.place.unwrap().distance(position) < 300.0);
            position.distance(STATION) < 600.0
        });
        assert!(has_come, "{group}");
    }
}

#[test]
fn when_a_needed_objective_fails_every_other_is_decided() {
    let (mut game, _) = begun(
        r#"[[stages]]
        send = ["balloons", "depot"]
        objectives = [
            { text = "Wait", survive_seconds = 1 },
            { text = "Hurry", reach = "gate", within_seconds = 3 },
            { text = "Pop", destroy = ["balloons"], reminder = "Marram: The balloons." },
            { text = "Guard", defend = ["depot"], optional = true },
        ]"#,
    );
    game.loiter(3.0);
    assert_eq!(game.debriefing().text, "Failed: Hurry.");
    let statuses = ["Wait", "Hurry", "Pop", "Guard"].map(|text| game.status_of(text).unwrap());
    assert_eq!(statuses, [Status::Done, Status::Failed, Status::Failed, Status::Failed]);
    assert_eq!(radio_lines(&game.loiter(42.0)), [""; 0]);
}

#[test]
fn an_optional_objective_that_fails_or_is_left_open_costs_only_the_gold_medal() {
    for (limit, pops, status, medal) in [
        ("", true, Status::Done, Medal::Gold),
        ("", false, Status::Failed, Medal::Silver),
        (", within_seconds = 1", false, Status::Failed, Medal::Silver),
    ] {
        let (mut game, seat) = begun(&format!(
            r#"[[stages]]
            send = ["balloons"]
            objectives = [
                {{ text = "Wait", survive_seconds = 3 }},
                {{ text = "Pop", destroy = ["balloons"], optional = true{limit} }},
            ]"#
        ));
        if pops {
            game.destroy_every(seat, Kind::Balloon);
        }
        game.loiter(6.0);
        assert_eq!((game.status_of("Pop"), game.debriefing().medal), (Some(status), Some(medal)));
    }
}

#[test]
fn reminders_stop_when_their_objective_is_done_or_has_failed() {
    let (mut game, seat) = begun(
        r#"[[stages]]
        send = ["balloons"]
        objectives = [
            { text = "Wait", survive_seconds = 600 },
            { text = "Pop", destroy = ["balloons"], reminder = "Marram: Pop." },
            { text = "Go", reach = "gate", optional = true, within_seconds = 50, reminder = "Marram: Go." },
        ]"#,
    );
    let mut said = radio_lines(&game.loiter(50.0));
    said.sort();
    assert_eq!(said, ["Marram: Go.", "Marram: Pop."]);
    game.destroy_every(seat, Kind::Balloon);
    assert_eq!(radio_lines(&game.loiter(100.0)), [""; 0]);
    assert_eq!(game.outcome(), None);
}

#[test]
fn triggers_and_squadrons_may_name_what_is_already_dead() {
    for wait_seconds in [1.0, 200.0] {
        let (mut game, seat) = begun(&format!(
            r#"[[stages]]
            send = ["clerk", "battery", "balloons", "depot"]
            objectives = [{{ text = "Wait", survive_seconds = {wait_seconds} }}]
            [[stages]]
            checkpoint = true
            send = ["bombers", "clerk", "battery"]
            objectives = [{{ text = "Wait", survive_seconds = 20 }}]
            triggers = [
                {{ when = {{ near = "clerk", destroyed = "battery" }}, radio = ["Clerk: Boo.", "Marram: Quiet."] }},
                {{ after_seconds = 12, withdraw = ["clerk", "battery", "balloons", "depot"] }},
            ]"#
        ));
        game.destroy(seat, game.as_target(game.enemies()[0]));
        for object in game.objects().to_vec() {
            if game.state.objects.get(object.id).is_some() {
                game.apply_hit(None, Target::Object(object.id), 1e5);
            }
        }
        assert_eq!(game.objects(), []);
        let said = radio_lines(&game.loiter(wait_seconds + 25.0));
        assert_eq!(said, ["Control: Checkpoint. You are repaired and rearmed.", "Marram: Quiet."]);
        assert!(game.debriefing().is_won());
        assert_eq!(game.enemies().len(), 1, "only the bombers are new");
    }
}

#[test]
fn every_pilot_of_a_full_flight_spawns_and_survives_the_start_of_every_built_in_mission() {
    for mission in Mission::built_in() {
        let name = mission.name();
        let (mut game, seats) =
            match_with_people::<4>(Rules { fill: None, ..flying(mission.clone()) });
        let mut events = game.run(1.0);
        // Those who are there when a round starts are given their aircraft by another way.
        for _ in 0..2 {
            let places = seats.map(|seat| game.pilot(seat).unwrap().aircraft.flight.position);
            for (index, &seat) in seats.iter().enumerate() {
                assert!(game.pilot(seat).unwrap().is_flying(), "{name}: {seat:?}");
                let gap_m = |other: &DVec3| other.distance(places[index]);
                assert!(
                    places[..index].iter().all(|other| gap_m(other) > 10.0),
                    "{name}: {places:?}"
                );
            }
            events.extend(game.run(3.5));
            assert_eq!(kills(&events), [], "{name}");
            assert_eq!(game.outcome(), None, "{name}");
            assert!(!game.objectives().is_empty(), "{name}");
            game.restart(game.rules().clone());
            events.extend(game.run(1.0));
        }
        events.push(Event::Welcome(Box::new(game.welcome(None, "Test"))));
        assert_eq!(events.iter().find(|event| !event.is_valid()), None, "{name}");
    }
}

#[test]
fn pilots_who_join_late_take_a_wingmans_seat_and_start_beside_the_flight() {
    let stages = "[[stages]]\nsend = [\"clerk\"]\nobjectives = [{ text = \"Fight\", destroy = [\"clerk\"] }]";
    let (mut game, [_]) = match_with_people(Rules { fill: None, ..with_stages(stages) });
    game.loiter(2.0);
    for (name, people) in [("Second", 2), ("Third", 3), ("Fourth", 4)] {
        let seat = game.join_as(name).unwrap();
        game.step();
        let pilot = game.pilot(seat).unwrap();
        assert!(
            pilot.is_flying() && pilot.aircraft.flight.position.distance(STATION) < 700.0,
            "{name}"
        );
        assert_eq!(team_sizes(&game, |_| true), [4, 1]);
        assert_eq!(people_and_bots(&game)[0], people);
    }
}

#[test]
fn wingmen_leave_balloons_to_their_leader_until_they_are_ordered_to_attack() {
    let (mut game, seat) = begun(
        r#"
        [targets.near]
        kinds = ["balloon"]
        at = "home"
        [[stages]]
        send = ["near"]
        objectives = [{ text = "Pop it", destroy = ["near"] }]
        "#,
    );
    game.set_fill(4);
    game.loiter(60.0);
    let balloon = game.objects().iter().find(|object| object.kind == Kind::Balloon).unwrap();
    assert_eq!(balloon.health, 1.0);

    game.set_target(seat, Some(Target::Object(balloon.id)));
    game.give_order(seat, Order::Attack).unwrap();
    let is_won = |event: &Event| matches!(event, Event::RoundEnded(_));
    assert!(game.loiter(60.0).iter().any(is_won));
}

#[test]
fn a_mission_is_lost_with_the_last_spare_aircraft() {
    let (mut game, seat) =
        begun("[[stages]]\nobjectives = [{ text = \"Wait\", survive_seconds = 600 }]");
    for spares in [3, 2, 1, 0] {
        assert_eq!(game.objectives()[1], Objective::new("Spare aircraft").counting(spares, "LEFT"));
        assert!(game.outcome().is_none() && game.pilot(seat).unwrap().is_flying());
        game.crash(seat);
        assert_eq!(game.pilot(seat).unwrap().aircraft.respawn().is_some(), spares > 0);
        game.loiter(5.0);
    }
    assert_eq!(game.debriefing().text, "No aircraft is left.");
}

#[test]
fn another_attempt_starts_at_the_checkpoint_with_what_was_left_then_and_wins_no_gold() {
    let (mut game, seat) = begun(
        r#"[[stages]]
        send = ["balloons"]
        objectives = [{ text = "One", destroy = ["balloons"], at_least = 1 }]
        [[stages]]
        checkpoint = true
        objectives = [{ text = "Both", destroy = ["balloons"], within_seconds = 5 }]"#,
    );
    assert!(game.checkpoint().is_none());
    game.destroy_object(seat, game.objects_of(Kind::Balloon)[0].id);
    game.loiter(9.0);
    assert!(!game.debriefing().is_won());

    game.restart(Rules { checkpoint: game.checkpoint(), ..game.rules().clone() });
    assert!(game.round().terms.briefing.as_ref().unwrap().is_resumed);
    assert!(game.pilot(seat).unwrap().aircraft.flight.position.distance(STATION) < 500.0);
    game.loiter(0.5);
    assert_eq!(game.status_of("Both"), Some(Status::Open));
    assert_eq!(game.objects_of(Kind::Balloon).len(), 1);
    game.destroy_every(seat, Kind::Balloon);
    game.loiter(11.0);
    assert_eq!(game.debriefing().medal, Some(Medal::Silver));
}

#[test]
fn a_hosts_limit_on_weapons_holds_for_a_missions_pilots_and_enemies_alike() {
    let rules = with_stages(
        r#"[[stages]]
        send = ["clerk"]
        objectives = [{ text = "Fight", destroy = ["clerk"] }]"#,
    );
    for (weapons, is_armed) in [(WeaponSet::ALL, true), (WeaponSet::NONE, false)] {
        let (mut game, [seat]) = match_with_people(Rules { weapons, ..rules.clone() });
        game.loiter(0.5);
        for pilot in [seat, game.enemies()[0]] {
            assert_eq!(game.weapons(pilot).stores != Stores::default(), is_armed, "{weapons}");
        }
    }
}
