//! How the match stands, for those who watch it from outside.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;
use tallyho_server_core::game::Mode;
use tallyho_server_core::session::{Link, Room};
use tallyho_sim::airspace::Arena;
use tallyho_sim::bots::Skill;
use tallyho_sim::histogram::{Histogram, Percentiles};
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::maths::bearing;
use tallyho_sim::random::Seed;
use tallyho_sim::round::Score;
use tallyho_sim::terrain::Landscape;
use tallyho_sim::tick::{TICKS_PER_SECOND, Tick};
use tallyho_sim::world::TimeOfDay;

/// A loop that has not beaten for this long is stuck.
const HEALTHY_WITHIN: Duration = Duration::from_secs(3);
const HISTORY_SECONDS: usize = 120;

/// The body of `GET /status`.
#[derive(Clone, Debug, Serialize)]
pub struct Status {
    pub name: String,
    pub version: &'static str,
    pub mode: Mode,
    pub world: String,
    pub seed: Seed,
    pub ruggedness: f64,
    pub time_of_day: TimeOfDay,
    pub fill: usize,
    pub bot_skill: Skill,
    pub paused: bool,
    /// Nobody is connected, so the match stands still.
    pub asleep: bool,
    pub draining: bool,
    pub round: u32,
    /// 0 outside `survival`, and before its first wave.
    pub wave: u32,
    pub tick: Tick,
    pub tick_ms: Percentiles,
    /// Since the server started: the longest from when a tick was due until it was done.
    pub longest_tick_ms: f64,
    pub pilots: Vec<PilotStatus>,
    pub spectators: Vec<String>,
    #[serde(skip)]
    pub(crate) visits: u64,
    #[serde(skip)]
    pub(crate) landscape: Landscape,
    #[serde(skip)]
    pub(crate) arena: Arena,
    #[serde(skip)]
    pub(crate) tick_history: TickHistory,
    #[serde(skip)]
    pub taken: Instant,
}

#[derive(Clone, Debug, Serialize)]
pub struct PilotStatus {
    pub seat: Seat,
    pub name: String,
    pub bot: bool,
    pub team: Option<Team>,
    pub score: u32,
    pub kills: u32,
    pub assists: u32,
    pub deaths: u32,
    /// 0 for a bot.
    pub ping_ms: u64,
    /// Metres east and north, and the bearing, while in the air. Only the host may know.
    #[serde(skip)]
    pub(crate) track: Option<[f64; 3]>,
}

impl Status {
    pub(crate) fn of(room: &Room<impl Link>, times: &TickTimes) -> Status {
        let (game, round_trips) = (room.game(), room.round_trips());
        let pilots = game.pilots().map(|pilot| {
            let (Score { kills, assists, deaths, .. }, flight) =
                (pilot.info.score, &pilot.aircraft.flight);
            PilotStatus {
                seat: pilot.info.seat,
                name: pilot.info.name.clone(),
                bot: pilot.info.bot,
                team: pilot.info.team,
                score: pilot.info.score.counted(game.round().terms.scoring),
                track: pilot
                    .is_flying()
                    .then(|| [flight.position.x, -flight.position.z, bearing(flight.nose())]),
                kills,
                assists,
                deaths,
                ping_ms: round_trips
                    .get(&pilot.info.seat)
                    .map_or(0, |time| time.as_millis() as u64),
            }
        });
        let round = game.round();
        Status {
            name: room.name().to_owned(),
            version: env!("CARGO_PKG_VERSION"),
            mode: game.rules().mode,
            world: round.landscape.world.name.clone(),
            seed: round.landscape.seed,
            ruggedness: round.landscape.ruggedness,
            time_of_day: round.time_of_day,
            fill: game.fill(),
            bot_skill: game.rules().bot_skill,
            paused: room.is_paused(),
            asleep: room.is_empty(),
            round: round.number,
            wave: game.wave().map_or(0, |wave| wave.number),
            tick: game.tick(),
            tick_ms: times.spread(),
            longest_tick_ms: times.longest.as_secs_f64() * 1e3,
            pilots: pilots.collect(),
            draining: room.is_draining(),
            spectators: room.spectators().map(|one| one.hello.name.clone()).collect(),
            visits: room.visits(),
            landscape: round.landscape.clone(),
            arena: round.arena,
            tick_history: times.history.clone(),
            taken: Instant::now(),
        }
    }

    /// Whether the loop still beats, asleep or not.
    pub(crate) fn is_fresh(&self) -> bool {
        self.taken.elapsed() < HEALTHY_WITHIN
    }

    pub(crate) fn headline(&self) -> String {
        let Status { round, mode, world, time_of_day, seed, fill, bot_skill, .. } = self;
        format!(
            "Round {round}: {mode} on {world} at {time_of_day}, seed {seed}; fill {fill}, {bot_skill} bots"
        )
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}, version {}\n{}", self.name, self.version, self.headline())?;
        let (Percentiles { p50, p99 }, draining) =
            (self.tick_ms, if self.draining { ", draining" } else { "" });
        if self.asleep {
            writeln!(out, "Asleep until someone joins")?;
        } else {
            writeln!(out, "A tick takes {p50:.2} ms (median), {p99:.2} ms (p99){draining}")?;
        }
        write!(out, "pilot                    team    score  kills deaths   ping")?;
        for PilotStatus { name, bot, team, score, kills, deaths, ping_ms, .. } in &self.pilots {
            let (team, ping) = (
                team.map_or("", Team::name),
                if *bot { "bot".to_owned() } else { format!("{ping_ms} ms") },
            );
            write!(out, "\n{name:24} {team:6} {score:6} {kills:6} {deaths:6} {ping:>6}")?;
        }
        self.spectators.iter().try_for_each(|name| write!(out, "\n{name:24} spectator"))
    }
}

/// For each second of flight, oldest first: the mean tick and the longest, in milliseconds.
pub(crate) type TickHistory = Arc<VecDeque<[f32; 2]>>;

/// How long the ticks of the last ten to twenty seconds took.
#[derive(Default)]
pub(crate) struct TickTimes {
    filling: Histogram,
    full: Histogram,
    longest: Duration,
    history: TickHistory,
    this_second: Vec<f32>,
}

impl TickTimes {
    pub fn record(&mut self, time: Duration, since_due: Duration) {
        self.longest = self.longest.max(since_due);
        if self.filling.count() >= 10 * TICKS_PER_SECOND as u64 {
            self.full = std::mem::take(&mut self.filling);
        }
        self.filling.record(time.as_secs_f64() * 1e3);
        self.this_second.push(time.as_secs_f32() * 1e3);
        if self.this_second.len() == TICKS_PER_SECOND as usize {
            let mean = self.this_second.iter().sum::<f32>() / TICKS_PER_SECOND as f32;
            let history = Arc::make_mut(&mut self.history);
            history.push_back([mean, self.this_second.drain(..).fold(0.0, f32::max)]);
            history.drain(..history.len().saturating_sub(HISTORY_SECONDS));
        }
    }

    fn spread(&self) -> Percentiles {
        let mut both = self.full.clone();
        both.merge(&self.filling);
        both.spread()
    }
}
