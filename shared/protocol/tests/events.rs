//! Events on the wire: each survives encoding, its bytes match the protocol version, and values out
//! of range are refused.

use glam::{DVec3, Vec3};
use tallyho_protocol::{DecodeError, decode, encode, encoded_len, frame};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::Arena;
use tallyho_sim::events::{
    Ballot, Cause, Chat, Choice, Event, Fate, Kill, ObjectEnd, Speaker, Welcome,
};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::random::Seed;
use tallyho_sim::round::{Outcome, PilotInfo, Round, Score, Wave, Winner};
use tallyho_sim::terms::{Contest, MAX_OBJECTIVES, Objective, Scoring, Terms};
use tallyho_sim::terrain::{Landscape, Surface};
use tallyho_sim::tick::Tick;
use tallyho_sim::weather::{Forecast, Weather};
use tallyho_sim::world::{LandmarkKind, TimeOfDay, World};

const SCORE: Score = Score { kills: 1, assists: 2, deaths: 3, points: 4 };

fn terms() -> Terms {
    Terms {
        mode: "pylon-race-2".to_owned(),
        title: "Pylon race".to_owned(),
        about: "Fly round every pylon.".to_owned(),
        contest: Contest::Teams,
        scoring: Scoring::Points,
        has_bases: false,
        keeps_high_scores: true,
    }
}

fn round(terms: Terms) -> Round {
    Round {
        number: 7,
        terms,
        landscape: Landscape::new(World::built_in().remove(0), Seed(1), 1.0),
        time_of_day: TimeOfDay::Noon,
        weather: Forecast::settled(Weather::Rain),
        arena: Arena { radius_m: 2500.0, ceiling_m: 2000.0 },
        ends: Some(Tick(9000)),
        score_limit: Some(20),
        friendly_fire: true,
        units: Vec::new(),
    }
}

fn pilot() -> PilotInfo {
    PilotInfo {
        seat: Seat(3),
        name: "Zoë".into(),
        bot: false,
        team: Some(Team::Blue),
        score: SCORE,
    }
}

fn welcome(terms: Terms, objectives: Vec<Objective>) -> Event {
    Event::Welcome(Box::new(Welcome {
        server_name: "Duxford".to_owned(),
        seat: Some(Seat(3)),
        tick: Tick(70_000),
        aircraft: AircraftType::built_in(),
        round: round(terms),
        outcome: Some(Outcome { winner: Winner::Draw, next_round: Tick(70_600) }),
        pilots: vec![pilot()],
        team_scores: [5, 6],
        wave: Some(Wave { number: 2, squadron: None }),
        objectives,
    }))
}

fn waypoint() -> Objective {
    Objective::new("Gate 3").at(DVec3::new(1.0, 2.0, 3.0)).counting(9, "TO GO")
}

fn ballot(mode: &str, title: &str) -> Event {
    let choice = Choice {
        mode: mode.to_owned(),
        title: title.to_owned(),
        world: "moon".to_owned(),
        time_of_day: TimeOfDay::Noon,
        weather: Weather::Fog,
    };
    Event::Ballot(Ballot { choices: vec![choice], votes: vec![2] })
}

/// Every variant of `Event` and of the enums inside it, except the two events that hold data files.
fn small_events() -> Vec<Event> {
    let seat = Seat(3);
    let victim = AircraftId { seat: Seat(4), life: 5 };
    let position = DVec3::new(1.0, 2.0, 3.0);
    let mut events = vec![
        Event::Joined(pilot()),
        Event::Left(seat),
        Event::ChangedTeam(seat, Some(Team::Orange)),
        Event::Hit { shooter: Some(seat), fired: Some(Tick(8)), victim: Target::Aircraft(victim) },
        Event::Points { seat, points: 400, combo: 2 },
        Event::Wave(Wave { number: 2, squadron: Some("Reds".to_owned()) }),
        Event::Objectives(vec![waypoint(), Objective::new("Land")]),
        Event::Scored(seat, SCORE),
        Event::TeamScores([5, 6]),
        Event::TimeOfDay(TimeOfDay::Noon),
        ballot("ffa", "Free for all"),
        Event::Pings(vec![(seat, 45)]),
        Event::Seated(Some(seat)),
        Event::Spectators(2),
        Event::OutOfSight(Tick(8), vec![seat]),
        Event::Weather(Forecast::CLEAR.changing_to(Weather::Storm, Tick(8))),
        Event::Stunt { seat, landmark: LandmarkKind::Bridge, pursued: true },
    ];
    for cause in [
        Cause::Guns,
        Cause::Blast(Kind::Missile),
        Cause::Crash(Surface::Land),
        Cause::Crash(Surface::Water),
        Cause::Crash(Surface::Landmark),
        Cause::Collision(seat),
        Cause::Rammed(Kind::Balloon),
        Cause::BailedOut,
    ] {
        let kill =
            Kill { tick: Tick(8), victim, killer: Some(seat), cause, position, velocity: Vec3::X };
        events.push(Event::Kill(kill));
    }
    for fate in
        [Fate::Burst, Fate::Destroyed { by: Some(seat) }, Fate::Taken { by: seat }, Fate::Left]
    {
        let end = ObjectEnd { id: ObjectId(9), kind: Kind::Bomb, team: None, position, fate };
        events.push(Event::ObjectEnded(end));
    }
    for winner in [
        Winner::Pilot("Zoë".to_owned()),
        Winner::Team(Team::Blue),
        Winner::Draw,
        Winner::Defeat { wave: 2, points: 900 },
    ] {
        events.push(Event::RoundEnded(Outcome { winner, next_round: Tick(600) }));
    }
    for from in [Speaker::Server, Speaker::Pilot(seat), Speaker::Spectator("Moth".to_owned())] {
        events.push(Event::Chat(Chat { from, text: "hello".to_owned(), team_only: true }));
    }
    events
}

fn large_events() -> Vec<Event> {
    let mut events = vec![welcome(terms(), vec![waypoint()])];
    for (contest, scoring) in [
        (Contest::FreeForAll, Scoring::Kills),
        (Contest::Teams, Scoring::Points),
        (Contest::Cooperative, Scoring::Points),
        (Contest::Peaceful, Scoring::Kills),
    ] {
        events.push(Event::RoundStarted(Box::new(round(Terms { contest, scoring, ..terms() }))));
    }
    events
}

fn is_accepted(event: &Event) -> bool {
    match decode::<Event>(&encode(event)) {
        Ok(_) => true,
        Err(DecodeError::OutOfRange) => false,
        Err(other) => panic!("{other}: {event:?}"),
    }
}

/// FNV-1a, which unlike the standard library's hash is the same in every Rust release.
fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[test]
fn every_event_arrives_as_it_was_sent() {
    for event in [small_events(), large_events()].concat() {
        let bytes = encode(&event);
        assert_eq!(decode::<Event>(&bytes).unwrap(), event);
        assert_eq!(encoded_len(&event), bytes.len());
        assert_eq!(frame(&event), [&(bytes.len() as u32).to_le_bytes(), &bytes[..]].concat());
    }
}

#[test]
fn the_bytes_of_events_do_not_change_by_accident() {
    let bytes: Vec<u8> = small_events().iter().flat_map(encode).collect();
    assert_eq!(
        (bytes.len(), checksum(&bytes)),
        (755, 0xb7dd_7a71),
        "if the change is meant, raise the protocol's VERSION and update these numbers"
    );
}

#[test]
fn terms_out_of_range_are_refused() {
    let with_mode = |mode: &str| Terms { mode: mode.to_owned(), ..terms() };
    let with_title = |title: &str| Terms { title: title.to_owned(), ..terms() };
    let with_about = |about: &str| Terms { about: about.to_owned(), ..terms() };
    for (terms, is_in_range) in [
        (with_mode(&"a".repeat(40)), true),
        (with_mode(&"a".repeat(41)), false),
        (with_mode(""), false),
        (with_mode("races/ffa"), false),
        (with_mode("races\\ffa"), false),
        (with_mode(".."), false),
        (with_mode("FFA"), false),
        (with_title(&"é".repeat(40)), true),
        (with_title(&"é".repeat(41)), false),
        (with_title("Race\u{1b}[2J"), false),
        (with_title("Race\u{202e}"), false),
        (with_about(&"a".repeat(120)), true),
        (with_about(&"a".repeat(121)), false),
        (with_about("Two\nlines"), false),
    ] {
        let started = Event::RoundStarted(Box::new(round(terms.clone())));
        assert_eq!(is_accepted(&started), is_in_range, "{terms:?}");
        assert_eq!(is_accepted(&welcome(terms.clone(), Vec::new())), is_in_range, "{terms:?}");
    }
}

#[test]
fn a_ballot_has_the_same_limits_on_a_modes_name_and_title() {
    assert!(is_accepted(&ballot("race", "Race")));
    assert!(!is_accepted(&ballot("races/ffa", "Race")));
    assert!(!is_accepted(&ballot("race", "Race\u{7}")));
}

#[test]
fn objectives_out_of_range_are_refused() {
    for (objectives, is_in_range) in [
        (Vec::new(), true),
        (vec![waypoint(); MAX_OBJECTIVES], true),
        (vec![waypoint(); MAX_OBJECTIVES + 1], false),
        (vec![Objective::new("a".repeat(40))], true),
        (vec![Objective::new("a".repeat(41))], false),
        (vec![waypoint(), Objective::new("Land\u{7}")], false),
        (vec![waypoint().counting(1, "TO\nGO")], false),
        (vec![waypoint().counting(1, &"a".repeat(41))], false),
        (vec![waypoint().at(DVec3::X * 2e9)], true),
        (vec![waypoint().at(DVec3::X * 3e9)], false),
        (vec![waypoint().at(DVec3::new(0.0, f64::NAN, 0.0))], false),
        (vec![waypoint().at(DVec3::INFINITY)], false),
    ] {
        for event in [Event::Objectives(objectives.clone()), welcome(terms(), objectives.clone())] {
            assert_eq!(is_accepted(&event), is_in_range, "{objectives:?}");
        }
    }
}
