//! The JSON of each stored event. Released files hold these keys, so a rename in the code must not
//! reach them.

use glam::{DVec3, Vec3};
use serde_json::{Value, json};
use tallyho_sim::events::{Cause, Chat, Event, Fate, Kill, Mark, ObjectEnd, Radio, Speaker};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target, Team};
use tallyho_sim::insignia::{Emblem, Insignia, Paint};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::round::{
    Accuracy, Award, Debriefing, Medal, Outcome, PilotInfo, Score, Wave, Winner,
};
use tallyho_sim::terms::{Capture, Clock, Objective, Ring, Status, Task, Zone};
use tallyho_sim::terrain::Surface;
use tallyho_sim::tick::Tick;
use tallyho_sim::weather::{Forecast, Weather};
use tallyho_sim::world::{LandmarkKind, TimeOfDay};

use crate::files::*;

const SEAT: Seat = Seat(3);
const POSITION: DVec3 = DVec3::new(1.5, 2.0, -3.0);

/// A kill, and its JSON with the given JSON for the cause.
fn kill(cause: Cause, stored_cause: Value) -> (Event, Value) {
    let kill = Kill {
        tick: FIRST_TICK,
        victim: AircraftId { seat: Seat(4), life: 5 },
        killer: Some(SEAT),
        cause,
        position: POSITION,
        velocity: Vec3::X,
    };
    let stored = json!({ "kill": {
        "seat": 4, "life": 5, "by": 3, "cause": stored_cause,
        "at": [1.5, 2.0, -3.0], "velocity": [1.0, 0.0, 0.0],
    }});
    (Event::Kill(kill), stored)
}

fn object_end(fate: Fate, stored_fate: Value) -> (Event, Value) {
    let end =
        ObjectEnd { id: ObjectId(9), kind: Kind::FuelTank, team: None, position: POSITION, fate };
    let stored = json!({ "ended": {
        "number": 9, "kind": "fuel tank", "team": null, "at": [1.5, 2.0, -3.0], "fate": stored_fate,
    }});
    (Event::ObjectEnded(end), stored)
}

fn round_end(winner: Winner, stored_winner: Value) -> (Event, Value) {
    let stored = json!({ "result": { "winner": stored_winner, "next_round_tick": 600 } });
    (Event::RoundEnded(Outcome { winner, awards: Vec::new(), next_round: Tick(600) }), stored)
}

fn chat(from: Speaker, stored_speaker: Value) -> (Event, Value) {
    let chat = Chat { from, text: "hello".to_owned(), team_only: false };
    (Event::Chat(chat), json!({ "chat": [stored_speaker, "hello"] }))
}

fn every_stored_event() -> Vec<(Event, Value)> {
    let score = Score { kills: 1, assists: 2, deaths: 3, points: 4 };
    let pilot = PilotInfo {
        seat: SEAT,
        name: "Zoë".into(),
        bot: true,
        team: None,
        score,
        insignia: Insignia::default(),
    };
    let joined = json!({ "joined": {
        "seat": 3, "name": "Zoë", "bot": true, "team": null, "score": [1, 2, 3, 4],
    }});
    let pylon = Objective::new("Pylon").at(POSITION).counting(2, "TO GO");
    let objectives = json!({ "objectives": [
        { "text": "Pylon", "at": [1.5, 2.0, -3.0], "progress": [2, "TO GO"] },
    ]});
    let wave = Wave { number: 2, squadron: Some("Reds".to_owned()) };
    vec![
        (Event::Joined(pilot), joined),
        (Event::Left(SEAT), json!({ "left": 3 })),
        (Event::ChangedTeam(SEAT, Some(Team::Orange)), json!({ "moved": [3, "orange"] })),
        (Event::Scored(SEAT, score), json!({ "scored": [3, [1, 2, 3, 4]] })),
        (Event::TeamScores([5, 6]), json!({ "team_scores": [5, 6] })),
        (Event::Wave(wave), json!({ "wave": [2, "Reds"] })),
        (Event::Objectives(vec![pylon]), objectives),
        (Event::TimeOfDay(TimeOfDay::Noon), json!({ "time_of_day": "noon" })),
        (Event::Weather(Forecast::settled(Weather::Fog)), json!({ "weather": { "kind": "fog" } })),
        (
            Event::Weather(Forecast::CLEAR.changing_to(Weather::Rain, Tick(5))),
            json!({ "weather": { "kind": "rain", "change": { "start_tick": 125, "from": [["clear", 255]] } } }),
        ),
        (
            Event::Stunt { seat: Seat(3), landmark: LandmarkKind::Arch, pursued: true },
            json!({ "stunt": { "seat": 3, "landmark": "arch", "pursued": true } }),
        ),
        kill(Cause::Guns, json!("guns")),
        kill(Cause::Blast(Kind::Missile), json!({ "blast": "missile" })),
        kill(Cause::Crash(Surface::Land), json!("land")),
        kill(Cause::Crash(Surface::Water), json!("water")),
        kill(Cause::Crash(Surface::Landmark), json!("landmark")),
        kill(Cause::Collision(SEAT), json!({ "collision": 3 })),
        kill(Cause::Rammed(Kind::Balloon), json!({ "rammed": "balloon" })),
        kill(Cause::BailedOut, json!("bailed_out")),
        object_end(Fate::Burst, json!("burst")),
        object_end(Fate::Destroyed { by: Some(SEAT) }, json!({ "destroyed": 3 })),
        object_end(Fate::Taken { by: SEAT }, json!({ "taken": 3 })),
        object_end(Fate::Left, json!("left")),
        round_end(Winner::Pilot("Zoë".to_owned()), json!({ "pilot": "Zoë" })),
        round_end(Winner::Team(Team::Blue), json!({ "team": "blue" })),
        round_end(Winner::Draw, json!("draw")),
        round_end(
            Winner::Defeat { wave: 2, points: 9 },
            json!({ "fell": { "wave": 2, "points": 9 } }),
        ),
        chat(Speaker::Server, json!("server")),
        chat(Speaker::Pilot(SEAT), json!({ "pilot": 3 })),
        chat(Speaker::Spectator("Moth".to_owned()), json!({ "spectator": "Moth" })),
    ]
}

fn task(task: Task, stored_task: Value) -> (Event, Value) {
    let stored = json!({ "text": "Go", "at": null, "progress": null, "task": stored_task });
    (
        Event::Objective(2, Box::new(Objective::new("Go").asking(task))),
        json!({ "objective": [2, stored] }),
    )
}

fn every_stored_objective() -> Vec<(Event, Value)> {
    let decided = |status, clock, is_done: bool, stored_clock: Value| {
        let objective =
            Objective { status, is_optional: true, clock: Some(clock), ..Objective::new("Go") };
        let stored = json!({
            "text": "Go", "at": null, "progress": null,
            "done": is_done, "optional": true, "clock": stored_clock,
        });
        (Event::Objective(0, Box::new(objective)), json!({ "objective": [0, stored] }))
    };
    let aircraft = Target::Aircraft(AircraftId { seat: SEAT, life: 5 });
    let object = Target::Object(ObjectId(9));
    let ring = Ring { centre: POSITION, facing: DVec3::X, radius_m: 55.0 };
    let zone = Zone {
        radius_m: 380.0,
        is_on_ground: true,
        owner: Some(Team::Blue),
        is_guarded: false,
        capture: Some(Capture { team: Team::Orange, began: Tick(8), completes: Tick(368) }),
    };
    let stored_zone = json!({ "hold": {
        "radius_m": 380.0, "on_ground": true, "owner": "blue", "guarded": false,
        "capture": ["orange", 8, 368],
    }});
    vec![
        decided(Status::Done, Clock::Since(Tick(8)), true, json!({ "since_tick": 8 })),
        decided(Status::Failed, Clock::Until(Tick(9)), false, json!({ "until_tick": 9 })),
        task(Task::Destroy(vec![aircraft, object]), json!({ "destroy": [[3, 5], 9] })),
        task(Task::Protect(vec![object]), json!({ "protect": [9] })),
        task(Task::Reach { radius_m: 400.0 }, json!({ "reach": 400.0 })),
        task(
            Task::FlyThrough(vec![ring]),
            json!({ "fly_through": [[[1.5, 2.0, -3.0], [1.0, 0.0, 0.0], 55.0]] }),
        ),
        task(Task::Land { on_deck: true }, json!({ "land": { "on_deck": true } })),
        task(Task::Hold(zone), stored_zone),
        task(Task::StayBelow { height_m: 90.0 }, json!({ "stay_below": 90.0 })),
    ]
}

fn every_stored_event_of_a_mission() -> Vec<(Event, Value)> {
    let insignia = Insignia { livery: Some(Paint::Heron), emblem: Some(Emblem::Bolt) };
    let score = Score::default();
    let pilot =
        PilotInfo { seat: SEAT, name: "Zoë".into(), bot: false, team: None, score, insignia };
    let joined = json!({ "joined": {
        "seat": 3, "name": "Zoë", "bot": false, "team": null, "score": [0, 0, 0, 0],
        "livery": "heron", "emblem": "bolt",
    }});
    let line = Radio { speaker: "Marram".into(), text: "Hold {fire}.".into() };
    let outcome = Outcome {
        winner: Winner::Mission(Debriefing {
            medal: Some(Medal::Silver),
            text: "Well flown.".into(),
            ticks: 900,
            advice: "Be quicker.".into(),
            accuracy: vec![Accuracy { seat: SEAT, shots: 200, hits: 41 }],
        }),
        awards: vec![Award {
            title: "Wrecker".into(),
            pilot: "Zoë".into(),
            figure: "3 targets".into(),
        }],
        next_round: Tick(600),
    };
    let result = json!({ "result": {
        "winner": { "mission": {
            "medal": "silver", "text": "Well flown.", "ticks": 900, "advice": "Be quicker.",
            "accuracy": [[3, 200, 41]],
        }},
        "next_round_tick": 600,
        "awards": [["Wrecker", "Zoë", "3 targets"]],
    }});
    vec![
        (Event::Joined(pilot), joined),
        (Event::Repainted(SEAT, insignia), json!({ "repainted": [3, "heron", "bolt"] })),
        (Event::Radio(line), json!({ "radio": ["Marram", "Hold {fire}."] })),
        (Event::RoundEnded(outcome), result),
    ]
}

fn first_events(file: &[u8]) -> Vec<Event> {
    let moment = open(file).unwrap().next_moment().unwrap().unwrap();
    moment.events.into_iter().map(|(_, event)| event).collect()
}

#[test]
fn every_event_keeps_its_stored_form_and_is_read_as_it_was_written() {
    let all = [every_stored_event(), every_stored_objective(), every_stored_event_of_a_mission()];
    let (events, expected): (Vec<Event>, Vec<Value>) = all.into_iter().flatten().unzip();
    let file = record(&welcome(race_terms()), |elapsed, _| match elapsed {
        0 => events.clone(),
        _ => Vec::new(),
    });
    let mut stored = Vec::new();
    edit_json(&file, EVENTS_BLOCK, |chunk| {
        stored.extend(chunk["events"].as_array().unwrap().iter().map(|timed| timed[1].clone()));
    });
    assert_eq!(stored, expected);
    assert_eq!(first_events(&file), events);
}

#[test]
fn a_teams_marks_are_not_stored() {
    let mark = Mark { by: SEAT, place: POSITION, target: None };
    let file = record(&welcome(race_terms()), |_, _| vec![Event::Mark(mark), Event::Left(SEAT)]);
    assert_eq!(first_events(&file), [Event::Left(SEAT)]);
}

#[test]
fn the_older_causes_missile_bomb_and_flak_are_read_as_blasts() {
    let file = record_empty_sky(&welcome(race_terms()));
    for (name, kind) in [("missile", Kind::Missile), ("bomb", Kind::Bomb), ("flak", Kind::Shell)] {
        let (expected, stored) = kill(Cause::Blast(kind), json!(name));
        let file = edit_json(&file, EVENTS_BLOCK, |chunk| chunk["events"] = json!([[0, stored]]));
        assert_eq!(first_events(&file), [expected]);
    }
}
