//! A match is recorded, played back, and compared with what the server had at every tick.

use std::io::Cursor;

use glam::{DQuat, DVec3};
use tallyho_client_core::playback::Playback;
use tallyho_client_core::view::{View, ViewEvent};
use tallyho_replay::{Replay, ReplayWriter};
use tallyho_sim::bots::Skill;
use tallyho_sim::events::Kill;
use tallyho_sim::flight::Flight;
use tallyho_sim::ids::{AircraftId, ObjectId, Target};
use tallyho_sim::random::Seed;
use tallyho_sim::round::PilotInfo;
use tallyho_sim::terrain::Landscape;
use tallyho_sim::world::World;

use super::*;
use crate::game::{Mode, Rules};

type MemoryPlayback = Playback<Cursor<Vec<u8>>>;

#[derive(Debug, PartialEq)]
struct Pose {
    id: Target,
    position: DVec3,
    attitude: DQuat,
}

impl Pose {
    fn of_aircraft(id: AircraftId, flight: &Flight) -> Pose {
        Pose { id: Target::Aircraft(id), position: flight.position, attitude: flight.attitude }
    }

    fn of_object(id: ObjectId, position: DVec3) -> Pose {
        Pose { id: Target::Object(id), position, attitude: DQuat::IDENTITY }
    }
}

/// What the server had at the end of one tick.
struct ServerTick {
    poses: Vec<Pose>,
    pilots: Vec<PilotInfo>,
    kills: Vec<Kill>,
    shots: usize,
}

impl ServerTick {
    fn of(game: &Game, events: Vec<Event>) -> ServerTick {
        let flying = game.pilots().filter(|pilot| pilot.is_flying()).map(|pilot| &pilot.aircraft);
        let aircraft =
            flying.clone().map(|aircraft| Pose::of_aircraft(aircraft.id, &aircraft.flight));
        let objects =
            game.objects().iter().map(|object| Pose::of_object(object.id, object.position));
        let as_kill = |event| if let Event::Kill(kill) = event { Some(kill) } else { None };
        ServerTick {
            poses: aircraft.chain(objects).collect(),
            pilots: game.pilots().map(|pilot| pilot.info.clone()).collect(),
            kills: events.into_iter().filter_map(as_kill).collect(),
            shots: flying.filter(|aircraft| aircraft.recent_shots() & 1 == 1).count(),
        }
    }
}

fn aces(mode: Mode, fill: usize, world_name: &str, seed: u64) -> Rules {
    let world = World::built_in().into_iter().find(|world| world.name == world_name).unwrap();
    let landscape = Landscape::new(world, Seed(seed), 1.0);
    Rules { fill: Some(fill), bot_skill: Skill::Ace, ..Rules::new(mode, landscape) }
}

/// Plays and records a match, in which the tick counter wraps.
fn record_match(rules: Rules, seconds: f64) -> (Vec<ServerTick>, MemoryPlayback) {
    let rules = Rules { endless: true, first_tick: Tick(u32::MAX - 1000), ..rules };
    let mut game = Game::new(rules, 0);
    let mut recorder = Recorder::default();
    let mut server_ticks = Vec::new();
    game.drain_events().for_each(drop);
    recorder.begin(&game, "Test");
    for step in 0..=ticks(seconds) {
        if step > 0 {
            game.step();
        }
        let events = Vec::from_iter(game.drain_events());
        events.iter().for_each(|event| recorder.record_event(game.tick(), event));
        recorder.record_frame(&game);
        server_ticks.push(ServerTick::of(&game, events));
    }
    recorder.end();
    (server_ticks, write_and_open(recorder.drain()))
}

fn write_and_open(mut chunks: impl Iterator<Item = RecordingChunk>) -> MemoryPlayback {
    let Some(RecordingChunk::Begin(welcome)) = chunks.next() else {
        panic!("the recording has no beginning")
    };
    let mut writer = ReplayWriter::begin(Vec::new(), &welcome, 0).unwrap();
    for chunk in chunks {
        match chunk {
            RecordingChunk::Moments(moments) => {
                moments.into_iter().for_each(|moment| writer.record(moment).unwrap())
            }
            RecordingChunk::End(events) => assert_eq!(events, []),
            RecordingChunk::Begin(_) => panic!("the recording begins twice"),
        }
    }
    let file = Cursor::new(writer.finish(Vec::new()).unwrap());
    Playback::new(Replay::open(file).unwrap())
}

fn poses(view: &View) -> Vec<Pose> {
    let aircraft =
        view.aircraft.iter().map(|aircraft| Pose::of_aircraft(aircraft.id, &aircraft.flight));
    let objects = view.objects.iter().map(|object| Pose::of_object(object.id, object.position));
    aircraft.chain(objects).collect()
}

fn advance_one_tick(playback: &mut MemoryPlayback) {
    playback.advance(1.000_001 * tallyho_sim::tick::TICK_SECONDS);
}

fn assert_same_kills(events: &[ViewEvent], server_kills: &[Kill]) {
    let played_kills = events
        .iter()
        .filter_map(|event| if let ViewEvent::Kill(kill) = event { Some(kill) } else { None });
    let facts = |kill: &Kill| (kill.tick, kill.victim, kill.killer, kill.cause);
    assert!(played_kills.map(facts).eq(server_kills.iter().map(facts)));
    let destroyed = events.iter().filter(|event| matches!(event, ViewEvent::Destroyed(_)));
    assert_eq!(destroyed.count(), server_kills.len());
}

#[test]
fn a_replay_has_the_servers_kills_scores_and_positions_at_every_tick() {
    for rules in [aces(Mode::Ffa, 16, "archipelago", 7), aces(Mode::Bases, 12, "canyon", 3)] {
        let mode = rules.mode;
        let (server_ticks, mut playback) = record_match(rules, 150.0);
        let mut worst_m = 0f64;
        let mut worst_deg = 0f64;
        let mut shots = 0;
        for (index, server) in server_ticks.iter().enumerate() {
            let view = playback.view();
            let events = playback.take_events();
            assert_eq!(playback.ticks(), index as i32);
            assert!(view.roster.pilots().eq(&server.pilots));
            let shown = poses(&view);
            for Pose { id, position, attitude } in &shown {
                let Some(real) = server.poses.iter().find(|real| real.id == *id) else {
                    panic!("{id:?} is shown at tick {index}, when the server had removed it")
                };
                worst_m = worst_m.max(position.distance(real.position));
                worst_deg = worst_deg.max(attitude.angle_between(real.attitude).to_degrees());
            }
            // Whatever appears between two frames is shown from the second on.
            assert!(index as i32 % FRAME_TICKS != 0 || shown.len() == server.poses.len());

            assert_same_kills(&events, &server.kills);
            shots += events.iter().filter(|event| matches!(event, ViewEvent::Fired(_))).count();
            advance_one_tick(&mut playback);
        }
        let kills: usize = server_ticks.iter().map(|server| server.kills.len()).sum();
        let fired: usize = server_ticks.iter().map(|server| server.shots).sum();
        println!(
            "{mode}: {worst_m:.2} m, {worst_deg:.1}°, {kills} kills, {shots} of {fired} shots"
        );
        assert!(playback.is_over() && playback.error().is_none());
        assert!(worst_m <= 0.5 && worst_deg <= 12.0 && kills >= 10);
        // A shot in an aircraft's last ticks is lost, because the next frame has no such aircraft.
        assert!(shots <= fired && shots + kills >= fired && fired > 1000);
    }
}

#[test]
fn seeking_to_a_tick_shows_the_same_as_playing_up_to_it() {
    let (server_ticks, mut playback) = record_match(aces(Mode::Teams, 12, "archipelago", 7), 40.0);
    let mut played = Vec::new();
    for _ in &server_ticks {
        played.push(playback.view());
        advance_one_tick(&mut playback);
    }
    assert!(played.last().unwrap().roster.team_scores != [0; 2]);
    for ticks in [2400, 0, 1, 59, 61, 179, 180, 181, 239, 240, 1999, 2399, 1000, 1003] {
        playback.seek(ticks);
        let found = playback.view();
        let wanted = &played[ticks as usize];
        assert_eq!(found.tick, wanted.tick);
        assert_eq!(poses(&found), poses(wanted));
        assert_eq!(found.roster, wanted.roster);
        assert!(playback.take_events().is_empty());
    }
    for (ticks, end) in [(-500, 0), (i32::MAX, 2400)] {
        playback.seek(ticks);
        assert_eq!(playback.ticks(), end);
    }
}
