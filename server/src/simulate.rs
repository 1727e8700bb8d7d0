//! A match of bots alone, flown as fast as the machine can.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::time::Instant;

use serde::Serialize;
use tallyho_server_core::game::{Counters, Game, Preferences, Rules};
use tallyho_server_core::recorder::Recorder;
use tallyho_sim::bots::Skill;
use tallyho_sim::histogram::Histogram;
use tallyho_sim::ids::MAX_SEATS;
use tallyho_sim::named::choose;
use tallyho_sim::random::Seed;
use tallyho_sim::tick::TICKS_PER_SECOND;

use crate::error::{Error, Reason};
use crate::replays::record_to;

/// Groups of bots, written `SKILL[/AIRCRAFT]:COUNT,...`.
#[derive(Clone, Debug)]
pub struct Squadrons(Vec<Squadron>);

#[derive(Clone, Debug)]
struct Squadron {
    skill: Skill,
    aircraft: Option<String>,
    count: usize,
}

impl FromStr for Squadrons {
    type Err = String;

    fn from_str(text: &str) -> Result<Squadrons, String> {
        let squadron = |group: &str| {
            let (who, count) = group
                .split_once(':')
                .and_then(|(who, count)| Some((who, count.trim().parse::<u16>().ok()?)))
                .ok_or(
                    "write each group as SKILL[/AIRCRAFT]:COUNT, as in ace:4,rookie/kestrel:4",
                )?;
            let (skill, aircraft) = match who.split_once('/') {
                Some((skill, aircraft)) => (skill, Some(aircraft.to_owned())),
                None => (who, None),
            };
            Ok(Squadron { skill: skill.parse()?, aircraft, count: count.into() })
        };
        let groups = text.split(',').filter(|group| !group.trim().is_empty());
        let squadrons = Squadrons(groups.map(squadron).collect::<Result<_, String>>()?);
        if !(1..=MAX_SEATS).contains(&squadrons.bots()) {
            return Err(format!("a match holds 1 to {MAX_SEATS} bots"));
        }
        Ok(squadrons)
    }
}

impl Squadrons {
    fn bots(&self) -> usize {
        self.0.iter().map(|squadron| squadron.count).sum()
    }
}

#[derive(Debug, Serialize)]
pub struct Report {
    seed: Seed,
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

/// `on_second` is called after each simulated second. The time of recording is no tick's.
pub fn simulate(
    rules: Rules,
    squadrons: &Squadrons,
    seconds: u32,
    replay: Option<&Path>,
    mut on_second: impl FnMut(),
) -> Result<Report, Error> {
    let mut game = muster(rules, squadrons)?;
    let (mut record, mut recorder) = (replay.map(record_to).transpose()?, Recorder::default());
    game.drain_events().for_each(drop);
    if record.is_some() {
        recorder.begin(&game, "Simulation");
        recorder.shoot(&game);
    }
    let mut develop = |recorder: &mut Recorder| {
        record.iter_mut().try_for_each(|record| recorder.drain().try_for_each(record))
    };
    let (mut times, mut total_ms) = (Histogram::default(), 0.0);
    let mut heights = vec![Histogram::default(); squadrons.bots()];
    for _ in 0..seconds {
        for _ in 0..TICKS_PER_SECOND {
            let began = Instant::now();
            game.step();
            let (ms, tick) = (began.elapsed().as_secs_f64() * 1e3, game.tick());
            times.record(ms);
            total_ms += ms;
            game.drain_events().for_each(|event| recorder.note(tick, &event));
            recorder.shoot(&game);
        }
        develop(&mut recorder)?;
        for pilot in game.pilots().filter(|pilot| pilot.is_flying() && !pilot.raider) {
            let height = game.airspace().terrain.clearance_m(pilot.aircraft.flight.position);
            heights[pilot.info.seat.index()].record(height);
        }
        on_second();
    }
    recorder.end();
    develop(&mut recorder)?;

    let pilots = game.pilots().zip(heights).filter_map(|(pilot, heights)| {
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
    Ok(Report {
        seed: game.round().landscape.seed,
        ticks: times.count(),
        tick_ms: TickMs {
            mean: total_ms / times.count().max(1) as f64,
            p50: times.percentile(50.0),
            p99: times.percentile(99.0),
            max: times.max(),
        },
        state_hash: format!("{:016x}", game.state_hash()),
        pilots: pilots.collect(),
    })
}

/// A match whose round never ends. Groups take turns at the teams; a lone group is split.
fn muster(rules: Rules, squadrons: &Squadrons) -> Result<Game, Error> {
    let types = rules.aircraft.clone();
    let rules = Rules { fill: Some(0), endless: true, ..rules };
    let mut game = Game::new(rules, squadrons.bots());
    for (group, squadron) in squadrons.0.iter().enumerate() {
        let named = |name: &str| choose(&types, |aircraft| &aircraft.name, name);
        let kind = squadron.aircraft.as_deref().map(named).transpose();
        let kind =
            kind.map_err(|cause| Reason::Options(format!("--bots: the aircraft {cause}")))?;
        for bot in 0..squadron.count {
            let turn = if squadrons.0.len() == 1 { bot } else { group };
            let team = game.teams().iter().copied().cycle().nth(turn);
            game.add_bot(squadron.skill, Preferences { kind, team });
        }
    }
    Ok(game)
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            out,
            "pilot          skill     aircraft   kills deaths crashes collisions   shots   hits height"
        )?;
        for PilotReport { name, skill, aircraft, kills, deaths, counters, height_m, .. } in
            &self.pilots
        {
            let (Counters { crashes, collisions, shots, hits, .. }, height) =
                (counters, height_m.p50);
            writeln!(
                out,
                "{name:14} {skill:9} {aircraft:10} {kills:5} {deaths:6} {crashes:7} {collisions:10} \
                 {shots:7} {hits:6} {height:4.0} m"
            )?;
        }
        let (Report { seed, ticks, state_hash, .. }, TickMs { p50, p99, max, .. }) =
            (self, &self.tick_ms);
        writeln!(out, "seed {seed}, {ticks} ticks, state hash {state_hash}")?;
        write!(out, "a tick took {p50:.3} ms (median), {p99:.3} ms (p99), {max:.3} ms (most)")
    }
}
