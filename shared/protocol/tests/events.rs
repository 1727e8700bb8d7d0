//! Events on the wire: each survives encoding, its bytes match the protocol version, and values out
//! of range are refused.

use glam::{DVec3, Vec3};
use tallyho_protocol::{DecodeError, decode, encode, frame};
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::airspace::Arena;
use tallyho_sim::events::{
    Ballot, Cause, Chat, Choice, Event, Fate, Kill, Mark, ObjectEnd, Radio, Role, Series, Speaker,
    Standing, Wait, Welcome,
};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Target, Team};
use tallyho_sim::insignia::{Emblem, Insignia, Paint};
use tallyho_sim::object_kinds::{Kind, Weapon};
use tallyho_sim::random::Seed;
use tallyho_sim::round::{
    Accuracy, Award, Debriefing, MAX_AWARDS, Medal, Outcome, PilotInfo, Round, Score, Wave, Winner,
};
use tallyho_sim::terms::{
    Briefing, Capture, Clock, Contest, Difficulty, MAX_MARKED_TARGETS, MAX_OBJECTIVES, MapMark,
    MissionKind, Objective, RINGS_SHOWN, Ring, Scoring, Status, Task, Terms, Zone,
};
use tallyho_sim::terrain::{Landscape, Surface};
use tallyho_sim::tick::Tick;
use tallyho_sim::weapons::WeaponSet;
use tallyho_sim::weather::{Forecast, Weather};
use tallyho_sim::world::{LandmarkKind, TimeOfDay, World};

const SCORE: Score = Score { kills: 1, assists: 2, deaths: 3, points: 4 };
const INSIGNIA: Insignia = Insignia { livery: Some(Paint::Heron), emblem: Some(Emblem::Bolt) };
const RING: Ring = Ring { centre: DVec3::Y, facing: DVec3::X, radius_m: 55.0 };

fn terms() -> Terms {
    Terms {
        mode: "pylon-race-2".to_owned(),
        title: "Pylon race".to_owned(),
        about: "Fly round every pylon.".to_owned(),
        contest: Contest::Teams,
        scoring: Scoring::Points,
        has_bases: false,
        keeps_high_scores: true,
        weapons: WeaponSet::from_iter([Weapon::Flare, Weapon::Smoke]),
        briefing: Some(Box::new(briefing())),
    }
}

fn briefing() -> Briefing {
    Briefing {
        name: "first-light".to_owned(),
        kind: MissionKind::Campaign,
        difficulty: Difficulty::Hard,
        paragraphs: vec!["Fly the round.".to_owned()],
        marks: vec![MapMark { label: "Home".to_owned(), place: DVec3::X }],
        paths: vec![vec![DVec3::X, DVec3::Z]],
        start: DVec3::Y,
        is_resumed: true,
    }
}

fn debriefing() -> Debriefing {
    Debriefing {
        medal: Some(Medal::Silver),
        text: "The mail got through.".to_owned(),
        ticks: 18_000,
        advice: "For gold, finish within 4:00.".to_owned(),
        accuracy: vec![Accuracy { seat: Seat(3), shots: 200, hits: 41 }],
    }
}

fn award() -> Award {
    Award { title: "Best shot".to_owned(), pilot: "Zoë".to_owned(), figure: "41% hits".to_owned() }
}

fn outcome(winner: Winner) -> Outcome {
    Outcome { winner, awards: vec![award()], next_round: Tick(70_600) }
}

fn radio(speaker: &str, text: &str) -> Event {
    Event::Radio(Radio { speaker: speaker.to_owned(), text: text.to_owned() })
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
        insignia: INSIGNIA,
    }
}

fn welcome(terms: Terms, objectives: Vec<Objective>) -> Event {
    Event::Welcome(Box::new(Welcome {
        server_name: "Duxford".to_owned(),
        seat: Some(Seat(3)),
        tick: Tick(70_000),
        aircraft: AircraftType::built_in(),
        round: round(terms),
        outcome: Some(outcome(Winner::Draw)),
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
        radio("Marram", "Hold {fire}."),
        Event::Mark(Mark { by: seat, place: position, target: Some(Target::Aircraft(victim)) }),
        Event::Repainted(seat, INSIGNIA),
        Event::Standing(Standing {
            role: Some(Role::Moderator),
            wait: Some(Wait::ReadyCheck { ready: 1, pilots: 4, is_ready: true }),
            series: Some(Series { best_of: 3, wins: [1, 0], has_locked_teams: true }),
            delay_seconds: 30,
        }),
        Event::Renamed("Dawn Patrol".to_owned()),
    ];
    let zone = Zone {
        radius_m: 380.0,
        is_on_ground: true,
        owner: Some(Team::Blue),
        is_guarded: false,
        capture: Some(Capture { team: Team::Orange, began: Tick(8), completes: Tick(368) }),
    };
    for task in [
        Task::Destroy(vec![Target::Aircraft(victim)]),
        Task::Protect(vec![Target::Object(ObjectId(9))]),
        Task::Reach { radius_m: 400.0 },
        Task::FlyThrough(vec![RING]),
        Task::Land { on_deck: true },
        Task::Hold(zone),
        Task::StayBelow { height_m: 90.0 },
    ] {
        events.push(Event::Objective(2, Box::new(waypoint().asking(task))));
    }
    for (status, clock) in
        [(Status::Done, Clock::Since(Tick(8))), (Status::Failed, Clock::Until(Tick(9)))]
    {
        let objective = Objective { status, is_optional: true, clock: Some(clock), ..waypoint() };
        events.push(Event::Objective(0, Box::new(objective)));
    }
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
        Winner::Mission(debriefing()),
    ] {
        events.push(Event::RoundEnded(outcome(winner)));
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
        assert_eq!(frame(&event), [&(bytes.len() as u32).to_le_bytes(), &bytes[..]].concat());
    }
}

#[test]
fn the_bytes_of_events_do_not_change_by_accident() {
    let bytes: Vec<u8> = small_events().iter().flat_map(encode).collect();
    assert_eq!(
        (bytes.len(), checksum(&bytes)),
        (1619, 0xed66_9a20),
        "if the change is meant, raise the protocol's VERSION and update these numbers"
    );
}

#[test]
fn terms_out_of_range_are_refused() {
    let with_mode = |mode: &str| Terms { mode: mode.to_owned(), ..terms() };
    let with_title = |title: &str| Terms { title: title.to_owned(), ..terms() };
    let briefed = |briefing| Terms { briefing: Some(Box::new(briefing)), ..terms() };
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
        (briefed(Briefing { name: "a/b".to_owned(), ..briefing() }), false),
        (briefed(Briefing { paragraphs: vec!["a".repeat(400); 3], ..briefing() }), true),
        (briefed(Briefing { paragraphs: vec!["a".repeat(401)], ..briefing() }), false),
        (briefed(Briefing { paragraphs: vec!["a".to_owned(); 4], ..briefing() }), false),
        (briefed(Briefing { paths: vec![vec![DVec3::NAN]], ..briefing() }), false),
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
    let asking = |task| vec![waypoint().asking(task)];
    let target = Target::Object(ObjectId(9));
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
        (asking(Task::Destroy(vec![target; MAX_MARKED_TARGETS])), true),
        (asking(Task::Protect(vec![target; MAX_MARKED_TARGETS + 1])), false),
        (asking(Task::FlyThrough(vec![RING; RINGS_SHOWN])), true),
        (asking(Task::FlyThrough(vec![RING; RINGS_SHOWN + 1])), false),
        (asking(Task::FlyThrough(vec![Ring { facing: DVec3::ZERO, ..RING }])), false),
        (asking(Task::Reach { radius_m: f64::NAN }), false),
    ] {
        for event in [Event::Objectives(objectives.clone()), welcome(terms(), objectives.clone())] {
            assert_eq!(is_accepted(&event), is_in_range, "{objectives:?}");
        }
    }
}

#[test]
fn radio_lines_marks_and_honours_out_of_range_are_refused() {
    let mark = |place| Event::Mark(Mark { by: Seat(3), place, target: None });
    let awarded = |awards| Event::RoundEnded(Outcome { awards, ..outcome(Winner::Draw) });
    let debriefed =
        |text| Event::RoundEnded(outcome(Winner::Mission(Debriefing { text, ..debriefing() })));
    for (event, is_in_range) in [
        (radio("Marram", &"é".repeat(160)), true),
        (radio("Marram", &"é".repeat(161)), false),
        (radio("", "Hello."), false),
        (mark(DVec3::X), true),
        (mark(DVec3::NAN), false),
        (awarded(vec![award(); MAX_AWARDS]), true),
        (awarded(vec![award(); MAX_AWARDS + 1]), false),
        (awarded(vec![Award { figure: "Two\nlines".to_owned(), ..award() }]), false),
        (debriefed("a".repeat(300)), true),
        (debriefed("a".repeat(301)), false),
        (Event::Objective(0, Box::new(Objective::new("a".repeat(41)))), false),
    ] {
        assert_eq!(is_accepted(&event), is_in_range, "{event:?}");
    }
}
