//! A summary of the match, which the tick loop publishes for other threads to read.

mod tick_times;

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use serde::Serialize;
use tallyho_server_core::game::{Mode, Pilot};
use tallyho_server_core::session::{Link, Room};
use tallyho_sim::airspace::Arena;
use tallyho_sim::bots::Skill;
use tallyho_sim::events::MAX_CHAT_CHARS;
use tallyho_sim::events::{Series, Wait};
use tallyho_sim::histogram::Percentiles;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::maths::bearing;
use tallyho_sim::random::Seed;
use tallyho_sim::sight::Visibility;
use tallyho_sim::terms::{Difficulty, Scoring};
use tallyho_sim::terrain::Landscape;
use tallyho_sim::tick::Tick;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::TimeOfDay;
use tick_times::TickHistory;
pub(crate) use tick_times::TickTimes;

/// A tick loop that has published no status for this long is stuck.
const MAX_HEALTHY_AGE: Duration = Duration::from_secs(3);

/// The fields that are serialised make the body of `GET /status`.
#[derive(Clone, Debug, Serialize)]
pub struct Status {
    pub name: String,
    version: &'static str,
    pub mode: Mode,
    /// Both are set in the mode `mission`.
    pub mission: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub world: String,
    pub(crate) seed: Seed,
    ruggedness: f64,
    pub time_of_day: TimeOfDay,
    /// What it is, or is turning into.
    pub weather: Weather,
    visibility: Visibility,
    pub fill: usize,
    pub bot_skill: Skill,
    pub paused: bool,
    /// Nobody is connected, so no ticks run.
    pub asleep: bool,
    pub(crate) draining: bool,
    pub round: u32,
    /// 0 in a mode without waves, and before the first wave.
    wave: u32,
    /// Until the round ends, if it has a limit of time and is not over.
    seconds_left: Option<u32>,
    /// Set in a league.
    pub series: Option<Series>,
    pub tick: Tick,
    tick_ms: Percentiles,
    /// The longest time from when a tick was due until it was done, since the server started.
    longest_tick_ms: f64,
    pub pilots: Vec<PilotStatus>,
    pub spectators: Vec<String>,
    /// The part of a tick that only the match's own thread can do, since the server started.
    #[serde(skip)]
    pub serial_tick_ms: Percentiles,
    #[serde(skip)]
    pub wait: Option<Wait>,
    #[serde(skip)]
    pub(crate) max_pilots: usize,
    /// How many times someone has joined since the server started.
    #[serde(skip)]
    pub(crate) total_joins: u64,
    #[serde(skip)]
    pub(crate) landscape: Landscape,
    #[serde(skip)]
    pub(crate) arena: Arena,
    #[serde(skip)]
    pub(crate) tick_history: TickHistory,
    /// When this summary was made.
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
    assists: u32,
    pub deaths: u32,
    /// 0 for a bot.
    ping_ms: u64,
    /// Through a directory.
    relayed: bool,
    browser: bool,
    /// Set while the pilot is flying. It is left out of `/status`, because only the host may see
    /// it.
    #[serde(skip)]
    pub(crate) map_position: Option<MapPosition>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MapPosition {
    pub east_m: f64,
    pub north_m: f64,
    pub bearing_rad: f64,
}

impl Status {
    pub(crate) fn of(room: &Room<impl Link>, tick_times: &TickTimes) -> Status {
        let game = room.game();
        let round = game.round();
        let links = room.pilots_links();
        let pilots = game.pilots().map(|pilot| {
            PilotStatus::of(pilot, round.terms.scoring, links.get(&pilot.info.seat).copied())
        });
        Status {
            name: room.name().to_owned(),
            mission: game.rules().mission().map(|mission| mission.name().to_owned()),
            difficulty: game.rules().mission().map(|_| game.rules().difficulty),
            version: env!("CARGO_PKG_VERSION"),
            mode: game.rules().mode,
            world: round.landscape.world.name.clone(),
            seed: round.landscape.seed,
            ruggedness: round.landscape.ruggedness,
            time_of_day: round.time_of_day,
            weather: round.weather.weather,
            visibility: game.rules().visibility,
            fill: game.fill(),
            bot_skill: game.rules().bot_skill,
            paused: room.is_paused(),
            asleep: room.is_empty(),
            draining: room.is_draining(),
            round: round.number,
            wave: game.wave().map_or(0, |wave| wave.number),
            seconds_left: round
                .ends
                .filter(|_| !game.is_truce())
                .map(|ends| ends.seconds_since(game.tick()).ceil() as u32),
            series: room.series(),
            wait: room.wait(),
            tick: game.tick(),
            tick_ms: tick_times.percentiles_ms(),
            longest_tick_ms: tick_times.longest_since_due().as_secs_f64() * 1e3,
            pilots: pilots.collect(),
            spectators: room.spectators().map(|spectator| spectator.hello.name.clone()).collect(),
            serial_tick_ms: tick_times.serial_ms(),
            max_pilots: room.max_pilots(),
            total_joins: room.visits(),
            landscape: round.landscape.clone(),
            arena: round.arena,
            tick_history: tick_times.history(),
            taken: Instant::now(),
        }
    }

    /// The pilots who are not bots.
    pub(crate) fn people(&self) -> usize {
        self.pilots.iter().filter(|pilot| !pilot.bot).count()
    }

    /// False if the tick loop is stuck. A sleeping loop still publishes its status.
    pub(crate) fn is_fresh(&self) -> bool {
        self.taken.elapsed() < MAX_HEALTHY_AGE
    }

    /// The round and its settings, in one line.
    pub(crate) fn headline(&self) -> String {
        let Status { round, mode, world, time_of_day, weather, seed, fill, bot_skill, .. } = self;
        let mode = match self.mission.as_ref().zip(self.difficulty) {
            Some((mission, difficulty)) => format!("{mode} {mission} ({difficulty})"),
            None => mode.to_string(),
        };
        format!(
            "Round {round}: {mode} on {world} at {time_of_day}, {weather}, seed {seed}; fill {fill}, {bot_skill} bots"
        )
    }

    /// The league's score and what the match waits for, in words, if there is either.
    pub(crate) fn progress(&self) -> Option<String> {
        let series = self.series.map(|Series { best_of, wins: [blue, orange], .. }| {
            format!("Best of {best_of}: blue {blue}, orange {orange}")
        });
        let wait = self.wait.map(|wait| match wait {
            Wait::ReadyCheck { ready, pilots, .. } => {
                format!("Warming up: {ready} of {pilots} are ready")
            }
            Wait::Countdown(seconds) => format!("Going on in {seconds} s"),
            Wait::Paused => "Paused".to_owned(),
        });
        series.into_iter().chain(wait).reduce(|first, second| format!("{first}. {second}"))
    }

    /// The reply to the console's `status` command. `addresses` are by name.
    pub(crate) fn report(&self, addresses: &BTreeMap<String, IpAddr>) -> String {
        let mut lines = vec![format!("{}, version {}", self.name, self.version), self.headline()];
        let time_left =
            self.seconds_left.map(|left| format!("; {}:{:02} left", left / 60, left % 60));
        lines.push(format!(
            "{} of {} seats taken{}",
            self.people(),
            self.max_pilots,
            time_left.unwrap_or_default()
        ));
        lines.extend(self.progress());
        lines.push(if self.asleep {
            "Asleep until someone joins".to_owned()
        } else {
            let Percentiles { p50, p99 } = self.tick_ms;
            let draining = if self.draining { ", draining" } else { "" };
            format!("A tick takes {p50:.2} ms (median), {p99:.2} ms (p99){draining}")
        });
        let address_of =
            |name: &str| addresses.get(name).map(|ip| format!("  {ip}")).unwrap_or_default();
        lines.push(
            "pilot                    team    score  kills deaths   ping  seat  address".to_owned(),
        );
        for PilotStatus { seat, name, bot, team, score, kills, deaths, ping_ms, .. } in &self.pilots
        {
            let team = team.map_or("", Team::name);
            let ping = if *bot { "bot".to_owned() } else { format!("{ping_ms} ms") };
            let (seat, address) = (format!("#{}", seat.0), address_of(name));
            lines.push(format!(
                "{name:24} {team:6} {score:6} {kills:6} {deaths:6} {ping:>6} {seat:>5}{address}"
            ));
        }
        lines.extend(
            self.spectators
                .iter()
                .map(|name| format!("{name:24} {:40}{}", "spectator", address_of(name))),
        );
        lines.join("\n")
    }

    /// The same for the game's chat, which has few lines: only people, several to a line.
    pub(crate) fn chat_report(&self, addresses: &BTreeMap<String, IpAddr>) -> String {
        let mut lines = vec![self.headline(), String::new()];
        for (name, address) in addresses {
            let pilot = self.pilots.iter().find(|pilot| pilot.name == *name);
            let seat = pilot.map(|pilot| format!("#{} ", pilot.seat.0)).unwrap_or_default();
            let entry = format!("{seat}{name} ({address}) ");
            match lines.last_mut() {
                Some(line) if line.chars().chain(entry.chars()).count() <= MAX_CHAT_CHARS => {
                    *line += &entry;
                }
                _ => lines.push(entry),
            }
        }
        lines.join("\n")
    }
}

impl PilotStatus {
    fn of(pilot: &Pilot, scoring: Scoring, link: Option<&impl Link>) -> PilotStatus {
        let round_trip = link.map(Link::round_trip).unwrap_or_default();
        let arrival = link.map(Link::arrival).unwrap_or_default();
        let info = &pilot.info;
        let flight = &pilot.aircraft.flight;
        let map_position = pilot.is_flying().then(|| MapPosition {
            east_m: flight.position.x,
            north_m: -flight.position.z,
            bearing_rad: bearing(flight.nose()),
        });
        PilotStatus {
            seat: info.seat,
            name: info.name.clone(),
            bot: info.bot,
            team: info.team,
            score: info.score.counted(scoring),
            kills: info.score.kills,
            assists: info.score.assists,
            deaths: info.score.deaths,
            ping_ms: round_trip.as_millis() as u64,
            relayed: arrival.is_relayed,
            browser: arrival.is_browser,
            map_position,
        }
    }
}
