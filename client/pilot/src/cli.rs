//! The `tallyho-pilot` program.

use std::io::{self, Write};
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
use tokio::runtime::Builder;
use tokio::task::JoinSet;

use crate::error::{Error, Reason};
use crate::invitation::Invitation;
use crate::net::{self, Phase, PilotHandle, Plan};
use crate::options::JoinFlags;

const PILOTS_PER_THREAD: usize = 128;

/// Headless pilots that join a match of Tallyho and fight as veterans, until Ctrl-C.
#[derive(Parser)]
#[command(name = "tallyho-pilot", version)]
struct Arguments {
    /// The server's address, or its invitation
    #[arg(value_name = "HOST[:PORT]")]
    server: Invitation,

    /// How many pilots to fly, each with its own socket and identity
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..=1024))]
    count: u16,

    /// Leave after this long
    #[arg(long, value_name = "N")]
    seconds: Option<u32>,

    /// How many of them predict and measure everything; the rest heed only what is near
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
    snapshots_per_s: f64,
    /// The mean of the pilot who was sent most.
    down_kbps: f64,
    late_inputs_percent: f64,
    own_error_m: Percentiles,
    near_error_m: Percentiles,
    hits_seen: u64,
    hits_confirmed: u64,
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = usize::from(arguments.count).div_ceil(PILOTS_PER_THREAD).min(cores);
    let runtime = Builder::new_multi_thread().worker_threads(threads).enable_all().build();
    let outcome = runtime
        .map_err(|error| Reason::System(error).into())
        .and_then(|runtime| runtime.block_on(run(&arguments)));
    outcome.map_or_else(
        |error| {
            // `eprintln!` would panic if the terminal has been closed.
            writeln!(io::stderr(), "error: {error}").ok();
            error.exit_status().into()
        },
        |()| ExitCode::SUCCESS,
    )
}

async fn run(arguments: &Arguments) -> Result<(), Error> {
    let options = arguments.flags.options(arguments.fingerprint);
    let addresses = arguments.server.address().resolve()?;
    let (mut radios, mut identities, mut flights) = (Vec::new(), Vec::new(), JoinSet::new());
    let levels = LevelCache::for_pilots(arguments.count.into());
    for index in 0..arguments.count {
        let (plan, identity) = options.plan(
            &arguments.server,
            addresses.clone(),
            &format!("headless/{index}.toml"),
        )?;
        let (handle, flying) =
            net::fly(Plan { measure: index < arguments.measure, levels: levels.clone(), ..plan });
        handle.set_input_source(InputSource::Autopilot);
        radios.push((handle, flying));
        identities.push(identity);
    }
    let radios: Vec<PilotHandle> = radios
        .into_iter()
        .map(|(handle, flying)| {
            flights.spawn(flying);
            handle
        })
        .collect();

    let mut keys = Vec::new();
    for handle in &radios {
        keys.extend(handle.joined().await);
    }
    let (tell, told_to_stop) = tokio::sync::oneshot::channel();
    stop_signal::on_stop(move || _ = tell.send(())).map_err(Reason::System)?;
    if let Some(&key) = keys.first() {
        options.pin(arguments.server.address(), key)?;
    }
    let time =
        arguments.seconds.map_or(Duration::MAX, |seconds| Duration::from_secs(seconds.into()));
    tokio::select! {
        () = tokio::time::sleep(time) => {}
        _ = told_to_stop => {}
        () = async { while flights.join_next().await.is_some() {} } => {}
    }
    let failure = radios.iter().find_map(trouble);
    radios.iter().for_each(PilotHandle::leave);
    flights.join_all().await;

    let report = Report::of(&radios, keys.len());
    let text =
        if arguments.json { format!("{:#}", serde_json::json!(report)) } else { report.in_words() };
    if arguments.json || report.joined > 0 {
        // Unlike `println!`, this does not panic when the reader has gone.
        writeln!(io::stdout(), "{text}").ok();
    }
    failure.map_or(Ok(()), Err)
}

/// Why a pilot was refused or dropped, even if it has since rejoined.
fn trouble(handle: &PilotHandle) -> Option<Error> {
    match handle.phase() {
        Phase::Failed(error) | Phase::Rejoining(error) => Some(error),
        _ => (handle.drops() > 0)
            .then(|| Reason::Lost("the pilot has since rejoined".to_owned()).into()),
    }
}

impl Report {
    fn of(radios: &[PilotHandle], joined: usize) -> Report {
        let mut all = NetStats::default();
        let each: Vec<_> = radios.iter().map(PilotHandle::take_stats).collect();
        each.iter().for_each(|figures| all.merge(figures));
        Report {
            joined,
            dropped: radios.iter().filter(|handle| handle.drops() > 0).count(),
            snapshots_per_s: all.snapshots_per_second(),
            down_kbps: each.iter().map(NetStats::down_kbps).fold(0.0, f64::max),
            late_inputs_percent: all.late_inputs_percent(),
            own_error_m: all.own_error_m.spread(),
            near_error_m: all.near_error_m.spread(),
            hits_seen: all.hits_seen,
            hits_confirmed: all.hits_confirmed,
        }
    }

    fn in_words(&self) -> String {
        let Report { joined, dropped, snapshots_per_s, late_inputs_percent, .. } = self;
        let Report { own_error_m: own, near_error_m: near, hits_seen, hits_confirmed, .. } = self;
        format!(
            "{joined} joined, {dropped} dropped\n\
             {snapshots_per_s:.1} snapshots a second, {late_inputs_percent:.2}% of inputs late\n\
             own error {:.3} m (median), {:.3} m (p99)\n\
             near error {:.3} m (median), {:.3} m (p99)\n\
             {hits_confirmed} of {hits_seen} seen hits confirmed",
            own.p50, own.p99, near.p50, near.p99
        )
    }
}
