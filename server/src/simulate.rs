//! `tallyho-server simulate`: runs a match of bots alone, with no network, as fast as possible.

mod bot_groups;

use std::fmt;
use std::path::Path;
use std::time::{Duration, Instant};

pub use bot_groups::BotGroups;
use serde::Serialize;
use tallyho_server_core::game::{Counters, Game, Rules};
use tallyho_server_core::recorder::Recorder;
use tallyho_sim::histogram::Histogram;
use tallyho_sim::ids::Seat;
use tallyho_sim::random::Seed;
use tallyho_sim::round::{Medal, Winner};
use tallyho_sim::tick::TICKS_PER_SECOND;
use tallyho_sim::weather::Weather;

use crate::error::Error;
use crate::replays::SingleFileWriter;

#[derive(Debug, Serialize)]
pub struct Report {
    seed: Seed,
    weather: Weather,
    ticks: u64,
    tick_ms: TickMs,
    state_hash: String,
    pilots: Vec<PilotReport>,
    #[serde(flatten)]
    mission: Option<MissionReport>,
}

#[derive(Debug, Serialize)]
struct MissionReport {
    /// `won`, `lost` or `unfinished`.
    outcome: &'static str,
    medal: Option<Medal>,
    /// The debriefing, which for a mission that was lost gives the reason.
    debriefing: Option<String>,
    /// The objectives of the last stage that was flown.
    objectives: Vec<String>,
}

#[derive(Debug, Serialize)]
struct TickMs {
    mean: f64,
    p50: f64,
    p99: f64,
    max: f64,
}

#[derive(Debug, Serialize)]
struct PilotReport {
    name: String,
    skill: &'static str,
    aircraft: String,
    kills: u32,
    deaths: u32,
    points: u32,
    #[serde(flatten)]
    counters: Counters,
    height_m: Median,
}

#[derive(Debug, Serialize)]
struct Median {
    p50: f64,
}

/// Calls `on_second` after each simulated second. The reported tick times leave out the recording.
pub fn simulate(
    rules: Rules,
    groups: &BotGroups,
    seconds: u32,
    replay: Option<&Path>,
    mut on_second: impl FnMut(),
) -> Result<Report, Error> {
    let chance = rules.landscape.seed;
    let (mut game, seats) = new_game(rules, groups)?;
    let mut replay_file = replay.map(SingleFileWriter::create).transpose()?;
    // A recorder that has not begun ignores what it is given.
    let mut recorder = Recorder::default();
    game.drain_events().for_each(drop);
    if replay_file.is_some() {
        recorder.begin(&game, "Simulation");
        recorder.record_frame(&game);
    }
    let mut save_recording = |recorder: &mut Recorder| match &mut replay_file {
        Some(file) => recorder.drain().try_for_each(|chunk| file.write(chunk)),
        None => Ok(()),
    };
    let mut samples = Samples {
        tick_ms: Histogram::default(),
        total_tick_ms: 0.0,
        heights_m: seats.into_iter().map(|seat| (seat, Histogram::default())).collect(),
    };
    for _ in 0..seconds {
        for _ in 0..TICKS_PER_SECOND {
            let started_at = Instant::now();
            game.step();
            samples.record_tick(started_at.elapsed());
            let tick = game.tick();
            game.drain_events().for_each(|event| recorder.record_event(tick, &event));
            recorder.record_frame(&game);
        }
        save_recording(&mut recorder)?;
        samples.record_heights(&game);
        on_second();
        if game.rules().mission().is_some() && game.outcome().is_some() {
            break;
        }
    }
    recorder.end();
    save_recording(&mut recorder)?;
    Ok(report(&game, chance, samples))
}

struct Samples {
    tick_ms: Histogram,
    total_tick_ms: f64,
    /// Each bot's height above the ground.
    heights_m: Vec<(Seat, Histogram)>,
}

impl Samples {
    fn record_tick(&mut self, duration: Duration) {
        let ms = duration.as_secs_f64() * 1e3;
        self.tick_ms.record(ms);
        self.total_tick_ms += ms;
    }

    fn record_heights(&mut self, game: &Game) {
        for (seat, heights) in &mut self.heights_m {
            if let Some(pilot) = game.pilot(*seat).filter(|pilot| pilot.is_flying()) {
                heights.record(game.airspace().terrain.clearance_m(pilot.aircraft.flight.position));
            }
        }
    }
}

/// `seed` is the one that was asked for. A mission has its own for the land.
fn report(game: &Game, seed: Seed, samples: Samples) -> Report {
    let Samples { tick_ms, total_tick_ms, heights_m } = samples;
    let pilots = heights_m.into_iter().filter_map(|(seat, heights)| {
        let pilot = game.pilot(seat)?;
        Some(PilotReport {
            name: pilot.info.name.clone(),
            skill: pilot.bot.as_ref().map_or(bot_groups::IDLE, |bot| bot.skill().name()),
            aircraft: game.aircraft_type(pilot).name.clone(),
            kills: pilot.info.score.kills,
            deaths: pilot.info.score.deaths,
            points: pilot.info.score.points,
            counters: pilot.counters,
            height_m: Median { p50: heights.percentile(50.0) },
        })
    });
    Report {
        seed,
        weather: game.round().weather.weather,
        ticks: tick_ms.count(),
        tick_ms: TickMs {
            mean: total_tick_ms / tick_ms.count().max(1) as f64,
            p50: tick_ms.percentile(50.0),
            p99: tick_ms.percentile(99.0),
            max: tick_ms.max(),
        },
        state_hash: format!("{:016x}", game.state_hash()),
        pilots: pilots.collect(),
        mission: game.rules().mission().map(|_| mission_report(game)),
    }
}

fn mission_report(game: &Game) -> MissionReport {
    let debriefing = match game.outcome().map(|outcome| &outcome.winner) {
        Some(Winner::Mission(debriefing)) => Some(debriefing),
        _ => None,
    };
    MissionReport {
        outcome: debriefing
            .map_or("unfinished", |result| if result.is_won() { "won" } else { "lost" }),
        medal: debriefing.and_then(|result| result.medal),
        debriefing: debriefing.map(|result| result.text.clone()),
        objectives: game.objectives().iter().map(|objective| objective.text.clone()).collect(),
    }
}

/// A match whose round never ends, unless it is a mission, and the seats of the bots that were asked
/// for. In a mission they take the people's seats, and wingmen fill the rest.
fn new_game(rules: Rules, groups: &BotGroups) -> Result<(Game, Vec<Seat>), Error> {
    let fill = if rules.mission().is_some() { rules.fill() } else { 0 };
    let mut game = Game::new(Rules { fill: Some(0), endless: true, ..rules }, groups.total_count());
    let seats = groups.seat(&mut game)?;
    if fill > seats.len() {
        game.set_fill(fill);
    }
    Ok((game, seats))
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            out,
            "pilot          skill     aircraft   kills deaths crashes collisions   shots   hits height"
        )?;
        for pilot in &self.pilots {
            let PilotReport { name, skill, aircraft, kills, deaths, .. } = pilot;
            let Counters { crashes, collisions, shots, hits, .. } = pilot.counters;
            let height = pilot.height_m.p50;
            writeln!(
                out,
                "{name:14} {skill:9} {aircraft:10} {kills:5} {deaths:6} {crashes:7} {collisions:10} \
                 {shots:7} {hits:6} {height:4.0} m"
            )?;
        }
        if let Some(MissionReport { outcome, debriefing, .. }) = &self.mission {
            writeln!(out, "mission {outcome}. {}", debriefing.as_deref().unwrap_or_default())?;
        }
        let Report { seed, ticks, state_hash, .. } = self;
        let TickMs { p50, p99, max, .. } = self.tick_ms;
        writeln!(out, "seed {seed}, {ticks} ticks, state hash {state_hash}")?;
        write!(out, "a tick took {p50:.3} ms (median), {p99:.3} ms (p99), {max:.3} ms (most)")
    }
}
