//! A match is recorded, played back, and compared with what the server had at every tick.

use std::io::Cursor;

use glam::{DQuat, DVec3};
use tallyho_client_core::playback::Playback;
use tallyho_client_core::view::{View, ViewEvent};
use tallyho_replay::{Replay, ReplayWriter};
use tallyho_sim::bots::Skill;
use tallyho_sim::events::Kill;
use tallyho_sim::ids::Target;
use tallyho_sim::random::Seed;
use tallyho_sim::round::PilotInfo;
use tallyho_sim::terrain::Landscape;
use tallyho_sim::world::World;

use super::*;
use crate::game::{Mode, Rules};

type Played = Playback<Cursor<Vec<u8>>>;

struct Truth {
    places: Vec<(Target, DVec3, DQuat)>,
    pilots: Vec<PilotInfo>,
    kills: Vec<Kill>,
    shots: usize,
}

fn aces(mode: Mode, fill: usize, world: &str, seed: u64) -> Rules {
    let world = World::built_in().into_iter().find(|one| one.name == world).unwrap();
    let landscape = Landscape::new(world, Seed(seed), 1.0);
    Rules { fill: Some(fill), bot_skill: Skill::Ace, ..Rules::new(mode, landscape) }
}

/// The tick counter wraps on the way.
fn recorded(rules: Rules, seconds: f64) -> (Vec<Truth>, Played) {
    let rules = Rules { endless: true, first_tick: Tick(u32::MAX - 1000), ..rules };
    let (mut game, mut recorder, mut truths) =
        (Game::new(rules, 0), Recorder::default(), Vec::new());
    game.drain_events().for_each(drop);
    recorder.begin(&game, "Test");
    for step in 0..=ticks(seconds) {
        if step > 0 {
            game.step();
        }
        let (tick, events) = (game.tick(), Vec::from_iter(game.drain_events()));
        events.iter().for_each(|event| recorder.note(tick, event));
        recorder.shoot(&game);
        let flying = game.pilots().filter(|pilot| pilot.is_flying()).map(|pilot| &pilot.aircraft);
        let aircraft = flying
            .clone()
            .map(|one| (Target::Aircraft(one.id), one.flight.position, one.flight.attitude));
        let objects = game
            .objects()
            .iter()
            .map(|one| (Target::Object(one.id), one.position, DQuat::IDENTITY));
        let kill = |event| if let Event::Kill(kill) = event { Some(kill) } else { None };
        truths.push(Truth {
            places: aircraft.chain(objects).collect(),
            pilots: game.pilots().map(|pilot| pilot.info.clone()).collect(),
            kills: events.into_iter().filter_map(kill).collect(),
            shots: flying.filter(|one| one.recent_shots() & 1 == 1).count(),
        });
    }
    recorder.end();
    let mut footage = recorder.drain();
    let Some(RecordingChunk::Begin(welcome)) = footage.next() else {
        panic!("it has no beginning")
    };
    let mut recorder = ReplayWriter::begin(Vec::new(), &welcome, 0).unwrap();
    for part in footage {
        match part {
            RecordingChunk::Moments(moments) => {
                moments.into_iter().for_each(|one| recorder.record(one).unwrap())
            }
            RecordingChunk::End(events) => assert_eq!(events, []),
            RecordingChunk::Begin(_) => panic!("it begins twice"),
        }
    }
    let file = Cursor::new(recorder.finish(Vec::new()).unwrap());
    (truths, Playback::new(Replay::open(file).unwrap()))
}

fn places(view: &View) -> Vec<(Target, DVec3, DQuat)> {
    let aircraft = view
        .aircraft
        .iter()
        .map(|one| (Target::Aircraft(one.id), one.flight.position, one.flight.attitude));
    let objects =
        view.objects.iter().map(|one| (Target::Object(one.id), one.position, DQuat::IDENTITY));
    aircraft.chain(objects).collect()
}

fn step(playback: &mut Played) {
    playback.advance(1.000_001 * tallyho_sim::tick::TICK_SECONDS);
}

#[test]
fn a_replay_has_the_servers_kills_scores_and_positions_at_every_tick() {
    for rules in [aces(Mode::Ffa, 16, "archipelago", 7), aces(Mode::Bases, 12, "canyon", 3)] {
        let mode = rules.mode;
        let (truths, mut playback) = recorded(rules, 150.0);
        let (mut worst_m, mut worst_deg, mut kills, mut shots) = (0f64, 0f64, 0, 0);
        for (index, truth) in truths.iter().enumerate() {
            let (view, events) = (playback.view(), playback.take_events());
            assert_eq!(playback.ticks(), index as i32);
            assert!(view.roster.pilots().eq(&truth.pilots));
            let shown = places(&view);
            for (id, position, attitude) in &shown {
                let real = truth.places.iter().find(|(real, ..)| real == id);
                let (_, at, facing) =
                    real.unwrap_or_else(|| panic!("{id:?} outlives itself at {index}"));
                worst_m = worst_m.max(position.distance(*at));
                worst_deg = worst_deg.max(attitude.angle_between(*facing).to_degrees());
            }
            // Whatever is new is shown from the next frame on.
            assert!(index as i32 % FRAME_TICKS != 0 || shown.len() == truth.places.len());

            let told = events
                .iter()
                .filter_map(|one| if let ViewEvent::Kill(kill) = one { Some(kill) } else { None });
            let facts = |kill: &Kill| (kill.tick, kill.victim, kill.killer, kill.cause);
            assert!(told.map(facts).eq(truth.kills.iter().map(facts)));
            let count = |is: fn(&ViewEvent) -> bool| events.iter().filter(|one| is(one)).count();
            assert_eq!(count(|one| matches!(one, ViewEvent::Destroyed(_))), truth.kills.len());
            (kills, shots) = (
                kills + truth.kills.len(),
                shots + count(|one| matches!(one, ViewEvent::Fired(_))),
            );
            step(&mut playback);
        }
        let fired: usize = truths.iter().map(|truth| truth.shots).sum();
        println!(
            "{mode}: {worst_m:.2} m, {worst_deg:.1}°, {kills} kills, {shots} of {fired} shots"
        );
        assert!(playback.is_over() && playback.flaw().is_none());
        assert!(worst_m <= 0.5 && worst_deg <= 12.0 && kills >= 10);
        // Those of an aircraft's last ticks have no frame to be in.
        assert!(shots <= fired && shots + kills >= fired && fired > 1000);
    }
}

#[test]
fn a_seek_lands_on_what_playing_comes_to() {
    let (truths, mut playback) = recorded(aces(Mode::Teams, 12, "archipelago", 7), 40.0);
    let mut played = Vec::new();
    for _ in &truths {
        played.push(playback.view());
        step(&mut playback);
    }
    assert!(played.last().unwrap().roster.team_scores != [0; 2]);
    for ticks in [2400, 0, 1, 59, 61, 179, 180, 181, 239, 240, 1999, 2399, 1000, 1003] {
        playback.seek(ticks);
        let (found, wanted) = (playback.view(), &played[ticks as usize]);
        assert_eq!(
            (found.tick, places(&found), &found.roster),
            (wanted.tick, places(wanted), &wanted.roster)
        );
        assert!(playback.take_events().is_empty());
    }
    for (ticks, end) in [(-500, 0), (i32::MAX, 2400)] {
        playback.seek(ticks);
        assert_eq!(playback.ticks(), end);
    }
}
