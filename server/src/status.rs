//! How the match stands, for those who watch it from outside.

use std::time::{Duration, Instant};

use serde::Serialize;
use tallyho_shared::bots::Skill;
use tallyho_shared::histogram::{Histogram, Spread};
use tallyho_shared::ids::{Seat, Team};
use tallyho_shared::protocol::{Mode, Score};
use tallyho_shared::random::Seed;
use tallyho_shared::tick::{TICKS_PER_SECOND, Tick};
use tallyho_shared::world::TimeOfDay;

use crate::room::{Link, Room};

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
    pub round: u32,
    /// 0 outside `survival`, and before its first wave.
    pub wave: u32,
    pub tick: Tick,
    pub tick_ms: Spread,
    /// Since the server started: the longest from when a tick was due until it was done.
    pub longest_tick_ms: f64,
    pub pilots: Vec<PilotStatus>,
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
}

impl Status {
    pub(crate) fn of(room: &Room<impl Link>, times: &TickTimes) -> Status {
        let (game, round_trips) = (room.game(), room.round_trips());
        let pilots = game.pilots().map(|pilot| {
            let Score { kills, assists, deaths, points } = pilot.info.score;
            PilotStatus {
                seat: pilot.info.seat,
                name: pilot.info.name.clone(),
                bot: pilot.info.bot,
                team: pilot.info.team,
                score: if game.round().mode.has_points() { points } else { kills },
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
            mode: round.mode,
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
            taken: Instant::now(),
        }
    }
}

/// How long the ticks of the last ten to twenty seconds took.
#[derive(Default)]
pub(crate) struct TickTimes {
    filling: Histogram,
    full: Histogram,
    longest: Duration,
}

impl TickTimes {
    pub fn record(&mut self, time: Duration, since_due: Duration) {
        self.longest = self.longest.max(since_due);
        if self.filling.count() >= 10 * TICKS_PER_SECOND as u64 {
            self.full = std::mem::take(&mut self.filling);
        }
        self.filling.record(time.as_secs_f64() * 1e3);
    }

    fn spread(&self) -> Spread {
        let mut both = self.full.clone();
        both.merge(&self.filling);
        both.spread()
    }
}
