//! `tallyho-server simulate`: runs a match of bots alone, with no network, as fast as possible.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::time::{Duration, Instant};

use serde::Serialize;
use tallyho_server_core::game::{Counters, Game, Preferences, Rules};
use tallyho_server_core::recorder::Recorder;
use tallyho_sim::bots::Skill;
use tallyho_sim::choice::choose;
use tallyho_sim::histogram::Histogram;
use tallyho_sim::ids::MAX_SEATS;
use tallyho_sim::random::Seed;
use tallyho_sim::tick::TICKS_PER_SECOND;
use tallyho_sim::weather::Weather;

use crate::error::{Error, Reason};
use crate::replays::SingleFileWriter;

/// Groups of bots, written `SKILL[/AIRCRAFT]:COUNT,...`.
#[derive(Clone, Debug)]
pub struct BotGroups(Vec<BotGroup>);

#[derive(Clone, Debug)]
struct BotGroup {
    skill: Skill,
    aircraft: Option<String>,
    count: usize,
}

impl FromStr for BotGroups {
    type Err = String;

    fn from_str(text: &str) -> Result<BotGroups, String> {
        let parts = text.split(',').filter(|part| !part.trim().is_empty());
        let groups = BotGroups(parts.map(str::parse).collect::<Result<_, _>>()?);
        if !(1..=MAX_SEATS).contains(&groups.total_count()) {
            return Err(format!("a match holds 1 to {MAX_SEATS} bots"));
        }
        Ok(groups)
    }
}

impl BotGroups {
    fn total_count(&self) -> usize {
        self.0.iter().map(|group| group.count).sum()
    }
}

impl FromStr for BotGroup {
    type Err = String;

    fn from_str(text: &str) -> Result<BotGroup, String> {
        let remedy = "write each group as SKILL[/AIRCRAFT]:COUNT, as in ace:4,rookie/kestrel:4";
        let (kind, count) = text.split_once(':').ok_or(remedy)?;
        let count: u16 = count.trim().parse().map_err(|_| remedy)?;
        let (skill, aircraft) = match kind.split_once('/') {
            Some((skill, aircraft)) => (skill, Some(aircraft.to_owned())),
            None => (kind, None),
        };
        Ok(BotGroup { skill: skill.parse()?, aircraft, count: count.into() })
    }
}

#[derive(Debug, Serialize)]
pub struct Report {
    seed: Seed,
    weather: Weather,
    ticks: u64,
    tick_ms: TickMs,
    state_hash: String,
    pilots: Vec<PilotReport>,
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
    skill: Skill,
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
    let mut game = new_game(rules, groups)?;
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
        heights_m: vec![Histogram::default(); groups.total_count()],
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
    }
    recorder.end();
    save_recording(&mut recorder)?;
    Ok(report(&game, samples))
}

struct Samples {
    tick_ms: Histogram,
    total_tick_ms: f64,
    /// Each bot's height above the ground, by seat.
    heights_m: Vec<Histogram>,
}

impl Samples {
    fn record_tick(&mut self, duration: Duration) {
        let ms = duration.as_secs_f64() * 1e3;
        self.tick_ms.record(ms);
        self.total_tick_ms += ms;
    }

    fn record_heights(&mut self, game: &Game) {
        for pilot in game.pilots().filter(|pilot| pilot.is_flying() && !pilot.raider) {
            let height_m = game.airspace().terrain.clearance_m(pilot.aircraft.flight.position);
            self.heights_m[pilot.info.seat.index()].record(height_m);
        }
    }
}

fn report(game: &Game, samples: Samples) -> Report {
    let Samples { tick_ms, total_tick_ms, heights_m } = samples;
    let pilots = game.pilots().zip(heights_m).filter_map(|(pilot, heights)| {
        Some(PilotReport {
            name: pilot.info.name.clone(),
            skill: pilot.bot.as_ref()?.skill(),
            aircraft: game.aircraft_type(pilot).name.clone(),
            kills: pilot.info.score.kills,
            deaths: pilot.info.score.deaths,
            points: pilot.info.score.points,
            counters: pilot.counters,
            height_m: Median { p50: heights.percentile(50.0) },
        })
    });
    Report {
        seed: game.round().landscape.seed,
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
    }
}

/// A match whose round never ends. The groups alternate between the teams; a single group is split.
fn new_game(rules: Rules, groups: &BotGroups) -> Result<Game, Error> {
    let rules = Rules { fill: Some(0), endless: true, ..rules };
    let mut game = Game::new(rules, groups.total_count());
    for (group_index, group) in groups.0.iter().enumerate() {
        let kind = group.aircraft.as_deref().map(|name| find_aircraft(&game, name)).transpose()?;
        for bot_index in 0..group.count {
            let turn = if groups.0.len() == 1 { bot_index } else { group_index };
            let team = game.teams().iter().copied().cycle().nth(turn);
            game.add_bot(group.skill, Preferences { kind, team });
        }
    }
    Ok(game)
}

fn find_aircraft(game: &Game, name: &str) -> Result<usize, Reason> {
    choose(game.aircraft_types(), |aircraft| &aircraft.name, name)
        .map_err(|cause| Reason::Options(format!("--bots: the aircraft {cause}")))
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
        let Report { seed, ticks, state_hash, .. } = self;
        let TickMs { p50, p99, max, .. } = self.tick_ms;
        writeln!(out, "seed {seed}, {ticks} ticks, state hash {state_hash}")?;
        write!(out, "a tick took {p50:.3} ms (median), {p99:.3} ms (p99), {max:.3} ms (most)")
    }
}
