//! The `tallyho-pilot` program: runs headless pilots, and reports what they measured.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, value_parser};
use serde::Serialize;
use tallyho_client_core::input_source::InputSource;
use tallyho_client_core::level_cache::LevelCache;
use tallyho_client_core::prediction::NetStats;
use tallyho_platform::stop_signal;
use tallyho_sim::histogram::Percentiles;
use tallyho_transport::quic::Fingerprint;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use crate::error::{Error, Reason};
use crate::identity::IdentityLock;
use crate::invitation::Invitation;
use crate::net::{self, JoinPlan, Phase, PilotHandle};
use crate::options::{JoinFlags, Options};

const PILOTS_PER_THREAD: usize = 128;
/// Waking a thread costs more than a pilot's tick. So with this many pilots, one that has nothing to
/// do sleeps a little, and then serves several.
const MIN_PILOTS_TO_NAP: u16 = 32;
const NAP: Duration = Duration::from_millis(2);

/// Headless pilots that join a match of Tallyho and fight as veterans, until Ctrl-C.
#[derive(Parser)]
#[command(name = "tallyho-pilot", version)]
struct Arguments {
    /// The server's address, its invitation, or CODE@DIRECTORY
    #[arg(value_name = "HOST[:PORT]")]
    server: Invitation,

    /// How many pilots to fly, each with its own socket and identity
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..=1024))]
    count: u16,

    /// Leave after this long
    #[arg(long, value_name = "N")]
    seconds: Option<u32>,

    /// How many of them predict and measure everything; the rest predict only what is near
    #[arg(long, value_name = "N", default_value = "8")]
    measure: u16,

    /// Report as one JSON object
    #[arg(long)]
    json: bool,

    /// Accept only the server with this key, and pin it
    #[arg(long, value_name = "KEY")]
    fingerprint: Option<Fingerprint>,

    #[command(flatten)]
    flags: JoinFlags,
}

#[derive(Serialize)]
struct Report {
    joined: usize,
    dropped: usize,
    /// How many pilots took each route.
    routes: BTreeMap<&'static str, usize>,
    snapshots_per_s: f64,
    /// The mean rate of the pilot who received the most.
    down_kbps: f64,
    /// The same for sending.
    up_kbps: f64,
    late_inputs_percent: f64,
    own_error_m: Percentiles,
    near_error_m: Percentiles,
    near_error_deg: Percentiles,
    hits_seen: u64,
    hits_confirmed: u64,
    hits_unseen: u64,
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = new_runtimes(arguments.count)
        .and_then(|runtimes| runtimes[0].block_on(run(&arguments, &runtimes)));
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // `eprintln!` would panic if the terminal has been closed.
            writeln!(io::stderr(), "error: {error}").ok();
            error.exit_status().into()
        }
    }
}

/// Each has one thread, so that a pilot's tasks stay together, and never wake another.
fn new_runtimes(pilots: u16) -> Result<Vec<Runtime>, Error> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let build = |_| {
        let mut builder = Builder::new_multi_thread();
        if pilots >= MIN_PILOTS_TO_NAP {
            builder.on_thread_park(|| std::thread::sleep(NAP));
        }
        Ok(builder.worker_threads(1).enable_all().build().map_err(Reason::System)?)
    };
    (0..usize::from(pilots).div_ceil(PILOTS_PER_THREAD).min(cores)).map(build).collect()
}

async fn run(arguments: &Arguments, runtimes: &[Runtime]) -> Result<(), Error> {
    let options = arguments.flags.options(arguments.fingerprint);
    let addresses = arguments.server.resolve()?;
    let (plans, _identities) = plan_pilots(arguments, &options, &addresses)?;
    let mut tasks = JoinSet::new();
    let mut pilots = Vec::new();
    for (plan, runtime) in plans.into_iter().zip(runtimes.iter().cycle()) {
        let (handle, task) = net::fly(plan);
        handle.set_input_source(InputSource::Autopilot);
        tasks.spawn_on(task, runtime.handle());
        pilots.push(handle);
    }

    // The server's key, once for each pilot who has joined.
    let mut keys = Vec::new();
    for pilot in &pilots {
        keys.extend(pilot.joined().await);
    }
    let (stop_sender, stop_receiver) = oneshot::channel();
    stop_signal::on_stop(move || _ = stop_sender.send(())).map_err(Reason::System)?;
    if let Some(&key) = keys.first() {
        options.pin(&arguments.server, key)?;
    }

    let time_limit =
        arguments.seconds.map_or(Duration::MAX, |seconds| Duration::from_secs(seconds.into()));
    tokio::select! {
        () = tokio::time::sleep(time_limit) => {}
        _ = stop_receiver => {}
        () = async { while tasks.join_next().await.is_some() {} } => {}
    }
    let failure = pilots.iter().find_map(failure_of);
    pilots.iter().for_each(PilotHandle::leave);
    tasks.join_all().await;

    Report::of(&pilots, keys.len()).print(arguments.json);
    failure.map_or(Ok(()), Err)
}

/// Reads every pilot's key before any pilot connects, so that a bad file stops them all.
fn plan_pilots(
    arguments: &Arguments,
    options: &Options,
    addresses: &[SocketAddr],
) -> Result<(Vec<JoinPlan>, Vec<IdentityLock>), Reason> {
    let levels = LevelCache::for_pilots(arguments.count.into());
    let plan_pilot = |index| {
        let key_file = format!("headless/{index}.toml");
        let (plan, identity) = options.plan(&arguments.server, addresses.to_vec(), &key_file)?;
        Ok((
            JoinPlan { measure: index < arguments.measure, levels: levels.clone(), ..plan },
            identity,
        ))
    };
    (0..arguments.count).map(plan_pilot).collect()
}

/// Why a pilot was refused or dropped, even if they have since rejoined.
fn failure_of(pilot: &PilotHandle) -> Option<Error> {
    match pilot.phase() {
        Phase::Failed(error) | Phase::Rejoining(error) => Some(error),
        _ if pilot.drops() > 0 => {
            Some(Reason::Lost("the pilot has since rejoined".to_owned()).into())
        }
        _ => None,
    }
}

impl Report {
    fn of(pilots: &[PilotHandle], joined: usize) -> Report {
        let per_pilot: Vec<_> = pilots.iter().map(PilotHandle::take_stats).collect();
        let mut total = NetStats::default();
        for stats in &per_pilot {
            total.merge(stats);
        }
        let mut routes = BTreeMap::new();
        for route in pilots.iter().filter_map(PilotHandle::route) {
            *routes.entry(route.name()).or_default() += 1;
        }
        Report {
            joined,
            routes,
            dropped: pilots.iter().filter(|pilot| pilot.drops() > 0).count(),
            snapshots_per_s: total.snapshots_per_second(),
            down_kbps: per_pilot.iter().map(NetStats::down_kbps).fold(0.0, f64::max),
            up_kbps: per_pilot.iter().map(NetStats::up_kbps).fold(0.0, f64::max),
            late_inputs_percent: total.late_inputs_percent(),
            own_error_m: total.own_error_m.spread(),
            near_error_m: total.near_error_m.spread(),
            near_error_deg: total.near_error_deg.spread(),
            hits_seen: total.hits_seen,
            hits_confirmed: total.hits_confirmed,
            hits_unseen: total.hits_unseen,
        }
    }

    fn print(&self, json: bool) {
        // Unlike `println!`, `writeln!` does not panic when the reader has gone.
        if json {
            writeln!(io::stdout(), "{:#}", serde_json::json!(self)).ok();
        } else if self.joined > 0 {
            writeln!(io::stdout(), "{}", self.to_text()).ok();
        }
    }

    fn to_text(&self) -> String {
        let Report { joined, dropped, snapshots_per_s, late_inputs_percent, .. } = self;
        let Report { own_error_m: own, near_error_m: near, hits_seen, hits_confirmed, .. } = self;
        format!(
            "{joined} joined, {dropped} dropped\n\
             {snapshots_per_s:.1} snapshots a second, {late_inputs_percent:.2}% of inputs late\n\
             own error {:.3} m (median), {:.3} m (p99)\n\
             near error {:.3} m (median), {:.3} m (p99)\n\
             {hits_confirmed} of {hits_seen} seen hits confirmed, and {} more unseen",
            own.p50, own.p99, near.p50, near.p99, self.hits_unseen
        )
    }
}
